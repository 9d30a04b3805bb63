//! A prompt like GHCi's: lines that add to the program, and questions about what is in scope.

use super::job::unwritable_output;
use super::request::Defaults;
use super::state::{Messages, State};
use super::{Frontend, Refusal, Request, Status, Workspace, commands};
use crate::primitives::Host;
use crate::render::outcome::{message, summary};
use crate::resolve::{Entity, ModuleFinder};
use crate::run::Strategy;
use crate::session::{Session, World};
use crate::syntax::Line;

/// A line of Haskell for [`Workspace::enter`], and what it runs in.
pub struct PromptLine<'l> {
    /// What messages call it, such as `<line 3>`.
    pub name: &'l str,
    /// An expression, declarations, imports, or `pattern <- action`.
    pub text: &'l str,
    /// Finds what it imports.
    pub modules: &'l mut dyn ModuleFinder,
    /// This should last from line to line, since a line may bind a handle.
    pub host: &'l mut dyn Host,
}

/// What came of a line that was accepted.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reply {
    /// How its run ended. Absent if nothing was run on the prompt's heap.
    pub status: Option<Status>,
    /// The steps that its run took.
    pub steps: u64,
    /// Warnings, errors of the run and notes, for standard error.
    pub messages: Vec<String>,
    /// `name :: type`, for each variable that it brought into scope.
    pub signatures: Vec<String>,
}

impl Workspace {
    /// Takes a line as GHCi would. One that is rejected, or whose evaluation fails, binds nothing.
    ///
    /// The request gives the strategy and the limits. The heap that lasts from line to line is call-by-need's; under
    /// another strategy, an expression is given to the command `run`, which writes to `frontend`.
    pub fn enter(
        &mut self,
        line: PromptLine,
        request: &Request,
        frontend: &mut dyn Frontend,
    ) -> Result<Reply, Refusal> {
        self.with(|state| enter(state, line, request, frontend))
    }

    /// The type of an expression.
    pub fn type_of(&mut self, expression: &str) -> Result<String, Refusal> {
        self.ask(|session, messages| session.type_of(expression).map_err(|errors| messages.rejection(&errors)))
    }

    /// The kind of a type.
    pub fn kind_of(&mut self, type_text: &str) -> Result<String, Refusal> {
        self.ask(|session, messages| session.kind_of(type_text).map_err(|errors| messages.rejection(&errors)))
    }

    /// A name's declaration, fixity and instances: as a type, and as a term.
    pub fn info(&mut self, name: &str) -> Result<String, Refusal> {
        self.ask(|session, _| {
            Ok(meanings(session, name)?.into_iter().map(|entity| session.info(entity)).collect::<Vec<_>>().join("\n"))
        })
    }

    /// A function's equations. For a method, those of the instance for the type named `at`.
    pub fn equations(&mut self, name: &str, at: Option<&str>) -> Result<String, Refusal> {
        self.ask(|session, _| {
            let at = at.map(|at| match meanings(session, at)?[0] {
                Entity::Type(id) => Ok(id),
                _ => Err(Refusal::usage(format!("`{at}` is not a type"))),
            });
            let (at, entity) = (at.transpose()?, meanings(session, name)?[0]);
            Ok(session.source(entity, at))
        })
    }

    /// How much of a variable has been evaluated, as in `xs = 1 : _`. It forces nothing.
    pub fn sprint(&mut self, name: &str) -> Result<String, Refusal> {
        self.ask(|session, _| {
            let value = meanings(session, name)?.into_iter().find_map(Entity::value);
            Ok(session.sprint(value.ok_or_else(|| Refusal::usage(format!("`{name}` is not a variable")))?))
        })
    }

    /// The declarations that a module exports or, with no module, the user's own.
    pub fn browse(&mut self, module: Option<&str>) -> Result<Vec<String>, Refusal> {
        let missing = || Refusal::usage(format!("there is no module {}", module.unwrap_or_default()));
        self.ask(|session, _| session.browse(module).ok_or_else(missing))
    }

    /// Takes back the imports of a module that lines have made.
    pub fn remove_import(&mut self, module: &str) -> Result<(), Refusal> {
        let missing = || Refusal::usage(format!("{module} is not imported"));
        self.ask(|session, _| session.resolver().remove_import(module).then_some(()).ok_or_else(missing))
    }

    /// Switches a language extension on for the lines to come, or off if its name starts with `No`.
    pub fn set_extension(&mut self, name: &str) -> Result<(), Refusal> {
        let unknown = || Refusal::usage(format!("the extension {name} is not supported"));
        self.ask(|session, _| session.resolver().set_extension(name).then_some(()).ok_or_else(unknown))
    }

    /// The names that are in scope, qualified and not, in no order.
    pub fn names(&mut self) -> Vec<String> {
        self.with(|state| state.front().map(|front| front.checker.resolver_mut().visible_names())).unwrap_or_default()
    }

    /// Whether any module that is loaded has a top-level variable of this name, in scope or not.
    pub fn defines(&mut self, name: &str) -> bool {
        self.with(|state| {
            state.front().is_some_and(|front| front.checker.definitions().values.iter().any(|it| it.name == name))
        })
    }

    /// The modules that are known and can be imported, in no order.
    pub fn modules(&mut self) -> Vec<String> {
        self.with(|state| state.front().map(|front| front.checker.resolver_mut().public_modules())).unwrap_or_default()
    }

    fn ask<T>(&mut self, question: impl FnOnce(&mut Session, Messages) -> Result<T, Refusal>) -> Result<T, Refusal> {
        self.with(|state| {
            let messages = state.messages;
            question(state.session()?, messages)
        })
    }
}

/// Never empty.
fn meanings(session: &mut Session, name: &str) -> Result<Vec<Entity>, Refusal> {
    let meanings = session.meanings(name);
    if meanings.is_empty() { Err(Refusal::usage(format!("`{name}` is not in scope"))) } else { Ok(meanings) }
}

fn enter(
    state: &mut State,
    line: PromptLine,
    request: &Request,
    frontend: &mut dyn Frontend,
) -> Result<Reply, Refusal> {
    let PromptLine { name, text, modules, host } = line;
    let words = state.messages;
    let session = state.session()?;
    let parsed = session.parse(name, text).map_err(|errors| words.rejection(&errors))?;
    if matches!(parsed, Line::Expression(_)) && request.strategy != Strategy::Need {
        let request = Request { expression: Some(text.into()), ..request.clone() };
        return commands::run::report(state, None, &request, frontend).map(|_| Reply::default());
    }
    let mut settings = request.settings(Defaults::RUN);
    settings.strategy = Strategy::Need;
    let reply = session.enter(parsed, World { finder: modules, host, settings });
    host.flush().map_err(|error| unwritable_output(&error))?;
    let reply = reply.map_err(|errors| words.rejection(&errors))?;
    let failure = reply.outcome.as_ref().and_then(|outcome| {
        message(outcome, &settings.limits, None, words.sources, words.is_coloured)
            .or_else(|| summary(outcome, &settings.limits))
    });
    let note = reply.has_forgotten.then(|| "note: to make room, your constants are unevaluated again".to_owned());
    Ok(Reply {
        status: reply.outcome.as_ref().map(Status::of),
        steps: reply.steps,
        messages: [reply.warning.map(|warning| words.text(&[warning])), failure, note].into_iter().flatten().collect(),
        signatures: reply.bound.iter().map(|&value| session.signature(value)).collect(),
    })
}
