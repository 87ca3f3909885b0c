//! The source is in layers, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may import only from those before it.
const LAYERS: &str = "engine notation hand deal store player sitting play course table sets school lists \
                      explore route jobs words export browser ui";

/// The files of each of these are one unit, and may refer to each other freely.
const CLOSE_KNIT: [&str; 6] = ["engine", "notation", "words", "jobs", "browser", "ui"];

type Module = Vec<String>;

/// The code of each module in a folder, without comments.
fn read(folder: &Path, parent: &[String], sources: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let module = if name == "mod" { parent.into() } else { [parent, &[name]].concat() };
        if path.is_dir() {
            read(&path, &module, sources);
        } else if path.extension().is_some_and(|it| it == "rs") && rank(&module).is_some() {
            let text = fs::read_to_string(path).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            sources.insert(module, code.collect::<Vec<_>>().join("\n"));
        }
    }
}

fn sources() -> BTreeMap<Module, String> {
    let mut sources = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

fn rank(module: &[String]) -> Option<usize> {
    LAYERS.split(' ').position(|layer| layer == module[0])
}

/// Reads `a::{b, c::d}` off the front of `text`, as `a::b` and `a::c::d` under `parent`.
fn read_paths(text: &mut &str, parent: &[String], paths: &mut Vec<Module>) {
    *text = text.trim_start();
    if text.starts_with('{') {
        while text.starts_with(['{', ',']) {
            *text = &text[1..];
            read_paths(text, parent, paths);
            *text = text.trim_start_matches(|c| c != ',' && c != '}');
        }
        *text = text.get(1..).unwrap_or_default();
        return;
    }
    let (name, rest) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len()));
    let path = match name {
        "crate" => Vec::new(),
        "super" => parent[..parent.len().saturating_sub(1)].into(),
        _ => [parent, &[name.into()]].concat(),
    };
    *text = rest.strip_prefix("::").unwrap_or(rest);
    if rest.starts_with("::") { read_paths(text, &path, paths) } else { paths.push(path) }
}

/// The modules that one names, in a `use` or anywhere else. A `mod.rs` names those that it re-exports.
fn imports(module: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let (code, mut paths) = (&sources[module], Vec::new());
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let exported = code.match_indices("pub use ").map(|(at, words)| at + words.len());
    for at in starts.map(|(at, _)| at).chain(exported).filter(|&at| !code[..at].ends_with(':')) {
        read_paths(&mut &code[at..], module, &mut paths);
    }
    let owner = |path: Module| {
        (1..=path.len()).rev().map(|end| path[..end].to_vec()).find(|it| sources.contains_key(it))
    };
    paths.into_iter().filter_map(owner).filter(|other| other != module).collect()
}

#[test]
fn no_layer_imports_from_a_later_one() {
    let sources = sources();
    let layers: BTreeSet<_> = sources.keys().filter_map(|module| rank(module)).collect();
    assert_eq!(layers.len(), LAYERS.split(' ').count());
    let upward = |module: &Module| {
        let later: Vec<_> =
            imports(module, &sources).into_iter().filter(|it| rank(it) > rank(module)).collect();
        (!later.is_empty()).then(|| format!("{module:?} imports {later:?}"))
    };
    assert_eq!(sources.keys().filter_map(upward).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources();
    let loose = sources.keys().filter(|module| !CLOSE_KNIT.contains(&module[0].as_str()));
    let graph: BTreeMap<_, _> = loose.map(|module| (module, imports(module, &sources))).collect();
    assert!(graph.values().flatten().count() > graph.len(), "the imports were not read");
    let leads_back = |start: &Module, first: &Module| {
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![first.clone()]);
        while let Some(module) = waiting.pop() {
            waiting.extend(
                graph.get(&module).into_iter().flatten().filter(|it| seen.insert(*it)).cloned(),
            );
        }
        seen.contains(start)
    };
    let edges = graph.iter().flat_map(|(from, all)| all.iter().map(move |to| (*from, to)));
    let circular = edges
        .filter(|(from, to)| leads_back(from, to))
        .map(|(from, to)| format!("{} → {}", from.join("/"), to.join("/")));
    assert_eq!(circular.collect::<Vec<_>>(), [""; 0]);
}
