//! Several programs at once.

use super::*;

/// A folder of homework, with one of everything.
fn homework() -> Option<TempDir> {
    let folder = TempDir::new().unwrap();
    let noisy = edited("fill.c", &[DEBUG_PRINT]);
    for (name, text) in [
        ("1반/김철수.c", &*edited("fill.c", &[])),
        ("1반/이영희.c", &noisy),
        ("=1+1.c", &noisy),
        ("broken.c", "int main( {"),
        ("endless.c", "int main() { for (;;); }"),
        ("silent.c", "int main() {}"),
        ("notes.txt", ""),
        (".git/hook.c", ""),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }
    installed("gcc").then_some(folder)
}

fn without_times(text: &str) -> String {
    let times = gridwise_source::Source::pattern(r"\d+\.\d\d");
    times.replace_all(text, "#.##").replace('\\', "/")
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_folder_gives_a_table_and_a_spreadsheet() {
    let Some(folder) = homework() else { return };
    let arguments = "check 6265 1반 =1+1.c broken.c endless.c silent.c gone.c --csv out.csv --lang ko --time-limit 1";
    let run = gridwise_in(folder.path(), arguments, "");
    assert_eq!(run.code, 1);
    assert!(run.stderr.contains("broken.c: 컴파일 에러"), "{}", run.stderr);
    // Each compiler has its own words, and its quotes follow the locale.
    let complaint = gridwise_source::Source::pattern("expected .*");
    // Windows starts processes so slowly that a search may run out of time.
    let steady = |text: &str| {
        let remark = gridwise_source::Source::pattern(" *원인을 찾다가 멈춤");
        without_times(&if cfg!(windows) { remark.replace_all(text, "") } else { text.into() })
    };
    let table = steady(&complaint.replace(&run.stdout, "COMPLAINT"));
    insta::assert_snapshot!(table);

    let sheet = steady(&fs::read_to_string(folder.path().join("out.csv")).unwrap());
    let rows: Vec<_> = sheet.split("\r\n").collect();
    assert_eq!(
        rows[..2],
        [
            "\u{FEFF}파일,결과,실수,줄,시간(초),비고,반례,정답,출력",
            "1반/김철수.c,맞았습니다!!,,,#.##,,,,"
        ]
    );
    assert!(rows[3].starts_with("'=1+1.c,틀렸습니다,debug-output,16,#.##,,\"1 1\n"), "{sheet}");
}

#[test]
fn each_program_gets_the_line_of_json_that_it_would_alone() {
    let Some(folder) = homework() else { return };
    fs::remove_file(folder.path().join("endless.c")).unwrap();
    let check = |files: &str| {
        gridwise_in(folder.path(), &format!("check fill --json --hint cause {files}"), "")
    };
    let all = check(".").stdout;
    assert_eq!(all.lines().count(), 5);
    for line in all.lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        assert_eq!(json(&check(report["file"].as_str().unwrap())), report);
    }

    let partly = check("1반/김철수.c notes.txt");
    let unchecked: Value = serde_json::from_str(partly.stdout.lines().nth(1).unwrap()).unwrap();
    assert_eq!((partly.code, &unchecked["verdict"]), (2, &Value::Null));
    assert!(unchecked["error"].as_str().unwrap().contains("cannot tell the language"));
}

#[test]
fn every_program_gets_a_row_and_a_compile_error_its_line() {
    let Some(solution) = Solution::new("a.py", "\n\ndef f(:") else { return };
    for name in ["b.rb", "c.SWIFT", "d.py.txt", "e", "input.txt", "notes.md", "a.h", "LICENSE"] {
        fs::write(solution.path(name), if name == "e" { "#!/bin/sh" } else { "text" }).unwrap();
    }
    let table = gridwise_in(solution.folder.path(), "check fill .", "").stdout;
    let rows: Vec<_> =
        table.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" ")).collect();
    assert!(rows[1].contains("a.py Compile error 3 SyntaxError"), "{table}");
    assert!(rows[2].contains("b.rb Not checked gridwise cannot run Ruby"), "{table}");
    assert_eq!(rows[7], "0 of 5 passed.");
}

/// macOS refuses a name that is not UTF-8.
#[test]
#[cfg(target_os = "linux")]
fn names_in_cp949_are_read() {
    use std::os::unix::ffi::OsStrExt;
    let Some(solution) = Solution::new("a.py", "(") else { return };
    let names = ["김철수.py", "이영희.py", "박.py"];
    fs::create_dir(solution.path("1반")).unwrap();
    for name in names {
        let name = encoding_rs::EUC_KR.encode(name).0;
        fs::write(solution.path("1반").join(std::ffi::OsStr::from_bytes(&name)), "(").unwrap();
    }
    for flags in ["--json", "--csv out.csv"] {
        let told =
            gridwise_in(solution.folder.path(), &format!("check fill 1반 {flags}"), "").stdout;
        assert!(names.iter().all(|name| told.contains(&format!("1반/{name}"))), "{told}");
    }
}

#[test]
#[cfg(unix)]
fn no_name_and_no_code_can_command_the_terminal() {
    let evil = "\x1B]0;owned\x07\x1B[2J";
    let Some(solution) = Solution::new(&format!("{evil}.py"), format!("({evil}")) else { return };
    fs::write(solution.path("wrong.py"), "print(0)").unwrap();
    fs::write(solution.path(&format!("{evil}.in")), "1 3").unwrap();
    for arguments in [
        "check fill @.py",
        "check fill @.py --json",
        "check fill . --hint input",
        "check fill @.c",
        "check fill -- @",
        "check 2048 wrong.py --cases .",
        "check fill wrong.py --hint input --save @ --report @.html",
        "2048 @.in",
        "2048 --moves @",
        "paint @ -o a.png --at 0,0=red",
        "new 2048 @.py",
        "@",
    ] {
        let mut command = in_english(BINARY);
        command.current_dir(solution.folder.path()).env("CLICOLOR_FORCE", "1");
        command.args(arguments.split(' ').map(|word| word.replace('@', evil)));
        let Run { stdout, stderr, .. } = feed(command, "");
        let told = stdout + &stderr;
        assert!(
            told.contains("[2J") && !told.contains("\x1B[2J") && !told.contains('\x07'),
            "{arguments}: {told:?}"
        );
    }
}

#[test]
fn what_makes_no_sense_for_a_class_is_refused() {
    let Some(folder) = homework() else { return };
    fs::create_dir(folder.path().join("empty")).unwrap();
    for name in ["a.rb", "a.py.txt"] {
        fs::write(folder.path().join(name), "puts 1").unwrap();
    }
    for (arguments, words) in [
        ("empty", "has no source files"),
        (". --watch", "--watch is for one file"),
        (". --report a.html", "--report is for one file"),
        ("--csv broken.c silent.c", "over broken.c"),
        ("--csv a.rb silent.c", "over a.rb"),
        ("--csv a.py.txt silent.c", "over a.py.txt"),
    ] {
        let run = gridwise_in(folder.path(), &format!("check 2048 {arguments}"), "");
        assert!(run.refusal().contains(words), "{arguments}");
    }
}

/// Elsewhere the shell expands them.
#[test]
#[cfg(windows)]
fn wildcards_are_expanded() {
    let Some(solution) = Solution::new("[1]a.py", "(") else { return };
    for name in ["[1]b.PY", "1c.py"] {
        fs::write(solution.path(name), "(").unwrap();
    }
    let run = gridwise_in(solution.folder.path(), "check fill --json [1]*.py", "");
    let file = |line| serde_json::from_str::<Value>(line).unwrap()["file"].clone();
    assert_eq!(run.stdout.lines().map(file).collect::<Vec<_>>(), ["[1]a.py", "[1]b.PY"]);
}
