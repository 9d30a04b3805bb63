//! Bounds the depth of the trees that later phases recurse over, so that no source overflows the stack.
//!
//! A chain of operators, the items of a block and the guards of an equation are each a flat row here, but become a
//! tree as deep as the row is long. So the lengths of rows that lie within one another add up.

use std::cell::Cell;

use nom::Parser;

use super::input::{Input, ParseError, Parsed};
use crate::syntax::error::{Error, ErrorKind};

const MAX_NESTING: usize = 10_000;
const MAX_ITEMS: usize = 140_000;
/// Even the smallest stack must let the library be read.
const FEWEST_ITEMS: usize = 4_000;
/// The stack that there must be for each item and each level that is allowed. Unoptimised, an item takes up to 6.3 kB
/// and a level 14 kB, so both limits can be reached at once.
const STACK_FOR_ITEM: usize = 7_500;
const STACK_FOR_LEVEL: usize = 100_000;

pub struct Depths {
    pub most_levels: usize,
    most_items: usize,
    /// The deepest of the rows that have ended within the current one.
    deepest: Cell<usize>,
    has_refused: Cell<bool>,
}

impl Depths {
    /// The limits are lower where the stack is too small for them.
    pub fn for_this_stack() -> Depths {
        let stack = stacker::remaining_stack().unwrap_or(usize::MAX).max(FEWEST_ITEMS * STACK_FOR_ITEM);
        Depths {
            most_levels: MAX_NESTING.min(stack / STACK_FOR_LEVEL / 100 * 100),
            most_items: MAX_ITEMS.min(stack / STACK_FOR_ITEM / 1000 * 1000),
            deepest: Cell::new(0),
            has_refused: Cell::new(false),
        }
    }
}

/// A row that is being parsed. It is measured when it is dropped.
pub struct Row<'a> {
    /// Its items after the first.
    pub length: usize,
    start: Input<'a>,
    deepest_before: usize,
}

impl<'a> Input<'a> {
    pub fn row(self) -> Row<'a> {
        Row { length: 0, start: self, deepest_before: self.file.depths.deepest.replace(0) }
    }
}

pub fn in_a_row<'a, T>(
    input: Input<'a>,
    mut items: impl Parser<Input<'a>, Output = Vec<T>, Error = ParseError>,
) -> Parsed<'a, Vec<T>> {
    let mut row = input.row();
    items.parse(input).inspect(|(_, items)| row.length = items.len() - 1)
}

impl Drop for Row<'_> {
    fn drop(&mut self) {
        let (file, depths) = (self.start.file, &self.start.file.depths);
        let depth = self.length + depths.deepest.get();
        depths.deepest.set(depth.max(self.deepest_before));
        if depth > depths.most_items && !depths.has_refused.replace(true) {
            let kind = ErrorKind::TooLong(depths.most_items);
            file.errors.borrow_mut().push(Error { span: self.start.span(), kind });
        }
    }
}
