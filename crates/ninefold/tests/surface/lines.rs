//! Describes the public items. Each promise has a line of its own, so an addition removes no line.

use std::collections::{BTreeMap, BTreeSet};

use quote::{ToTokens, quote};
use syn::{Attribute, Fields, FnArg, Ident, ImplItem, Item, ItemImpl, Signature, Type, UseTree};

use crate::source::{self, Module, arguments, is_public};

#[derive(Default)]
pub(crate) struct Surface {
    pub(crate) lines: BTreeSet<String>,
    /// The names of the structs and enums.
    pub(crate) types: BTreeSet<String>,
    /// The paths of all that should have an example.
    /// The public paths of each name. No two public items may share a name.
    paths: BTreeMap<String, Vec<String>>,
}

impl Surface {
    pub(crate) fn read() -> Self {
        let (modules, mut surface) = (source::modules(), Self::default());
        modules.iter().for_each(|module| surface.find_paths(module));
        for module in &modules {
            module.items.iter().for_each(|item| surface.describe(item, module));
        }
        surface
    }

    fn find_paths(&mut self, module: &Module) {
        let Some(parent) = &module.public_path else { return };
        self.item(&format!("{parent}::self"), "mod", &module.attrs);
        for item in &module.items {
            let (names, attrs) = match item {
                Item::Use(it) if is_public(&it.vis) => (imported(&it.tree), &it.attrs),
                Item::Struct(it) if is_public(&it.vis) => (vec![&it.ident], &it.attrs),
                Item::Enum(it) if is_public(&it.vis) => (vec![&it.ident], &it.attrs),
                Item::Fn(it) if is_public(&it.vis) => (vec![&it.sig.ident], &it.attrs),
                _ => continue,
            };
            for name in names {
                let path = format!("{parent}::{name}");
                self.attributes(&path, attrs);
                self.paths.entry(name.to_string()).or_default().push(path);
            }
        }
    }

    fn describe(&mut self, item: &Item, module: &Module) {
        match item {
            Item::Struct(it) if is_public(&it.vis) => {
                let generics = &it.generics;
                for path in self.new_type(&it.ident) {
                    self.item(&path, &text(quote!(struct #generics)), &it.attrs);
                    self.fields(&path, &it.fields, |field| is_public(&field.vis));
                }
            }
            Item::Enum(it) if is_public(&it.vis) => {
                let generics = &it.generics;
                for path in self.new_type(&it.ident) {
                    self.item(&path, &text(quote!(enum #generics)), &it.attrs);
                    for variant in &it.variants {
                        let path = format!("{path}::{}", variant.ident);
                        self.line(&path, "variant");
                        self.attributes(&path, &variant.attrs);
                        self.fields(&path, &variant.fields, |_| true);
                    }
                }
            }
            Item::Fn(it) if is_public(&it.vis) => {
                for path in self.paths_of(&it.sig.ident) {
                    self.item(&path, &signature(&it.sig), &it.attrs);
                }
            }
            Item::Impl(it) => {
                let Type::Path(target) = &*it.self_ty else { return };
                let name = &target.path.segments.last().unwrap().ident;
                let trait_name = it.trait_.as_ref().map(|(path, _)| last_segment(path));
                if !is_private_to(module, name)
                    && !trait_name.is_some_and(|it| is_private_to(module, it))
                {
                    self.paths_of(name).iter().for_each(|path| self.members(path, it));
                }
            }
            Item::Macro(it) if last_segment(&it.mac.path) == "written_as_name" => {
                for path in self.paths_of(it.mac.tokens.clone().into_iter().next().unwrap()) {
                    self.line(&path, "impl Display");
                    self.line(&path, "impl FromStr");
                    self.line(&path, "impl FromStr { type Err = NameError; }");
                }
            }
            Item::Type(it) if is_public(&it.vis) => {
                let meaning = &it.ty;
                for path in self.paths_of(&it.ident) {
                    self.item(&path, &text(quote!(type = #meaning)), &it.attrs);
                }
            }
            Item::Const(syn::ItemConst { vis, .. })
            | Item::Static(syn::ItemStatic { vis, .. })
            | Item::Trait(syn::ItemTrait { vis, .. }) => {
                assert!(!is_public(vis), "teach this test to describe {}", text(item));
            }
            _ => {}
        }
    }

    fn members(&mut self, path: &str, block: &ItemImpl) {
        let (generics, bounds) = (&block.generics, &block.generics.where_clause);
        let header = text(quote!(impl #generics #bounds));
        if let Some((name, _)) = &block.trait_ {
            let header = format!("{header} {}", last_segment(name));
            self.line(path, &header);
            for member in block.items.iter().filter(|it| matches!(it, ImplItem::Type(_))) {
                self.line(path, &format!("{header} {{ {} }}", text(member)));
            }
            return;
        }
        for member in &block.items {
            let (name, what, attrs) = match member {
                ImplItem::Fn(it) if is_public(&it.vis) => {
                    (&it.sig.ident, signature(&it.sig), &it.attrs)
                }
                ImplItem::Const(it) if is_public(&it.vis) => {
                    (&it.ident, format!("const {}", text(&it.ty)), &it.attrs)
                }
                _ => continue,
            };
            let what = if header == "impl" { what } else { format!("{what}, in {header}") };
            self.item(&format!("{path}::{name}"), &what, attrs);
        }
    }

    fn fields(&mut self, path: &str, fields: &Fields, is_shown: fn(&syn::Field) -> bool) {
        for (member, field) in fields.members().zip(fields).filter(|(_, field)| is_shown(field)) {
            self.line(&format!("{path}.{}", text(member)), &text(&field.ty));
        }
    }

    fn item(&mut self, path: &str, what: &str, attrs: &[Attribute]) {
        self.line(path, what);
        self.attributes(path, attrs);
    }

    fn attributes(&mut self, path: &str, attrs: &[Attribute]) {
        for derived in arguments(attrs, "derive").iter().flat_map(|list| list.split(',')) {
            let name = derived.rsplit(':').next().unwrap().trim();
            self.line(path, &format!("impl {name}"));
            if name == "Error" {
                self.line(path, "impl Display");
            }
        }
        for attr in attrs {
            match last_segment(attr.path()).as_str() {
                "non_exhaustive" | "cfg" => self.line(path, &text(attr)),
                _ => {}
            }
        }
    }

    fn line(&mut self, path: &str, what: &str) {
        self.lines.insert(format!("{path} {what}"));
    }

    fn new_type(&mut self, name: &Ident) -> Vec<String> {
        assert!(self.types.insert(name.to_string()), "two public types are called {name}");
        self.paths_of(name)
    }

    fn paths_of(&self, name: impl ToString) -> Vec<String> {
        self.paths.get(&name.to_string()).cloned().unwrap_or_default()
    }
}

fn imported(tree: &UseTree) -> Vec<&Ident> {
    match tree {
        UseTree::Path(path) => imported(&path.tree),
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
        UseTree::Name(name) => vec![&name.ident],
        _ => panic!("export each item by its own name, not as {}", text(tree)),
    }
}

/// A private trait is no promise, and the engines have types with public names, such as `Solutions`.
fn is_private_to(module: &Module, name: impl ToString) -> bool {
    module.items.iter().any(|item| match item {
        Item::Struct(syn::ItemStruct { ident, vis, .. })
        | Item::Enum(syn::ItemEnum { ident, vis, .. })
        | Item::Trait(syn::ItemTrait { ident, vis, .. }) => {
            *ident == name.to_string() && !is_public(vis)
        }
        _ => false,
    })
}

/// Without the names of the parameters, which are no promise.
fn signature(signature: &Signature) -> String {
    let Signature { constness, generics, inputs, output, .. } = signature;
    let inputs = inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) => text(receiver).trim_start_matches("mut ").to_owned(),
        FnArg::Typed(parameter) => text(&parameter.ty),
    });
    let (inputs, bounds) = (Vec::from_iter(inputs).join(", "), &generics.where_clause);
    let (start, end) = (text(quote!(#constness fn #generics)), text(quote!(#output #bounds)));
    format!("{start}({inputs}) {end}").trim_end().into()
}

fn last_segment(path: &syn::Path) -> String {
    text(path.segments.last())
}

/// Tokens, spaced as people write them.
fn text(tokens: impl ToTokens) -> String {
    let tight = [" ::", ":: ", " <", "< ", " >", " ,", " ;", " :", "& ", "# ", " ("];
    let spaced = tokens.to_token_stream().to_string();
    let text = tight.iter().fold(spaced, |text, sign| text.replace(sign, sign.trim()));
    text.replace("->(", "-> (")
}
