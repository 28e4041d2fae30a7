//! Reads `static/locales`, stops the build if the languages differ in a message or an argument, and writes
//! each language's text and the index against which `say!` is checked.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const LOCALES: &str = "../static/locales";

/// The files that every program loads. Any other is named `<game>` or `<game>-<topic>`.
const SHARED_FILE: &str = "shell";

#[derive(Clone, Debug, Default, PartialEq)]
struct Message {
    /// Empty if every program has it.
    game: String,
    arguments: BTreeSet<String>,
    /// Other messages that it includes.
    references: BTreeSet<String>,
}

/// By `id` or `id.attribute`.
type Messages = BTreeMap<String, Message>;

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
            match inline {
                InlineExpression::VariableReference { id } => self.arguments.insert(id.name.to_owned()),
                InlineExpression::MessageReference { id, attribute } => {
                    self.references.insert(full_id(id.name, attribute.as_ref().map(|it| it.name)))
                }
                _ => false,
            };
            if let Expression::Select { variants, .. } = expression {
                variants.iter().for_each(|variant| self.read(&variant.value));
            }
        }
    }
}

fn full_id(message: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| message.to_owned(), |attribute| format!("{message}.{attribute}"))
}

/// The whole text of a language, and its messages.
fn read_language(code: &str) -> Result<(String, Messages), Box<dyn Error>> {
    let files = fs::read_dir(Path::new(LOCALES).join(code))?.map(|entry| Ok(entry?.path()));
    let (mut text, mut messages) = (String::new(), Messages::new());
    for path in files.collect::<Result<BTreeSet<_>, std::io::Error>>()? {
        let source = fs::read_to_string(&path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let game = name.split('-').next().filter(|&game| game != SHARED_FILE).unwrap_or_default();
        let resource = fluent_syntax::parser::parse(source.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let attributes = entry.attributes.iter().map(|it| (Some(it.id.name), &it.value));
            for (attribute, pattern) in entry.value.iter().map(|value| (None, value)).chain(attributes) {
                let (id, mut message) = (full_id(entry.id.name, attribute), Message::default());
                message.read(pattern);
                if messages.insert(id.clone(), Message { game: game.to_owned(), ..message }).is_some() {
                    return Err(format!("{}: {id} is defined twice", path.display()).into());
                }
            }
        }
        text += &source;
    }
    Ok((text, messages))
}

/// Those of the message and of all that it includes, which must be loaded wherever it is.
fn all_arguments(id: &str, game: &str, messages: &Messages) -> Result<BTreeSet<String>, String> {
    let message = messages.get(id).filter(|message| ["", game].contains(&message.game.as_str()));
    let message = message.ok_or_else(|| format!("{id} is included by a message whose program lacks it"))?;
    message.references.iter().try_fold(message.arguments.clone(), |arguments, reference| {
        Ok(&arguments | &all_arguments(reference, game, messages)?)
    })
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LOCALES}");
    let out = env::var("OUT_DIR")?;
    let mut indexes = Vec::new();
    for code in ["en", "ru"] {
        let (text, messages) = read_language(code)?;
        fs::write(format!("{out}/{code}.ftl"), text)?;
        let mut index = String::new();
        for (id, Message { game, .. }) in &messages {
            let arguments = Vec::from_iter(all_arguments(id, game, &messages)?);
            writeln!(index, "Signature {{ id: {id:?}, game: {game:?}, arguments: &{arguments:?} }},")?;
        }
        indexes.push(index);
    }
    let [english, russian] = [0, 1].map(|place| indexes[place].lines().collect::<BTreeSet<_>>());
    if let Some(odd) = english.symmetric_difference(&russian).next() {
        return Err(format!("only one language has {odd}").into());
    }
    Ok(fs::write(format!("{out}/signatures.rs"), format!("&[{}]", indexes[0]))?)
}
