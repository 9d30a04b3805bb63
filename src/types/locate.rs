//! The type of whatever stands at a place in the user's source.

use super::Checker;
use super::model::{Printer, Ty};
use super::tree::{Binding, BindingKind, Clause, Expr, Pattern};
use super::visit::{Visitor, walk_binding, walk_expr, walk_pattern};
use crate::resolve::definitions::Item;
use crate::resolve::tree::Variable;
use crate::syntax::Span;

impl Checker<'_> {
    /// The innermost expression, pattern or defined name that covers a range, and its type. An empty range is a
    /// position, and covered by what holds the character after it.
    pub fn type_at(&self, range: Span) -> Option<(Span, String)> {
        let target = Span { end: range.end.max(range.start.saturating_add(1)), ..range };
        let is_written = |item: Item| match item {
            Item::Method(id, _) => self.definitions()[id].form.is_written(),
            Item::Value(_) | Item::Default(..) => true,
        };
        let (_, binding) =
            self.bindings.iter().find(|&(&item, binding)| covers(binding.span, target) && is_written(item))?;
        let mut search = Search { checker: self, target, enclosing: Vec::new(), found: None };
        search.visit_binding(binding);
        let Found { span, ty, enclosing } = search.found?;
        // Inferred variables get the names that they have in the types of the definitions around them.
        let mut printer = Printer::new(&self.types, self.definitions(), &[ty]);
        enclosing.into_iter().for_each(|outer| _ = printer.print(outer));
        Some((span, printer.print(ty)))
    }
}

fn covers(outer: Span, inner: Span) -> bool {
    outer.file == inner.file && outer.start <= inner.start && inner.end <= outer.end
}

struct Search<'c, 'a> {
    checker: &'c Checker<'a>,
    target: Span,
    /// The types of the bindings around the node at hand, the outermost first.
    enclosing: Vec<Ty>,
    found: Option<Found>,
}

struct Found {
    span: Span,
    ty: Ty,
    enclosing: Vec<Ty>,
}

impl<'a> Search<'_, 'a> {
    /// Of nodes with one span the outermost wins, since those inside it are the checker's own additions.
    fn offer(&mut self, span: Span, ty: Ty) {
        let is_closer = |found: &Found| span != found.span && covers(found.span, span);
        if covers(span, self.target) && self.found.as_ref().is_none_or(is_closer) {
            self.found = Some(Found { span, ty, enclosing: self.enclosing.clone() });
        }
    }

    /// Where an equation writes the name that it defines.
    fn defined_name(&self, name: Variable<'a>, clause: &Clause<'a>) -> Option<Span> {
        let (name, head) = (self.checker.variable_name(name), clause.head);
        let occurrences = self.checker.resolver.sources().slice(head).match_indices(name);
        let starts = occurrences.map(|(offset, _)| head.start + offset as u32);
        let mut spans = starts.map(|start| Span { start, end: start + name.len() as u32, ..head });
        spans.find(|&span| clause.patterns.iter().all(|pattern| !covers(pattern.span, span)))
    }

    /// A method has no type of its own but the one that its instance gives it.
    fn declared_type(&self, name: Variable<'a>) -> Option<Ty> {
        let known = match name {
            Variable::Local(local) => self.checker.locals.get(&local.id),
            Variable::Global(id) if self.checker.bindings.contains_key(&Item::Value(id)) => {
                self.checker.globals.get(&id)
            }
            Variable::Global(_) => None,
        };
        known.map(|known| known.ty)
    }
}

impl<'a> Visitor<'a> for Search<'_, 'a> {
    fn visit_binding(&mut self, binding: &'a Binding<'a>) {
        if !covers(binding.span, self.target) {
            return;
        }
        if let BindingKind::Equations { name, clauses, .. } = binding.kind
            && let Some(clause) = clauses.iter().find(|clause| covers(clause.head, self.target))
            && let Some(span) = self.defined_name(name, clause)
        {
            self.offer(span, self.declared_type(name).unwrap_or(binding.ty));
        }
        self.enclosing.push(binding.ty);
        walk_binding(self, binding);
        self.enclosing.pop();
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern<'a>) {
        self.offer(pattern.span, pattern.ty);
        walk_pattern(self, pattern);
    }

    fn visit_expr(&mut self, expr: &'a Expr<'a>) {
        self.offer(expr.span, expr.ty);
        walk_expr(self, expr);
    }
}
