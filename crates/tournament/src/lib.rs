//! Pairings, standings and ratings. It is pure, and knows players only by number.
//!
//! A caller fills in a [`Tournament`], and asks it for the next round, the standings, or why two players met.

pub mod all_play_all;
mod berger;
mod card;
mod colours;
mod elo;
mod error;
mod knock_out;
mod model;
mod pairing;
mod reasons;
mod standings;
mod swiss;
pub mod trf;

pub use card::{Cell, Mark};
pub use error::{Breach, Leeway, PairingError};
pub use model::{
    Acceleration, Apart, Board, Bye, Colour, DrawRule, MAX_PLAYERS, MAX_ROUNDS, Number, Outcome, Round, Scoring,
    System, Tournament,
};
pub use reasons::{Claim, Float, Reason};
pub use standings::{GroupStanding, Source, Standing, Term, TieBreak, Working, among, group_table, is_under};
