mod files;
mod practice;
mod presentations;
mod saving;

use tabuleiro_rules::pgn::{LineBreaks, Path, Reader, Record};

fn records(text: &str) -> Vec<Record> {
    let mut reader = Reader::new(text.as_bytes());
    std::iter::from_fn(|| Some(reader.next_game().unwrap()?.read_with(LineBreaks::Meant).unwrap())).collect()
}

fn record(text: &str) -> Record {
    records(text).remove(0)
}

fn path(text: &str) -> Path {
    text.parse().unwrap()
}
