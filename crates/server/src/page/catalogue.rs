//! The catalogues as JSON, for `web/words.js`. A message is a list of parts: text, `{"variable"}`, `{"message"}`, or
//! `{"select", "variants", "otherwise"}`.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey},
    parser,
};
use serde_json::{Map, Value, json};
use tabuleiro_rules::{Game, Letters, Role};
use tabuleiro_words::Language;

/// The catalogue files that the page reads from, besides each game's own.
const FILES: [&str; 4] = ["game", "refusals", "review", "web"];

pub(super) fn json(language: Language) -> Vec<u8> {
    let mut messages = Map::new();
    let files = FILES.into_iter().chain(Game::ALL.iter().map(|game| game.code()));
    for source in files.filter_map(|name| language.source(name)) {
        for entry in parser::parse_runtime(source.as_str()).unwrap_or_else(|(partial, _)| partial).body {
            if let Entry::Message(message) = entry {
                messages.extend(message.value.map(|value| (message.id.name.to_owned(), parts(&value))));
            }
        }
    }
    let letter = |role| (Letters::English.letter(role).to_string(), json!(language.letters().letter(role)));
    json!({"letters": Map::from_iter(Role::ALL.map(letter)), "messages": messages}).to_string().into_bytes()
}

fn parts(pattern: &Pattern<&str>) -> Value {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => simple(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => json!({
            "select": simple(selector)["variable"],
            "variants": Map::from_iter(variants.iter().map(|variant| (name(variant), parts(&variant.value)))),
            "otherwise": variants.iter().find(|variant| variant.default).map(name),
        }),
    };
    pattern.elements.iter().map(part).collect()
}

fn name(variant: &Variant<&str>) -> String {
    let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) = variant.key;
    name.to_owned()
}

/// Terms and functions become `null`, which the test below forbids.
fn simple(expression: &InlineExpression<&str>) -> Value {
    match expression {
        InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => json!(value),
        InlineExpression::VariableReference { id } => json!({"variable": id.name}),
        InlineExpression::MessageReference { id, attribute: None } => json!({"message": id.name}),
        _ => Value::Null,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogues_use_only_what_the_page_can_read() {
        for language in Language::ALL {
            let text = String::from_utf8(json(language)).unwrap();
            assert!(text.contains(r#""select":"count""#));
            assert!(![":null", ",null", "[null"].iter().any(|gap| text.contains(gap)), "{language:?}");
        }
    }
}
