//! The prompt's machine erases newtypes. To show a value, its evaluated part is copied with their constructors put back
//! where its type has them.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Session;
use crate::core::{Coercion, Constructor, Program};
use crate::machine::{Node, Payload, Store, Value};
use crate::resolve::definitions::ConstructorId;
use crate::types::Ty;

/// A type, as the newtypes around a value, innermost first, and the type within them.
struct Wrapping<'a> {
    newtypes: Vec<&'a Constructor<'a>>,
    within: Ty,
}

/// A copied node, whose children are still the original's. An array has no constructor.
type Unfinished = (Value, Option<ConstructorId>, Ty);

#[derive(Default)]
struct Copier {
    copies: FxHashMap<Value, Value>,
    unfinished: Vec<Unfinished>,
}

impl<'a> Session<'a> {
    /// Below `depth` the copy shares the original.
    pub(super) fn with_newtypes(&mut self, value: Value, ty: Ty, depth: usize) -> Value {
        let (mut copier, wrapping) = (Copier::default(), self.wrapping(ty));
        let root = self.interpreter.inspect(&mut self.kept, |store| copier.copy(store, value, &wrapping));
        let mut known: FxHashMap<_, Rc<[Wrapping]>> = FxHashMap::default();
        // A level at a time, since the checker is out of reach while the heap is being looked at.
        for _ in 0..depth {
            let with_children = |(node, constructor, ty): Unfinished| {
                (node, Rc::clone(known.entry((constructor, ty)).or_insert_with(|| self.children(constructor, ty))))
            };
            let level: Vec<_> = copier.unfinished.drain(..).map(with_children).collect();
            if level.is_empty() {
                break;
            }
            self.interpreter.inspect(&mut self.kept, |store| {
                level.iter().for_each(|(node, children)| copier.finish(store, *node, children));
            });
        }
        root
    }

    fn wrapping(&mut self, ty: Ty) -> Wrapping<'a> {
        let (newtypes, within) = self.front().checker.without_newtypes(ty);
        let newtypes = newtypes.into_iter().rev().map(|id| self.interpreter.lowerer.constructor(id));
        Wrapping { newtypes: newtypes.collect(), within }
    }

    fn children(&mut self, constructor: Option<ConstructorId>, ty: Ty) -> Rc<[Wrapping<'a>]> {
        let checker = &mut self.front().checker;
        let types = match constructor {
            Some(constructor) => checker.field_types(constructor, ty),
            None => vec![checker.element_type(ty)],
        };
        types.into_iter().map(|ty| self.wrapping(ty)).collect()
    }
}

impl Copier {
    fn copy<'a>(&mut self, store: &mut Store<'_, 'a>, value: Value, wrapping: &Wrapping<'a>) -> Value {
        let Some(value) = store.evaluated(value) else { return value };
        let copy = match store.heap.get(value) {
            _ if value.as_global().is_some() => return value,
            Some(Node::Function(..) | Node::Partial(..)) => return value,
            Some(node @ (Node::Constructor(..) | Node::Array(_))) if !self.copies.contains_key(&value) => {
                let (node, constructor) = (node.clone(), store.constructor_of(value).and_then(|it| it.source));
                let copy = store.heap.allocate_large(node);
                self.copies.insert(value, copy);
                self.unfinished.push((copy, constructor, wrapping.within));
                copy
            }
            _ => self.copies.get(&value).copied().unwrap_or(value),
        };
        let wrap = |inner, &newtype| store.heap.allocate(Node::Coerced(Coercion { newtype, wraps: true }, inner));
        wrapping.newtypes.iter().fold(copy, wrap)
    }

    fn finish<'a>(&mut self, store: &mut Store<'_, 'a>, node: Value, wrappings: &[Wrapping<'a>]) {
        let constructor = store.constructor_of(node);
        let mut children = store.heap.get(node).map_or(Vec::new(), |node| node.children().to_vec());
        let fields = constructor.map_or(0..children.len(), |it| it.dictionaries..it.arity);
        for (child, wrapping) in children[fields].iter_mut().zip(wrappings.iter().cycle()) {
            *child = self.copy(store, *child, wrapping);
        }
        *store.heap.node_mut(node) = match constructor {
            Some(constructor) => Node::Constructor(constructor, Payload::new(&children)),
            None => Node::Array(children.into()),
        };
    }
}
