//! A journal keeps the names under which it was played. These are what its players are now called.

use std::collections::BTreeMap;

use crate::{Event, Player, Players, is_same_player};

/// For one match, each changed name and what it has become.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Aliases(Vec<(String, String)>);

impl Aliases {
    /// From each seat's name to the one in its place in `now_called`, which has no name twice.
    pub fn new(players: &Players, now_called: &[&str]) -> Self {
        let pairs = players.iter().map(Player::name).zip(now_called);
        let changed = pairs.filter(|(old, new)| old != *new);
        Self(changed.map(|(old, &new)| (old.into(), new.into())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// From the new names back to the journal's own.
    pub(crate) fn reversed(&self) -> Self {
        Self(self.0.iter().map(|(old, new)| (new.clone(), old.clone())).collect())
    }

    /// Whether a newcomer of this name would be taken, in the journal, for somebody else.
    pub(crate) fn is_former(&self, name: &str) -> bool {
        self.0.iter().any(|(old, _)| is_same_player(old, name))
            && self.0.iter().all(|(_, new)| new != name)
    }

    pub(crate) fn apply_to_players(&self, players: &mut Players) {
        players.names_mut().for_each(|name| self.apply(name));
    }

    pub(crate) fn apply(&self, name: &mut String) {
        if let Some((_, new)) = self.0.iter().find(|(old, _)| old == name) {
            name.clone_from(new);
        }
    }

    pub(crate) fn apply_to_event(&self, event: &mut Event) {
        if self.is_empty() {
            return;
        }

        let rename_all = |names: &mut Vec<String>| names.iter_mut().for_each(|n| self.apply(n));
        match event {
            Event::RoundStart { order, .. } => rename_all(order),
            Event::RoundEnd { scores, winners, winnings_cents, points, out, accounts, .. } => {
                rename_all(winners);
                out.iter_mut().for_each(rename_all);
                self.apply_to_keys(scores);
                self.apply_to_keys(winnings_cents);
                self.apply_to_keys(accounts);
                points.iter_mut().for_each(|points| self.apply_to_keys(points));
            }
            Event::MatchEnd { winners, totals, points } => {
                rename_all(winners);
                self.apply_to_keys(totals);
                points.iter_mut().for_each(|points| self.apply_to_keys(points));
            }
            Event::TurnStart { player, .. }
            | Event::Rolled { player, .. }
            | Event::Shut { player, .. }
            | Event::TurnEnd { player, .. }
            | Event::Undo { player, .. }
            | Event::Joined { player }
            | Event::Left { player }
            | Event::Joining { player }
            | Event::Leaving { player }
            | Event::Aided { player }
            | Event::Clock { player, .. }
            | Event::Rack { player, .. }
            | Event::Accepted { player, .. }
            | Event::Rejected { player, .. }
            | Event::Dropped { player, .. }
            | Event::Shuffled { player, .. }
            | Event::PlayEnd { player, .. } => self.apply(player),
            Event::MatchStart(_) | Event::Ante { .. } | Event::Seen(_) => {}
        }
    }

    fn apply_to_keys<T>(&self, by_name: &mut BTreeMap<String, T>) {
        for (mut name, value) in std::mem::take(by_name) {
            self.apply(&mut name);
            by_name.insert(name, value);
        }
    }
}
