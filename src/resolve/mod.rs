//! Modules, names, fixity and binding groups.

pub mod definitions;
pub mod tree;
