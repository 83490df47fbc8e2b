//! The two secrets by which a member enters: a short code, and three pictures in order.

use tabuleiro_host::{Code, Token};

/// How many pictures there are to choose from.
const PICTURES: u8 = 12;
const PICTURES_IN_A_CODE: usize = 3;
/// Longer than a table's code, so that neither is taken for the other.
const CODE_LENGTH: usize = 8;

#[derive(Clone, PartialEq, Eq)]
pub struct Card {
    pub code: String,
    pub pictures: Vec<u8>,
}

pub(crate) fn random_code() -> String {
    format!("{}{}", Code::random(), Code::random())[..CODE_LENGTH].to_owned()
}

/// A code as it is stored. Letter case, spaces and dashes do not matter.
pub(crate) fn typed_code(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect()
}

/// Different pictures, as they are stored: `a` is the first.
pub(crate) fn random_pictures() -> String {
    let mut all: Vec<_> = (b'a'..b'a' + PICTURES).map(char::from).collect();
    all.sort_by_cached_key(|_| Token::random().reveal().to_owned());
    all[..PICTURES_IN_A_CODE].iter().collect()
}

pub(crate) fn pictures_of(stored: &str) -> Vec<u8> {
    stored.bytes().map(|letter| letter.wrapping_sub(b'a')).collect()
}
