//! Words for everything that the lower crates refuse as data.

use std::{io, path::Path};

use tabuleiro_engine::{ComputerError, ProgramError};
use tabuleiro_host::{Objection, Refusal, Reply, limits, protocol::Update, store::StoreError};
use tabuleiro_rules::{CastlingError, MoveError, Setup, SetupError};

use super::{Language, game::kind, quoted, say};

impl Language {
    pub fn refusal(self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Referee(Objection::Move(error)) => self.move_error(error),
            Refusal::Referee(Objection::NoCoach) => say!(self, "refused-no-coach"),
            Refusal::Setup(error) => self.setup_error(error),
            Refusal::Store(error @ StoreError::InUse) => self.store_error(error),
            Refusal::Store(error) => say!(self, "refused-not-saved", why = self.store_error(error)),
            Refusal::Computer(error) => self.computer_error(error),
            Refusal::PlayingLive => say!(self, "refused-playing-live"),
            Refusal::HelpOff => say!(self, "refused-help-off"),
            Refusal::NameAmbiguous(name) => say!(self, "refused-name-ambiguous", name = quoted(name)),
            Refusal::NameTooLong => say!(self, "refused-name-too-long", most = limits::NAME),
            Refusal::TooManyMoves => say!(self, "refused-too-many-moves", most = limits::EARLIER_PLIES),
            Refusal::GameTooLong => say!(self, "refused-game-too-long", most = limits::PLIES),
            _ => say!(self, &format!("refused-{}", refusal.code())),
        }
    }

    pub fn move_error(self, error: &MoveError) -> String {
        self.move_error_as(&format!("refused-{}", error.code()), error)
    }

    pub(crate) fn move_error_as(self, key: &str, error: &MoveError) -> String {
        match error {
            MoveError::OffBoard(name) => say!(self, key, square = name),
            MoveError::NoPiece(at) | MoveError::NotYourPiece(at) | MoveError::Blocked(at) | MoveError::Taken(at) => {
                say!(self, key, square = at.to_string())
            }
            MoveError::Stuck(at, piece) | MoveError::KingInCheck(at, piece) => {
                say!(self, key, square = at.to_string(), kind = kind(*piece))
            }
            MoveError::WrongWay(piece, way) => {
                say!(self, key, kind = kind(*piece), from = way.from().to_string(), to = way.to().to_string())
            }
            MoveError::NoneCanReach(role, at) => say!(self, key, kind = role.code(), square = at.to_string()),
            MoveError::Ambiguous(moves) => say!(self, key, moves = self.list("list-or", moves)),
            MoveError::Castling(CastlingError::Blocked(at)) => say!(self, "castling-blocked", square = at.to_string()),
            MoveError::Castling(CastlingError::Attacked(at)) => {
                say!(self, "castling-attacked", square = at.to_string())
            }
            MoveError::Castling(CastlingError::InCheck) => say!(self, "castling-in-check"),
            _ => say!(self, key),
        }
    }

    pub fn setup_error(self, error: &SetupError) -> String {
        match error {
            SetupError::NoSuchOption(game, option) => {
                say!(self, "setup-no-such-option", game = self.game(*game), option = *option)
            }
            SetupError::WrongSide(game, _) => self.of_game(*game, "sides"),
            SetupError::Contradiction(option) => say!(self, "setup-contradiction", option = *option),
            SetupError::TooSmall(size) => {
                say!(self, "setup-too-small", size = size.to_string(), least = Setup::MIN_SIZE)
            }
            SetupError::TooLarge(size) => {
                say!(self, "setup-too-large", size = size.to_string(), most = Setup::MAX_SIZE)
            }
            SetupError::EvenSize(size) => say!(self, "setup-even-size", size = size),
            SetupError::Empty => say!(self, "setup-empty"),
            SetupError::RankCount(found) => say!(self, "setup-rank-count", found = found),
            SetupError::RankLength { rank, found, wanted } => {
                say!(self, "setup-rank-length", rank = rank, found = found, wanted = wanted)
            }
            SetupError::UnknownPiece(text) => say!(self, "setup-unknown-piece", text = quoted(text)),
            SetupError::NumberCount(found) => say!(self, "setup-number-count", found = found),
            SetupError::NoTurn(game) => say!(self, "setup-no-turn", letters = self.of_game(*game, "turn-letters")),
            SetupError::BadTurn(game, text) => {
                say!(self, "setup-bad-turn", letters = self.of_game(*game, "turn-letters"), text = quoted(text))
            }
            SetupError::BadCastling(text) => say!(self, "setup-bad-castling", text = quoted(text)),
            SetupError::CastlingPieces(letter) => say!(self, "setup-castling-pieces", letter = letter.to_string()),
            SetupError::BadEnPassant(text) => say!(self, "setup-bad-en-passant", text = quoted(text)),
            SetupError::BadCounter(text) => say!(self, "setup-bad-counter", text = quoted(text)),
            SetupError::ExtraText(text) => say!(self, "setup-extra-text", text = quoted(text)),
            SetupError::KingCount(side, found) => say!(self, "setup-king-count", side = side.code(), found = found),
            SetupError::TooManyPieces(side) => say!(self, "setup-too-many-pieces", side = side.code()),
            SetupError::PawnOnEdge(at) => say!(self, "setup-pawn-on-edge", square = at.to_string()),
            SetupError::WaitingInCheck(side) => say!(self, "setup-waiting-in-check", side = side.code()),
            SetupError::PieceCount { found, wanted } => say!(self, "setup-piece-count", found = found, wanted = wanted),
            _ => say!(self, "setup-other"),
        }
    }

    pub fn store_error(self, error: &StoreError) -> String {
        match error {
            StoreError::DiskFull => say!(self, "store-disk-full"),
            StoreError::ReadOnly => say!(self, "store-read-only"),
            StoreError::NotAFolder => say!(self, "store-not-a-folder"),
            StoreError::Damaged => say!(self, "store-damaged"),
            StoreError::Emptied => say!(self, "store-emptied"),
            StoreError::Newer(format) => say!(self, "store-newer", format = format),
            StoreError::Moved => say!(self, "store-moved"),
            StoreError::Busy => say!(self, "store-busy"),
            StoreError::InUse => say!(self, "store-in-use"),
            StoreError::NoSuchGame => say!(self, "store-no-such-game"),
            StoreError::Other(why) => say!(self, "store-other", why = quoted(why)),
        }
    }

    pub fn computer_error(self, error: &ComputerError) -> String {
        match error {
            ComputerError::NoMove => say!(self, "refused-game-over"),
            ComputerError::Failed => say!(self, "refused-internal"),
            ComputerError::NotSolved => say!(self, "refused-not-solved"),
            ComputerError::OnlyChess => say!(self, "engine-other-game"),
            ComputerError::NoChess960 => say!(self, "engine-no-chess960"),
            ComputerError::Program(name, error) => self.program_error(name, error),
            ComputerError::IllegalMove(name, text) => {
                say!(self, "program-illegal-move", name = quoted(name), text = quoted(text))
            }
        }
    }

    pub fn program_error(self, name: &str, error: &ProgramError) -> String {
        let name = quoted(name);
        match error {
            ProgramError::Missing => say!(self, "program-missing", name = name),
            ProgramError::CannotStart => say!(self, "program-cannot-start", name = name),
            ProgramError::Died(output) => match output.lines().last() {
                Some(last) => say!(self, "program-died-saying", name = name, text = quoted(last)),
                None => say!(self, "program-died", name = name),
            },
            ProgramError::Silent | ProgramError::Stopped => say!(self, "program-silent", name = name),
            ProgramError::Flooded => say!(self, "program-flooded", name = name),
        }
    }

    pub fn cannot_write(self, path: &Path, error: &io::Error) -> String {
        let why =
            if error.kind() == io::ErrorKind::NotFound { say!(self, "io-no-folder") } else { self.io_error(error) };
        say!(self, "file-unwritable", file = quoted(&path.to_string_lossy()), why = why)
    }

    /// The usual faults in our words, and the rest in the system's.
    pub fn io_error(self, error: &io::Error) -> String {
        match error.kind() {
            io::ErrorKind::NotFound => say!(self, "io-not-found"),
            io::ErrorKind::PermissionDenied => say!(self, "io-permission-denied"),
            io::ErrorKind::IsADirectory => say!(self, "io-is-a-folder"),
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => say!(self, "io-disk-full"),
            io::ErrorKind::ConnectionRefused => say!(self, "io-connection-refused"),
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => say!(self, "io-timed-out"),
            _ => quoted(&error.to_string()),
        }
    }
}

/// Puts a refusal into words, so that local and remote front ends hear the same thing.
pub fn into_update(reply: Reply, language: Language) -> Update {
    reply.unwrap_or_else(|refusal| Update::Error { error: refusal.code(), message: language.refusal(&refusal) })
}
