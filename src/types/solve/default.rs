//! Defaulting: choosing a type for an unknown that only classes constrain.

use rustc_hash::FxHashMap;

use super::Wanted;
use crate::resolve::definitions::ClassId;
use crate::types::Checker;
use crate::types::error::MAX_INSTANCE_DEPTH;
use crate::types::model::Ty;

const NUMERIC: [&str; 7] = ["Num", "Real", "Integral", "Fractional", "Floating", "RealFrac", "RealFloat"];
const INTERACTIVE: [&str; 5] = ["Show", "Eq", "Ord", "Foldable", "Traversable"];
const OTHER_STANDARD: [&str; 12] = [
    "Enum",
    "Ix",
    "Bounded",
    "Read",
    "Functor",
    "Applicative",
    "Alternative",
    "Monad",
    "MonadPlus",
    "Semigroup",
    "Monoid",
    "IsString",
];

pub struct Defaults {
    /// The types to try, in order.
    pub candidates: Vec<Ty>,
    /// GHCi's rules: any classes may take part, and not only numbers are defaulted.
    pub is_extended: bool,
}

/// The constraints on one unknown.
#[derive(Default)]
struct Constrained {
    classes: Vec<ClassId>,
    /// It also occurs in a constraint that is not just a class applied to it.
    is_entangled: bool,
}

impl<'a> Checker<'a> {
    pub(in crate::types) fn standard_defaults(&self) -> Defaults {
        let mut candidates = vec![self.base_type("Integer"), self.base_type("Double")];
        candidates.extend(self.options.overloaded_strings.then(|| self.list_of(self.base_type("Char"))));
        Defaults { candidates, is_extended: false }
    }

    pub(in crate::types) fn extended_defaults(&self) -> Defaults {
        let mut candidates = vec![self.base_type("()"), self.base_type("[]")];
        candidates.extend(self.standard_defaults().candidates);
        Defaults { candidates, is_extended: true }
    }

    /// Takes all the constraints, and gives those that stay unsolved.
    pub(in crate::types) fn simplify_with_defaults(&mut self, defaults: &Defaults) -> Vec<Wanted<'a>> {
        let mut stuck = self.simplify_from(0);
        loop {
            stuck = self.simplify(stuck, true);
            if !self.apply_defaults(&stuck, defaults) {
                return stuck;
            }
        }
    }

    fn apply_defaults(&mut self, stuck: &[Wanted<'a>], defaults: &Defaults) -> bool {
        let mut unknowns: FxHashMap<Ty, Constrained> = FxHashMap::default();
        for wanted in stuck {
            match self.types.as_constraint(wanted.constraint) {
                Some((class, arguments)) if arguments.len() == 1 && self.types.is_unknown(arguments[0]) => {
                    let classes = &mut unknowns.entry(self.types.resolve(arguments[0])).or_default().classes;
                    if !classes.contains(&class) {
                        classes.push(class);
                    }
                }
                _ => {
                    for unknown in self.types.unknowns_in(&[wanted.constraint]) {
                        unknowns.entry(unknown).or_default().is_entangled = true;
                    }
                }
            }
        }
        let mut choices: FxHashMap<Vec<ClassId>, Option<Ty>> = FxHashMap::default();
        let mut has_defaulted = false;
        for (unknown, constrained) in unknowns {
            if self.may_default(&constrained, defaults) {
                let choice = choices.entry(constrained.classes).or_insert_with_key(|classes| {
                    defaults.candidates.iter().copied().find(|&candidate| {
                        classes.iter().all(|&class| self.holds(self.types.constraint(class, &[candidate]), 0))
                    })
                });
                has_defaulted |= choice.is_some_and(|choice| self.types.unify(unknown, choice).is_ok());
            }
        }
        has_defaulted
    }

    fn may_default(&self, constrained: &Constrained, defaults: &Defaults) -> bool {
        let mut names = constrained.classes.iter().map(|&class| self.library_class_name(class).unwrap_or_default());
        let is_numeric =
            |name: &str| NUMERIC.contains(&name) || (name == "IsString" && self.options.overloaded_strings);
        if defaults.is_extended {
            return names.any(|name| is_numeric(name) || INTERACTIVE.contains(&name));
        }
        !constrained.is_entangled
            && names.clone().any(is_numeric)
            && names.all(|name| is_numeric(name) || INTERACTIVE.contains(&name) || OTHER_STANDARD.contains(&name))
    }

    /// Whether instances alone meet a constraint.
    pub(in crate::types) fn holds(&mut self, constraint: Ty, depth: u32) -> bool {
        let Some((class, arguments)) = self.types.as_constraint(constraint) else { return true };
        let rule = self.rule_for(class, &arguments).filter(|_| depth < MAX_INSTANCE_DEPTH);
        rule.is_some_and(|(_, needs)| needs.into_iter().all(|need| self.holds(need, depth + 1)))
    }
}
