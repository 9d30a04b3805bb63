//! A lazy graph-reduction evaluator for Haskell. `docs/architecture.md` describes the way a program goes.

pub mod diagnostics;
pub mod load;
pub mod primitives;
pub mod resolve;
pub mod syntax;
pub mod types;
