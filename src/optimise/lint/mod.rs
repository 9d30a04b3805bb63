//! Checks what every pass must keep true.

mod representations;
mod scopes;

pub(super) use representations::representations;
pub(super) use scopes::scopes;
