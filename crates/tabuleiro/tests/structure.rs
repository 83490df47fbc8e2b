//! No module depends on a sibling that depends on it, in Rust or in the page. Cargo holds the same between crates.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use syn::{Item, UseTree, visit::Visit};

type Name = Vec<String>;
type Graph = BTreeMap<Name, BTreeSet<Name>>;

fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let each = |path: PathBuf| if path.is_dir() { files(&path, ending) } else { vec![path] };
    paths.flat_map(each).filter(|path| path.extension().is_some_and(|found| found == ending)).collect()
}

fn name_of(file: &Path, root: &Path) -> Name {
    let parts = file.strip_prefix(root).unwrap().with_extension("");
    parts.iter().map(|part| part.to_string_lossy().into_owned()).collect()
}

/// Every path that a file names outside its tests, and what its `use` lines bring into scope.
#[derive(Default)]
struct Mentions {
    paths: Vec<Name>,
    imports: BTreeMap<String, Name>,
}

impl Mentions {
    fn add_use(&mut self, tree: &UseTree, prefix: Name) {
        let with = |name: &syn::Ident| [prefix.clone(), vec![name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&path.tree, with(&path.ident)),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(tree, prefix.clone())),
            UseTree::Glob(_) => return self.paths.push(prefix),
            UseTree::Name(name) => (&name.ident, with(&name.ident)),
            UseTree::Rename(rename) => (&rename.rename, with(&rename.ident)),
        };
        // An inline module further down may use the same name for something else.
        self.imports.entry(name.to_string()).or_insert(path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Mentions {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) => self.add_use(&item.tree, Vec::new()),
            Item::Mod(module) if module.ident == "tests" => {}
            _ => syn::visit::visit_item(self, item),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        syn::visit::visit_path(self, path);
    }
}

/// The module that defines what a path names, through any re-exports. `None` outside the crate.
fn resolve(modules: &BTreeMap<Name, Mentions>, from: &Name, path: &[String]) -> Option<Name> {
    let mut at = from.clone();
    for (index, part) in path.iter().enumerate() {
        let child = [at.clone(), vec![part.clone()]].concat();
        match part.as_str() {
            "crate" => at.clear(),
            "super" => drop(at.pop()),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => return modules[&at].imports.get(part).map_or(Some(at.clone()), |path| resolve(modules, &at, path)),
        }
    }
    Some(at)
}

/// Adds an edge between the two siblings that hold these modules, unless one holds the other.
fn connect(graph: &mut Graph, from: &Name, to: &Name) {
    if let Some(fork) = from.iter().zip(to).position(|(ours, theirs)| ours != theirs) {
        graph.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
    }
}

/// The edges that are left when all that leads to no cycle, or comes from none, is taken away.
fn cycles(mut graph: Graph) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.retain(|from, edges| {
            edges.retain(|to| before.contains_key(to));
            !edges.is_empty() && before.values().any(|edges| edges.contains(from))
        });
        if graph == before {
            let edges = graph.iter().flat_map(|(from, edges)| edges.iter().map(move |to| (from, to)));
            return edges.map(|(from, to)| format!("{} -> {}", from.join("/"), to.join("/"))).collect();
        }
    }
}

#[test]
fn no_crate_has_a_cycle_of_modules() {
    let mut graph = Graph::new();
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap() {
        let (krate, root) = folder.map(|folder| (folder.file_name(), folder.path().join("src"))).unwrap();
        let read = |file: PathBuf| {
            let mut mentions = Mentions::default();
            mentions.visit_file(&syn::parse_file(&fs::read_to_string(&file).unwrap()).unwrap());
            let mut name = name_of(&file, &root);
            name.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
            (name, mentions)
        };
        let modules: BTreeMap<_, _> = files(&root, "rs").into_iter().map(read).collect();
        let full = |name: &Name| [vec![krate.to_string_lossy().into_owned()], name.clone()].concat();
        for (from, mentions) in modules.iter().filter(|(name, _)| name.last().is_none_or(|last| last != "tests")) {
            for to in mentions.paths.iter().filter_map(|path| resolve(&modules, from, path)) {
                connect(&mut graph, &full(from), &full(&to));
            }
        }
    }
    assert!(graph.len() > 100);
    assert_eq!(cycles(graph), Vec::<String>::new());
}

#[test]
fn the_page_has_no_cycle_of_imports() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web").canonicalize().unwrap();
    let mut graph = Graph::new();
    for file in files(&root, "js") {
        for rest in fs::read_to_string(&file).unwrap().split(" from \".").skip(1) {
            let to = file.with_file_name(format!(".{}", rest.split('"').next().unwrap())).canonicalize().unwrap();
            graph.entry(name_of(&file, &root)).or_default().insert(name_of(&to, &root));
        }
    }
    assert!(graph.len() > 30);
    assert_eq!(cycles(graph), Vec::<String>::new());
}
