//! Heap graphs as SVG, DOT, TikZ and text.

mod arrows;
mod chains;
pub mod dot;
mod json;
mod labels;
pub mod layout;
mod shapes;
mod spacing;
pub mod svg;
pub mod text;
pub mod tikz;

pub use labels::{kind_name, unique_name};

/// A pointer to a node that has no name.
pub const POINTER: &str = "●";
