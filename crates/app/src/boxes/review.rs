//! A match of Shut the Box, looked back on.

use oddsbox_shut_the_box::Yardstick;
use oddsbox_table::{BoxRound, BoxTurn, Game, Match, Players, Skill, called};

use super::coach::solo_standing;
use super::measure::CoachMeasure;
use super::rules::how_to_win;
use super::score_sheet::{PHONE_ROOM, ScoreSheet};
use super::slips::{Slip, better_choices, slips};
use super::wording::round_result;
use crate::text::{Align, Grid, Section, join, or_dash, percent};

const COSTLIEST: usize = 3;

/// The rounds whose figures add up: those played to be won, or if there are none, all.
pub fn judged_alike(rounds: &[BoxRound]) -> Vec<&BoxRound> {
    let to_win = judged_by(Yardstick::Win, rounds);
    if to_win.is_empty() { rounds.iter().collect() } else { to_win }
}

/// A player's costliest slips in rounds that are judged alike.
pub fn costliest(player: &str, rounds: &[&BoxRound]) -> Vec<Slip> {
    let mut slips = slips(rounds.iter().copied(), |name| name == player);
    slips.truncate(COSTLIEST);
    slips
}

pub(crate) fn round_log(round: &BoxRound) -> Section {
    let measure = CoachMeasure::in_round(round);
    let mut section = Section::new(format!("Round {}", round.round), []);
    for turn in &round.turns {
        let score = turn.score.map_or("unfinished".into(), |score| format!("score {score}"));
        section.say(format!("{}, {score}", called(&turn.player)));
        if !turn.steps.is_empty() {
            section.show(turn_log(turn, measure));
        }
    }
    if round.is_over() {
        section.say(join(std::iter::once(round_result(round)).chain(solo_standing(round)), " "));
    }
    section
}

/// The summing-up of a match: its standing, luck and skill, and the worst slips.
pub(crate) fn findings(record: &Match, rounds: &[BoxRound]) -> Vec<Section> {
    let players = record.players();
    let mut sections = vec![standings(record, rounds)];
    for yardstick in [Yardstick::Win, Yardstick::Score] {
        let mut finished = judged_by(yardstick, rounds);
        finished.retain(|round| round.is_over());
        if !finished.is_empty() {
            sections.push(luck(players, &finished));
        }
    }
    sections.push(skill(players, rounds));

    let alike = judged_alike(rounds);
    let mut worst = Section::new("The costliest choices", []);
    for player in players.iter() {
        for Slip { round, player, comment, cost } in costliest(player.name(), &alike) {
            let cost = measure_of(&alike).amount(cost);
            worst.say(format!("Round {round}: {} {comment}, by {cost}.", called(&player)));
        }
    }
    if !worst.parts.is_empty() {
        sections.push(worst);
    }
    sections
}

fn judged_by(yardstick: Yardstick, rounds: &[BoxRound]) -> Vec<&BoxRound> {
    rounds.iter().filter(|round| round.yardstick == yardstick).collect()
}

fn measure_of(rounds: &[&BoxRound]) -> CoachMeasure {
    rounds.last().map_or(CoachMeasure::Points, |round| CoachMeasure::in_round(round))
}

fn standings(record: &Match, rounds: &[BoxRound]) -> Section {
    let scores = ScoreSheet::of_saved(record, rounds);
    let mut section = Section::new("Standings", []);
    for table in scores.earlier(PHONE_ROOM) {
        section.show(table);
    }
    section.show(scores.latest(PHONE_ROOM));
    if let Game::Box(game) = &record.opening().settings.game {
        section.say(how_to_win(game, record.players().len()));
    }
    scores.late_starts.into_iter().for_each(|note| section.say(note));
    section
}

/// How each player came from what they could expect to what they got, on average over the rounds.
fn luck(players: &Players, rounds: &[&BoxRound]) -> Section {
    let measure = measure_of(rounds);
    let is_points = measure == CoachMeasure::Points;
    let mut table = Grid::of_figures(if is_points {
        &["Player", "Expected", "Luck saved", "Slips cost", "Scored"]
    } else {
        &["Player", "Start", "Luck", "Slips", "Gifts", "Won"]
    });

    for player in players.iter() {
        let (account, played) = BoxRound::account(player.name(), rounds.iter().copied());
        if played == 0 {
            continue;
        }
        let value = |sum: f64| measure.value(sum / f64::from(played));
        let signed = |sum: f64| measure.signed(sum / f64::from(played));

        let mut row = vec![called(player.name()), value(account.start)];
        if is_points {
            row.extend([signed(account.luck), value(account.cost)]);
        } else {
            row.extend([signed(account.luck), signed(-account.cost), signed(account.others_cost)]);
        }
        row.push(value(account.end));
        table.rows.push(row);
    }

    let span = if rounds.len() > 1 { " a round" } else { "" };
    let mut section = Section::new(format!("Luck and skill, in {}{span}", measure.unit()), []);
    section.show(table);
    section.say(if is_points {
        "Each row starts from the score that perfect play expects. Good luck takes points off, and \
         slips add them. A minus under luck means that the dice were bad."
    } else {
        "Each row adds up: the share at the start, what everyone's dice gave, what the player's \
         slips gave away, and the gifts of others' slips. Plus helped, and minus hurt. One \
         player's good luck is the others' bad."
    });
    section
}

fn skill(players: &Players, rounds: &[BoxRound]) -> Section {
    let skills: Vec<Skill> =
        players.iter().map(|player| Skill::of(player.name(), rounds)).collect();
    let is_any_aided = skills.iter().any(|skill| skill.aided_decisions > 0);

    let headings = ["Player", "Best choices", "Accuracy", "With help"];
    let mut table = Grid::of_figures(if is_any_aided { &headings } else { &headings[..3] });
    for (player, skill) in players.iter().zip(skills) {
        let mut row = vec![
            called(player.name()),
            format!("{} of {}", skill.best_decisions, skill.decisions),
            or_dash(skill.accuracy.map(percent)),
        ];
        if is_any_aided {
            row.push(skill.aided_decisions.to_string());
        }
        table.rows.push(row);
    }

    let mut section = Section::new("Accuracy", []);
    section.show(table);
    if is_any_aided {
        section.say(
            "A choice made after a hint or the tutor's warning is marked \"with help\", and is left \
             out of accuracy.",
        );
    }
    section
}

fn turn_log(turn: &BoxTurn, measure: CoachMeasure) -> Grid {
    let mut table = Grid::of_figures(&["Dice", "Move", "Luck", "Better"]);
    table.alignment = vec![Align::Left, Align::Left, Align::Right, Align::Left];
    let marked = |text: String, aided: bool| if aided { text + " (with help)" } else { text };
    for step in &turn.steps {
        let played = match (step.tiles, turn.score) {
            (Some(tiles), _) => format!("shut {tiles}"),
            (None, Some(_)) => "stuck".into(),
            (None, None) => String::new(),
        };
        let better = better_choices(step)
            .into_iter()
            .map(|choice| format!("{} ({})", choice.best, measure.signed(choice.cost)));
        table.rows.push(vec![
            marked(join(&step.dice, " "), step.dice_aided),
            marked(played, step.aided),
            measure.signed(step.luck),
            join(better, ", "),
        ]);
    }
    table
}
