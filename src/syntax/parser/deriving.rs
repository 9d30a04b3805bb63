//! `deriving` clauses, and the strategies that they and standalone declarations may name.

use super::declarations::parenthesised_types;
use super::input::{Input, Parsed, expect};
use super::types::{kinded, type_atom};
use crate::syntax::Extension;
use crate::syntax::error::Expected;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Strategy, Type};

type Written<'a> = &'a Type<'a>;

/// Each class of the clauses that follow a type's constructors.
pub fn clauses(mut input: Input<'_>) -> Parsed<'_, Vec<(Written<'_>, Strategy<Written<'_>>)>> {
    let mut derived = Vec::new();
    while let Some(rest) = input.after(Kind::Deriving) {
        if !derived.is_empty() {
            input.require(Extension::DerivingStrategies)?;
        }
        let (rest, before) = strategy(rest)?;
        let (rest, classes) = match rest.peek() {
            Kind::OpenParen => parenthesised_types(rest)?,
            _ => expect(Expected::Constructor, type_atom, rest).map(|(rest, only)| (rest, vec![only]))?,
        };
        let (rest, chosen) = match (before, rest.after_word("via")) {
            (Strategy::Unstated, Some(_)) => strategy(rest)?,
            _ => (rest, before),
        };
        derived.extend(classes.into_iter().map(|class| (class, chosen)));
        input = rest;
    }
    Ok((input, derived))
}

pub fn strategy(input: Input<'_>) -> Parsed<'_, Strategy<Written<'_>>> {
    let named = match (input.peek(), input.text()) {
        (Kind::Newtype, _) => Strategy::Newtype,
        (Kind::Variable, "stock") => Strategy::Stock,
        (Kind::Variable, "anyclass") => Strategy::AnyClass,
        (Kind::Variable, "via") => {
            input.require(Extension::DerivingVia)?;
            return expect(Expected::Type, kinded, input.advance()).map(|(rest, lender)| (rest, Strategy::Via(lender)));
        }
        _ => return Ok((input, Strategy::Unstated)),
    };
    input.require(Extension::DerivingStrategies)?;
    Ok((input.advance(), named))
}

/// Whether a `deriving` at the top level starts a declaration, and is not a clause that is indented too little.
pub fn is_standalone(keyword: Input<'_>) -> bool {
    strategy(keyword.advance()).map_or(true, |(rest, _)| rest.peek() == Kind::Instance)
}
