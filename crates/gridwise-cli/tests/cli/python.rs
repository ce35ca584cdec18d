//! The Python package: built as a wheel, installed in an environment of its own, and tested there.

use super::*;

fn succeed(command: &mut Command) {
    let run = Run::from(command.output().unwrap());
    assert_eq!(run.code, 0, "{command:?}\n{}{}", run.stdout, run.stderr);
}

#[test]
fn the_wheel_passes_its_tests() {
    if !installed(PYTHON) {
        return;
    }
    let root =
        std::path::absolute(Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap())
            .unwrap();
    let (environment, wheels) =
        (Path::new(env!("CARGO_TARGET_TMPDIR")).join("python"), tempfile::tempdir().unwrap());
    succeed(Command::new(PYTHON).args(["-m", "venv"]).arg(&environment));
    let python = |arguments: &str| {
        let mut command = Command::new(environment.join(if cfg!(windows) {
            "Scripts/python"
        } else {
            "bin/python"
        }));
        command.current_dir(&root).args(arguments.split(' '));
        command
    };
    succeed(&mut python("-m pip install --quiet maturin"));
    succeed(python("-m maturin build --locked --out").arg(wheels.path()));
    let wheel = wheels.path().join(&names_in(wheels.path())[0]);
    succeed(&mut python("-m pip uninstall --quiet --yes gridwise"));
    succeed(python("-m pip install --quiet").arg(format!("{}[test]", wheel.display())));
    succeed(
        python("-m pytest --quiet -p no:cacheprovider")
            .arg(root.join("crates/gridwise-python/tests"))
            .current_dir(&wheels),
    );
}
