//! Text to tokens, layout and the surface tree.

mod literal;
mod source;

pub use literal::{Associativity, Fixity, Literal};
pub use source::{FileId, Place, Sources, Span};
