//! The page's files. A release has them inside it; a debug build reads them from this folder when it starts.

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "."]
struct Files;

const PIECES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/pieces.css"));

/// Each file's path and contents.
pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let written = Files::iter().filter_map(|path| Some((path.to_string(), Files::get(&path)?.data.into_owned())));
    written.chain([("style/pieces.css".to_owned(), PIECES.to_vec())])
}
