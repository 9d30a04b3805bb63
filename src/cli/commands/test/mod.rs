//! `needful test`

mod deadline;
mod submission;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use clap::Args;
use indicatif::ProgressBar;

use crate::cli::arguments::{memory_limit, number, size};
use crate::cli::files::{Folders, cannot_read, original, read_source};
use crate::cli::output::{OutputArguments, refuse};
use crate::cli::{console, host, memory, parallel};
use crate::workspace::{
    ModuleFinder, Options, Process, Refusal, Request, SourceFile, Status, Submission, TestResult, Testing, Workspace,
};
use deadline::Deadline;

#[derive(Args, Debug)]
#[command(before_help = "Examples:
  needful test homework.hs
  needful test Laws.hs --seed 7 -o results.xml
  needful test Tests.hs --each submissions/* -o marks.csv

Formats: text, json, csv, junit")]
pub struct Arguments {
    /// Haskell files with `prop_…` properties, `-- >>>` examples, or HUnit or hspec suites
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Also look for imported modules in DIR
    #[arg(short = 'i', long = "include", value_name = "DIR")]
    included: Vec<PathBuf>,
    /// Mark a class: take the imports from each DIR in turn, in the sandbox
    #[arg(long, value_name = "DIR", num_args = 1..)]
    each: Vec<PathBuf>,
    /// Try properties on other random cases
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// Stop a test after N steps [default: 100 million]
    #[arg(long, value_name = "N", value_parser = number, help_heading = "Limits")]
    max_steps: Option<u64>,
    /// Stop a test when heap and stack need more than SIZE, such as 200M or 4G
    #[arg(long, value_name = "SIZE", value_parser = size, help_heading = "Limits")]
    max_memory: Option<u64>,
    /// Stop a test after SECONDS
    #[arg(long, value_name = "SECONDS", value_parser = number, default_value_t = 60, help_heading = "Limits")]
    max_time: u64,
    /// Make every use of a file or of the environment an IO error
    #[arg(long, help_heading = "Limits")]
    sandbox: bool,
    #[command(flatten)]
    output: OutputArguments,
}

/// One use of the command.
struct Marker<'m> {
    arguments: &'m Arguments,
    files: Vec<(&'m Path, SourceFile)>,
    max_memory: usize,
}

pub fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let read = |path: &PathBuf| read_source(path).map_err(|error| Refusal::usage(cannot_read(path, &error)));
    let files = arguments.files.iter().map(|path| Ok((path.as_path(), read(path)?))).collect::<Result<Vec<_>, _>>()?;
    let mut output = arguments.output.open(Testing::FORMATS)?;
    let workers = parallel::workers(if arguments.each.is_empty() { files.len() } else { arguments.each.len() });
    let share =
        (workers > 1).then(memory::half_of_available).flatten().map_or(u64::MAX, |bytes| bytes / workers as u64);
    let max_memory = memory_limit(arguments.max_memory.unwrap_or(share.min(Request::default().max_memory as u64)));
    let (marker, format) = (Marker { arguments, files, max_memory }, output.style().format);
    let status = if arguments.each.is_empty() {
        let (tests, refused) = marker.own_tests();
        if let Some(status) = refused.filter(|_| tests.is_empty()) {
            return Ok(status);
        }
        output.write(&Testing::report(&tests, format))?;
        refused.unwrap_or(if tests.iter().any(|it| it.outcome.is_failure()) {
            Status::Failed
        } else {
            Status::Finished
        })
    } else {
        let class = marker.class()?;
        output.write(&Testing::class_report(&class, format))?;
        if class.iter().all(Submission::is_faultless) { Status::Finished } else { Status::Failed }
    };
    output.commit().map(|()| status)
}

impl Marker<'_> {
    /// A file that is refused is complained of, and does not keep the others from running.
    fn own_tests(&self) -> (Vec<TestResult>, Option<Status>) {
        let results = parallel::map(&self.files, |(path, file), bar| {
            self.test(file, &mut Folders::new(Some(path), &self.arguments.included), None, bar)
        });
        let (mut tests, mut refused) = (Vec::new(), None);
        for result in results {
            match result {
                Ok(more) => tests.extend(more),
                Err(refusal) => refused = refused.or(Some(refuse(refusal))),
            }
        }
        (tests, refused)
    }

    fn class(&self) -> Result<Vec<Submission>, Refusal> {
        for (_, file) in &self.files {
            Workspace::check_syntax(file, console::options())?;
        }
        if let Some(other) = self.arguments.each.iter().find(|folder| !folder.is_dir()) {
            let advice = "--each takes a folder for each submission, as in `--each submissions/*/`";
            return Err(Refusal::usage(format!("{} is not a folder; {advice}", other.display())));
        }
        let library = Workspace::load(None, &mut Folders::new(None, &[]), console::options()).modules();
        let marked = parallel::map(&self.arguments.each, |folder, bar| {
            let tests = catch_unwind(AssertUnwindSafe(|| self.submission(folder, &library, bar)));
            let tests = match tests {
                Ok(Err(refusal)) if refusal.status == Status::Usage => return Err(refusal),
                Ok(tests) => tests.map_err(|refusal| refusal.message),
                Err(_) => Err("needful itself failed on this submission".into()),
            };
            Ok(Submission { folder: folder.display().to_string(), tests })
        });
        marked.into_iter().collect()
    }

    fn submission(&self, folder: &Path, library: &[String], bar: &ProgressBar) -> Result<Vec<TestResult>, Refusal> {
        let (mut all, mut is_used) = (Vec::new(), false);
        for (path, file) in &self.files {
            let (included, beside_tests) = (&self.arguments.included[..], path.parent().unwrap_or(path));
            let mut modules =
                submission::Modules { library, included, folder, beside_tests, is_used, is_shadowed: false };
            let mut tests = self.test(file, &mut modules, Some(folder), bar)?;
            tests.iter_mut().filter(|_| modules.is_shadowed).for_each(|test| test.trace = None);
            is_used = modules.is_used;
            all.extend(tests);
        }
        let message = "error: the tests import nothing from this folder; is a model answer in a folder that -i names?";
        if is_used { Ok(all) } else { Err(Refusal { status: Status::Rejected, message: message.into() }) }
    }

    fn test(
        &self,
        file: &SourceFile,
        modules: &mut dyn ModuleFinder,
        submission: Option<&Path>,
        bar: &ProgressBar,
    ) -> Result<Vec<TestResult>, Refusal> {
        let Arguments { included, seed, max_steps, max_time, sandbox, .. } = self.arguments;
        let (deadline, is_sandboxed) = (Deadline::of_this_thread(), *sandbox || submission.is_some());
        let request = Request {
            max_steps: *max_steps,
            max_memory: self.max_memory,
            process: Process { background: Some(deadline), ..host::process(&file.name, &[], is_sandboxed) },
            interrupt: Some(&deadline.has_passed),
            ..Request::default()
        };
        let folders = included.iter().map(PathBuf::as_path).chain(submission);
        let flags = folders.flat_map(|folder| ["-i".to_owned(), folder.display().to_string()]);
        let run_begins = |name: &str| {
            deadline.set(*max_time);
            bar.set_message(submission.map_or_else(|| name.to_owned(), |folder| folder.display().to_string()));
        };
        let usual = console::options();
        let testing = Testing {
            options: Options { colours_messages: usual.colours_messages && submission.is_none(), ..usual },
            seed: *seed,
            files: if is_sandboxed { None } else { Some(original) },
            trace_flags: flags.chain(is_sandboxed.then(|| "--sandbox".into())).collect(),
            run_begins: &run_begins,
            ..Testing::new(file, &request)
        };
        testing.run(modules)
    }
}
