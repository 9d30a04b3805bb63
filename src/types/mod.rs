//! Kinds, inference, classes, deriving and defaulting.

pub mod tree;
