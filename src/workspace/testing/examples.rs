//! Runs the examples of comments at a prompt.

use super::doctest::{Comment, Example};
use super::{TestOutcome, TestResult, Testing};
use crate::primitives::{Host, MemoryHost};
use crate::render::shortened;
use crate::run::Outcome;
use crate::session::World;
use crate::syntax::Line;
use crate::workspace::request::Defaults;
use crate::workspace::state::{Messages, State};
use crate::workspace::{ModuleFinder, Refusal, Workspace};

const LONGEST_NAME: usize = 80;
const LONGEST_OUTPUT: usize = 4000;

struct Prompt<'p> {
    testing: &'p Testing<'p>,
    modules: &'p mut dyn ModuleFinder,
    host: MemoryHost,
    /// Whether a line has defined or imported something.
    has_changed: bool,
}

/// What one comment defines, the next must not see; so after such a comment the file is loaded again.
pub fn run(
    testing: &Testing,
    mut workspace: Workspace,
    modules: &mut dyn ModuleFinder,
    comments: &[Comment],
) -> Result<Vec<TestResult>, Refusal> {
    let (setup, others): (Vec<&Comment>, Vec<&Comment>) = comments.iter().partition(|comment| comment.is_setup);
    let mut prompt = Prompt { testing, modules, host: testing.host(&[]), has_changed: false };
    let mut results = prompt.comments(&mut workspace, &setup)?;
    let mut is_stale = false;
    for comment in others {
        if is_stale {
            (workspace, prompt.host) = (testing.load(prompt.modules)?, testing.host(&[]));
            prompt.comments(&mut workspace, &setup)?;
        }
        prompt.has_changed = false;
        results.extend(prompt.comments(&mut workspace, &[comment])?);
        is_stale = prompt.has_changed;
    }
    Ok(results)
}

impl Prompt<'_> {
    fn comments(&mut self, workspace: &mut Workspace, comments: &[&Comment]) -> Result<Vec<TestResult>, Refusal> {
        let examples = comments.iter().flat_map(|comment| &comment.examples);
        examples.filter_map(|example| workspace.with(|state| self.example(state, example)).transpose()).collect()
    }

    /// A line that only prepares for others has no result, unless it goes wrong.
    fn example(&mut self, state: &mut State, example: &Example) -> Result<Option<TestResult>, Refusal> {
        let (testing, messages) = (self.testing, Messages { is_coloured: false, ..state.messages });
        let name = format!(">>> {}", shortened(&example.input, LONGEST_NAME));
        (testing.run_begins)(&name);
        let (session, input) = (state.session()?, example.input.as_str());
        let (mut listener, mut is_expression) = (self.host.listener(), false);
        listener.news();
        let reply = match input.strip_prefix(':').map(|command| command.split_once(' ').unwrap_or((command, ""))) {
            Some(("t" | "type", text)) => session.type_of(text).map(|ty| (None, format!("{} :: {ty}", text.trim()))),
            Some(("set" | "seti", flags)) => {
                self.has_changed = true;
                let extensions = flags.split_whitespace().filter_map(|flag| flag.strip_prefix("-X"));
                let unknown = extensions.filter(|name| !session.resolver().set_extension(name));
                Ok((None, unknown.map(|name| format!("the extension {name} is not supported\n")).collect()))
            }
            Some((other, _)) => Ok((None, format!("an example can use :type and :set, but not :{other}"))),
            None => session.parse("<example>", input).and_then(|line| {
                is_expression = matches!(line, Line::Expression(_));
                self.has_changed |= !is_expression;
                let settings = testing.request.settings(Defaults::COUNT);
                let reply = session.enter(line, World { finder: self.modules, host: &mut self.host, settings })?;
                // Only a full disk fails to flush, and then what fitted is the output.
                _ = self.host.flush();
                let [output, errors] = listener.news();
                Ok((reply.outcome, errors + &output))
            }),
        };
        let ending = match &reply {
            Err(errors) => (TestOutcome::Error, messages.text(errors)),
            Ok((None | Some(Outcome::Value(_)), output)) if example.accepts(output) => {
                if !is_expression && example.expected.is_empty() {
                    return Ok(None);
                }
                (TestOutcome::Pass, String::new())
            }
            Ok((None | Some(Outcome::Value(_)), output)) => (TestOutcome::Fail, difference(example, output)),
            Ok((Some(Outcome::Error(failure)), output)) => {
                match format!("{output}*** Exception: {}", failure.message) {
                    thrown if example.accepts(&thrown) => (TestOutcome::Pass, String::new()),
                    thrown => (TestOutcome::Error, difference(example, &thrown)),
                }
            }
            Ok((Some(outcome), _)) => testing.unanswered(outcome),
        };
        // What a line has defined or left in the heap, `trace` cannot see.
        let can_trace =
            ending.0.is_failure() && reply.is_ok() && is_expression && !self.has_changed && !input.contains('\n');
        self.has_changed |= ending.0 == TestOutcome::Limit;
        let trace = can_trace.then(|| testing.trace_command(input, &[]));
        Ok(Some(TestResult { trace, ..testing.result(&name, example.line, ending) }))
    }
}

fn difference(example: &Example, output: &str) -> String {
    let aligned = |text: &str| if text.is_empty() { "nothing".into() } else { text.replace('\n', "\n          ") };
    let start = &output[..output.floor_char_boundary(LONGEST_OUTPUT)];
    let more = if start.len() < output.len() { "…" } else { "" };
    format!("expected: {}\n but got: {}{more}", aligned(&example.expected.join("\n")), aligned(start.trim_end()))
}
