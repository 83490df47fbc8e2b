//! Pairings, standings and ratings. It is pure, and knows players only by number.

pub mod all_play_all;
mod elo;
