//! What only Windows has: its device names and cmd.exe.

use std::os::windows::process::CommandExt;

use super::*;

#[test]
fn nul_takes_an_answer_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["NUL", "nul", r"\\.\NUL"] {
        assert_eq!(gridwise_in(folder.path(), &format!("2048 -o {name}"), "1 2").answer(), "");
    }
    assert!(names_in(folder.path()).is_empty());
}

#[test]
fn a_file_named_like_a_device_is_replaced_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("null");
    for name in ["null".to_owned(), format!(r"\\.\{}", file.display())] {
        fs::write(&file, "a longer, older answer").unwrap();
        let mut command = in_english(BINARY);
        command.current_dir(&folder).args(["2048", "-o", &name]);
        feed(command, "1 2").answer();
        assert_eq!(fs::read_to_string(&file).unwrap(), "2\n", "{name}");
    }
}

#[test]
fn the_echo_that_a_report_suggests_works_in_cmd() {
    let mut cmd = in_english("cmd");
    cmd.current_dir(Path::new(BINARY).parent().unwrap());
    cmd.raw_arg(r#"/c echo "2 2 2 2 2" | .\gridwise show 2048"#);
    assert_eq!(feed(cmd, "").answer(), gridwise("show 2048", "2 2 2 2 2").answer());
}
