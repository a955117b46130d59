//! Shut the Box in words.

use oddsbox_shut_the_box::{Money, OneDie, Rules, Scoring, Yardstick};
use oddsbox_table::{BoxRound, BoxTurn, Form, Hint, Players, Step};
use serde::Serialize;

use super::{Section, count, join, or_dash, percent, victory};
use crate::terminal::art::{columns, row};

const COSTLIEST: usize = 3;

/// A choice that was not the best.
#[derive(Debug, Serialize)]
pub(crate) struct Slip {
    round: u32,
    player: String,
    /// What was done, and what was better.
    comment: String,
    cost: f64,
}

pub(crate) fn how_to_play(rules: Rules) -> Vec<String> {
    let setup = rules.setup();
    let limit = setup.max_shut.map_or(String::new(), |most| format!(", at most {most} at a time"));
    let score = match setup.scoring {
        Scoring::Count => "the number of tiles left open",
        Scoring::Digits => "the number that the open tiles spell (1, 2 and 5 score 125)",
        _ => "what the open tiles add up to",
    };
    let dice = match setup.one_die {
        OneDie::HighShut => "Once no tile above 6 is open, you may roll one die in place of two.",
        OneDie::LowTotal => {
            "Once the open tiles add up to 6 or less, you may roll one die in place of two."
        }
        OneDie::LowTotalForced => "Once the open tiles add up to 6 or less, you roll one die.",
        _ => "You always roll two dice.",
    };
    vec![
        format!(
            "Roll, then shut open tiles that add up to the roll{limit}. Go on until nothing fits. \
             Your score is {score}."
        ),
        "The lowest score wins the round, and tied players share the pot. Shutting every tile \
         wins at once."
            .into(),
        dice.into(),
    ]
}

/// A difference in value: "3.1% of the pot", or "1.2 points".
pub(crate) fn amount(yardstick: Yardstick, value: f64) -> String {
    match (yardstick, value.abs()) {
        (Yardstick::Win, ..0.0005) => "under 0.1% of the pot".into(),
        (Yardstick::Win, value) => format!("{} of the pot", percent(value)),
        (_, value) => format!("{value:.2} points"),
    }
}

/// A difference in value, with its sign and no unit.
fn signed(yardstick: Yardstick, value: f64) -> String {
    if yardstick == Yardstick::Win {
        format!("{:+.1}%", 100.0 * value + 0.0)
    } else {
        format!("{:+.2}", value + 0.0)
    }
}

pub(crate) fn dice(count: u8) -> &'static str {
    if count == 1 { "one die" } else { "two dice" }
}

/// What the hint measures, and each choice with its value, best first.
pub(crate) fn hint(hint: &Hint) -> (&'static str, Vec<(String, String)>) {
    let value = |value: f64| {
        if hint.goal == Yardstick::Win { percent(value) } else { format!("{value:.2}") }
    };
    let moves = hint.moves.iter().map(|rated| (rated.tiles.to_string(), value(rated.value)));
    let counts = hint.dice.iter().map(|rated| (dice(rated.count).to_owned(), value(rated.value)));
    (
        if hint.goal == Yardstick::Win { "share of the pot" } else { "expected score" },
        moves.chain(counts).collect(),
    )
}

/// The tutor's question. It does not give the answer away.
pub(crate) fn doubt(yardstick: Yardstick, cost: f64) -> String {
    format!("There is a better choice, by {}. Are you sure?", amount(yardstick, cost))
}

pub(crate) fn round_result(round: &BoxRound, seats: usize) -> String {
    let best = round.turns.iter().filter_map(|turn| turn.score).min().unwrap_or_default();
    match round.pot_cents {
        _ if seats == 1 => format!("Round {} ends on {best}.", round.round),
        Money(0) => {
            format!("{} with {best}.", victory(&round.winners, &format!("round {}", round.round)))
        }
        pot => format!("{} with {best}.", victory(&round.winners, &format!("the pot of {pot}"))),
    }
}

/// The coach's line or two after a round: the costliest slip by a person, and the luck.
pub(crate) fn remarks(players: &Players, round: &BoxRound) -> Vec<String> {
    let yardstick = Yardstick::for_seats(players.len());
    let is_coached = |name: &str| {
        players.first_person().is_none()
            || players.iter().any(|player| player.name() == name && player.bot().is_none())
    };
    let coached = || round.turns.iter().filter(|turn| is_coached(&turn.player));
    let decisions: u32 = coached().map(|turn| Form::of(&turn.player, [round]).decisions).sum();
    let skill = match slips([round]).into_iter().find(|slip| is_coached(&slip.player)) {
        Some(slip) => {
            Some(format!("{} {}, by {}.", slip.player, slip.comment, amount(yardstick, slip.cost)))
        }
        None => (decisions > 0)
            .then(|| format!("No slips in {}.", count(decisions, "choice", "choices"))),
    };
    let lucks = coached().map(|turn| (&turn.player, Form::of(&turn.player, [round]).luck));
    let luck = lucks.max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).map(|(name, luck)| {
        format!(
            "The dice {} {name} {}.",
            if luck < 0.0 { "cost" } else { "gave" },
            amount(yardstick, luck)
        )
    });
    skill.into_iter().chain(luck).collect()
}

/// A player's costliest slips in a match.
pub(crate) fn costliest(player: &str, rounds: &[BoxRound]) -> Vec<Slip> {
    slips(rounds).into_iter().filter(|slip| slip.player == player).take(COSTLIEST).collect()
}

pub(super) fn review(players: &Players, rounds: &[BoxRound]) -> Vec<Section> {
    let yardstick = Yardstick::for_seats(players.len());
    let round_log = |round: &BoxRound| {
        let mut lines: Vec<String> =
            round.turns.iter().flat_map(|turn| turn_log(turn, yardstick)).collect();
        lines.extend((!round.winners.is_empty()).then(|| round_result(round, players.len())));
        Section { title: format!("Round {}", round.round), lines }
    };
    let mut sections: Vec<Section> = rounds.iter().map(round_log).collect();

    let (mut table, mut slips) =
        (vec![row!["", "luck", "slips", "best choices", "accuracy"]], Vec::new());
    for name in players.iter().map(|player| player.name()) {
        let form = Form::of(name, rounds);
        let choices = format!("{} of {}", form.best_decisions, form.decisions);
        let [luck, cost] = [form.luck, -form.cost].map(|value| signed(yardstick, value));
        table.push(row![name, luck, cost, choices, or_dash(form.accuracy.map(percent))]);
        slips.extend(costliest(name, rounds).into_iter().map(|slip| {
            format!(
                "Round {}: {name} {}, by {}.",
                slip.round,
                slip.comment,
                amount(yardstick, slip.cost)
            )
        }));
    }
    let unit = if yardstick == Yardstick::Win { "shares of a pot" } else { "points" };
    sections
        .push(Section { title: format!("Luck and skill, in {unit}"), lines: columns("<", &table) });
    sections.extend(
        (!slips.is_empty())
            .then(|| Section { title: "The costliest choices".into(), lines: slips }),
    );
    sections
}

fn turn_log(turn: &BoxTurn, yardstick: Yardstick) -> Vec<String> {
    let score = turn.score.map_or("unfinished".into(), |score| format!("score {score}"));
    let step = |step: &Step| {
        let played = step
            .tiles
            .map_or(turn.score.map_or("", |_| "stuck").into(), |tiles| format!("shut {tiles}"));
        let better = better_choices(step)
            .map(|(_, best, cost)| format!("  {best} was better ({})", signed(yardstick, -cost)));
        let line = format!(
            "  {:<4} {played:<14} luck {:>7}",
            join(&step.dice, " "),
            signed(yardstick, step.luck)
        );
        line + &better.collect::<String>()
    };
    std::iter::once(format!("{}, {score}", turn.player))
        .chain(turn.steps.iter().map(step))
        .collect()
}

/// Every slip, the costliest first.
fn slips<'a>(rounds: impl IntoIterator<Item = &'a BoxRound>) -> Vec<Slip> {
    let mut slips = Vec::new();
    for round in rounds {
        for turn in &round.turns {
            slips.extend(turn.steps.iter().flat_map(better_choices).map(|(done, best, cost)| {
                Slip {
                    round: round.round,
                    player: turn.player.clone(),
                    comment: format!("{done} where {best} was better"),
                    cost,
                }
            }));
        }
    }
    slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    slips
}

/// What was done, what was best, and the cost, for each of a step's choices that had one.
fn better_choices(step: &Step) -> impl Iterator<Item = (String, String, f64)> {
    let rolled = step.dice_decision.filter(|decision| decision.cost > 0.0).map(|decision| {
        (
            format!("rolled {}", dice(step.dice.len() as u8)),
            format!("rolling {}", dice(decision.best)),
            decision.cost,
        )
    });
    let shut = step.tiles.zip(step.decision).filter(|(_, decision)| decision.cost > 0.0);
    rolled.into_iter().chain(shut.map(|(tiles, decision)| {
        (format!("shut {tiles}"), decision.best.to_string(), decision.cost)
    }))
}
