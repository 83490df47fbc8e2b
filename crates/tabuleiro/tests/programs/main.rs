//! Other people's programs, as real child processes. They are shell scripts, so these tests need Unix.
#![cfg(unix)]

mod arena;
#[allow(dead_code)]
#[path = "../server/client.rs"]
mod client;
#[path = "../common/mod.rs"]
mod common;
mod engines;
mod kit;

use std::{fs, os::unix::fs::PermissionsExt, process::Command};

use common::Home;

/// Writes a script that first notes its process id, and gives its path.
fn script(home: &Home, name: &str, body: &str) -> String {
    let (path, draft) = (home.path().join(name), home.path().join("draft"));
    fs::write(&draft, format!("#!/bin/sh\ncd '{}'\necho $$ >> pids\n{body}\n", home.path().display())).unwrap();
    // Copied by another process: a file that this one has had open for writing can be "busy" when it is run.
    assert!(Command::new("cp").args([&draft, &path]).status().unwrap().success());
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path.display().to_string()
}

/// How many processes the scripts noted, after checking that none is still running.
fn ended_processes(home: &Home) -> usize {
    let pids = fs::read_to_string(home.path().join("pids")).unwrap_or_default();
    for pid in pids.lines() {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        assert!(state.trim_ascii().first().is_none_or(|&state| state == b'Z'), "process {pid} was left behind");
    }
    pids.lines().count()
}
