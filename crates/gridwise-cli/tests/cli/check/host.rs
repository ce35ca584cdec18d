//! The machine's troubles and quirks are never taken for the program's.

use super::*;

/// Whether this user may mount a small file system, in a namespace that ends with the command.
#[cfg(target_os = "linux")]
fn can_mount() -> bool {
    let mount =
        Command::new("unshare").args(["-rm", "mount", "-t", "tmpfs", "none", "/mnt"]).output();
    let can = mount.is_ok_and(|run| run.status.success());
    if !can {
        skipped("a user namespace");
    }
    can
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_temporary_folder_is_an_error_with_its_cause() {
    // The last fills the folder only once the check is under way.
    let hog = "import os, sys\nopen(os.environ['TMPDIR'] + '/hog', 'wb').write(bytes(19 << 20))\nprint(1)";
    let programs = [
        (Solution::edited("slide.cpp", &[]), "64k"),
        (Solution::edited("fill.py", &[]), "4k"),
        (Solution::new("a.py", hog), "20m"),
    ];
    for (solution, size) in programs {
        let Some(solution) = solution.filter(|_| can_mount()) else { continue };
        let script = format!(
            "mkdir small && mount -t tmpfs -o size={size} none small && TMPDIR=small exec \"$0\" check fill {}",
            solution.name
        );
        let mut command = in_english("unshare");
        command.current_dir(solution.folder.path()).args(["-rm", "sh", "-c", &script, BINARY]);
        let error = feed(command, "").refusal();
        assert!(error.contains("the temporary folder small has no space left"), "{error}");
    }
}

#[test]
fn a_limit_on_the_size_of_files_is_not_a_crash() {
    let flood = "int main() { for (int n = 0; n < 9999999; n++) putchar('1'); }";
    let Some(solution) = Solution::new("a.c", flood) else { return };
    assert!(solution.check_after("ulimit -f 2000", "2048").refusal().contains("temporary folder"));
}

#[test]
fn a_broken_compiler_is_not_a_compile_error() {
    let Some(solution) = Solution::edited("fill.c", &[]) else { return };
    let only_its_version = r#"[ "$1" = --version ] && real "$@" && exit;"#;
    for (script, words) in [
        ("echo 'cannot execute cc1'; exit 1", "cannot execute cc1"),
        ("exit 1", "`gcc` fails"),
        (
            r#"grep -q fill gridwise_solution.c || { real "$@"; exit; }; echo 'No space left on device'; exit 1"#,
            "No space left",
        ),
    ] {
        let error =
            solution.check_with("gcc", &format!("{only_its_version} {script}"), "fill").refusal();
        assert!(error.contains("no fault of your code") && error.contains(words), "{error}");
    }
}

#[test]
fn a_tool_that_is_there_but_fails_is_not_said_to_be_missing() {
    let Some(solution) = Solution::edited("Fill.java", &[]) else { return };
    let error =
        solution.check_with("javac", "echo 'no room for the heap' >&2; exit 1", "fill").refusal();
    assert!(error.contains("no room for the heap") && !error.contains("PATH"), "{error}");
}

#[test]
fn char_is_signed_whatever_the_compilers_default() {
    let edit =
        ("int main(void) {", "int main(void) { volatile char step = -1; if (step > 0) return 1;");
    let Some(solution) = Solution::edited("fill.c", &[edit]) else { return };
    solution.check_with("gcc", r#"real -funsigned-char "$@""#, "fill --hint input").answer();
}

#[test]
fn node_tells_of_an_overflow_under_the_stack_that_macos_allows() {
    let Some(solution) = Solution::new("a.js", "const deep = () => deep() + 1; deep();") else {
        return;
    };
    let report =
        solution.check_after("ulimit -Ss 8176 && ulimit -Hs 65520", "2048 --hint input").stdout;
    assert!(report.contains("Maximum call stack"), "{report}");
}

#[test]
fn a_sanitizer_that_hangs_before_main_gives_way_to_simpler_checks() {
    let peek = "int spare[2][4]; volatile int peek = spare[0][n > 0 ? 4 : 0]; search(0,";
    let Some(solution) = Solution::edited("slide.c", &[("search(0,", peek)]) else { return };
    let script = r#"case "$*" in
        *sanitize=address*) echo 'int main() { for (;;) sleep(1); }' | real -w -std=gnu89 -x c - -o solution;;
        *) real "$@";;
    esac"#;
    let report = json(&solution.check_with("gcc", script, "2048 --json"));
    assert_eq!(report["warnings"], json!(["undefined-behaviour"]));
}
