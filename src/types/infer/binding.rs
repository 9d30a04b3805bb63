//! Groups of bindings: those with signatures are checked, and the others inferred together.

use super::{Expected, Recursion, VariableType};
use crate::resolve::definitions::LineKind;
use crate::resolve::tree::{self as resolved, BindingKind as Written, Local, LocalId, Type, Variable};
use crate::syntax::Span;
use crate::types::Checker;
use crate::types::coverage::MatchKind;
use crate::types::error::{Cause, Problem, Reason};
use crate::types::model::{Binder, Ty};
use crate::types::tree::{Binding, BindingKind, Clause, Dictionaries, ExprKind, Group, Pattern};

type Source<'a> = &'a resolved::Binding<'a>;

/// A variable whose type is being inferred.
struct Inferred<'a> {
    variable: Variable<'a>,
    ty: Ty,
    /// The polymorphic signature of a variable of a pattern, which the inferred type must live up to.
    signature: Option<(Ty, Span)>,
}

fn signature_of<'a>(binding: Source<'a>, variable: Variable<'a>) -> Option<&'a Type<'a>> {
    let is_same = |signed: Variable<'a>| match (signed, variable) {
        (Variable::Local(signed), Variable::Local(local)) => signed.id == local.id,
        (Variable::Global(signed), Variable::Global(id)) => signed == id,
        _ => false,
    };
    binding.signatures.iter().find(|&&(signed, _)| is_same(signed)).map(|&(_, written)| written)
}

fn arity(clauses: &[resolved::Clause]) -> usize {
    clauses.first().map_or(0, |clause| clause.patterns.len())
}

impl<'a> Checker<'a> {
    pub(super) fn check_groups(&mut self, groups: &'a [resolved::Group<'a>]) -> &'a [Group<'a>] {
        let checked: Vec<Group> = groups.iter().map(|group| self.check_group(group)).collect();
        self.arenas.groups.alloc_extend(checked)
    }

    pub(in crate::types) fn check_group(&mut self, group: &'a resolved::Group<'a>) -> Group<'a> {
        for &(variable, written) in group.bindings.iter().flat_map(|binding| &binding.signatures) {
            let ty = self.signature(written);
            self.declare(variable, VariableType::of(ty));
        }
        let mut checked = vec![None; group.bindings.len()];
        for component in &group.inference_order {
            let (signed, unsigned): (Vec<usize>, Vec<usize>) = component.iter().partition(|&&index| {
                let binding = &group.bindings[index];
                matches!(binding.kind, Written::Equations { .. }) && !binding.signatures.is_empty()
            });
            let bindings: Vec<Source> = unsigned.iter().map(|&index| &group.bindings[index]).collect();
            for (index, binding) in unsigned.into_iter().zip(self.infer_bindings(&bindings, group.is_recursive)) {
                checked[index] = Some(binding);
            }
            for index in signed {
                checked[index] = self.check_signed(&group.bindings[index]);
            }
        }
        Group { is_recursive: group.is_recursive, bindings: checked.into_iter().flatten().collect() }
    }

    /// Equations whose variable has a signature.
    pub(super) fn check_signed(&mut self, binding: Source<'a>) -> Option<&'a Binding<'a>> {
        let Written::Equations { name, .. } = binding.kind else { return None };
        let signature = binding.signatures.first().map_or(binding.span, |(_, written)| written.span);
        let (ty, mark) = (self.known(name).ty, self.scope_mark());
        let (body, dictionaries) = self.skolemise(ty, Binder::Signature(signature), true);
        let checked = self.check_equations(binding, Expected::new(body, Reason::Signature(signature)), dictionaries);
        self.restore_scope(mark);
        checked
    }

    pub(super) fn check_equations(
        &mut self,
        binding: Source<'a>,
        expected: Expected,
        dictionaries: Vec<LocalId>,
    ) -> Option<&'a Binding<'a>> {
        let Written::Equations { name, ref clauses } = binding.kind else { return None };
        let clauses = self.check_named(name, clauses, expected, binding.span);
        Some(self.finish_binding(binding, expected.ty, BindingKind::Equations { name, dictionaries, clauses }))
    }

    fn check_named(
        &mut self,
        name: Variable<'a>,
        clauses: &'a [resolved::Clause<'a>],
        expected: Expected,
        span: Span,
    ) -> &'a [Clause<'a>] {
        self.check_function(clauses, arity(clauses), expected, span, MatchKind::Function(self.variable_name(name)))
    }

    fn finish_binding(&self, source: Source<'a>, ty: Ty, kind: BindingKind<'a>) -> &'a Binding<'a> {
        self.arenas.bindings.alloc(Binding { span: source.span, ty, kind, mentions: &source.mentions })
    }

    fn infer_bindings(&mut self, bindings: &[Source<'a>], is_recursive: bool) -> Vec<&'a Binding<'a>> {
        let Some(first) = bindings.first() else { return Vec::new() };
        let line = self.options.line.filter(|_| !first.globals().is_empty());
        let is_restricted = bindings.iter().any(|binding| match &binding.kind {
            Written::Equations { .. } if line.is_some() => false,
            // What builds a pattern synonym has its name, and is never restricted.
            Written::Equations { name, .. } if self.variable_name(*name).starts_with(char::is_uppercase) => false,
            Written::Equations { clauses, .. } => arity(clauses) == 0 && !self.options.no_monomorphism_restriction,
            Written::Pattern { .. } => true,
        });
        let recursion = match &first.kind {
            _ if is_restricted || !is_recursive => None,
            Written::Equations { name, clauses } if bindings.len() == 1 && arity(clauses) == 0 => {
                Some(Recursion::Through(self.resolver.fresh_local(self.variable_name(*name))))
            }
            _ => Some(Recursion::Passing(self.arenas.dictionaries.alloc(Dictionaries::default()))),
        };
        let first_wanted = self.wanted.len();
        self.level += 1;
        let mut inferred = Vec::new();
        let kinds = self.infer_bodies(bindings, recursion, &mut inferred);
        let types: Vec<Ty> = inferred.iter().map(|one| one.ty).collect();
        if line == Some(LineKind::Result) {
            // After `r <- newIORef []`, later lines decide what `r` holds.
            self.types.unknowns_in(&types).into_iter().for_each(|unknown| self.types.lower_level(unknown, 0));
        }
        let general = self.generalise(&types, first_wanted, is_restricted);
        let is_held_back = is_restricted && self.level == 0 && self.wanted.len() > first_wanted;
        for one in inferred {
            let scheme = self.scheme_for(one.ty, &general);
            let restricted = (is_held_back && !self.types.unknowns_in(&[scheme]).is_empty()).then_some(first.span);
            self.declare(
                one.variable,
                VariableType {
                    restricted,
                    ..VariableType::of(one.signature.map_or(scheme, |(signature, _)| signature))
                },
            );
            if let Some((signature, span)) = one.signature {
                self.check_pattern_signature(one.variable, scheme, signature, span);
            }
        }
        self.notice_overflow(first.span);
        if let Some(Recursion::Passing(own)) = recursion {
            let _ = own.0.set(general.evidence);
        }
        let finish = |(&source, (ty, mut kind)): (&Source<'a>, (Ty, BindingKind<'a>))| {
            if let BindingKind::Equations { dictionaries, clauses, .. } = &mut kind {
                dictionaries.clone_from(&general.dictionaries);
                if let Some(Recursion::Through(copy)) = recursion {
                    *clauses = self.tie_knot(copy, ty, clauses, source.span);
                }
            }
            self.finish_binding(source, ty, kind)
        };
        bindings.iter().zip(kinds).map(finish).collect()
    }

    /// Declares every variable at a type that is not yet general, and then checks the right-hand sides.
    fn infer_bodies(
        &mut self,
        bindings: &[Source<'a>],
        recursion: Option<Recursion<'a>>,
        inferred: &mut Vec<Inferred<'a>>,
    ) -> Vec<(Ty, BindingKind<'a>)> {
        let mut left_sides = Vec::with_capacity(bindings.len());
        for binding in bindings {
            let ty = self.unknown();
            left_sides.push(match binding.kind {
                Written::Equations { name, .. } => {
                    self.declare(name, VariableType { recursion, ..VariableType::of(ty) });
                    inferred.push(Inferred { variable: name, ty, signature: None });
                    (ty, None)
                }
                Written::Pattern { pattern, .. } => (ty, Some(self.declare_pattern(binding, pattern, ty, inferred))),
            });
        }
        let check =
            |(binding, (ty, pattern)): (&Source<'a>, (Ty, Option<&'a Pattern<'a>>))| match (&binding.kind, pattern) {
                (Written::Pattern { rhs, .. }, Some(pattern)) => {
                    let rhs = self.check_rhs(rhs, &mut Expected::new(ty, Reason::Bound(pattern.span)));
                    Some((ty, BindingKind::Pattern { pattern, rhs }))
                }
                (Written::Equations { name, clauses }, _) => {
                    let mut expected = Expected::new(ty, Reason::Recursion);
                    // Knowing this first puts the blame on the line that is wrong, and not on `main`.
                    if matches!(*name, Variable::Global(id) if self.main == Some(id)) {
                        expected = self.expected_of_main();
                        self.expect(ty, expected, binding.span);
                    }
                    let clauses = self.check_named(*name, clauses, expected, binding.span);
                    Some((ty, BindingKind::Equations { name: *name, dictionaries: Vec::new(), clauses }))
                }
                (Written::Pattern { .. }, None) => None,
            };
        bindings.iter().zip(left_sides).filter_map(check).collect()
    }

    fn declare_pattern(
        &mut self,
        binding: Source<'a>,
        pattern: &'a resolved::Pattern<'a>,
        ty: Ty,
        inferred: &mut Vec<Inferred<'a>>,
    ) -> &'a Pattern<'a> {
        let mut variables = Vec::new();
        pattern.each_variable(&mut |variable| {
            let signature = signature_of(binding, variable).map(|written| (self.known(variable).ty, written.span));
            variables.push((variable, signature));
        });
        let checked = self.check_lazy_pattern(pattern, Expected::new(ty, Reason::Unstated));
        for (variable, signature) in variables {
            let ty = self.known(variable).ty;
            if let Some((declared, span)) = signature {
                let (opened, _) = self.instantiate(declared, (span, Cause::Signature));
                self.expect_pattern(ty, Expected::new(opened, Reason::Signature(span)), pattern.span);
                self.declare(variable, VariableType::of(declared));
            }
            inferred.push(Inferred { variable, ty, signature });
        }
        checked
    }

    fn check_pattern_signature(&mut self, variable: Variable<'a>, inferred: Ty, signature: Ty, span: Span) {
        let Some(scheme) = self.types.as_scheme(signature) else { return };
        if !scheme.context.is_empty() {
            return self.report(span, Problem::OverloadedPattern { name: self.variable_name(variable).to_owned() });
        }
        let mark = self.scope_mark();
        let (promised, _) = self.skolemise(signature, Binder::Signature(span), false);
        let (found, _) = self.instantiate(inferred, (span, Cause::Signature));
        self.expect_pattern(found, Expected::new(promised, Reason::Signature(span)), span);
        self.restore_scope(mark);
    }

    /// `x = let copy = clauses in copy`
    fn tie_knot(&mut self, copy: Local<'a>, ty: Ty, clauses: &'a [Clause<'a>], span: Span) -> &'a [Clause<'a>] {
        let name = Variable::Local(copy);
        self.declare(name, VariableType::of(ty));
        let kind = BindingKind::Equations { name, dictionaries: Vec::new(), clauses };
        let bindings = vec![&*self.arenas.bindings.alloc(Binding { span, ty, kind, mentions: &[] })];
        let groups = std::slice::from_ref(self.arenas.groups.alloc(Group { is_recursive: true, bindings }));
        let body = self.node(span, ty, ExprKind::Let(groups, self.node(span, ty, ExprKind::Variable(name))));
        let head = clauses.first().map_or(span, |clause| clause.head);
        std::slice::from_ref(self.arenas.clauses.alloc(Clause {
            span,
            head,
            patterns: Vec::new(),
            rhs: self.plain_rhs(span, body),
        }))
    }
}
