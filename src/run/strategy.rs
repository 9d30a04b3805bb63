//! The three strategies, as policies on binding and updating.

use crate::core::BindingKind;

/// How arguments and `let` bindings are evaluated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Suspended, and evaluated at most once, as in Haskell.
    #[default]
    Need,
    /// Suspended, and evaluated at every use.
    Name,
    /// Evaluated before the call.
    Value,
}

impl Strategy {
    /// From the most eager to the one that Haskell uses.
    pub const ALL: [Strategy; 3] = [Strategy::Value, Strategy::Name, Strategy::Need];

    pub fn name(self) -> &'static str {
        match self {
            Strategy::Need => "need",
            Strategy::Name => "name",
            Strategy::Value => "value",
        }
    }

    /// Whether a binding of this kind is evaluated when it is made.
    pub(crate) fn evaluates(self, kind: BindingKind) -> bool {
        self == Strategy::Value && matches!(kind, BindingKind::Argument | BindingKind::User | BindingKind::Generated)
    }

    /// Whether a thunk of this kind is overwritten with its value.
    pub(crate) fn updates(self, kind: BindingKind) -> bool {
        self != Strategy::Name || matches!(kind, BindingKind::Dictionary | BindingKind::Method | BindingKind::Cell)
    }
}
