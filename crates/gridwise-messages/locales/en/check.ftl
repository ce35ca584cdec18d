## Before a check, and while it runs.

check_unknown_language = cannot tell the language of { $name }: expected { $extensions }. For any other, give the command that runs it after `--`
check_no_toolchain = { $language } needs `{ $tool }`, which is not on the PATH. { $advice }
install_from = Get it from { $address }
install_jdk = Install a JDK, such as https://adoptium.net
install_c = Install it with `xcode-select --install` on macOS, MSYS2's MinGW (https://www.msys2.org) on Windows, or `apt install g++` on Linux
check_cannot_run = cannot run `{ $program }`: { $cause }
check_broken_toolchain = `{ $tool }` fails on this computer, through no fault of your code. If it is not installed properly: { $advice }
check_needs_gcc = Visual Studio's compiler lacks something that this program uses and a judge's GCC takes, such as an array whose length is a variable. To check it, install GCC with MSYS2's MinGW (https://www.msys2.org)
check_no_temporary_files = cannot use the temporary folder { $folder }: { $cause }. Set { $variable } to use another
check_no_room = the temporary folder { $folder } has no space left: a check needs { $mebibytes } MiB there. Free some space, or set { $variable } to another folder
check_report_is_a_page = --report writes a web page, so { $name } should end in .html
check_for_one_file = { $flag } is for one file, not for several or a folder
check_table_over_source = --csv would write its table over { $name }, which is named as a source file. Give it a name such as results.csv
check_no_cases = { $folder } has no .in files
check_case_past_limits = { $name } is past the judge's limits: { $limits }
check_case_answer_ignored = { $name } is not the right answer, and is ignored
check_report_written = the report is in { $name }
watch_no_file = --watch needs a file to watch, but the command names none
watch_waiting = Watching for the next save. Ctrl-C ends.
watch_saved = Saved; checking again.

phase_building = building
phase_generating = generating cases
phase_running = { $stage ->
        [own] your
        [edge] edge
        [random] random
        [tight] tight
       *[largest] largest
    } cases: { $done } of { $total }
phase_diagnosing = found a fault; looking for its cause
phase_guarding = passed; looking for undefined behaviour
phase_locating = looking for the line
phase_editing = trying small edits
phase_proving = checking an edit that may be the fix
phase_shrinking = found a fault; shrinking its input

## The report.

verdict_passed = Passed
verdict_wrong_answer = Wrong answer
verdict_runtime_error = Runtime error
verdict_time_limit = Time limit
verdict_memory_limit = Memory limit
verdict_output_limit = Output limit
verdict_compile_error = Compile error

report_passed = { $cases ->
        [one] { $verdict } the only case (seed { $seed }). It took { $seconds } s.
       *[other] { $verdict } all { $cases } cases (seed { $seed }). The slowest took { $seconds } s.
    }
report_failed = { $verdict } on case { $number } (seed { $seed })
report_slow = right, but slow: one case took { $seconds } s, and the judge's limit is { $limit } s for { $language }
report_slow_in_some_language = right, but slow: one case took { $seconds } s, and the judge's limit is { $limit } s, with extra time for slower languages
report_slow_for_any_judge = right, but slow: one case took { $seconds } s, and the judge's limit is not known, but is likely a few seconds
report_layout = the values are right, but their lines are not broken as in the right answer. Baekjoon takes a line break for a space, but another judge may not
report_compiler_said = The compiler said:
report_compiler_over_limit = The compiler ran out of time or memory.
report_input_minimal = Input, shrunk as far as it goes:
report_input_not_minimal = Input, which may not be the smallest:
report_input_not_shrunk = Input, which was not shrunk:
report_cannot_shrink = To shrink an input, the problem needs a validator, or a generator in Python that uses `random`.
report_origin = This is { $origin }.
report_origin_cut = It was shrunk from { $origin }.
report_grid = { $rows } × { $columns } grid
report_one_right_answer = One right answer
report_refused = Several answers may be right, but the problem's checker rejects this one.
report_checker_said = The checker said:
report_misspaced = The characters are right, but line { $line } has other spaces than the right answer.
report_saved = Saved, with its answer, as { $name }
report_more_lines = ({ $count } more lines)
report_expected = Expected
report_actual = Actual
report_stderr = Standard error:
report_partly_shown = Only the part around that is shown; --json has it all.
report_answer_at_start = The answer, { $tile }, is on the board from the start.
report_answer_in_one_move = The answer, { $tile }, is reached by one move { $way ->
        [left] to the left
        [right] to the right
        [up] upwards
       *[down] downwards
    }.
report_answer_reached_by = The answer, { $tile }, is reached by { $moves }.
report_mistake = Mistake: { $id }
report_answers_are_right = The answers are right.
report_cause_unknown = The cause is unknown
report_cause_unknown_details = No mistake that gridwise knows explains all that the program did.
report_resized = the program is slow, so { $count } of the largest cases had to be made smaller or left out. A judge would likely not wait for it; --time-limit runs them whole
report_unstable = the program answered one input in two ways. Look for a variable that is read before it is set, an index past an array, randomness or threads
report_undefined = the program passed by luck: it does something that its language does not define, so a judge may fail it
report_cut_short = the search for the cause was stopped or ran out of time. It may have missed a mistake or a line, and another machine may find more
report_passes_with_more_stack = With a large stack it passes. This judge's stack is not known, so it may or may not pass there.
report_fails_with_more_stack = A large stack is not enough: it fails with one too.
report_more = There is more
report_more_on_this_input = That is in the program, but it is not why the input above fails. A second bug is beside it.
report_more_on_other_inputs = On some other inputs the program fails for another reason. Fix this, and check again.
report_wrong_move = A move { $way ->
        [left] to the left
        [right] to the right
        [up] upwards
       *[down] downwards
    } breaks the rules:
report_wrong_step = { $problem ->
        [pandemic] Query
       *[fill] Operation
    } { $step }, at row { $row } and column { $column }, breaks the rules:
report_own_route = Your program comes to { $tile } by these moves:
report_mistakes_route = A program with this mistake comes to { $tile } by these moves:
report_function = { $name }, lines { $start } to { $end }: the function { $function }
report_move_before = Before
report_move_due = By the rules
report_move_made = Yours
report_place = { $name }, line { $line }
report_on_line = Line { $line }: { $words }
report_findings = Clues:
report_fix_known = A fix is known. Try to find it yourself, or see it with `--hint fix`.
report_fix = A fix, with which the program passes the whole check and cases of a second seed:
report_watch = To watch it step by step:
report_watch_saved = Saved, with its answer. To watch it step by step:
report_watch_after_saving = To watch it step by step, check again with `--save DIR`, and then:
report_saved_file = DIR/NAME.in

unsearched_command = the search for the line was skipped, since a command has no code to read. To get the line, give `check` the source file
unsearched_language = the search for the line was skipped, since gridwise cannot edit { $language }
unsearched_too_large = the search for the line was skipped, since the program is too long or too deeply nested. Remove what the solution does not use, and check again
unsearched_files = the search for the line was skipped. It runs edited copies of your program, and `{ $name }` on line { $line } could then change your files. Remove it, and check again
unsearched_system = the search for the line was skipped. It runs edited copies of your program, and `{ $name }` on line { $line } could then affect other programs or the network. Remove it, and check again
unsearched_writes_outside = the search for the line was skipped. It runs edited copies of your program, which may write only in a temporary folder, and this program writes elsewhere. Remove the code that writes files, and check again

differs_word = Line { $line }, number { $place }: expected { $expected }, got `{ $actual }`.
differs_answer = Expected { $expected }, got `{ $actual }`.
differs_unseen = That has a character that cannot be seen: a byte order mark, a no-break space, or the zeros of UTF-16. A judge compares bytes, so print plain ASCII.
differs_empty = The output is empty.
differs_missing = The output ends before line { $line }, number { $place }.
differs_extra = The output goes on after the answer, with `{ $actual }`.
differs_rows = The numbers are right, but the rows are not: expected rows of lengths { $expected }, got rows of lengths { $actual }.

symptom_returned_nothing = Its answer was `{ $actual }`: a function ended without returning its result.
symptom_answered_first = It printed the right answer first, but a judge needs exit code 0.
symptom_needs_int_main = In C, that takes `int main`.
symptom_exit_code = It ended with exit code { $code }.
symptom_killed = The system ended it ({ $name }).
symptom_invalid_access = It crashed with an invalid memory access ({ $name }).
symptom_illegal_instruction = It crashed with an illegal instruction ({ $name }), often from a function that lacks its `return`.
symptom_abort = It crashed with an abort ({ $name }).
symptom_division_by_zero = It crashed with a division by zero ({ $name }).
symptom_stack_overflow = It crashed with a stack overflow ({ $name }).
symptom_out_of_time = It was still running after { $seconds } s.
symptom_may_be_slow = This is a large case, on which it took far longer than on like inputs. --time-limit sets a limit of your own.
symptom_out_of_memory = It ran out of memory. A case may use { $mebibytes } MiB.
symptom_too_much_output = It printed more than { $mebibytes } MiB, starting with:

## The report's page. A $step is a query, an operation or a move.

page_own_run = as it ran
mistakes_one = { $id }
mistakes_both = { $first } and { $second }
flawed_start = Start
flawed_finishes = After { $problem ->
        [pandemic] query
       *[fill] operation
    } { $step }
flawed_breaks_down = In { $problem ->
        [pandemic] query
       *[fill] operation
    } { $step }, it { $how ->
        [leaves] steps outside its grid
        [loops] goes round for ever
        [stalls] visits the same pixels so often that it takes far too long
       *[overflows] overflows its stack
    }
flawed_moves = Move { $step }: { $toward }
flawed_moves_wrongly = Move { $step }: { $toward }, wrong
flawed_moves_after = Move { $step }: { $toward }, without undoing { $others }
flawed_never_tries = It never tries { $toward } here
flawed_answers = { $caption }. It answers { $tile }

## Code that was pasted from a web page.

pasted_spaces = No-break spaces in the code
pasted_invisible = Invisible characters in the code
pasted_quotes = Curly quotes in the code
pasted_signs = Look-alike signs in the code
advice_pasted_spaces = The code has { $count ->
        [one] a no-break space or other special space ({ $codes }), on
       *[other] { $count } no-break spaces or other special spaces ({ $codes }), the first on
    } line { $line }, column { $column }. Such a space comes with code that is copied from a blog, and only looks like an ordinary one. In your editor, select a marked one, open Replace (Ctrl+H, or Option+Cmd+F on a Mac), and replace them all with an ordinary space.
advice_pasted_invisible = The code has { $count ->
        [one] a character that has no width ({ $codes }), on
       *[other] { $count } characters that have no width ({ $codes }), the first on
    } line { $line }, column { $column }. Such a character comes with code that is copied from a blog. Delete the code on both sides of each mark, and type it again.
advice_pasted_quotes = The code has { $count ->
        [one] a curly quote, on
       *[other] { $count } curly quotes, the first on
    } line { $line }, column { $column }. Blogs and word processors turn straight quotes into these. Replace each with the one on your keyboard: { $changes }
advice_pasted_signs = The code has { $count ->
        [one] a sign that only looks like one on the keyboard, on
       *[other] { $count } signs that only look like those on the keyboard, the first on
    } line { $line }, column { $column }. Replace each with the one on your keyboard: { $changes }

## Code that builds in Visual Studio alone.

advice_secure_function = `{ $name }` is Visual Studio's own, and a judge's compiler lacks it. Use `{ $standard }`, and put `#define _CRT_SECURE_NO_WARNINGS` on the first line so that Visual Studio takes it too.
advice_no_main = The program has no `main`. In C, it must read standard input and print its answer. `gridwise new` writes a starter that does.
advice_void_main = Only Visual Studio takes `void main`. Write `int main`.
advice_local_header = `{ $name }` comes with a Visual Studio project or with Windows, and a judge lacks it. Remove that `#include`.
advice_cpp_as_c = This is C++, but a file that ends in .c is compiled as C. Rename it to end in .cpp.

## Several programs at once.

class_no_files = { $folder } has no source files: expected { $extensions }
class_checking = checking { $done } of { $total }
class_diagnosing = looking for causes: { $done } of { $total }
class_verdict = { $name }: { $verdict }
class_stopped = stopped before it was checked
class_summary = { $passed } of { $total } passed.
class_commonest = The commonest mistakes:
class_explain = `gridwise explain { $id }` tells about one. Check a file alone for its failing input.
column_file = File
column_verdict = Verdict
column_mistake = Mistake
column_line = Line
column_time = Time (s)
column_note = Note
column_input = Input
column_expected = Expected
column_actual = Actual
cell_too_long = (too long for a cell: see --save)
class_reports_written = the reports are in { $name }
verdict_none = Not checked
note_slow = slow
note_unstable = answers one input in two ways
note_undefined = passes by luck
note_cut_short = diagnosis cut short
note_layout = other line breaks
note_not_searched = line not searched for
check_other_language = gridwise cannot run { $language } by itself. To check { $name }, give the command that runs it after `--`
note_more = has another bug too
