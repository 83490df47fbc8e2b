//! The messages between a front end and the host. As JSON they are the socket's protocol: see `docs/protocol.md`.
//!
//! Fields and messages may be added; none may be removed or renamed.

mod error_code;
mod game_info;
mod opponent;
mod request;
mod sparring;
mod update;
mod view;

pub use error_code::ErrorCode;
pub use game_info::{GameInfo, PieceInfo};
pub use opponent::Opponent;
pub use request::{Create, Hello, MoveRequest, Request, Speaker, TimeControl};
pub use sparring::Sparring;
pub use tabuleiro_openings::{Opening, opening_of};
pub use update::{Action, ExactValue, LobbyTable, Offers, Player, State, Status, TableState, Update};
pub use view::{BySide, LastMove, View};

/// Hears every update, on another thread.
pub type Listener = Box<dyn Fn(Update) + Send + Sync>;
