//! A module: its header, imports and top-level declarations.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use nom::multi::separated_list0;
use nom::sequence::preceded;

use super::annotations::{Annotation, annotation, attach};
use super::bindings::DeclarationsBuilder;
use super::declarations::{class, data_instance, instance, parenthesised_types, type_declaration};
use super::deriving::is_standalone;
use super::families::{after_family, data_family, family, family_instance};
use super::input::{DOES_NOT_APPLY, Input, Parsed, expect, token};
use super::layout::block;
use super::names::{module_name, name};
use super::recovery::recovering;
use super::synonyms::Synonyms;
use crate::syntax::Extension;
use crate::syntax::error::{ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::{Import, Listed, Module, Name};

pub fn module<'a>(start: Input<'a>) -> Parsed<'a, Module<'a>> {
    let (input, name, exports) = match start.after(Kind::Module) {
        Some(input) => {
            let (input, (name, exports)) = (module_name, opt(list)).parse(input)?;
            (input.past(Kind::Where, "where")?, name, exports)
        }
        None => (start, Name::plain("Main", start.file.text.span(0, 0)), None),
    };
    let mut top = TopLevel {
        module: Module { exports, ..Module::empty(name, start.file.extensions) },
        values: DeclarationsBuilder::default(),
        incomplete: Vec::new(),
        annotations: Vec::new(),
        synonyms: Synonyms::default(),
        is_past_imports: false,
    };
    let ends_item = |input: Input<'a>| match input.peek() {
        Kind::CloseBrace => input.indentation == 0,
        kind => matches!(kind, Kind::Offside | Kind::Semicolon | Kind::End),
    };
    let (input, ()) = block(input, |input| {
        if ends_item(input) {
            return Err(DOES_NOT_APPLY);
        }
        let whole_declaration = |input| match top.declaration(input)? {
            (rest, ()) if !ends_item(rest) => Err(rest.expected(Expected::End)),
            parsed => Ok(parsed),
        };
        if input.indentation == 0 {
            return expect(Expected::Declaration, whole_declaration, input);
        }
        let block_before = input.file.last_closed.get().filter(|closed| closed.end == input.position);
        let (rest, outcome) = recovering(input, whole_declaration);
        if outcome.is_none() {
            top.salvage(input, rest, block_before.is_some());
        }
        Ok((rest, ()))
    })?;
    let mut misplaced = attach(std::mem::take(&mut top.annotations), &mut top.module);
    misplaced.extend(std::mem::take(&mut top.synonyms).add_to(
        &mut top.module,
        &mut top.values.declarations,
        input.file.arenas,
    ));
    // A declaration that could not be read would leave its annotations alone.
    if input.file.errors.borrow().is_empty() {
        input.file.errors.replace(misplaced);
    }
    top.settle_guesses();
    Ok((input, Module { values: top.values.declarations, ..top.module }))
}

pub struct TopLevel<'a> {
    pub module: Module<'a>,
    pub values: DeclarationsBuilder<'a>,
    /// The functions of which an equation could not be read.
    pub incomplete: Vec<&'a str>,
    annotations: Vec<(Name<'a>, Annotation<'a>)>,
    synonyms: Synonyms<'a>,
    is_past_imports: bool,
}

impl<'a> TopLevel<'a> {
    fn declaration(&mut self, input: Input<'a>) -> Parsed<'a, ()> {
        let module = &mut self.module;
        let is_import = input.peek() == Kind::Import;
        let is_late = std::mem::replace(&mut self.is_past_imports, !is_import);
        let parsed = match input.peek() {
            Kind::Import if is_late && input.file.errors.borrow().is_empty() => {
                Err(input.fail(input.span(), ErrorKind::LateImport))
            }
            Kind::Import => import.map(|import| module.imports.push(import)).parse(input),
            Kind::Type if let Some(parsed) = annotation(input) => {
                parsed.map(|(rest, it)| (rest, self.annotations.push(it)))
            }
            Kind::Type if let Some(rest) = after_family(input) => family.map(|it| module.types.push(it)).parse(rest),
            Kind::Type if let Some(rest) = input.advance().after(Kind::Instance) => {
                family_instance.map(|equation| module.equations.push(equation)).parse(rest)
            }
            Kind::Data if input.advance().after_word("family").is_some() => {
                data_family.map(|it| module.types.push(it)).parse(input)
            }
            Kind::Data | Kind::Newtype if input.advance().peek() == Kind::Instance => {
                data_instance.map(|it| module.types.push(it)).parse(input)
            }
            Kind::Data | Kind::Newtype | Kind::Type => type_declaration.map(|it| module.types.push(it)).parse(input),
            Kind::Class => class.map(|class| module.classes.push(class)).parse(input),
            Kind::Deriving if !is_standalone(input) => Err(DOES_NOT_APPLY),
            Kind::Instance | Kind::Deriving => instance.map(|instance| module.instances.push(instance)).parse(input),
            Kind::Default => {
                parenthesised_types.map(|types| module.defaults.push((input.span(), types))).parse(input.advance())
            }
            Kind::Variable if input.text() == "pattern" && input.has(Extension::PatternSynonyms) => {
                self.synonyms.declaration(input)
            }
            Kind::Foreign => Err(input.fail(input.span(), ErrorKind::ForeignDeclaration)),
            _ => return self.values.declaration(input),
        };
        self.values.follows_binding = false;
        parsed
    }
}

fn import(start: Input<'_>) -> Parsed<'_, Import<'_>> {
    fn optional<'a>(word: &str, input: Input<'a>) -> (Input<'a>, bool) {
        input.after_word(word).map_or((input, false), |rest| (rest, true))
    }
    let (input, _) = optional("safe", start.advance());
    let (input, is_qualified_before) = optional("qualified", input);
    // There is one library, so a package's name decides nothing.
    let input = match input.after(Kind::Literal).filter(|_| input.text().starts_with('"')) {
        Some(rest) => input.require(Extension::PackageImports).map(|()| rest)?,
        None => input,
    };
    let (input, module) = module_name(input)?;
    let (input, is_qualified_after) = optional("qualified", input);
    let (input, alias) = match input.after_word("as") {
        Some(input) => module_name.map(Some).parse(input)?,
        None => (input, None),
    };
    let (input, is_hiding) = optional("hiding", input);
    let (input, list) =
        if is_hiding { expect(Expected::Symbol("("), list.map(Some), input)? } else { opt(list).parse(input)? };
    Ok((input, Import { module, is_qualified: is_qualified_before || is_qualified_after, alias, is_hiding, list }))
}

/// An export or import list. Spare commas are allowed.
fn list(input: Input<'_>) -> Parsed<'_, Vec<Listed<'_>>> {
    let mut input = input.after(Kind::OpenParen).ok_or(DOES_NOT_APPLY)?;
    let mut entries = Vec::new();
    loop {
        match input.peek() {
            Kind::Comma => input = input.advance(),
            Kind::CloseParen => return Ok((input.advance(), entries)),
            _ => {
                let (rest, entry) = expect(Expected::ListedName, listed, input)?;
                entries.push(entry);
                input = if rest.peek() == Kind::CloseParen { rest } else { rest.past(Kind::Comma, ",")? };
            }
        }
    }
}

fn listed(start: Input<'_>) -> Parsed<'_, Listed<'_>> {
    if let Some(input) = start.after(Kind::Module) {
        return module_name.map(Listed::Module).parse(input);
    }
    if let Some(Ok((input, synonym))) = start.after_word("pattern").map(name) {
        return Ok((input, Listed::Value(synonym)));
    }
    let as_type = start.after(Kind::Type);
    let (input, listed) = name(as_type.unwrap_or(start))?;
    if as_type.is_none() && !listed.is_constructor() {
        return Ok((input, Listed::Value(listed)));
    }
    let Some(input) = input.after(Kind::OpenParen) else {
        return Ok((input, Listed::Type { name: listed, all: false, members: Vec::new() }));
    };
    let member = alt((token(Kind::DotDot).map(|()| None), preceded(opt(token(Kind::Type)), name).map(Some)));
    let (input, members) = separated_list0(token(Kind::Comma), member).parse(input)?;
    let (all, members) = (members.iter().any(Option::is_none), members.into_iter().flatten().collect());
    Ok((input.past(Kind::CloseParen, ")")?, Listed::Type { name: listed, all, members }))
}
