//! Right answers, in every form.

use super::*;

const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

#[test]
fn every_case_gives_its_answer_byte_for_byte() {
    for problem in PROBLEMS {
        for (input, answer) in cases(problem) {
            assert_eq!(gridwise(&format!("{problem} {}", input.display()), "").answer(), answer);
            assert_eq!(
                gridwise(&format!("{problem} -"), fs::read(&input).unwrap()).answer(),
                answer
            );
        }
    }
}

#[test]
fn flags_shape_the_answer() {
    for (arguments, input, answer) in [
        ("pandemic --format json", "1 3 1 2 1 1 1 1", "[[1,1,0]]\n"),
        ("pandemic --format text", "rows=2 columns=1 max_virus=5 queries=[]", "0\n0\n"),
        ("fill", "2 2 1 0 0 1 1 1 1 5", "5 0\n0 1\n"),
        ("fill --connectivity 8", "2 2 1 0 0 1 1 1 1 5", "5 0\n0 5\n"),
        ("fill", r#"{"image":[[0],[4294967295]],"operations":[[1,1,3]]}"#, "[[3],[4294967295]]\n"),
        ("2048 --moves 0", SAMPLE, "8\n"),
        ("2048 --path --threads 3", SAMPLE, "16\nL\n"),
        ("2048 --path", "1 0", "0\n\n"),
        ("2048 --format json", SAMPLE, "{\"tile\":16,\"proven\":true}\n"),
        (
            "2048 --path",
            r#"{"board":[[2,0],[0,2]]}"#,
            "{\"tile\":4,\"path\":\"LU\",\"proven\":true}\n",
        ),
        ("2048 --target 9 --path", SAMPLE, "1\nL\n"),
        ("2048 --target 8", SAMPLE, "0\n"),
        ("2048 --target 64 --path", SAMPLE, "unreachable\n"),
        ("2048 --target 16 --format json", SAMPLE, "{\"moves\":1,\"proven\":true}\n"),
        (
            "2048 --target 64 --path --format json",
            SAMPLE,
            "{\"moves\":null,\"path\":null,\"proven\":true}\n",
        ),
        ("2048 --moves 64", "2 1099511627776 1099511627776 0 0", "2199023255552\n"),
    ] {
        assert_eq!(gridwise(arguments, input).answer(), answer, "{arguments}");
    }
}

#[test]
fn a_pasted_output_earns_a_notice() {
    let run = gridwise("2048", format!("{SAMPLE}\n출력예제1\n16\n"));
    assert_eq!(run.stderr, "note: standard input is complete before line 6; the rest is ignored\n");
    assert_eq!(run.answer(), "16\n");
}

#[test]
fn a_timeout_prints_the_best_so_far() {
    let run = gridwise("2048 --moves 40 --timeout 0.2 --format json", endless_board());
    let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!((run.code, &answer["proven"]), (3, &false.into()));
    assert!(answer["tile"].as_u64().unwrap() >= 1024 && run.stderr.contains("not proven"));
}

#[test]
fn a_stopped_search_does_not_call_a_target_unreachable() {
    let run = gridwise("2048 --moves 40 --target 32768 --timeout 0", endless_board());
    assert_eq!((run.code, run.stdout.as_str()), (3, "unknown\n"));
    assert!(run.stderr.contains("there may be one"));
}

#[test]
fn the_example_in_each_help_is_right() {
    let first_column = |text: &str| -> String {
        text.lines().map(|line| format!("{}\n", line.trim().split("  ").next().unwrap())).collect()
    };
    for (lang, input, answer) in [("en", "\nInput", "\nAnswer:\n"), ("ko", "\n입력", "\n답:\n")]
    {
        for problem in PROBLEMS {
            let help = gridwise(&format!("{problem} --help --lang {lang}"), "").answer();
            let (input, rest) = help.rsplit_once(input).unwrap().1.split_once(answer).unwrap();
            let (answer, others) = rest.split_once("\n\n").unwrap();
            let text_form = first_column(input.split_once('\n').unwrap().1);
            for input in others.lines().skip(1).chain([&*text_form]) {
                let run = gridwise(&format!("{problem} --format text"), input);
                assert_eq!(run.answer(), first_column(answer));
            }
        }
    }
}

#[test]
fn the_log_tells_a_fills_engine_and_a_checks_steps_and_is_off_by_default() {
    let logged = |arguments: &[&str], input: &str| {
        let mut command = in_english(BINARY);
        command.env("GRIDWISE_LOG", "1").args(arguments);
        feed(command, input).stderr
    };
    let input = "1 2  1 1  1  1 1 5";
    assert!(logged(&["fill"], input).contains(r#"engine="direct""#));
    assert_eq!(gridwise("fill", input).stderr, "");
    let log = logged(&["check", "fill", "--", BINARY, "fill", "--connectivity", "8"], "");
    for step in ["find", "shrink", "diagnose"] {
        assert!(log.contains(&format!("check:{step}: close time.busy=")), "{log}");
    }
}
