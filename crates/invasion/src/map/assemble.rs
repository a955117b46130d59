//! Gathers the roads of a map's lines under their cities, keeping each road once.

use std::collections::HashSet;

use super::doubts::{DoubtKind, Doubts, MapDoubt};
use super::part::{CityLine, TextPart};
use super::{Direction, Lists, Roads};

pub(super) fn assemble(
    cities: usize,
    lines: Vec<CityLine>,
    parts: Vec<TextPart<'_>>,
    doubts: &mut Doubts<'_>,
) -> Roads {
    let total = parts.iter().map(|part| part.targets.len()).sum();
    let mut gathered = Gathered {
        exits: Lists { starts: Vec::with_capacity(cities + 1), items: Vec::with_capacity(total) },
        directions: Vec::with_capacity(total),
        first_targets: [None; 4],
        further: HashSet::new(),
    };
    let lines_a_part = parts[0].ends.len();
    let mut add_line = |number: usize| {
        let (part, place) = (&parts[number / lines_a_part], number % lines_a_part);
        let span = place.checked_sub(1).map_or(0, |before| part.ends[before]) as usize
            ..part.ends[place] as usize;
        gathered.add(lines[number], &part.directions[span.clone()], &part.targets[span], doubts);
    };
    if lines.is_sorted_by_key(|line| line.city) {
        (0..lines.len()).for_each(add_line);
    } else {
        let mut order: Vec<u32> = (0..lines.len() as u32).collect();
        order.sort_by_key(|&number| lines[number as usize].city);
        order.into_iter().for_each(|number| add_line(number as usize));
    }
    drop((lines, parts));
    let Gathered { mut exits, directions, .. } = gathered;
    exits.starts.resize(cities + 1, exits.items.len() as u32);
    Roads::new(exits, directions)
}

struct Gathered {
    exits: Lists,
    directions: Vec<Direction>,
    /// Where the latest city's first road in each direction leads.
    first_targets: [Option<u32>; 4],
    /// The roads in a direction that their city already had.
    further: HashSet<(u32, Direction, u32)>,
}

impl Gathered {
    #[inline]
    fn add(
        &mut self,
        CityLine { city, rest }: CityLine,
        directions: &[Direction],
        targets: &[u32],
        doubts: &mut Doubts<'_>,
    ) {
        if self.exits.starts.len() == city as usize {
            self.exits.starts.push(self.exits.items.len() as u32);
            self.first_targets = [None; 4];
        }
        for (&direction, &to) in directions.iter().zip(targets) {
            let first = &mut self.first_targets[direction as usize];
            if first.is_none() {
                *first = Some(to);
            } else if *first != Some(to) && self.further.insert((city, direction, to)) {
                doubts.add(MapDoubt { at: rest, kind: DoubtKind::ForkedRoad { city, direction } });
            } else {
                doubts
                    .add(MapDoubt { at: rest, kind: DoubtKind::SameRoad { city, direction, to } });
                continue;
            }
            self.exits.items.push(to);
            self.directions.push(direction);
        }
    }
}
