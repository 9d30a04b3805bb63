//! A program and a command line, as the playground gives them.

use std::collections::BTreeMap;
use std::str::FromStr;

use needful::workspace::{
    Command, CompareOptions, CountDetail, Format, GraphOptions, Library, ModuleFinder, Options, Order, Over, Refusal,
    Request, Selection, SourceFile, Strategy, TraceOptions, Transcript, View, Workspace,
};
use serde::Deserialize;

/// This is real memory in a browser. It allows rows of 6,000 items.
const STACK_BYTES: usize = 48 << 20;
/// A tab has less to spare than a process.
const MAX_MEMORY_MIB: usize = 512;
const MOST_VALUES: u64 = 1000;

pub const STRATEGIES: &[Strategy] = &Strategy::ALL;

#[derive(Clone, Deserialize, PartialEq)]
pub struct File {
    pub name: String,
    text: String,
}

/// The main file is the first.
#[derive(Clone, Default, Deserialize, PartialEq)]
pub struct Files(Vec<File>);

impl File {
    fn source(&self) -> SourceFile {
        SourceFile { name: self.name.clone(), bytes: self.text.clone().into_bytes() }
    }
}

impl Files {
    pub fn load(&mut self) -> Workspace {
        let main = self.0.first().map(File::source);
        Workspace::load(main.as_ref(), self, Options { stack_bytes: STACK_BYTES, ..Options::default() })
    }
}

impl ModuleFinder for Files {
    /// A file that is opened in a browser has lost its folder, so `Shape.hs` serves for `Geometry/Shape.hs`.
    fn find(&mut self, module: &str) -> Result<Option<SourceFile>, String> {
        let named = |stem: &str| {
            self.0
                .iter()
                .skip(1)
                .find(|file| file.name.rsplit_once('.').is_some_and(|(it, _)| it.replace('/', ".") == stem))
        };
        // `Data.List` must not be taken for the user's `List.hs`.
        let declares = |file: &&File| {
            let is_header = |line: &str| line.trim_start_matches(['>', ' ']).starts_with("module");
            let header = file.text.lines().find(|line| is_header(line)).unwrap_or_default();
            header.split(|it: char| it.is_whitespace() || it == '(').filter(|it| !matches!(*it, "" | ">")).nth(1)
                == Some(module)
        };
        let flattened = || named(module.rsplit('.').next()?).filter(declares);
        Ok(named(module).or_else(flattened).map(File::source))
    }
}

#[derive(Clone, Deserialize)]
pub struct Job {
    pub files: Files,
    command: String,
    /// By the names that the `needful` command gives them, without dashes. A switch has any value.
    flags: BTreeMap<String, String>,
}

fn choose<T: Copy>(flag: &str, name: &str, all: &[T], name_of: impl Fn(T) -> String) -> Result<T, Refusal> {
    let found = all.iter().copied().find(|&it| name_of(it) == name);
    found.ok_or_else(|| Refusal::usage(format!("there is no {flag} `{name}`")))
}

/// The formats of the command of that name.
pub fn formats(command: &str) -> Result<Vec<String>, Refusal> {
    let job = Job { files: Files::default(), command: command.into(), flags: BTreeMap::new() };
    Ok(job.command()?.formats().iter().map(|format| format.name()).collect())
}

impl Job {
    fn flag(&self, name: &str) -> Option<&str> {
        self.flags.get(name).map(String::as_str).filter(|value| !value.trim().is_empty())
    }

    fn number<T: FromStr>(&self, name: &str) -> Result<Option<T>, Refusal> {
        let wrong =
            |value| Refusal::usage(format!("--{name} takes a whole number that is not too large, and not `{value}`"));
        self.flag(name).map(|value| value.trim().parse().map_err(|_| wrong(value))).transpose()
    }

    fn names(&self, name: &str) -> Vec<String> {
        self.flag(name).unwrap_or_default().split([',', ' ']).filter(|it| !it.is_empty()).map(String::from).collect()
    }

    pub fn is_trace(&self) -> bool {
        self.command == "trace"
    }

    pub fn request(&self) -> Result<Request, Refusal> {
        let strategy = self.flag("strategy").unwrap_or(Strategy::default().name());
        Ok(Request {
            expression: self.flag("expression").map(String::from),
            strategy: choose("strategy", strategy, STRATEGIES, |it| it.name().into())?,
            order: if self.flag("order") == Some("right") { Order::Right } else { Order::Left },
            library: self.flag("library").map(|name| if name == "real" { Library::Real } else { Library::Textbook }),
            keeps_callers: self.flag("no-tail-calls").is_some(),
            max_steps: self.number("max-steps")?,
            max_stack: self.number("max-stack")?,
            max_memory: self.number("max-memory")?.unwrap_or(MAX_MEMORY_MIB).saturating_mul(1 << 20),
            ..Request::default()
        })
    }

    pub fn trace(&self) -> Result<TraceOptions, Refusal> {
        let usual = TraceOptions::default();
        Ok(TraceOptions {
            view: self.flag("view").map_or(Ok(usual.view), |name| choose("view", name, &View::ALL, View::name))?,
            marks_redexes: self.flag("redexes").is_some(),
            from: self.number("from")?,
            to: self.number("to")?,
            selection: Selection {
                start: self.names("break").pop(),
                only: self.names("only"),
                skip: self.names("skip"),
                into: self.names("into"),
            },
            max_lines: self.number("max-lines")?.unwrap_or(usual.max_lines),
            max_nodes: self.number("max-nodes")?.unwrap_or(usual.max_nodes),
            ..usual
        })
    }

    fn over(&self) -> Result<Over, Refusal> {
        let (first, last) = (self.number("first")?.unwrap_or(1), self.number("last")?.unwrap_or(10u64));
        if last < first || last - first >= MOST_VALUES {
            return Err(Refusal::usage(format!("the range must increase, and have at most {MOST_VALUES} values")));
        }
        Ok(Over { variable: self.flag("variable").unwrap_or("n").trim().into(), values: (first..=last).collect() })
    }

    pub fn command(&self) -> Result<Command, Refusal> {
        Ok(match self.command.as_str() {
            "run" => Command::Run(None),
            "trace" => Command::Trace(self.trace()?),
            "count" => {
                Command::Count(if self.flag("lines").is_some() { CountDetail::Lines } else { CountDetail::Busiest })
            }
            "compare" => {
                Command::Compare(CompareOptions { shows_traces: self.flag("trace").is_some(), traces: self.trace()? })
            }
            "growth" => Command::CompareOver(self.over()?),
            "graph" => {
                let max_nodes = self.number("max-nodes")?.unwrap_or(GraphOptions::default().max_nodes);
                Command::Graph(GraphOptions { at: self.number("at")?, max_nodes })
            }
            "profile" => Command::Profile,
            "explain" => Command::Explain(self.names("function").pop()),
            other => return Err(Refusal::usage(format!("there is no command `{other}`"))),
        })
    }

    pub fn frontend(&self) -> Result<Transcript, Refusal> {
        let format = match self.flag("format") {
            Some(name) => choose("format", name, self.command()?.formats(), Format::name)?,
            None => Format::Text,
        };
        let mut frontend = Transcript::new(format);
        frontend.style.width = self.number("width")?.unwrap_or(frontend.style.width).max(20);
        frontend.input = self.flags.get("input").cloned().unwrap_or_default().into_bytes();
        Ok(frontend)
    }
}
