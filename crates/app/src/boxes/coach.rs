//! What the coach says during a match.

use oddsbox_shut_the_box::Account;
use oddsbox_table::{BoxRound, Coaching, Game, Hint, Skill, View, called};

use super::measure::CoachMeasure;
use super::slips::slips;
use super::wording::dice;
use crate::text::{Grid, count};

/// Less than this is shown as nothing.
const SMALLEST_SHARE: f64 = 0.0005;

pub const REMARKS_EXPLAINED: &str = "Choices are measured against perfect play, and dice against \
                                     average rolls.";
pub const SAFE_ROLLS_EXPLAINED: &str = "Safe rolls are the rolls that you could play next.";

/// Each choice with its value, best first. A move also has its safe rolls.
pub fn hint(hint: &Hint, measure: CoachMeasure) -> Grid {
    let headings = ["Best first", measure.name(), "safe rolls"];
    let mut table =
        Grid::of_figures(if hint.moves.is_empty() { &headings[..2] } else { &headings });
    for rated in &hint.moves {
        let safe = format!("{} of 36", rated.safe_rolls);
        table.rows.push(vec![rated.tiles.to_string(), measure.value(rated.value), safe]);
    }
    for rated in &hint.dice {
        table.rows.push(vec![dice(rated.count).into(), measure.value(rated.value)]);
    }
    table
}

/// Where a score falls, if it is `better_than` that share of perfectly played turns.
pub fn standing(score: u32, better_than: f64) -> String {
    if score == 0 {
        let shut = 100.0 * (1.0 - better_than);
        return format!("Only {shut:.1}% of perfectly played turns shut the box.");
    }
    let worse = 100.0 * better_than;
    format!("{worse:.0}% of perfectly played turns end on a worse score than {score}.")
}

/// The same for a finished round that was played alone.
pub fn solo_standing(round: &BoxRound) -> Option<String> {
    Some(standing(round.turns.first()?.score?, round.better_than?))
}

/// That, unless the coach is off.
pub fn solo_remark(view: &View, round: &BoxRound) -> Option<String> {
    solo_standing(round).filter(|_| !is_off(view))
}

pub fn is_off(view: &View) -> bool {
    matches!(view.settings.game, Game::Box(game) if game.coach == Coaching::Off)
}

/// The coach's line or two after a round, unless it is off: a person's costliest slip, and luck.
pub fn remarks(view: &View, round: &BoxRound) -> Vec<String> {
    if is_off(view) {
        return Vec::new();
    }

    let is_person = |name: &str| view.players.has_person(name);
    let mut coached: Vec<&str> = round.players.iter().map(String::as_str).collect();
    if coached.iter().any(|name| is_person(name)) {
        coached.retain(|name| is_person(name));
    }

    let accounts = coached.iter().filter_map(|&name| Some((name, round.accounts.get(name)?)));
    let luckiest = accounts.rev().max_by(|a, b| a.1.luck.abs().total_cmp(&b.1.luck.abs()));
    let luck = luckiest
        .map(|(name, account)| on_luck(&called(name), account, CoachMeasure::in_round(round)));
    on_choices(&coached, round).into_iter().chain(luck).collect()
}

fn on_choices(coached: &[&str], round: &BoxRound) -> Option<String> {
    if let Some(slip) = slips([round], |name| coached.contains(&name)).first() {
        let cost = CoachMeasure::in_round(round).amount(slip.cost);
        return Some(format!("{} {}, by {cost}.", called(&slip.player), slip.comment));
    }

    let mut skill = Skill::default();
    coached.iter().for_each(|name| skill += Skill::of(name, [round]));
    let all = skill.decisions + skill.aided_decisions;
    let choices = count(all, "choice", "choices");
    match skill.aided_decisions {
        _ if all == 0 => None,
        0 => Some(format!("No slips in {choices}.")),
        aided => Some(format!("No slips in {choices}, {aided} made with help.")),
    }
}

fn on_luck(name: &str, account: &Account, measure: CoachMeasure) -> String {
    let Account { luck, others_cost, .. } = *account;
    if measure == CoachMeasure::Points {
        let verb = if luck < 0.0 { "cost" } else { "saved" };
        return format!("The dice {verb} {name} {}.", measure.amount(luck));
    }

    let moved = |change: f64| if change < 0.0 { "lowered" } else { "raised" };
    let mut sentence = format!(
        "The round's rolls {} {name}'s {} by {}",
        moved(luck),
        measure.name(),
        measure.value(luck)
    );
    if others_cost.abs() >= SMALLEST_SHARE {
        let by = measure.value(others_cost);
        sentence += &format!(", and others' slips {} it by {by}", moved(others_cost));
    }
    sentence + "."
}
