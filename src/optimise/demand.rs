//! What evaluating a term demands of its free variables, in which order, and how surely.

use super::Var;

/// Longer lists of demands are cut short, which is safe and keeps the analysis linear.
const MOST_DEMANDS: usize = 64;

/// How sure it is that an evaluation happens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// It happens if the term returns, but a failure or an effect may come first.
    IfReturns,
    /// It happens in every branch, but perhaps after thunks of which nothing is known.
    Certain,
    /// Nothing that could fail comes before it, except the demands that are listed before it.
    #[default]
    Next,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Demand {
    /// In the order of evaluation.
    vars: Vec<(Var, Certainty)>,
    /// The most that can be said of an evaluation that follows the term.
    afterwards: Certainty,
    /// The term never returns. Each variable that is not listed then counts as demanded `afterwards`.
    pub diverges: bool,
}

impl Demand {
    pub(super) fn of(var: Var) -> Demand {
        Demand { vars: vec![(var, Certainty::Next)], ..Demand::default() }
    }

    /// Demands nothing, and makes what follows no surer than this.
    pub(super) fn barrier(afterwards: Certainty) -> Demand {
        Demand { afterwards, ..Demand::default() }
    }

    pub(super) fn failure() -> Demand {
        Demand { diverges: true, ..Demand::barrier(Certainty::IfReturns) }
    }

    /// The identity of [`Demand::or`], and so where the search for a fixed point starts.
    pub(super) fn bottom() -> Demand {
        Demand { diverges: true, ..Demand::default() }
    }

    pub(super) fn may_fail(&self) -> bool {
        self.afterwards == Certainty::IfReturns
    }

    pub(super) fn vars(&self) -> impl Iterator<Item = Var> {
        self.vars.iter().map(|&(var, _)| var)
    }

    pub(super) fn on(&self, var: Var) -> Option<Certainty> {
        self.vars.iter().find(|listed| listed.0 == var).map(|listed| listed.1)
    }

    /// The demand of this term and then of another.
    pub(super) fn then(mut self, later: Demand) -> Demand {
        if self.diverges {
            return self;
        }
        for (var, certainty) in later.vars {
            match self.on(var) {
                Some(_) => {}
                None if self.vars.len() < MOST_DEMANDS => self.vars.push((var, certainty.min(self.afterwards))),
                None => self.afterwards = self.afterwards.min(Certainty::Certain),
            }
        }
        Demand { vars: self.vars, afterwards: self.afterwards.min(later.afterwards), diverges: later.diverges }
    }

    /// The demand of one branch or the other.
    pub(super) fn or(self, other: Demand) -> Demand {
        let says_less = self.diverges && (!other.diverges || self.vars.len() < other.vars.len());
        let (first, second) = if says_less { (other, self) } else { (self, other) };
        let pairs = first.vars.iter().zip(&second.vars);
        let shared = pairs.take_while(|(one, other)| one == other && one.1 == Certainty::Next).count();
        let follows_any_order = shared == second.vars.len() && second.diverges && second.afterwards == Certainty::Next;
        let agreed = if follows_any_order { usize::MAX } else { shared };
        let ceiling = |length: usize| if length <= agreed { Certainty::Next } else { Certainty::Certain };
        let vars = (1..).zip(&first.vars).filter_map(|(length, &(var, certainty))| {
            let in_second = second.on(var).or(second.diverges.then_some(second.afterwards))?;
            Some((var, certainty.min(in_second).min(ceiling(length))))
        });
        Demand {
            vars: vars.collect(),
            afterwards: first.afterwards.min(second.afterwards).min(ceiling(first.vars.len().max(second.vars.len()))),
            diverges: first.diverges && second.diverges,
        }
    }

    /// Puts a demand in place of each variable: what evaluating the variable demands in turn.
    pub(super) fn flat_map(&self, mut demand_of: impl FnMut(Var) -> Demand) -> Demand {
        let listed = self.vars.iter().fold(Demand::default(), |earlier, &(var, certainty)| {
            earlier.then(Demand::barrier(certainty)).then(demand_of(var))
        });
        listed.then(Demand { vars: Vec::new(), ..*self })
    }

    /// The same for one variable, which goes out of scope.
    pub(super) fn substitute(mut self, var: Var, its_demand: Demand) -> Demand {
        let Some(index) = self.vars.iter().position(|listed| listed.0 == var) else { return self };
        let later = Demand { vars: self.vars.split_off(index + 1), ..self };
        let afterwards = self.vars.remove(index).1;
        Demand { vars: self.vars, afterwards, diverges: false }.then(its_demand).then(later)
    }

    /// A variable goes out of scope, and nothing is known of its thunk.
    pub(super) fn forget(self, var: Var) -> Demand {
        self.substitute(var, Demand::barrier(Certainty::Certain))
    }
}

#[cfg(test)]
mod tests {
    use super::Certainty::*;
    use super::*;

    const A: Var = Var(1);
    const B: Var = Var(2);

    fn both(first: Var, second: Var) -> Demand {
        Demand::of(first).then(Demand::of(second))
    }

    #[test]
    fn a_failing_branch_demands_only_what_it_evaluates() {
        let demand = both(A, B).or(Demand::of(A).then(Demand::failure()));
        assert_eq!((demand.on(A), demand.on(B), demand.diverges), (Some(Next), Some(IfReturns), false));
    }

    #[test]
    fn branches_that_disagree_on_the_order_have_no_next_evaluation() {
        let demand = both(A, B).or(both(B, A));
        assert_eq!((demand.on(A), demand.on(B)), (Some(Certain), Some(Certain)));
    }

    #[test]
    fn a_thunk_that_may_fail_protects_what_follows_it() {
        assert_eq!(both(A, B).substitute(A, Demand::barrier(IfReturns)).on(B), Some(IfReturns));
        assert_eq!(both(B, A).substitute(A, Demand::barrier(IfReturns)).on(B), Some(Next));
    }

    #[test]
    fn bottom_changes_nothing() {
        assert_eq!(Demand::bottom().or(both(A, B)), both(A, B));
        assert_eq!(both(A, B).or(Demand::bottom()), both(A, B));
    }
}
