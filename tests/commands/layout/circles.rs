//! No folder imports a folder beside it that imports it back, directly or through other folders.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use super::modules::{self, Segments};
use super::{names, root};

/// For each folder, the folders beside it that it imports, and which of its modules do so, by
/// which paths.
type Graph = BTreeMap<Segments, BTreeMap<Segments, Places>>;
type Places = BTreeMap<String, BTreeSet<String>>;

fn graph(source: &Path) -> Graph {
    let modules = modules::read(source);
    let mut graph = Graph::new();
    for user in modules.keys() {
        for (used, path) in names::dependencies(&modules, user) {
            let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (user.get(..=shared), used.get(..=shared))
                && modules[from].is_folder
                && modules[to].is_folder
            {
                let imported = graph.entry(from.to_vec()).or_default();
                let places = imported.entry(to.to_vec()).or_default();
                places
                    .entry(user.join("::"))
                    .or_default()
                    .insert(path.join("::"));
            }
        }
    }
    graph
}

/// The folders on a shortest way from `start` back to it, with `start` at both ends.
fn circle_through<'a>(graph: &'a Graph, start: &'a Segments) -> Option<Vec<&'a Segments>> {
    let mut ways = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(way) = ways.pop_front() {
        for next in graph.get(*way.last()?).into_iter().flat_map(BTreeMap::keys) {
            let longer = [&way[..], &[next]].concat();
            if next == start {
                return Some(longer);
            }
            if seen.insert(next) {
                ways.push_back(longer);
            }
        }
    }
    None
}

/// The circles of the crate in `source`: each as its folders, with the imports that make it.
fn circles(source: &Path) -> BTreeMap<String, String> {
    let graph = graph(source);
    let mut told = BTreeSet::new();
    let mut circles = BTreeMap::new();
    for way in graph.keys().filter_map(|it| circle_through(&graph, it)) {
        if told.insert(BTreeSet::from_iter(way.clone())) {
            let folders = Vec::from_iter(way.iter().map(|folder| folder.join("/")));
            let places = way.windows(2).flat_map(|step| &graph[step[0]][step[1]]);
            let places = places.map(|(user, paths)| format!("    {user} uses {paths:?}\n"));
            circles.insert(folders.join(" -> "), places.collect());
        }
    }
    circles
}

#[test]
fn no_folders_import_each_other_in_a_circle() {
    let mut report = String::new();
    for source in ["src", "signaling/src"] {
        for (folders, places) in circles(&root().join(source)) {
            report += &format!("in {source}: {folders}\n{places}");
        }
    }
    assert!(report.is_empty(), "\n{report}");
}

/// The circles of a crate in which `fair/tent` imports `fair/booth`, which imports `fair/prize`,
/// whose file `ribbon.rs` holds `code`.
fn circles_with(code: &str) -> Vec<String> {
    let source = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("lib.rs", "mod fair;"),
        (
            "fair/mod.rs",
            "mod booth; mod prelude; mod prize; mod tent; use booth::Booth;",
        ),
        (
            "fair/prelude.rs",
            "pub use super::{booth::Booth as Stall, tent::*};",
        ),
        (
            "fair/tent/mod.rs",
            "mod pole; pub use pole::pitch; use super::booth::Booth;",
        ),
        ("fair/tent/pole.rs", "pub fn pitch() {}"),
        (
            "fair/booth/mod.rs",
            "pub struct Booth(super::prize::Prize);",
        ),
        ("fair/prize/mod.rs", "mod ribbon; pub struct Prize;"),
        ("fair/prize/ribbon.rs", code),
    ] {
        let path = source.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    circles(source.path()).into_keys().collect()
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for code in [
        "use crate::fair::booth::Booth;",
        "use super::super::{booth::{self}, prelude};",
        "use crate::fair::Booth;",
        "use crate::fair::prelude::*; fn give(at: Stall) {}",
        "fn give() { crate::fair::booth::Booth::new(); }",
        "fn give() { vec![crate::fair::Booth::new(); 2]; }",
        "#[cfg(not(test))] mod inner { use crate::fair::booth::*; }",
    ] {
        let circle = "fair/booth -> fair/prize -> fair/booth";
        assert_eq!(circles_with(code), [circle], "{code}");
    }
    assert_eq!(
        circles_with("use crate::fair::prelude::*; fn give() { pitch() }"),
        ["fair/booth -> fair/prize -> fair/tent -> fair/booth"]
    );
}

#[test]
fn tests_comments_and_the_unused_names_of_a_prelude_make_no_circle() {
    for code in [
        "use super::Prize;",
        "#[cfg(test)] mod tests { use crate::fair::booth::Booth; }",
        "/// For a [`crate::fair::booth::Booth`].\nstruct Ribbon;",
        "use crate::fair::prelude::*; fn give(pitch: u8) -> u8 { pitch }",
        "use crate::fair::prelude::*; struct Stall; fn give(at: Stall) {}",
    ] {
        assert_eq!(circles_with(code), [""; 0], "{code}");
    }
}
