//! `needful trace`

use clap::{Args, ValueEnum};

use super::pages::{self, Traced};
use crate::cli::arguments::{Defaults, StrategyArgument, Subject, number};
use crate::cli::job::Job;
use crate::cli::output::{Format, Output, OutputArguments, complain, wants_colour};
use crate::cli::status::{Refusal, Status};
use crate::lower::Library;
use crate::observe::Counter;
use crate::observe::trace::{End, Line, Options, Progress, Selection, Tracer, View};
use crate::primitives::MemoryHost;
use crate::render::html;
use crate::render::json::{self, Header, Printed};
use crate::render::shortened;
use crate::render::trace::columns::Column;
use crate::render::trace::json::TraceReport;
use crate::render::trace::text::Writer;
use crate::render::trace::{cut_short, latex, markdown};
use crate::render::verdict::Verdict;
use crate::run::{Settings, Strategy};

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful trace -e 'length (take 2 (map even [1,2,3,4]))'
  needful trace factorial.hs -e 'fac 3' -s value
  needful trace stack.hs -e 'addRec 1 5' --view stack
  needful trace streams.hs -e 'fibs !! 5' -o steps.html
  needful trace primes.hs --break sieve --skip mod -o notes.tex

Formats: text, json, markdown, latex, html")]
pub struct Arguments {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    strategy: StrategyArgument,
    #[command(flatten)]
    trace: TraceArguments,
    #[command(flatten)]
    output: OutputArguments,
}

/// What a trace shows.
#[derive(Args, Debug)]
#[command(next_help_heading = "Trace")]
pub struct TraceArguments {
    /// How much of the machine to show
    #[arg(long, value_enum, default_value_t = ViewName::Steps)]
    view: ViewName,
    /// Mark and count every redex of each line
    #[arg(long)]
    redexes: bool,
    /// Put each line's step number in the margin
    #[arg(short, long)]
    numbered: bool,
    /// Start at this step
    #[arg(long, value_name = "STEP", value_parser = number)]
    from: Option<u64>,
    /// Stop at this step
    #[arg(long, value_name = "STEP", value_parser = number)]
    to: Option<u64>,
    /// Start at the first call of this function
    #[arg(long = "break", value_name = "NAME", allow_hyphen_values = true)]
    start: Option<String>,
    /// Show only the steps of this function
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    only: Vec<String>,
    /// Give each call of this function one line
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    skip: Vec<String>,
    /// Step through a library function that would take one line
    #[arg(long, value_name = "NAME", value_delimiter = ',', allow_hyphen_values = true)]
    into: Vec<String>,
    /// Stop after showing N steps
    #[arg(long, value_name = "N", value_parser = number, default_value = "500")]
    max_lines: u64,
    /// Elide a term beyond about N names and numbers [default: 160, or 5000 in JSON]
    #[arg(long, value_name = "N", value_parser = number)]
    max_term: Option<u64>,
    /// Wrap lines at N columns [default: the terminal's width, or 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..))]
    width: Option<u16>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ViewName {
    /// One line a step
    Steps,
    /// Suspended arithmetic on known numbers as its result
    Brief,
    /// Every heap node as a binding
    Lets,
    /// The frames that are waiting at each step
    Stack,
    /// Every transition, with its rule
    Machine,
}

pub const DEFAULTS: Defaults = Defaults { library: Library::Textbook, ..Defaults::OBSERVING };

/// Reading back recurses over a term, so its size is bounded even on request.
const LARGEST_TERM: u64 = 200_000;
const LONGEST_SHOWN: usize = 1000;
const LINES_THAT_SHARE_A_COLUMN: usize = 40;

impl TraceArguments {
    pub fn options(&self, format: Format) -> Result<Options, Refusal> {
        let (from, to) = (self.from.unwrap_or(0), self.to.unwrap_or(u64::MAX));
        if from > to {
            return Err(Refusal::usage(format!("--from {from} comes after --to {to}")));
        }
        let usual_size = if format == Format::Json { 5000 } else { Options::default().size as u64 };
        Ok(Options {
            view: match self.view {
                ViewName::Steps => View::Steps,
                ViewName::Brief => View::Brief,
                ViewName::Lets => View::Lets,
                ViewName::Stack => View::Stack,
                ViewName::Machine => View::Machine,
            },
            size: self.max_term.unwrap_or(usual_size).clamp(10, LARGEST_TERM) as usize,
            max_lines: usize::try_from(self.max_lines).unwrap_or(usize::MAX),
            from,
            to,
            selection: Selection {
                start: self.start.clone(),
                only: self.only.clone(),
                skip: self.skip.clone(),
                into: self.into.clone(),
            },
            marks_redexes: self.redexes,
            marks_next: matches!(format, Format::Latex | Format::Html)
                || (format == Format::Text && wants_colour(&std::io::stdout())),
            pictures: None,
        })
    }

    pub fn width(&self, output: &Output) -> usize {
        self.width
            .map_or_else(|| if output.format == Format::Latex { latex::WIDTH } else { output.width() }, usize::from)
    }

    /// Lines are numbered wherever some are left out.
    fn writer(&self, output: &Output) -> Writer {
        let is_partial = self.from.is_some() || self.start.is_some() || !self.only.is_empty();
        Writer::new(self.width(output), output.wants_colour(), self.numbered || is_partial)
    }
}

pub fn tracer<'m>(
    job: &'m mut Job,
    host: &'m mut MemoryHost,
    strategy: Strategy,
    options: Options,
) -> Tracer<'m, 'static> {
    let (listener, settings) = (host.listener(), Tracer::settings(Settings { strategy, ..job.settings }));
    let machine = job.interpreter.machine(job.entry.value, host, settings, Counter::default());
    Tracer::new(machine, job.entry, listener, options)
}

/// The trace under one strategy, for `compare --trace`.
pub fn column(job: &mut Job, strategy: Strategy, options: &Options) -> (Column<'static>, End) {
    let mut host = job.contained_host();
    let limits = job.settings.limits;
    let mut tracer = tracer(job, &mut host, strategy, options.clone());
    let (lines, end) = tracer.collect();
    let last_step = lines.last().map_or(0, |line| line.step);
    let ending = Verdict::of_trace(&end, tracer.location.take(), last_step, options.max_lines, &limits).clause;
    (Column { title: format!("by {}", strategy.name()), lines, ending }, end)
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let strategy = arguments.strategy.get();
    let mut job = Job::new("trace", &arguments.subject, strategy, DEFAULTS)?;
    let mut output =
        arguments.output.open(&[Format::Text, Format::Json, Format::Markdown, Format::Latex, Format::Html])?;
    let (options, mut writer) = (arguments.trace.options(output.format)?, arguments.trace.writer(&output));
    if output.format == Format::Html {
        let Traced { run, end, unmatched } = pages::traced(&mut job, strategy, &options)?;
        let last_step = run.lines.last().map_or(0, |line| line.step);
        output.finish(&html::steps(&pages::heading(&arguments.subject, strategy.name()), run, &pages::files(&job)))?;
        return Ok(conclude(&mut job, &end, &options, last_step, &unmatched));
    }
    let mut host = job.contained_host();
    let mut tracer = tracer(&mut job, &mut host, strategy, options.clone());
    let (mut lines, mut entries, mut last_step) = (Vec::<Line>::new(), Vec::new(), 0);
    let end = loop {
        let progress = tracer.next_line();
        let is_pause = !matches!(progress, Progress::Line(_));
        if output.format == Format::Text && (is_pause || lines.len() >= LINES_THAT_SHARE_A_COLUMN) {
            output.write(&writer.lines(&std::mem::take(&mut lines)))?;
            output.flush()?;
        }
        match progress {
            Progress::Line(line) => {
                last_step = line.step;
                if output.format == Format::Json { entries.push((&*line).into()) } else { lines.push(*line) }
            }
            Progress::Waiting => {}
            Progress::Ended(end) => break end,
        }
    };
    let shown = end.outcome().result().filter(|shown| !reads_alike(shown, &tracer.final_term));
    let shown = shown.map(|shown| format!("shown as {}", shortened(shown, LONGEST_SHOWN)));
    let unmatched: Vec<String> = tracer.unmatched_names().into_iter().map(str::to_owned).collect();
    let location = tracer.location.take();
    drop(tracer);
    let verdict = Verdict::of_trace(&end, location, last_step, options.max_lines, &job.settings.limits);
    let footer = comments(verdict.clause.iter().chain(&shown));
    let rest = match output.format {
        Format::Json => {
            let printed = Printed { output: host.output(), errors: host.errors() };
            let header = Header::new(strategy, verdict, end.outcome().result(), &printed);
            json::text(&TraceReport { header, steps: entries })
        }
        Format::Markdown => markdown::fenced(&(writer.lines(&lines) + &footer)),
        Format::Latex => {
            latex::document(&writer.rows(&lines).into_iter().chain(footer.lines().map(Into::into)).collect::<Vec<_>>())
        }
        // Standard error, which is beside it, tells how the trace ended.
        _ if output.is_plain() => comments(&shown),
        _ => footer,
    };
    output.finish(&rest)?;
    Ok(conclude(&mut job, &end, &options, last_step, &unmatched))
}

/// Says on standard error what went wrong, and gives the exit status.
fn conclude(job: &mut Job, end: &End, options: &Options, last_step: u64, unmatched: &[String]) -> Status {
    job.name_unwritten();
    unmatched.iter().for_each(|name| complain(&format!("warning: no function called {name} was reached")));
    match end {
        End::Outcome(outcome) => job.conclude(outcome),
        End::Reached => Status::Finished,
        End::OutOfLines => {
            complain(&format!("error: {}", cut_short(end, options.max_lines, last_step).unwrap_or_default()));
            job.endless_by_strategy().into_iter().for_each(|note| complain(&format!("help: {note}")));
            Status::Limit
        }
    }
}

fn comments<'t>(texts: impl IntoIterator<Item = &'t String>) -> String {
    texts.into_iter().flat_map(|text| text.lines()).map(|line| format!("-- {line}\n")).collect()
}

/// Whether the last line says all that `show` does.
fn reads_alike(shown: &str, line: &str) -> bool {
    let squeezed = |text: &str| text.replace([' ', '(', ')'], "");
    line.contains('…') || squeezed(line).strip_prefix("return").unwrap_or(&squeezed(line)) == squeezed(shown)
}
