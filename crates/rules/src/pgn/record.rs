//! A whole game: tags, moves and result.

use std::collections::BTreeMap;

use super::{line::Line, score::Score, start, tags, values};
use crate::{Game, Match, Outcome, Position, Reason};

/// Says why a game ended, as the code of a [`Reason`]. PGN's own `Termination` calls most endings "normal".
const ENDING: &str = "Ending";

/// Keeps a result that PGN has no marker for, such as `+/-` or `0-1/2`.
pub(super) const ORIGINAL_RESULT: &str = "OriginalResult";

/// The longest value that a tag keeps, in characters.
const MAX_VALUE: usize = 2000;

/// A game as a file keeps it.
///
/// ```
/// use tabuleiro_rules::{Game, Letters, Match, Setup, pgn::Record};
///
/// let mut game = Match::new(Setup::new(Game::Chess).start()?);
/// game.play("f2f3".parse()?)?;
/// let mut record = Record::from(&game);
/// record.set_tag("White", "Ana");
/// for ply in record.main_line_mut().plies_mut() {
///     ply.add_nag(2);
///     ply.add_variation("g1f3".parse()?)?.add_comment("melhor");
/// }
/// assert!(record.write(Letters::Portuguese).contains("1. f3 $2 (1. Cf3 { melhor }) *"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    tags: BTreeMap<String, String>,
    main_line: Line,
}

impl Record {
    /// A game with no moves, unknown players and no result.
    pub fn new(start: Position) -> Record {
        let mut tags: BTreeMap<_, _> = tags::ROSTER.map(|(name, value)| (name.to_owned(), value.to_owned())).into();
        if start != *start::USUAL {
            tags.extend([("SetUp".to_owned(), "1".to_owned()), ("FEN".to_owned(), start.to_string())]);
        }
        if start.game() != Game::Chess || start.is_chess960() {
            let variant = if start.is_chess960() { "Chess960" } else { start.game().description().variant };
            tags.insert("Variant".to_owned(), variant.to_owned());
        }
        Record { tags, main_line: Line::new(start) }
    }

    /// The tags in the order of export format: the seven that every game has, then the others by name.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        let roster = tags::ROSTER.iter().filter_map(|&(name, _)| self.tags.get_key_value(name));
        let others = self.tags.iter().filter(|(name, _)| !tags::ROSTER.iter().any(|(known, _)| known == name));
        roster.chain(others).map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of a tag.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name).map(String::as_str)
    }

    /// Sets a tag, without the characters that PGN does not allow in it.
    ///
    /// The start position and the result decide `FEN`, `SetUp`, `Result` and any `Variant` but ordinary chess, so
    /// this leaves them alone.
    ///
    /// Dates and `TimeControl` are put in PGN's form. If that loses something, the given value is kept too, in a tag
    /// such as `OriginalDate`.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let name = name.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
        let name: String = name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '_').take(255).collect();
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        if name.is_empty() || ["FEN", "SetUp", "Result", tags::LETTERS].into_iter().any(is) {
            return;
        }
        if is("Variant") {
            let start = self.main_line.start();
            let is_ordinary = start::variant(value).is_some_and(|setup| setup.game == Game::Chess && !setup.chess960);
            if !is_ordinary || start.game() != Game::Chess || start.is_chess960() {
                return;
            }
        }
        let value: String = value.chars().take(MAX_VALUE).map(|c| if c.is_control() { ' ' } else { c }).collect();
        let name = self.tags.keys().find(|known| is(known)).cloned().unwrap_or(name);
        let (standard, is_whole) = values::standard(&name, &value);
        if !is_whole {
            self.tags.insert(format!("Original{name}"), value);
        }
        self.tags.insert(name, standard);
    }

    /// The moves that were played, from the start position on.
    pub fn main_line(&self) -> &Line {
        &self.main_line
    }

    /// The main line, in order to add to it.
    pub fn main_line_mut(&mut self) -> &mut Line {
        &mut self.main_line
    }

    /// The result.
    pub fn score(&self) -> Score {
        self.tag("Result").and_then(|score| score.parse().ok()).unwrap_or_default()
    }

    pub(super) fn set_score(&mut self, score: Score) {
        self.tags.insert("Result".to_owned(), score.code().to_owned());
    }

    /// The result with its reason, as far as the last position and the tags show one.
    pub fn outcome(&self) -> Option<Outcome> {
        let end = self.main_line.end();
        let winner = match self.score() {
            Score::FirstWins => Some(end.game().sides()[0]),
            Score::SecondWins => Some(end.game().sides()[1]),
            Score::Draw => None,
            Score::Unknown => return None,
        };
        let on_board = end.rules().outcome(1).filter(|outcome| outcome.winner() == winner).map(Outcome::reason);
        let termination = self.tag("Termination").unwrap_or_default().to_lowercase();
        let phrases = [
            ("time forfeit", Reason::Timeout),
            ("on time", Reason::Timeout),
            ("by resignation", Reason::Resignation),
            ("by agreement", Reason::Agreement),
            ("by repetition", Reason::Repetition),
            ("abandoned", Reason::Abandonment),
            ("rules infraction", Reason::Forfeit),
        ];
        let told = phrases.into_iter().find(|(phrase, _)| termination.ends_with(phrase)).map(|(_, reason)| reason);
        let reason = on_board.or_else(|| self.tag(ENDING)?.parse().ok()).or(told);
        Some(Outcome::new(winner, reason.unwrap_or(Reason::Recorded)))
    }

    /// Whether the game was awarded instead of being played out: for an absence or a breach of the rules, but not on time.
    pub fn is_forfeit(&self) -> bool {
        let termination = self.tag("Termination").unwrap_or_default().to_lowercase();
        self.outcome().is_some_and(|outcome| outcome.reason() == Reason::Forfeit)
            || ["forfeit", "unplayed"].contains(&termination.trim())
            || self.tag(ORIGINAL_RESULT).is_some_and(|result| Score::split_forfeit(result.as_bytes()).is_some())
    }

    /// Sets the result, and the tags that say why the game ended.
    pub fn set_outcome(&mut self, outcome: Outcome) {
        self.set_score(outcome.into());
        self.tags.remove(ORIGINAL_RESULT);
        let termination = match outcome.reason() {
            Reason::Recorded => return,
            Reason::Timeout => "time forfeit",
            Reason::Abandonment => "abandoned",
            Reason::Forfeit => "rules infraction",
            Reason::MoveLimit => "adjudication",
            _ => "normal",
        };
        self.set_tag("Termination", termination);
        self.set_tag(ENDING, outcome.reason().code());
    }

    /// The main line as a match. Nobody may pass in a match, so it starts after the last null move, if any.
    pub fn to_match(&self) -> Match {
        self.match_after(usize::MAX)
    }

    /// The same, with no more than so many plies of the main line played.
    pub fn match_after(&self, plies: usize) -> Match {
        let (plies, later) = self.main_line.plies().split_at(plies.min(self.main_line.plies().len()));
        let plies = &plies[plies.iter().rposition(|ply| ply.played().is_none()).map_or(0, |pass| pass + 1)..];
        let mut game =
            Match::new(plies.first().or(later.first()).map_or(self.main_line.end(), |ply| ply.before()).clone());
        for next in plies.iter().filter_map(|ply| ply.played()) {
            if game.replay(next).is_err() {
                break;
            }
        }
        game
    }
}

/// The moves of a match, and its result if the board has decided it.
impl From<&Match> for Record {
    fn from(game: &Match) -> Record {
        let mut record = Record::new(game.positions()[0].clone());
        for (change, pair) in game.changes().iter().zip(game.positions().windows(2)) {
            record.main_line.push_played(pair[0].clone(), Some(change.played()), &pair[1]);
        }
        if let Some(outcome) = game.outcome() {
            record.set_outcome(outcome);
        }
        record
    }
}
