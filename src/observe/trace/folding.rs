//! Which steps take a line. A folded call takes one line however many steps it needs, but the user's own thunks and
//! functions that it evaluates on the way still take theirs.

use slotmap::SecondaryMap;

use super::Tracer;
use crate::core::{Author, BindingKind, Form, Function, Role, Shown};
use crate::lower::bare;
use crate::machine::{Activation, Code, Control, Halt, Machine, Node, NodeKey, Op, Payload, Strategy, Value};
use crate::observe::count::Counter;
use crate::observe::readback::{Alias, Focus, Reader, Region};
use crate::resolve::tree::Variable;
use crate::types::tree::{self as typed, ExprKind};

/// The library's modules that are written as a textbook has them, by the starts of their names.
const STEPPED: [&str; 27] = [
    "Needful.Base.Action",
    "Needful.Base.Bool",
    "Needful.Base.Foldable",
    "Needful.Base.Function",
    "Needful.Base.List",
    "Needful.Base.Maybe",
    "Needful.Base.Mon",
    "Needful.Base.Traversable",
    "Needful.List.WideZip",
    "Needful.Transformer",
    "Control.Applicative",
    "Control.Arrow",
    "Control.Category",
    "Control.Monad",
    "Data.Bifunctor",
    "Data.Bool",
    "Data.Either",
    "Data.Foldable",
    "Data.Func",
    "Data.List",
    "Data.Maybe",
    "Data.Monoid",
    "Data.Ord",
    "Data.Semigroup",
    "Data.Traversable",
    "Data.Tree",
    "Data.Tuple",
];

fn is_stepped(module: &str) -> bool {
    let is_listed = module == "Needful.Base.Tuple" || STEPPED.iter().any(|start| module.starts_with(start));
    is_listed && !matches!(module, "Data.List.Split" | "Control.Monad.ST")
}

/// The functions that the user has named.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Start at its first call.
    pub start: Option<String>,
    /// Show the steps of these alone.
    pub only: Vec<String>,
    /// Fold these, with all that they call.
    pub skip: Vec<String>,
    /// Do not fold these.
    pub into: Vec<String>,
}

/// A name covers the function's local functions too, and may be qualified.
fn is_named(function: &Function<'_>, name: &str) -> bool {
    let name = name.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')).unwrap_or(name);
    let is_qualified = |qualifier: &str| qualifier.starts_with(char::is_uppercase) && qualifier.ends_with('.');
    let is_within = function.path.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
    function.name == name || is_within || name.strip_suffix(function.name).is_some_and(is_qualified)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Cover {
    Shown,
    /// The library's insides.
    Folded,
    /// The user's functions too.
    Skipped,
    /// The thunks that it needs too, and it takes no line: arithmetic in the brief view.
    Silent,
}

#[derive(Clone, Copy)]
struct Fold {
    cover: Cover,
    steps_at_start: u64,
    is_selected: bool,
    is_range: bool,
}

pub(super) struct Folds {
    selection: Selection,
    matched: Vec<String>,
    /// These two go together.
    pub regions: Vec<Region>,
    folds: Vec<Fold>,
    /// The closures that folded calls have made.
    hidden: SecondaryMap<NodeKey, Cover>,
    /// How many values may be watched before those that no alias needs are let go.
    watch_limit: usize,
}

impl Folds {
    pub fn new(selection: Selection) -> Folds {
        Folds {
            selection,
            matched: Vec::new(),
            regions: Vec::new(),
            folds: Vec::new(),
            hidden: SecondaryMap::new(),
            watch_limit: 0,
        }
    }

    fn cover(&self) -> Cover {
        self.folds.last().map_or(Cover::Shown, |fold| fold.cover)
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        let Selection { start, only, skip, into } = &self.selection;
        start.iter().chain(only).chain(skip).chain(into)
    }

    pub fn unmatched(&self) -> Vec<&str> {
        self.names().filter(|name| !self.matched.contains(name)).map(String::as_str).collect()
    }

    pub fn note_call(&mut self, function: &Function<'_>) {
        let called = self.names().filter(|name| !self.matched.contains(name) && is_named(function, name));
        let called: Vec<String> = called.cloned().collect();
        self.matched.extend(called);
    }

    /// Whether the trace may start at a call of this function.
    pub fn is_start(&self, function: &Function<'_>) -> bool {
        self.selection.start.as_ref().is_none_or(|name| is_named(function, name))
    }

    pub fn is_selected(&self, function: &Function<'_>) -> bool {
        self.selection.only.is_empty() || self.selection.only.iter().any(|name| is_named(function, name))
    }

    /// The cover of a closure that starts now. A thunk's is where it was made, not where it is needed.
    fn cover_for(&self, code: &Code<'_>, closure: Value) -> Cover {
        let (function, current) = (code.closure.owner, self.cover());
        let is_in = |names: &[String]| names.iter().any(|name| is_named(function, name));
        let made_under = closure.as_node().and_then(|key| self.hidden.get(key)).copied();
        let is_thunk = code.arity == 0 && code.kind != BindingKind::Constant;
        let inherited = made_under.unwrap_or(if is_thunk { Cover::Shown } else { current });
        match function.author {
            _ if current == Cover::Silent => current,
            _ if is_in(&self.selection.skip) => Cover::Skipped,
            _ if is_in(&self.selection.into) => Cover::Shown,
            Author::User if inherited == Cover::Folded => Cover::Shown,
            Author::Primitive if code.kind == BindingKind::Cell => inherited.max(Cover::Folded),
            Author::User | Author::Compiler | Author::Primitive => inherited,
            Author::Library if is_stepped(function.module) => inherited,
            Author::Library | Author::Derived => inherited.max(Cover::Folded),
        }
    }

    fn push(&mut self, depth: usize, call: Option<Alias>, fold: Fold) {
        self.regions.push(Region { depth, folded: call });
        self.folds.push(fold);
    }

    /// Forgets the regions from this height of the stack up.
    pub fn abandon(&mut self, depth: usize) {
        let kept = self.regions.partition_point(|region| region.depth < depth);
        self.regions.truncate(kept);
        self.folds.truncate(kept);
    }
}

impl<'a> Tracer<'_, 'a> {
    /// Makes one transition, and the lines that it calls for.
    pub(super) fn advance(&mut self) -> Option<Halt> {
        self.close_regions();
        let (control, running, steps) = (self.machine.control, self.machine.running, self.machine.steps);
        let (height, op) = (self.machine.stack.frames.len(), self.next_op());
        let mut entered = None;
        match control {
            Control::Enter(thunk) => entered = self.thunk_about_to_start(thunk),
            Control::Apply(function, count) => self.run_aliased(function, count as usize),
            _ => {}
        }
        let halt = self.machine.transition();
        self.folds.abandon(self.machine.stack.frames.len() + 1);
        while self.chains.pop_if(|(at, _)| *at > self.machine.stack.frames.len()).is_some() {}
        match (control, self.machine.control, op) {
            (Control::Enter(closure) | Control::Apply(closure, _), Control::Run, _) => {
                self.activated(closure, entered, height)
            }
            (Control::Apply(..), Control::Return(partial), _) => self.hide(partial),
            (_, _, Some(op)) if self.machine.steps > steps && self.folds.cover() == Cover::Shown => {
                self.stepped(op, running)
            }
            (_, _, Some(Op::Thunk(..) | Op::Function(..) | Op::Tie(_))) => self.hide(self.result_of(&running)),
            _ => {}
        }
        halt
    }

    /// What an activation's instruction has put in its slot.
    pub(super) fn result_of(&self, activation: &Activation<'a>) -> Value {
        let into = activation.code.instructions[activation.address as usize].into;
        self.machine.stack.slots_of(activation)[into as usize]
    }

    fn hide(&mut self, closure: Value) {
        if let (Some(key), cover @ (Cover::Folded | Cover::Skipped)) = (closure.as_node(), self.folds.cover()) {
            self.folds.hidden.insert(key, cover);
        }
    }

    /// A copy of a thunk from before it is black-holed, and whether the brief view already shows its result.
    fn thunk_about_to_start(&mut self, thunk: Value) -> Option<(Node<'a>, bool)> {
        let node = self.machine.store.heap.get(thunk).filter(|node| matches!(node, Node::Thunk { .. }))?.clone();
        let mut reader = Reader::new(&mut self.machine.store, &mut self.memory, self.manner);
        Some((node, reader.brief_value(thunk).is_some()))
    }

    /// Keeps a node that stands for a call, for as long as a region or an alias needs it.
    fn keep(&mut self, node: Node<'a>) -> Alias {
        let Machine { store, watched, .. }: &mut Machine<Counter> = &mut self.machine;
        if watched.len() >= self.folds.watch_limit {
            self.memory.aliases.retain(|key, _| store.heap.contains(key));
            let needed =
                self.memory.aliases.values().copied().chain(self.folds.regions.iter().filter_map(|it| it.folded));
            *watched = needed.map(|alias| alias.call).collect();
            self.folds.watch_limit = 2 * watched.len() + 64;
        }
        let call = store.heap.allocate(node);
        watched.push(call);
        Alias { call, dropped: 0 }
    }

    /// A function with the arguments at the top of the stack.
    pub(super) fn keep_call(&mut self, function: Value, count: usize) -> Alias {
        let arguments = &self.machine.stack.slots[self.machine.running.base as usize..][..count];
        self.keep(Node::Partial(function, Payload::new(arguments)))
    }

    fn alias_of(&self, value: Value) -> Option<Alias> {
        self.memory.aliases.get(value.as_node()?).copied()
    }

    /// What a folded call gave, such as the action `putStrLn "a"`, is folded when it is applied in turn.
    fn run_aliased(&mut self, function: Value, count: usize) {
        if self.folds.cover() == Cover::Shown && self.alias_of(function).is_some() {
            let cover = function.as_node().and_then(|key| self.folds.hidden.get(key)).copied().unwrap_or(Cover::Folded);
            let is_selected = self.folds.selection.only.is_empty();
            let fold = Fold { cover, steps_at_start: self.machine.steps, is_selected, is_range: false };
            let call = self.keep_call(function, count);
            self.folds.push(self.machine.stack.frames.len(), Some(call), fold);
        }
    }

    /// A closure has started. `height` is the stack's from before any update frame was pushed for it.
    fn activated(&mut self, closure: Value, thunk: Option<(Node<'a>, bool)>, height: usize) {
        let code = self.machine.running.code;
        let function = code.closure.owner;
        let is_call = thunk.is_none() || code.kind == BindingKind::Constant;
        let is_silent = thunk.as_ref().is_some_and(|&(_, is_brief)| is_brief);
        let cover = if is_silent { Cover::Silent } else { self.folds.cover_for(code, closure) };
        let is_start = is_call
            && !self.is_started
            && self.machine.steps >= self.options.from
            && self.folds.selection.start.is_some()
            && self.folds.is_start(function);
        self.folds.note_call(function);
        let is_range = function.is_library && function.name.starts_with("enumFrom");
        // By value a range is built all at once, and yet it takes a line a cell.
        let is_next_cell = is_range
            && is_call
            && self.machine.store.settings.strategy == Strategy::Value
            && self.folds.folds.last().is_some_and(|fold| fold.is_range && fold.cover == Cover::Folded)
            && self.folds.regions.last().is_some_and(|region| region.depth < height);
        if !is_start && !is_next_cell && (cover == Cover::Shown) == (self.folds.cover() == Cover::Shown) {
            return;
        }
        let call = match (self.alias_of(closure), thunk) {
            (Some(alias), Some(_)) => alias,
            (_, Some((node, _))) => self.keep(node),
            (_, None) => self.keep_call(closure, code.arity),
        };
        let depth = self.machine.stack.frames.len();
        let fold =
            Fold { cover, steps_at_start: self.machine.steps, is_selected: self.folds.is_selected(function), is_range };
        match (self.folds.cover(), cover) {
            _ if is_next_cell => self.end_fold(Focus::Call(call)),
            (Cover::Shown, _) => {}
            (_, Cover::Shown) if self.folds.regions.last().is_some_and(|region| region.depth == depth) => {
                self.end_fold(Focus::Call(call));
            }
            (_, Cover::Shown) => self.folds.push(height, None, fold),
            _ => {}
        }
        if is_start && !self.is_started {
            self.begin(Focus::Call(call));
        }
        if cover != Cover::Shown && self.folds.cover() == Cover::Shown {
            self.folds.push(depth, Some(call), fold);
        }
    }

    /// Ends the regions whose value is about to be returned, or to come from a thunk that is shown.
    fn close_regions(&mut self) {
        let height = self.machine.stack.frames.len();
        while let Some(region) = self.folds.regions.last().filter(|region| region.depth == height) {
            match (self.machine.control, region.folded) {
                (Control::Return(value), Some(_)) => self.end_fold(Focus::Value(value)),
                (Control::Enter(thunk), Some(_)) if self.is_shown_thunk(thunk) => self.end_fold(Focus::Value(thunk)),
                (Control::Return(_), None) => {
                    self.folds.regions.pop();
                    self.folds.folds.pop();
                    let caller = self.folds.regions.last().map_or(0, |region| region.depth);
                    self.open
                        .retain(|side| side.frame < caller || (side.frame == caller && side.role != Role::Operand));
                }
                _ => return,
            }
        }
    }

    fn is_shown_thunk(&self, value: Value) -> bool {
        matches!(self.machine.store.heap.get(value), Some(Node::Thunk { code, .. }) if self.folds.cover_for(code, value) == Cover::Shown)
    }

    fn is_hidden(&self, value: Value) -> bool {
        value.as_node().is_some_and(|key| self.folds.hidden.contains_key(key))
    }

    fn end_fold(&mut self, result: Focus<'a>) {
        let (Some(Region { folded: Some(call), depth }), Some(fold)) =
            (self.folds.regions.pop(), self.folds.folds.pop())
        else {
            return;
        };
        if let Focus::Value(value) = result {
            let value = self.machine.store.heap.bare(value);
            let is_function =
                matches!(self.machine.store.heap.get(value), Some(Node::Function(..) | Node::Partial(..)));
            if let Some(key) =
                value.as_node().filter(|_| is_function && self.is_hidden(value) && fold.cover == Cover::Folded)
            {
                // A function is best written as the call that gave it, so nothing has changed.
                self.memory.aliases.insert(key, call);
                return;
            }
            if fold.cover == Cover::Folded {
                self.alias_leftover(value, call);
            }
        }
        if fold.cover != Cover::Silent && fold.is_selected && self.machine.steps > fold.steps_at_start {
            self.folded_line(call, depth, result);
        }
    }

    fn is_range(&self, code: &Code<'a>) -> bool {
        let Shown::Expr(typed::Expr { kind: ExprKind::Apply(function, _), .. }) = code.closure.shown else {
            return false;
        };
        let definitions = self.machine.store.program.definitions();
        matches!(bare(function).kind, ExprKind::Variable(Variable::Global(name)) if definitions[name].name.starts_with("enumFrom"))
    }

    /// The unevaluated rest of a list that a folded call gave is `drop n` of the call, unless it is a range.
    fn alias_leftover(&mut self, mut list: Value, call: Alias) {
        for cells in 0..self.options.size {
            match self.machine.store.heap.get(list) {
                Some(Node::Constructor(cons, fields)) if cons.form == Form::Cons => {
                    list = self.machine.store.heap.follow(fields.values()[1]);
                }
                Some(Node::Thunk { code, .. }) if self.is_hidden(list) && !self.is_range(code) => {
                    let alias = Alias { dropped: call.dropped + cells, ..call };
                    return list.as_node().into_iter().for_each(|key| _ = self.memory.aliases.insert(key, alias));
                }
                _ => return,
            }
        }
    }
}
