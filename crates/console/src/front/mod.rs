//! What the line console and the full screen share: the new-game [`Form`], the [`Table`] controller, the game
//! [`Viewer`], and the texts around a board.

mod form;
mod look;
mod marks;
mod news;
mod notes;
mod place;
mod table;
#[cfg(test)]
mod tests;
mod texts;
mod tokens;
mod viewer;
mod word;

pub use form::{Field, Form, around, default_side, filled};
pub use look::{Look, Pieces};
pub use marks::{Mark, files_and_ranks};
pub use news::{Item, News};
pub use place::Place;
pub use table::{Notice, Question, Table};
pub use texts::{
    clock_face, half_points, legal_moves, open_table, player_in, points, rules, scoresheet, turn, why_not_tried,
};
pub use tokens::Tokens;
pub use viewer::Viewer;
pub use word::Word;
