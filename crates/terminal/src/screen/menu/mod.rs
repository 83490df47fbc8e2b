//! The start menu and its two other pages: saved games, and joining a table.

mod draw;
mod pages;

pub(super) use pages::Menu;
