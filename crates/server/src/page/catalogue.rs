//! What the page needs before it draws anything: its language's messages, and the description of each game.

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
};
use serde::{Deserialize, Serialize};
use tabuleiro_engine::{Strength, human};
use tabuleiro_host::protocol::GameInfo;
use tabuleiro_puzzles::Library;
use tabuleiro_rules::{Game, Letters, Match, Move, Piece, Role, Setup, Square};
use tabuleiro_words::{Language, pictures};
use ts_rs::TS;

/// The catalogue files that the page reads from, besides each game's own.
const FILES: [&str; 6] = ["characters", "game", "library", "refusals", "review", "web"];
/// Those that a screen loads when it needs them.
pub(super) const LATER_FILES: [&str; 13] = [
    "analysis",
    "bots",
    "club",
    "course",
    "events",
    "homework",
    "network",
    "openings",
    "pairing",
    "puzzle-themes",
    "show",
    "solving",
    "studies",
];

#[derive(Serialize, TS)]
pub(super) struct Catalogue {
    games: Vec<GameInfo>,
    /// The games that come with puzzles.
    #[ts(type = "Game[]")]
    with_puzzles: Vec<Game>,
    /// By game. A game may have none.
    pictures: BTreeMap<String, Vec<RulesPicture>>,
    /// This language's letter for each English one.
    letters: BTreeMap<char, char>,
    messages: BTreeMap<String, Vec<Part>>,
    ratings: Ratings,
}

/// The ratings that a computer can play at.
#[derive(Serialize, TS)]
#[ts(rename = "ComputerRatings")]
pub(super) struct Ratings {
    least: u16,
    most: u16,
    /// Of each level from 1.
    levels: Vec<u16>,
    /// The games in which they compare with people's.
    #[ts(type = "Game[]")]
    games: Vec<Game>,
}

impl Ratings {
    fn new() -> Ratings {
        let (least, most) = Strength::RATINGS.into_inner();
        let has_model = |game: &Game| {
            Setup::new(*game).start().is_ok_and(|start| !human::chances(&Match::new(start), least).is_empty())
        };
        let games = Game::ALL.iter().copied().filter(has_model).collect();
        Ratings { least, most, levels: Strength::LEVEL_RATINGS.into(), games }
    }
}

/// A picture in "How to play", on a board of 5 × 5. Its caption is the message `web-picture-KEY`.
#[derive(Serialize, Deserialize, TS)]
pub(super) struct RulesPicture {
    key: String,
    #[ts(type = "Record<Square, Piece>")]
    board: BTreeMap<Square, Piece>,
    #[ts(type = "Move | null")]
    arrow: Option<Move>,
    /// The squares that have each of the board's marks, with spaces between them.
    #[serde(default)]
    marks: BTreeMap<String, String>,
}

/// A piece of a Fluent message.
#[derive(Serialize, TS)]
#[serde(untagged)]
pub(super) enum Part {
    Text(String),
    Variable { variable: String },
    Message { message: String },
    Choice { select: String, variants: BTreeMap<String, Vec<Part>>, otherwise: String },
}

impl Catalogue {
    pub(super) fn of(language: Language) -> Catalogue {
        let messages = messages(FILES.into_iter().chain(Game::ALL.iter().map(|game| game.code())), language);
        let letters = Role::ALL.map(|role| (Letters::English.letter(role), language.letters().letter(role)));
        let read = |json: Vec<u8>| serde_json::from_slice(&json).expect("the pictures are well formed");
        let pictures = Game::ALL.iter().filter_map(|&game| Some((game.to_string(), read(pictures(game)?)))).collect();
        let with_puzzles = Game::ALL.iter().copied().filter(|&game| Library::new(None).count(game) > 0).collect();
        Catalogue {
            games: GameInfo::all(),
            with_puzzles,
            pictures,
            letters: letters.into(),
            messages,
            ratings: Ratings::new(),
        }
    }
}

/// Panics if a message uses a term, a function or an attribute, which the page cannot read. A test checks this.
pub(super) fn messages<'a>(
    files: impl IntoIterator<Item = &'a str>,
    language: Language,
) -> BTreeMap<String, Vec<Part>> {
    let mut messages = BTreeMap::new();
    for source in files.into_iter().filter_map(|name| language.source(name)) {
        for entry in parser::parse_runtime(source.as_str()).unwrap_or_else(|(partial, _)| partial).body {
            if let Entry::Message(message) = entry {
                messages.extend(message.value.map(|value| (message.id.name.to_owned(), parts(&value))));
            }
        }
    }
    messages
}

fn parts(pattern: &Pattern<&str>) -> Vec<Part> {
    pattern.elements.iter().map(part).collect()
}

fn part(element: &PatternElement<&str>) -> Part {
    use InlineExpression::{MessageReference, StringLiteral, VariableReference};
    let expression = match element {
        PatternElement::TextElement { value } => return Part::Text((*value).to_owned()),
        PatternElement::Placeable { expression } => expression,
    };
    match expression {
        Expression::Inline(StringLiteral { value }) => Part::Text((*value).to_owned()),
        Expression::Inline(VariableReference { id }) => Part::Variable { variable: id.name.to_owned() },
        Expression::Inline(MessageReference { id, attribute: None }) => Part::Message { message: id.name.to_owned() },
        Expression::Select { selector: VariableReference { id }, variants } => Part::Choice {
            select: id.name.to_owned(),
            variants: variants.iter().map(|variant| (name(variant), parts(&variant.value))).collect(),
            otherwise: variants.iter().filter(|variant| variant.default).map(name).collect(),
        },
        _ => panic!("the page cannot read {expression:?}"),
    }
}

fn name(variant: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = variant.key;
    name.to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogues_use_only_what_the_page_can_read() {
        for language in Language::ALL {
            messages(LATER_FILES, language);
            let points = &Catalogue::of(language).messages["points"];
            assert!(matches!(&points[..], [Part::Choice { select, .. }] if select == "count"), "{language:?}");
        }
    }
}
