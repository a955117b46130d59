//! Joins the cities whose names differ only by the punctuation around them, as `"Berlin"` and
//! `Berlin.` do. A name that has no such twin stays as it is written.

use hashbrown::HashMap;

use super::Names;
use super::doubts::{DoubtKind, MapDoubt};
use super::hashed_name::{Name, fold};
use super::index::Index;
use super::spelling::{SINGLE_QUOTES, Spelling};

/// The cities that are left once twins are joined.
pub(super) struct Joined {
    pub names: Names,
    /// The new number of each old city.
    pub numbers: Vec<u32>,
    /// About the new cities.
    pub doubts: Vec<MapDoubt>,
}

/// A punctuated city, and where it is first named.
struct Twin<'a> {
    city: u32,
    name: Name,
    spelling: Spelling<'a>,
}

/// Joins the twins, if there are any. Each takes the place of the first of its spellings.
pub(super) fn join_twins(text: &str, index: &Index) -> Option<Joined> {
    let families = families(text, index);
    if families.is_empty() {
        return None;
    }

    let old_names = index.names();
    let mut firsts: Vec<u32> = (0..old_names.count() as u32).collect();
    let mut new_names = HashMap::new();
    let mut misspelt = Vec::new();
    for (plain, twins) in families {
        let first = twins[0].city.min(plain.unwrap_or(u32::MAX));
        for city in twins.iter().map(|twin| twin.city).chain(plain) {
            firsts[city as usize] = first;
        }

        let name = match plain {
            Some(city) => old_names.get(city).to_owned(),
            None => shared_spelling(&twins),
        };
        misspelt.extend(twins.into_iter().filter(|twin| text[twin.name.span()] != name));
        new_names.insert(first, name);
    }

    let mut names = Names::with_capacity(firsts.len());
    let mut numbers = Vec::with_capacity(firsts.len());
    for (city, first) in (0..).zip(firsts) {
        let number = if first < city {
            numbers[first as usize]
        } else {
            names.push(new_names.get(&city).map_or(old_names.get(city), String::as_str))
        };
        numbers.push(number);
    }

    let doubt = |Twin { city, name, .. }| MapDoubt {
        at: name.start,
        kind: DoubtKind::Punctuated { city: numbers[city as usize], end: name.end },
    };
    let doubts = misspelt.into_iter().map(doubt).collect();
    Some(Joined { names, numbers, doubts })
}

/// For each name with several spellings: the city that is spelt plainly, and the others in order.
fn families<'a>(text: &'a str, index: &Index) -> Vec<(Option<u32>, Vec<Twin<'a>>)> {
    // Where nothing opens with a single quote, the one in A' is a prime, and tells it from A.
    let opens_singly = |(_, name): &(u32, Name)| text[name.span()].starts_with(SINGLE_QUOTES);
    let with_single_quotes = index.punctuated().iter().any(opens_singly);

    let mut by_core: HashMap<String, Vec<Twin<'_>>> = HashMap::new();
    for &(city, name) in index.punctuated() {
        let spelling = Spelling::of(&text[name.span()], with_single_quotes);
        if !spelling.core.is_empty() && spelling.core.len() < name.span().len() {
            by_core.entry(fold(spelling.core)).or_default().push(Twin { city, name, spelling });
        }
    }

    let mut families = Vec::new();
    for twins in by_core.into_values() {
        let core = twins[0].spelling.core;
        let plain = index.find(core, Name::of(core, 0..core.len())).map(|found| found.city);
        if plain.is_some() || twins.len() > 1 {
            families.push((plain, twins));
        }
    }
    families
}

/// Punctuation that every spelling has is part of the name, as the last stop of `D.C.` is.
fn shared_spelling(twins: &[Twin<'_>]) -> String {
    let Spelling { mut before, core, mut after } = twins[0].spelling;
    for twin in twins {
        while !twin.spelling.before.ends_with(before) {
            before = &before[before.ceil_char_boundary(1)..];
        }
        while !twin.spelling.after.starts_with(after) {
            after = &after[..after.floor_char_boundary(after.len() - 1)];
        }
    }
    [before, core, after].concat()
}
