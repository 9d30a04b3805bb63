//! JUnit's XML, which continuous integration and marking systems read.

use maud::{Markup, PreEscaped, html};

use super::class::Submission;
use super::{TestOutcome, TestResult, count};
use crate::render::markup::document;

/// With a suite for each file.
pub fn of_files(tests: &[TestResult]) -> String {
    whole(html! { @for file in tests.chunk_by(|one, next| one.file == next.file) { (suite(&file[0].file, file)) } })
}

/// With a suite for each submission. One that was rejected has a single test, with an error.
pub fn of_class(class: &[Submission]) -> String {
    whole(html! {
        @for Submission { folder, tests } in class {
            @match tests {
                Ok(tests) => { (suite(folder, tests)) }
                Err(why) => {
                    testsuite name=(folder) tests="1" failures="0" errors="1" skipped="0" {
                        testcase name="check" classname=(folder) { error type="rejected" message=(opening(why)) { (why) } }
                    }
                }
            }
        }
    })
}

fn whole(suites: Markup) -> String {
    document(html! { (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")) testsuites { (suites) } })
}

fn opening(message: &str) -> &str {
    message.lines().next().unwrap_or_default()
}

fn suite(name: &str, tests: &[TestResult]) -> Markup {
    let errors = count(tests, TestOutcome::Error) + count(tests, TestOutcome::Limit);
    let (failures, skipped) = (count(tests, TestOutcome::Fail), count(tests, TestOutcome::Pending));
    html! {
        testsuite name=(name) tests=(tests.len()) failures=(failures) errors=(errors) skipped=(skipped) {
            @for test in tests {
                @let (kind, message) = (test.outcome.name(), opening(&test.message));
                "\n"
                testcase name=(test.name) classname=(name) file=(test.file) line=(test.line) {
                    @match test.outcome {
                        TestOutcome::Pass => {}
                        TestOutcome::Pending => { skipped message=(message) {} }
                        TestOutcome::Fail => { failure type=(kind) message=(message) { (test.details()) } }
                        _ => { error type=(kind) message=(message) { (test.details()) } }
                    }
                }
            }
        }
    }
}
