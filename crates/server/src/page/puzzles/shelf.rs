//! The way to this server's puzzles.

use tabuleiro_puzzles::Library;

use crate::page::site::Site;

pub(in crate::page) fn puzzles_of(site: &Site) -> Library {
    Library::new(site.context.folder().ok().as_deref())
}
