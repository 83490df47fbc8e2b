//! Runs the built program in a data folder of its own.
#![allow(dead_code)]

use std::{
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub(crate) struct Home(TempDir);

pub(crate) struct Ran {
    pub(crate) status: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Home {
    pub(crate) fn new() -> Home {
        Home(tempfile::tempdir().unwrap())
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
        command.args(arguments).env("TABULEIRO_DATA", self.path()).env("LC_ALL", "en_US.UTF-8");
        command.env_remove("LANGUAGE").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        finish(self.command(arguments), input)
    }

    /// Splits `arguments` at spaces and `typed` at commas.
    pub(crate) fn play(&self, arguments: &str, typed: &str) -> Ran {
        self.run(&arguments.split(' ').collect::<Vec<_>>(), typed.replace(',', "\n") + "\n")
    }

    /// A program that is left running, and is killed when the test lets go of it.
    pub(crate) fn start(&self, arguments: &str) -> Running {
        Running::of(self.command(&arguments.split(' ').collect::<Vec<_>>()).stderr(Stdio::null()).spawn().unwrap())
    }
}

pub(crate) fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

pub(crate) fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (tell, lines) = mpsc::channel();
    std::thread::spawn(move || {
        BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| tell.send(line))
    });
    lines
}

/// The next line that has this text in it. It fails, and does not hang, if none comes.
pub(crate) fn until(lines: &Receiver<String>, text: &str) -> String {
    let deadline = Instant::now() + Duration::from_secs(120);
    let mut skipped = String::new();
    loop {
        match lines.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(line) if line.contains(text) => return line,
            Ok(line) => skipped += &(line + "\n"),
            Err(why) => panic!("the program never said {text:?} ({why}), only:\n{skipped}"),
        }
    }
}

pub(crate) struct Running {
    pub(crate) child: Child,
    out: Receiver<String>,
}

impl Running {
    pub(crate) fn of(mut child: Child) -> Running {
        Running { out: lines_of(child.stdout.take().unwrap()), child }
    }

    pub(crate) fn type_line(&mut self, line: &str) -> &mut Running {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
        self
    }

    /// The next line that has this text in it.
    pub(crate) fn until(&mut self, text: &str) -> String {
        until(&self.out, text)
    }

    #[cfg(unix)]
    pub(crate) fn signal(&self, name: &str) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -{name} {}", self.child.id())]).status().unwrap().success()
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The starter bot needs Python. Without it those tests say that they were skipped, except in CI, where they fail.
pub(crate) fn has_python() -> bool {
    let is_there = Command::new("python3").arg("--version").output().is_ok();
    if !is_there {
        assert!(std::env::var_os("CI").is_none(), "python3 is missing");
        // Written directly, since the test runner hides `eprintln!`.
        std::io::stderr().write_all(b"SKIPPED: the starter bot needs python3\n").unwrap();
    }
    is_there
}
