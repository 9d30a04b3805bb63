//! Standalone kind signatures. Each is handed out to the parameters of its declaration, as if written there.

use super::input::{Failure, Input, Parsed};
use super::names::name;
use super::types::required_type;
use crate::syntax::error::ErrorKind;
use crate::syntax::token::Kind;
use crate::syntax::tree::{Head, Module, Name, Type, TypeKind};

pub type KindSignature<'a> = (Name<'a>, &'a Type<'a>);

/// `type T :: kind`, if that is what comes next.
pub fn kind_signature(start: Input<'_>) -> Option<Parsed<'_, KindSignature<'_>>> {
    let (input, name) = name(start.after(Kind::Type)?).ok()?;
    Some(required_type(input.after(Kind::DoubleColon)?).map(|(rest, kind)| (rest, (name, kind))))
}

pub fn hand_out<'a>(
    input: Input<'a>,
    signatures: &[KindSignature<'a>],
    module: &mut Module<'a>,
) -> Result<(), Failure> {
    for &(name, kind) in signatures {
        let is_named = |head: &Head<'a>| head.name.written == name.written;
        if let Some(declared) = module.types.iter_mut().find(|it| is_named(&it.head)) {
            let rest = annotate(&mut declared.head, kind);
            declared.result_kind = declared.result_kind.or(rest);
        } else if let Some(class) = module.classes.iter_mut().find(|it| is_named(&it.head)) {
            annotate(&mut class.head, kind);
        } else {
            return Err(input.fail(name.span, ErrorKind::LoneKindSignature(name.written.to_owned())));
        }
    }
    Ok(())
}

/// Gives the kind that is left after the parameters, unless a synonym hides its arrows.
fn annotate<'a>(head: &mut Head<'a>, mut kind: &'a Type<'a>) -> Option<&'a Type<'a>> {
    if let TypeKind::Forall(_, body) = kind.bare().kind {
        kind = body;
    }
    for parameter in &mut head.parameters {
        let TypeKind::Function(own, rest) = kind.bare().kind else { return None };
        (parameter.kind, kind) = (parameter.kind.or(Some(own)), rest);
    }
    Some(kind)
}
