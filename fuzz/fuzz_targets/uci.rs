//! Any bytes as a chess program's commands to our engine.
#![no_main]

use std::io;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // These only cost time and memory.
    let text = String::from_utf8_lossy(input).to_lowercase();
    if ["bench", "hash", "threads"].iter().any(|word| text.contains(word)) {
        return;
    }
    let session = [b"setoption name Hash value 1\n", input, b"\nquit\n"].concat();
    tabuleiro_engine::uci::run(&session[..], io::sink());
});
