//! The themes that a solver can choose. Each has a name and a sentence in the catalogues.

use std::{collections::HashMap, sync::LazyLock};

use tabuleiro_words::{Language, fold, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    /// lichess's name for it, where it has one.
    pub code: &'static str,
    /// `mates`, `tactics`, `advanced`, `phases` or `sources`.
    pub group: &'static str,
}

/// In the order in which they are taught. Some are found only on imported puzzles.
const GROUPS: [(&str, &str); 5] = [
    ("mates", "mateIn1 mateIn2 mateIn3 mateIn4 mateIn5 backRankMate smotheredMate winIn1 winIn2 winIn3 winIn4"),
    (
        "tactics",
        "hangingPiece fork pin skewer discoveredAttack doubleCheck trappedPiece capturingDefender deflection promotion \
         conversion doubleConversion",
    ),
    ("advanced", "sacrifice quietMove attraction clearance interference intermezzo xRayAttack zugzwang defensiveMove"),
    ("phases", "opening middlegame endgame pawnEndgame rookEndgame"),
    ("sources", Theme::IMPORTED),
];

impl Theme {
    /// Stands for every imported puzzle. No puzzle lists it.
    pub const IMPORTED: &str = "imported";

    pub fn all() -> impl Iterator<Item = Theme> {
        GROUPS.into_iter().flat_map(|(group, codes)| codes.split(' ').map(move |code| Theme { code, group }))
    }

    pub fn of(code: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.code == code)
    }

    /// The theme that someone means by its code or its name in either language, however it is spaced.
    pub fn named(typed: &str) -> Option<Theme> {
        fn plain(text: &str) -> String {
            fold(text).replace([' ', '-', '_'], "")
        }
        static NAMES: LazyLock<HashMap<String, Theme>> = LazyLock::new(|| {
            let names = |theme: Theme| Language::ALL.map(|language| theme.name(language)).into_iter();
            let all = |theme: Theme| names(theme).chain([theme.code.to_owned()]).map(move |name| (plain(&name), theme));
            Theme::all().flat_map(all).collect()
        });
        NAMES.get(&plain(typed)).copied()
    }

    pub fn name(self, language: Language) -> String {
        say!(language, &format!("theme-{}", self.code))
    }

    /// What it means, in a sentence.
    pub fn about(self, language: Language) -> String {
        say!(language, &format!("theme-{}-about", self.code))
    }
}

/// The codes in a file's list of themes: lichess's, which have spaces between them, or names with commas.
pub(crate) fn codes_in(list: &str) -> Vec<String> {
    const MOST: usize = 30;
    let is_code = |word: &str| {
        word.len() <= MOST
            && word.starts_with(char::is_lowercase)
            && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let mut codes = Vec::new();
    for part in list.split([',', ';']).map(|part| part.trim_matches([' ', '[', ']', '\'', '"'])).take(MOST) {
        match Theme::named(part) {
            Some(theme) => codes.push(theme.code.to_owned()),
            None => codes.extend(part.split(' ').filter(|word| is_code(word)).take(MOST).map(str::to_owned)),
        }
    }
    codes.sort_unstable();
    codes.dedup();
    codes
}
