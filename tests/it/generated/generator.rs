//! What the generator knows as it writes a program. Each piece of text that it gives is bracketed or atomic.

use std::rc::Rc;

use super::choices::Chooser;
use super::types::Type;

#[derive(Clone)]
pub struct Constructor {
    /// An operator is in brackets.
    pub name: String,
    pub fields: Vec<Type>,
    /// Empty unless it is a record.
    pub labels: Vec<String>,
}

pub struct Data {
    pub name: Rc<str>,
    /// The first is not recursive.
    pub constructors: Vec<Constructor>,
}

pub struct Generator {
    pub chooser: Chooser,
    /// Ends every top-level name, so that many programs can share a module.
    pub tag: String,
    pub data: Vec<Data>,
    /// Expressions and their types: variables, and the recursive calls that are known to end.
    pub scope: Vec<(String, Type)>,
    /// Top-level names whose type holds for any instance of the class.
    pub overloaded: Vec<(String, Type)>,
    pub instances: Vec<Type>,
    /// Whether to write `undefined`, missing cases and the like. Without them, pure code can fail in one way only.
    pub is_partial: bool,
    pub has_handler: bool,
}

impl Generator {
    pub fn new(chooser: Chooser, tag: String) -> Generator {
        let (data, scope, overloaded, instances) = Default::default();
        Generator { chooser, tag, data, scope, overloaded, instances, is_partial: false, has_handler: false }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.chooser.below(bound)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn fails_one_in(&mut self, odds: usize) -> bool {
        self.one_in(odds) && self.is_partial
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    /// Something that shrinks on its own, leaving the choices around it as they are.
    pub fn part<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        self.chooser.enter();
        let made = make(self);
        self.chooser.leave();
        made
    }

    /// A part whose variables go out of scope after it.
    pub fn scoped<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scope.len();
        let made = self.part(make);
        self.scope.truncate(outer);
        made
    }

    pub fn several<T>(&mut self, least: usize, most: usize, mut make: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.part(|this| (0..least + this.below(most - least + 1)).map(|_| this.part(&mut make)).collect())
    }

    /// Names recur from one function to the next, so that a trace has to keep them apart.
    pub fn next_name(&self) -> String {
        format!("x{}", self.scope.len())
    }

    pub fn bind(&mut self, bound: &Type) -> String {
        let name = self.next_name();
        self.scope.push((name.clone(), bound.clone()));
        name
    }

    /// Makes something that must not mention the variables bound since the scope had this size, nor reuse their names.
    pub fn hiding<T>(&mut self, outer: usize, make: impl FnOnce(&mut Self) -> T) -> T {
        let stand_ins = vec![("()".to_owned(), Type::Unit); self.scope.len() - outer];
        let hidden: Vec<_> = self.scope.splice(outer.., stand_ins).collect();
        let made = self.scoped(make);
        self.scope.splice(outer.., hidden);
        made
    }

    pub fn constructors(&self, name: &str) -> Vec<Constructor> {
        self.data.iter().find(|data| &*data.name == name).unwrap().constructors.clone()
    }
}
