//! `#[derive(Record)]`, for the engine alone.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Attribute, Data, DeriveInput, Error, Field, Ident, LitStr, Member, Result, parse_macro_input};

/// Makes every field of a struct readable from links and files, and writable to them.
///
/// On the struct, `#[record(error = DndError)]` names the game's error type, and `settle = method` a
/// method that checks the fields against one another once all are read. It returns whether the record is
/// of any use.
///
/// A field's key is its name with hyphens, unless `#[record(key = "mod")]` gives another. It is written
/// only where it differs from the struct's default, unless it has `#[record(always)]`.
#[proc_macro_derive(Record, attributes(record))]
pub fn derive_record(input: TokenStream) -> TokenStream {
    expand(&parse_macro_input!(input)).unwrap_or_else(|error| error.into_compile_error().into())
}

#[derive(Default)]
struct Options {
    error: Option<Ident>,
    settle: Option<Ident>,
    key: Option<LitStr>,
    always: bool,
}

impl Options {
    fn of(attributes: &[Attribute]) -> Result<Self> {
        let mut options = Self::default();
        for attribute in attributes.iter().filter(|attribute| attribute.path().is_ident("record")) {
            attribute.parse_nested_meta(|option| {
                match option.path.require_ident()?.to_string().as_str() {
                    "error" => options.error = option.value()?.parse()?,
                    "settle" => options.settle = option.value()?.parse()?,
                    "key" => options.key = option.value()?.parse()?,
                    "always" => options.always = true,
                    _ => return Err(option.error("expected `error`, `settle`, `key` or `always`")),
                }
                Ok(())
            })?;
        }
        Ok(options)
    }
}

/// The field's key, and whether it is always written.
fn spelling(field: &Field) -> Result<(String, bool)> {
    let name =
        field.ident.as_ref().ok_or_else(|| Error::new_spanned(field, "a record's fields have names"))?;
    let Options { key, always, .. } = Options::of(&field.attrs)?;
    Ok((key.map_or_else(|| name.to_string().replace('_', "-"), |key| key.value()), always))
}

fn expand(input: &DeriveInput) -> Result<TokenStream> {
    let name = &input.ident;
    let Data::Struct(record) = &input.data else {
        return Err(Error::new_spanned(name, "a record is a struct"));
    };
    let Options { error, settle, .. } = Options::of(&input.attrs)?;
    let error = error.ok_or_else(|| Error::new_spanned(name, "a record needs `#[record(error = …)]`"))?;
    let settle = settle.map(|method| quote!(&& self.#method(reader)));
    let members: Vec<Member> = record.fields.members().collect();
    let (keys, always): (Vec<String>, Vec<bool>) =
        record.fields.iter().map(spelling).collect::<Result<_>>()?;
    let code = quote! {
        impl crate::record::Field<#error> for #name {
            fn read(&mut self, node: &serde_json::Value, reader: &mut crate::record::Reader<#error>) -> bool {
                // What is left out is written as the type's own default, so it must be read as that too.
                if crate::record::is_record(node) {
                    *self = Self::default();
                }
                reader.record(stringify!(#name), node, &mut [#((#keys, &mut self.#members)),*]) #settle
            }

            fn write(&self) -> serde_json::Value {
                let default = Self::default();
                crate::record::write_record::<#error>(&[
                    #((#keys, &self.#members, #always || self.#members != default.#members)),*
                ])
            }
        }
    };
    Ok(code.into())
}
