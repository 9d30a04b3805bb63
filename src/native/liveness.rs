//! Finds the registers that each block needs, which decides what a frame saves, and drops idle instructions.

use rustc_hash::FxHashSet;

use super::blocks::{Block, Exit, FIRST_FREE, Instruction, Operand, Register};

/// `kept` is needed by every frame, even one that will never be returned to.
pub(super) fn analyse(blocks: &mut [Block], kept: Option<Register>) {
    let mut order = Vec::new();
    postorder(blocks, 0, &mut vec![false; blocks.len()], &mut order);
    let has_loops = blocks.iter().any(|block| block.loop_cell.is_some());
    let mut live = FxHashSet::default();
    // Sets only grow, so a round in which none gets longer is the last.
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for &id in &order {
            live_at_exit(blocks, id, kept, &mut live);
            blocks[id].instructions.iter().rev().for_each(|instruction| _ = step_back(instruction, &mut live));
            has_grown |= has_loops && live.len() > blocks[id].live.len();
            blocks[id].live = live.iter().copied().collect();
        }
    }
    for id in order {
        live_at_exit(blocks, id, kept, &mut live);
        let block = &mut blocks[id];
        block.live.sort_unstable();
        block.instructions.reverse();
        block.instructions.retain(|instruction| step_back(instruction, &mut live));
        block.instructions.reverse();
    }
}

fn postorder(blocks: &[Block], id: usize, seen: &mut [bool], order: &mut Vec<usize>) {
    if !std::mem::replace(&mut seen[id], true) {
        let exit = &blocks[id].exit;
        exit.successors().iter().copied().chain(exit.resume()).for_each(|next| postorder(blocks, next, seen, order));
        order.push(id);
    }
}

fn need(operands: impl IntoIterator<Item = Operand>, live: &mut FxHashSet<Register>) {
    live.extend(operands.into_iter().filter_map(Operand::register).filter(|&register| register >= FIRST_FREE));
}

fn live_at_exit(blocks: &[Block], id: usize, kept: Option<Register>, live: &mut FxHashSet<Register>) {
    let exit = &blocks[id].exit;
    live.clear();
    exit.successors().iter().copied().chain(exit.resume()).for_each(|next| live.extend(&blocks[next].live));
    live.extend(exit.resume().and(kept));
    match *exit {
        Exit::Branch(_, a, b, _) => need([a, b], live),
        Exit::Switch(operand, _) | Exit::Transfer { target: operand, .. } => need([operand], live),
        Exit::Jump(_) | Exit::Unreachable => {}
    }
}

/// Says whether the instruction is needed.
fn step_back(instruction: &Instruction, live: &mut FxHashSet<Register>) -> bool {
    let (set, read) = instruction.parts();
    if let Instruction::Helper(result, _) = instruction {
        live.remove(result);
    }
    let is_needed = set.is_none_or(|register| register < FIRST_FREE || live.remove(&register));
    need(read.into_iter().flatten().filter(|_| is_needed), live);
    is_needed
}
