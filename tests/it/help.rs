//! `--help`, and the scripts for shells.

use crate::common::needful;

fn commands() -> Vec<String> {
    let help = needful(&["--help"]).stdout;
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let names: Vec<String> = names.filter(|&name| name != "help").map(str::to_owned).collect();
    assert!(names.iter().any(|name| name == "trace"), "{help}");
    names
}

#[test]
fn every_help_leads_with_examples() {
    assert!(needful(&["--help"]).stdout.starts_with("Examples:\n  needful primes.hs"));
    for command in commands() {
        let help = needful(&[&command, "--help"]).stdout;
        assert!(help.starts_with(&format!("Examples:\n  needful {command}")), "{help}");
    }
}

#[test]
fn completion_scripts_know_every_command() {
    for shell in ["bash", "zsh", "fish"] {
        let script = needful(&["completions", shell]).stdout;
        assert!(commands().iter().all(|command| script.contains(command)) && script.contains("max-steps"), "{shell}");
    }
}
