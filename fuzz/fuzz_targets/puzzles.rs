//! Any bytes as a file of puzzles. Whatever is imported must be read back.
#![no_main]

use std::ops::ControlFlow::Continue;

use tabuleiro_puzzles::{Filter, Library};
use tabuleiro_words::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (library, all) = (Library::new(Some(folder.path())), Filter::default());
    let imported = library.import("file", &mut &*bytes, &all, Language::Portuguese, &mut |_| Continue(())).unwrap();
    assert_eq!(library.imported(), Ok(imported.added));
    library.each(None, &all, &mut |_| Continue(())).unwrap();
});
