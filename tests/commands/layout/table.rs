//! The source keeps to the table of modules in docs/architecture.md.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use super::root;

/// The crates that only some modules may know.
const CONFINED: [(&str, &[&str]); 4] = [
    ("macroquad", &["app"]),
    ("ggrs", &["session", "desync"]),
    ("matchbox_socket", &["net"]),
    ("verbena_signaling", &["net"]),
];

/// Each documented module, with those that it may import.
fn documented() -> BTreeMap<String, BTreeSet<String>> {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let rows = page
        .lines()
        .skip_while(|line| !line.starts_with("| Module"));
    let quoted = |cell: &str| -> Vec<String> {
        cell.split('`')
            .skip(1)
            .step_by(2)
            .map(String::from)
            .collect()
    };
    let rows = rows
        .skip(2)
        .take_while(|line| line.starts_with('|'))
        .map(|row| {
            let cells: Vec<_> = row.split('|').collect();
            (
                quoted(cells[1]).remove(0),
                quoted(cells[3]).into_iter().collect(),
            )
        });
    rows.collect()
}

/// The source files under `folder`, but for tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let declarations = fs::read_to_string(folder.join("mod.rs")).unwrap_or_default();
    let paths = paths.filter(|path| {
        let name = path.file_stem().unwrap().to_string_lossy();
        let is_for_tests =
            |visibility| declarations.contains(&format!("#[cfg(test)]\n{visibility}mod {name};"));
        !["", "pub(crate) "].into_iter().any(is_for_tests)
    });
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The imports in `module`'s `source` that the table forbids.
fn forbidden(module: &str, source: &str) -> Vec<String> {
    let table = documented();
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = product
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let grouped = code
        .split("use crate::{")
        .skip(1)
        .map(|rest| rest.split(';').next().unwrap());
    let grouped: Vec<_> = grouped
        .flat_map(|list| list.split(|c: char| !c.is_alphanumeric()))
        .collect();
    let modules = table.keys().filter(|&other| {
        let is_used =
            code.contains(&format!("crate::{other}")) || grouped.contains(&other.as_str());
        is_used && other != module && !table[module].contains(other)
    });
    let crates = CONFINED
        .iter()
        .filter(|(name, owners)| code.contains(&format!("{name}::")) && !owners.contains(&module));
    modules
        .cloned()
        .chain(crates.map(|(name, _)| name.to_string()))
        .collect()
}

#[test]
fn every_module_is_documented_and_imports_only_what_it_may() {
    let folders = fs::read_dir(root().join("src"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders = folders.filter(|path| path.is_dir());
    let modules: BTreeSet<_> = folders
        .map(|path| path.file_name().unwrap().to_string_lossy().into_owned())
        .collect();
    assert_eq!(modules, documented().into_keys().collect());
    for module in &modules {
        for path in sources(&root().join("src").join(module)) {
            let imports = forbidden(module, &fs::read_to_string(&path).unwrap());
            assert!(imports.is_empty(), "{} imports {imports:?}", path.display());
        }
    }
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    assert_eq!(forbidden("sim", "use crate::app::Canvas;"), ["app"]);
    assert_eq!(forbidden("bots", "use crate::{net, sim};"), ["net"]);
    assert_eq!(
        forbidden("session", "let time = macroquad::time::get_time();"),
        ["macroquad"]
    );
}
