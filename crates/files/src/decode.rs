//! From the bytes of a file to UTF-8 text: unpacking, and telling the encoding.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::source::FileError;

type Bytes<'a> = Box<dyn Read + 'a>;

/// A download that was packed twice is still read; more layers than that are not an accident.
const MAX_LAYERS: usize = 3;

/// How files that people mistake for PGN begin.
const OTHER_FORMATS: &[(&[u8], &str)] = &[
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "RTF"),
    (b"PK\x03\x04", "ZIP"),
    (b"Rar!\x1a", "RAR"),
    (b"7z\xbc\xaf", "7z"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh9", "bzip2"),
    (b"\xd0\xcf\x11\xe0", "Word/Excel"),
    (b"\x89PNG", "PNG"),
    (b"\xff\xd8\xff", "JPEG"),
    (b"SQLite format 3", "SQLite"),
    (b"\xff\xfe\0\0", "UTF-32"),
    (b"<!DOCTYPE", "HTML"),
    (b"<!doctype", "HTML"),
    (b"<html", "HTML"),
];

/// The text in some bytes, which may be packed with gzip or zstd. A byte order mark outranks `encoding`.
pub(crate) fn decode<'a>(mut bytes: Bytes<'a>, encoding: Option<&'static Encoding>) -> Result<Bytes<'a>, FileError> {
    let mut head = Vec::new();
    for layer in 0..=MAX_LAYERS {
        head.clear();
        // A pipe cannot be rewound, so what is read here is put back in front.
        bytes.by_ref().take(64).read_to_end(&mut head)?;
        bytes = Box::new(Cursor::new(head.clone()).chain(bytes));
        bytes = match head[..] {
            _ if layer == MAX_LAYERS => break,
            [0x1f, 0x8b, ..] => Box::new(flate2::read::MultiGzDecoder::new(bytes)),
            // The second is a skippable frame, with which lichess's database files begin.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Box::new(zstd::Decoder::new(bytes)?),
            _ => break,
        };
    }
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(start, _)| head.starts_with(start)) {
        return Err(FileError::OtherFormat(name));
    }
    Ok(match Encoding::for_bom(&head).map(|(marked, _)| marked).or(encoding).or_else(|| unmarked_utf16(&head)) {
        Some(encoding) if encoding != UTF_8 => {
            Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(bytes))
        }
        _ => Box::new(Mixed {
            bytes: BufReader::with_capacity(64 << 10, bytes),
            held: Vec::new(),
            text: Cursor::default(),
        }),
    })
}

/// In UTF-16, nearly every other byte of a game is zero.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| head.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    match [zeros(0), zeros(1)].map(|zeros| zeros * 3 > head.len()) {
        [true, false] => Some(UTF_16BE),
        [false, true] => Some(UTF_16LE),
        _ => None,
    }
}

/// Passes UTF-8 on, and reads any other byte as Windows-1252.
///
/// One guess for a whole file would not do: its first accent may come after megabytes, and collections are
/// joined from files of both kinds.
struct Mixed<R> {
    bytes: BufReader<R>,
    /// Bytes that are not decoded yet, because a character may go on after them.
    held: Vec<u8>,
    text: Cursor<Vec<u8>>,
}

impl<R: Read> Read for Mixed<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() {
            let fresh = self.bytes.fill_buf()?;
            if self.held.is_empty() && fresh.is_ascii() {
                return self.bytes.read(out);
            }
            let length = fresh.len();
            self.held.extend_from_slice(fresh);
            self.bytes.consume(length);
            let unfinished = self.held.iter().rev().take(3).position(|&byte| byte >= 0xc0).filter(|_| length > 0);
            let ready = self.held.len() - unfinished.map_or(0, |from_end| from_end + 1);
            self.text = Cursor::new(to_utf8(&self.held[..ready]));
            self.held.drain(..ready);
        }
        self.text.read(out)
    }
}

fn to_utf8(mut bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len() + 16);
    while !bytes.is_empty() {
        let (valid, rest) = bytes.split_at(Encoding::utf8_valid_up_to(bytes));
        let (stray, rest) = rest.split_at(rest.len().min(1));
        text.extend_from_slice(valid);
        text.extend_from_slice(WINDOWS_1252.decode_without_bom_handling(stray).0.as_bytes());
        bytes = rest;
    }
    text
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    const TEXT: &str = "[White \"João D’Ávila\"] 1. e4 – é";

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(out)
        }
    }

    fn decoded(bytes: &[u8], encoding: Option<&'static Encoding>) -> String {
        io::read_to_string(decode(Box::new(Trickle(bytes)), encoding).unwrap()).unwrap()
    }

    fn gzip(bytes: &[u8]) -> Vec<u8> {
        let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(bytes).unwrap();
        packer.finish().unwrap()
    }

    #[test]
    fn every_encoding_in_every_wrapping() {
        let text = TEXT.repeat(4);
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        for bytes in [
            text.clone().into_bytes(),
            WINDOWS_1252.encode(&text).0.into_owned(),
            [&WINDOWS_1252.encode(TEXT).0, TEXT.as_bytes()].concat().repeat(2),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
            utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        ] {
            let (front, back) = bytes.split_at(9);
            let zstd = zstd::encode_all(&bytes[..], 1).unwrap();
            let skippable = [b"\x50\x2a\x4d\x18\x01\0\0\0\0", &zstd[..]].concat();
            for packed in [gzip(&bytes), [gzip(front), gzip(back)].concat(), gzip(&zstd), zstd, skippable, bytes] {
                assert_eq!(decoded(&packed, None), text);
            }
        }
    }

    #[test]
    fn another_encoding_on_request() {
        assert_eq!(decoded(b"\xd2\xe0\xeb\xfc", Some(encoding_rs::WINDOWS_1251)), "Таль");
    }
}
