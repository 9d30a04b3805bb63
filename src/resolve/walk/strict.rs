//! The extension Strict, which puts a bang on each pattern and each local binding that has no `~`.

use super::Walker;
use crate::resolve::definitions::TypeBody;
use crate::resolve::tree::{Binding, BindingKind, ExprKind, Group, Guarded, Pattern, PatternKind, Rhs, TypeKind};
use crate::syntax::Extension;

impl<'a> Walker<'_, 'a> {
    /// A pattern of a function, a lambda, an alternative or a statement. Here `~p` asks for the ordinary `p`.
    pub(super) fn strictly(&self, pattern: &'a Pattern<'a>) -> &'a Pattern<'a> {
        if !self.has(Extension::Strict) {
            return pattern;
        }
        let definitions = &self.resolver.definitions;
        match pattern.kind {
            PatternKind::Lazy(inner) => inner,
            PatternKind::Bang(_) | PatternKind::List(_) | PatternKind::Literal(_) => pattern,
            PatternKind::Constructor(id, _) | PatternKind::Record(id, _)
                if matches!(definitions[definitions[id].parent].body, TypeBody::Data(_)) =>
            {
                pattern
            }
            _ => self.banged(pattern),
        }
    }

    fn banged(&self, pattern: &'a Pattern<'a>) -> &'a Pattern<'a> {
        self.new_pattern(pattern.span, PatternKind::Bang(pattern))
    }

    /// The groups of a `let` or `where`.
    pub(super) fn strict_groups(&self, groups: Vec<Group<'a>>) -> Vec<Group<'a>> {
        if !self.has(Extension::Strict) {
            return groups;
        }
        let mut all = Vec::with_capacity(groups.len());
        for mut group in groups {
            let forcing: Vec<_> = group.bindings.iter_mut().filter_map(|binding| self.make_strict(binding)).collect();
            all.push(group);
            all.extend(forcing.into_iter().map(|it| Group {
                is_recursive: false,
                bindings: vec![it],
                inference_order: vec![vec![0]],
            }));
        }
        all
    }

    /// A pattern binding cannot have a polymorphic signature's variables in scope, so for such a one this gives `!_ = x`.
    fn make_strict(&self, binding: &mut Binding<'a>) -> Option<Binding<'a>> {
        let (name, clauses) = match &mut binding.kind {
            BindingKind::Pattern { pattern, .. } => {
                if !matches!(pattern.kind, PatternKind::Lazy(_) | PatternKind::Bang(_)) {
                    *pattern = self.banged(pattern);
                }
                return None;
            }
            BindingKind::Equations { name, clauses } => (*name, clauses),
        };
        let span = clauses.first().filter(|only| only.patterns.is_empty())?.head;
        let bang = |kind| self.banged(self.new_pattern(span, kind));
        if let Some(TypeKind::Forall { context, .. }) = binding.signatures.first().map(|(_, written)| &written.kind) {
            let only = Guarded { span, guards: Vec::new(), body: self.new_expr(span, ExprKind::Variable(name)) };
            let kind = BindingKind::Pattern {
                pattern: bang(PatternKind::Wildcard),
                rhs: Rhs { bindings: Vec::new(), branches: vec![only] },
            };
            // With a context it is a function of dictionaries, and so a value already.
            return context.is_empty().then(|| Binding { span, kind, signatures: Vec::new(), mentions: Vec::new() });
        }
        binding.kind = BindingKind::Pattern { pattern: bang(PatternKind::Variable(name)), rhs: clauses.pop()?.rhs };
        None
    }
}
