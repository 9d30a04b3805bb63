//! Newtype deriving borrows the dictionary of another type, which is sound only if each method can be coerced.

use super::Method;
use crate::resolve::definitions::InstanceId;
use crate::types::Checker;
use crate::types::error::Underivable;
use crate::types::model::Ty;
use crate::types::solve::Lookup;

impl Checker<'_> {
    /// `borrowed` is the constraint whose dictionary the instance takes its methods from.
    pub(super) fn check_methods_coerce(&mut self, id: InstanceId, borrowed: Ty) -> Result<(), Underivable> {
        let (class, module) = (self.definitions()[id].class, self.definitions()[id].module);
        let (lender, own) = (self.types.spine(borrowed).1, self.instance_head(id).arguments.clone());
        for index in 0..self.definitions()[class].methods.len() {
            let (from, to) = (self.method_type_at(class, index, &lender), self.method_type_at(class, index, &own));
            let (froms, tos) = self.types.open_alike(from, to).unwrap_or((vec![from], vec![to]));
            let mut contexts = froms.iter().copied().zip(tos.iter().copied()).skip(1);
            let other_dictionary =
                contexts.find(|&(from, to)| !self.types.are_equal(from, to) && !self.is_borrowed(to));
            if let Some((from, to)) = other_dictionary.or_else(|| self.coercible(froms[0], tos[0], module).err()) {
                let method = self.definitions()[self.definitions()[class].methods[index].value].name.to_owned();
                let [from, to] = self.show([from, to]).map(|shown| shown.text);
                return Err(Underivable::NotCoercible { method, from, to });
            }
        }
        Ok(())
    }

    /// Whether newtype deriving meets the constraint, so that its dictionary serves the wrapped type too.
    fn is_borrowed(&mut self, constraint: Ty) -> bool {
        let Some((class, arguments)) = self.types.as_constraint(constraint) else { return false };
        let Lookup::Found(id, _) = self.look_up(class, &arguments) else { return false };
        !self.definitions()[id].form.is_written() && self.derivation(id).is_ok_and(|it| it.method == Method::Wrapped)
    }
}
