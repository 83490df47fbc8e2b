mod advice;
#[path = "../common/mod.rs"]
mod common;
mod joining;
mod puzzles;
mod saving;
mod tables;
mod third_game;
mod transcripts;
