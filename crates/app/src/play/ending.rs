//! The end of a match: what a host is asked before it, and the winner's screen after it.

use std::cmp::Reverse;

use oddsbox_shut_the_box::{Presence, Victory};
use oddsbox_table::{BoxFigures, Figures, Game, Match, Seat, Summary, called};
use serde::Serialize;

use super::{Badge, Mark, Session, wording};
use crate::text::{Confirmation, count, people, victory};

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub title: String,
    /// Why the winner won.
    pub why: String,
    /// The winners first.
    pub places: Vec<Badge>,
    pub settling_up: Option<String>,
}

impl Session {
    /// A lone player's last result is all the ending that there is.
    pub(super) fn ending(&self) -> Option<Ending> {
        let record = self.record();
        let winners = record.winners().filter(|_| record.players().len() > 1)?;
        let summary = Summary::of(record);

        let colours = self.colours();
        let place = |seat: Seat| Badge {
            name: called(record.players()[seat].name()),
            colour: colours[seat],
            mark: if summary.leaders.contains(&seat) { Mark::Winner } else { Mark::None },
            standing: match &summary.seats[seat] {
                Figures::Box(BoxFigures { best_score: Some(score), .. })
                    if record.rounds_finished() == 1 =>
                {
                    format!("scored {score}")
                }
                figures => wording::deciding_figure(figures),
            },
        };
        let mut seats: Vec<Seat> = record.players().seats().collect();
        let lowest_score = |seat: Seat| match &summary.seats[seat] {
            Figures::Box(own) => own.best_score.unwrap_or(u32::MAX),
            Figures::Quackey(_) => 0,
        };
        seats.sort_by_key(|&seat| {
            (Reverse((summary.leaders.contains(&seat), merit(&summary, seat))), lowest_score(seat))
        });

        Some(Ending {
            title: wording::winners(winners),
            why: why(record, &summary),
            places: seats.into_iter().map(place).collect(),
            settling_up: wording::settling_up_at(record),
        })
    }

    /// Unless the match is over.
    pub(super) fn asking_to_end(&self) -> Option<Confirmation> {
        let record = self.record();
        if record.winners().is_some() {
            return None;
        }

        let mut sentences = vec![what_will_count(record)];
        if record.players().len() > 1 {
            let leaders = record.players().names(record.leaders());
            sentences.push(match &leaders[..] {
                [] => "Nobody wins.".into(),
                _ => victory(&leaders, "the match") + ".",
            });
            sentences.extend(wording::settling_up_at(record));
        }
        if self.table.is_saved() {
            sentences.push("To stop only for now, just leave: the match is saved.".into());
        }

        let question = "End the match for good?".into();
        Some(Confirmation { question, consequence: sentences.join(" "), yes: "End the match" })
    }
}

fn what_will_count(record: &Match) -> String {
    let game = &record.opening().settings.game;
    let has_begun = record.players().seats().any(|seat| record.sheet_in_play(seat).is_some());
    if game.daily().is_some() && has_begun {
        "Your score so far will stand.".into()
    } else if record.is_between_rounds() {
        "The scores will stand as they are.".into()
    } else {
        format!("Round {} is not over, and will not count.", record.rounds_finished() + 1)
    }
}

/// The more, the better.
fn merit(summary: &Summary, seat: Seat) -> i64 {
    match &summary.seats[seat] {
        Figures::Box(BoxFigures { points: Some(points), .. }) => {
            0i64.saturating_sub_unsigned(*points)
        }
        Figures::Box(own) => own.wins.into(),
        Figures::Quackey(own) => own.total,
    }
}

fn why(record: &Match, summary: &Summary) -> String {
    let Some(&first) = summary.leaders.first() else {
        return "It was ended before a round was over.".into();
    };
    let best = merit(summary, first);
    let rounds = count(record.rounds_finished(), "round", "rounds");

    let Game::Box(game) = &summary.opening.settings.game else {
        return format!("The highest total wins: {best}, after {rounds}.");
    };
    let seats = record.box_seats();
    let still_in = seats.iter().filter(|seat| seat.presence == Presence::In).count();
    let reason = match game.victory() {
        Victory::MostRounds if best == 0 => "No round was won by anybody who is still in.".into(),
        Victory::MostRounds if record.rounds_finished() == 1 => {
            "The lowest score won the only round.".into()
        }
        Victory::MostRounds => {
            format!("The most rounds won take the match: {best} of {}.", record.rounds_finished())
        }
        Victory::LowestTotal => format!("The lowest total wins: {}, after {rounds}.", -best),
        Victory::LastIn(limit) => match still_in {
            0 => format!("All reached {limit}, and {} is the lowest of the last to do so.", -best),
            1 => format!("Nobody else is still in: a total of {limit} is out."),
            _ => format!("A total of {} is the lowest of those still in.", -best),
        },
    };

    let has_left_ahead =
        |&seat: &Seat| seats[seat].presence == Presence::Left && merit(summary, seat) >= best;
    let left = record.players().names(record.players().seats().filter(has_left_ahead));
    if left.is_empty() {
        reason
    } else {
        format!("{reason} {} left, and so could not win.", people(&left))
    }
}
