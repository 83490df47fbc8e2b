//! What the line console and the full screen have in common.

mod look;
mod marks;
mod moving;
mod place;
mod texts;
mod word;

pub use look::{Look, Pieces};
pub use marks::{Mark, bottom, files_and_ranks, has_changed};
pub use moving::{is_origin, move_request, promotion, rules_out_values};
pub use place::Place;
pub use texts::{clock_face, half_points, legal_moves, open_table, points, rules, score, scoresheet, turn};
pub use word::Word;
