## Help. A command's keys are `help-COMMAND`, `help-COMMAND-usage` and `help-COMMAND-details`. An
## argument's is `help-COMMAND-ID`, or else `help-any-ID`. `help-value-NAME` renames a placeholder.

help_usage = Usage:
help_commands = Commands
help_arguments = Arguments
help_options = Options
help-value-FILE = FILE
help-value-DIR = DIR
help-value-OUT = OUT
help-value-LEVEL = LEVEL
help-value-PAGE = OUT.html
help-value-PROBLEM = PROBLEM
help-value-PROBLEM_FOLDER = PROBLEM_FOLDER
help-value-TOPIC = PROBLEM|MISTAKE_ID
help-value-SOURCE_FILE = SOURCE_FILE
help-value-COMMAND = COMMAND
help-value-SECONDS = SECONDS
help-value-TILE = TILE
help-value-IMAGE = IMAGE
help-value-MASK_IMAGE = MASK_IMAGE
help-value-COLOUR = COLOUR
help-value-SHELL = SHELL

help-gridwise = Check a solution to any problem; solve and replay pandemic, fill and 2048
help-gridwise-usage = gridwise <COMMAND> [OPTIONS]
help-gridwise-details =
    Inputs, with / for a new line (see `gridwise PROBLEM --help`):
      pandemic  rows columns max_virus / Q / Q × r c   1 3 1 / 2 / 1 1 / 1 1
      fill      H W / H rows / Q / Q × i j c           1 3 / 1 1 2 / 1 / 1 1 5
      2048      N / N rows                             2 / 2 0 / 0 2

    Other names work too: 판데믹; 6265, 이미지프로세싱; 12100, and 12094 for 10 moves.

    Exit codes: 0 done, 1 check found a fault, 2 bad input or usage, 3 stopped early
help-any-help = Print help
help-any-version = Print the version
help-any-lang = The language of messages [default: GRIDWISE_LANG, or else the system's]
help-any-problem = pandemic (판데믹), fill (6265, 이미지프로세싱) or 2048 (12100; 12094 for 10 moves)
help-any-name = pandemic, fill or 2048; a problem's folder; or a number or title in --problems
help-any-problems = A collection of problems' folders, such as a clone of testcase.ac [default: GRIDWISE_PROBLEMS]
help-any-file = The input, as text or JSON [default: standard input]
help-any-output = Write the answer to this file
help-any-format = The answer's form [default: that of the input]
help-any-connectivity = Neighbours share an edge (4), or an edge or a corner (8) [default: 4]
help-any-seed = Chooses the generated cases; the same seed gives the same ones [default: 1]
help-any-moves = For 2048: the moves allowed, up to 10 as in Baekjoon 12094 [default: 5]

help-pandemic = Grow counts by chain reaction (Programmers, "판데믹")
help-pandemic-usage = gridwise pandemic [OPTIONS] [FILE]
help-pandemic-details =
    Input, with rows and columns counted from 1:
      1 3 1    rows, columns, max_virus
      2        the number of queries
      1 1      each query's row and column
      1 1
    Answer:
      1 1 0

    The same as JSON, or as the statement names it:
    {"  {"}"rows": 1, "columns": 3, "max_virus": 1, "queries": [[1,1], [1,1]]{"}"}
      rows = 1, columns = 3, max_virus = 1, queries = [[1,1], [1,1]]

help-fill = Apply many flood fills to one image (Softeer 6265)
help-fill-usage = gridwise fill [OPTIONS] [FILE]
help-fill-details =
    Input, with rows and columns counted from 1:
      2 3      height, width
      1 1 2    the image's rows
      2 1 2
      1        the number of operations
      1 1 5    each operation's row, column and new colour
    Answer:
      5 5 2
      2 5 2

    The same as JSON:
    {"  {"}"image": [[1,1,2], [2,1,2]], "operations": [[1,1,5]]{"}"}

help-2048 = Find the largest tile within a few moves (Baekjoon 12100)
help-2048-usage = gridwise 2048 [OPTIONS] [FILE]
help-2048-moves = The most moves allowed, up to 64 [default: 5, or 10 when called as 12094]
help-2048-path = Also print a shortest sequence of L, R, U and D
help-2048-target = Print the fewest moves that make a tile at least this large, or `unreachable`
help-2048-timeout = Stop after this long, print the best found so far, and exit 3
help-2048-threads = Search on up to this many threads [default: every core]
help-2048-details =
    Input, with 0 for an empty cell:
      3        the board's side
      2 2 2    its rows
      4 4 4
      8 8 8
    Answer:
      16

    The same as JSON:
    {"  {"}"board": [[2,2,2], [4,4,4], [8,8,8]]{"}"}

help-explain = Read a problem's rule, format, limits and sample, or about one mistake
help-explain-usage = gridwise explain [OPTIONS] <PROBLEM|MISTAKE_ID>
help-explain-topic = A problem, or the id of a mistake that `check` names
help-explain-details =
    Examples:
      gridwise explain 12100
      gridwise explain merges-twice

help-new = Write a starter file, which reads the input and leaves the solving to you
help-new-usage = gridwise new [OPTIONS] <PROBLEM> <SOURCE_FILE>
help-new-source_file = The new file: .py, .c, .cpp, .java, .rs or .js. One that exists is never replaced
help-new-details =
    Examples:
      gridwise new 12100 my.py
      gridwise new fill Main.java

help-check = Find an input that your solution gets wrong, shrink it, and point at the line
help-check-usage = gridwise check <PROBLEM> [OPTIONS] <SOURCE_FILE... | FOLDER | -- COMMAND...>
help-check-sources = Your solution, in Python, C, C++, Java, JavaScript, Rust, Kotlin, Go or C#. Several, or a folder, give a table
help-check-command = Or any command that reads the input and prints the answer
help-check-json = Print the result as one line of JSON for each program
help-check-time_limit = The time that one case may take [default: judged by the program's own times]
help-check-cases = First run your own .in files from this folder
help-check-save = Keep the failing input and its right answer in this folder
help-check-report = Write the report, with the failing input's replay, as a web page
help-check-reports = Write a page for each program in this folder, with an index
help-check-count = For a problem in a folder: how many cases to generate [default: about 500]
help-check-pypy = Run Python under PyPy
help-check-csv = Write the table of results for a spreadsheet
help-check-watch = Check again each time the solution is saved
help-check-hint = How much to give away: the failing input, its cause, the line, or the fix. With --json the default is fix
help-check-details =
    Examples:
      gridwise check 2048 my.py
      gridwise check fill Main.java --watch
      gridwise check 2048 homework --csv results.csv
      gridwise check 13460 my.py --problems testcase-ac
      gridwise check 12094 -- ruby my.rb

    This runs your code, and a problem's own programs, with your own rights. It is not a sandbox.

help-init = Start a folder for a problem of your own, to check solutions against
help-init-usage = gridwise init [OPTIONS] <PROBLEM_FOLDER>
help-init-folder = The folder, which is made if need be. No file in it is replaced
help-init-reference = A right solution, which is copied in and gives the answers
help-init-details =
    Example:
      gridwise init week3 --reference accepted.py

help-gen = Write test inputs with their right answers
help-gen-usage = gridwise gen [OPTIONS] <PROBLEM>
help-gen-count = How many cases [default: 20 with -o, or else 1]
help-gen-output = Write NAME.in and NAME.out pairs in this folder [default: print the inputs]

help-show = Replay a run step by step, in the terminal, a web page or a picture
help-show-usage = gridwise show [OPTIONS] <PROBLEM> [FILE]
help-show-output = Write a web page (.html), an animation (.gif) or a sheet of steps (.png)
help-show-steps = Only these queries, operations or moves, counted from 1, both ends included
help-show-moves = For 2048: show the shortest way to the best tile within this many moves [default: 5]
help-show-play = For 2048: play these moves instead
help-show-connectivity = For fill: neighbours share an edge (4), or an edge or a corner (8) [default: 4]
help-show-details =
    Examples:
      gridwise show fill input.txt
      gridwise show pandemic input.txt --steps 4..8 -o figure.png
      gridwise show 2048 input.txt --play LURD -o moves.gif

    Keys: space plays, ←/→ step, PgUp/PgDn whole steps, Home/End, +/- speed,
    wasd scroll, z zooms, q quits

help-paint = Flood fill an image file
help-paint-usage = gridwise paint [OPTIONS] <IMAGE> -o <OUT> <--at X,Y=COLOUR | --ops FILE>...
help-paint-image = A PNG, JPEG, GIF, BMP, TIFF, WebP or PNM file
help-paint-output = Where to write the result, in the format of its extension; it may be IMAGE itself
help-paint-at = Fill from this point with this colour, or with edge=COLOUR from all four sides; may be repeated
help-paint-ops = Then apply this file's fills, one `X Y COLOUR` a line
help-paint-tolerance = How far each channel may be from the clicked pixel's, on a scale of 0 to 255, or in the samples' own units if every colour is a bare number, or the samples are floats or of more than 16 bits [default: 0]
help-paint-border = Fill over every colour up to this one, from which the tolerance is then measured
help-paint-floating = Measure each pixel from its neighbour, and so follow a gradient
help-paint-within = Enter only where this image, of the same size, is neither black nor fully transparent
help-paint-gap = Do not pass an opening up to this many pixels wide [default: 0]
help-paint-grow = Then add every pixel within this distance [default: 0]
help-paint-everywhere = Take every pixel that matches the clicked one, joined to it or not
help-paint-match = Measure from this colour, and not from the clicked pixel's
help-paint-soft = Blend the colour into anti-aliased edges, so that lines keep their ink and a cut-out has no fringe
help-paint-details =
    X is the column and Y the row, both from 0. Colours are as in CSS: red, #f00, #ff000080.
    A bare number is a grey level, a label or a palette's index.

    Examples:
      gridwise paint map.png -o map.png --at 120,45=tomato
      gridwise paint photo.jpg -o cut.png --at edge=transparent --tolerance 20 --soft
      gridwise paint lines.png -o coloured.png --ops fills.csv --border black --gap 3

help-completions = Print a shell's completion script
help-completions-usage = gridwise completions [OPTIONS] <SHELL>
help-completions-shell = bash, elvish, fish, powershell or zsh

help-man = Print or write the man pages
help-man-usage = gridwise man [OPTIONS]
help-man-output = Write a page for every command in this folder [default: print the main page]

help-help = Print this help, or a command's
help-help-usage = gridwise help [OPTIONS] [COMMAND]
help-help-command = The command

## A command line that makes no sense.

usage_unknown_argument = unexpected argument '{ $argument }'
usage_unknown_command = there is no command '{ $command }'
usage_missing = these are needed too: { $arguments }
usage_no_value = '{ $argument }' needs a value
usage_needless_value = '{ $argument }' takes no value, but was given '{ $value }'
usage_invalid_value = invalid value '{ $value }' for '{ $argument }': { $reason }
usage_conflict = '{ $argument }' cannot be used with '{ $other }'
usage_repeated = '{ $argument }' can be given only once
usage_not_unicode = an argument is not valid Unicode
usage_other = these arguments make no sense together
usage_suggestion = Did you mean '{ $name }'?
usage_see_help = For more, add '--help'.

value_unknown = expected pandemic, fill, 2048, or the name of a mistake
value_choices = expected { $choices }
value_number = expected a whole number from { $least } to { $most }
value_number_from = expected a whole number from { $least }
value_seconds = expected a number of seconds, such as 2 or 0.5
value_positive_seconds = expected more than 0 seconds
value_letter = character { $place } is `{ $letter }`: expected L, R, U or D
value_fill = expected X,Y=COLOUR, such as 10,20=red, or edge=COLOUR
value_coordinate = expected a whole number from 0, found `{ $text }`
value_colour = expected a colour such as red, #f00, #ff000080 or rgb(255, 0, 0)
value_tolerance = expected a number from 0
