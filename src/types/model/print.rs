//! Types in Haskell's notation.

use super::{Node, Scheme, Ty, Types};
use crate::resolve::definitions::Definitions;
use crate::syntax::{Literal, is_operator, prefix};
use crate::types::solve::ABSTRACT;

/// The most parts of one type that are written out.
const MAX_PARTS: usize = 400;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Position {
    Alone,
    LeftOfArrow,
    Argument,
}

/// Prints types that are read together, so that an unknown has one name in all of them.
pub struct Printer<'p, 'a> {
    types: &'p Types<'a>,
    definitions: &'p Definitions<'a>,
    names: Vec<(Ty, String)>,
    parts_left: usize,
}

impl<'p, 'a> Printer<'p, 'a> {
    /// The written variables of `together` keep their names, and unknowns avoid those.
    pub fn new(types: &'p Types<'a>, definitions: &'p Definitions<'a>, together: &[Ty]) -> Self {
        let mut printer = Printer { types, definitions, names: Vec::new(), parts_left: 0 };
        for part in types.free_variables(together) {
            if types.as_variable(part).is_some_and(|info| info.name.is_some()) {
                printer.name(part, false);
            }
        }
        printer
    }

    pub fn print(&mut self, ty: Ty) -> String {
        self.parts_left = MAX_PARTS;
        match self.types.as_scheme(ty) {
            Some(scheme) => self.qualified(&scheme),
            None => self.at(ty, Position::Alone),
        }
    }

    fn name(&mut self, ty: Ty, is_applied: bool) -> String {
        if let Some((_, name)) = self.names.iter().find(|(named, _)| *named == ty) {
            return name.clone();
        }
        let written = self.types.as_variable(ty).and_then(|info| info.name);
        let candidate = |index: usize| {
            let (stem, number) = match written {
                Some(name) => (name.to_owned(), index),
                None if is_applied => ("f".to_owned(), index),
                None => (char::from(b'a' + (index % 26) as u8).to_string(), index / 26),
            };
            if number == 0 { stem } else { format!("{stem}{number}") }
        };
        let mut candidates = (0..=self.names.len()).map(candidate);
        let name = candidates.find(|name| self.names.iter().all(|(_, taken)| taken != name)).unwrap_or_default();
        self.names.push((ty, name.clone()));
        name
    }

    fn qualified(&mut self, scheme: &Scheme) -> String {
        let body = match self.types.as_scheme(scheme.body) {
            Some(inner) => {
                let context = [scheme.context.as_slice(), &inner.context].concat();
                return self.qualified(&Scheme { variables: Vec::new(), context, body: inner.body });
            }
            None => self.at(scheme.body, Position::Alone),
        };
        match self.each(&scheme.context, Position::Alone).as_slice() {
            [] => body,
            [only] => format!("{only} => {body}"),
            several => format!("({}) => {body}", several.join(", ")),
        }
    }

    /// A synonym keeps its name, but a refined variable or a family shows what it is known to be.
    fn visible(&self, ty: Ty) -> Ty {
        let ty = self.types.prune(ty);
        match (self.types.stored(ty).node, self.types.view(ty)) {
            (Node::Synonym(..), _) => ty,
            (_, Node::Family(applied)) => applied,
            _ => self.types.resolve(ty),
        }
    }

    fn each(&mut self, types: &[Ty], position: Position) -> Vec<String> {
        types.iter().map(|&ty| self.at(ty, position)).collect()
    }

    fn at(&mut self, ty: Ty, position: Position) -> String {
        let Some(parts_left) = self.parts_left.checked_sub(1) else { return "…".to_owned() };
        self.parts_left = parts_left;
        let (mut head, mut arguments) = (self.visible(ty), Vec::new());
        while let Node::Apply(function, argument) = self.types.stored(head).node {
            arguments.insert(0, argument);
            head = self.visible(function);
        }
        let bracket = |text: String, from: Position| if position >= from { format!("({text})") } else { text };
        let name = match self.types.stored(head).node {
            Node::Constructor(id) | Node::Synonym(id, _) => self.definitions[id].name.to_owned(),
            Node::Class(id)
                if self.definitions[id].name == ABSTRACT
                    && let [inner] = arguments[..] =>
            {
                return self.at(inner, position);
            }
            Node::Literal(_) => {
                return match self.types.as_literal(head) {
                    Some(Literal::Integer(number)) => number.to_string(),
                    Some(Literal::String(codes)) => {
                        format!("{:?}", codes.into_iter().filter_map(char::from_u32).collect::<String>())
                    }
                    _ => "_".to_owned(),
                };
            }
            Node::Class(id) => self.definitions[id].name.to_owned(),
            Node::Equality => "~".to_owned(),
            Node::KindOfTypes => "Type".to_owned(),
            Node::KindOfConstraints => "Constraint".to_owned(),
            Node::Error | Node::Apply(..) | Node::Family(_) => "_".to_owned(),
            Node::Unknown(_) | Node::Variable(_) => self.name(head, !arguments.is_empty()),
            Node::Forall(index) => {
                let scheme = self.types.scheme(index);
                let variables = self.each(&scheme.variables, Position::Alone).join(" ");
                return bracket(format!("forall {variables}. {}", self.qualified(&scheme)), Position::LeftOfArrow);
            }
        };
        match (name.as_str(), arguments.as_slice()) {
            ("[]", &[element]) => match self.types.view(element) {
                Node::Constructor(id) if self.definitions[id].name == "Char" => "String".to_owned(),
                _ => format!("[{}]", self.at(element, Position::Alone)),
            },
            (tuple, _) if tuple.starts_with("(,") && tuple.len() == arguments.len() + 1 => {
                format!("({})", self.each(&arguments, Position::Alone).join(", "))
            }
            (_, &[left, right]) if is_operator(&name) => {
                let right_position = if name == "->" { Position::Alone } else { Position::LeftOfArrow };
                let (left, right) = (self.at(left, Position::LeftOfArrow), self.at(right, right_position));
                bracket(format!("{left} {name} {right}"), Position::LeftOfArrow)
            }
            _ => {
                let name = prefix(&name);
                if arguments.is_empty() {
                    return name;
                }
                bracket(format!("{name} {}", self.each(&arguments, Position::Argument).join(" ")), Position::Argument)
            }
        }
    }
}
