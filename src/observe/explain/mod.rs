//! What can be said of a definition without running it: its forms on the way to the machine, its tail calls, and
//! whether an accumulator will pile up thunks.

mod calls;
mod forcing;

pub use calls::{Call, CallPosition};
use calls::{Callee, Summary};
use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::FxHashMap;

use super::outline::is_public_code;
use crate::core::{self, Broken, Program, Stage};
use crate::interpreter::Interpreter;
use crate::lower::Lowerer;
use crate::resolve::definitions::{Instance, InstanceForm, InstanceId, Item, ValueId, ValueKind};
use crate::syntax::Span;

const MOST_PARTNERS_NAMED: usize = 20;

/// A top-level definition.
pub struct Explanation {
    pub span: Span,
    pub is_library: bool,
    pub desugared: String,
    pub floated: String,
    /// Itself, and then its local functions.
    pub functions: Vec<Function>,
}

pub struct Function {
    /// `outer.inner` for a local function.
    pub name: String,
    pub span: Span,
    /// The first of the other functions through which it calls itself, and how many more there are.
    pub partners: Vec<String>,
    pub more_partners: usize,
    pub is_recursive: bool,
    /// It is recursive, and each call on the way back to it is a tail call.
    pub is_tail_recursive: bool,
    pub calls: Vec<Call>,
    /// For each call, whether it leads back to this function.
    pub leads_back: Vec<bool>,
    /// The variables that a tail call passes on within an expression that nothing forces, with that expression.
    pub lazy_accumulators: Vec<(String, Span)>,
}

/// The definitions of the main file, or those called `name`: a local function's name gives the one around it.
pub fn explain(
    interpreter: &mut Interpreter<'_>,
    name: Option<&str>,
    width: usize,
) -> Result<Vec<Explanation>, Broken> {
    let lowerer = &mut interpreter.lowerer;
    let mut items = own_items(lowerer);
    let own = items.len();
    let name = name.map(|name| name.strip_prefix('(').and_then(|it| it.strip_suffix(')')).unwrap_or(name));
    items.extend(
        name.and_then(|name| lowerer.front.checker.resolver().base_value(name))
            .and_then(|it| prelude_item(lowerer, it))
            .filter(|&item| is_presentable(lowerer, item)),
    );
    let summaries: Vec<Vec<Summary>> = items.iter().map(|&item| calls::summarise(lowerer, item)).collect();
    let functions = classify_recursion(&summaries);
    let is_wanted = |function: &Function| {
        name.is_none_or(|name| function.name == name || function.name.ends_with(&format!(".{name}")))
    };
    let mut explanations = Vec::new();
    for (index, (item, functions)) in items.into_iter().zip(functions).enumerate() {
        // The user's own definition hides the library's.
        if !functions.iter().any(is_wanted) || (index == own && !explanations.is_empty()) {
            continue;
        }
        let global = lowerer.item(item);
        let (definition, sources) = (lowerer.definition(global)?, lowerer.sources());
        let [desugared, floated] = [Stage::Desugared, Stage::Floated]
            .map(|stage| core::print(global.function.name, definition, stage, sources, width));
        explanations.push(Explanation {
            span: functions[0].span,
            is_library: global.function.is_library,
            desugared,
            floated,
            functions,
        });
    }
    explanations.sort_by_key(|explanation| explanation.span);
    Ok(explanations)
}

/// The variables and instance methods that the main file defines.
fn own_items(lowerer: &Lowerer<'_>) -> Vec<Item> {
    let (definitions, main) = (lowerer.definitions(), lowerer.front.main_module);
    let values = (0..)
        .map(ValueId)
        .zip(&definitions.values)
        .filter(|(_, value)| value.module == main && value.kind == ValueKind::Bound);
    let mut items: Vec<Item> = values.map(|(id, _)| Item::Value(id)).collect();
    for (id, instance) in (0..).map(InstanceId).zip(&definitions.instances).filter(|(_, it)| it.module == main) {
        if let InstanceForm::Written { defines, .. } = &instance.form {
            items.extend((0..defines.len()).filter(|&index| defines[index]).map(|index| Item::Method(id, index)));
        }
    }
    items
}

/// Whether a program could import a definition of the library, and all that it mentions.
fn is_presentable(lowerer: &mut Lowerer<'_>, item: Item) -> bool {
    lowerer.item(item).function.is_nameable() && lowerer.checked(item).is_some_and(|it| is_public_code(it, lowerer))
}

/// The equations of a variable of the Prelude; for a method, those of the instance for lists.
fn prelude_item(lowerer: &mut Lowerer<'_>, value: ValueId) -> Option<Item> {
    let (class, index) = match lowerer.definitions()[value].kind {
        ValueKind::Bound => return Some(Item::Value(value)),
        ValueKind::Method(class, index) => (class, index),
        ValueKind::Primitive | ValueKind::Field(_) => return None,
    };
    let defines = |instance: &Instance| {
        instance.class == class && matches!(&instance.form, InstanceForm::Written { defines, .. } if defines[index])
    };
    let instances: Vec<InstanceId> =
        (0..).map(InstanceId).zip(&lowerer.definitions().instances).filter(|it| defines(it.1)).map(|it| it.0).collect();
    instances
        .into_iter()
        .find(|&instance| lowerer.base_type_of(instance) == Some("[]"))
        .map(|instance| Item::Method(instance, index))
}

/// Finds the cycles of calls, and what follows from them for each function.
fn classify_recursion(summaries: &[Vec<Summary>]) -> Vec<Vec<Function>> {
    let all: Vec<&Summary> = summaries.iter().flatten().collect();
    let index_of: FxHashMap<Callee, usize> =
        all.iter().enumerate().map(|(index, summary)| (summary.identity, index)).collect();
    let target = |call: &Call| call.callee.and_then(|callee| index_of.get(&callee).copied());
    let mut graph = DiGraphMap::<usize, ()>::new();
    for (index, summary) in all.iter().enumerate() {
        graph.add_node(index);
        summary.calls.iter().filter_map(target).for_each(|callee| _ = graph.add_edge(index, callee, ()));
    }
    let mut cycles = tarjan_scc(&graph);
    cycles.iter_mut().for_each(|members| members.sort_unstable());
    let mut cycle_of = vec![0; all.len()];
    cycles.iter().enumerate().for_each(|(cycle, members)| members.iter().for_each(|&member| cycle_of[member] = cycle));
    let leads_back = |index: usize, call: &Call| target(call).is_some_and(|callee| cycle_of[callee] == cycle_of[index]);
    let is_loop = |members: &Vec<usize>| {
        members
            .iter()
            .all(|&it| all[it].calls.iter().all(|call| !leads_back(it, call) || call.position == CallPosition::Tail))
    };
    let loops: Vec<bool> = cycles.iter().map(is_loop).collect();
    let mut functions = all.iter().enumerate().map(|(index, summary)| {
        let backs: Vec<bool> = summary.calls.iter().map(|call| leads_back(index, call)).collect();
        let is_recursive = backs.contains(&true);
        let is_tail_recursive = is_recursive && loops[cycle_of[index]];
        let recursive_calls = summary.calls.iter().zip(&backs).filter(|(_, back)| **back && is_tail_recursive);
        let mut lazy_accumulators: Vec<(String, Span)> = Vec::new();
        for (call, _) in recursive_calls {
            let callee = target(call).map(|callee| all[callee]);
            for lazy_argument in call
                .lazy_arguments
                .iter()
                .filter(|lazy_argument| callee.is_some_and(|callee| lazy_argument.piles_up(summary, callee)))
            {
                if !lazy_accumulators.iter().any(|(name, _)| *name == lazy_argument.variable) {
                    lazy_accumulators.push((lazy_argument.variable.clone(), lazy_argument.span));
                }
            }
        }
        let cycle = &cycles[cycle_of[index]];
        let partners = cycle.iter().filter(|&&it| it != index).take(MOST_PARTNERS_NAMED);
        Function {
            name: summary.name.clone(),
            span: summary.span,
            partners: partners.map(|&it| all[it].name.clone()).collect(),
            more_partners: cycle.len().saturating_sub(1 + MOST_PARTNERS_NAMED),
            is_recursive,
            is_tail_recursive,
            calls: summary.calls.clone(),
            leads_back: backs,
            lazy_accumulators,
        }
    });
    summaries.iter().map(|group| functions.by_ref().take(group.len()).collect()).collect()
}
