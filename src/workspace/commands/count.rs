//! `count`

use crate::render::count;
use crate::render::json::{self, CountReport};
use crate::workspace::job::Job;
use crate::workspace::request::Defaults;
use crate::workspace::state::State;
use crate::workspace::{Format, Frontend, Refusal, Request, Status};

/// What a count lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountDetail {
    /// The busiest functions and bindings.
    #[default]
    Busiest,
    /// Every function and binding.
    All,
    /// The count of each equation, guard and branch, beside the source.
    Lines,
}

pub fn report(
    state: &mut State,
    detail: CountDetail,
    request: &Request,
    frontend: &mut dyn Frontend,
) -> Result<Status, Refusal> {
    let mut job = Job::new(state, request, Defaults::COUNT, frontend)?;
    job.prepare_to_count();
    let (counts, printed) = job.hosted(|subject, host| subject.count(host))?;
    let sources = job.sources;
    let report = match (job.style.format, detail) {
        (Format::Json, CountDetail::Lines) => {
            json::text(&CountReport::new(&counts, &printed).with_lines(&counts, sources))
        }
        (Format::Json, _) => json::text(&CountReport::new(&counts, &printed)),
        (Format::Csv, _) => count::csv(&counts, &printed, sources, detail == CountDetail::Lines),
        (_, CountDetail::Lines) => job.after_output(&printed) + &count::lines(&counts, sources, job.style.is_coloured),
        (_, CountDetail::All) => job.after_output(&printed) + &count::full_text(&counts),
        (_, CountDetail::Busiest) => job.after_output(&printed) + &count::text(&counts),
    };
    job.finish(&report)?;
    Ok(job.conclude(&counts.outcome))
}
