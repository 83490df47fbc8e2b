//! The supported Rust API, as `api.txt` lists it. A line may be added to that file, and never changed or removed.
//!
//! After adding to the API: `UPDATE_API=1 cargo test -p tabuleiro-rules --test api`.

use std::{collections::BTreeSet, fs, path::Path};

use quote::ToTokens;
use syn::{Attribute, Fields, ImplItem, Item, UseTree, Visibility};

fn text(tokens: impl ToTokens) -> String {
    let mut text = tokens.to_token_stream().to_string();
    for (loose, tight) in [
        (" :: ", "::"),
        (" < ", "<"),
        (" >", ">"),
        (" ,", ","),
        (" (", "("),
        ("& ", "&"),
        (" :", ":"),
        (" ;", ";"),
        (",)", ")"),
        (",(", ", ("),
        (">(", "> ("),
    ] {
        text = text.replace(loose, tight);
    }
    text
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// What a type derives, and whether it may grow.
fn traits(name: &str, attributes: &[Attribute]) -> Vec<String> {
    let telling = attributes
        .iter()
        .map(|attribute| text(&attribute.meta))
        .filter(|text| text.contains("derive") || text == "non_exhaustive");
    let each = |all: String| match all.strip_prefix("derive(") {
        Some(list) => {
            list.trim_end_matches(')').split(", ").map(|derived| format!("impl {derived} for {name}")).collect()
        }
        None => vec![format!("{name} is {all}")],
    };
    telling.flat_map(each).collect()
}

fn fields(fields: &Fields) -> String {
    let each = fields
        .iter()
        .map(|field| field.ident.iter().map(|name| format!("{name}: ")).collect::<String>() + &text(&field.ty));
    if fields.is_empty() { String::new() } else { format!("({})", each.collect::<Vec<_>>().join(", ")) }
}

fn exported(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => exported(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(exported).collect(),
        other => vec![format!("use {}", text(other))],
    }
}

/// The `unreachable_pub` lint makes sure that whatever says `pub` really is public.
fn describe(item: &Item) -> Vec<String> {
    match item {
        Item::Use(item) if is_public(&item.vis) => exported(&item.tree),
        Item::Const(item) if is_public(&item.vis) => vec![format!("const {}: {}", item.ident, text(&item.ty))],
        Item::Fn(item) if is_public(&item.vis) => vec![text(&item.sig)],
        Item::Struct(item) if is_public(&item.vis) => {
            let open = item
                .fields
                .iter()
                .filter(|field| is_public(&field.vis))
                .map(|field| format!("{}.{}: {}", item.ident, text(&field.ident), text(&field.ty)));
            open.chain(traits(&item.ident.to_string(), &item.attrs))
                .chain([format!("struct {}{}", item.ident, text(&item.generics))])
                .collect()
        }
        Item::Enum(item) if is_public(&item.vis) => {
            let variants = item
                .variants
                .iter()
                .map(|variant| format!("{}::{}{}", item.ident, variant.ident, fields(&variant.fields)));
            variants.chain(traits(&item.ident.to_string(), &item.attrs)).collect()
        }
        Item::Impl(item) => {
            let name = text(&item.self_ty);
            let members = item.items.iter().filter_map(|member| match member {
                ImplItem::Fn(member) if is_public(&member.vis) => Some(format!("{name}: {}", text(&member.sig))),
                ImplItem::Const(member) if is_public(&member.vis) => {
                    Some(format!("{name}: const {}: {}", member.ident, text(&member.ty)))
                }
                _ => None,
            });
            members.chain(item.trait_.iter().map(|(_, path, _)| format!("impl {} for {name}", text(path)))).collect()
        }
        Item::Macro(item) if item.mac.path.is_ident("codes") => {
            let all = text(&item.mac.tokens);
            let (name, codes) = all.trim_end_matches([' ', ',', '}']).split_once(" { ").unwrap();
            codes.split(", ").map(|code| format!("code of {name}::{code}")).collect()
        }
        _ => Vec::new(),
    }
}

fn listing(folder: &Path, prefix: &str) -> BTreeSet<String> {
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let items = files.flat_map(|path| syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items);
    let lines: Vec<_> = items.flat_map(|item| describe(&item)).collect();
    let is_of_public_type = |line: &&String| {
        let name = line.strip_prefix("impl ").and_then(|line| line.rsplit(" for ").next()?.split('<').next());
        name.is_none_or(|name| lines.contains(&format!("use {name}")))
    };
    lines.iter().filter(is_of_public_type).map(|line| format!("{prefix}{line}")).collect()
}

#[test]
fn the_api_is_the_one_that_is_listed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let now = &listing(&root.join("src"), "") | &listing(&root.join("src/pgn"), "pgn: ");
    let listed: BTreeSet<_> = fs::read_to_string(root.join("api.txt")).unwrap().lines().map(str::to_owned).collect();
    assert_eq!(&listed - &now, BTreeSet::new(), "these were promised, and are gone");
    if std::env::var_os("UPDATE_API").is_some() {
        return fs::write(root.join("api.txt"), now.iter().map(|line| format!("{line}\n")).collect::<String>())
            .unwrap();
    }
    assert_eq!(&now - &listed, BTreeSet::new(), "these would be public for ever: list them, or make them private");
}
