//! The equations of type families: checking them, and handing them to the model as axioms.

use rustc_hash::FxHashSet;

use super::Bound;
use crate::resolve::definitions::{Equation, EquationId, EquationOrigin, InstanceId, ModuleId, TypeBody, TypeId};
use crate::types::Checker;
use crate::types::error::{DeclarationProblem, Problem};
use crate::types::model::{Axiom, Substitution, Ty};

impl Checker<'_> {
    /// Called wherever a family is written, so that a program with none pays nothing for the library's.
    pub(super) fn prepare_family(&mut self, id: TypeId) {
        let definitions = self.resolver.definitions();
        let home = &definitions[definitions[id].module];
        if home.is_library && home.name == "Needful.TypeLevel" {
            self.types.literals.operations.insert(id, definitions[id].name);
        }
        self.declared.equations_seen.get_or_insert(0);
        self.enter_library_equations();
    }

    /// Puts in force the equations of the library's modules that have been loaded since the last call.
    pub(in crate::types) fn enter_library_equations(&mut self) {
        let (definitions, Some(seen)) = (self.resolver.definitions(), &mut self.declared.equations_seen) else {
            return;
        };
        let new = std::mem::replace(seen, definitions.equations.len())..definitions.equations.len();
        let is_due = |&index: &usize| {
            let Equation { module, origin, .. } = definitions.equations[index];
            definitions[module].is_library && !matches!(origin, EquationOrigin::Default(_))
        };
        for index in new.filter(is_due).collect::<Vec<_>>() {
            let axiom = self.axiom(EquationId(index as u32));
            self.types.add_axiom(self.definitions().equations[index].family, axiom);
        }
    }

    /// Puts the module's equations in force, and the defaults of associated types that its instances leave out.
    pub(in crate::types) fn enter_equations(&mut self, module: ModuleId, instances: &[InstanceId]) {
        let (mut written, mut defaults) = (FxHashSet::default(), Vec::new());
        for id in (0..self.definitions().equations.len() as u32).map(EquationId) {
            let Equation { module: home, family, origin, .. } = self.definitions()[id];
            match origin {
                EquationOrigin::Default(class) => defaults.push((class, family, id)),
                EquationOrigin::Instance(instance) => _ = written.insert((instance, family)),
                EquationOrigin::Open | EquationOrigin::Closed(_) => {}
            }
            if home == module
                && let Some(axiom) = self.checked_axiom(id)
                && !matches!(origin, EquationOrigin::Default(_))
            {
                self.enter_axiom(axiom, None);
            }
        }
        for (class, family, id) in defaults {
            for &instance in instances {
                if self.definitions()[instance].class == class && !written.contains(&(instance, family)) {
                    let axiom = self.default_at(id, family, instance);
                    self.enter_axiom(axiom, Some(instance));
                }
            }
        }
    }

    fn enter_axiom(&mut self, axiom: Axiom, by_default: Option<InstanceId>) {
        let Equation { family, origin, left, .. } = self.definitions()[axiom.source];
        let is_open = !matches!(origin, EquationOrigin::Closed(_));
        if let Some(other) = is_open.then(|| self.types.conflicting_axiom(family, &axiom)).flatten() {
            let (name, other) = (self.definitions()[family].name.to_owned(), self.definitions()[other].left.span);
            let span = by_default.map_or(left.span, |instance| self.definitions()[instance].span);
            return self.report(span, Problem::Declaration(DeclarationProblem::ConflictingEquations { name, other }));
        }
        self.types.add_axiom(family, axiom);
    }

    fn checked_axiom(&mut self, id: EquationId) -> Option<Axiom> {
        let Equation { family, origin, left, .. } = self.definitions()[id];
        let errors = self.errors.len();
        if !matches!(origin, EquationOrigin::Closed(_)) {
            self.check_equation_kinds(id);
        }
        let (axiom, declared) = (self.axiom(id), &self.definitions()[family]);
        let distinct: FxHashSet<&Ty> = axiom.patterns.iter().filter(|it| axiom.variables.contains(it)).collect();
        let problem =
            if axiom.patterns.len() != declared.parameters.len() && !matches!(declared.body, TypeBody::DataFamily) {
                let (takes, given) = (declared.parameters.len(), axiom.patterns.len());
                DeclarationProblem::EquationArity { name: declared.name.to_owned(), takes, given }
            } else if axiom.patterns.iter().any(|&pattern| self.types.has_call(pattern)) {
                DeclarationProblem::FamilyInPattern
            } else if matches!(origin, EquationOrigin::Default(_)) && distinct.len() < axiom.patterns.len() {
                DeclarationProblem::NarrowDefault
            } else {
                return (self.errors.len() == errors).then_some(axiom);
            };
        self.report(left.span, Problem::Declaration(problem));
        None
    }

    pub(super) fn axiom(&mut self, source: EquationId) -> Axiom {
        let Equation { module, left, right, ref variables, .. } = self.definitions()[source];
        let mut bound = Bound::new();
        let mut variables = self.bind(variables, &mut bound);
        let patterns = self.convert_all(&left.spine().1, &mut bound);
        let wildcards: Substitution =
            self.types.unknowns_in(&patterns).into_iter().map(|it| (it, self.anonymous_variable(0))).collect();
        variables.extend(wildcards.iter().map(|&(_, variable)| variable));
        let patterns = self.types.substitute_all(&patterns, &wildcards);
        Axiom { source, module, variables, patterns, result: self.convert(right, &mut bound) }
    }

    /// A default, with the instance's arguments for those parameters of the family that are also the class's.
    fn default_at(&mut self, default: EquationId, family: TypeId, instance: InstanceId) -> Axiom {
        let (general, head) = (self.axiom(default), self.instance_head(instance));
        let definitions = self.definitions();
        let of_class = || definitions[definitions[instance].class].parameters.iter().zip(&head.arguments);
        let shared = definitions[family].parameters.iter().zip(&general.patterns).filter_map(|(own, &pattern)| {
            of_class().find(|(other, _)| other.variable.name == own.variable.name).map(|(_, &given)| (pattern, given))
        });
        let shared: Substitution = shared.collect();
        Axiom {
            variables: [&general.variables[..], &head.variables].concat(),
            patterns: self.types.substitute_all(&general.patterns, &shared),
            result: self.types.substitute(general.result, &shared),
            module: definitions[instance].module,
            source: default,
        }
    }
}
