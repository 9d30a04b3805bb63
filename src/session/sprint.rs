//! How much of a binding has been evaluated.

use super::Session;
use crate::machine::{Link, Node, Store, Value};
use crate::observe::readback::{Memory, ReadOptions, Reader};
use crate::observe::term::{Shape, Term};
use crate::resolve::definitions::ValueId;
use crate::run::Strategy;
use crate::syntax::prefix;

/// In names and numbers. The rest is elided.
const LARGEST_SHOWN: usize = 2000;

impl<'a> Session<'a> {
    /// `xs = 1 : _`, forcing nothing. A constant that has been used at several types has a line for each.
    pub fn sprint(&mut self, variable: ValueId) -> String {
        let name = self.resolver().definitions()[variable].name;
        let variable = self.interpreter.lowerer.behind_names(variable);
        let ty = self.front().checker.unquantified_type(variable);
        let values = self.values_of(variable);
        let line = |(value, types)| {
            let value = self.with_newtypes(value, ty, LARGEST_SHOWN);
            (self.interpreter.inspect(&mut self.kept, |store| equation(store, name, value)), types)
        };
        let lines: Vec<(String, String)> = values.into_iter().map(line).collect();
        match &lines[..] {
            [] => format!("{} = _", prefix(name)),
            [(only, _)] => only.clone(),
            _ => lines.iter().map(|(line, types)| format!("{line}  -- at {types}")).collect::<Vec<_>>().join("\n"),
        }
    }

    /// What a variable stands for on the heap, at each list of types that it has been entered at.
    fn values_of(&mut self, variable: ValueId) -> Vec<(Value, String)> {
        let lowerer = &mut self.interpreter.lowerer;
        let (matching, uses) = (lowerer.match_of(variable), lowerer.uses_of(variable));
        self.interpreter.inspect(&mut self.kept, |store| {
            if let Some((matching, index)) = matching {
                let matching = store.global_value(matching);
                let bundle = store.evaluated(matching).and_then(|bundle| store.heap.get(bundle));
                let field = bundle.map(Node::children).and_then(|fields| fields.get(index).copied());
                return field.map(|field| (field, String::new())).into_iter().collect();
            }
            let entered = uses.into_iter().filter_map(|(global, types)| {
                let value = store.global_value(global);
                let is_constant = matches!(store.link_of(global.id), Link::Constant(_, Some(_)) | Link::Alias(_));
                is_constant.then_some((value, types))
            });
            entered.collect()
        })
    }
}

fn equation<'a>(store: &mut Store<'_, 'a>, name: &'a str, value: Value) -> String {
    let mut memory = Memory::default();
    let read_options = ReadOptions::of(Strategy::Name, LARGEST_SHOWN);
    let mut term = Reader::new(store, &mut memory, read_options).read_evaluated(value, name);
    close_up_commas(&mut term);
    // A cycle through the value itself reads `let ones = 1 : ones in ones`.
    match &term.shape {
        Shape::Let { bindings, body } if bindings.len() == 1 && body.text() == name => bindings.shown[0].flat(),
        _ => format!("{} = {}", prefix(name), term.flat()),
    }
}

/// GHCi puts no space after a comma, and nor does the printer if the elements are single words.
fn close_up_commas(term: &mut Term<'_>) {
    term.for_each_child_mut(close_up_commas);
    if let Shape::Tuple(elements) | Shape::List(elements) = &mut term.shape {
        elements.iter_mut().for_each(|element| *element = Term::number(element.flat()));
    }
}
