use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser};
use tabuleiro_rules::Game;

use crate::{Language, fold, quoted, say};

fn keys(language: Language) -> BTreeSet<String> {
    let mut counts = BTreeMap::new();
    for source in language.sources() {
        let resource = parser::parse(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                *counts.entry(message.id.name.to_owned()).or_insert(0) += 1;
            }
        }
    }
    assert_eq!(counts.iter().find(|&(_, &count)| count > 1), None, "a key is defined twice");
    counts.into_keys().collect()
}

#[test]
fn both_catalogues_have_the_same_keys() {
    let english = keys(Language::English);
    let portuguese = keys(Language::Portuguese);
    assert!(english.len() > 100);
    assert_eq!(english.symmetric_difference(&portuguese).collect::<Vec<_>>(), Vec::<&String>::new());
}

fn keys_said_in(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            keys_said_in(&path, found);
        } else if !path.ends_with("tests.rs") {
            for call in fs::read_to_string(&path).unwrap_or_default().split("say!(").skip(1) {
                let key =
                    call.split_once(',').and_then(|(_, rest)| rest.trim_start().strip_prefix('"')?.split('"').next());
                found.extend(key.map(str::to_owned));
            }
        }
    }
}

#[test]
fn every_key_that_the_code_names_exists() {
    let mut said = BTreeSet::new();
    keys_said_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), &mut said);
    assert!(said.len() > 50);
    assert_eq!(said.difference(&keys(Language::English)).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn zero_is_plural_in_portuguese() {
    let points = |count: u32| say!(Language::Portuguese, "points", count = count);
    assert_eq!([points(0), points(1), points(2)], ["0 pontos", "1 ponto", "2 pontos"]);
}

#[test]
fn language_tags_are_read_loosely() {
    for tag in ["pt", "PT", "pt-BR", "pt_PT.UTF-8"] {
        assert_eq!(tag.parse(), Ok(Language::Portuguese));
    }
    assert_eq!("ptolemy".parse::<Language>(), Err(()));
}

#[test]
fn quoted_text_cannot_steer_a_terminal() {
    assert_eq!(quoted("a\x1b[2Jb"), "a\u{fffd}[2Jb");
    assert_eq!(quoted(&"x".repeat(500)).chars().count(), 201);
}

#[test]
fn every_game_has_every_key_that_is_named_after_one() {
    let keys = keys(Language::English);
    let of_game = |game: &Game| -> BTreeSet<String> {
        let before = keys.iter().filter_map(|key| Some(format!("GAME-{}", key.strip_prefix(&format!("{game}-"))?)));
        let after = keys.iter().filter_map(|key| Some(format!("{}-GAME", key.strip_suffix(&format!("-{game}"))?)));
        before.chain(after).collect()
    };
    let all: BTreeSet<_> = Game::ALL.iter().flat_map(of_game).collect();
    assert!(all.contains("GAME-rules"));
    for game in Game::ALL {
        assert_eq!(&all - &of_game(game), BTreeSet::new(), "{game} lacks these");
    }
}

#[test]
fn every_side_has_a_name_and_can_be_typed() {
    for (language, game) in Language::ALL.into_iter().flat_map(|each| Game::ALL.iter().map(move |game| (each, game))) {
        let [first, second] = game.sides();
        assert_ne!(language.side(first), language.side(second));
        assert_ne!(language.who(first, None).of, language.who(second, None).of);
        for side in [first, second] {
            assert!(Language::any_calls(&format!("word-{side}"), &language.side(side)), "{side}");
        }
    }
}

#[test]
fn folding_drops_case_and_accents_however_they_are_encoded() {
    assert_eq!([" JOÃO ", "joa\u{303}o", "Müller Peña"].map(fold), ["joao", "joao", "muller pena"]);
}
