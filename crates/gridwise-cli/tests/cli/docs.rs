//! The manual's own programs work.

use super::*;

#[test]
fn each_pages_simple_solution_gives_the_right_answers() {
    if !installed(PYTHON) {
        return;
    }
    let python = real_python();
    for problem in PROBLEMS {
        let page = fs::read_to_string(format!("../../docs/{problem}.md")).unwrap();
        let program = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
        for (input, answer) in cases(problem) {
            if ["pasted", "json"].iter().all(|form| !input.to_str().unwrap().contains(form)) {
                let mut python = Command::new(&python);
                python.args(["-c", program]);
                assert_eq!(
                    feed(python, fs::read(&input).unwrap()).answer().replace('\r', ""),
                    answer,
                    "{input:?}"
                );
            }
        }
    }
}

/// Runs each `$` line of a console block, and compares all that it prints. The lines are for `sh`.
#[test]
#[cfg(unix)]
#[ignore = "slow, so left to CI"]
fn the_transcripts_are_true() {
    if !installed(PYTHON) {
        return;
    }
    let folder = Path::new(BINARY).parent().unwrap().display();
    let path = format!("{folder}:{}", std::env::var("PATH").unwrap());
    let pages = names_in(&root().join("docs"))
        .into_iter()
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"));
    let (mut commands, cache) = (0, tempfile::tempdir().unwrap());
    for page in pages.chain(["README.md", "README.ko.md"].map(String::from)) {
        let text = fs::read_to_string(root().join(&page)).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|block| block.split_once("```").unwrap().0);
        for exchange in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, printed) = exchange.split_once('\n').unwrap();
            let mut shell = in_english("sh");
            shell.args(["-c", &format!("{command} 2>&1")]).env("PATH", &path).current_dir(root());
            shell.env("GRIDWISE_CACHE", cache.path());
            assert_eq!(feed(shell, "").stdout.trim_end(), printed.trim_end(), "{page}: {command}");
            commands += 1;
        }
    }
    assert!(commands > 5);
}

#[test]
fn completions_and_man_pages_know_every_command() {
    let folder = tempfile::tempdir().unwrap();
    gridwise_in(folder.path(), "man -o .", "").answer();
    let [bash, powershell, man] = ["completions bash", "completions powershell", "man"]
        .map(|arguments| gridwise(arguments, "").answer());
    for command in
        ["pandemic", "fill", "2048", "explain", "new", "check", "gen", "init", "show", "paint"]
    {
        assert!([&bash, &powershell, &man].iter().all(|text| text.contains(command)), "{command}");
        assert!(folder.path().join(format!("gridwise-{command}.1")).exists());
    }
}

/// The catalogues have a default sentence, which would hide a slip that they lack.
#[test]
fn every_slip_has_both_its_sentences_in_each_language() {
    let read = |path: &str| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)).unwrap()
    };
    let source = read("gridwise-source/src/edits/slip.rs");
    let names = source.lines().filter_map(|line| line.strip_prefix("    ")?.strip_suffix(','));
    let names: Vec<_> = names.map(|name| format!("[{}]", name.to_lowercase())).collect();
    assert!(names.len() > 40);
    for locale in ["en", "ko"] {
        let catalogue =
            read(&format!("gridwise-messages/locales/{locale}/slips.ftl")).replace('-', "");
        for name in &names {
            assert_eq!(catalogue.matches(name).count(), 2, "{name} in {locale}");
        }
    }
}
