//! Standalone kind signatures and role annotations. Each is attached to its declaration, as if written there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::input::{Input, Parsed};
use super::names::name;
use super::types::required_type;
use crate::syntax::Extension;
use crate::syntax::error::{Error, ErrorKind, Expected};
use crate::syntax::token::Kind;
use crate::syntax::tree::{Head, Module, Name, Role, RoleAnnotation, Type, TypeForm, TypeKind};

pub enum Annotation<'a> {
    Kind(&'a Type<'a>),
    Roles(RoleAnnotation),
}

/// `type T :: kind` or `type role T …`, if that is what comes next.
pub fn annotation(start: Input<'_>) -> Option<Parsed<'_, (Name<'_>, Annotation<'_>)>> {
    let input = start.after(Kind::Type)?;
    if let Some(Ok((rest, subject))) = input.after_word("role").map(name) {
        return Some(roles(input, rest).map(|(rest, roles)| (rest, (subject, Annotation::Roles(roles)))));
    }
    let (input, subject) = name(input).ok()?;
    Some(required_type(input.after(Kind::DoubleColon)?).map(|(rest, kind)| (rest, (subject, Annotation::Kind(kind)))))
}

fn roles<'a>(keyword: Input<'a>, mut input: Input<'a>) -> Parsed<'a, RoleAnnotation> {
    keyword.require(Extension::RoleAnnotations)?;
    let mut roles = Vec::new();
    while matches!(input.peek(), Kind::Variable | Kind::Underscore) {
        let role = Role::ALL.into_iter().find(|role| role.name() == input.text());
        if role.is_none() && input.peek() == Kind::Variable {
            return Err(input.expected(Expected::Role));
        }
        roles.push(role);
        input = input.advance();
    }
    Ok((input, RoleAnnotation { span: input.since(keyword.previous()), roles }))
}

/// Gives an error for each annotation that is repeated, or that has no declaration.
pub fn attach<'a>(annotations: Vec<(Name<'a>, Annotation<'a>)>, module: &mut Module<'a>) -> Vec<Error> {
    if annotations.is_empty() {
        return Vec::new();
    }
    let types: FxHashMap<&str, usize> = module.types.iter().map(|it| it.head.name.written).zip(0..).collect();
    let classes: FxHashMap<&str, usize> = module.classes.iter().map(|it| it.head.name.written).zip(0..).collect();
    let (mut errors, mut seen) = (Vec::new(), FxHashSet::default());
    for (Name { written: name, span, .. }, annotation) in annotations {
        let mut refuse = |kind: fn(String) -> ErrorKind| errors.push(Error { span, kind: kind(name.to_owned()) });
        let is_repeated = !seen.insert((name, std::mem::discriminant(&annotation)));
        match (annotation, types.get(name).map(|&index| &mut module.types[index])) {
            _ if is_repeated => refuse(ErrorKind::RepeatedAnnotation),
            (Annotation::Kind(kind), Some(declared)) => {
                declared.result_kind = declared.result_kind.or(give_kinds(&mut declared.head, kind));
            }
            (Annotation::Kind(kind), None) => match classes.get(name) {
                Some(&index) => _ = give_kinds(&mut module.classes[index].head, kind),
                None => refuse(ErrorKind::LoneKindSignature),
            },
            (Annotation::Roles(roles), Some(declared))
                if matches!(declared.form, TypeForm::Data | TypeForm::Newtype) =>
            {
                declared.roles = Some(roles);
            }
            (Annotation::Roles(_), _) => refuse(ErrorKind::LoneRoleAnnotation),
        }
    }
    errors
}

/// Gives each parameter its part of a kind. Returns what is left, unless a synonym hides its arrows.
fn give_kinds<'a>(head: &mut Head<'a>, mut kind: &'a Type<'a>) -> Option<&'a Type<'a>> {
    if let TypeKind::Forall(_, body) = kind.bare().kind {
        kind = body;
    }
    for parameter in &mut head.parameters {
        let TypeKind::Function(own, rest) = kind.bare().kind else { return None };
        (parameter.kind, kind) = (parameter.kind.or(Some(own)), rest);
    }
    Some(kind)
}
