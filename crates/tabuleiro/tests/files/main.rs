//! `check`, `convert`, `games` and `play --from`, called as a user calls them.

mod desk;
mod reading;
mod rescuing;
