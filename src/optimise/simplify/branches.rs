//! Cases and join points. A context that several branches share becomes a join point, and where that starts with a
//! case, a branch that knows its constructor jumps straight to the arm.

use super::{Argument, Context, Fact, Frame, Meaning, Pending, Scope, Simplifier};
use crate::core::{Constructor, Test};
use crate::optimise::term::atoms;
use crate::optimise::{Arm, Atom, Join, Lambda, Nature, Term, Var};

pub(super) struct JoinPoint<'t, 'a> {
    label: Var,
    pub parameters: Vec<Var>,
    body: &'t Term<'a>,
    scope: Scope,
    context: Context,
    is_loop: bool,
    is_inlined: bool,
    /// If it starts with a case on its one parameter: a label for each arm and then one for the default.
    arm_labels: Vec<Var>,
}

/// The arms of a case on the only parameter.
fn case_on<'t, 'a>(parameters: &[Var], body: &'t Term<'a>) -> Option<(&'t [Arm<'a>], Option<&'t Term<'a>>)> {
    match (parameters, body) {
        (&[only], Term::Case(subject, arms, default)) if subject.is(only) => Some((arms, default.as_deref())),
        _ => None,
    }
}

impl<'t, 'a: 't> Simplifier<'_, 't, '_, 'a> {
    pub(super) fn constructed(&mut self, value: Atom<'a>) -> Option<(&'a Constructor<'a>, Vec<Atom<'a>>)> {
        match (value, self.fact(value)) {
            (Atom::Nullary(constructor), _) => Some((constructor, Vec::new())),
            (_, Some(Fact::Constructed(constructor, fields))) => Some((constructor, fields.clone())),
            (Atom::Global(global), _) => match self.optimiser.known_nature(global)? {
                Nature::Data(constructor, fields) => Some((constructor, fields.to_vec())),
                _ => None,
            },
            _ => None,
        }
    }

    /// The index of the arm that a value takes, or one past the last for the default, and the arm's fields.
    fn choose(&mut self, value: Atom<'a>, arms: &[Arm<'a>]) -> Option<(usize, Vec<Atom<'a>>)> {
        let (wanted, fields) = match value.number() {
            Some(number) => (number, Vec::new()),
            None => self.constructed(value).map(|(constructor, fields)| (constructor.tag.into(), fields))?,
        };
        let index = arms.iter().position(|arm| arm.number() == wanted);
        Some(index.map_or((arms.len(), Vec::new()), |index| (index, fields)))
    }

    fn learn_match(&mut self, subject: Atom<'a>, test: Test<'a>, fields: &[Var]) {
        match (subject, test) {
            (Atom::Var(var), Test::Constructor(constructor)) if fields.is_empty() => {
                self.learn(var, Fact::Same(Atom::Nullary(constructor)));
            }
            (Atom::Var(var), Test::Constructor(constructor)) => {
                self.learn(var, Fact::Constructed(constructor, atoms(fields)))
            }
            _ => {}
        }
    }

    pub(super) fn case(
        &mut self,
        subject: Atom<'a>,
        arms: &'t [Arm<'a>],
        mut default: Option<&'t Term<'a>>,
        scope: Scope,
        context: Context,
    ) -> Term<'a> {
        let subject = self.evaluated(self.look_up(subject, scope));
        if let Some((index, fields)) = self.choose(subject, arms) {
            let Some(body) = arms.get(index).map(|arm| &arm.body).or(default) else {
                return Term::Case(subject, vec![], None);
            };
            for (&var, field) in arms.get(index).iter().flat_map(|arm| &arm.fields).zip(fields) {
                self.substitute(var, scope, field);
            }
            self.has_progressed = true;
            return self.term(body, scope, context);
        }
        let mut tested = if let Some(Fact::Excluded(tags)) = self.fact(subject) { tags.clone() } else { Vec::new() };
        let is_possible = |arm: &&Arm| !matches!(arm.test, Test::Constructor(it) if tested.contains(&it.tag));
        let arms: Vec<&Arm> = arms.iter().filter(is_possible).collect();
        for arm in &arms {
            if let Test::Constructor(constructor) = arm.test {
                tested.push(constructor.tag);
                default = default.filter(|_| tested.len() < constructor.family_size as usize);
            }
        }
        match (&arms[..], default) {
            ([], Some(default)) => return self.term(default, scope, context),
            (&[arm], None) => {
                let fields = self.rename_all(&arm.fields, scope);
                if !fields.is_empty() {
                    self.postpone(Pending::Unpack(subject, arm.test, fields.clone()));
                }
                self.learn_match(subject, arm.test, &fields);
                return self.term(&arm.body, scope, context);
            }
            _ => {}
        }
        let context = self.shared(context);
        let mut written = Vec::new();
        for arm in arms {
            let fields = self.rename_all(&arm.fields, scope);
            let body = self.region(|this| {
                this.learn_match(subject, arm.test, &fields);
                this.term(&arm.body, scope, context)
            });
            written.push(Arm { test: arm.test, fields, body });
        }
        let default = default.map(|default| {
            self.region(|this| {
                subject.var().into_iter().for_each(|var| this.learn(var, Fact::Excluded(tested.clone())));
                this.term(default, scope, context)
            })
        });
        Term::Case(subject, written, default.map(Box::new))
    }

    /// The same context, in a form that any number of branches may use.
    fn shared(&mut self, context: Context) -> Context {
        match self.contexts[context.0].clone() {
            Frame::Stop | Frame::Jump(_) => context,
            Frame::Apply(arguments, site, next) => {
                let next = self.shared(next);
                let named = arguments.into_iter().map(|it| Argument::Atom(self.name(it, Var::NONE))).collect();
                self.context(Frame::Apply(named, site, next))
            }
            Frame::Eval(var, body, scope, next) => {
                let has_branches =
                    case_on(&[var], body).is_some_and(|(arms, default)| arms.len() > 1 || default.is_some());
                let next = if has_branches { self.shared(next) } else { next };
                let join = self.join_point(vec![var], body, scope, next, false);
                self.context(Frame::Jump(join))
            }
        }
    }

    fn join_point(
        &mut self,
        parameters: Vec<Var>,
        body: &'t Term<'a>,
        scope: Scope,
        context: Context,
        is_loop: bool,
    ) -> usize {
        let arms = case_on(&parameters, body).filter(|_| !is_loop).map_or(0, |(arms, _)| arms.len() + 1);
        let (label, arm_labels) = (self.optimiser.variables.fresh(), self.optimiser.variables.several(arms));
        self.joins.push(JoinPoint { label, parameters, body, scope, context, is_loop, is_inlined: false, arm_labels });
        self.postpone(Pending::Join(self.joins.len() - 1));
        self.joins.len() - 1
    }

    /// Gives the context for the join's body.
    pub(super) fn open_join(&mut self, join: &'t Join<'a>, scope: Scope, context: Context) -> Context {
        let context = self.shared(context);
        let Lambda { parameters, body, .. } = &join.handler;
        let index = self.join_point(parameters.clone(), body, scope, context, join.is_loop);
        // A tiny handler is copied to each jump, unless it names something that is moving to its one use: each copy
        // would then hold all of that code.
        let is_tiny = matches!(body, Term::Enter(_) | Term::Jump(..) | Term::Construct(..))
            && !matches!(body, Term::Jump(label, _) if self.optimiser.variables[*label].uses == 1)
            && body.own_atoms().all(|atom| {
                atom.var().is_some_and(|var| parameters.contains(&var))
                    || matches!(self.look_up(atom, scope), Argument::Atom(_))
            });
        self.joins[index].is_inlined = !join.is_loop && (is_tiny || self.optimiser.variables[join.label].uses == 1);
        self.meanings.insert((scope, join.label), Meaning::Join(index));
        context
    }

    pub(super) fn jump(&mut self, index: usize, arguments: Vec<Argument<'t, 'a>>) -> Term<'a> {
        let join = &self.joins[index];
        let (label, body, scope, context) = (join.label, join.body, join.scope, join.context);
        if join.is_inlined {
            let parameters = join.parameters.clone();
            let is_only_copy = !matches!(body, Term::Enter(_) | Term::Jump(..) | Term::Construct(..));
            let scope = if is_only_copy { scope } else { self.copy_of(scope) };
            parameters.into_iter().zip(arguments).for_each(|(var, argument)| self.bind(var, scope, argument, context));
            return self.term(body, scope, context);
        }
        let arms = case_on(&join.parameters, body).filter(|_| !join.is_loop);
        let arguments = self.emit_all(arguments);
        match arms.and_then(|(arms, _)| self.choose(arguments[0], arms)) {
            Some((arm, fields)) => {
                self.has_progressed = true;
                self.jump_to_arm(index, arm, fields, arguments[0])
            }
            None => self.write_jump(label, arguments),
        }
    }

    fn needs_subject(&self, join: usize) -> bool {
        self.optimiser.variables[self.joins[join].parameters[0]].uses > 1
    }

    fn jump_to_arm(&mut self, join: usize, arm: usize, mut fields: Vec<Atom<'a>>, subject: Atom<'a>) -> Term<'a> {
        fields.extend(self.needs_subject(join).then_some(subject));
        self.write_jump(self.joins[join].arm_labels[arm], fields)
    }

    fn write_jump(&mut self, label: Var, arguments: Vec<Atom<'a>>) -> Term<'a> {
        let arguments: Vec<Atom> = arguments.into_iter().map(|atom| self.current(atom)).collect();
        let mut evaluated: Vec<bool> = arguments.iter().map(|&atom| self.is_evaluated(atom)).collect();
        if let Some(earlier) = self.evaluated_arguments.get(&label) {
            evaluated.iter_mut().zip(earlier).for_each(|(now, earlier)| *now &= earlier);
        }
        self.evaluated_arguments.insert(label, evaluated);
        Term::Jump(label, arguments)
    }

    /// Wraps a handler around `body`, if anything jumps to its label. All those jumps have been written.
    fn handle(
        &mut self,
        (label, is_loop): (Var, bool),
        parameters: &[Var],
        scope: Scope,
        body: Term<'a>,
        write: impl FnOnce(&mut Self, &[Var]) -> Term<'a>,
    ) -> Term<'a> {
        let Some(evaluated) = self.evaluated_arguments.remove(&label) else { return body };
        let parameters = self.rename_all(parameters, scope);
        self.repetitions += isize::from(is_loop);
        let handler = self.region(|this| {
            for (&var, _) in parameters.iter().zip(evaluated).filter(|&(_, is_evaluated)| is_evaluated && !is_loop) {
                this.learn(var, Fact::Evaluated);
            }
            write(this, &parameters)
        });
        self.repetitions -= isize::from(is_loop);
        Term::join(label, is_loop, Lambda::new(parameters, handler), body)
    }

    pub(super) fn close_join(&mut self, index: usize, mut term: Term<'a>) -> Term<'a> {
        let JoinPoint { label, body, scope, context, is_loop, .. } = self.joins[index];
        let (parameters, labels) = (self.joins[index].parameters.clone(), self.joins[index].arm_labels.clone());
        let is_split = labels.iter().any(|label| self.evaluated_arguments.contains_key(label));
        let Some((arms, default)) = case_on(&parameters, body).filter(|_| is_split) else {
            return self.handle((label, is_loop), &parameters, scope, term, |this, _| this.term(body, scope, context));
        };
        term = self.handle((label, false), &parameters, scope, term, |this, subject| {
            this.dispatch(index, subject[0], arms, default)
        });
        let subject = self.needs_subject(index).then_some(parameters[0]);
        for (position, label) in labels.into_iter().enumerate() {
            let arm = arms.get(position);
            let taken: Vec<Var> = arm.iter().flat_map(|arm| &arm.fields).copied().chain(subject).collect();
            term = self.handle((label, false), &taken, scope, term, |this, taken| {
                if let (Some(arm), Some(_), [fields @ .., subject]) = (arm, subject, taken) {
                    this.learn_match(Atom::Var(*subject), arm.test, fields);
                }
                match arm.map(|arm| &arm.body).or(default) {
                    Some(body) => this.term(body, scope, context),
                    None => Term::Case(Atom::Nullary(this.optimiser.truth(false)), Vec::new(), None),
                }
            });
        }
        term
    }

    /// The case of a join point whose arms have been given labels.
    fn dispatch(&mut self, join: usize, subject: Var, arms: &'t [Arm<'a>], default: Option<&'t Term<'a>>) -> Term<'a> {
        let subject = Atom::Var(subject);
        let mut written = Vec::new();
        for (index, arm) in arms.iter().enumerate() {
            let fields = self.optimiser.variables.several(arm.fields.len());
            written.push(Arm { test: arm.test, body: self.jump_to_arm(join, index, atoms(&fields), subject), fields });
        }
        let default = default.map(|_| Box::new(self.jump_to_arm(join, arms.len(), Vec::new(), subject)));
        Term::Case(subject, written, default)
    }
}
