//! A table on the full screen.

mod buttons;
mod draw;
mod looking;
mod message;
mod page;
mod playing;
mod review;
mod sheet;

pub(super) use page::TablePage;
