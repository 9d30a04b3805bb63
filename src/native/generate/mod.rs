//! From optimised terms to blocks.

mod arrays;
mod builder;
mod calls;
mod closures;
mod control;
mod finish;
mod numbers;
mod operations;
mod places;
mod recipes;

use rustc_hash::FxHashMap;

use super::blocks::{Block, BlockId, Class, FIRST_FREE, Register};
use super::code::{Body, Code, Role};
use super::heap::Heap;
use super::layout::Cell;
use crate::optimise::{Shape, Site, Var};
use crate::run::Limit;
use builder::Checks;
use calls::Known;
pub use closures::Plan;
use control::Label;
use places::Place;

/// Writes the code that a cell stands for.
pub(super) fn generate(code: &mut Code<'_, '_>, heap: &mut Heap, cell: Cell) -> Result<(), Limit> {
    let body = code.entries[cell.index()].body.clone();
    let mut generator = Generator {
        code,
        heap,
        cell,
        blocks: vec![Block::default()],
        current: 0,
        classes: vec![Class::Raw; FIRST_FREE.0 as usize],
        checks: Checks::default(),
        places: FxHashMap::default(),
        replaced: Vec::new(),
        known: FxHashMap::default(),
        labels: FxHashMap::default(),
        result: Shape::Value,
        thunk: None,
        update: None,
        fallback: None,
        resumptions: Vec::new(),
        bytes: 0,
    };
    match body {
        Body::Routine(routine) => generator.routine(routine),
        Body::Recipe(recipe) => generator.recipe(recipe),
        Body::Planned(plan) => generator.planned(&plan),
        Body::Written { .. } => return Ok(()),
    }
    if generator.is_out_of_memory() {
        return Err(Limit::Memory);
    }
    generator.finish();
    Ok(())
}

struct Generator<'g, 'm, 'a> {
    code: &'g mut Code<'m, 'a>,
    heap: &'g mut Heap,
    cell: Cell,
    blocks: Vec<Block>,
    current: BlockId,
    classes: Vec<Class>,
    checks: Checks,
    places: FxHashMap<Var, Place>,
    /// Where variables were before they were evaluated or converted, which holds only on the path that did it.
    replaced: Vec<(Var, Place)>,
    known: FxHashMap<Var, Known<'a>>,
    labels: FxHashMap<Var, Label>,
    /// The shape in which the procedure gives its result.
    result: Shape,
    /// The thunk that the procedure is the code of.
    thunk: Option<Register>,
    /// The block that updates it, and the register in which that takes the value.
    update: Option<(BlockId, Register)>,
    /// Set while a thunk's work is tried at once: where to go if it would evaluate anything or call the runtime.
    fallback: Option<BlockId>,
    /// The blocks that push a frame, and the calls that they wait for.
    resumptions: Vec<(BlockId, Site<'a>)>,
    /// The memory that the blocks take so far.
    bytes: usize,
}

impl<'a> Generator<'_, '_, 'a> {
    fn written(&self, block: BlockId, role: Role) -> Body<'a> {
        Body::Written { procedure: self.code.procedures.len(), block, role }
    }

    /// If so, the procedure is left unfinished and never run.
    fn is_out_of_memory(&self) -> bool {
        self.bytes as u64 + self.code.bytes(self.heap) > self.heap.limit
    }
}
