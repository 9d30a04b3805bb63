//! Gives a term back its sugar, once its parts are in place: lists, strings, ranges, comprehensions and `do`.

use super::{Kind, Marks, Meaning, Term};
use crate::core::{Coercion, Form};
use crate::syntax::Fixity;

/// This many known characters before an unknown tail are written as a string.
const SHORTEST_STRING_PREFIX: usize = 8;

pub fn tidy(term: Term<'_>) -> Term<'_> {
    if is_cons(&term) {
        return list(term);
    }
    let marks = term.marks;
    let term = Term { parts: term.parts.into_iter().map(tidy).collect(), ..term };
    let mut tidied = match term.kind {
        Kind::Apply { .. } => application(term),
        Kind::Coerce(coercion) => coerce(coercion, term),
        Kind::List => string_or_list(term.parts),
        // A block that is only another block is that one.
        Kind::Do { is_rest } if matches!(term.parts[..], [Term { kind: Kind::Do { .. }, .. }]) => {
            Term { kind: Kind::Do { is_rest }, ..term.parts.into_iter().next().unwrap_or(Term::leaf(Kind::Elided)) }
        }
        _ => term,
    };
    tidied.marks |= marks;
    tidied
}

fn form(term: &Term<'_>) -> Option<Form> {
    term.as_constructor().map(|constructor| constructor.form)
}

fn is_cons(term: &Term<'_>) -> bool {
    matches!(term.as_call(), Some((function, [_, _])) if form(function) == Some(Form::Cons))
}

fn code(term: &Term<'_>) -> Option<u32> {
    if let Kind::Char(code) = term.kind { Some(code) } else { None }
}

fn string_or_list(elements: Vec<Term<'_>>) -> Term<'_> {
    let Some(codes) = elements.iter().map(code).collect::<Option<Vec<u32>>>().filter(|codes| !codes.is_empty()) else {
        return Term::new(Kind::List, elements);
    };
    let mut string = Term::leaf(Kind::String(codes));
    elements.iter().for_each(|element| string.marks |= element.marks);
    string
}

/// A chain of cells, taken in one pass.
fn list(mut term: Term<'_>) -> Term<'_> {
    let mut cells: Vec<(Marks, Term, Term)> = Vec::new();
    while is_cons(&term) {
        let [cons, head, tail] = three(term.parts);
        cells.push((term.marks, cons, tidy(head)));
        term = tail;
    }
    let mut tail = tidy(term);
    let known_tail = match &tail.kind {
        Kind::List => Some(std::mem::take(&mut tail.parts)),
        Kind::String(codes) => Some(codes.iter().map(|&code| Term::leaf(Kind::Char(code))).collect()),
        _ => (form(&tail) == Some(Form::Nil)).then(Vec::new),
    };
    let is_long_text = cells.len() >= SHORTEST_STRING_PREFIX && cells.iter().all(|cell| code(&cell.2).is_some());
    if known_tail.is_none() && !is_long_text {
        return cells
            .into_iter()
            .rfold(tail, |tail, (marks, cons, head)| Term { marks, ..Term::apply(cons, [head, tail]) });
    }
    let mut marks = Marks::default();
    cells.iter().for_each(|cell| marks |= cell.0);
    let heads = cells.into_iter().map(|cell| cell.2);
    let mut whole = match known_tail {
        Some(rest) => {
            marks |= tail.marks;
            string_or_list(heads.chain(rest).collect())
        }
        None => Term::apply(Term::library("++"), [string_or_list(heads.collect()), tail]),
    };
    whole.marks |= marks;
    whole
}

fn three(parts: Vec<Term<'_>>) -> [Term<'_>; 3] {
    parts.try_into().unwrap_or_else(|_| unreachable!("an operator has two operands"))
}

fn application(mut term: Term<'_>) -> Term<'_> {
    if let Kind::Apply { is_infix } = term.parts[0].kind
        && !(is_infix && term.parts[0].parts.len() == 3)
    {
        let inner = term.parts.remove(0);
        term.marks |= inner.marks;
        term.parts.splice(0..0, inner.parts);
        if is_cons(&term) {
            return list(term);
        }
    }
    let (function, count) = (&term.parts[0], term.parts.len() - 1);
    let is_global =
        matches!(function.meaning(), Some(Meaning::Global(global)) if global.is_none_or(|it| it.user_value.is_none()));
    let range = |has_step, has_end| Kind::Range { has_step, has_end };
    let kind = match (function.as_constructor(), function.text.as_str(), count) {
        _ if matches!(function.kind, Kind::Walker) => return walk(term),
        (Some(constructor), _, _) if constructor.form == Form::Tuple && constructor.arity == count => Kind::Tuple,
        (_, "enumFrom", 1) if is_global => range(false, false),
        (_, "enumFromThen", 2) if is_global => range(true, false),
        (_, "enumFromTo", 2) if is_global => range(false, true),
        (_, "enumFromThenTo", 3) if is_global => range(true, true),
        (_, ">>" | ">>=", 2) if is_global && is_rest_of_do(&term.parts[2]) => return do_block(term),
        _ => return term,
    };
    term.parts.remove(0);
    Term { kind, ..term }
}

/// Puts a walker's list into its comprehension.
fn walk(mut call: Term<'_>) -> Term<'_> {
    let (mut list, mut walker) = (call.parts.pop(), call.parts.remove(0));
    let mut whole = walker.parts.remove(0);
    let comprehension = if let Kind::Comprehension = whole.kind { &mut whole } else { &mut whole.parts[1] };
    if let Some(source) = comprehension.parts.get_mut(1).and_then(|generator| generator.parts.get_mut(1)) {
        *source = list.take().unwrap_or_else(|| Term::leaf(Kind::Elided));
    }
    whole
}

fn is_rest_of_do(term: &Term<'_>) -> bool {
    let body = if let (Kind::Lambda | Kind::Fallible, [_, body]) = (&term.kind, &term.parts[..]) { body } else { term };
    matches!(body.kind, Kind::Do { is_rest: true })
}

/// `action >> do rest` and `action >>= \pattern -> do rest`, as the block that they came from.
fn do_block(call: Term<'_>) -> Term<'_> {
    let [_, action, mut rest] = three(call.parts);
    let mut statement = action;
    if let Kind::Lambda | Kind::Fallible = rest.kind {
        let body = rest.parts.remove(1);
        statement = Term::new(Kind::Bind, vec![rest.parts.remove(0), statement]);
        rest = body;
    }
    rest.parts.insert(0, statement);
    Term::new(Kind::Do { is_rest: false }, rest.parts)
}

/// Cancels a newtype's constructor against its removal. A removal that is left is a field, or else a `case`.
fn coerce<'a>(coercion: Coercion<'a>, mut term: Term<'a>) -> Term<'a> {
    let (newtype, mut inner) = (coercion.newtype, term.parts.remove(0));
    let is_newtype = |term: &Term| term.as_constructor().is_some_and(|found| found.id == newtype.id);
    let is_removal = inner.text == newtype.name && matches!(inner.kind, Kind::Apply { .. } | Kind::Case);
    let within = match (&inner.kind, &inner.parts[..]) {
        (Kind::Case, _) if coercion.wraps && is_removal => Some(inner.parts.remove(0)),
        _ if coercion.wraps && is_removal => inner.parts.pop(),
        (Kind::Apply { .. }, [function, _]) if !coercion.wraps && is_newtype(function) => inner.parts.pop(),
        (Kind::Record, [function, _]) if !coercion.wraps && is_newtype(function) => inner.parts[1].parts.pop(),
        _ => None,
    };
    if let Some(mut within) = within {
        within.marks |= inner.marks;
        return within;
    }
    let variable = |is_binder| Term::name("x", Fixity::default(), Meaning::Local { id: u32::MAX, is_binder });
    // A removal carries the constructor's name as its text, so that it can be recognised.
    match newtype.labels.first().filter(|_| !newtype.is_private) {
        _ if coercion.wraps => Term::apply(Term::constructor(newtype), [inner]),
        Some(label) => Term::apply(Term::library(label), [inner]).with_text(newtype.name),
        None => {
            let pattern = Term::apply(Term::constructor(newtype), [variable(true)]);
            Term::new(Kind::Case, vec![inner, Term::clause(false, pattern, variable(false))]).with_text(newtype.name)
        }
    }
}
