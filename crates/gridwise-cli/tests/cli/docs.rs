//! The manual's own programs work.

use super::*;

#[test]
fn each_pages_simple_solution_gives_the_right_answers() {
    if !installed(PYTHON) {
        return;
    }
    for problem in PROBLEMS {
        let page = fs::read_to_string(format!("../../docs/{problem}.md")).unwrap();
        let program = page.split_once("```python\n").unwrap().1.split_once("```").unwrap().0;
        for (input, answer) in cases(problem) {
            if ["pasted", "json"].iter().all(|form| !input.to_str().unwrap().contains(form)) {
                let mut python = Command::new(PYTHON);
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
