//! Finds the plain files inside gzip, bzip2, zstd and ZIP. Packing is told by a file's contents, never by its name.

use std::{
    cell::Cell,
    fs::File,
    io::{self, BufReader, Read, Seek},
    ops::ControlFlow,
    path::Path,
};

use tabuleiro_words::quoted;
use zip::ZipArchive;

use crate::{error::FileError, progress::Progress};

/// A download that was packed twice or three times is still read.
const MAX_LAYERS: usize = 3;
const MAX_MEMBERS: usize = 100_000;
/// An archive is read from its end, so one from a pipe or inside other packing is first copied to a temporary file.
const MAX_COPIED_ARCHIVE: u64 = 4 << 30;
/// A copy smaller than this stays in memory.
const COPY_IN_MEMORY: usize = 16 << 20;
/// The largest window that `zstd --long` writes: 2 GiB, or half of that on a 32-bit system.
const ZSTD_WINDOW_LOG: u32 = if usize::BITS < 64 { 30 } else { 31 };

/// How files that people mistake for PGN begin.
const OTHER_FORMATS: &[(&[u8], &str)] = &[
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"Rar!\x1a", "RAR"),
    (b"7z\xbc\xaf", "7z"),
    (b"\xfd7zXZ", "xz"),
    (b"\xd0\xcf\x11\xe0", "Word/Excel"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"SQLite format 3", "SQLite"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"<!DOCTYPE", "HTML"),
    (b"<!doctype", "HTML"),
    (b"<html", "HTML"),
];

/// Documents that are ZIP archives, and a member that each always has.
const DOCUMENTS: [(&str, &str); 2] = [("[Content_Types].xml", "Word/Excel"), ("mimetype", "OpenDocument")];

/// A file, or a member of an archive.
pub(crate) enum Member<'a> {
    Plain(&'a mut dyn Read),
    /// It lies beside PGN files, and is not named like one.
    Skipped,
    Unreadable(FileError),
}

/// Takes a member and its name, such as `club.zip/round1.pgn`.
pub(crate) type Visit<'a> = dyn FnMut(&str, Member<'_>) -> ControlFlow<()> + 'a;

pub(crate) struct Unpacker {
    /// The bytes that may still come out of packing, in all layers together.
    allowance: Cell<u64>,
}

impl Unpacker {
    pub(crate) fn new(max_unpacked: u64) -> Unpacker {
        Unpacker { allowance: Cell::new(max_unpacked) }
    }

    /// Visits the members of a file, or of standard input for `-`.
    pub(crate) fn path(&self, path: &Path, name: &str, progress: Progress, visit: &mut Visit<'_>) -> ControlFlow<()> {
        if path == "-" {
            return self.stream(name, &mut progress.watch(io::stdin().lock(), None), visit);
        }
        let opened = if path.is_dir() { Err(FileError::Folder) } else { File::open(path).map_err(FileError::Io) };
        let file = match opened {
            Ok(file) => file,
            Err(error) => return visit(name, Member::Unreadable(error)),
        };
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        let mut bytes = BufReader::with_capacity(64 << 10, progress.watch(file, size));
        if size.is_some() { self.file(name, bytes, visit) } else { self.stream(name, &mut bytes, visit) }
    }

    /// Visits the members of bytes that can be read only once.
    pub(crate) fn stream(&self, name: &str, bytes: &mut dyn Read, visit: &mut Visit<'_>) -> ControlFlow<()> {
        self.peel(name, bytes, 0, visit).unwrap_or_else(|error| visit(name, Member::Unreadable(error)))
    }

    /// Visits the members of a regular file. If it is an archive, no copy is needed.
    fn file(&self, name: &str, mut file: impl Read + Seek, visit: &mut Visit<'_>) -> ControlFlow<()> {
        let visited = match head_of(&mut file) {
            Ok(head) if is_zip(&head) => self.archive(name, file, 1, visit),
            Ok(head) => self.peel(name, &mut head.chain(file), 0, visit),
            Err(error) => Err(error.into()),
        };
        visited.unwrap_or_else(|error| visit(name, Member::Unreadable(error)))
    }

    /// Takes off one layer of packing, if there is one. `layers` are off already.
    fn peel(
        &self,
        name: &str,
        bytes: &mut dyn Read,
        layers: usize,
        visit: &mut Visit<'_>,
    ) -> Result<ControlFlow<()>, FileError> {
        if layers > MAX_LAYERS {
            return Err(FileError::TooLarge);
        }
        let head = head_of(bytes)?;
        let mut bytes = head.chain(bytes);
        match head[..] {
            [0x1f, 0x8b, ..] => {
                self.peel(name, &mut self.limited(flate2::read::MultiGzDecoder::new(bytes)), layers + 1, visit)
            }
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', ..] => {
                self.peel(name, &mut self.limited(bzip2::read::MultiBzDecoder::new(bytes)), layers + 1, visit)
            }
            // The second is a skippable frame, with which lichess's database files begin.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => {
                let mut unpacked = zstd::Decoder::new(bytes)?;
                unpacked.window_log_max(ZSTD_WINDOW_LOG)?;
                self.peel(name, &mut self.limited(unpacked), layers + 1, visit)
            }
            _ if is_zip(&head) => {
                let mut copy = tempfile::spooled_tempfile(COPY_IN_MEMORY);
                io::copy(&mut Limited { bytes, allowance: &Cell::new(MAX_COPIED_ARCHIVE) }, &mut copy)?;
                self.archive(name, copy, layers + 1, visit)
            }
            _ => match OTHER_FORMATS.iter().find(|(start, _)| head.starts_with(start)) {
                Some((_, format)) => Err(FileError::OtherFormat(format)),
                None => Ok(visit(name, Member::Plain(&mut bytes))),
            },
        }
    }

    fn archive(
        &self,
        name: &str,
        bytes: impl Read + Seek,
        layers: usize,
        visit: &mut Visit<'_>,
    ) -> Result<ControlFlow<()>, FileError> {
        let mut archive = ZipArchive::new(bytes)?;
        if archive.len() > MAX_MEMBERS {
            return Err(FileError::TooLarge);
        }
        if let Some((_, format)) = DOCUMENTS.iter().find(|(member, _)| archive.index_for_name(member).is_some()) {
            return Err(FileError::OtherFormat(format));
        }
        let mut members = Vec::new();
        for (index, path) in archive.file_names().enumerate() {
            let path = path?.replace('\\', "/");
            if !is_litter(&path) {
                members.push((index, path));
            }
        }
        if members.is_empty() {
            return Err(FileError::Empty);
        }
        let has_pgn = members.iter().any(|(_, path)| is_named_as_pgn(path));
        Ok(members.into_iter().try_for_each(|(index, path)| {
            let name = format!("{name}/{}", quoted(&path));
            if has_pgn && !is_named_as_pgn(&path) {
                return visit(&name, Member::Skipped);
            }
            let member = archive.by_index(index).map_err(FileError::from);
            let visited = member.and_then(|member| self.peel(&name, &mut self.limited(member), layers, visit));
            visited.unwrap_or_else(|error| visit(&name, Member::Unreadable(error)))
        }))
    }

    fn limited<R>(&self, bytes: R) -> Limited<'_, R> {
        Limited { bytes, allowance: &self.allowance }
    }
}

/// Enough of a file's start to tell its kind.
fn head_of(bytes: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    bytes.take(16).read_to_end(&mut head)?;
    Ok(head)
}

/// The second form is an archive with no members.
fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}

/// Folders, and the files that macOS and Windows add to them.
fn is_litter(path: &str) -> bool {
    let file = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    file.starts_with('.') || ["", "thumbs.db", "desktop.ini"].contains(&file.as_str()) || path.contains("__MACOSX/")
}

fn is_named_as_pgn(path: &str) -> bool {
    [".pgn", ".pgn.txt", ".zip", ".gz", ".bz2", ".zst"].iter().any(|ending| path.to_lowercase().ends_with(ending))
}

/// Fails with `FileTooLarge` once more bytes are read than the allowance has left.
struct Limited<'a, R> {
    bytes: R,
    allowance: &'a Cell<u64>,
}

impl<R: Read> Read for Limited<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(out)?;
        self.allowance.set(self.allowance.get().checked_sub(read as u64).ok_or(io::ErrorKind::FileTooLarge)?);
        Ok(read)
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, Write};

    use zip::{ZipWriter, write::SimpleFileOptions};

    use super::*;

    const GAME: &[u8] = b"1. e4 e5 *";

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    fn zstd(bytes: &[u8], window_log: u32) -> Vec<u8> {
        let mut frame = zstd::encode_all(bytes, 1).unwrap();
        // The frame's sixth byte gives its window. Changing it spares the test a packer that needs gigabytes.
        frame[5] = (window_log as u8 - 10) << 3;
        frame
    }

    /// Written as to a pipe, so the members' sizes follow their contents.
    fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
        let mut packer = ZipWriter::new_stream(Vec::new());
        for (name, bytes) in members {
            packer.start_file(*name, SimpleFileOptions::default()).unwrap();
            packer.write_all(bytes).unwrap();
        }
        packer.finish().unwrap().into_inner()
    }

    /// A line for each member, which must be the same from a file and from a pipe.
    fn members(bytes: &[u8], max_unpacked: u64) -> Vec<String> {
        let [from_file, from_pipe] = [true, false].map(|is_file| {
            let mut lines = Vec::new();
            let mut visit = |name: &str, member: Member<'_>| {
                let text = match member {
                    Member::Plain(bytes) => io::read_to_string(bytes).map_err(FileError::from),
                    Member::Skipped => Ok("skipped".to_owned()),
                    Member::Unreadable(error) => Err(error),
                };
                lines.push(format!("{name}: {}", text.unwrap_or_else(|error| format!("{error:?}"))));
                ControlFlow::Continue(())
            };
            let (unpacker, mut bytes) = (Unpacker::new(max_unpacked), Cursor::new(bytes));
            let _ = if is_file {
                unpacker.file("a", bytes, &mut visit)
            } else {
                unpacker.stream("a", &mut bytes, &mut visit)
            };
            lines
        });
        assert_eq!(from_file, from_pipe);
        from_file
    }

    #[test]
    fn every_packing_gives_the_same_bytes() {
        let (front, back) = GAME.split_at(3);
        let skippable = [b"\x50\x2a\x4d\x18\x01\0\0\0\0", &zstd(GAME, 20)[..]].concat();
        let joined = [gzip(front), gzip(back)].concat();
        let mut bzip2 = Vec::new();
        bzip2::read::BzEncoder::new(GAME, bzip2::Compression::fast()).read_to_end(&mut bzip2).unwrap();
        let long = zstd(GAME, ZSTD_WINDOW_LOG);
        for packed in [GAME.to_vec(), gzip(GAME), bzip2, joined, gzip(&zstd(GAME, 20)), skippable, long] {
            assert_eq!(members(&packed, 1000), ["a: 1. e4 e5 *"]);
        }
    }

    #[test]
    fn an_archive_gives_its_games_without_its_litter() {
        let archive = zip(&[
            ("clube/", b""),
            ("clube/1.PGN", GAME),
            ("__MACOSX/clube/._1.PGN", b"\0\x05"),
            ("clube/.DS_Store", b"\0"),
            ("clube\\Thumbs.db", b"\0"),
            ("leia-me.txt", b"ola"),
            ("foto.pgn", b"\x89PNG"),
            ("2.pgn.gz", &gzip(GAME)),
            ("aula.zip", &zip(&[("aula.txt", GAME)])),
        ]);
        let wanted = [
            "a/clube/1.PGN: 1. e4 e5 *",
            "a/leia-me.txt: skipped",
            "a/foto.pgn: OtherFormat(\"PNG\")",
            "a/2.pgn.gz: 1. e4 e5 *",
            "a/aula.zip/aula.txt: 1. e4 e5 *",
        ];
        assert_eq!(members(&archive, 10_000), wanted);
        assert_eq!(members(&gzip(&archive), 10_000), wanted);
    }

    #[test]
    fn what_cannot_be_unpacked_says_why() {
        let large = [b' '; 600];
        let archive = zip(&[("1.pgn", GAME)]);
        for (bytes, wanted) in [
            (zip(&[]), "a: Empty"),
            (archive[..archive.len() - 30].to_vec(), "a: Damaged"),
            (zip(&[("[Content_Types].xml", b""), ("word/document.xml", b"")]), "a: OtherFormat(\"Word/Excel\")"),
            (gzip(&gzip(&gzip(&gzip(GAME)))), "a: TooLarge"),
            (gzip(&large.repeat(2)), "a: TooLarge"),
            (zip(&[("1.pgn", &large), ("2.pgn", &large)]), "a/2.pgn: TooLarge"),
        ] {
            assert_eq!(members(&bytes, 1000).last().unwrap(), wanted);
        }
    }
}
