//! The pragmas about how a function evaluates, which `explain` and `profile` read.

use super::{Definitions, Item, Pragma, Subject, ValueId, Words};

/// How a function treats its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    /// It evaluates them all, as arithmetic does.
    Operation,
    /// It calls the first with the second, which it may evaluate beforehand.
    Applies { is_strict: bool },
    /// It takes the first to weak head normal form, and gives the second.
    Forces,
    /// It evaluates or performs the first, and then may go on with the second.
    Sequences,
    /// The same, where the second is a function of the first's result.
    Binds,
}

/// How a function, or any function of a module, is known to leak space.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leak {
    /// Each result is a thunk over the one before.
    LeftFold(Replacement),
    /// The same, where the results are kept in a list, a reference or a state.
    LazyResult(Replacement),
    /// It stores values unevaluated, and the module that is named does not.
    LazyValues(String),
    LazyLog,
    LazyState,
    /// It copies its left operand.
    Appends,
    /// It takes a frame for each element if its function is strict.
    RightFold,
    /// Only its textbook form takes a frame for each element.
    DeepInTextbook,
    /// Its actions run on demand from the last, and those of the module that is named do not.
    LazyMonad(String),
    /// It keeps the result of each action, and its replacement discards them.
    Collects(Replacement),
    /// It keeps a frame while its first action runs.
    ChainsActions,
    /// It goes through its last operand once for each element of another, and so keeps it.
    SharesOperand,
}

/// A function to use instead. It goes by name, since its module may not be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub name: String,
    /// Given if importing the function that it replaces may not bring it too, under GHC 9.0.2.
    pub module: Option<String>,
}

impl Words<'_, '_> {
    /// For a keyword that is not one of these, this reports the error.
    pub(super) fn evaluation_pragma(&mut self, keyword: super::Name<'_>) -> Option<(Subject, Pragma)> {
        let about = self.module_or_definition()?;
        let pragma = match keyword.written {
            "OPERATION" => Pragma::Control(Control::Operation),
            "APPLIES" => Pragma::Control(Control::Applies { is_strict: false }),
            "APPLIES_STRICTLY" => Pragma::Control(Control::Applies { is_strict: true }),
            "FORCES" => Pragma::Control(Control::Forces),
            "SEQUENCES" => Pragma::Control(Control::Sequences),
            "BINDS" => Pragma::Control(Control::Binds),
            "LEFT_FOLD" => Pragma::Leak(Leak::LeftFold(self.replacement()?)),
            "LAZY_RESULT" => Pragma::Leak(Leak::LazyResult(self.replacement()?)),
            "LAZY_VALUES" => Pragma::Leak(Leak::LazyValues(self.word("a module")?.written.into())),
            "LAZY_LOG" => Pragma::Leak(Leak::LazyLog),
            "LAZY_STATE" => Pragma::Leak(Leak::LazyState),
            "APPENDS" => Pragma::Leak(Leak::Appends),
            "RIGHT_FOLD" => Pragma::Leak(Leak::RightFold),
            "DEEP_IN_TEXTBOOK" => Pragma::Leak(Leak::DeepInTextbook),
            "LAZY_MONAD" => Pragma::Leak(Leak::LazyMonad(self.word("a module")?.written.into())),
            "COLLECTS" => Pragma::Leak(Leak::Collects(self.replacement()?)),
            "CHAINS_ACTIONS" => Pragma::Leak(Leak::ChainsActions),
            "SHARES_OPERAND" => Pragma::Leak(Leak::SharesOperand),
            _ => Pragma::Hint(self.hint(keyword)?),
        };
        Some((about, pragma))
    }

    pub(super) fn replacement(&mut self) -> Option<Replacement> {
        let name = self.word("the function to use instead")?.written.into();
        let module = self.peek().and_then(|_| self.word("a module")).map(|module| module.written.into());
        Some(Replacement { name, module })
    }
}

impl Pragma {
    pub fn leak(&self) -> Option<&Leak> {
        if let Pragma::Leak(leak) = self { Some(leak) } else { None }
    }
}

impl Definitions<'_> {
    pub fn control(&self, value: ValueId) -> Option<Control> {
        let mut pragmas = self.pragmas_of_item(Item::Value(value));
        pragmas.find_map(|pragma| if let Pragma::Control(control) = pragma { Some(*control) } else { None })
    }

    /// Those declared for the variable itself, and not for its module.
    pub fn leaks(&self, value: ValueId) -> impl Iterator<Item = &Leak> {
        self.pragmas_of_item(Item::Value(value)).filter_map(Pragma::leak)
    }
}
