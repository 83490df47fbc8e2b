//! The full screen, in a real pseudo-terminal.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod leaving;
mod pictures;
mod playing;
mod window;
