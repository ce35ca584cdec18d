//! A folder's own faults, which are never the learner's.

use super::*;

/// Checks a right program against the usual folder, with `changes` made to it.
fn check_with(changes: &[(&str, &str)]) -> Option<Run> {
    Some(Desk::with(&[&[REFERENCE, GENERATOR, SAMPLE], changes].concat())?.check("right.py"))
}

#[test]
fn a_folder_that_lacks_something_is_refused_before_anything_runs() {
    let Some(desk) = Desk::with(&[SAMPLE]) else { return };
    desk.check("right.py").refuses_with(&["p ", "correct"]);
    Desk::with(&[REFERENCE]).unwrap().check("right.py").refuses_with(&["p ", "generator"]);
    #[rustfmt::skip]
    let faults: [(&[_], &[_]); 9] = [
        (&[("p/metadata.yaml", "timelimit: 1000")], &["p/metadata.yaml", "timelimit", "timeLimitMs"]),
        (&[("p/metadata.yaml", "title: a\n  b: [")], &["p/metadata.yaml", "line 2"]),
        (&[("p/metadata.yaml", "timeLimitMs: 2s")], &["p/metadata.yaml", "timeLimitMs"]),
        (&[("p/metadata.yaml", "timeLimitMs: 0")], &["p/metadata.yaml", "timeLimitMs"]),
        (&[("p/metadata.yaml", "isSpecialJudge: true")], &["p/metadata.yaml", "checker"]),
        (&[("p/metadata.yaml", "codes:\n  correct.py: cobol")], &["cobol", "correct.py"]),
        (&[("p/validator.cpp", "#include \"testlib.h\"")], &["p/validator.cpp", "github.com"]),
        (&[("p/checker.rb", "")], &["p/checker.rb"]),
        (&[VALIDATOR, ("p/validator_2.py", "")], &["validator.py", "validator_2.py"]),
    ];
    for (changes, facts) in faults {
        check_with(changes).unwrap().refuses_with(facts);
    }
}

#[test]
fn a_program_that_fails_is_named_with_its_input() {
    #[rustfmt::skip]
    let faults: [(&[_], &[_]); 11] = [
        (&[(VALIDATOR.0, "if input() != '3': asert")], &["p/validator.py", "seed", "NameError"]),
        (&[(REFERENCE.0, "print(")], &["p/correct.py", "SyntaxError"]),
        (&[(REFERENCE.0, "print(1 // 0)")], &["p/correct.py", "sample.in", "7 9 8", "ZeroDivisionError"]),
        (&[("p/sample.out", "8")], &["p/correct.py", "sample.out", "sample.in"]),
        (&[(GENERATOR.0, "print(n)")], &["p/generator.py", "seed", "\"generator.py\", line 1", "NameError"]),
        (&[(GENERATOR.0, "while True: print('x' * 10**6)")], &["p/generator.py", "80 MiB"]),
        (&[(GENERATOR.0, "pass")], &["p/generator.py"]),
        (&[("p/singlegen.py", "print('1\\n5')"), ("p/singlegen.py.out", "6")], &["singlegen.py.out"]),
        (&[(VALIDATOR.0, "assert input() == '3', 'only three'"), (GENERATOR.0, "print('1\\n5')")], &["p/validator.py", "only three"]),
        (&[("p/checker.py", "raise KeyError")], &["p/checker.py", "sample.in", "KeyError"]),
        (&[("p/checker.py", "exit(1)")], &["p/checker.py", "correct.py", "sample.in"]),
    ];
    for (changes, facts) in faults {
        let Some(run) = check_with(changes) else { return };
        run.refuses_with(facts);
    }
}

#[test]
#[ignore = "slow, so left to CI"]
fn a_generator_that_hangs_is_stopped() {
    let Some(run) = check_with(&[(GENERATOR.0, "import time\ntime.sleep(600)")]) else { return };
    run.refuses_with(&["p/generator.py", "10 s"]);
}

#[test]
fn a_weak_generator_gets_a_warning() {
    let odd = "input()\nassert int(input().split()[0]) % 2, 'even'";
    let unseeded = GENERATOR.1.replace("random.seed(int(sys.argv[1]))", "");
    for (change, fact) in [
        ((GENERATOR.0, "print('1\\n5')"), "every seed"),
        ((GENERATOR.0, &unseeded), "one seed"),
        ((VALIDATOR.0, odd), "AssertionError: even"),
    ] {
        let Some(run) = check_with(&[change]) else { return };
        assert!(
            run.code == 0 && run.stderr.contains("generator.py") && run.stderr.contains(fact),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_checker_that_takes_anything_and_a_misspelt_name_get_warnings() {
    let Some(run) = check_with(&[("p/checker.py", "print('WA')"), ("p/validater.py", "")]) else {
        return;
    };
    assert!(
        ["checker.py", "validater.py"].iter().all(|it| run.stderr.contains(it)),
        "{}",
        run.stderr
    );
}

#[test]
fn a_checker_that_chokes_on_a_members_output_is_told_with_that_member() {
    let checker = ("p/checker.py", "import sys\nexit(int(open(sys.argv[2]).read()) < 0)");
    let Some(desk) = Desk::with(&[REFERENCE, SAMPLE, checker, ("odd.py", "print('nine')")]) else {
        return;
    };
    desk.check("right.py odd.py").refuses_with(&["p/checker.py", "odd.py", "ValueError"]);
}

#[test]
fn further_references_must_agree_before_a_fault_is_reported() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR, ("p/correct_2.py", "print(")]) else {
        return;
    };
    let run = desk.check("wrong.py");
    assert!(run.code == 1 && run.stderr.contains("correct_2.py"), "{}", run.stderr);
    desk.put("p/correct_2.py", WRONG.1);
    desk.check("wrong.py").refuses_with(&["correct.py", "correct_2.py", "generator.py"]);
    desk.check("wrong.py right.py").refuses_with(&["correct_2.py"]);

    // They differ only on inputs that gridwise made, which are dropped.
    let short = "n = int(input())\nprint(max(map(int, input().split())) if n > 2 else 0)";
    let desk = Desk::with(&[REFERENCE, GENERATOR, VALIDATOR, ("short.py", short)]).unwrap();
    assert_eq!(desk.check("short.py").code, 1);
    desk.put("p/correct_2.py", "import missing");
    assert_eq!(desk.json("short.py")["input"], "1\n1\n");
    desk.put("p/correct_2.py", short);
    assert_eq!(desk.check("short.py").code, 0);
}

#[test]
fn a_made_input_is_dropped_as_hard_only_if_the_reference_is_slow_on_it_again() {
    let short = ("short.py", "n = int(input())\nprint(max(map(int, input().split())) * (n > 2))");
    let Some(desk) = Desk::with(&[GENERATOR, VALIDATOR, short]) else { return };
    let slow_if = |condition: &str| {
        format!(
            "import os, time\nn, line = int(input()), input()\n\
             seen = os.path.join({:?}, line[:20])\n\
             end = time.process_time() + 0.4 * (n < 3 and {condition})\n\
             while time.process_time() < end: pass\n\
             open(seen, 'w').close()\nprint(max(map(int, line.split())))",
            desk.0.path()
        )
    };
    desk.put(REFERENCE.0, slow_if("not os.path.exists(seen)"));
    assert_eq!(desk.json("short.py")["input"], "1\n1\n");
    desk.put(REFERENCE.0, slow_if("True"));
    assert_eq!(desk.check("short.py").code, 0);
}

#[test]
fn a_reference_that_goes_wrong_past_the_generators_inputs_accuses_nobody() {
    // It overflows on values past 100, and prints nothing for a single number.
    let reference = "#include <stdio.h>\nint main(void) { int n, v, best = 0; scanf(\"%d\", &n);\n\
                     for (int i = 0; i < n; i++) { scanf(\"%d\", &v); if (v * 20000000 > best) best = v * 20000000; }\n\
                     if (n > 1) printf(\"%d\", best / 20000000); }";
    let files = [("p/correct.c", reference), GENERATOR, VALIDATOR];
    let Some(desk) = Desk::with(&files).filter(|_| installed("gcc")) else { return };
    assert_eq!(desk.run("check p right.py --count 60").code, 0);
    assert_eq!(desk.json("wrong.py")["input"], "3\n1 1 2\n");
}

#[test]
fn an_input_that_the_reference_misreads_accuses_nobody() {
    // The problem is to add a word's length and a number. The reference takes no empty word.
    let reference = "#include <iostream>\n#include <string>\n\
                     int main() { std::string s; int n = 0; std::cin >> s >> n; std::cout << s.size() + n; }";
    let inputs = [("p/1.in", "\n5\n"), ("p/2.in", "ab\n5\n"), ("p/3.in", "abc\n7\n")];
    let Some(desk) = Desk::with(&inputs).filter(|_| installed("g++")) else { return };
    desk.put("p/correct.cpp", reference);
    desk.put("right.py", "print(len(input()) + int(input()))");
    let run = desk.check("right.py");
    assert!(run.code == 0 && run.stderr.contains("correct.cpp"), "{}{}", run.stdout, run.stderr);
}
