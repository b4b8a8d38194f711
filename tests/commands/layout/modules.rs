//! Reads a crate's modules: what each defines, imports and mentions, outside of its tests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, ItemMod, Meta, UseTree, Visibility};

/// A path as it is written, or a module's path from the crate's root.
pub type Segments = Vec<String>;

pub type Modules = BTreeMap<Segments, Module>;

#[derive(Default)]
pub struct Module {
    /// Whether it has a folder of its own.
    pub is_folder: bool,
    pub names: Vec<Name>,
    /// The paths in its `use` items.
    pub imports: BTreeSet<Segments>,
    /// The paths in the rest of its code.
    pub mentions: BTreeSet<Segments>,
    /// Its variables, which hide imported functions of the same name.
    pub variables: BTreeSet<String>,
}

/// Something that a module brings into its scope.
pub struct Name {
    pub is_private: bool,
    pub kind: Kind,
}

pub enum Kind {
    Item(String),
    Module(String),
    Import(String, Segments),
    Glob(Segments),
}

/// Reads the crate whose root is `lib.rs` in `folder`, with every feature and target at once.
pub fn read(folder: &Path) -> Modules {
    let mut modules = Modules::new();
    let items = parse(&folder.join("lib.rs"));
    read_module(&mut modules, Vec::new(), folder.to_owned(), &items);
    modules
}

fn parse(file: &Path) -> Vec<Item> {
    let text = fs::read_to_string(file).unwrap_or_else(|why| panic!("{file:?}: {why}"));
    let parsed = syn::parse_file(&text).unwrap_or_else(|why| panic!("{file:?}: {why}"));
    parsed.items
}

fn read_module(modules: &mut Modules, path: Segments, folder: PathBuf, items: &[Item]) {
    let mut reader = Reader {
        module: Module::default(),
        children: Vec::new(),
    };
    reader.module.is_folder = folder.join("mod.rs").exists();
    items.iter().for_each(|item| reader.visit_item(item));
    for child in reader.children {
        let name = child.ident.to_string();
        let folder = folder.join(&name);
        let items = match &child.content {
            Some((_, items)) => items,
            None if folder.join("mod.rs").exists() => &parse(&folder.join("mod.rs")),
            None => &parse(&folder.with_extension("rs")),
        };
        read_module(modules, [path.clone(), vec![name]].concat(), folder, items);
    }
    modules.insert(path, reader.module);
}

struct Reader<'ast> {
    module: Module,
    children: Vec<&'ast ItemMod>,
}

impl Reader<'_> {
    fn name(&mut self, visibility: &Visibility, kind: Kind) {
        let is_private = matches!(visibility, Visibility::Inherited);
        self.module.names.push(Name { is_private, kind });
    }

    fn import(&mut self, visibility: &Visibility, mut path: Segments, tree: &UseTree) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(visibility, path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(visibility, path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.module.imports.insert(path.clone());
                return self.name(visibility, Kind::Glob(path));
            }
            UseTree::Name(it) => (&it.ident, None),
            UseTree::Rename(it) => (&it.ident, Some(it.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = rename.or_else(|| path.last().cloned()).unwrap();
        self.module.imports.insert(path.clone());
        self.name(visibility, Kind::Import(name, path));
    }

    /// A macro's arguments needn't be Rust, so this takes whatever looks like a path.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Segments::new();
        let mut punctuation = String::new();
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    punctuation.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if punctuation == "::" => path.push(word.to_string()),
                TokenTree::Ident(word) if punctuation != "." => {
                    let finished = std::mem::replace(&mut path, vec![word.to_string()]);
                    self.module.mentions.insert(finished);
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                _ => {}
            }
            punctuation.clear();
        }
        self.module.mentions.insert(path);
    }
}

impl<'ast> Visit<'ast> for Reader<'ast> {
    fn visit_item(&mut self, item: &'ast Item) {
        let (attributes, defined) = outline(item);
        if is_for_tests(attributes) {
            return;
        }
        if let Some((visibility, name)) = defined {
            self.name(visibility, Kind::Item(name.to_string()));
        }
        match item {
            Item::Use(it) => self.import(&it.vis, Vec::new(), &it.tree),
            Item::Mod(it) => {
                self.name(&it.vis, Kind::Module(it.ident.to_string()));
                self.children.push(it);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, function: &'ast syn::ImplItemFn) {
        if !is_for_tests(&function.attrs) {
            visit::visit_impl_item_fn(self, function);
        }
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        let segments = path.segments.iter().map(|it| it.ident.to_string());
        self.module.mentions.insert(segments.collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    fn visit_pat_ident(&mut self, pattern: &'ast syn::PatIdent) {
        self.module.variables.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }

    // The paths in these, as in `pub(in crate::app)` or `#[test]`, import nothing.
    fn visit_visibility(&mut self, _: &'ast Visibility) {}
    fn visit_attribute(&mut self, _: &'ast Attribute) {}
}

/// An item's attributes, and the name that it defines unless it is a module.
fn outline(item: &Item) -> (&[Attribute], Option<(&Visibility, &Ident)>) {
    match item {
        Item::Const(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Enum(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Fn(it) => (&it.attrs, Some((&it.vis, &it.sig.ident))),
        Item::Static(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Struct(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Trait(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Type(it) => (&it.attrs, Some((&it.vis, &it.ident))),
        Item::Impl(it) => (&it.attrs, None),
        Item::Macro(it) => (&it.attrs, None),
        Item::Mod(it) => (&it.attrs, None),
        Item::Use(it) => (&it.attrs, None),
        _ => (&[], None),
    }
}

/// Whether there is a `#[cfg(test)]` or a `#[cfg(all(test, ...))]`.
fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => {
            let condition = list.tokens.to_string().replace(' ', "");
            condition == "test" || condition.starts_with("all(test,")
        }
        _ => false,
    })
}
