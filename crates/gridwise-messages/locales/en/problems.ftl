## `explain`: each problem in our own words. Paragraphs are refilled when they are shown.

explain_input = Input
explain_output = Output
explain_limits = Limits
explain_sample_input = Sample input
explain_sample_output = Sample output
explain_time_limit = Time: { $seconds } s a case, with extra time for slower languages.
explain_next = To start a solution, and to check it:
explain_mistakes = Mistakes that `check` can name
explain_mistakes_details = `gridwise explain ID` describes each: { $ids }
explain_example = A small input that shows it, in { $problem }:
explain_any_input = It can happen in any of the problems.
explain_mistaken = With the mistake
explain_breaks_down = With the mistake, a program gives no answer: it { $how ->
        [leaves] steps outside its grid
        [loops] goes round for ever
        [stalls] visits the same pixels so often that it takes far too long
       *[overflows] overflows its stack
    }.

pandemic_title = pandemic (Programmers, "판데믹")
pandemic_rule =
    A grid of `rows` × `columns` cells counts germs, and starts at zero. Each query
    names a cell, and triggers it:

    - A cell below `max_virus` gains 1.
    - A cell at `max_virus` is full. It stays as it is, and triggers the cells above,
    below, left and right of it. Those may be full too, and pass it on.
    - One query triggers a cell at most once. So a cell that has just become full
    spreads nothing yet, and a cell reached from two sides gains only 1.

    Find the grid after all the queries.
pandemic_input =
    Write `solution(rows, columns, max_virus, queries)`. Each query is a pair `[r, c]`:
    a row and a column, counted from 1.

    A program may read text instead: a line `rows columns max_virus`, a line with the
    number of queries, and a line `r c` for each.
pandemic_output = Return the grid, as a list of rows. A program that reads text prints one row a line, with spaces between the numbers.
pandemic_limits = sides of 1-{ $side }, max_virus of 1-{ $value } and 1-{ $steps } queries

fill_title = fill (Softeer 6265, "이미지 프로세싱")
fill_rule =
    An image has H rows of W pixels, and each pixel's colour is a whole number. An
    operation `i j c` works as a paint bucket does: it gives the colour `c` to the pixel
    in row `i` and column `j`, and to its whole region.

    - A region is all the pixels that can be reached by steps up, down, left and right
    without changing colour.
    - Regions that touch and come to share a colour are one region from then on.
    - The new colour may be the old one. Then nothing changes.

    Find the image after all the operations.
fill_input =
    A line `H W`, and H lines of W colours. Then a line with the number of operations,
    and a line `i j c` for each. Rows and columns count from 1.
fill_output = The image, one row a line, with spaces between the colours.
fill_limits = sides of 1-{ $side }, colours of 1-{ $value } and 1-{ $steps } operations

slide_title = 2048 ({ $moves ->
        [10] Baekjoon 12094
       *[5] Baekjoon 12100
    })
slide_rule =
    An N × N board holds tiles, whose values are powers of two. A move slides every tile
    as far as it goes to the left, to the right, up or down.

    - Two equal tiles that meet become one of twice the value, even across a gap:
    `2 0 0 2` moved left is `4 0 0 0`.
    - The pair nearest the wall merges first: `2 2 2 0` moved left is `4 2 0 0`.
    - A tile merges at most once a move: `2 2 4 0` moved left is `4 4 0 0`.
    - No new tile ever appears.

    Find the largest tile that at most { $moves } moves can make.
slide_input = A line with N, and N lines of N numbers. 0 is an empty cell.
slide_output = The value of that tile.
slide_limits = N of 1-{ $side }, tiles of 2-{ $value } and at least one tile

## `new`: the comments in a starter. Each is one line.

starter_todo_pandemic = TODO: apply each query [r, c], counted from 1. The answer is the grid after the last one.
starter_todo_fill = TODO: apply each operation (row, column, colour), counted from 1, to the image.
starter_todo_slide = TODO: return the largest tile that at most MOVES moves can make. 0 is an empty cell.
starter_reads_text = The rest reads the text form, for trying an input. Programmers takes only the function.
