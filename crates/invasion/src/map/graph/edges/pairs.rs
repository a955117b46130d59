//! The usual names that a heading gives to the two ends of a road.

pub(super) const USUAL_WORDS: [[&str; 2]; 6] = [
    ["source", "target"],
    ["source", "destination"],
    ["from", "to"],
    ["src", "dst"],
    ["origin", "destination"],
    ["u", "v"],
];
const USUAL_ENDINGS: [[char; 2]; 2] = [['1', '2'], ['a', 'b']];
/// Decoration that may have nothing to set it apart, as in `FROMNODE`.
const GLUED_WORDS: [&str; 3] = ["nodeid", "node", "id"];
/// Every two are compared, so later columns are not looked at.
const MOST_COLUMNS: usize = 200;
/// A longer cell is no column's name.
const LONGEST_NAME: usize = 100;

/// How surely two names are a road's ends, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    SourceAndTarget,
    Bare,
    DecoratedAlike,
    DecoratedUnalike,
}

/// The columns of the likeliest usual pair, or of all those that are equally likely.
pub(super) fn usual_pairs<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<[usize; 2]> {
    let names: Vec<Vec<String>> = cells.take(MOST_COLUMNS).map(words).collect();
    let mut found = Vec::new();
    for (from, first) in names.iter().enumerate() {
        for (to, second) in names.iter().enumerate() {
            let likeness = by_words(first, second).or_else(|| by_endings(first, second, &names));
            found.extend(likeness.map(|likeness| (likeness, [from, to])));
        }
    }

    let best = found.iter().map(|&(likeness, _)| likeness).min();
    found
        .into_iter()
        .filter(|&(likeness, _)| Some(likeness) == best)
        .map(|(_, pair)| pair)
        .collect()
}

fn by_words(first: &[String], second: &[String]) -> Option<Likeness> {
    let is_usual = |a: &str, b: &str| USUAL_WORDS.contains(&[a, b]);
    let mut differences = first.iter().zip(second).filter(|(a, b)| a != b);
    let (a, b) = differences.next()?;
    let is_alike = first.len() == second.len() && differences.next().is_none();

    if !is_usual(a, b) {
        None
    } else if is_alike && first.len() == 1 {
        Some(if b == "target" { Likeness::SourceAndTarget } else { Likeness::Bare })
    } else if is_alike {
        Some(Likeness::DecoratedAlike)
    } else {
        // A single letter is too often the start of a real name.
        (a.len() > 1 && is_usual(&first[0], &second[0])).then_some(Likeness::DecoratedUnalike)
    }
}

/// As in `node1` and `node2`, or `Town A` and `Town B`.
fn by_endings(first: &[String], second: &[String], all: &[Vec<String>]) -> Option<Likeness> {
    let (mut stem, mut other_stem) = (first.concat(), second.concat());
    let endings = [stem.pop()?, other_stem.pop()?];
    if !USUAL_ENDINGS.contains(&endings) || stem != other_stem {
        return None;
    }

    let shares_stem = |name: &&Vec<String>| {
        let has_other_ending = name.concat().strip_prefix(&stem).is_some_and(|end| end.len() == 1);
        has_other_ending || (1..=name.len()).any(|count| name[..count].concat() == stem)
    };
    let is_pair =
        stem.ends_with(char::is_alphabetic) && all.iter().filter(shares_stem).count() == 2;
    is_pair.then_some(Likeness::DecoratedAlike)
}

/// In lower case: `FromNodeId`, `from_node_id` and `~From node ID` have the same three.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for c in name.chars().take(LONGEST_NAME) {
        let starts_word = c.is_uppercase() && previous.is_lowercase();
        if starts_word || c.is_numeric() != previous.is_numeric() {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        previous = c;
    }

    let mut words = Vec::new();
    for word in spaced.to_lowercase().split_whitespace() {
        let is_usual = |stem: &&str| stem.len() > 1 && USUAL_WORDS.as_flattened().contains(stem);
        match GLUED_WORDS.iter().find_map(|glued| word.strip_suffix(glued).filter(is_usual)) {
            Some(stem) => words.extend([stem.into(), word[stem.len()..].into()]),
            None => words.push(word.into()),
        }
    }
    words
}
