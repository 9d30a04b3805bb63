//! `explain`

use crate::core::Broken;
use crate::lower;
use crate::observe::explain::explain;
use crate::render::explain::{Report, text};
use crate::render::json;
use crate::render::trace::markdown;
use crate::workspace::state::State;
use crate::workspace::{Format, Frontend, Refusal, Status, Style};

/// Definitions are indented by this much.
const INDENT: usize = 4;

pub fn report(state: &mut State, name: Option<&str>, frontend: &mut dyn Frontend) -> Result<Status, Refusal> {
    let (sources, Style { format, width, .. }) = (state.messages.sources, frontend.style());
    let explanations = explain(state.interpreter(lower::Options::default())?, name, width.saturating_sub(INDENT))
        .map_err(|Broken(fault)| Refusal { status: Status::Failed, message: format!("error: {fault}") })?;
    if let (Some(name), true) = (name, explanations.is_empty()) {
        let file = state.file.as_deref().unwrap_or("the program");
        let message = format!("{file} does not define `{name}`, and in the Prelude it is built in or absent");
        return Err(Refusal::usage(message));
    }
    frontend.write(&match format {
        Format::Json => json::text(&Report::new(&explanations, sources)),
        Format::Markdown => markdown::fenced(&text(&explanations, sources, width)),
        _ => text(&explanations, sources, width),
    })?;
    Ok(Status::Finished)
}
