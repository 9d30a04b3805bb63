//! Gives a term back its sugar, once its parts are in place: lists, strings, ranges, comprehensions and `do`.

use super::{Clause, Marks, Meaning, Shape, Statement, Term};
use crate::core::{Coercion, Constructor, Form};
use crate::syntax::Fixity;

/// This many known characters before an unknown tail are written as a string.
const SHORTEST_STRING_PREFIX: usize = 8;
/// The id of the `x` in `case p of { P x -> x }`, which no variable of the source has.
const UNWRAPPED: u32 = u32::MAX;

pub fn resugar(mut term: Term<'_>) -> Term<'_> {
    if is_cons(&term) {
        return list(term);
    }
    term.for_each_child_mut(|child| *child = resugar(child.take()));
    let mut sugared = match term.shape {
        Shape::Apply { function, arguments, is_infix } => application(*function, arguments, is_infix),
        Shape::Coerce { coercion, term } => coerce(coercion, *term),
        Shape::List(elements) => string_or_list(elements),
        Shape::Do { mut statements, is_rest } => match &mut statements[..] {
            // A block that is only another block is that one.
            [Statement::Expr(Term { shape: Shape::Do { statements, .. }, marks })] => {
                Term { shape: Shape::Do { statements: std::mem::take(statements), is_rest }, marks: *marks }
            }
            _ => Shape::Do { statements, is_rest }.into(),
        },
        shape => shape.into(),
    };
    sugared.marks |= term.marks;
    sugared
}

fn form(term: &Term<'_>) -> Option<Form> {
    term.as_constructor().map(|constructor| constructor.form)
}

fn is_cons(term: &Term<'_>) -> bool {
    matches!(term.as_call(), Some((function, [_, _])) if form(function) == Some(Form::Cons))
}

fn code(term: &Term<'_>) -> Option<u32> {
    if let Shape::Char(code) = term.shape { Some(code) } else { None }
}

fn string_or_list(elements: Vec<Term<'_>>) -> Term<'_> {
    let Some(codes) = elements.iter().map(code).collect::<Option<Vec<u32>>>().filter(|codes| !codes.is_empty()) else {
        return Shape::List(elements).into();
    };
    let mut string = Term::from(Shape::String(codes));
    elements.iter().for_each(|element| string.marks |= element.marks);
    string
}

struct Cell<'a> {
    marks: Marks,
    cons: Term<'a>,
    head: Term<'a>,
}

/// A chain of cells, taken in one pass so that a long list needs no deep recursion.
fn list(mut term: Term<'_>) -> Term<'_> {
    let mut cells = Vec::new();
    while is_cons(&term)
        && let Shape::Apply { function, arguments, .. } = &mut term.shape
    {
        cells.push(Cell { marks: term.marks, cons: function.take(), head: resugar(arguments[0].take()) });
        term = arguments[1].take();
    }
    let mut tail = resugar(term);
    let known_tail = match &mut tail.shape {
        Shape::List(elements) => Some(std::mem::take(elements)),
        Shape::String(codes) => Some(codes.iter().map(|&code| Shape::Char(code).into()).collect()),
        _ => (form(&tail) == Some(Form::Nil)).then(Vec::new),
    };
    let is_long_text = cells.len() >= SHORTEST_STRING_PREFIX && cells.iter().all(|cell| code(&cell.head).is_some());
    if known_tail.is_none() && !is_long_text {
        let cells = cells.into_iter();
        return cells.rfold(tail, |tail, Cell { marks, cons, head }| Term { marks, ..Term::apply(cons, [head, tail]) });
    }
    let mut marks = Marks::default();
    cells.iter().for_each(|cell| marks |= cell.marks);
    let heads = cells.into_iter().map(|cell| cell.head);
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

pub(super) fn application<'a>(mut function: Term<'a>, mut arguments: Vec<Term<'a>>, is_infix: bool) -> Term<'a> {
    let mut marks = Marks::default();
    if let Shape::Apply { function: inner, arguments: earlier, is_infix } = &mut function.shape
        && !(*is_infix && earlier.len() == 2)
    {
        marks = function.marks;
        arguments.splice(0..0, earlier.drain(..));
        function = inner.take();
    }
    let is_library =
        matches!(function.meaning(), Some(Meaning::Global(global)) if global.is_none_or(|it| it.user_value.is_none()));
    let shape = match (&mut function.shape, arguments.len()) {
        (Shape::Walker(comprehension), _) => return with_source(comprehension.take(), arguments.pop()),
        (Shape::Name(name), count) => match (name.meaning, name.text.as_str(), count) {
            (Meaning::Constructor(tuple), ..) if tuple.form == Form::Tuple && tuple.arity == count => {
                Shape::Tuple(arguments)
            }
            (_, "enumFrom", 1) | (_, "enumFromTo", 2) if is_library => range(arguments, false),
            (_, "enumFromThen", 2) | (_, "enumFromThenTo", 3) if is_library => range(arguments, true),
            (_, ">>" | ">>=", 2) if is_library && is_rest_of_do(&arguments[1]) => {
                return do_block(arguments[0].take(), arguments[1].take());
            }
            _ => Shape::Apply { function: function.into(), arguments, is_infix },
        },
        _ => Shape::Apply { function: function.into(), arguments, is_infix },
    };
    let term = Term { shape, marks };
    if is_cons(&term) { list(term) } else { term }
}

fn range(bounds: Vec<Term<'_>>, has_step: bool) -> Shape<'_> {
    let mut bounds = bounds.into_iter().map(Box::new);
    let from = bounds.next().unwrap_or_else(|| Term::elided().into());
    Shape::Range { from, then: if has_step { bounds.next() } else { None }, to: bounds.next() }
}

/// Puts a list into the first generator of a walker's comprehension, which may be the left operand of `++`.
fn with_source<'a>(mut whole: Term<'a>, list: Option<Term<'a>>) -> Term<'a> {
    let comprehension = match &mut whole.shape {
        Shape::Apply { arguments, .. } => &mut arguments[0].shape,
        alone => alone,
    };
    if let (Shape::Comprehension { qualifiers, .. }, Some(list)) = (comprehension, list)
        && let Some(Statement::Bind { source, .. }) = qualifiers.first_mut()
    {
        *source = list;
    }
    whole
}

fn is_rest_of_do(term: &Term<'_>) -> bool {
    let rest = match &term.shape {
        Shape::Lambda { patterns, body } if patterns.len() == 1 => body,
        Shape::Continuation { rest, .. } => rest,
        _ => term,
    };
    matches!(rest.shape, Shape::Do { is_rest: true, .. })
}

/// `action >> do rest` and `action >>= \pattern -> do rest`, as the block that they came from.
fn do_block<'a>(source: Term<'a>, next: Term<'a>) -> Term<'a> {
    let (first, rest) = match next.shape {
        Shape::Lambda { mut patterns, body } => (Statement::Bind { pattern: patterns.remove(0), source }, body.shape),
        Shape::Continuation { pattern, rest } => (Statement::Bind { pattern: *pattern, source }, rest.shape),
        rest => (Statement::Expr(source), rest),
    };
    let later = if let Shape::Do { statements, .. } = rest { statements } else { Vec::new() };
    Shape::Do { statements: std::iter::once(first).chain(later).collect(), is_rest: false }.into()
}

/// The selector that takes a newtype's constructor off, if it has one that may be shown.
fn selector<'a>(newtype: &Constructor<'a>) -> Option<&'a str> {
    newtype.labels.first().copied().filter(|_| !newtype.is_private)
}

/// The `P` of an alternative `P x -> x` that stands for taking the constructor off.
pub(super) fn unwrapped_by<'a>(alternative: &Clause<'a>) -> Option<&'a Constructor<'a>> {
    let (constructor, [x]) = alternative.left.as_call()? else { return None };
    constructor.as_constructor().filter(|_| matches!(x.meaning(), Some(Meaning::Local { id: UNWRAPPED, .. })))
}

/// Cancels a newtype's constructor against its removal. A removal that is left is a selector, or else a `case`.
fn coerce<'a>(Coercion { newtype, wraps }: Coercion<'a>, mut inner: Term<'a>) -> Term<'a> {
    let is_newtype = |term: &Term| term.as_constructor().is_some_and(|found| found.id == newtype.id);
    let is_selector =
        |term: &Term| matches!(term.meaning(), Some(Meaning::Global(None))) && Some(term.text()) == selector(newtype);
    let is_unwrapping = |clause: &Clause| unwrapped_by(clause).is_some_and(|found| found.id == newtype.id);
    let within = match &mut inner.shape {
        Shape::Case { subject, alternatives } if wraps && alternatives.shown.iter().any(is_unwrapping) => {
            Some(subject.take())
        }
        Shape::Apply { function, arguments, .. } if arguments.len() == 1 => {
            let cancels = if wraps { is_selector(function) } else { is_newtype(function) };
            arguments.pop_if(|_| cancels)
        }
        Shape::Record { constructor, fields } if !wraps && is_newtype(constructor) => {
            fields.shown.pop().map(|it| it.value)
        }
        _ => None,
    };
    if let Some(mut within) = within {
        within.marks |= inner.marks;
        return within;
    }
    let variable = |is_binder| Term::name("x", Fixity::default(), Meaning::Local { id: UNWRAPPED, is_binder });
    match selector(newtype) {
        _ if wraps => Term::apply(Term::constructor(newtype), [inner]),
        Some(label) => Term::apply(Term::library(label), [inner]),
        None => {
            let unwrapping = Clause::plain(Term::apply(Term::constructor(newtype), [variable(true)]), variable(false));
            Shape::Case { subject: inner.into(), alternatives: vec![unwrapping].into() }.into()
        }
    }
}
