//! How much of a binding has been evaluated.

use super::Session;
use crate::machine::{Link, Node, Store, Strategy, Value};
use crate::observe::readback::{Manner, Memory, Reader};
use crate::observe::term::Kind;
use crate::resolve::definitions::ValueId;
use crate::syntax::prefix;

/// In names and numbers. The rest is elided.
const LARGEST_SHOWN: usize = 2000;

impl<'a> Session<'a> {
    /// `xs = 1 : _`, forcing nothing. A constant that has been used at several types has a line for each.
    pub fn sprint(&mut self, value: ValueId) -> String {
        let name = self.resolver().definitions()[value].name;
        let lowerer = &mut self.interpreter.lowerer;
        let (matching, uses) = (lowerer.match_of(value), lowerer.uses_of(value));
        let lines: Vec<(String, String)> = self.interpreter.inspect(&mut self.kept, |store| {
            if let Some((matching, index)) = matching {
                let matching = store.global_value(matching);
                let bundle = store.evaluated(matching).and_then(|bundle| store.heap.get(bundle));
                let field = bundle.map(Node::children).and_then(|fields| fields.get(index).copied());
                return field.map(|field| (equation(store, name, field), String::new())).into_iter().collect();
            }
            let entered = uses.into_iter().filter_map(|(global, types)| {
                let value = store.global_value(global);
                let is_constant = matches!(store.link_of(global.id), Link::Constant(_, Some(_)) | Link::Alias(_));
                is_constant.then(|| (equation(store, name, store.current(value)), types))
            });
            entered.collect()
        });
        match &lines[..] {
            [] => format!("{} = _", prefix(name)),
            [(only, _)] => only.clone(),
            _ => lines.iter().map(|(line, types)| format!("{line}  -- at {types}")).collect::<Vec<_>>().join("\n"),
        }
    }
}

fn equation<'a>(store: &mut Store<'_, 'a>, name: &'a str, value: Value) -> String {
    let mut memory = Memory::default();
    let term = Reader::new(store, &mut memory, Manner::of(Strategy::Name, LARGEST_SHOWN)).read_evaluated(value, name);
    // A cycle through the value itself reads `let ones = 1 : ones in ones`.
    match (&term.kind, &term.parts[..]) {
        (Kind::Let, [binding, body]) if body.is_atom() && body.text == name => binding.flat(),
        _ => format!("{} = {}", prefix(name), term.flat()),
    }
}
