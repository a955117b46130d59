//! A flag's list of values: `a,b,c`, with ranges such as `10..100:10`.

use std::collections::HashSet;

/// Ranges are stepped in whole millionths, so that 0.1 three times is 0.3.
const DECIMALS: usize = 6;
const ONE: u64 = 10u64.pow(DECIMALS as u32);
pub(super) const MAX_SETTINGS: usize = 10_000;

/// The values in a list, each once, in the order given. `check` gives a value's one spelling.
pub(crate) fn values(
    text: &str,
    check: impl Fn(&str) -> Result<String, String>,
) -> Result<Vec<String>, String> {
    let mut items = Vec::new();
    for item in text.split(',').map(str::trim) {
        if item.contains("..") {
            items.extend(range(item)?);
        } else {
            items.push(item.to_owned());
        }
        if items.len() > MAX_SETTINGS {
            return Err(too_many(items.len() as u64));
        }
    }

    let mut values = Vec::new();
    let mut seen = HashSet::new();
    for item in items {
        let value = check(&item).map_err(|limits| format!("{item:?} will not do: {limits}"))?;
        if seen.insert(value.clone()) {
            values.push(value);
        }
    }
    Ok(values)
}

fn range(text: &str) -> Result<Vec<String>, String> {
    let (ends, step) = text.split_once(':').unwrap_or((text, "1"));
    let numbers = ends.split_once("..").and_then(|(first, last)| {
        Some([millionths(first)?, millionths(last.trim_start_matches('='))?, millionths(step)?])
    });
    let [first, last, step] = numbers.ok_or(format!(
        "{text:?} is not a range; write FIRST..LAST or FIRST..LAST:STEP, with up to {DECIMALS} \
         decimals"
    ))?;
    if last < first {
        return Err(format!("the range {text:?} is empty; put the lower end first"));
    }
    let steps = (last - first)
        .checked_div(step)
        .ok_or(format!("the range {text:?} has a step of 0; make it larger"))?;
    if steps >= MAX_SETTINGS as u64 {
        return Err(too_many(steps.saturating_add(1)));
    }
    let decimal = |value: u64| {
        format!("{}.{:0DECIMALS$}", value / ONE, value % ONE)
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    };
    Ok((0..=steps).map(|place| decimal(first + place * step)).collect())
}

fn millionths(text: &str) -> Option<u64> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let digits = format!("{whole}{fraction:0<DECIMALS$}");
    let plain = !whole.is_empty()
        && fraction.len() <= DECIMALS
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    if plain { digits.parse().ok() } else { None }
}

fn too_many(count: u64) -> String {
    format!("{count} values are past the limit of {MAX_SETTINGS}; take a larger step")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, String> {
        values(text, |item| Ok(item.to_owned())).map(|values| values.join(" "))
    }

    #[test]
    fn ranges_are_inclusive_and_exact() {
        assert_eq!(read("10..30:10, 5,20").unwrap(), "10 20 30 5");
        assert_eq!(read("0..0.35:0.1").unwrap(), "0 0.1 0.2 0.3");
        assert_eq!(read("off,2..3").unwrap(), "off 2 3");
    }

    #[test]
    fn bad_ranges_are_named() {
        for (text, mention) in [
            ("5..1", "empty"),
            ("1..5:0", "step of 0"),
            ("5\t..1", r#""5\t..1" is empty"#),
            ("1..5:\r0", r#""1..5:\r0" has a step"#),
            ("1...5", "not a range"),
            ("..5", "not a range"),
            ("1..999999", "10000"),
        ] {
            assert!(read(text).unwrap_err().contains(mention), "{text}");
        }
    }
}
