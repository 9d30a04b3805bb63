//! The counts and traces that the strategies are defined by. The cases are in `tests/contract`, and use `examples/`.

mod calculations;

use serde_json::Value;

use crate::common::{needful_in, project};

fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(project("tests/contract").join(name)).unwrap();
    let cases = toml::from_str::<Value>(&text).unwrap()["case"].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}

fn report(command: &str, case: &Value, flags: &[&str]) -> Value {
    let mut arguments = vec![command, "--format", "json", "-e", case["expr"].as_str().unwrap()];
    arguments.extend(case["file"].as_str().into_iter().chain(strings(&case["flags"])).chain(flags.iter().copied()));
    needful_in(&project("examples"), &arguments, b"").json()
}

fn meets(found: &Value, wanted: &Value) -> bool {
    let count = found.as_u64().unwrap_or(0);
    match (wanted, wanted.as_str().and_then(|text| text.split_once("= "))) {
        (Value::Object(keys), _) => keys.iter().all(|(key, wanted)| meets(&found[key], wanted)),
        (_, Some((">", bound))) => count >= bound.parse().unwrap(),
        (_, Some(("<", bound))) => found.is_u64() && count <= bound.parse().unwrap(),
        (Value::Number(exact), _) => exact.as_u64() == Some(count),
        _ => found == wanted,
    }
}

#[test]
fn counts() {
    for case in cases("counts.toml") {
        for strategy in ["need", "name", "value"] {
            let wanted: Vec<&Value> = ["all", strategy].iter().filter_map(|key| case.get(key)).collect();
            if !wanted.is_empty() {
                let found = report("count", &case, &["-s", strategy]);
                assert!(wanted.iter().all(|wanted| meets(&found, wanted)), "{case} by {strategy}: {found}");
            }
        }
    }
}

#[test]
fn traces() {
    let squeezed = |line: &str| line.replace(' ', "");
    for case in cases("traces.toml") {
        let report = report("trace", &case, &[]);
        let main_steps = report["steps"].as_array().unwrap().iter().filter(|step| step["depth"] == 0);
        let lines: Vec<String> = main_steps.map(|step| squeezed(step["expr"].as_str().unwrap())).collect();
        if let Some(exactly) = case.get("exactly") {
            assert_eq!(lines, strings(exactly).into_iter().map(squeezed).collect::<Vec<_>>());
        }
        let mut later = lines.iter();
        for wanted in strings(&case["through"]) {
            assert!(later.any(|line| *line == squeezed(wanted)), "{wanted} is not in its place in {lines:?}");
        }
    }
}
