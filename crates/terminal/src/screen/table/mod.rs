//! A table on the full screen.

mod buttons;
mod draw;
mod page;
mod playing;
mod review;
mod sheet;

pub(super) use page::TablePage;
