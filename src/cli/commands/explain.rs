//! `needful explain`

use clap::Args;

use crate::cli::arguments::Source;
use crate::cli::job;
use crate::cli::output::{Format, OutputArguments};
use crate::cli::status::{Refusal, Status};
use crate::core::Broken;
use crate::lower;
use crate::observe::explain::explain;
use crate::render::explain::{Report, text};
use crate::render::json;
use crate::render::trace::markdown;

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful explain factorial.hs
  needful explain stack.hs addIter
  needful explain stack.hs foldl --format json

Formats: text, json, markdown")]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A function of the file or of the Prelude; without it, every definition in the file
    name: Option<String>,
    #[command(flatten)]
    output: OutputArguments,
}

/// Definitions are indented by this much.
const INDENT: usize = 4;

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let Some(file) = &arguments.source.file else {
        return Err(Refusal::usage("give the file to explain, as in: needful explain factorial.hs"));
    };
    let mut interpreter = job::load(&arguments.source, lower::Options::default())?;
    let output = arguments.output.open(&[Format::Text, Format::Json, Format::Markdown])?;
    let (sources, width) = (interpreter.arenas.sources(), output.width());
    let explanations = explain(&mut interpreter, arguments.name.as_deref(), width - INDENT)
        .map_err(|Broken(fault)| Refusal { status: Status::Failed, message: format!("error: {fault}") })?;
    if let (Some(name), true) = (&arguments.name, explanations.is_empty()) {
        return Err(Refusal::usage(format!("neither {} nor the Prelude has equations for `{name}`", file.display())));
    }
    let report = match output.format {
        Format::Json => json::text(&Report::new(&explanations, sources)),
        Format::Markdown => markdown::fenced(&text(&explanations, sources, width)),
        _ => text(&explanations, sources, width),
    };
    output.finish(&report)?;
    Ok(Status::Finished)
}
