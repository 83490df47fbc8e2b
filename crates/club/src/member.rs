//! A member, and the little that is kept about one.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use tabuleiro_host::{is_invisible, limits};
use ts_rs::TS;
use unicode_normalization::UnicodeNormalization;

/// Archived members count, and erased ones do not.
pub const MAX_MEMBERS: usize = 10_000;
/// Characters in the name of a member, a group or the club.
pub(crate) const MAX_TEXT: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum Sex {
    #[serde(rename = "f")]
    Female,
    #[serde(rename = "m")]
    Male,
}

/// It cannot be serialised, so that no reply holds a birth date by accident.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: i64,
    /// An erased member is called by a number, such as `#12`.
    pub name: String,
    pub group: Option<String>,
    pub born: Option<NaiveDate>,
    pub sex: Option<Sex>,
    /// Has left the club, and cannot enter. An erased member is archived too.
    pub archived: bool,
    pub erased: bool,
    /// Milliseconds since 1970.
    pub joined: i64,
    pub version: i64,
}

/// What a teacher or a class list says about someone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Details {
    pub name: String,
    pub group: Option<String>,
    pub born: Option<NaiveDate>,
    pub sex: Option<Sex>,
}

impl Member {
    pub fn details(&self) -> Details {
        Details { name: self.name.clone(), group: self.group.clone(), born: self.born, sex: self.sex }
    }
}

impl Details {
    pub fn named(name: &str) -> Details {
        Details { name: name.to_owned(), ..Details::default() }
    }
}

/// A text with single spaces, composed accents and nothing invisible.
pub(crate) fn tidy(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.chars().filter(|&c| !is_invisible(c)).nfc().collect());
    words.filter(|word: &String| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A name that fits at a table. A long one loses its middle names, from the last to the first.
pub fn table_name(name: &str) -> String {
    let mut words: Vec<_> = name.split(' ').collect();
    while words.len() > 2 && words.join(" ").chars().count() > limits::NAME {
        words.remove(words.len() - 2);
    }
    words.join(" ").chars().take(limits::NAME).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_keeps_its_ends_at_a_table() {
        assert_eq!(
            table_name("Maria Eduarda Cavalcanti Albuquerque Figueiredo"),
            "Maria Eduarda Cavalcanti Figueiredo"
        );
        assert_eq!(table_name(&"é".repeat(60)), "é".repeat(40));
        assert_eq!(tidy(" Joa\u{303}o\u{a0} \u{202e}Sá\n"), "João Sá");
    }
}
