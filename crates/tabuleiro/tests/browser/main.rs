//! Runs the page's tests, the `*.test.js` beside this file, in headless Chromium.

use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::Command,
};

/// What this machine lacks, if anything.
fn missing(folder: &Path) -> Option<String> {
    let answer = Command::new("node").arg(folder.join("tools.js")).output().ok().filter(|ran| ran.status.success());
    let Some(answer) = answer else { return Some("Node.js 20 or later".to_owned()) };
    Some(String::from_utf8_lossy(&answer.stdout).trim().replace('\n', " and ")).filter(|text| !text.is_empty())
}

#[test]
fn the_page_in_a_real_browser() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join("browser");
    if let Some(missing) = missing(&folder) {
        let is_required = env::var("TABULEIRO_BROWSER_TESTS").is_ok_and(|value| value == "required");
        assert!(!is_required, "the browser tests need {missing}");
        // Not `eprintln!`, whose output is hidden when a test passes.
        writeln!(io::stderr(), "SKIPPED: the browser tests, which need {missing}.").unwrap();
        return;
    }
    let files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    let status = Command::new("node")
        .args(["--test", "--test-concurrency=2", "--test-reporter=spec"])
        .args(files.filter(|path| path.to_string_lossy().ends_with(".test.js")))
        .env("TABULEIRO_BIN", env!("CARGO_BIN_EXE_tabuleiro"))
        .status();
    assert!(status.unwrap().success(), "a browser test failed: see above");
}
