//! Match compilation, by backtracking automata. Rows are tried top to bottom and left to right, exactly as written; neighbours that start by
//! testing the same position share one case.

use rustc_hash::FxHashMap;

use super::body::{Body, Floats};
use crate::core::{
    Arm, Atom, BindingKind, Coercion, Constant, Constructor, Expr, Form, Key, Label, Position, Program, Role, Shown,
    Test, Var, Waiting,
};
use crate::resolve::tree::LocalId;
use crate::syntax::{Literal, Span};
use crate::types::tree::{self as typed, Equalities, Overloading, PatternKind};

/// Lowers what follows once the row at this index has matched; it may still give up by jumping to the label.
pub(super) type Leaf<'f, 'l, 'a> = &'f mut dyn FnMut(&mut Body<'l, 'a>, usize, Label) -> &'a Expr<'a>;

#[derive(Clone, Copy)]
enum Pattern<'a> {
    Source(&'a typed::Pattern<'a>),
    /// What is left of a string pattern.
    Text(&'a [u32], Span),
    Char(u32, Span),
}

/// A pattern that has yet to be matched against a position.
#[derive(Clone, Copy)]
struct Obligation<'a> {
    position: &'a Position<'a>,
    pattern: Pattern<'a>,
    /// Under a bang, where a variable binds the value.
    is_forced: bool,
}

struct Row<'a> {
    index: usize,
    /// The next one is last.
    obligations: Vec<Obligation<'a>>,
}

/// The first thing that a row does with a position.
enum Check<'a> {
    Test { test: Test<'a>, dictionaries: &'a [LocalId], fields: Vec<(usize, Pattern<'a>)> },
    Force(&'a typed::Pattern<'a>),
    Lazy(&'a typed::Pattern<'a>),
    View(&'a typed::Expr<'a>, &'a typed::Pattern<'a>),
    Equal(&'a Literal, Overloading<'a>),
}

/// A row, with its first check taken off; none means that it has matched.
struct Started<'a> {
    row: Row<'a>,
    first: Option<(&'a Position<'a>, Span, Check<'a>)>,
}

struct Match<'f, 'l, 'a> {
    shown: Shown<'a>,
    leaf: Leaf<'f, 'l, 'a>,
    /// Each position's value, and how many cases evaluate it.
    evaluations: FxHashMap<u32, (Var<'a>, usize)>,
    /// For each argument, the pattern that a trace cites when it is needed: `x:xs` tells a reader more than `[]`.
    cited: FxHashMap<u32, Span>,
}

impl<'l, 'a> Body<'l, 'a> {
    /// Matches each row of patterns against the positions, and jumps to `fail` if none succeeds.
    pub fn match_rows(
        &mut self,
        positions: &[&'a Position<'a>],
        rows: &[&[&'a typed::Pattern<'a>]],
        shown: Shown<'a>,
        fail: Label,
        leaf: Leaf<'_, 'l, 'a>,
    ) -> &'a Expr<'a> {
        let row = |(index, patterns): (usize, &&[&'a typed::Pattern<'a>])| {
            let pairs = positions.iter().zip(*patterns).rev();
            let obligations = pairs.map(|(&position, &pattern)| Obligation {
                position,
                pattern: Pattern::Source(pattern),
                is_forced: false,
            });
            Row { index, obligations: obligations.collect() }
        };
        let has_fields = |pattern: &&typed::Pattern| matches!(&pattern.kind, PatternKind::Constructor { fields, .. } if !fields.is_empty());
        let cited = |(column, position): (usize, &&Position)| {
            Some((position.value.id, rows.iter().map(|row| row[column]).find(has_fields)?.span))
        };
        let cited = positions.iter().enumerate().filter_map(cited).collect();
        let mut state = Match { shown, leaf, evaluations: FxHashMap::default(), cited };
        let body = self.rows(rows.iter().enumerate().map(row).collect(), fail, &mut state);
        let repeated = state.evaluations.into_values().filter(|&(_, cases)| cases > 1);
        let remembered: Vec<Var> = repeated.map(|(value, _)| value).collect();
        if remembered.is_empty() { body } else { self.node(Expr::Remember(remembered, body)) }
    }

    pub fn match_one(
        &mut self,
        position: &'a Position<'a>,
        pattern: &'a typed::Pattern<'a>,
        shown: Shown<'a>,
        fail: Label,
        matched: &mut dyn FnMut(&mut Self) -> &'a Expr<'a>,
    ) -> &'a Expr<'a> {
        self.match_rows(&[position], &[&[pattern]], shown, fail, &mut |this, _, _| matched(this))
    }

    fn rows(&mut self, rows: Vec<Row<'a>>, fail: Label, state: &mut Match<'_, 'l, 'a>) -> &'a Expr<'a> {
        let mut blocks: Vec<Vec<Started>> = Vec::new();
        for row in rows {
            let started = self.start(row);
            match blocks.last_mut() {
                Some(block) if share_a_case(&block[0], &started) => block.push(started),
                _ => blocks.push(vec![started]),
            }
        }
        let Some(last) = blocks.pop() else { return self.node(Expr::Jump(fail)) };
        let earlier: Vec<(Label, &Expr)> = (blocks.into_iter())
            .map(|block| {
                let label = self.label();
                (label, self.block(block, label, state))
            })
            .collect();
        let last = self.block(last, fail, state);
        earlier.into_iter().rev().fold(last, |handler, (label, body)| self.node(Expr::Join { label, body, handler }))
    }

    /// Binds a row's variables up to the first pattern that does something.
    fn start(&mut self, mut row: Row<'a>) -> Started<'a> {
        while let Some(obligation) = row.obligations.pop() {
            let position = obligation.position;
            let source = match obligation.pattern {
                Pattern::Source(source) => source,
                Pattern::Text(codes, span) => {
                    return Started { row, first: Some((position, span, self.text_check(codes, span))) };
                }
                Pattern::Char(code, span) => {
                    return Started { row, first: Some((position, span, number(code.into()))) };
                }
            };
            let check = match &source.kind {
                PatternKind::Wildcard => continue,
                PatternKind::Variable(variable) | PatternKind::As(variable, _) => {
                    position.is_named.set(position.is_named.get() || !obligation.is_forced);
                    let atom = if obligation.is_forced { Atom::Var(position.value) } else { position.passed };
                    self.atoms.insert(Key::of_variable(*variable), atom);
                    if let PatternKind::As(_, inner) = source.kind {
                        row.obligations.push(Obligation { pattern: Pattern::Source(inner), ..obligation });
                    }
                    continue;
                }
                PatternKind::Literal(literal, overloading) => self.literal_check(literal, *overloading, source.span),
                PatternKind::Constructor { constructor, dictionaries, fields } => Check::Test {
                    test: Test::Constructor(self.lowerer.constructor(*constructor)),
                    dictionaries,
                    fields: fields.iter().map(|&(index, field)| (index, Pattern::Source(field))).collect(),
                },
                PatternKind::Lazy(inner) => Check::Lazy(inner),
                PatternKind::Bang(inner) => Check::Force(inner),
                PatternKind::View(function, inner) => Check::View(function, inner),
            };
            return Started { row, first: Some((position, source.span, check)) };
        }
        Started { row, first: None }
    }

    fn text_check(&mut self, codes: &'a [u32], span: Span) -> Check<'a> {
        let (name, fields) = match codes {
            [] => ("[]", Vec::new()),
            [first, rest @ ..] => (":", vec![(0, Pattern::Char(*first, span)), (1, Pattern::Text(rest, span))]),
        };
        Check::Test { test: Test::Constructor(self.lowerer.base_constructor(name)), dictionaries: &[], fields }
    }

    fn literal_check(&mut self, literal: &'a Literal, overloading: Option<Overloading<'a>>, span: Span) -> Check<'a> {
        let direct = match (self.literal_constant(literal, overloading.map(|it| it.conversion)), literal) {
            (Some(Constant::String(_)), Literal::String(codes)) => Some(self.text_check(codes, span)),
            (Some(Constant::Char(code)), _) => Some(number(code.into())),
            (Some(Constant::Int(value)), _) => Some(number(value)),
            (Some(Constant::Integer(value)), _) => i64::try_from(value).ok().map(number),
            _ => None,
        };
        direct.unwrap_or_else(|| Check::Equal(literal, overloading.expect("only an overloaded literal needs `==`")))
    }

    fn block(&mut self, mut block: Vec<Started<'a>>, fail: Label, state: &mut Match<'_, 'l, 'a>) -> &'a Expr<'a> {
        if let Some((position, first, Check::Test { .. })) = block[0].first {
            let span = state.cited.get(&position.value.id).copied().unwrap_or(first);
            return self.switch(position, span, block, fail, state);
        }
        let Started { mut row, first } = block.remove(0);
        let Some((position, span, check)) = first else { return (state.leaf)(self, row.index, fail) };
        let mut floats = Floats::new();
        match check {
            Check::Force(inner) => {
                row.obligations.push(Obligation { position, pattern: Pattern::Source(inner), is_forced: true });
                let rest = self.rows(vec![row], fail, state);
                self.case_on(position, span, Vec::new(), Some(rest), state)
            }
            Check::Lazy(inner) => {
                self.declare_pattern(inner);
                self.bind_lazily(inner, position.passed, BindingKind::Lazy, &mut floats);
                position.is_named.set(true);
                let rest = self.rows(vec![row], fail, state);
                self.let_in(floats, state.shown, rest)
            }
            Check::View(function, inner) => {
                let view = self.shown_apply(Shown::Expr(function), [Shown::Atom(position.passed)]);
                let viewed = self.lazy_argument(view, &mut floats);
                let position = self.position(viewed);
                row.obligations.push(Obligation { position, pattern: Pattern::Source(inner), is_forced: false });
                let rest = self.rows(vec![row], fail, state);
                self.let_in(floats, state.shown, rest)
            }
            Check::Equal(literal, overloading) => {
                let subject = Atom::Var(position.value);
                let expected = self.literal(literal, Some(overloading.conversion), Shown::Atom(subject));
                let var = self.var("");
                let operands = [subject, Atom::Var(var)].map(Shown::Atom);
                let equals = Shown::Name(self.lowerer.base_value("==").function);
                let shown = self.shown_apply(equals, operands);
                let comparison = self.base_call("==", overloading.equality, &operands, shown);
                let body = self.eval(var, expected, shown, comparison);
                let condition = (self.var(""), self.node(Expr::Quiet { subject: Some(subject), body }));
                let rest = self.rows(vec![row], fail, state);
                let waiting = Waiting { shown: state.shown, role: Role::Guard(span) };
                let decided = self.decide(condition, waiting, rest, self.node(Expr::Jump(fail)));
                self.case_on(position, span, Vec::new(), Some(decided), state)
            }
            Check::Test { .. } => unreachable!("tests are lowered as a switch"),
        }
    }

    fn case_on(
        &mut self,
        position: &'a Position<'a>,
        pattern: Span,
        arms: Vec<Arm<'a>>,
        default: Option<&'a Expr<'a>>,
        state: &mut Match<'_, 'l, 'a>,
    ) -> &'a Expr<'a> {
        state.evaluations.entry(position.value.id).or_insert((position.value, 0)).1 += 1;
        let waiting = Waiting { shown: state.shown, role: Role::Pattern(pattern) };
        self.node(Expr::Case { subject: position.passed, value: position.value, waiting, arms, default })
    }

    fn switch(
        &mut self,
        position: &'a Position<'a>,
        span: Span,
        block: Vec<Started<'a>>,
        fail: Label,
        state: &mut Match<'_, 'l, 'a>,
    ) -> &'a Expr<'a> {
        let mut groups: Vec<(Test, Vec<Row>)> = Vec::new();
        let mut group_of: FxHashMap<i64, usize> = FxHashMap::default();
        for Started { mut row, first } in block {
            let Some((_, _, Check::Test { test, dictionaries, fields })) = first else { continue };
            let discriminant = match test {
                Test::Number(number) => number,
                Test::Constructor(constructor) => {
                    let positions = self.field_positions(position, constructor);
                    for (&dictionary, position) in dictionaries.iter().zip(&positions) {
                        self.atoms.insert(Key::Local(dictionary), position.passed);
                    }
                    for &(index, pattern) in &fields {
                        self.represent_field(positions[constructor.dictionaries + index], pattern);
                    }
                    row.obligations.extend(fields.into_iter().rev().map(|(index, pattern)| Obligation {
                        position: positions[constructor.dictionaries + index],
                        pattern,
                        is_forced: false,
                    }));
                    constructor.tag.into()
                }
            };
            let group = *group_of.entry(discriminant).or_insert_with(|| {
                groups.push((test, Vec::new()));
                groups.len() - 1
            });
            groups[group].1.push(row);
        }
        let mut arms = Vec::new();
        for (test, rows) in groups {
            let body = self.rows(rows, fail, state);
            let fields = match test {
                Test::Constructor(constructor) => self.field_vars(position, constructor),
                Test::Number(_) => Vec::new(),
            };
            if let Test::Constructor(newtype @ Constructor { form: Form::Newtype, .. }) = test {
                return self.unwrap(newtype, position, fields[0], state.shown, body);
            }
            arms.push(Arm { test, fields, body });
        }
        let is_exhaustive = matches!(arms[0].test, Test::Constructor(any) if any.family_size as usize == arms.len());
        let default = (!is_exhaustive).then(|| self.node(Expr::Jump(fail)));
        self.case_on(position, span, arms, default, state)
    }

    /// Rows share a field's variable, so its type must not rest on what one of them has learnt from a GADT match.
    fn represent_field(&mut self, field: &Position<'a>, pattern: Pattern<'a>) {
        if let (Atom::Var(var), Pattern::Source(source), Equalities::None) =
            (field.passed, pattern, self.representations.equalities)
        {
            self.represent(var, source.ty);
        }
    }

    /// Binds what a newtype's constructor holds, which forces nothing.
    fn unwrap(
        &self,
        newtype: &'a Constructor<'a>,
        position: &'a Position<'a>,
        field: Var<'a>,
        shown: Shown<'a>,
        body: &'a Expr<'a>,
    ) -> &'a Expr<'a> {
        let inner = self.node(Expr::Coerce(Coercion { newtype, wraps: false }, self.node(Expr::Atom(position.passed))));
        self.let_in(vec![self.bind(field, BindingKind::Lazy, inner, Shown::Position(position))], shown, body)
    }

    /// The positions of a constructor's fields, which every row shares.
    pub fn field_positions(
        &mut self,
        position: &'a Position<'a>,
        constructor: &'a Constructor<'a>,
    ) -> Vec<&'a Position<'a>> {
        if constructor.arity == 0 {
            return Vec::new();
        }
        if let Some((_, fields)) = position.fields.borrow().iter().find(|(known, _)| known.id == constructor.id) {
            return fields.clone();
        }
        let (_, fields) = self.parameters(constructor.arity);
        position.fields.borrow_mut().push((constructor, fields.clone()));
        fields
    }

    pub fn field_vars(&mut self, position: &'a Position<'a>, constructor: &'a Constructor<'a>) -> Vec<Var<'a>> {
        let fields = self.field_positions(position, constructor);
        fields.iter().filter_map(|field| if let Atom::Var(var) = field.passed { Some(var) } else { None }).collect()
    }
}

fn number<'a>(value: i64) -> Check<'a> {
    Check::Test { test: Test::Number(value), dictionaries: &[], fields: Vec::new() }
}

fn share_a_case(earlier: &Started<'_>, later: &Started<'_>) -> bool {
    match (&earlier.first, &later.first) {
        (Some((one, _, Check::Test { .. })), Some((other, _, Check::Test { .. }))) => one.value.id == other.value.id,
        _ => false,
    }
}
