//! The Python package: built as a wheel, installed in an environment of its own, and tested there.

use super::*;

/// Only the breeding of cases is worth the time that optimising takes.
const QUICK_BUILD: &str =
    "--config profile.dev.opt-level=0 --config profile.dev.package.gridwise-check.opt-level=1";

#[test]
fn the_wheel_passes_its_tests() {
    if installed(PYTHON) {
        let mut pytest = Command::new(wheel::install(QUICK_BUILD, "test"));
        let elsewhere = tempfile::tempdir().unwrap();
        pytest.args(["-m", "pytest", "--quiet", "-p", "no:cacheprovider"]).current_dir(&elsewhere);
        wheel::succeed(pytest.arg(wheel::root().join("crates/gridwise-python/tests")));
    }
}
