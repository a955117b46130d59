//! A refused word that the table could allow. A guest asks for that, and the host confirms it.

use oddsbox_table::{QuackeyBoard, Seat};
use serde::Serialize;

use super::Verdict;
use crate::play::{Appeal, Session};
use crate::text::Confirmation;

/// A word that the host may allow.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dispute {
    #[cfg_attr(test, ts(type = "number"))]
    seat: Seat,
    label: String,
    /// Whether it is the last entry of the play on this screen.
    is_latest: bool,
    /// For a guest's word.
    to_allow: Option<Confirmation>,
}

/// A guest's own refused word.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnDispute {
    label: String,
    can_ask: bool,
}

impl Dispute {
    /// `shown` is the seat whose play is on the host's screen.
    pub(super) fn all(
        session: &Session,
        board: &QuackeyBoard,
        shown: Option<Seat>,
        verdict: Option<&Verdict>,
    ) -> Vec<Self> {
        let record = session.record();
        let mut disputes = Vec::new();
        for seat in record.players().seats() {
            let word = board.disputed.filter(|_| shown == Some(seat)).map(|word| word.to_string());
            if session.guests().invited.contains(&seat) {
                if session.guests().appeal(seat, record) == Some(Appeal::Made) {
                    disputes.push(Self::of_guest(seat, record.players()[seat].name(), word));
                }
            } else if let Some(word) = word {
                let last_refused = board.play.as_ref().and_then(|play| play.refused.last());
                let is_refused = verdict.is_some_and(|verdict| !verdict.is_good);
                let is_latest = is_refused && last_refused == Some(&word);
                // Beside its refusal, the offer needs no more words.
                let label = if is_latest {
                    format!("Allow {word}")
                } else {
                    format!("Allow {word} after all")
                };
                disputes.push(Self { seat, label, is_latest, to_allow: None });
            }
        }
        disputes
    }

    /// A host who has the same letters and is yet to finish cannot be shown the word.
    fn of_guest(seat: Seat, name: &str, word: Option<String>) -> Self {
        let (question, caveat) = match word {
            Some(word) => (format!("Allow {word} for {name}?"), ""),
            None => (
                format!("Allow {name}'s refused word?"),
                " It is hidden from you until everyone has played these letters.",
            ),
        };
        let consequence = format!("The rules refused it. If you allow it, it counts.{caveat}");
        Self {
            seat,
            label: format!("{name} asks you to allow a word"),
            is_latest: false,
            to_allow: Some(Confirmation { question, consequence, yes: "Allow it" }),
        }
    }
}

impl OwnDispute {
    pub(super) fn of(session: &Session, seat: Seat) -> Option<Self> {
        let word = session.record().disputed(seat)?;
        let appeal = session.guests().appeal(seat, session.record());
        let label = match appeal {
            None => format!("Ask the host to allow {word}"),
            Some(Appeal::Made) => format!("The host has been asked about {word}."),
            Some(Appeal::Declined) => format!("The host did not allow {word}."),
        };
        Some(Self { label, can_ask: appeal.is_none() })
    }
}
