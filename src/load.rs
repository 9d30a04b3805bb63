//! The front end as one call: from the bytes of a file to a checked program.

use crate::diagnostics::{Diagnostic, types::describe};
use crate::resolve::definitions::{ModuleId, Value};
use crate::resolve::{self, ModuleFinder, Resolver};
use crate::syntax::{self, Sources, Span};
use crate::types::tree::Subject;
use crate::types::{self, Checker};

/// Past this many, more errors are noise.
const MAX_ERRORS: usize = 30;

/// Owns the texts of a program and all its trees.
#[derive(Default)]
pub struct Arenas<'a> {
    pub sources: Sources<'a>,
    syntax: syntax::Arenas<'a>,
    resolve: resolve::Arenas<'a>,
    types: types::Arenas<'a>,
}

impl<'a> Arenas<'a> {
    fn resolver(&'a self) -> Resolver<'a> {
        Resolver::new(&self.syntax, &self.resolve, &self.sources)
    }
}

/// A checked program. Only one that [`analyse`] gives can have errors, and that must not be lowered.
pub struct Loaded<'a> {
    pub checker: Checker<'a>,
    pub main_module: ModuleId,
    /// Those that cost nothing to find. [`Loaded::lints`] gives the rest.
    pub warnings: Vec<Diagnostic>,
    has_errors: bool,
}

/// A program's errors, and as much of it as could be checked in spite of them.
pub struct Analysis<'a> {
    pub errors: Vec<Diagnostic>,
    /// Absent if nothing of the main module can be read.
    pub loaded: Option<Loaded<'a>>,
}

/// Loads a file, given by name and contents, with the modules that it imports. No file means an empty module.
pub fn load<'a>(
    arenas: &'a Arenas<'a>,
    file: Option<(&str, &[u8])>,
    finder: &mut dyn ModuleFinder,
) -> Result<Loaded<'a>, Vec<Diagnostic>> {
    let Analysis { errors, loaded } = analyse(arenas, file, finder);
    loaded.filter(|_| errors.is_empty()).ok_or(errors)
}

/// Like [`load`], but keeps what did check, so that types can be asked of it.
pub fn analyse<'a>(arenas: &'a Arenas<'a>, file: Option<(&str, &[u8])>, finder: &mut dyn ModuleFinder) -> Analysis<'a> {
    let mut resolver = arenas.resolver();
    let resolved = resolver.load(file, finder);
    let mut errors: Vec<Diagnostic> = resolved.errors.iter().map(Diagnostic::from).collect();
    let Some(main) = resolved.modules.last() else { return Analysis { errors, loaded: None } };
    let mut checker = Checker::new(resolver, &arenas.types);
    let found = checker.check_modules(&resolved.modules).err().unwrap_or_default();
    errors.extend(found.iter().map(|error| describe(error, &arenas.sources)));
    errors.sort_by_key(|error| error.primary.span);
    errors.truncate(MAX_ERRORS);
    let warnings = resolved.warnings.iter().map(Diagnostic::from).collect();
    let loaded = Loaded { checker, main_module: main.id, warnings, has_errors: !errors.is_empty() };
    Analysis { errors, loaded: Some(loaded) }
}

/// Checks every declaration of every module of the library, where a program checks only what it reaches.
pub fn check_library<'a>(arenas: &'a Arenas<'a>, finder: &mut dyn ModuleFinder) -> Vec<Diagnostic> {
    let mut loaded = match load(arenas, None, finder) {
        Ok(loaded) => loaded,
        Err(errors) => return errors,
    };
    let errors = loaded.checker.resolver_mut().load_library();
    if !errors.is_empty() {
        return errors.iter().map(Diagnostic::from).collect();
    }
    let modules = (0..loaded.checker.definitions().modules.len() as u32).map(ModuleId);
    let errors: Vec<types::Error> =
        modules.filter_map(|module| loaded.checker.check_library_module(module).err()).flatten().collect();
    loaded.describe(&errors)
}

impl<'a> Loaded<'a> {
    /// An expression in the scope of the main module. With `needs_show`, a value that cannot be shown is an error.
    pub fn expression(&mut self, text: &str, needs_show: bool) -> Result<Subject<'a>, Vec<Diagnostic>> {
        let subject = self.checker.expression(text, needs_show).map_err(|errors| self.describe(&errors))?;
        let Some(result) = self.checker.resolver().result_behind(&subject.mentions) else { return Ok(subject) };
        let Value { name, span, .. } = self.checker.definitions()[result];
        let message = format!("this starts from the definitions, but `{name}` is the result of an action");
        let refusal = Diagnostic::error(message, subject.expr.span).related(span, "it would be performed again");
        Err(vec![refusal.help(format!("define it by its value instead: `{name} = …`"))])
    }

    /// The most general type of an expression in the scope of the main module.
    pub fn type_of(&mut self, text: &str) -> Result<String, Vec<Diagnostic>> {
        self.checker.type_of(text).map_err(|errors| self.describe(&errors))
    }

    /// The innermost expression, pattern or defined name that covers a range or position, and its type.
    pub fn type_at(&self, range: Span) -> Option<(Span, String)> {
        self.checker.type_at(range)
    }

    /// Nothing if the main module has no `main`.
    pub fn main(&mut self) -> Result<Option<Subject<'a>>, Vec<Diagnostic>> {
        self.checker.main(self.main_module).map_err(|errors| self.describe(&errors))
    }

    /// Warnings of unreachable clauses, missing patterns and missing methods. There are none while there are errors,
    /// since what seems to be missing may only be unreadable.
    pub fn lints(&self) -> Vec<Diagnostic> {
        if self.has_errors {
            return Vec::new();
        }
        self.checker.warnings().iter().map(Diagnostic::from).collect()
    }

    pub fn describe(&self, errors: &[types::Error]) -> Vec<Diagnostic> {
        errors.iter().map(|error| describe(error, self.checker.resolver().sources())).collect()
    }
}
