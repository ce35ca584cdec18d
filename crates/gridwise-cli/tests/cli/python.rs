//! The Python package: built as a wheel, installed in an environment of its own, and tested there.

use super::*;

#[test]
fn the_wheel_passes_its_tests() {
    if installed(PYTHON) {
        let mut pytest = Command::new(wheel::install("dev", "test"));
        let elsewhere = tempfile::tempdir().unwrap();
        pytest.args(["-m", "pytest", "--quiet", "-p", "no:cacheprovider"]).current_dir(&elsewhere);
        wheel::succeed(pytest.arg(wheel::root().join("crates/gridwise-python/tests")));
    }
}
