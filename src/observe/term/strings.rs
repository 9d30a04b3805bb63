//! An empty `String` is written `""`. On the heap it is only an empty list, so something else must say which it is.

use super::{Shape, Term};
use crate::core::Form;

impl Term<'_> {
    pub fn is_empty_list(&self) -> bool {
        matches!(&self.shape, Shape::List(elements) if elements.is_empty())
            || self.as_constructor().is_some_and(|constructor| constructor.form == Form::Nil)
    }

    /// Writes a value's empty lists as `show` has, if it has written the same value in the same way.
    pub fn quote_empty_strings_as(&mut self, shown: &str) {
        let squeezed = |text: &str| text.replace([' ', '(', ')'], "");
        let mut are_strings = (0..shown.len()).filter_map(|start| match shown.get(start..start + 2)? {
            "[]" => Some(false),
            "\"\"" => Some(true),
            _ => None,
        });
        let mut quoted = self.clone();
        quoted.visit_mut(&mut |part| {
            let is_empty = part.is_empty_list() || matches!(&part.shape, Shape::String(codes) if codes.is_empty());
            if is_empty && are_strings.next() == Some(true) {
                part.shape = Shape::String(Vec::new());
            }
        });
        if squeezed(&quoted.flat()) == squeezed(shown) {
            *self = quoted;
        }
    }
}
