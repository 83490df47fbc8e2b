//! From bytes to text.

use std::{
    borrow::Cow,
    io::{self, BufRead, Cursor, Read},
};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use tabuleiro_rules::pgn::MAX_BYTES;

const CHUNK: usize = 64 << 10;

/// The text of a small file: in the encoding of its byte order mark, else UTF-8 if it is that, else Windows-1252.
///
/// A statistical detector will not do, since it takes chess symbols such as `¤c3` and `±` for Chinese.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
    encoding.decode(bytes).0
}

/// A stream of games as UTF-8. A byte order mark outranks `encoding`.
pub(crate) fn decode<'a>(bytes: impl Read + 'a, encoding: Option<&'static Encoding>) -> Box<dyn Read + 'a> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    let bytes = decoder.encoding(encoding).bom_override(true).strip_bom(true).utf8_passthru(true).build(bytes);
    match encoding {
        Some(_) => Box::new(bytes),
        None => Box::new(GameByGame { bytes, buffer: Vec::new(), at: 0, end: None, text: Cursor::default() }),
    }
}

/// Decodes each game by itself, since collections are joined from files of different encodings.
struct GameByGame<R> {
    bytes: R,
    buffer: Vec<u8>,
    /// Where the bytes that are not yet decoded start.
    at: usize,
    /// How the input ended. An error waits until the bytes before it have been passed on.
    end: Option<io::Result<()>>,
    text: Cursor<Vec<u8>>,
}

impl<R: Read> GameByGame<R> {
    /// Reads until the next game is whole, and returns its length.
    fn next_length(&mut self) -> usize {
        loop {
            let unread = &self.buffer[self.at..];
            if let Some(length) = second_game(unread) {
                return length;
            } else if self.end.is_some() {
                return unread.len();
            } else if unread.len() > MAX_BYTES {
                // Games without tags, which are cut anywhere between two characters.
                return unread.iter().rposition(u8::is_ascii).map_or(unread.len(), |last| last + 1);
            }
            // Doubling keeps the work on a long game linear.
            let wanted = unread.len().max(CHUNK);
            self.buffer.drain(..self.at);
            self.at = 0;
            match self.bytes.by_ref().take(wanted as u64).read_to_end(&mut self.buffer) {
                Ok(read) if read == wanted => {}
                ended => self.end = Some(ended.map(drop)),
            }
        }
    }
}

impl<R: Read> Read for GameByGame<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.text.fill_buf()?.is_empty() {
            let length = self.next_length();
            if length == 0 {
                return self.end.replace(Ok(())).unwrap_or(Ok(())).map(|()| 0);
            }
            self.text = Cursor::new(text_of(&self.buffer[self.at..][..length]).into_owned().into_bytes());
            self.at += length;
        }
        self.text.read(out)
    }
}

/// Where the second game starts: at a line that opens with a tag and does not follow one.
fn second_game(bytes: &[u8]) -> Option<usize> {
    memchr::memchr2_iter(b'\n', b'\r', bytes).map(|line_end| line_end + 1).find(|&start| {
        let (before, line) = bytes.split_at(start);
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        matches!(line, [b'[', b'A'..=b'Z', ..]) && !before.trim_ascii_end().ends_with(b"]")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Gives one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0.by_ref().take(1).read(out)
        }
    }

    fn decoded(bytes: &[u8], encoding: Option<&'static Encoding>) -> String {
        io::read_to_string(decode(Trickle(bytes), encoding)).unwrap()
    }

    fn windows(text: &str) -> Vec<u8> {
        WINDOWS_1252.encode(text).0.into_owned()
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in ["Copa “AMANHÃ”, CAFÉ…", "João", "é", "3.¤c3 ¥b4 4.£d2 ¦e8", "½–½", "±", "1º", "e4\u{a0}e5"]
        {
            let marked = format!("\u{feff}{text}");
            let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
            for bytes in
                [text.into(), marked.clone().into(), windows(text), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
            {
                assert_eq!(decoded(&bytes, None), text);
                assert_eq!(text_of(&bytes), text);
            }
        }
    }

    #[test]
    fn joined_files_keep_their_own_encodings() {
        for line_end in ["\n", "\r\n", "\r"] {
            let game =
                "[Site \"CAFÉ…\"]\n[White \"João\"]\n\n1. e4 {\n[%clk 0:05:00] “AMANHÃ”} *\n".replace('\n', line_end);
            let marked = format!("\u{feff}{game}");
            let joined = [marked.as_bytes(), &windows(&game), game.as_bytes(), &windows(&game)].concat();
            let text = io::read_to_string(decode(&joined.repeat(500)[..], None)).unwrap();
            assert!(text == game.repeat(2000), "{line_end:?}");
        }
    }

    #[test]
    fn a_long_text_without_tags_is_not_cut_inside_a_character() {
        let text = "♘f3 ".repeat(3 << 20);
        assert!(io::read_to_string(decode(text.as_bytes(), None)).unwrap() == text);
    }

    #[test]
    fn a_named_encoding_is_obeyed() {
        assert_eq!(decoded(b"\xd2\xe0\xeb\xfc", Some(encoding_rs::WINDOWS_1251)), "Таль");
        assert_eq!(decoded(b"Jo\xc3\xa3o \xe9!", Some(UTF_8)), "João \u{fffd}!");
        assert_eq!(decoded(&windows("CAFÉ…"), Some(WINDOWS_1252)), "CAFÉ…");
        assert_eq!(decoded(b"e\x004\0", Some(encoding_rs::UTF_16LE)), "e4");
    }
}
