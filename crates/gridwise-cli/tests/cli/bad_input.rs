//! Doubtful input exits 2, and its message is kept as a snapshot.

use super::*;

fn refusals(problem: &str, inputs: &[&str]) -> String {
    let entry = |input: &&str| {
        let said = |lang| gridwise(&format!("{problem} --lang {lang}"), input).refusal();
        // The place is the same in both languages.
        format!("{input:?}\n{}\n{}\n", said("ko").lines().next().unwrap(), said("en"))
    };
    inputs.iter().map(entry).collect()
}

#[test]
fn pandemic() {
    insta::assert_snapshot!(refusals(
        "pandemic",
        &[
            "",
            "입력예제1\n",
            "3 4\n1\n1 1\n",
            "3 4 2 1\n1 1\n",
            "0 4 2\n0\n",
            "16384 16385 2\n0\n",
            "3 4 1000000001\n0\n",
            "3 4 2\n100000001\n",
            "3 4 2\n2\n1 1\n",
            "3 4 2\n1\n1 1\n2 2\n",
            "3 4 2\n1\n0 1\n",
            "3 4 2\n1\n1 5\n",
            "3 4 2\n2\n1 1\n출력예제1\n1 0\n",
            "3 4 2 1 1 1 7",
            "rows : 3\ncolumns : 4\nqueries : [[1,1]]\n",
            "rows : 3\nRows : 4\n",
            "queries = [[1,1],[4,1]]\nrows = 3\ncolumns = 4\nmax_virus = 2\n",
            "rows=3, columns=4, max_virus=2, queries=[[1,1,1]]",
        ],
    ));
}

#[test]
fn fill() {
    insta::assert_snapshot!(refusals(
        "fill",
        &[
            "2 2\n1 2 3\n4\n0\n",
            "2 2\n1\n2 3 4\n0\n",
            "1 2\n1 -2\n0\n",
            "1 2\n1 2.5\n0\n",
            "1 3\n2,,2\n0\n",
            "1 2\n,2,2\n0\n",
            "1 1\n1\u{200B}2\n0\n",
            "1 1\n4294967296\n0\n",
            "1 1\n99999999999999999999999999\n0\n",
            "1 2\n１\u{3000}②\n0\n",
            "1 2\n1 \u{1B}[31m\n0\n",
            "1 1\n1\n1\n1 1\n",
            "1\0 \u{0}1\0\n\0",
            "16384 16384\n1 2 3\n",
            r#"{"image": [[1, 2], [3]], "operations": []}"#,
            r#"{"image": [[1], [2, 3]], "operations": []}"#,
            r#"{"image": [], "operations": []}"#,
            r#"{"image": [[1]], "ops": []}"#,
            r#"{"image": [[1]]}"#,
            r#"{"image": [[1.0]], "operations": []}"#,
            r#"{"image": [[1]], "operations": []} 5"#,
        ],
    ));
}

#[test]
fn twenty_forty_eight() {
    let long_line = format!("20 {}3 {}", "2 ".repeat(200), "2 ".repeat(199));
    insta::assert_snapshot!(refusals(
        "2048",
        &[
            "33\n",
            "2\n2 2\n2 3\n",
            "1\n1\n",
            "1\n2199023255552\n",
            "2 2\n2 2\n2 2\n",
            "2\n2 2\n2 2\n4\n",
            "2\n2 2 # top\n2 2\n",
            r#"{"board": [[2, 2]]}"#,
            r#"{"board": [[2], [2]]}"#,
            &long_line,
        ],
    ));
}

#[test]
fn bad_flags_are_named() {
    for flag in [
        "--moves 65",
        "--timeout soon",
        "--timeout=-1",
        "--threads 0",
        "--format xml",
        "--target x",
    ] {
        assert!(
            gridwise(&format!("2048 {flag}"), "1 2")
                .refusal()
                .contains(flag.split([' ', '=']).next().unwrap())
        );
    }
    assert!(gridwise("fill --connectivity 6", "").refusal().contains("--connectivity"));
    assert!(
        gridwise("fill missing.in", "").refusal().starts_with("error: cannot read missing.in: ")
    );
}

#[test]
fn bad_command_lines() {
    let lines = [
        "chek",
        "2048 --move 3",
        "2048 --moves",
        "2048 --moves 65",
        "2048 --path=yes",
        "2048 --path --path",
        "2048 a b",
        "check 2048",
        "check 2049 a.py",
        "check 2048 a.py -- b",
        "show 2048 --moves 3 --play L",
        "explain merge-twice",
        "help nothing",
        "fill --connectivity 6",
    ];
    let entry = |line: &str| {
        let said = |lang| gridwise(&format!("--lang {lang} {line}"), "").refusal();
        format!("$ gridwise {line}\n{}{}", said("en"), said("ko"))
    };
    insta::assert_snapshot!(lines.map(entry).join("\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_follows_the_data_and_running_out_is_an_error() {
    let capped = |problem: &str, input: &str| {
        let mut shell = in_english("sh");
        shell.args(["-c", r#"ulimit -v 1048576; exec "$0" "$1""#, BINARY, problem]);
        feed(shell, input).refusal()
    };
    assert!(capped("fill", "16384 16384\n1 2\n").contains("needs 16384 numbers"));
    assert!(capped("pandemic", "16384 16384 9\n100000000\n1 1\n").contains("query 2 of 100000000"));
    assert!(capped("pandemic", "16384 16384 9\n1\n1 1\n").contains("does not fit in memory"));
}
