//! Follows a path to the module that defines what it names, through re-exports and globs.

use std::collections::BTreeSet;

use super::modules::{Kind, Modules, Segments};

/// What a name stands for. It may stand for several, under different features or targets.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Module(Segments),
    ItemOf(Segments),
}

/// The modules that `user` depends on, each with a path by which it does.
pub fn dependencies<'a>(modules: &'a Modules, user: &Segments) -> Vec<(Segments, &'a Segments)> {
    let module = &modules[user];
    let mut found = Vec::new();
    for path in module.imports.union(&module.mentions) {
        let is_bare = path.len() == 1 && !module.imports.contains(path);
        if is_bare && module.variables.contains(&path[0]) {
            continue;
        }
        // Going through a module is depending on it, even for what it only passes on.
        for length in 1..=path.len() {
            let mut search = Search {
                modules,
                under_way: Vec::new(),
            };
            for target in search.resolve(user, &path[..length]) {
                match target {
                    // A bare word in code is never a module.
                    Target::Module(_) if is_bare => {}
                    Target::Module(other) | Target::ItemOf(other) => found.push((other, path)),
                }
            }
        }
    }
    found
}

struct Search<'a> {
    modules: &'a Modules,
    /// The look-ups that led to this one, since globs may import each other.
    under_way: Vec<(Segments, String)>,
}

impl Search<'_> {
    /// What `path` names when it is written in `scope`. Another crate's names give nothing.
    fn resolve(&mut self, scope: &Segments, path: &[String]) -> BTreeSet<Target> {
        let mut targets = BTreeSet::from([Target::Module(scope.clone())]);
        for segment in path {
            for target in std::mem::take(&mut targets) {
                match target {
                    Target::Module(module) => targets.extend(self.look_up(&module, segment, scope)),
                    item => targets.extend([item]),
                }
            }
        }
        targets
    }

    /// What `name` is in `module`, as far as `viewer` may see.
    fn look_up(&mut self, module: &Segments, name: &str, viewer: &Segments) -> BTreeSet<Target> {
        let just = |path: &[String]| BTreeSet::from([Target::Module(path.to_vec())]);
        match name {
            "crate" => return just(&[]),
            "self" => return just(module),
            "super" => return just(&module[..module.len().saturating_sub(1)]),
            _ => {}
        }
        let question = (module.clone(), name.to_owned());
        let is_repeated = self.under_way.contains(&question);
        self.under_way.push(question);
        let names = self.modules[module].names.iter();
        let visible = names.filter(|it| !it.is_private || viewer.starts_with(module));
        let (mut targets, mut globs) = (BTreeSet::new(), Vec::new());
        for visible in visible {
            match &visible.kind {
                Kind::Item(it) if it == name => targets.extend([Target::ItemOf(module.clone())]),
                Kind::Module(it) if it == name => {
                    targets.extend(just(&[module.clone(), vec![it.clone()]].concat()));
                }
                Kind::Import(it, path) if it == name && !is_repeated => {
                    targets.extend(self.resolve(module, path));
                }
                Kind::Glob(path) if !is_repeated => globs.push(path),
                _ => {}
            }
        }
        if targets.is_empty() {
            for source in Vec::from_iter(globs.iter().flat_map(|it| self.resolve(module, it))) {
                if let Target::Module(source) = source {
                    targets.extend(self.look_up(&source, name, module));
                }
            }
        }
        self.under_way.pop();
        targets
    }
}
