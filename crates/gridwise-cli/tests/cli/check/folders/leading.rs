//! What a study group's leader does: `init`, `gen`, and a class's pages and table.

use super::*;

#[test]
fn the_starters_work_once_their_own_examples_are_filled_in() {
    let sums = "n, m = map(int, input().split())\nprint(sum(sum(map(int, input().split())) for _ in range(n)))\n";
    let Some(desk) =
        Desk::with(&[("sums.py", sums), ("wrong.py", &sums.replace("range(n)", "range(1)"))])
    else {
        return;
    };
    desk.run("init p --reference sums.py --lang ko").answer();
    assert_eq!(desk.read("p/correct.py"), sums);
    for name in ["p/generator.py", "p/validator.py"] {
        desk.check("wrong.py").refuses_with(&[name, "TODO"]);
        let text = desk.read(name);
        let (head, example) = text.split_once("\n#\n").unwrap();
        let lines = example.lines().filter(|line| !line.starts_with("raise"));
        let lines: Vec<_> = lines.map(|line| line.strip_prefix("# ").unwrap_or(line)).collect();
        desk.put(name, format!("{head}\n{}\n", lines.join("\n")));
    }
    assert_eq!(desk.json("wrong.py")["input"], "2 1\n0\n1\n");

    let filled = desk.read("p/generator.py");
    desk.run("init p --reference sums.py").answer();
    desk.run("init p --reference wrong.py").refuses_with(&["p/correct.py"]);
    desk.put("other.c", "int main(void) {}");
    desk.run("init p --reference other.c").refuses_with(&["p/correct.py"]);
    assert_eq!([desk.read("p/generator.py"), desk.read("p/correct.py")], [filled, sums.to_owned()]);
}

#[test]
fn what_a_compiler_left_behind_is_no_generator() {
    let Some(desk) = Desk::with(&[("p/generator.exe", ""), ("p/validator.py.bak", "")]) else {
        return;
    };
    desk.run("init p").answer();
    assert!(["p/generator.py", "p/validator.py"].iter().all(|name| desk.path(name).is_file()));
}

#[test]
fn gen_writes_cases_that_a_seed_repeats_and_stops_when_there_are_no_more() {
    let Some(desk) = Desk::with(&[REFERENCE, GENERATOR]) else { return };
    desk.run("gen p --count 5 -o cases").answer();
    let names = names_in(&desk.path("cases"));
    assert_eq!(names.len(), 10);
    let largest = |text: String| {
        text.split_whitespace().skip(1).map(|it| it.parse::<u32>().unwrap()).max().unwrap()
    };
    for pair in names.chunks(2) {
        let [input, answer] = [0, 1].map(|it| desk.read(&format!("cases/{}", pair[it])));
        assert_eq!(answer, format!("{}\n", largest(input)));
    }
    let first = desk.run("gen p --seed 7").answer();
    fs::remove_dir_all(desk.path("cache")).unwrap();
    assert!(desk.run("gen p --seed 7").answer() == first && desk.run("gen p").answer() != first);

    let run = Desk::with(&[REFERENCE, SAMPLE]).unwrap().run("gen p --count 3");
    assert!(run.stdout == SAMPLE.1 && run.stderr.contains("only 1"), "{}", run.stderr);
}

#[test]
fn a_class_gets_a_page_each_and_counterexamples_in_its_table() {
    let class = [("class/민수/a.py", RIGHT.1), ("class/지우/a.py", WRONG.1), ("class/a.rb", "")];
    let Some(desk) = Desk::with(&[&[REFERENCE, GENERATOR, VALIDATOR][..], &class].concat()) else {
        return;
    };
    assert_eq!(desk.check("class --reports pages --csv table.csv").code, 1);
    assert_eq!(names_in(&desk.path("pages")), ["index.html", "민수-a_py.html", "지우-a_py.html"]);
    assert!(desk.read("pages/index.html").contains(r#""page":"지우-a_py.html""#));
    assert!(desk.read("pages/지우-a_py.html").contains(r"3\n1 1 2"));
    assert!(
        desk.read("table.csv").ends_with(",\"3\n1 1 2\",2,1\r\n"),
        "{}",
        desk.read("table.csv")
    );

    desk.put("zero.py", "print(0)");
    assert_eq!(desk.run("check 2048 zero.py --hint input --reports built-in").code, 1);
    assert_eq!(names_in(&desk.path("built-in")), ["index.html", "zero_py.html"]);
}
