//! The library's abstract types, written as a program would build them and not by their hidden constructors.

use super::Reader;
use crate::core::{Coercion, Constructor};
use crate::machine::{Node, Value};
use crate::observe::term::{Shape, Term};

impl<'a> Reader<'_, '_, 'a> {
    /// The module and the name of a constructor.
    fn origin(&self, constructor: &'a Constructor<'a>) -> Option<(&'a str, &'a str)> {
        let definitions = self.store.program.definitions();
        let module = &definitions[definitions[definitions[constructor.source?].parent].module];
        module.is_library.then_some((module.name, constructor.name))
    }

    fn fields(&self, value: Value) -> Option<(&'a Constructor<'a>, Vec<Value>)> {
        let value = self.store.evaluated(value)?;
        let fields = self.store.heap.get(value).map_or(&[][..], Node::children);
        Some((self.store.constructor_of(value)?, fields.to_vec()))
    }

    /// A constructor with no fields, which may be an empty container.
    pub(super) fn nullary(&self, constructor: &'a Constructor<'a>) -> Term<'a> {
        match self.origin(constructor) {
            Some(("Needful.Map.Tree", "Nil")) => self.listed("Map", Vec::new()),
            Some(("Needful.Sequence.Tree", "Empty")) => self.listed("Sequence", Vec::new()),
            _ => Term::constructor(constructor),
        }
    }

    pub(super) fn container(&mut self, constructor: &'a Constructor<'a>, value: Value) -> Option<Term<'a>> {
        match self.origin(constructor)? {
            ("Needful.Map.Tree", "Branch") => self.map(value, "Map"),
            ("Needful.Sequence.Tree", "Single" | "Deep") => self.sequence(value),
            ("Needful.Array.Boxed", "Array") => self.array(value),
            ("Needful.Array.Unboxed", "UArray") => self.unboxed_array(value),
            ("Needful.Base.IO", "Handle") => self.opaque(value, 1),
            ("Needful.Base.IOError", "IOError") => self.io_error(value),
            ("Needful.Base.Control", "TypeRep") => Some(Term::apply(Term::library("TypeRep"), [Term::elided()])),
            _ => None,
        }
    }

    pub(super) fn wrapped_container(&mut self, coercion: Coercion<'a>, inner: Value) -> Option<Term<'a>> {
        match self.origin(coercion.newtype).filter(|_| coercion.wraps)? {
            (module @ ("Needful.Set.Type" | "Needful.IntSet.Type" | "Needful.IntMap.Type"), _) => {
                self.map(inner, container_of(module))
            }
            _ => None,
        }
    }

    /// A constructor that no program can name, with the field at this position.
    fn opaque(&mut self, value: Value, shown: usize) -> Option<Term<'a>> {
        let (constructor, fields) = self.fields(value)?;
        let contents = vec![self.value(fields[shown])];
        Some(Term::apply(Term::library(constructor.name), [Shape::Opaque(contents).into()]))
    }

    fn io_error(&mut self, error: Value) -> Option<Term<'a>> {
        let [kind, location, description, handle, file, ..] = self.fields(error)?.1[..] else { return None };
        let names = [kind, location, handle, file].map(|field| self.fields(field).map(|(it, _)| it.name));
        if names == ["UserError", "[]", "Nothing", "Nothing"].map(Some) {
            return Some(Term::apply(Term::library("userError"), [self.value(description)]));
        }
        self.opaque(error, 2)
    }

    /// Ends a list with an ellipsis once there is no room for more.
    fn push_element(&mut self, elements: &mut Vec<Term<'a>>, element: impl FnOnce(&mut Self) -> Term<'a>) -> bool {
        let has_room = self.spend() && self.spend();
        elements.push(if has_room { element(self) } else { Term::elided() });
        has_room
    }

    fn map(&mut self, mut tree: Value, container: &str) -> Option<Term<'a>> {
        let (mut elements, mut above) = (Vec::new(), Vec::new());
        loop {
            while let [_, key, value, left, right, ..] = self.fields(tree)?.1[..] {
                above.push((key, value, right));
                tree = left;
            }
            let Some((key, value, right)) = above.pop() else { break };
            let entry = |this: &mut Self| match container.ends_with("Map") {
                true => Shape::Tuple(vec![this.value(key), this.value(value)]).into(),
                false => this.value(key),
            };
            if !self.push_element(&mut elements, entry) {
                break;
            }
            tree = right;
        }
        Some(self.listed(container, elements))
    }

    /// A part of the finger tree that is still suspended is elided.
    fn sequence(&mut self, root: Value) -> Option<Term<'a>> {
        let (mut elements, mut pending) = (Vec::new(), vec![root]);
        while let Some(part) = pending.pop() {
            match self.fields(part) {
                Some((constructor, fields)) if constructor.name == "Leaf" => {
                    if !self.push_element(&mut elements, |this| this.value(fields[0])) {
                        break;
                    }
                }
                Some((constructor, fields)) => {
                    let is_size =
                        |field: &Value| self.store.evaluated(*field).is_some_and(|it| it.as_small_int().is_some());
                    pending.extend(fields[..constructor.arity].iter().rev().filter(|field| !is_size(field)));
                }
                None => elements.push(Term::elided()),
            }
        }
        Some(self.listed("Sequence", elements))
    }

    fn array(&mut self, array: Value) -> Option<Term<'a>> {
        let [low, high, _, cells, ..] = self.fields(array)?.1[..] else { return None };
        let cells = self.store.heap.get(self.store.evaluated(cells)?)?.children();
        let cells: Vec<Value> = cells.iter().copied().take(self.manner.size).collect();
        let mut elements = Vec::new();
        _ = cells.into_iter().all(|cell| self.push_element(&mut elements, |this| this.value(cell)));
        Some(self.list_array(low, high, elements))
    }

    /// The heap does not say what type the bytes are of, so the elements are elided.
    fn unboxed_array(&mut self, array: Value) -> Option<Term<'a>> {
        let [low, high, ..] = self.fields(array)?.1[..] else { return None };
        Some(self.list_array(low, high, vec![Term::elided()]))
    }

    fn list_array(&mut self, low: Value, high: Value, elements: Vec<Term<'a>>) -> Term<'a> {
        let bounds = Shape::Tuple(vec![self.value(low), self.value(high)]).into();
        Term::apply(Term::library("listArray"), [bounds, Shape::List(elements).into()])
    }

    fn listed(&self, container: &str, elements: Vec<Term<'a>>) -> Term<'a> {
        let qualifier = self.memory.container_qualifiers.get(container).copied().unwrap_or_default();
        Term::apply(Term::library(&format!("{qualifier}fromList")), [Shape::List(elements).into()])
    }
}

/// The `Map` of `Data.Map.Strict` and of `Needful.Map.Tree`.
pub(super) fn container_of(module: &str) -> &str {
    module.split('.').nth(1).unwrap_or(module)
}
