//! Runs blocks that are not worth compiling yet, and counts the visits that tell the compiler which paths matter.

use super::blocks::{Binary, BlockId, Condition, Exit, Instruction, Operand, Procedure, Unary, Width};
use super::layout::{Word, space};
use super::memory::{load, store};
use super::runtime::Runtime;

impl Runtime<'_, '_> {
    /// Runs until control is transferred, and says how many times it went round a loop.
    pub(super) fn interpret(&mut self, procedure: &Procedure, mut id: BlockId) -> u32 {
        let base = self.heap.space.start;
        let read = |operand| match operand {
            Operand::Register(register) => load::<Word>(base + register.offset()),
            Operand::Immediate(number) => number as Word,
        };
        let address = |operand, offset: i32| read(operand).wrapping_add_signed(offset.into());
        let (region, mut rounds) = (procedure.blocks[id].region, 0);
        loop {
            let block = &procedure.blocks[id];
            if block.region != region
                && let Some(cell) = block.cell
            {
                self.heap.set(space::TARGET, cell.0.into());
                return rounds;
            }
            block.visits.set(block.visits.get().saturating_add(1));
            for instruction in &block.instructions {
                let (register, word) = match *instruction {
                    Instruction::Copy(to, a) => (to, read(a)),
                    Instruction::Unary(to, operation, a) => (to, unary(operation, read(a))),
                    Instruction::Binary(to, operation, a, b) => (to, binary(operation, read(a), read(b))),
                    Instruction::Test(to, condition, a, b) => (to, holds(condition, read(a), read(b)).into()),
                    Instruction::Load(to, width, from, offset) => (to, load_as(width, address(from, offset))),
                    Instruction::Helper(to, helper) => (to, self.help(helper)),
                    Instruction::Store(width, to, offset, word) => {
                        store_as(width, address(to, offset), read(word));
                        continue;
                    }
                };
                store(base + register.offset(), word);
            }
            id = match &block.exit {
                Exit::Branch(condition, a, b, blocks) => blocks[usize::from(!holds(*condition, read(*a), read(*b)))],
                Exit::Switch(index, blocks) => blocks[(read(*index) as usize).min(blocks.len() - 1)],
                Exit::Jump(next) => {
                    if let Some(cell) = procedure.blocks[*next].cell {
                        rounds += 1;
                        if self.takes_over_loop(cell, rounds) {
                            self.heap.set(space::TARGET, cell.0.into());
                            return rounds;
                        }
                    }
                    *next
                }
                Exit::Transfer { target, .. } => {
                    self.heap.set(space::TARGET, read(*target));
                    return rounds;
                }
                Exit::Unreachable => unreachable!("a checked program takes no such branch"),
            };
        }
    }
}

#[inline(always)]
fn load_as(width: Width, address: u64) -> Word {
    match width {
        Width::Byte => load::<u8>(address).into(),
        Width::Half => load::<u32>(address).into(),
        Width::SignedHalf => i64::from(load::<i32>(address)) as Word,
        Width::Full | Width::Shared => load(address),
    }
}

#[inline(always)]
fn store_as(width: Width, address: u64, word: Word) {
    match width {
        Width::Byte => store(address, word as u8),
        Width::Half | Width::SignedHalf => store(address, word as u32),
        Width::Full | Width::Shared => store(address, word),
    }
}

fn unary(operation: Unary, a: Word) -> Word {
    let x = f64::from_bits(a);
    f64::to_bits(match operation {
        Unary::CountOnes => return a.count_ones().into(),
        Unary::LeadingZeros => return a.leading_zeros().into(),
        Unary::TrailingZeros => return a.trailing_zeros().into(),
        Unary::ToInt => return x as i64 as Word,
        Unary::ToFloat => a as i64 as f64,
        Unary::FloatNegate => -x,
        Unary::FloatAbs => x.abs(),
        Unary::FloatSqrt => x.sqrt(),
        Unary::Floor => x.floor(),
        Unary::Ceiling => x.ceil(),
        Unary::Nearest => x.round_ties_even(),
        Unary::Narrow => (x as f32).into(),
    })
}

#[inline(always)]
pub(super) fn binary(operation: Binary, a: Word, b: Word) -> Word {
    let (x, y) = (f64::from_bits(a), f64::from_bits(b));
    match operation {
        Binary::Add => a.wrapping_add(b),
        Binary::Subtract => a.wrapping_sub(b),
        Binary::Multiply => a.wrapping_mul(b),
        Binary::Quotient => (a as i64).checked_div(b as i64).unwrap_or(0) as Word,
        Binary::Remainder => (a as i64).checked_rem(b as i64).unwrap_or(0) as Word,
        Binary::UnsignedQuotient => a.checked_div(b).unwrap_or(0),
        Binary::UnsignedRemainder => a.checked_rem(b).unwrap_or(0),
        Binary::And => a & b,
        Binary::Or => a | b,
        Binary::Xor => a ^ b,
        Binary::ShiftLeft => a.wrapping_shl(b as u32),
        Binary::ShiftRight => (a as i64).wrapping_shr(b as u32) as Word,
        Binary::UnsignedShiftRight => a.wrapping_shr(b as u32),
        Binary::FloatAdd => (x + y).to_bits(),
        Binary::FloatSubtract => (x - y).to_bits(),
        Binary::FloatMultiply => (x * y).to_bits(),
        Binary::FloatDivide => (x / y).to_bits(),
    }
}

#[inline(always)]
pub(super) fn holds(condition: Condition, a: Word, b: Word) -> bool {
    let (i, j, x, y) = (a as i64, b as i64, f64::from_bits(a), f64::from_bits(b));
    match condition {
        Condition::Equal => a == b,
        Condition::NotEqual => a != b,
        Condition::Less => i < j,
        Condition::LessEqual => i <= j,
        Condition::Below => a < b,
        Condition::BelowEqual => a <= b,
        Condition::FloatEqual => x == y,
        Condition::FloatNotEqual => x != y,
        Condition::FloatLess => x < y,
        Condition::FloatLessEqual => x <= y,
        Condition::SharesBits => a & b != 0,
        Condition::AddOverflows => i.checked_add(j).is_none(),
        Condition::SubtractOverflows => i.checked_sub(j).is_none(),
        Condition::MultiplyOverflows => i.checked_mul(j).is_none(),
    }
}
