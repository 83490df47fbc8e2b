//! The letters that stand for chess pieces in each language.

use crate::{Role, codes::codes};

/// A language's piece letters. `R` is the rook in English and the king in the others.
///
/// ```
/// use tabuleiro_rules::Letters;
///
/// assert_eq!(Letters::Portuguese.translate("Nf3 Kd7 Re1 b8=Q"), "Cf3 Rd7 Te1 b8=D");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Letters {
    /// K Q R B N P, as in PGN.
    #[default]
    English,
    /// R D T B C P.
    Portuguese,
    /// R D T A C P.
    Spanish,
}

codes!(Letters { English => "en", Portuguese => "pt", Spanish => "es" });

impl Letters {
    /// In the order of [`Role::ALL`].
    const fn alphabet(self) -> &'static [u8; 6] {
        match self {
            Letters::English => b"PNBRQK",
            Letters::Portuguese => b"PCBTDR",
            Letters::Spanish => b"PCATDR",
        }
    }

    /// The capital letter of a kind of piece.
    pub const fn letter(self, role: Role) -> char {
        self.alphabet()[role as usize] as char
    }

    /// The kind of piece that a capital letter stands for.
    #[inline]
    pub fn role(self, letter: char) -> Option<Role> {
        // A table for each language, since this is asked for most moves of every file.
        const fn table(letters: Letters) -> [Option<Role>; 128] {
            let mut table = [None; 128];
            let mut index = 0;
            while index < Role::ALL.len() {
                table[letters.alphabet()[index] as usize] = Some(Role::ALL[index]);
                index += 1;
            }
            table
        }
        static TABLES: [[Option<Role>; 128]; 3] =
            [table(Letters::English), table(Letters::Portuguese), table(Letters::Spanish)];
        *TABLES[self as usize].get(letter as usize)?
    }

    /// Rewrites moves in English notation with these letters.
    pub fn translate(self, english: &str) -> String {
        english.chars().map(|c| Letters::English.role(c).map_or(c, |role| self.letter(role))).collect()
    }
}
