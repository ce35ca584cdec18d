//! The report, and the flags that fit `check` into a day's work.

use super::*;

#[test]
fn near_misses_are_told_for_what_they_are() {
    let programs = [
        ("pandemic", "pandemic.py", ("return grid", "print(grid)"), "without returning"),
        (
            "pandemic",
            "pandemic.py",
            ("return grid", "return [[]] + grid"),
            "rows of lengths [0, 1]",
        ),
        (
            "fill",
            "fill.c",
            ("image[i][j]);\n}", "image[i][j]); return 1; }"),
            "printed the right answer",
        ),
    ];
    for (problem, file, edit, words) in programs {
        let Some(solution) = Solution::edited(file, &[edit]) else { continue };
        let run = solution.check(&format!("{problem} --hint cause"));
        assert!(run.stdout.contains(words), "{}", run.stdout);
    }
}

#[test]
fn a_slow_program_passes_with_a_warning() {
    let dawdle = "if (n == 1 && best == 2) sleep(2); search(0,";
    let edits = [
        ("search(0,", dawdle),
        ("#include <string.h>", "#include <string.h>\n#include <unistd.h>"),
    ];
    let Some(solution) = Solution::edited("slide.c", &edits) else { return };
    let run = solution.check("2048");
    assert!(
        run.stderr.contains("right, but slow") && run.stderr.contains("limit is 1 s"),
        "{}",
        run.stderr
    );
    assert!(run.answer().starts_with("Passed"));
}

#[test]
fn a_saved_case_runs_first_next_time() {
    let Some(solution) = Solution::edited("slide.c", &[("search(0,", "search(1,")]) else { return };
    let first = solution.brief_json("2048 --save kept/cases");
    assert!(first["cases"].as_u64().unwrap() > 1);
    let [input, output] = &names_in(&solution.path("kept/cases"))[..] else {
        panic!("expected one pair")
    };
    let content = |name| fs::read_to_string(solution.path("kept/cases").join(name)).unwrap();
    assert_eq!([&first["input"], &first["expected"]], [&content(input), &content(output)]);
    assert_eq!(solution.brief_json("2048 --cases kept/cases")["cases"], 1);
}

#[test]
fn what_cannot_be_checked_is_an_error() {
    let folder = TempDir::new().unwrap();
    for (name, content) in [
        ("a.rb", ""),
        ("a.kt", ""),
        ("a.cpp", ""),
        ("big/a.in", "1\n2048\n"),
        ("bad/a.in", "1\n3\n"),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
    }
    let refusals: [(_, &[_]); _] = [
        ("2048 a.rb", &["Ruby", "`--`"]),
        ("2048 a.kt", &["Kotlin", "`kotlinc`"]),
        ("2048 a.cpp", &["`g++`", "PATH"]),
        ("2048 gone.py", &["gone.py"]),
        ("2048 -- gone", &["`gone`"]),
        ("fill a.cpp --moves 3", &["--moves"]),
        ("2048 a.cpp --cases big", &["big/a.in", "1024"]),
        ("2048 a.cpp --cases bad", &["bad/a.in, line 2, column 1"]),
        ("2048 --watch -- gone", &["--watch"]),
    ];
    for (arguments, facts) in refusals {
        let mut command = in_english(BINARY);
        command.current_dir(folder.path()).env("PATH", "").arg("check").args(arguments.split(' '));
        feed(command, "").refuses_with(facts);
    }
}

#[test]
#[cfg(unix)]
fn watch_checks_each_save_and_starts_with_the_last_failure() {
    use std::io::{BufRead, BufReader};
    const GAPS_BLOCK: &[(&str, &str)] = &[("if (!tile) continue;", "")];
    let Some(solution) = Solution::edited("slide.c", GAPS_BLOCK) else { return };
    let mut command = in_english(BINARY);
    command
        .args(["check", "2048", "--watch", "--json", "--hint", "input"])
        .arg(solution.path("slide.c"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut next = || serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap();
    assert_ne!(next()["cases"], 1);
    fs::write(solution.path("slide.c"), edited("slide.c", GAPS_BLOCK) + "\n").unwrap();
    assert_eq!(next()["cases"], 1);
    fs::write(solution.path("slide.c"), edited("slide.c", &[])).unwrap();
    assert_eq!(next()["verdict"], "passed");
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}

#[test]
#[cfg(unix)]
fn the_input_is_shown_before_its_cause_and_ctrl_c_then_keeps_the_fault() {
    use std::io::{BufRead, BufReader};
    // Wrong at once, and slow on all but the least board.
    let program = "import time\nif int(input()) > 1: time.sleep(0.2)\nprint(0)";
    let Some(solution) = Solution::new("a.py", program) else { return };
    let mut command = in_english(BINARY);
    command.args(["check", "2048"]).arg(solution.path("a.py"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().unwrap().unwrap().starts_with("Wrong answer"));
    interrupt(&child);
    let rest = child.wait_with_output().unwrap();
    assert_eq!(rest.status.code(), Some(1));
    assert!(String::from_utf8(rest.stderr).unwrap().contains("was stopped or ran out of time"));
}

#[test]
fn gen_writes_only_pairs_with_right_answers() {
    for problem in PROBLEMS {
        let folder = TempDir::new().unwrap();
        assert_eq!(
            gridwise_in(folder.path(), &format!("gen {problem} --count 9 --seed 3 -o ."), "")
                .answer(),
            ""
        );
        let names = names_in(folder.path());
        assert_eq!(names.len(), 18);
        let read = |name: &String| fs::read_to_string(folder.path().join(name)).unwrap();
        for [input, output] in names.as_chunks().0 {
            assert_eq!(input.replace(".in", ".out"), *output);
            assert_eq!(gridwise(problem, read(input)).answer(), read(output));
        }
        assert_eq!(gridwise(&format!("gen {problem} --seed 3"), "").answer(), read(&names[0]));
        assert_ne!(gridwise(&format!("gen {problem} --seed 4"), "").answer(), read(&names[0]));
    }
}

#[test]
fn a_solution_function_may_stand_among_code_for_trying_it() {
    let on_one_board = ("    grid = [[0] * columns for _ in range(rows)]\n", "");
    let one_board = ("def solution", "grid = [[0] * 20 for _ in range(20)]\ndef solution");
    let cut_to_size = ("return grid", "return [row[:columns] for row in grid[:rows]]");
    let trial_in_main = [("result = ", "def main(): "), ("print(result)", "main()")];
    let as_a_helper = "import sys\n\
        rows, columns, most, _, *numbers = map(int, sys.stdin.read().split())\n\
        for row in solution(list(zip(numbers[::2], numbers[1::2])), rows, columns, most): print(*row)\n#";
    let reads_lines = "const lines = [];\n\
        require('readline').createInterface({ input: process.stdin })\n\
        .on('line', (line) => lines.push(line)).on('close', () => lines[0].length);//";
    let programs: [(&str, &[_]); 3] = [
        (
            "pandemic.py",
            &[on_one_board, one_board, cut_to_size, trial_in_main[0], trial_in_main[1]],
        ),
        (
            "pandemic.py",
            &[
                ("rows, columns, max_virus, queries", "queries, rows, columns, max_virus"),
                ("print(\"after a query:\", grid[0])", "pass"),
                ("result = ", as_a_helper),
                ("print(result)", ""),
            ],
        ),
        ("pandemic.js", &[("console.log(", reads_lines)]),
    ];
    for (file, edits) in programs {
        let Some(solution) = Solution::edited(file, edits) else { continue };
        assert_eq!(solution.brief_json("pandemic")["verdict"], "passed", "{edits:?}");
    }
}

#[test]
fn a_grid_of_strings_is_no_grid_of_numbers() {
    let programs = [
        ("pandemic.py", "return [[str(n) for n in row] for row in grid]", "'1'"),
        ("pandemic.js", "return grid.map((row) => row.map(String))", "\"1\""),
    ];
    for (file, ending, actual) in programs {
        let Some(solution) = Solution::edited(file, &[("return grid", ending)]) else { continue };
        let report = solution.brief("pandemic");
        assert!(report.starts_with("Wrong answer") && report.contains(actual), "{report}");
    }
}
