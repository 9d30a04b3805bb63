//! The equations of type families.

use super::Walker;
use crate::resolve::definitions::{Equation, EquationId, EquationOrigin, TypeBody, TypeId};
use crate::resolve::error::{ErrorKind, MisplacedEquation};
use crate::resolve::scope::Namespace;
use crate::resolve::tree::TypeKind;
use crate::syntax::tree as surface;

impl<'a> Walker<'_, 'a> {
    pub fn equations_of(&mut self, written: &'a [surface::Equation<'a>], origin: EquationOrigin) {
        // Each has variables of its own, and its right side may use only those of its left.
        for equation in written {
            let associated = self.associated.clone();
            Walker { associated, ..Walker::new(self.resolver, self.module) }.equation(equation, origin);
        }
    }

    fn equation(&mut self, written: &'a surface::Equation<'a>, origin: EquationOrigin) {
        let variables = self.bind_free_variables([written.left]);
        let (left, is_known) = self.noting_lookups(|walker| walker.type_argument(written.left));
        self.associated.clear();
        let right = self.closed_type(written.right);
        let head = left.spine().0;
        let mistake = match head.kind {
            TypeKind::Error => return,
            TypeKind::Constructor(family) if !is_known => {
                let name = self.resolver.definitions[family].name;
                return self.resolver.recovery.lose(self.module, (Namespace::Type, name));
            }
            TypeKind::Constructor(family) => match self.misplacement(family, origin) {
                Some(mistake) => mistake,
                None => {
                    let equation = Equation { module: self.module, family, origin, variables, left, right };
                    return self.resolver.definitions.equations.push(equation);
                }
            },
            _ => MisplacedEquation::NotAFamily,
        };
        self.report(head.span, ErrorKind::MisplacedEquation(mistake));
    }

    /// Records `left = id`, and leaves the variables of the left side in scope.
    pub(super) fn data_instance(&mut self, id: TypeId, written: &'a surface::Type<'a>) -> Option<EquationId> {
        let variables = self.bind_free_variables([written]);
        let left = self.closed_type(written);
        let (head, right) = (left.spine().0, self.new_type(written.span, TypeKind::Constructor(id)));
        let definitions = &mut self.resolver.definitions;
        let family = match head.kind {
            TypeKind::Constructor(family) if matches!(definitions[family].body, TypeBody::DataFamily) => family,
            TypeKind::Error => return None,
            _ => {
                self.report(head.span, ErrorKind::MisplacedEquation(MisplacedEquation::NotADataFamily));
                return None;
            }
        };
        let (equation, constructors) =
            (EquationId(definitions.equations.len() as u32), definitions[id].body.constructors().to_vec());
        definitions.equations.push(Equation {
            module: self.module,
            family,
            origin: EquationOrigin::Open,
            variables,
            left,
            right,
        });
        definitions.data_instances.insert(id, equation);
        definitions.bundled.entry(family).or_default().extend(constructors);
        Some(equation)
    }

    fn misplacement(&self, family: TypeId, origin: EquationOrigin) -> Option<MisplacedEquation> {
        let definitions = &self.resolver.definitions;
        let TypeBody::Family { is_closed } = definitions[family].body else {
            return Some(MisplacedEquation::NotAFamily);
        };
        match origin {
            EquationOrigin::Closed(own) => (own != family).then_some(MisplacedEquation::OtherFamily),
            EquationOrigin::Default(class) => {
                (!definitions[class].families.contains(&family)).then_some(MisplacedEquation::OtherFamily)
            }
            EquationOrigin::Open | EquationOrigin::Instance(_) => is_closed.then_some(MisplacedEquation::Closed),
        }
    }
}
