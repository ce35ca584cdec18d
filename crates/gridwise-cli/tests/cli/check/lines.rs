//! Each source of evidence finds the learner's own line, and every repair is one.

use super::*;

type Edits<'a> = &'a [(&'a str, &'a str)];

/// The report on a right solution with `edits` made. Any repair in it is tried.
fn report(problem: &str, file: &str, edits: Edits) -> Option<Value> {
    report_on(problem, file, &edited(file, edits))
}

/// The same with no edit tried, which takes a small part of the time.
fn evidence(problem: &str, file: &str, slip: (&str, &str)) -> Option<Value> {
    Some(json(&Solution::edited(file, &[slip])?.until_the_edits(&format!("{problem} --json"))))
}

/// Only Unix has the Ctrl-C that keeps edits from proving a line.
#[track_caller]
fn assert_no_line_is_guessed(evidence: &Value) {
    assert!(cfg!(windows) || evidence["lines"] == json!([]), "{evidence}");
}

fn report_on(problem: &str, file: &str, source: &str) -> Option<Value> {
    let solution = Solution::new(file, source)?;
    let report = solution.json(problem);
    assert_eq!(fs::read_to_string(solution.path(file)).unwrap(), source);
    if let Some(input) = report["input"].as_str() {
        assert_eq!(report["expected"], gridwise(problem, input).answer());
    }
    if let Some(repair) = report["repair"].as_array() {
        let mut lines: Vec<_> = source.lines().collect();
        for change in repair {
            let line = &mut lines[change["line"].as_u64().unwrap() as usize - 1];
            assert_eq!(change["before"], *line);
            *line = change["after"].as_str().unwrap();
        }
        let repaired = Solution::new(file, lines.join("\n"))?;
        repaired.check(&format!("{problem} --seed 77 --hint input")).answer();
    }
    Some(report)
}

#[track_caller]
fn assert_evidence(report: &Value, kind: &str, line: impl Into<Value>, words: &str) {
    let line = line.into();
    let is_it = |it: &Value| {
        it["kind"] == kind && it["line"] == line && it["text"].as_str().unwrap().contains(words)
    };
    assert!(report["evidence"].as_array().unwrap().iter().any(is_it), "{report:#}");
}

#[track_caller]
fn assert_repaired(report: &Value, lines: &[usize]) {
    let repair = report["repair"].as_array().unwrap_or_else(|| panic!("{report:#}"));
    let changed: Vec<_> = repair.iter().map(|change| &change["line"]).collect();
    assert_eq!(json!(changed), json!(lines), "{report:#}");
    assert_eq!(report["lines"][0], lines[0]);
}

#[track_caller]
fn is_repaired(problem: &str, file: &str, slip: (&str, &str), line: usize) {
    report(problem, file, &[slip]).inspect(|report| assert_repaired(report, &[line]));
}

#[test]
fn a_slip_is_repaired_in_c_python_and_javascript() {
    is_repaired("fill", "fill.c", ("way < 4", "way < 3"), 8);
    is_repaired("pandemic", "pandemic.py", ("0 <= x <", "0 < x <"), 9);
    is_repaired("pandemic", "pandemic.js", ("< maxVirus", "<= maxVirus"), 8);
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_slip_is_repaired_in_cpp_and_java() {
    is_repaired("pandemic", "pandemic.cpp", ("c < 0", "c <= 0"), 8);
    is_repaired("pandemic", "Pandemic.java", ("c < 0", "c <= 0"), 16);
}

#[test]
#[ignore = "slow, so left to CI"]
fn one_slip_is_repaired_in_four_copies() {
    let copy = |down, right| format!("    visit(row + {down}, column + {right}, colour, colour);");
    let copies = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(down, right)| copy(down, right));
    let source = edited("fill.c", &[("void fill(", "void visit("), (") fill(i,", ") visit(i,")]);
    let mut lines: Vec<_> = source.lines().map(str::to_owned).collect();
    lines.splice(7..8, copies);
    let report = report_on("fill", "fill.c", &lines.join("\n"));
    report.inspect(|report| assert_repaired(report, &[8, 9, 10, 11]));
}

#[test]
fn a_crash_gives_its_line_and_its_cause() {
    for (problem, file, slip, line, words) in [
        ("fill", "fill.py", ("queue.popleft", "qeue.popleft"), 14, "Nothing is named `qeue`"),
        ("fill", "fill.cjs", ("[r]?.[c]", "[r][c]"), 12, "outside its array"),
        ("fill", "fill.rs", ("width + 2", "width + 1"), 14, "outside its array"),
        ("pandemic", "Pandemic.java", ("r >= grid", "r > grid"), 16, "outside its array"),
    ] {
        let Some(solution) = Solution::edited(file, &[slip]) else { continue };
        assert_evidence(&evidence(problem, file, slip).unwrap(), "crash", line, words);
        let told = solution.check(&format!("{problem} --hint cause")).stdout;
        assert!(told.contains(words) && !told.contains("unknown"), "{told}");
    }
}

#[test]
fn an_undefined_name_gets_the_near_one() {
    let report = evidence("fill", "fill.py", ("queue.popleft", "qeue.popleft"));
    report.inspect(|report| assert_evidence(report, "crash", 14, "`queue`"));
}

#[test]
fn a_hang_gives_its_loop() {
    let report = evidence("pandemic", "pandemic.py", ("queue.pop(0)", "queue[0]"));
    report.inspect(|report| assert_evidence(report, "hang", 7, "still"));
}

#[test]
fn a_program_that_passes_by_luck_is_warned() {
    // The spare row keeps the read within the program's memory.
    let peek = "int spare[2][4]; volatile int peek = spare[0][n > 0 ? 4 : 0]; search(0,";
    let Some(report) = report("2048", "slide.c", &[("search(0,", peek)]) else { return };
    assert_eq!(
        (&report["verdict"], &report["warnings"]),
        (&json!("passed"), &json!(["undefined-behaviour"]))
    );
    assert_evidence(&report, "sanitizer", 49, "undefined");
}

#[test]
fn a_function_that_is_never_called_is_told() {
    let slip = ("fill(i, j, image[i][j], colour)", "image[i][j] = colour");
    let Some(report) = evidence("fill", "fill.c", slip) else { return };
    assert_evidence(&report, "coverage", 5, "`fill` was not called");
}

#[test]
fn what_the_failures_share_is_told_of_a_command_too() {
    let slip = ("j <= width; j++) printf", "j <= width && j <= height; j++) printf");
    let Some(solution) = Solution::edited("fill.c", &[slip]) else { return };
    let mut gcc = Command::new("gcc");
    gcc.current_dir(solution.folder.path()).args(["fill.c", "-o", "fill.exe"]);
    feed(gcc, "").answer();
    let mut command = in_english(BINARY);
    command.args(["check", "fill", "--json", "--"]).arg(solution.path("fill.exe"));
    let report = json(&feed(command, ""));
    assert_evidence(&report, "shared", Value::Null, "more columns than rows");
    assert_eq!((&report["lines"], &report["repair"]), (&json!([]), &Value::Null));
}

#[test]
fn a_python_programs_first_wrong_step_is_found() {
    let slip = ("grid[y][x] += 1", "grid[y][x] += 1 + (y + x == 1)");
    let Some(report) = evidence("pandemic", "pandemic.py", slip) else { return };
    let step = json!({"before": [[0, 0]], "expected": [[0, 1]], "actual": [[0, 2]]});
    assert_eq!(report["wrong_step"], step);
    assert_no_line_is_guessed(&report);
}

#[test]
fn a_page_shows_the_marked_code_as_text_if_the_hint_allows() {
    let slip = ("grid[y][x] += 1", "grid[y][x] += 1 // (1 - (y + x == 1))  # </script>");
    let Some(solution) = Solution::edited("pandemic.py", &[slip]) else { return };
    let page = |hint| {
        solution.until_the_edits(&format!("pandemic --hint {hint} --report a.html"));
        fs::read_to_string(solution.path("a.html")).unwrap()
    };
    let with_source = page("line");
    assert!(with_source.contains("seen.add") && !with_source.contains("# </script>"));
    assert!(!page("cause").contains("seen.add"));
}

#[track_caller]
fn has_a_wrong_step_in(problem: &str, file: &str, slip: (&str, &str), function: &str) {
    let Some(report) = evidence(problem, file, slip) else { return };
    assert_eq!(report["functions"][0]["name"], function);
    assert_no_line_is_guessed(&report);
    assert_ne!(report["wrong_step"]["actual"], report["wrong_step"]["expected"]);
}

#[test]
fn a_wrong_step_names_its_function() {
    has_a_wrong_step_in("2048", "slide.c", ("= out[k];", "= out[k] * (k ? 1 : 4);"), "move");
    has_a_wrong_step_in(
        "fill",
        "fill.py",
        ("image[r][c] = new", "image[r][c] = new + old"),
        "fill",
    );
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_search_that_makes_its_own_moves_is_named_for_a_wrong_one() {
    has_a_wrong_step_in("2048", "slide.cpp", ("2 * row[k++]", "3 * row[k++]"), "best");
    has_a_wrong_step_in("2048", "Slide.java", ("+= tile;", "+= tile * 2;"), "best");
}

/// It takes the name of a function that the hooks need.
#[cfg(unix)]
const PUSHING: &str = "\
max = 0
def push(board):
    for row in board:
        end = 0
        for k, tile in enumerate(row):
            row[k] = 0
            if tile == 0:
                continue
            if end and row[end - 1] == tile:
                row[end - 1] *= 2
            else:
                row[end] = tile
                end += 1
def search(board, moves):
    global max
    max = sorted([max] + sum(board, []))[-1]
    for _ in range(4 if moves else 0):
        board = [list(row) for row in zip(*board[::-1])]
        copy = [row[:] for row in board]
        push(copy)
        search(copy, moves - 1)
search([list(map(int, input().split())) for _ in range(int(input()))], 5)
print(max)
";

#[test]
#[cfg(unix)]
fn a_wrong_move_gives_its_function_and_marks_no_line() {
    // With an answer that is never right, no mistake is named. An edit would mend that answer, so
    // this needs Ctrl-C.
    let source = PUSHING.replace("print(max)", "print(str(max) + 'x')");
    let Some(solution) = Solution::new("a.py", source) else { return };
    let told = solution.until_the_edits("2048").stdout;
    insta::assert_snapshot!(told[told.find("A move").expect(&told)..]);
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_backup_that_all_calls_share_moves_into_the_search() {
    let slips = [
        ("    int saved[20][20];\n", ""),
        ("best;\n\n", "best;\nint saved[20][20];\n"),
        ("if (memcmp(saved, board, sizeof board)) ", ""),
    ];
    let Some(report) = report("2048", "slide.c", &slips) else { return };
    assert_repaired(&report, &[6, 31]);
    assert_eq!((&report["mistake"], &report["wrong_step"]), (&json!("one-backup"), &Value::Null));
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_repair_does_not_pass_by_accident() {
    // Taking from the queue's other end would pass too.
    let Some(queued) = report("fill", "fill.py", MARKS_ON_POP) else { return };
    assert_repaired(&queued, &[18]);
    assert!(queued["repair"][0]["after"].as_str().unwrap().contains("image[r][c] = new"));
    // So would a new name for the second function.
    let Some(twice) = report("fill", "fill.py", DEFINED_TWICE) else { return };
    assert_repaired(&twice, &[21, 22]);
    assert_evidence(&twice, "edit", 21, "line 10");
}

#[test]
fn without_evidence_no_line_is_shown() {
    let report = report_on("pandemic", "a.py", "print(2)\n");
    report.inspect(|it| assert_eq!((&it["lines"], &it["repair"]), (&json!([]), &Value::Null)));
}

#[test]
fn each_hint_gives_away_one_thing_more() {
    let Some(solution) = Solution::edited("fill.c", &[DEBUG_PRINT]) else { return };
    let parts = ["Input, shrunk", "debug-output", "fill.c, line 16", "-     puts("];
    for (level, hint) in ["input", "cause", "line", "fix"].into_iter().enumerate() {
        let told = solution.check(&format!("fill --hint {hint}")).stdout;
        assert_eq!(parts.map(|part| told.contains(part)), [0, 1, 2, 3].map(|it| it <= level));
        assert_eq!(told.contains("A fix is known"), hint == "line", "{told}");
    }
}

#[test]
fn a_hint_limits_json_as_it_does_the_text() {
    let Some(solution) = Solution::edited("fill.c", &[DEBUG_PRINT]) else { return };
    for (level, hint) in ["input", "cause", "line", "fix"].into_iter().enumerate() {
        let report = solution.json(&format!("fill --hint {hint}"));
        let is_told = |key| !report[key].is_null() && report[key] != json!([]);
        assert_eq!(report["hint"], hint);
        let told = ["input", "mistakes", "lines", "repair"].map(is_told);
        assert_eq!(told, [0, 1, 2, 3].map(|it| it <= level), "{report:#}");
    }
}
