//! Cheap eagerness: keeps an accumulator strict in a loop that may fail before it needs it.
//!
//! ```haskell
//! go total n | n < 0 = error "negative" | n == 0 = total | otherwise = go (total + n) (n - 1)
//! ```
//!
//! Strictness analysis must leave `total` lazy. But if it starts as a value, `total + n` cannot fail or take long, so
//! computing it at once changes nothing, and `total` is a value in the next round too.

use rustc_hash::{FxHashMap, FxHashSet};

use super::strictness::Strictness;
use super::{Atom, GlobalId, Lambda, Optimiser, Shape, Term, Var};

/// A larger thunk is not looked into, which keeps the pass linear.
const LARGEST_SPECULATED: usize = 100;

impl<'a> Optimiser<'_, 'a> {
    /// Passes by value each parameter that gets only values and cheap thunks, and makes those thunks strict. Gives the
    /// global's own parameters that start such an accumulator: a caller that has a value for one gains by inlining.
    pub(super) fn speculate(&self, itself: GlobalId, lambda: &mut Lambda<'a>, found: &mut Strictness) -> Vec<usize> {
        let mut flow = Flow { optimiser: self, found, thunks: FxHashMap::default(), arguments: FxHashMap::default() };
        lambda.body.walk(&mut |term| flow.gather(itself, term));
        if flow.arguments.is_empty() {
            return Vec::new();
        }
        let accumulators = flow.accumulators(&lambda.parameters);
        let (parameters, thunks) = flow.solve(&lambda.body);
        thunks.into_iter().for_each(|thunk| _ = found.strict.entry(thunk).or_default());
        lambda.body.each_function_mut(&mut |function| {
            let shapes = function.signature.parameters.iter_mut().zip(&function.parameters);
            shapes.filter(|(_, var)| parameters.contains(var)).for_each(|(shape, _)| *shape = Shape::Value);
        });
        accumulators
    }
}

struct Flow<'o, 't, 'm, 'a> {
    optimiser: &'o Optimiser<'m, 'a>,
    found: &'o Strictness,
    thunks: FxHashMap<Var, &'t Term<'a>>,
    /// What is passed for each lazy parameter that is demanded if its function returns.
    arguments: FxHashMap<Var, Vec<Atom<'a>>>,
}

impl<'t, 'a> Flow<'_, 't, '_, 'a> {
    fn gather(&mut self, itself: GlobalId, term: &'t Term<'a>) {
        if let Term::Let(var, bound, _) = term {
            self.thunks.insert(*var, bound);
        }
        if matches!(term, Term::Apply(Atom::Global(global), ..) if *global != itself) {
            return;
        }
        let Some(((parameters, signature), arguments)) = self.found.callee(self.optimiser, itself, term) else {
            return;
        };
        for (index, (&parameter, &argument)) in parameters.iter().zip(arguments).enumerate() {
            let demand = &signature.demand;
            if signature.parameters[index] == Shape::Lazy && (demand.diverges || demand.on(parameter).is_some()) {
                self.arguments.entry(parameter).or_default().push(argument);
            }
        }
    }

    /// If a variable is a thunk that cannot fail or take long: the atoms that it evaluates.
    fn operands(&self, var: Var) -> Option<Vec<Atom<'a>>> {
        let (thunk, mut operands) = (self.thunks.get(&var)?, Vec::new());
        (thunk.size(LARGEST_SPECULATED) <= LARGEST_SPECULATED && is_cheap(thunk, &mut operands)).then_some(operands)
    }

    fn accumulators(&self, own: &[Var]) -> Vec<usize> {
        let is_cheap_thunk =
            |atom: &Atom| atom.var().is_some_and(|var| !self.is_value(var) && self.operands(var).is_some());
        let accumulating = self.arguments.iter().filter(|(_, arguments)| arguments.iter().any(is_cheap_thunk));
        let starts: FxHashSet<Var> = accumulating
            .flat_map(|(&parameter, arguments)| arguments.iter().filter_map(|atom| atom.var()).chain([parameter]))
            .collect();
        (0..own.len()).filter(|&index| starts.contains(&own[index])).collect()
    }

    fn is_value(&self, var: Var) -> bool {
        self.found.values.contains(&var) || self.found.strict.contains_key(&var)
    }

    /// The greatest set of parameters and thunks that need only values and each other.
    fn solve(&self, body: &Term<'a>) -> (FxHashSet<Var>, Vec<Var>) {
        // Only where every call is in sight does a parameter get nothing but the arguments that were gathered.
        let (mut candidates, mut by_value) = (FxHashSet::default(), FxHashSet::default());
        for (function, is_called) in body.known_functions(&self.optimiser.variables) {
            for (&var, &shape) in function.parameters.iter().zip(&function.signature.parameters) {
                candidates.extend(self.arguments.contains_key(&var).then_some(var));
                by_value.extend((is_called && shape != Shape::Lazy).then_some(var));
            }
        }
        let (mut needs, mut users) = (FxHashMap::default(), FxHashMap::<Var, Vec<Var>>::default());
        let (mut work, mut refuted): (Vec<Var>, Vec<Var>) = (candidates.iter().copied().collect(), Vec::new());
        while let Some(var) = work.pop() {
            if self.is_value(var) || by_value.contains(&var) || needs.contains_key(&var) {
                continue;
            }
            let atoms = if candidates.contains(&var) { self.arguments.get(&var).cloned() } else { self.operands(var) };
            let is_constant_thunk =
                |atom: &Atom| matches!(*atom, Atom::Global(it) if !self.optimiser.is_known_value(it));
            refuted.extend(atoms.as_ref().is_none_or(|atoms| atoms.iter().any(is_constant_thunk)).then_some(var));
            let needed: Vec<Var> = atoms.into_iter().flatten().filter_map(Atom::var).collect();
            needed.iter().for_each(|&other| users.entry(other).or_default().push(var));
            work.extend(&needed);
            needs.insert(var, needed);
        }
        while let Some(var) = refuted.pop() {
            needs.remove(&var);
            refuted.extend(users.remove(&var).into_iter().flatten());
        }
        candidates.retain(|var| needs.contains_key(var));
        let (mut work, mut thunks): (Vec<Var>, _) = (candidates.iter().copied().collect(), Vec::new());
        while let Some(var) = work.pop() {
            let Some(needed) = needs.remove(&var) else { continue };
            thunks.extend((!candidates.contains(&var)).then_some(var));
            work.extend(needed);
        }
        (candidates, thunks)
    }
}

fn is_cheap<'a>(term: &Term<'a>, evaluated: &mut Vec<Atom<'a>>) -> bool {
    match term {
        Term::Enter(atom) => {
            evaluated.push(*atom);
            true
        }
        Term::Construct(..) | Term::Lambda(_) | Term::Jump(..) => true,
        Term::Operate(operator, operands, _) => operator.is_cheap(operands),
        Term::Let(_, _, body) | Term::LetRec(_, body) => is_cheap(body, evaluated),
        Term::Apply(..) | Term::Field(..) => false,
        Term::Join(join) if join.is_loop => false,
        Term::Eval(..) | Term::Case(..) | Term::Join(_) => {
            let mut all_are = true;
            term.children(|child| all_are &= is_cheap(child, evaluated));
            all_are
        }
    }
}
