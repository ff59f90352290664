//! English has every message that the page asks for and no other, and every language matches it.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod project;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use project::{files, in_project};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message depends on.
#[derive(Clone, Default)]
struct Needs {
    arguments: BTreeSet<String>,
    /// As `weapon rock`. Plurals are left out, since each language has its own.
    variants: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Needs {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) =
                expression;
            let inline = match inline {
                InlineExpression::FunctionReference { id, arguments } if id.name == "PLURAL" => {
                    &arguments.positional[0]
                }
                other => other,
            };
            let name = match inline {
                InlineExpression::VariableReference { id } => {
                    self.arguments.insert(id.name.to_owned());
                    id.name
                }
                InlineExpression::MessageReference { id, attribute: None } => {
                    self.references.insert(id.name.to_owned());
                    id.name
                }
                InlineExpression::StringLiteral { value } => value,
                other => panic!("only arguments, references and literals are used: {other:?}"),
            };
            let Expression::Select { variants, .. } = expression else { continue };
            for variant in variants {
                if let VariantKey::Identifier { name: key } = variant.key
                    && !PLURALS.contains(&key)
                {
                    self.variants.insert(format!("{name} {key}"));
                }
                self.add(&variant.value);
            }
        }
    }
}

struct Catalogue {
    tag: String,
    text: String,
    messages: BTreeMap<String, Needs>,
}

impl Catalogue {
    fn read(path: &Path) -> Self {
        let tag = path.file_stem().unwrap().to_string_lossy().into_owned();
        let text = fs::read_to_string(path).unwrap();
        let parsed = fluent_syntax::parser::parse(text.as_str());
        let mut messages = BTreeMap::new();
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{tag}: {errors:?}")).body {
            if let Entry::Message(message) = entry {
                let (id, mut needs) = (message.id.name, Needs::default());
                needs.add(&message.value.unwrap());
                assert!(messages.insert(id.to_owned(), needs).is_none(), "{tag} has two of {id}");
            }
        }
        Self { tag, text, messages }
    }

    fn english() -> Self {
        Self::read(&in_project("static/words/en.ftl"))
    }

    fn all() -> Vec<Self> {
        files("static/words", "ftl").iter().map(|path| Self::read(path)).collect()
    }

    /// With those of the messages that it refers to.
    fn needs(&self, id: &str) -> Needs {
        let found = self.messages.get(id);
        let mut needs = found.unwrap_or_else(|| panic!("{} has no {id}", self.tag)).clone();
        for reference in needs.references.clone() {
            let inner = self.needs(&reference);
            needs.arguments.extend(inner.arguments);
            needs.variants.extend(inner.variants);
            needs.references.extend(inner.references);
        }
        needs
    }

    fn references(&self) -> BTreeSet<String> {
        self.messages.values().flat_map(|needs| needs.references.clone()).collect()
    }

    /// The ids and texts that `scripts/lib/add-languages` puts in the pages.
    fn first_section(&self) -> BTreeMap<&str, &str> {
        let section = self.text.split("\n## ").nth(1).unwrap();
        section.lines().filter_map(|line| line.split_once(" = ")).collect()
    }
}

/// The ids in every `words.get("…")`, however it is wrapped.
fn asked_for(path: &Path) -> Vec<String> {
    let mut source = fs::read_to_string(path).unwrap();
    if path.ends_with("words/mod.rs") {
        source = source.replace("self.get(", "words.get(");
    }
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = code.flat_map(str::split_whitespace).collect();
    let id = |call: &str| {
        let literal = call.strip_prefix('"').and_then(|rest| rest.split('"').next());
        literal.unwrap_or_else(|| panic!("an id is not spelt out: words.get({call:.40}")).to_owned()
    };
    code.split("words.get(").skip(1).map(id).collect()
}

#[test]
fn no_english_message_is_missing_or_unused() {
    let english = Catalogue::english();
    let mut used = english.references();
    used.extend(files("src", "rs").iter().flat_map(|path| asked_for(path)));
    for list in ["src/model/games/mod.rs", "src/store/navigation/route.rs"] {
        let source = fs::read_to_string(in_project(list)).unwrap();
        used.extend(source.split('"').filter(|it| it.ends_with("-title")).map(str::to_owned));
    }
    // The pages and their scripts ask for these, and the browser tests read them there.
    used.extend(english.first_section().into_keys().map(str::to_owned));

    let defined: BTreeSet<_> = english.messages.into_keys().collect();
    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}

#[test]
fn every_language_has_every_message_with_the_same_arguments_and_variants() {
    let (english, all) = (Catalogue::english(), Catalogue::all());
    assert!(all.len() >= 6);
    for catalogue in all {
        let tag = &catalogue.tag;
        for id in english.messages.keys() {
            let (wanted, found) = (english.needs(id), catalogue.needs(id));
            assert_eq!(found.arguments, wanted.arguments, "the arguments of {id} in {tag}");
            let lacking: Vec<_> = wanted.variants.difference(&found.variants).collect();
            assert!(lacking.is_empty(), "{id} in {tag} lacks {lacking:?}");
        }
        let helpers = catalogue.references();
        for id in catalogue.messages.keys() {
            assert!(
                english.messages.contains_key(id) || helpers.contains(id),
                "{tag} never uses {id}"
            );
        }
    }
}

#[test]
fn the_first_section_is_plain_enough_for_the_page_to_read() {
    let english = Catalogue::english();
    for catalogue in Catalogue::all() {
        let (tag, section) = (&catalogue.tag, catalogue.first_section());
        assert!(["ltr", "rtl"].contains(&section["language-direction"]), "{tag}");
        assert!(!section["language-name"].contains('"'), "{tag}");
        for id in english.first_section().into_keys() {
            let text = section.get(id).unwrap_or_else(|| panic!("{tag} must begin with {id}"));
            let arguments = catalogue.needs(id).arguments.into_iter();
            let rest = arguments
                .fold((*text).to_owned(), |text, name| text.replace(&format!("{{ ${name} }}"), ""));
            assert!(!rest.contains(['{', '<']), "{id} in {tag} is more than a line of text");
        }
    }
}
