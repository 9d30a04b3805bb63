//! A lazy graph-reduction evaluator for Haskell. `docs/architecture.md` describes the way a program goes.

pub mod cli;
pub mod core;
pub mod diagnostics;
pub mod interpreter;
pub mod load;
pub mod lower;
pub mod machine;
#[cfg(feature = "native")]
pub mod native;
pub mod observe;
pub mod optimise;
pub mod primitives;
pub mod render;
pub mod resolve;
pub mod session;
pub mod syntax;
pub mod types;
