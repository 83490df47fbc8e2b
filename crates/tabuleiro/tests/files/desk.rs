//! Runs the program in a folder with files in it.

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const MATE: &str = "[White \"João\"]\n[Black \"Bia\"]\n\n1. f3 {fraco} (1. e4 e5) e5 2. g4?? Qh4# 0-1\n\n";
pub(crate) const FAULTY: &str = "[White \"Rui\"]\n\n1. e4 e5\n2. Bb6 *\n\n";

/// A folder with files in it, which is also the data folder.
pub(crate) struct Desk(pub(crate) TempDir);

pub(crate) struct Done {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Desk {
    pub(crate) fn with(files: &[(&str, &[u8])]) -> Desk {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        Desk(folder)
    }

    pub(crate) fn typing(&self, call: &str, input: &str) -> Done {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
        command.args(call.split(' ')).args(["--data", "data"]).current_dir(self.0.path());
        command.args(["--lang", "en"].iter().filter(|_| !call.contains("--lang")));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Done { status: output.status.code().unwrap(), out, err }
    }

    pub(crate) fn run(&self, call: &str) -> Done {
        self.typing(call, "")
    }

    /// One key of each JSON line.
    pub(crate) fn column(&self, call: &str, key: &str) -> Value {
        self.run(call).out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()[key].clone()).collect()
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}
