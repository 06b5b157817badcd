//! Parses the library, following its `mod` declarations.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Attribute, Item, Visibility};

pub(crate) struct Module {
    /// `None` unless users can name the module.
    pub(crate) public_path: Option<String>,
    pub(crate) attrs: Vec<Attribute>,
    pub(crate) items: Vec<Item>,
}

pub(crate) fn modules() -> Vec<Module> {
    let (src, mut modules) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new());
    gather(parse(src.join("lib.rs"), Some("ninefold".into())), &src, &mut modules);
    modules
}

pub(crate) fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The words in the brackets of each attribute with this name.
pub(crate) fn arguments(attrs: &[Attribute], name: &str) -> Vec<String> {
    let named = attrs.iter().filter(|attr| attr.path().is_ident(name));
    named.map(|attr| attr.meta.require_list().unwrap().tokens.to_string()).collect()
}

fn parse(file: PathBuf, public_path: Option<String>) -> Module {
    let syn::File { attrs, items, .. } =
        syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap();
    Module { public_path, attrs, items: items.into_iter().flat_map(expand_catalogue).collect() }
}

fn gather(parent: Module, folder: &Path, modules: &mut Vec<Module>) {
    for item in &parent.items {
        let Item::Mod(child) = item else { continue };
        if arguments(&child.attrs, "cfg") == ["test"] {
            continue;
        }
        let path = parent.public_path.as_ref().filter(|_| is_public(&child.vis));
        let public_path = path.map(|path| format!("{path}::{}", child.ident));
        let folder = folder.join(child.ident.to_string());
        let module = match child.content.clone() {
            Some((_, items)) => Module { public_path, attrs: child.attrs.clone(), items },
            None if folder.join("mod.rs").exists() => parse(folder.join("mod.rs"), public_path),
            None => parse(folder.with_extension("rs"), public_path),
        };
        gather(module, &folder, modules);
    }
    modules.push(parent);
}

/// The macro that defines `Technique` becomes what it would write for no techniques. The variants
/// are in the snapshot by their names.
fn expand_catalogue(item: Item) -> Vec<Item> {
    match item {
        Item::Macro(item) if item.ident.as_ref().is_some_and(|name| name == "catalogue") => {
            let mut rule = item.mac.tokens.into_iter();
            let Some(TokenTree::Group(body)) = rule.nth(3) else { panic!("no `(..) => {{..}}`") };
            syn::parse2::<syn::File>(without_repetitions(body.stream())).unwrap().items
        }
        item => vec![item],
    }
}

/// Drops each `$(..)+`, and the `$` of each variable.
fn without_repetitions(tokens: TokenStream) -> TokenStream {
    let (mut tokens, mut kept) = (tokens.into_iter().peekable(), TokenStream::new());
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == '$' => {
                if let Some(TokenTree::Group(_)) = tokens.peek() {
                    tokens.find(|token| token.to_string() == "+");
                }
            }
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), without_repetitions(group.stream()))
                    .to_tokens(&mut kept);
            }
            token => token.to_tokens(&mut kept),
        }
    }
    kept
}
