//! `check`, `convert`, `games` and `play --from`, called as a user calls them.

#[path = "../common/mod.rs"]
mod common;
mod desk;
mod predicting;
mod reading;
mod rescuing;
mod tournaments;
