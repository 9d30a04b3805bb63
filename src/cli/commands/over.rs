//! The argument of `needful compare --over`.

use crate::cli::arguments::number;
use crate::workspace::Over;

const MOST_VALUES: u64 = 1000;

/// `n=1..20`, `n=10,20..100` or `n=1,10,100`.
pub fn parse(text: &str) -> Result<Over, String> {
    let expected = || "expected a variable and its values, as in n=1..20, n=100,200..1000 or n=1,10,100".to_owned();
    let (variable, values) = text.split_once('=').ok_or_else(expected)?;
    let (variable, values) = (variable.trim(), values.trim().trim_start_matches('[').trim_end_matches(']'));
    let is_in_name = |it: char| it.is_alphanumeric() || "_'".contains(it);
    if !variable.starts_with(char::is_lowercase) || !variable.chars().all(is_in_name) {
        return Err(format!("`{variable}` is not the name of a variable"));
    }
    let (listed, last) = values.split_once("..").map_or((values, None), |(listed, last)| (listed, Some(last.trim())));
    let mut values = listed.split(',').map(|value| number(value.trim())).collect::<Result<Vec<u64>, _>>()?;
    if let Some(last) = last.map(number).transpose()? {
        let (first, gap) = match values[..] {
            [first] if first <= last => (first, 1),
            [first, second] if first < second && first <= last => (first, second - first),
            _ => return Err(format!("the range must increase; {}", expected())),
        };
        values = (0..=((last - first) / gap).min(MOST_VALUES)).map(|index| first + index * gap).collect();
    }
    values.sort_unstable();
    values.dedup();
    if values.len() as u64 > MOST_VALUES {
        return Err(format!("at most {MOST_VALUES} values can be tried; take larger steps, as in n=1000,2000..20000"));
    }
    Ok(Over { variable: variable.into(), values })
}
