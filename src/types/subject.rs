//! What a command evaluates: `main`, or an expression that is typed as GHCi would type it.

use super::Checker;
use super::error::{Cause, Error, Reason};
use super::infer::Expected;
use super::model::{Node, Ty};
use super::solve::{Defaults, Wanted};
use super::tree::{self, Equalities, Subject};
use crate::resolve::Resolved;
use crate::resolve::definitions::{ModuleId, TypeOptions, ValueId};
use crate::resolve::tree::{Expr, ExprKind, Variable};

impl<'a> Checker<'a> {
    /// Nothing if the module has no `main`.
    pub fn main(&mut self, module: ModuleId) -> Result<Option<Subject<'a>>, Vec<Error>> {
        let Some(id) = self.resolver.top_level(module, "main") else { return Ok(None) };
        let expr = self.check_as_action(id);
        self.solve_top_level(&self.standard_defaults());
        self.take_errors()?;
        Ok(Some(Subject { expr, is_action: true, show: None, mentions: vec![id], equalities: Equalities::None }))
    }

    pub(super) fn check_as_action(&mut self, main: ValueId) -> &'a tree::Expr<'a> {
        let (span, kind) = (self.definitions()[main].span, ExprKind::Variable(Variable::Global(main)));
        self.check(self.resolver.arenas().exprs.alloc(Expr { span, kind }), self.expected_of_main())
    }

    pub(super) fn expected_of_main(&self) -> Expected {
        Expected::new(self.types.apply(self.base_type("IO"), self.unknown()), Reason::Main)
    }

    /// With `needs_show`, a value that cannot be shown is an error.
    pub fn expression(&mut self, text: &str, needs_show: bool) -> Result<Subject<'a>, Vec<Error>> {
        let resolved = self.begin_expression(text)?;
        self.subject(resolved, needs_show)
    }

    /// Tries `()` last when it defaults, since every property of lists of `()` would seem to hold.
    pub fn test_expression(&mut self, text: &str) -> Result<Subject<'a>, Vec<Error>> {
        let (resolved, mut defaults) = (self.begin_expression(text)?, self.extended_defaults());
        defaults.candidates.rotate_left(1);
        self.subject_with(resolved, true, &defaults)
    }

    pub fn subject(&mut self, resolved: Resolved<'a>, needs_show: bool) -> Result<Subject<'a>, Vec<Error>> {
        self.subject_with(resolved, needs_show, &self.extended_defaults())
    }

    fn subject_with(
        &mut self,
        (source, mentions): Resolved<'a>,
        needs_show: bool,
        defaults: &Defaults,
    ) -> Result<Subject<'a>, Vec<Error>> {
        (self.options, self.checks_validity, self.owner) = (TypeOptions::default(), true, None);
        self.equalities = Equalities::None;
        let (expr, ty) = self.infer(source);
        let stuck = self.simplify_from(0);
        let result = self.action_result(ty, &stuck);
        self.wanted = stuck;
        let shown = result.unwrap_or(ty);
        let show = self.want_class("Show", shown, source.span, Cause::Display);
        let mut stuck = self.simplify_with_defaults(defaults);
        let is_display = |wanted: &Wanted| matches!(wanted.cause, Cause::Display);
        let is_silent = result.is_some() && self.types.are_equal(shown, self.base_type("()"));
        let show = (!is_silent && !stuck.iter().any(is_display)).then_some(show);
        if result.is_some() || !needs_show {
            stuck.retain(|wanted| !is_display(wanted));
        }
        self.report_unmet(stuck);
        self.checks_validity = false;
        self.take_errors()?;
        Ok(Subject { expr, is_action: result.is_some(), show, mentions, equalities: self.equalities })
    }

    /// The most general type of an expression, as GHCi's `:type` gives it.
    pub fn type_of(&mut self, text: &str) -> Result<String, Vec<Error>> {
        let (source, _) = self.begin_expression(text)?;
        self.level += 1;
        let (_, ty) = self.infer(source);
        let general = self.generalise(&[ty], 0, false);
        self.solve_top_level(&self.extended_defaults());
        let printed = self.print(self.scheme_for(ty, &general));
        self.checks_validity = false;
        self.take_errors().map(|()| printed)
    }

    fn begin_expression(&mut self, text: &str) -> Result<(&'a Expr<'a>, Vec<ValueId>), Vec<Error>> {
        let resolved = self
            .resolver
            .expression(text)
            .map_err(|errors| errors.into_iter().map(Error::Scope).collect::<Vec<_>>())?;
        (self.options, self.checks_validity, self.owner) = (TypeOptions::default(), true, None);
        Ok(resolved)
    }

    /// The `a` of a type that is `IO a`, or that is `m a` where `IO` meets every constraint on `m`.
    fn action_result(&mut self, ty: Ty, stuck: &[Wanted<'a>]) -> Option<Ty> {
        let Node::Apply(monad, result) = self.types.view(ty) else { return None };
        let (monad, io) = (self.types.resolve(monad), self.base_type("IO"));
        if self.types.is_unknown(monad) {
            for wanted in
                stuck.iter().filter(|wanted| self.types.mentions(wanted.constraint, monad)).collect::<Vec<_>>()
            {
                if !self.holds(self.types.substitute(wanted.constraint, &[(monad, io)]), 0) {
                    return None;
                }
            }
        }
        self.types.unify(monad, io).ok().map(|()| result)
    }
}
