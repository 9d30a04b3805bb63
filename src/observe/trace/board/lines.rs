//! Writes the recorded calculations out as lines.

use super::super::{Line, LineKind, Rule, Tracer};
use super::hindsight::Read;
use super::{Board, BoardEntry, Calculation, Kind, MomentId};
use crate::observe::term::{Shape, Statement, Term};

impl<'a> Board<'a> {
    /// Gives what the program has written to the latest entry of the innermost calculation.
    pub(super) fn add_output(&mut self, output: &str, errors: &str) {
        let innermost = self.innermost().calculation;
        let (own_output, own_errors) = match self.calculation(innermost).entries.last_mut() {
            Some((_, BoardEntry { line, .. })) => (&mut line.output, &mut line.errors),
            None => (&mut self.early_output.0, &mut self.early_output.1),
        };
        *own_output += output;
        *own_errors += errors;
    }

    /// The subject's own line has been written.
    pub fn start_with(&mut self, term: Option<Term<'a>>) {
        self.last_term = term;
    }

    pub fn is_within_side(&self) -> bool {
        !self.open.is_empty()
    }
}

/// The statements that the `do` blocks of a term start with.
fn first_statements<'t, 'a>(term: &'t Term<'a>) -> impl Iterator<Item = &'t Statement<'a>> {
    term.all().filter_map(|part| match &part.shape {
        Shape::Do { statements, .. } if statements.len() > 1 => statements.first(),
        _ => None,
    })
}

/// In a recursive function, a block may wait for another that starts with the same pattern. The inner one is running.
fn action_bound_to<'t, 'a>(wanted: &Term<'a>, term: &'t Term<'a>) -> Option<&'t Term<'a>> {
    first_statements(term).find_map(|statement| match statement {
        Statement::Bind { pattern, source } if pattern.reads_as(wanted) => {
            action_bound_to(wanted, source).or(Some(source))
        }
        _ => None,
    })
}

/// Whether running it would tell the reader nothing more: `Just 4`, or a list.
fn is_data(action: &Term<'_>) -> bool {
    action.head().as_constructor().is_some() || matches!(action.shape, Shape::List(_) | Shape::String(_))
}

impl<'a> Tracer<'_, 'a> {
    /// Adds the lines of all that has been recorded.
    pub(in crate::observe::trace) fn write_board(&mut self) {
        self.read_moments();
        let (output, errors) = std::mem::take(&mut self.board.early_output);
        self.transcript.append(&output, &errors);
        let last_term = self.board.last_term.take();
        self.board.last_term = self.write_calculation(0, 0, last_term);
        self.board.sides.clear();
        self.board.made.clear();
        self.board.history.read.clear();
        self.close_board_calculations();
    }

    fn board_line(&mut self, kind: LineKind, depth: usize, (moment, step): (MomentId, u64)) -> Line<'a> {
        let Read { term, snapshot } = self.board.history.read[moment].clone();
        Line { step, snapshot, ..self.new_line(kind, depth, term) }
    }

    /// Adds a line after one with the term `last`.
    fn push_board_line(&mut self, line: Line<'a>, last: &mut Option<Term<'a>>) {
        *last = Some(line.term.clone());
        self.transcript.lines.push_back(line);
    }

    /// Follows a line with the term `last`, and gives its own last term.
    fn write_calculation(&mut self, index: usize, depth: usize, mut last: Option<Term<'a>>) -> Option<Term<'a>> {
        let Calculation { question, entries, mut sides, mut result, is_continuation } =
            std::mem::take(self.board.calculation(index));
        let opening = if depth == 0 { LineKind::Start } else { LineKind::Question };
        if let Some(question) = question {
            let line = self.board_line(opening, depth, question);
            self.push_board_line(line, &mut last);
        }
        let mut is_unopened = is_continuation;
        sides.sort_unstable();
        let (mut sides, mut entries) = (sides.into_iter().peekable(), entries.into_iter().peekable());
        while let Some((order, entry)) = entries.next() {
            while let Some((_, side)) = sides.next_if(|&(place, _)| place <= order) {
                self.write_calculation(side, depth + 1, last.clone());
            }
            // An equation's line takes in all the plumbing up to the next, unless a side calculation must come first.
            let next = entries.peek().filter(|(next, _)| sides.peek().is_none_or(|(place, _)| place > next));
            let moment = match (entry.kind, next.map(|(_, next)| next.kind)) {
                (Kind::Equation(_), Some(Kind::Equation(before))) => before,
                _ => entry.after,
            };
            let kind = if std::mem::take(&mut is_unopened) { opening } else { LineKind::Step };
            let Line { term, snapshot, redexes, .. } = self.board_line(kind, depth, (moment, entry.line.step));
            let rule = self.board_rule(entry.kind, entry.rule, last.as_ref());
            if let (Kind::Equation(before), Some(line)) = (entry.kind, self.transcript.lines.back_mut())
                && line.depth == depth
            {
                line.term.mark_next_as_in(&self.board.history.read[before].term);
            }
            let line = Line { kind, depth, term, snapshot, redexes, reason: Some(rule.into()), ..entry.line };
            self.push_board_line(line, &mut last);
        }
        while let Some((_, side)) = sides.next() {
            // Where each statement runs within the one before, as a Writer's does, they would make a staircase.
            let is_rest = is_continuation && sides.peek().is_none() && self.board.calculation(side).is_continuation;
            result = result.filter(|_| !is_rest);
            self.write_calculation(side, depth + usize::from(!is_rest), last.clone());
        }
        if let Some(result) = result {
            let line = self.board_line(LineKind::Step, depth, result);
            if !last.as_ref().is_some_and(|last| last.reads_as(&line.term)) {
                self.push_board_line(Line { reason: Some(Rule::Simplified.into()), ..line }, &mut last);
            }
        }
        last
    }

    /// A statement's reason names its action as the line before has it.
    fn board_rule(&self, kind: Kind, rule: Rule<'a>, last: Option<&Term<'a>>) -> Rule<'a> {
        match (kind, rule) {
            (_, Rule::Equation(equation)) if matches!(equation.body().shape, Shape::Do { .. }) => {
                Rule::Definition(equation.left.head().clone())
            }
            (Kind::Bound(value), Rule::Bound(pattern)) => {
                let action = last.and_then(|last| action_bound_to(&pattern, last)).cloned();
                let value = self.board.history.read[value].term.clone();
                Rule::Gave { action: action.filter(|action| !is_data(action)), pattern, value }
            }
            (Kind::Done, rule) => match last.into_iter().flat_map(first_statements).next() {
                Some(Statement::Expr(action)) => Rule::After(action.clone()),
                _ => rule,
            },
            (_, rule) => rule,
        }
    }
}
