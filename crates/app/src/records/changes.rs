//! What players have done to their records. No journal is rewritten: these are applied on reading.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use oddsbox_table::{Aliases, Opening, Player, Players, Seat};
use serde::{Deserialize, Serialize};

use crate::logbook::{Logbook, Logged};
use crate::names::{Colour, is_same_player, spelt};
use crate::{App, Failure, Shelf};

pub(crate) type Changes = Logbook<Change>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub id: String,
    pub at: Timestamp,
    #[serde(flatten)]
    pub kind: ChangeKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "change", rename_all = "kebab-case")]
pub(crate) enum ChangeKind {
    /// It is this device's own, and no export carries it.
    Chosen {
        name: String,
        colour: Colour,
    },
    /// It covers the records up to its moment, so the old name is free from then on. Every device
    /// has a "Player 1", so for such a name `only` has the ids of the matches and answers. An
    /// imported rename is narrowed in the same way, where it would have merged two players.
    Renamed {
        from: String,
        to: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        only: Option<BTreeSet<String>>,
    },
    Deleted {
        r#match: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        first_play: Option<DeletedDaily>,
    },
    Restored {
        r#match: String,
    },
    /// A choice between two ways of playing a match, by their names on the shelf `apart`.
    Kept {
        way: String,
        dropped: String,
    },
    /// A friend's challenge has been taken up.
    Challenged(Rival),
}

/// Somebody who had the dice or rack of a round that is played here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rival {
    pub r#match: String,
    pub round: u32,
    /// The round's own score, if it was over by then. If not, it is the match's only round.
    pub score: Option<i64>,
    pub rival: String,
    pub rival_score: i64,
    pub code: String,
}

/// An export has no deleted journal, and so the deletion itself says which first play is spent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DeletedDaily {
    pub player: String,
    pub date: Date,
}

impl ChangeKind {
    /// An export may come from anybody, and a name in it is shown and given a seat.
    pub fn may_be_imported(&self) -> bool {
        match self {
            Self::Chosen { .. } => false,
            Self::Renamed { to: name, .. } | Self::Challenged(Rival { rival: name, .. }) => {
                spelt(name).is_ok_and(|spelling| spelling == *name)
            }
            Self::Deleted { .. } | Self::Restored { .. } | Self::Kept { .. } => true,
        }
    }
}

impl Change {
    /// The old and the new name, if this is a rename that covers the record.
    pub fn renames(&self, id: &str, made: Timestamp) -> Option<(&str, &str)> {
        let ChangeKind::Renamed { from, to, only } = &self.kind else { return None };
        let covers = only.as_ref().map_or(made <= self.at, |ids| ids.contains(id));
        covers.then_some((from, to))
    }
}

impl Logged for Change {
    const SHELF: Shelf = Shelf::Players;
    const FILE: &str = "changes";
    const VERSION: u64 = 1;
    const TYPE: &str = "change";

    fn id(&self) -> &str {
        &self.id
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

impl Changes {
    /// Who has the record of this id, which was made under `name` at that moment.
    pub fn now_called<'a>(&'a self, mut name: &'a str, id: &str, made: Timestamp) -> &'a str {
        for (from, to) in self.renames_of(id, made) {
            if is_same_player(from, name) {
                name = to;
            }
        }
        name
    }

    /// A merge passes over a match in which its two players met, since one cannot have two seats.
    pub fn aliases(&self, opening: &Opening, players: &Players) -> Aliases {
        let mut names: Vec<&str> = players.iter().map(Player::name).collect();
        for (from, to) in self.renames_of(&opening.id, opening.started) {
            let seat_of = |wanted| names.iter().position(|name| is_same_player(name, wanted));
            if let Some(seat) = seat_of(from)
                && players[Seat(seat)].bot().is_none()
                && seat_of(to).is_none_or(|other| other == seat)
            {
                names[seat] = to;
            }
        }
        Aliases::new(players, &names)
    }

    /// The old and the new name of each rename that covers a record, oldest first.
    fn renames_of(&self, id: &str, made: Timestamp) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().filter_map(move |change| change.renames(id, made))
    }

    /// The choices of who is playing are many, change no record, and stay on this device.
    pub fn without_choices(&self) -> Self {
        let mut others = Self::default();
        let is_other = |change: &&Change| !matches!(change.kind, ChangeKind::Chosen { .. });
        others.entries.extend(self.entries.iter().filter(is_other).cloned());
        others
    }

    /// Every choice of who is playing, oldest first.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = (&str, Colour)> {
        self.entries.iter().filter_map(|change| match &change.kind {
            ChangeKind::Chosen { name, colour } => {
                Some((self.now_called(name, &change.id, change.at), *colour))
            }
            _ => None,
        })
    }

    /// By the match's id, each deletion that has not been undone.
    pub fn deletions(&self) -> HashMap<&str, &Change> {
        let mut deletions = HashMap::new();
        for change in &self.entries {
            match &change.kind {
                ChangeKind::Deleted { r#match, .. } => deletions.insert(r#match.as_str(), change),
                ChangeKind::Restored { r#match } => deletions.remove(r#match.as_str()),
                _ => None,
            };
        }
        deletions
    }

    /// The dates whose first play this player has deleted.
    pub fn deleted_dailies(&self, player: &str) -> BTreeSet<Date> {
        let date_of = |(id, change): (&str, &Change)| {
            let ChangeKind::Deleted { first_play: Some(daily), .. } = &change.kind else {
                return None;
            };
            is_same_player(self.now_called(&daily.player, id, change.at), player)
                .then_some(daily.date)
        };
        self.deletions().into_iter().filter_map(date_of).collect()
    }

    /// Every challenge that has been taken up, oldest first.
    pub fn rivals(&self) -> impl Iterator<Item = &Rival> {
        self.entries.iter().filter_map(|change| match &change.kind {
            ChangeKind::Challenged(rival) => Some(rival),
            _ => None,
        })
    }

    /// The latest choice stands, so a device that chose otherwise before it asks again.
    pub fn is_dropped(&self, name_apart: &str) -> bool {
        let verdict = |change: &Change| match &change.kind {
            ChangeKind::Kept { way, .. } if way == name_apart => Some(false),
            ChangeKind::Kept { dropped, .. } if dropped == name_apart => Some(true),
            _ => None,
        };
        self.entries.iter().rev().find_map(verdict).unwrap_or(false)
    }

    /// A change that follows all the others and the moment `after`, however the clock is set.
    pub fn next(
        &self,
        app: &App,
        after: Option<Timestamp>,
        kind: ChangeKind,
    ) -> Result<Change, Failure> {
        let latest = self.entries.last().map(|change| change.at).max(after);
        let next = latest.and_then(|at| at.checked_add(SignedDuration::from_micros(1)).ok());
        let at = next.map_or(app.now(), |next| next.max(app.now()));
        Ok(Change { id: app.fresh_id()?, at, kind })
    }
}

impl App {
    pub(crate) fn changes(&self) -> Result<Changes, Failure> {
        Changes::read(self.storage()?)
    }

    /// One line is added, so that a kill leaves all of the change or none.
    pub(crate) fn change(&self, after: Option<Timestamp>, kind: ChangeKind) -> Result<(), Failure> {
        let mut changes = self.changes()?;
        let change = changes.next(self, after, kind)?;
        changes.add(self.storage()?, change).map(drop)
    }
}
