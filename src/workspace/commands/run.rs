//! `run`

use crate::observe::Location;
use crate::render::json::{self, Header};
use crate::render::verdict::Verdict;
use crate::workspace::job::Job;
use crate::workspace::request::Defaults;
use crate::workspace::state::State;
use crate::workspace::{Engine, Format, Frontend, Refusal, Request, Status};

pub fn report(
    state: &mut State,
    engine: Option<Engine>,
    request: &Request,
    frontend: &mut dyn Frontend,
) -> Result<Status, Refusal> {
    let mut job = Job::new(state, request, Defaults::RUN, frontend)?;
    let engine = Engine::choose(engine, &mut job.subject, request)?;
    let (outcome, printed) = job.hosted(|subject, host| engine.run(subject, host, &request.skipped_passes))?;
    let report = match job.style.format {
        Format::Json => {
            let verdict = Verdict::new(&outcome, Location::of_failure(&outcome, job.sources), &job.limits());
            json::text(&Header::new(request.strategy, verdict, outcome.result(), &printed))
        }
        _ => job.output_as_text(&printed),
    };
    job.finish(&report)?;
    Ok(job.conclude(&outcome))
}
