## Finding a problem.

problem_unknown = `{ $name }` is not a built-in problem ({ $names }), nor a folder with a `correct` program in it. To look for it in a collection, add `--problems DIR`
problem_is_a_file = { $name } is a program, not a problem. Name the problem first, as in `gridwise check 13460 my.py`
collection_no_match = { $collection } has no problem whose number or title is `{ $name }`
collection_several = several problems in { $collection } match `{ $name }`. Give the number or the path of one
flag_for_folders = { $flag } is for a problem in a folder, not for { $problem }
quote_similar = These titles contain it:
quote_matches = They are:

## A folder that cannot be checked.

folder_no_reference = { $folder } has no reference solution. If it is the problem's folder, put in a right program whose name begins with `correct`, such as correct.py. Solutions to check come after the problem
folder_no_inputs = { $folder } has no inputs: put in a generator, such as generator.py, or files that end in .in
folder_no_checker = { $name } says that several answers are right (isSpecialJudge), but its folder has no checker, so right programs would be called wrong
folder_bad_yaml = cannot read { $name } as a problem's settings: { $cause }. Its lines look like `timeLimitMs: 2000` and `title: "Week 3"`, with a space after the colon and no unit
folder_misspelt_key = { $name } has the unknown key `{ $key }`. The limits are `timeLimitMs` and `memoryLimitMb`
folder_unknown_tag = { $name } gives `{ $tag }` as the language of { $file }, and gridwise knows no such tag. Some that it knows are cpp17, c11, python3, pypy3 and java
folder_unknown_language = { $name } is in no language that gridwise can run
folder_two_of_a_kind = { $name } and { $other } have the same job, and a folder may have only one such program
folder_file_too_large = { $name } is larger than { $mebibytes } MiB
folder_no_testlib = { $name } includes testlib.h, which is neither in its folder nor in third_party/testlib of a folder above it. Get it from https://github.com/MikeMirzayanov/testlib
folder_unfilled_starter = { $name } still has the `raise` line from `gridwise init`. Put your code in its place, at the TODO
folder_unfilled_validator = { $name } still has the `raise` line from `gridwise init`. Put your code in its place, at the TODO, or delete the file to do without a validator
folder_own_case_rejected = the problem's validator rejects { $name }

## A fault of the problem's own programs.

folder_cannot_run = cannot run the problem's { $name }: { $cause }
folder_does_not_build = the problem's { $name } does not compile. Your code is not at fault
folder_build_over_limit = the compiler ran out of time or memory on the problem's { $name }. Your code is not at fault
folder_program_failed = the problem's { $name } failed on { $origin }: { $ending }. Your code is not at fault
folder_generator_failed = the problem's { $name } failed with seed { $seed }: { $ending }. Your code is not at fault
folder_single_failed = the problem's { $name } failed: { $ending }. Your code is not at fault
folder_silent_generator = the problem's { $name } prints nothing. A generator must print its input on standard output
folder_all_rejected = the problem's { $name } rejects every generated input, such as { $origin }. Either it or the generator is wrong
folder_contradiction = the problem's { $name } contradicts the stored answer { $file }, on { $origin }. Your code is not at fault
folder_references_disagree = the problem's { $name } and { $other } disagree on { $origin }, so the right answer is not known
folder_unstable_reference = the problem's { $name } answers { $origin } in two ways, so the right answer is not known
folder_checker_rejects_reference = the problem's { $name } rejects the answer of { $reference } itself, on { $origin }. Your code is not at fault
folder_checker_threw = the problem's { $name } threw an exception on { $origin }, so that output has no verdict. A checker must catch a malformed output, and exit with 1
ending_exit_code = it ended with exit code { $code }
ending_killed = it crashed ({ $name })
ending_out_of_time = it was still running after { $seconds } s
ending_out_of_memory = it used more than { $gibibytes } GiB of memory
ending_too_much_output = it printed more than { $mebibytes } MiB
quote_input = The input:
quote_output = The output that it was given:
quote_while_checking = While checking:
quote_of = { $name }:
quote_reason = Its reason:

## Warnings.

folder_some_rejected = the validator rejected { $count } of the { $total } inputs from { $name }, and they were skipped: { $reason }
folder_fixed_rejected = the validator rejects { $name }, which is run all the same: { $reason }
folder_constant_generator = { $name } printed the same input for every seed. It should seed its random numbers from its first argument
folder_unrepeatable_generator = { $name } printed two different inputs for one seed, so its cases cannot be made again. It should seed its random numbers from its first argument
folder_passed_over = { $name } is in no language that gridwise can run, and is passed over
folder_unusable_reference = { $name } did not compile or did not finish, so it could not confirm the answer
folder_misread = { $name } fails to read some of the problem's own inputs, so its answers to them were not used
folder_lax_checker = { $name } accepts nonsense as an answer, so a wrong program may pass. It must exit with 1 if the file in its second argument is wrong
folder_misspelt = { $name } is passed over. A program's name must begin with correct, generator, singlegen, validator or checker
cache_damaged = { $name } in the cache was damaged, and was made again
cache_unusable = cannot write in the cache { $folder }: { $cause }. Checks will be slower. Set { $variable } to use another folder
gen_too_few = the problem gave only { $count } different { $count ->
        [one] case
       *[other] cases
    }

## Where an input came from. Each is a noun phrase.

origin_file = the input in { $name }
origin_generator = the input that { $name } prints for seed { $seed }
origin_single = the input that { $name } prints
origin_no_input = the empty input
origin_edge = an edge case that gridwise made and the validator accepted
origin_largest = an input of the largest size that gridwise made and the validator accepted
origin_caveat = The judge's own tests may have none like it. Its answer is that of { $name }.

## `init`.

init_other_reference = the folder has another reference, { $name }, which is left as it is. Delete it first, or leave out --reference
init_wrote = Wrote { $name }
init_kept = Kept { $name }
init_no_reference = Put a right solution in the folder, under a name that begins with `correct`.
init_next =
    Fill in the parts marked TODO, and then:
      See an input:       { $generate }
      Check a solution:   { $check }
starter_generator =
    Prints one random input. gridwise runs it hundreds of times, each with another seed.
    Keep the inputs small: small ones find most bugs, and are easy to read.
starter_generator_todo =
    TODO: replace the `raise` line with code that prints an input in the problem's format.
    Use only `random` for chance. For a grid of N by M digits, that would be:
starter_validator =
    Reads one input, and fails unless the problem allows it. With this, gridwise shrinks
    inputs further, and tries the least and the largest ones. You may delete this file.
starter_numbers = Reads a line of `count` numbers, each from `least` to `most`.
starter_word = Reads a line of `shortest` to `longest` characters, all from `letters`.
starter_validator_todo =
    TODO: replace the `raise` line with code that reads the whole input, with the functions above
    and not with `input()`. Use the statement's real limits, and `assert` every promise that it
    makes. For a grid of N by M numbers:
starter_metadata = The statement's limits. The line `title: ...` gives the problem a name.
