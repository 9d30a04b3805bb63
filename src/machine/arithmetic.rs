//! The fast path for [`Quick`] operations on operands that are ready. Anything else goes to the table of primitives.

use super::heap::Node;
use super::store::Store;
use super::value::Value;
pub use crate::primitives::Quick;

impl Store<'_, '_> {
    #[inline(always)]
    pub(super) fn quickly(&mut self, quick: Quick, left: Value, right: Value) -> Option<Value> {
        let (Some(a), Some(b)) = (left.as_small_int(), right.as_small_int()) else {
            return self.quickly_on_others(quick, left, right);
        };
        match quick.compare(a, b) {
            None => Value::small_int(quick.on_integers(a, b)?),
            truth => self.truth(truth),
        }
    }

    #[inline(always)]
    fn truth(&self, truth: Option<bool>) -> Option<Value> {
        Some(self.wired.truth[usize::from(truth?)])
    }

    #[inline]
    fn quickly_on_others(&mut self, quick: Quick, left: Value, right: Value) -> Option<Value> {
        if let Some(a) = left.as_char() {
            return self.truth(quick.compare(a, right.as_char()?));
        }
        let (&Node::Double(a), &Node::Double(b)) = (self.heap.get(left)?, self.heap.get(right)?) else { return None };
        match quick.on_doubles(a, b) {
            Some(result) => Some(self.heap.allocate_with(|| Node::Double(result))),
            None => self.truth(quick.compare(a, b)),
        }
    }
}
