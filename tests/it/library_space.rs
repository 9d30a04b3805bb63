//! The library's list functions and loops neither leak nor recurse deeply.

use crate::common::{needful, project};

/// Far below the length of the lists, and above what a few frames and cells come to.
const FEW: u64 = 100;

/// Checks each expression under a heading of `tests/space/library.txt` for the given figures.
fn stays_small(heading: &str, figures: &[&str]) {
    let listing = std::fs::read_to_string(project("tests/space/library.txt")).unwrap();
    let section = listing.lines().skip_while(|line| *line != heading).skip(1);
    let expressions: Vec<&str> = section.map_while(|line| line.strip_prefix("  ")).collect();
    assert!(!expressions.is_empty(), "nothing is listed under {heading}");
    for expression in expressions {
        let report = needful(&["count", "tests/space/Library.hs", "-e", expression, "--format", "json"]).json();
        assert_eq!(report["outcome"], "value", "{expression}");
        for figure in figures {
            assert!(report[figure].as_u64().unwrap() < FEW, "{expression}: {figure} is {}", report[figure]);
        }
    }
}

#[test]
fn streaming_functions_take_constant_space() {
    stays_small("constant space", &["peak_stack", "peak_heap"]);
}

#[test]
fn functions_that_hold_the_list_take_little_stack() {
    stays_small("little stack", &["peak_stack"]);
}
