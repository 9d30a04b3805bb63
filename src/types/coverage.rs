//! Which values the clauses of a match leave out, and which clauses no value reaches.
//!
//! The space of values is split one position at a time, by the constructors that the clauses name there. Each
//! part keeps only the clauses that can match it, so a long table of distinct patterns costs linear time.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::tree::{Clause, ExprKind, Pattern, PatternKind, Statement, StatementKind};
use super::warning::Warning;
use crate::resolve::definitions::{ConstructorId, Definitions};
use crate::resolve::tree::Variable;
use crate::syntax::{Literal, Span};

/// How much work one match may take for each clause. Past it there is no warning, rather than a long wait.
const EFFORT_PER_CLAUSE: usize = 2_000;

pub struct Match<'a> {
    pub span: Span,
    pub kind: MatchKind<'a>,
    pub clauses: &'a [Clause<'a>],
}

#[derive(Clone, Copy)]
pub enum MatchKind<'a> {
    Function(&'a str),
    Case,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Head {
    Constructor(ConstructorId),
    /// As it is printed.
    Literal(String),
}

/// A pattern with everything dropped that does not choose among values.
#[derive(Clone)]
enum Test {
    Any,
    Is(Head, Rc<[Test]>),
}

#[derive(Clone)]
struct Row {
    clause: usize,
    /// The positions still to test, the next one last.
    tests: Vec<Test>,
    /// A guard or a view may still reject a value that the tests let through.
    may_fail: bool,
}

/// The rows that can match a value with this head.
struct Part {
    head: Head,
    arity: usize,
    rows: Vec<Row>,
}

struct Search<'s, 'a> {
    definitions: &'s Definitions<'a>,
    is_reached: Vec<bool>,
    effort_left: usize,
}

impl<'a> Checker<'a> {
    pub(super) fn coverage_warnings(&self, matching: &Match<'a>) -> Vec<Warning> {
        let (clauses, definitions) = (matching.clauses, self.definitions());
        let Some(first) = clauses.first() else { return Vec::new() };
        let mut has_views = false;
        let row = |(index, clause): (usize, &Clause<'a>)| {
            let mut is_viewed = false;
            let tests = clause.patterns.iter().rev().map(|pattern| self.test_of(pattern, &mut is_viewed)).collect();
            let is_total =
                clause.rhs.branches.iter().any(|branch| branch.guards.iter().all(|guard| self.always_holds(guard)));
            has_views |= is_viewed;
            Row { clause: index, tests, may_fail: is_viewed || !is_total }
        };
        let rows: Vec<Row> = clauses.iter().enumerate().map(row).collect();
        let catch_all =
            rows.iter().position(|row| !row.may_fail && row.tests.iter().all(|test| matches!(test, Test::Any)));
        // Guards that look exhaustive cannot be told from those that are, so they count as covering their patterns.
        let trusting: Vec<Row> = rows.iter().map(|row| Row { may_fail: false, ..row.clone() }).collect();
        let effort_left = EFFORT_PER_CLAUSE * clauses.len();
        let mut search = Search { definitions, is_reached: vec![false; clauses.len()], effort_left };
        let missing = search.explore(trusting, first.patterns.len());
        search.explore(rows, first.patterns.len());
        if search.effort_left == 0 {
            return Vec::new();
        }
        let function = match matching.kind {
            MatchKind::Function(name) => Some(name),
            MatchKind::Case => None,
        };
        let unreached = clauses.iter().enumerate().filter(|&(index, _)| !search.is_reached[index]);
        let unreachable = unreached.map(|(index, clause)| {
            let covered_by = catch_all.filter(|&earlier| earlier < index).map(|earlier| clauses[earlier].head);
            Warning::Unreachable { span: clause.head, is_equation: function.is_some(), covered_by }
        });
        let missing = missing.filter(|_| !has_views).map(|tests| {
            let patterns: Vec<String> =
                tests.iter().rev().map(|test| print(test, function.is_some(), definitions)).collect();
            let example = match (function, patterns.as_slice()) {
                (Some(name), [left, right])
                    if !name.starts_with(|first: char| first.is_alphabetic() || first == '_') =>
                {
                    format!("{left} {name} {right}")
                }
                (Some(name), _) => format!("{name} {}", patterns.join(" ")),
                (None, _) => patterns.concat(),
            };
            let span = if function.is_some() {
                first.head
            } else {
                Span { end: first.head.start.min(matching.span.start + 4), ..matching.span }
            };
            Warning::MissingPatterns { span, function: function.map(str::to_owned), example }
        });
        missing.into_iter().chain(unreachable).collect()
    }

    fn test_of(&self, pattern: &Pattern<'a>, is_viewed: &mut bool) -> Test {
        let literal = |text: String| Test::Is(Head::Literal(text), Rc::default());
        let character = |code: u32| literal(format!("{:?}", char::from_u32(code).unwrap_or_default()));
        match &pattern.kind {
            PatternKind::Wildcard | PatternKind::Variable(_) | PatternKind::Lazy(_) => Test::Any,
            PatternKind::As(_, inner) | PatternKind::Bang(inner) => self.test_of(inner, is_viewed),
            PatternKind::View(..) => {
                *is_viewed = true;
                Test::Any
            }
            PatternKind::Literal(Literal::Integer(value), _) => literal(value.to_string()),
            PatternKind::Literal(Literal::Fraction { mantissa, exponent }, _) => {
                literal(format!("{mantissa}e{exponent}"))
            }
            PatternKind::Literal(Literal::Char(code), _) => character(*code),
            PatternKind::Literal(Literal::String(codes), Some(_)) => literal(format!("{codes:?}")),
            PatternKind::Literal(Literal::String(codes), None) => {
                let [nil, cons] = ["[]", ":"].map(|name| Head::Constructor(self.base_constructor(name)));
                codes.iter().rfold(Test::Is(nil, Rc::default()), |rest, &code| {
                    Test::Is(cons.clone(), [character(code), rest].into())
                })
            }
            PatternKind::Constructor { constructor, fields, .. } => {
                let mut tests = vec![Test::Any; self.definitions()[*constructor].fields.len()];
                for &(index, field) in fields {
                    tests[index] = self.test_of(field, is_viewed);
                }
                Test::Is(Head::Constructor(*constructor), tests.into())
            }
        }
    }

    fn always_holds(&self, guard: &Statement<'a>) -> bool {
        match guard.kind {
            StatementKind::Let(_) => true,
            StatementKind::Bind(pattern, _) => !self.can_fail(pattern),
            StatementKind::Expr(condition) => match condition.kind {
                ExprKind::Variable(Variable::Global(id)) => id == self.base_value("otherwise"),
                ExprKind::Constructor(id) => id == self.base_constructor("True"),
                _ => false,
            },
        }
    }
}

impl Search<'_, '_> {
    /// Marks the clauses that some value reaches. Gives tests, the next one last, for a value that none matches.
    fn explore(&mut self, mut rows: Vec<Row>, width: usize) -> Option<Vec<Test>> {
        self.effort_left = self.effort_left.saturating_sub(rows.len() + 1);
        let untested = rows.iter().take_while(|row| row.tests.iter().all(|test| matches!(test, Test::Any))).count();
        for row in rows.drain(..untested) {
            self.is_reached[row.clause] = true;
            if !row.may_fail {
                return None;
            }
        }
        if rows.is_empty() || self.effort_left == 0 {
            return Some(vec![Test::Any; width]);
        }
        let (parts, others) = self.split(rows);
        let absent = self.absent(&parts);
        let mut missing = absent.and_then(|absent| Some([self.explore(others, width - 1)?, vec![absent]].concat()));
        for Part { head, arity, rows } in parts {
            if let Some(mut tests) = self.explore(rows, width - 1 + arity).filter(|_| missing.is_none()) {
                let fields = tests.drain(width - 1..).rev().collect();
                tests.push(Test::Is(head, fields));
                missing = Some(tests);
            }
        }
        missing
    }

    /// By the next position: a part for each head that is named there, and the rows for all else.
    fn split(&mut self, rows: Vec<Row>) -> (Vec<Part>, Vec<Row>) {
        let (mut parts, mut others): (Vec<Part>, Vec<Row>) = (Vec::new(), Vec::new());
        let mut positions = FxHashMap::default();
        let widened =
            |row: &Row, arity: usize| Row { tests: [row.tests.clone(), vec![Test::Any; arity]].concat(), ..*row };
        for mut row in rows {
            if self.effort_left == 0 {
                break;
            }
            let copies = match row.tests.pop() {
                Some(Test::Is(head, fields)) => {
                    let known = parts.len();
                    let position = *positions.entry(head.clone()).or_insert(known);
                    if position == known {
                        let rows = others.iter().map(|row| widened(row, fields.len())).collect();
                        parts.push(Part { head, arity: fields.len(), rows });
                    }
                    row.tests.extend(fields.iter().rev().cloned());
                    parts[position].rows.push(row);
                    if position == known { others.len() } else { 0 }
                }
                _ => {
                    parts.iter_mut().for_each(|part| part.rows.push(widened(&row, part.arity)));
                    others.push(row);
                    parts.len()
                }
            };
            self.effort_left = self.effort_left.saturating_sub(copies);
        }
        (parts, others)
    }

    /// A test for a value that has none of these heads, unless they are all that the type has.
    fn absent(&self, parts: &[Part]) -> Option<Test> {
        let named: FxHashSet<&Head> = parts.iter().map(|part| &part.head).collect();
        let unnamed = |head: &Head| !named.contains(head);
        match parts.first().map(|part| &part.head) {
            Some(&Head::Constructor(id)) => {
                let siblings = self.definitions[self.definitions[id].parent].body.constructors();
                // A GADT's other constructors may be impossible at this type.
                let absent = siblings
                    .iter()
                    .find(|&&id| unnamed(&Head::Constructor(id)) && self.definitions[id].result.is_none())?;
                Some(Test::Is(
                    Head::Constructor(*absent),
                    vec![Test::Any; self.definitions[*absent].fields.len()].into(),
                ))
            }
            // Overloaded strings are kept as lists of codes, and get no example.
            Some(Head::Literal(text)) if !text.starts_with('[') => {
                let example = |index: u32| match text.starts_with('\'') {
                    true => format!("{:?}", char::from_u32(u32::from('a') + index).unwrap_or_default()),
                    false => index.to_string(),
                };
                (0..).map(example).map(Head::Literal).find(unnamed).map(|head| Test::Is(head, Rc::default()))
            }
            _ => Some(Test::Any),
        }
    }
}

/// In Haskell's notation, with brackets if it is an argument.
fn print(test: &Test, is_argument: bool, definitions: &Definitions) -> String {
    let (name, fields) = match test {
        Test::Any => return "_".to_owned(),
        Test::Is(Head::Literal(text), _) => (text.as_str(), fields_of(test)),
        Test::Is(Head::Constructor(id), _) => (definitions[*id].name, fields_of(test)),
    };
    let each = |tests: &[Test], is_argument: bool| -> Vec<String> {
        tests.iter().map(|test| print(test, is_argument, definitions)).collect()
    };
    let text = match fields {
        [] if !name.starts_with('-') => return name.to_owned(),
        [] => name.to_owned(),
        _ if name.starts_with('(') => return format!("({})", each(fields, false).join(", ")),
        [_, _] if name == ":" => {
            let is_named = |test: &Test, name: &str| matches!(test, Test::Is(Head::Constructor(id), _) if definitions[*id].name == name);
            let (mut elements, mut rest) = (Vec::new(), test);
            while let ([first, later], true) = (fields_of(rest), is_named(rest, ":")) {
                elements.push(first.clone());
                rest = later;
            }
            if is_named(rest, "[]") {
                return format!("[{}]", each(&elements, false).join(", "));
            }
            format!("{}:_", each(&elements, true).join(":"))
        }
        [_, _] if name.starts_with(':') => each(fields, true).join(&format!(" {name} ")),
        _ => format!("{name} {}", each(fields, true).join(" ")),
    };
    if is_argument { format!("({text})") } else { text }
}

fn fields_of(test: &Test) -> &[Test] {
    match test {
        Test::Any => &[],
        Test::Is(_, fields) => fields,
    }
}
