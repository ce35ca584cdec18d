//! Finding a failure, and shrinking it.

use super::*;

#[test]
fn the_example_gives_a_least_input_its_line_and_a_fix_and_its_folder_is_untouched() {
    let Some(desk) = Desk::with(&[]) else { return };
    let (examples, maze) = (root().join("examples"), root().join("examples/maze"));
    let before = names_in(&maze);
    let mut command = desk.command("check --count 40 --json --report page.html");
    command.args([&maze, &examples.join("wrong_maze.py")]);
    let report = json(&feed(command, ""));
    // Shrinking a folder's input goes on a clock, so a slow machine may end at another maze of two cells.
    let input = report["input"].as_str().unwrap();
    let rows: Vec<Vec<_>> = input.lines().skip(1).map(|row| row.chars().collect()).collect();
    assert_eq!((rows.concat().len(), &report["lines"][0]), (2, &json!(19)));
    assert!(report["repair"][0]["after"].as_str().unwrap().contains("0 <= x < m"), "{report}");
    assert!(desk.read("page.html").contains(&format!(r#""rows":{}"#, json!(rows))));
    assert_eq!(names_in(&maze), before);
}

#[test]
fn a_validator_or_a_python_generator_alone_shrinks_an_input() {
    let long = ("p/long.in", "6\n15 26 97 38 41 52\n");
    let Some(desk) = Desk::with(&[REFERENCE, VALIDATOR, SAMPLE, long]) else { return };
    let report = desk.json("wrong.py");
    assert_eq!(report["input"], "3\n1 1 2\n");
    // Only what the generator can print is known to be legal.
    let report = Desk::with(&[REFERENCE, GENERATOR]).unwrap().json("wrong.py");
    assert_eq!(report["input"], "3\n10 10 11\n");
    assert!(report["origin"].as_str().unwrap().contains("generator.py"));
}

#[test]
fn with_neither_the_smallest_generated_failure_is_shown_and_said_not_to_be_shrunk() {
    let generator = "import sys\nn = 3 + int(sys.argv[1]) % 5\nprint(n)\nprint(*[11, 22, 99, 44, 55, 66, 77][:n])\n";
    let long = ("p/long.in", "9\n1 2 30 4 5 6 7 8 9\n");
    let Some(desk) = Desk::with(&[REFERENCE, long, (GENERATOR.0, generator)]) else { return };
    let told = desk.check("wrong.py").stdout;
    assert!(
        told.contains("not shrunk:\n  3\n  11 22 99\n") && told.contains("generator.py"),
        "{told}"
    );
}

#[test]
fn a_validator_leads_to_edges_that_the_generator_never_prints() {
    let reads = "input()\nv = list(map(int, input().split()))\n";
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR]) else { return };
    let bugs = [
        ("v[1] * 0 + max(v)", "1\n1\n"),
        ("max(v) % 1000", "1\n1000\n"),
        ("max(v[:299])", "300\n"),
    ];
    for (number, (answer, _)) in bugs.iter().enumerate() {
        desk.put(&format!("class/{number}.py"), format!("{reads}print({answer})\n"));
    }
    assert_eq!(desk.check("class").code, 0);
    desk.put(VALIDATOR.0, VALIDATOR.1);
    let run = desk.run("check p class --count 150 --hint input --json");
    let inputs =
        run.stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["input"].take());
    let inputs: Vec<_> = inputs.collect();
    assert!(
        (0..3).all(|it| inputs[it].as_str().is_some_and(|input| input.starts_with(bugs[it].1))),
        "{inputs:?}"
    );
}

#[test]
fn a_checker_decides_where_several_answers_are_right() {
    let checker = "import sys\ngiven, output, answer = (open(it).read().split() for it in sys.argv[1:4])\n\
                   if output[0] not in given[1:]: sys.exit('not in the list')\n";
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, ("p/checker.py", checker)]) else { return };
    assert_eq!(desk.json("wrong.py")["verdict"], "passed");
    desk.put("zero.py", "print(0)");
    let told = desk.check("zero.py");
    assert!(told.code == 1 && told.stdout.contains("not in the list"), "{}", told.stdout);
}

#[test]
fn a_picture_must_have_its_spaces() {
    let files = [("p/correct.py", "print(' *\\n**')"), ("p/metadata.yaml", "outputOnly: true")];
    let Some(desk) = Desk::with(&files) else { return };
    desk.put("class/padded.py", "print(' * \\n** ')");
    desk.put("flush.py", "print('*\\n**')");
    assert_eq!((desk.check("class").code, desk.check("flush.py").code), (0, 1));
    desk.put("p/correct_2.py", desk.read("flush.py"));
    assert_eq!(desk.check("flush.py").code, 0);
}

#[test]
fn the_general_mistakes_are_named() {
    let noisy = ("noisy.py", "print('n =', input())\nprint(max(map(int, input().split())))\n");
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, noisy]) else { return };
    assert_eq!(
        json(&desk.run("check p noisy.py --count 20 --json --hint cause"))["mistake"],
        "debug-output"
    );
}

#[test]
fn a_failure_that_is_saved_is_run_first_the_next_time() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, VALIDATOR, SAMPLE]) else { return };
    assert_eq!(desk.check("wrong.py --save kept").code, 1);
    let report = desk.json("wrong.py --cases kept");
    assert_eq!((&report["cases"], &report["input"]), (&json!(1), &json!("3\n1 1 2\n")));
    desk.put("kept/mine.in", "1\n5000\n");
    desk.check("wrong.py --cases kept").refuses_with(&["mine.in", "AssertionError"]);
}

#[test]
fn files_as_windows_saves_them_give_the_same_result() {
    let Some(desk) = Desk::with(&[REFERENCE, VALIDATOR]) else { return };
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    desk.put("p/Sample.in.txt", utf16("\u{FEFF}3\r\n7 8 9"));
    desk.put("p/Sample.out.txt", "\u{FEFF}9\r\n");
    desk.put(
        "p/metadata.yaml",
        b"title: \xC3\xD6\xB4\xF1\xB0\xAA \xC3\xA3\xB1\xE2\r\ntimeLimitMs: 1000\r\n",
    );
    desk.put("p/correct.exe", "MZ");
    let run = desk.check("wrong.py --json --report page.html");
    assert_eq!(
        (&json(&run)["input"], desk.read("page.html").contains("p 최댓값 찾기")),
        (&json!("3\n1 1 2\n"), true)
    );
    assert!(!run.stderr.contains("warning"), "{}", run.stderr);
}

#[test]
fn a_problem_is_found_by_its_number_or_its_title_and_never_guessed() {
    let Some(desk) = Desk::with(&[]) else { return };
    for (folder, title) in [
        ("boj/1001", "최댓값"),
        ("boj/1002", "최댓값 2"),
        ("boj/7", "같은 제목"),
        ("koi/7", "같은 제목"),
        ("boj/2048", "-"),
    ] {
        desk.put(&format!("all/{folder}/correct.py"), REFERENCE.1);
        desk.put(&format!("all/{folder}/metadata.yaml"), format!("title: '{title}'"));
        desk.put(&format!("all/{folder}/1.in"), format!("1\n{}\n", &folder[4..]));
    }
    let input = |name: &str| desk.run(&format!("gen {name} --problems all"));
    // A learner's own folder of that name holds no reference, and does not hide the problem.
    desk.put("1001/my.py", "");
    assert_eq!(
        ["1001", "최댓값", "최댓값2", "koi/7"].map(|it| input(it).answer()),
        ["1\n1001\n", "1\n1001\n", "1\n1002\n", "1\n7\n"]
    );
    input("7").refuses_with(&["boj/7", "koi/7"]);
    input("같은제목").refuses_with(&["boj/7", "koi/7"]);
    input("댓값").refuses_with(&["boj/1001", "boj/1002"]);
    assert_eq!(input("2048").answer(), gridwise("gen 2048", "").answer());

    desk.put("1002/correct.py", REFERENCE.1);
    desk.put("1002/1.in", "1\n5\n");
    let mut command = desk.command("gen 1002");
    command.env("GRIDWISE_PROBLEMS", "all");
    assert_eq!(feed(command, "").answer(), "1\n5\n");
    desk.run("gen 1003").refuses_with(&["1003", "--problems"]);
}

#[test]
fn the_cache_spares_the_work_until_a_program_changes_and_may_be_damaged_or_in_the_way() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR]) else { return };
    let check = || {
        let mut command = desk.command("check p right.py --count 20");
        command.env("GRIDWISE_LOG", "gridwise_folder=info");
        feed(command, "")
    };
    let has_made = |run: Run| (run.code, run.stderr.contains("make{"));
    assert_eq!([has_made(check()), has_made(check())], [(0, true), (0, false)]);
    for name in names_in(&desk.path("cache")) {
        desk.put(&format!("cache/{name}"), "nonsense");
    }
    assert!(check().stderr.contains("damaged"));
    desk.put(REFERENCE.0, "print(0)");
    assert_eq!(has_made(check()), (1, true));

    fs::remove_dir_all(desk.path("cache")).unwrap();
    desk.put("cache", "a file");
    let run = check();
    assert!(run.code == 1 && run.stderr.contains("GRIDWISE_CACHE"), "{}", run.stderr);
}

#[test]
#[cfg(unix)]
fn a_watch_reads_the_folder_again_once_it_has_changed() {
    use std::io::{BufRead, BufReader};
    let Some(desk) = Desk::with(&[REFERENCE, SAMPLE]) else { return };
    let mut command = desk.command("check p wrong.py --watch --json --hint input");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = reports.next().unwrap().unwrap();
    desk.put("p/2.in", "3\n1 2 3\n");
    desk.put(WRONG.0, format!("{}\n", WRONG.1));
    let second = reports.next().unwrap().unwrap();
    interrupt(&child);
    child.wait().unwrap();
    assert!(first.contains("passed") && second.contains("wrong_answer"), "{first} {second}");
}

#[test]
fn none_may_be_an_answer_like_any_other() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, ("none.py", "print(None)\n")]) else {
        return;
    };
    let said = desk.check("none.py").stdout;
    assert!(said.contains("Expected") && !said.contains("without returning"), "{said}");
}

#[test]
fn a_missing_file_is_named_in_every_view_since_no_input_is_shown() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, ("file.py", "open('input.txt')\n")]) else {
        return;
    };
    let said = desk.check("file.py --json --report page.html").stdout;
    assert!(said.contains("reads-file") && desk.read("page.html").contains("reads-file"), "{said}");
}
