//! A file of openings: games in PGN, or one position a line in FEN, EPD or Cruzes's notation.

use std::{fs::File, io::Read, ops::ControlFlow, path::Path};

use tabuleiro_rules::{Game, Setup, pgn::Reader};
use tabuleiro_words::{Failure, Language, quoted, say};

use crate::{
    decode::decode,
    error::FileError,
    unpack::{Member, Unpacker},
};

/// Room for some hundred thousand openings.
const MAX_BYTES: u64 = 64 << 20;

/// Returns the position that each opening leads to, as text that `setup` can start from. Any fault refuses the file.
pub fn read_openings(path: &Path, setup: &Setup, language: Language) -> Result<Vec<String>, Failure> {
    let name = quoted(&path.to_string_lossy());
    let explain = |error: FileError, file: &str| match error {
        FileError::TooLarge => say!(language, "openings-too-large", file = file, megabytes = MAX_BYTES >> 20),
        _ => error.explain(file, language),
    };
    let mut opened = File::open(path).map_err(|error| Failure::Because(explain(error.into(), &name)))?;
    let mut positions = Vec::new();
    let mut fault = None;
    let _ = Unpacker::new(MAX_BYTES).stream(&name, &mut opened, &mut |file, member| {
        let text = match member {
            Member::Plain(bytes) => read_text(bytes),
            Member::Skipped => return ControlFlow::Continue(()),
            Member::Unreadable(error) => Err(error),
        };
        match text.map_err(|error| explain(error, file)).and_then(|text| Book { file, setup, language }.read(&text)) {
            Ok(found) => positions.extend(found),
            Err(why) => fault = Some(why),
        }
        if fault.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match fault {
        Some(why) => Err(Failure::Because(why)),
        None if positions.is_empty() => Err(Failure::Because(explain(FileError::Empty, &name))),
        None => Ok(positions),
    }
}

fn read_text(bytes: &mut dyn Read) -> Result<String, FileError> {
    let mut text = String::new();
    let mut limited = decode(bytes, None).take(MAX_BYTES + 1);
    let read = limited.read_to_string(&mut text);
    if limited.limit() == 0 {
        return Err(FileError::TooLarge);
    }
    read?;
    Ok(text)
}

/// One file of openings. Its errors are sentences.
struct Book<'a> {
    file: &'a str,
    setup: &'a Setup,
    language: Language,
}

impl Book<'_> {
    fn read(&self, text: &str) -> Result<Vec<String>, String> {
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).map(str::trim).zip(1..);
        let mut lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with(['#', ';'])).peekable();
        if lines.peek().is_none_or(|(first, _)| Game::of_position(first).is_some()) {
            lines.map(|(line, number)| self.position(line, number)).collect()
        } else {
            self.games(&text)
        }
    }

    fn games(&self, text: &str) -> Result<Vec<String>, String> {
        let mut reader = Reader::new(text.as_bytes());
        let mut positions = Vec::new();
        while let Ok(Some(mut game)) = reader.next_game() {
            let end = game.check().map_err(|fault| self.language.pgn_fault(self.file, game.number(), &fault))?;
            positions.push(self.position(&end.position().to_string(), game.line())?);
        }
        Ok(positions)
    }

    fn position(&self, text: &str, line: u64) -> Result<String, String> {
        let bad_line = |why| say!(self.language, "openings-bad-line", file = self.file, line = line, why = why);
        let start = |text: &str| self.setup.clone().position(text).start();
        // EPD's operations end in semicolons. After any other position, a semicolon starts a remark.
        let before_remark = text.split(';').next().unwrap_or_default();
        let position = start(text).or_else(|_| start(before_remark));
        let position = position.map_err(|error| bad_line(self.language.setup_error(&error)))?;
        if position.legal_moves().is_empty() {
            return Err(bad_line(say!(self.language, "file-opening-over")));
        }
        Ok(position.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, game: Game) -> Result<Vec<String>, String> {
        Book { file: "book", setup: &Setup::new(game), language: Language::English }.read(text)
    }

    #[test]
    fn positions_keep_their_counters() {
        let book =
            "# endings\r\n4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7; hmvc 2; fmvn 30;\r\r4k3/8/8/8/8/8/8/R3K3 b - - 0 9 ; mine";
        let wanted = ["4k3/8/8/8/8/8/8/R3K3 w - - 2 30", "4k3/8/8/8/8/8/8/R3K3 b - - 0 9"];
        assert_eq!(read(book, Game::Chess).unwrap(), wanted);
        assert_eq!(read("x1x1x/5/5/5/+1+1+ x ; usual", Game::Cruzes).unwrap(), ["x1x1x/5/5/5/+1+1+ x"]);
    }

    #[test]
    fn games_give_their_last_positions() {
        let book = "[Event \"?\"]\n\n1. e4 e6 2. d4 (2. d3) d5 *\n\n[Event \"?\"]\n\n1. Nf3 *";
        let wanted = [
            "rnbqkbnr/ppp2ppp/4p3/3p4/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 0 3",
            "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1",
        ];
        assert_eq!(read(book, Game::Chess).unwrap(), wanted);
    }

    #[test]
    fn a_bad_opening_is_placed() {
        for (book, game, wanted) in [
            ("[Event \"?\"]\n\n1. e4 e4 *", Game::Chess, "line 3"),
            ("1. f3 e5 2. g4 Qh4#", Game::Chess, "already over"),
            ("4k3/8/8/8/8/8/8/R3K3 w - -\n4k3/8/8/8 w", Game::Chess, "line 2"),
            ("1. e4 e5", Game::Cruzes, "line 1"),
        ] {
            let why = read(book, game).unwrap_err();
            assert!(why.contains(wanted), "{why}");
        }
    }
}
