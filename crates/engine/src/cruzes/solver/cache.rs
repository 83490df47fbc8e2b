//! The solution on disk: a heading, a checksum, and the values. A file that does not check out is simply made again.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::Path,
};

const FILE_NAME: &str = "cruzes-5x5.cache";
/// The number changes with the layout of the values.
const HEADING: &[u8] = b"Tabuleiro Cruzes solution 1\n";

pub(super) fn read(folder: &Path, length: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(folder.join(FILE_NAME)).ok()?.take(2 * length as u64).read_to_end(&mut bytes).ok()?;
    let (checksum, values) = bytes.strip_prefix(HEADING)?.split_first_chunk()?;
    (values.len() == length && crc32fast::hash(values).to_le_bytes() == *checksum).then(|| values.to_vec())
}

/// Another program never sees half a file: it is written under another name first.
pub(super) fn write(folder: &Path, values: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(&[HEADING, &crc32fast::hash(values).to_le_bytes(), values].concat())?;
    draft.persist(folder.join(FILE_NAME))?;
    Ok(())
}
