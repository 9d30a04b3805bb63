//! Newtype deriving borrows the dictionary of another type, which is sound only if each method can be coerced.

use crate::resolve::definitions::InstanceId;
use crate::types::Checker;
use crate::types::error::Underivable;
use crate::types::model::Ty;

impl Checker<'_> {
    /// `borrowed` is the constraint whose dictionary the instance takes its methods from.
    pub(super) fn check_methods_coerce(&mut self, id: InstanceId, borrowed: Ty) -> Result<(), Underivable> {
        let (class, module) = (self.definitions()[id].class, self.definitions()[id].module);
        let (lender, own) = (self.types.spine(borrowed).1, self.instance_head(id).arguments.clone());
        for index in 0..self.definitions()[class].methods.len() {
            let (from, to) = (self.method_type_at(class, index, &lender), self.method_type_at(class, index, &own));
            if let Err((from, to)) = self.coercible(from, to, Some(module)) {
                let method = self.definitions()[self.definitions()[class].methods[index].value].name.to_owned();
                let [from, to] = self.show([from, to]).map(|shown| shown.text);
                return Err(Underivable::NotCoercible { method, from, to });
            }
        }
        Ok(())
    }
}
