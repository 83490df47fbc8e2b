//! What the line console and the full screen have in common.

mod look;
mod marks;
mod moving;
mod place;
mod signal;
mod texts;
mod word;

pub(crate) use look::{Look, Pieces};
pub(crate) use marks::{Mark, bottom, files_and_ranks, has_changed};
pub(crate) use moving::{is_origin, move_request, promotion, rules_out_values};
pub(crate) use place::{Place, way_in};
pub(crate) use signal::on_signal;
pub(crate) use texts::{clock_face, half_points, legal_moves, open_table, points, rules, score, scoresheet, turn};
pub(crate) use word::Word;
