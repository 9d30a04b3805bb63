//! `profile`

use super::pages;
use crate::workspace::job::Job;
use crate::workspace::request::Defaults;
use crate::workspace::state::State;
use crate::workspace::{Format, Frontend, Refusal, Request, Status};
use crate::{observe, render};

pub fn report(state: &mut State, request: &Request, frontend: &mut dyn Frontend) -> Result<Status, Refusal> {
    let mut job = Job::new(state, request, Defaults::PROFILE, frontend)?;
    job.prepare_to_count();
    let (profile, printed) =
        job.hosted(|subject, host| observe::profile(subject.interpreter, subject.entry, host, subject.settings))?;
    let report = match job.style.format {
        Format::Json => render::profile::json(&profile, &printed),
        Format::Csv => render::profile::csv(&profile),
        Format::Svg => {
            render::profile::svg(&profile, request.expression.as_deref().or(job.file.as_deref()).unwrap_or_default())
        }
        Format::Html => {
            let heading = pages::heading(&job, request.strategy.name());
            render::html::profile(&heading, &profile, &printed, &pages::files(&job))
        }
        _ => job.after_output(&printed) + &render::profile::text(&profile),
    };
    job.finish(&report)?;
    Ok(job.conclude(&profile.counts.outcome))
}
