//! A program that grows line by line, with a heap that lasts from one line to the next. It is the state of a prompt.

mod describe;
mod evaluate;
mod newtypes;
mod sprint;

use crate::diagnostics::Diagnostic;
use crate::interpreter::Interpreter;
use crate::load::{self, Loaded};
use crate::lower;
use crate::machine::Kept;
use crate::primitives::Host;
use crate::resolve::definitions::ValueId;
use crate::resolve::error::ErrorKind;
use crate::resolve::{self, ModuleFinder, NoModules, Resolver};
use crate::run::{Outcome, Settings};
use crate::syntax::{Line, Sources, tree as surface};

type Checked<T> = Result<T, Vec<Diagnostic>>;

pub struct Session<'a> {
    interpreter: Interpreter<'a>,
    kept: Kept<'a>,
    /// A checked Prelude, which fills the place of the checked program while a command has borrowed that.
    spare: Option<Loaded<'a>>,
    /// If the line before was a single equation with patterns: its function's name, and its left-hand side.
    last_equation: Option<(&'a str, &'a str)>,
}

/// What came of a line that was accepted.
#[derive(Default)]
pub struct Reply {
    /// Absent if there was nothing to run.
    pub outcome: Option<Outcome>,
    pub steps: u64,
    /// The variables that it brought into scope.
    pub bound: Vec<ValueId>,
    pub warning: Option<Diagnostic>,
    /// The heap was so full that the constants have been made unevaluated again.
    pub has_forgotten: bool,
}

/// What a line runs in. Its strategy must be call-by-need.
pub struct World<'w> {
    pub finder: &'w mut dyn ModuleFinder,
    pub host: &'w mut dyn Host,
    pub settings: Settings,
}

const TOGETHER: &str = "on one line with `;` between them, or on several between `:{` and `:}`";

impl<'a> Session<'a> {
    pub fn new(mut interpreter: Interpreter<'a>) -> Self {
        interpreter.lowerer.is_at_prompt = true;
        Session { interpreter, kept: Kept::default(), spare: None, last_equation: None }
    }

    pub fn sources(&self) -> &'a Sources<'a> {
        self.interpreter.arenas.sources()
    }

    pub fn front(&mut self) -> &mut Loaded<'a> {
        &mut self.interpreter.lowerer.front
    }

    pub fn resolver(&mut self) -> &mut Resolver<'a> {
        self.front().checker.resolver_mut()
    }

    /// Messages call the text by `name`.
    pub fn parse(&mut self, name: &str, text: &str) -> Checked<Line<'a>> {
        self.resolver().parse_line(name, text).map_err(described)
    }

    /// A line that is rejected, or whose evaluation fails, binds nothing.
    pub fn enter(&mut self, line: Line<'a>, world: World<'_>) -> Checked<Reply> {
        let last_equation = self.last_equation.take();
        match line {
            Line::Expression(written) => self.evaluate(written, world),
            Line::Bind { pattern, action } => self.bind(pattern, action, world),
            Line::Declarations(module) => {
                let loaded = self.resolver().declare_line(module, world.finder);
                let bound = self.check(loaded)?;
                self.allocate_constructed(&bound, world);
                self.last_equation = self.only_equation(module).map(|(name, head)| (name.written, head));
                Ok(Reply { bound, warning: self.lost_equation(module, last_equation), ..Reply::default() })
            }
        }
    }

    /// Type-checks the line that has just been declared, and gives its variables. A line with errors is withdrawn.
    fn check(&mut self, loaded: resolve::Loaded<'a>) -> Checked<Vec<ValueId>> {
        let mut errors = described(loaded.errors);
        if errors.is_empty()
            && let Err(found) = self.front().checker.check_modules(&loaded.modules)
        {
            errors = self.front().describe(&found);
        }
        let Some(line) = loaded.modules.last().filter(|_| errors.is_empty()) else {
            self.resolver().withdraw_line();
            return Err(errors);
        };
        Ok(line.groups.iter().flat_map(|group| &group.bindings).flat_map(|binding| binding.globals()).collect())
    }

    fn only_equation(&self, module: &surface::Module<'a>) -> Option<(surface::Name<'a>, &'a str)> {
        let [surface::Binding { name: Some(name), clauses, .. }] = &module.values.bindings[..] else { return None };
        let [clause] = &clauses[..] else { return None };
        let is_variable = |pattern: &&surface::Expr| match pattern.kind {
            surface::ExprKind::Name(name) => !name.is_constructor(),
            _ => false,
        };
        (!clause.patterns.iter().all(is_variable)).then(|| (*name, self.sources().slice(clause.head)))
    }

    /// `fac 0 = 1` and then `fac n = …` on the next line are two definitions, which is seldom what was meant.
    fn lost_equation(&self, module: &surface::Module<'a>, last: Option<(&str, &str)>) -> Option<Diagnostic> {
        let ((name, head), [binding]) = (last?, &module.values.bindings[..]) else { return None };
        let [clause] = &binding.clauses[..] else { return None };
        let is_lost = binding.name?.written == name && self.sources().slice(clause.head) != head;
        let message = format!("this is a new `{name}`, without the equation for `{head}`");
        is_lost
            .then(|| Diagnostic::warning(message, clause.head).help(format!("enter a function's equations {TOGETHER}")))
    }

    /// Moves the checked program into a new interpreter, which has evaluated nothing. The session must not be used
    /// until [`Session::take_back`].
    pub fn lend(&mut self, options: lower::Options) -> Checked<Interpreter<'a>> {
        let arenas = self.interpreter.arenas;
        let spare = self.spare.take().map_or_else(|| load::load(&arenas.front, None, &mut NoModules), Ok)?;
        Ok(Interpreter::new(arenas, std::mem::replace(self.front(), spare), options))
    }

    pub fn take_back(&mut self, lent: Interpreter<'a>) {
        self.spare = Some(std::mem::replace(self.front(), lent.lowerer.front));
    }
}

fn described(errors: Vec<resolve::Error>) -> Vec<Diagnostic> {
    let describe = |error: &resolve::Error| match error.kind {
        ErrorKind::SignatureAlone(..) => Diagnostic::from(error).help(format!("enter it and its equations {TOGETHER}")),
        _ => Diagnostic::from(error),
    };
    errors.iter().map(describe).collect()
}
