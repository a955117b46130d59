//! Names for the formats that cannot hold every character.

use std::borrow::Cow;

use hashbrown::HashSet;

use crate::map::hashed_name::fold;
use crate::map::lex::{is_compass_road, is_space};
use crate::map::names::MAX_NAME_BYTES;
use crate::map::spelling::Spelling;
use crate::map::{Map, Names};

/// Room for `_` and any number that tells a name from another.
const SUFFIX_BYTES: usize = 11;

impl Map {
    /// The map with names that a plain map can hold: `_` for a space and for each of `= , ; #`.
    pub fn fit_for_plain(&self) -> Cow<'_, Self> {
        if self.has_compass {
            return Cow::Borrowed(self);
        }
        // A plain map takes names that differ only in the punctuation around them for one city.
        let identity = |name: &str| match Spelling::of(name, true).core {
            "" => fold(name),
            core => fold(core),
        };
        Cow::Owned(self.renamed(|name| name.replace(|c| ends_a_name(c) || c == '=', "_"), identity))
    }

    /// The map with names that can be parted by spaces, for networkx as well as for Oddsbox.
    pub(super) fn fit_for_spaces(&self) -> Self {
        let fit = |name: &str| {
            let mut name = name.replace(ends_a_name, "_");
            if name.starts_with('"') {
                name.replace_range(..1, "_");
            }
            if is_compass_road(&name) { name.replace('=', "_") } else { name }
        };
        self.renamed(fit, fold)
    }

    /// A name that would be taken for another gets a number. One that fits already comes first.
    fn renamed(&self, fit: impl Fn(&str) -> String, identity: impl Fn(&str) -> String) -> Self {
        let old_names = || self.cities().map(|city| self.name(city));
        let mut taken = HashSet::new();
        let is_kept: Vec<bool> =
            old_names().map(|name| fit(name) == name && taken.insert(identity(name))).collect();

        let mut names = Names::with_capacity(is_kept.len());
        let mut number = 1;
        for (old, is_kept) in old_names().zip(is_kept) {
            let fitted = fit(old);
            let stem = &fitted[..fitted.floor_char_boundary(MAX_NAME_BYTES - SUFFIX_BYTES)];
            let mut name = fitted.clone();
            while !is_kept && !taken.insert(identity(&name)) {
                number += 1;
                name = format!("{stem}_{number}");
            }
            names.push(&name);
        }
        Self { names, ..self.clone() }
    }
}

fn ends_a_name(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '#')
}
