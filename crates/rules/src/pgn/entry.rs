//! One game of a file, found but not yet replayed.

use std::borrow::Cow;

use super::{
    alphabet::Alphabet,
    breaks::{Breaks, LineBreaks},
    fault::{Fault, Problem},
    line::Line,
    record::{ORIGINAL_RESULT, Record},
    replay::{Located, Replay},
    score::Score,
    start, tags,
    text::{excerpt, line_ends},
    tokens::{Closing, Kind, MAX_WARNINGS, Span, Tokens},
    values,
};
use crate::{Game, Letters, Position, Setup};

/// One game as a [`Reader`](super::Reader) found it. Its tags can be read at once; its moves are replayed on request.
#[derive(Debug)]
pub struct Entry<'a> {
    pub(super) text: &'a [u8],
    pub(super) tokens: &'a Tokens,
    pub(super) first_line: u64,
    pub(super) number: u64,
    pub(super) letters: Option<Letters>,
    pub(super) found: Vec<Located>,
}

/// How a game without faults ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    plies: usize,
    position: Position,
    score: Score,
}

impl Summary {
    /// The length of the main line, null moves included.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position at the end of the main line.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The result: the tag's, else the one after the moves, else what a closing word or the board says.
    pub fn score(&self) -> Score {
        self.score
    }
}

impl<'a> Entry<'a> {
    /// The game's place in its file, counted from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The line on which the game starts.
    pub fn line(&self) -> u64 {
        self.line_at(self.tokens.start.unwrap_or(0))
    }

    /// The names and values of the tags as the file has them, each name once.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> + use<'a> {
        let text = self.text;
        self.tokens
            .tags
            .iter()
            .map(move |tag| (String::from_utf8_lossy(tag.name(text)), tags::unescape(tag.value.of(text))))
    }

    /// Replays every move, variations included, and keeps only how the game ends.
    pub fn check(&mut self) -> Result<Summary, Fault> {
        let start = self.start().map_err(|fault| self.locate(*fault))?;
        self.replay(start, None, LineBreaks::None).map_err(|fault| self.locate(*fault))
    }

    /// Replays every move and keeps the whole game.
    pub fn read(&mut self) -> Result<Record, Fault> {
        self.read_with(LineBreaks::None)
    }

    /// The same, with line breaks in its comments.
    pub fn read_with(&mut self, breaks: LineBreaks) -> Result<Record, Fault> {
        let start = self.start().map_err(|fault| self.locate(*fault))?;
        let mut record = Record::new(start.clone());
        let summary = self.replay(start, Some(record.main_line_mut()), breaks).map_err(|fault| self.locate(*fault))?;
        for (tag, (name, value)) in self.tokens.tags.iter().zip(self.tags()) {
            // Those who call it `Data` or `Fecha` put the day first.
            let is_day_first = name == "Date" && !tag.written_name.of(self.text).starts_with(b"Date");
            match is_day_first.then(|| values::date(&value, true)) {
                Some((date, true)) => record.set_tag(&name, &date),
                _ => record.set_tag(&name, &value),
            }
        }
        if let Some(result) = self.unusual_result() {
            record.set_tag(ORIGINAL_RESULT, &result);
        }
        record.set_score(summary.score);
        Ok(record)
    }

    /// What was skipped, repaired or kept as a comment, in the order of the text. It is complete after `check` or `read`.
    pub fn warnings(&self) -> Vec<Fault> {
        let scanned = self.tokens.warnings.iter().map(|(problem, span)| (problem.clone(), *span, None));
        let mut all: Vec<Located> = scanned.chain(self.found.iter().cloned()).collect();
        all.sort_by_key(|(_, span, _)| span.start());
        all.truncate(MAX_WARNINGS + 1);
        if let Some(last) = all.get_mut(MAX_WARNINGS) {
            last.0 = Problem::MoreWarnings;
            last.2 = None;
        }
        all.into_iter().map(|warning| self.locate(warning)).collect()
    }

    fn line_at(&self, at: usize) -> u64 {
        self.first_line + line_ends(&self.text[..at], self.text.get(at).copied())
    }

    fn locate(&self, (problem, span, turn): Located) -> Fault {
        Fault { line: self.line_at(span.start()), turn, text: excerpt(span.of(self.text)), problem }
    }

    /// A tag's value, unless it is blank.
    fn tag(&self, name: &str) -> Option<(Cow<'a, str>, Span)> {
        let span = self.tokens.tag(self.text, name.as_bytes())?.value;
        Some((tags::unescape(span.of(self.text).trim_ascii()), span)).filter(|(value, _)| !value.is_empty())
    }

    fn start(&mut self) -> Result<Position, Box<Located>> {
        self.found.clear();
        let fail = |problem, span| Box::new((problem, span, None));
        let variant = self.tag("Variant");
        let setup = match &variant {
            Some((name, span)) => start::variant(name).ok_or_else(|| fail(Problem::OtherVariant, *span))?,
            None => Setup::new(Game::Chess),
        };
        if let Some((problem, span)) = &self.tokens.fault {
            return Err(fail(problem.clone(), *span));
        }
        let first_move = || self.tokens.list.iter().find(|token| matches!(token.kind, Kind::Move(_) | Kind::Pass));
        if let Some((fen, span)) = self.tag("FEN") {
            let (position, warning) = match start::from_fen(&setup, &fen) {
                Ok((position, dropped)) => (position, dropped.map(Problem::MendedPosition)),
                Err(error) => match setup.position(&fen).diagram() {
                    Ok(diagram) if first_move().is_none() => (diagram, Some(Problem::Diagram(error))),
                    _ => return Err(fail(Problem::Position(error), span)),
                },
            };
            self.found.extend(warning.map(|problem| (problem, span, None)));
            return Ok(position);
        }
        let Some((_, span)) = variant else { return Ok(start::USUAL.clone()) };
        start::without_fen(setup, first_move().map(|token| token.span.of(self.text)))
            .map_err(|error| fail(Problem::Position(error), span))
    }

    fn replay(
        &mut self,
        mut position: Position,
        line: Option<&mut Line>,
        breaks: LineBreaks,
    ) -> Result<Summary, Box<Located>> {
        let letters = self.letters.or_else(|| self.tag(tags::LETTERS)?.0.parse().ok());
        let mut replay = Replay {
            text: self.text,
            tokens: &self.tokens.list,
            alphabet: Alphabet::of(self.text, &self.tokens.list, letters),
            breaks: Breaks::new(breaks, self.text),
            has_variations: self.tokens.has_variations,
            tagged_score: (!self.tokens.tags.is_empty())
                .then(|| self.tagged_score().map_or(Score::Unknown, |(score, _)| score)),
            offset: (position == *start::USUAL).then_some(0),
            warnings: Vec::new(),
        };
        let plies = replay.line(&mut position, line, true);
        self.found.append(&mut replay.warnings);
        Ok(Summary { plies: plies?, score: self.score(&position), position })
    }

    fn tagged_score(&self) -> Option<(Score, Span)> {
        let (value, span) = self.tag("Result")?;
        let (score, _) = Score::split(value.as_bytes()).or_else(|| Score::split_forfeit(value.as_bytes()))?;
        Some((score, span))
    }

    /// A result that says more than PGN's four can, such as a forfeit or `0-1/2`, as it was written.
    fn unusual_result(&self) -> Option<Cow<'a, str>> {
        let last = self.tokens.score.map(|(_, span)| String::from_utf8_lossy(span.of(self.text)));
        let is_usual = |text: &str| {
            let split = Score::split(text.trim_matches(['(', ')', ' ', '.']).as_bytes());
            ["*", "?"].contains(&text) || split.is_some_and(|(score, rest)| score != Score::Unknown && rest.is_empty())
        };
        [self.tag("Result").map(|(value, _)| value), last].into_iter().flatten().find(|text| !is_usual(text))
    }

    fn score(&mut self, end: &Position) -> Score {
        let tagged = self.tagged_score();
        let mut known = [tagged, self.tokens.score].into_iter().flatten().filter(|&(score, _)| score != Score::Unknown);
        // Games go on past other endings, so only a position with no move settles the result.
        let on_board = || end.rules().outcome(1).filter(|_| end.legal_moves().is_empty()).map(Score::from);
        let Some((score, span)) = known.next() else {
            let by_word = self.tokens.closing.map(|closing| match closing {
                Closing::Score(score) => score,
                Closing::Resigns => Score::win_for(end.turn().opponent()),
            });
            return self.tokens.score.is_none().then(on_board).flatten().or(by_word).unwrap_or_default();
        };
        if let Some((other, span)) = known.find(|&(other, _)| other != score) {
            self.found.push((Problem::TwoResults(score, other), span, None));
        }
        if let Some(board) = end.checked_king().and_then(|_| on_board()).filter(|&board| board != score) {
            self.found.push((Problem::ResultAgainstBoard(score, board), span, None));
        }
        score
    }
}
