//! The short way to use a workspace: a checked [`Program`], and each [`Evaluation`] of it.

mod evaluation;

use std::collections::BTreeMap;

pub use evaluation::Evaluation;

use crate::workspace::{ModuleFinder, Options, Refusal, SourceFile, Workspace};

/// Haskell source that has been checked. It can be evaluated any number of times, from any thread.
///
/// The default program defines nothing, so that only the Prelude is in scope.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The name and the text of the main file.
    file: Option<(String, String)>,
    modules: BTreeMap<String, String>,
}

/// Why some source or an expression was rejected. It displays as the `needful` command words it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Error {
        Error(refusal.message)
    }
}

impl Program {
    /// Checks the text of one file. Messages call it `file_name`; if that ends in `.lhs`, the text is literate.
    ///
    /// ```
    /// let error = needful::Program::load("Oops.hs", "x = lenght []").unwrap_err();
    /// assert!(error.to_string().contains("Oops.hs:1:5"));
    /// ```
    pub fn load(file_name: &str, source: &str) -> Result<Program, Error> {
        Program::load_with_modules(file_name, source, &[])
    }

    /// Checks a file that imports other modules, each given by its name and its text.
    ///
    /// ```
    /// let shape = ("Geometry.Shape", "module Geometry.Shape where\nsides = 4");
    /// let program = needful::Program::load_with_modules("Main.hs", "import Geometry.Shape", &[shape])?;
    /// assert_eq!(program.expression("sides").run()?.output, "4\n");
    /// # Ok::<(), needful::Error>(())
    /// ```
    pub fn load_with_modules(file_name: &str, source: &str, modules: &[(&str, &str)]) -> Result<Program, Error> {
        let modules = modules.iter().map(|&(name, text)| (name.into(), text.into())).collect();
        let program = Program { file: Some((file_name.into(), source.into())), modules };
        program.workspace().accepted()?;
        Ok(program)
    }

    /// Prepares to evaluate an expression in the scope of the whole file.
    pub fn expression<'p>(&'p self, text: &'p str) -> Evaluation<'p> {
        Evaluation::new(self, text)
    }

    /// Prepares to perform `main`.
    pub fn main(&self) -> Evaluation<'_> {
        self.expression("main")
    }

    /// A new workspace for the program. Each evaluation has one of its own, so that nothing accumulates between them.
    pub fn workspace(&self) -> Workspace {
        let file = self.file.clone().map(|(name, text)| SourceFile { name, bytes: text.into_bytes() });
        Workspace::load(file.as_ref(), &mut Modules(&self.modules), Options::default())
    }
}

struct Modules<'p>(&'p BTreeMap<String, String>);

impl ModuleFinder for Modules<'_> {
    fn find(&mut self, module: &str) -> Result<Option<SourceFile>, String> {
        let name = format!("{}.hs", module.replace('.', "/"));
        Ok(self.0.get(module).map(|text| SourceFile { name, bytes: text.clone().into_bytes() }))
    }
}
