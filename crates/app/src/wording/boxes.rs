//! Shut the Box in words.

use oddsbox_shut_the_box::{Money, ScoreChance};
use oddsbox_table::{
    BoxRound, BoxSettings, BoxTurn, Coaching, Form, Game, Hint, Log, Match, Players, Settings, Step,
};
use serde::Serialize;

use super::text::victory;
use super::{Align, Section, Table, count, join, list, or_dash, percent};

const COSTLIEST: usize = 3;

pub const REMARKS_EXPLAINED: &str = "Choices are measured against perfect play, and dice against \
                                     average rolls.";

/// What the coach's figures are called in one match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Pot,
    /// The same figures as for a pot, where nothing is staked.
    Chance,
    Points,
}

impl Measure {
    pub fn of(record: &Match) -> Self {
        let last_round = match record.log() {
            Log::Rounds(rounds) => rounds.last(),
            _ => None,
        };
        Self::in_round(record.players().len(), last_round.unwrap_or(&BoxRound::default()))
    }

    pub fn in_round(seats: usize, round: &BoxRound) -> Self {
        if seats == 1 {
            Self::Points
        } else if round.pot_cents == Money(0) {
            Self::Chance
        } else {
            Self::Pot
        }
    }

    /// What a hint's values are.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pot => "share of the pot",
            Self::Chance => "chance to win",
            Self::Points => "expected score",
        }
    }

    /// Which way those values are good.
    pub fn direction(self) -> &'static str {
        if self == Self::Points { "lower is better" } else { "higher is better" }
    }

    /// The size of a difference: "3.1% of the pot", or "1.20 points".
    pub fn amount(self, difference: f64) -> String {
        let size = difference.abs();
        let share = if size < 0.0005 { "under 0.1%".into() } else { percent(size) };
        match self {
            Self::Pot => format!("{share} of the pot"),
            Self::Chance => format!("{share} in chance to win"),
            Self::Points => format!("{size:.2} points"),
        }
    }

    /// The tutor's question. It does not give the answer away.
    pub fn doubt(self, cost: f64) -> String {
        format!("There is a better choice, by {}. Are you sure?", self.amount(cost))
    }

    fn value(self, value: f64) -> String {
        if self == Self::Points { format!("{value:.2}") } else { percent(value) }
    }

    /// A difference with its sign, which is plus where it helped.
    fn signed(self, difference: f64) -> String {
        // Adding zero turns a negative zero into a plain one.
        if self == Self::Points {
            format!("{:+.2}", difference + 0.0)
        } else {
            format!("{:+.1}%", 100.0 * difference + 0.0)
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::Pot => "shares of a pot",
            Self::Chance => "chance to win",
            Self::Points => "points",
        }
    }
}

/// A choice that was not the best.
#[derive(Debug, Serialize)]
pub struct Slip {
    round: u32,
    player: String,
    /// What was done, and what was better.
    comment: String,
    cost: f64,
}

pub(super) fn rules(game: &BoxSettings) -> String {
    match game.ante.money() {
        Money(0) => game.rules.summary(),
        ante => format!("{}, an ante of {ante}", game.rules.summary()),
    }
}

pub(super) fn how_to_play(settings: &Settings, game: &BoxSettings) -> Vec<Section> {
    let mut winning = Section::new("Winning", []);
    if settings.players.len() == 1 {
        winning.say("Alone, play for the lowest score. Shutting every tile scores 0.");
    } else {
        winning.say(
            "Each player takes one turn at a fresh box. The lowest score wins the round and any \
             pot, ties share, and shutting every tile wins at once.",
        );
        let end = match settings.fixed_rounds() {
            Some(rounds) => format!("after {}", count(rounds, "round", "rounds")),
            None => "when you stop".into(),
        };
        winning.say(format!("The match goes to whoever has won the most rounds {end}."));
    }
    vec![Section::new("A turn", game.rules.explanation()), winning]
}

pub(super) fn glossary() -> Section {
    let sentences = [
        "The coach knows the exact odds of every position. A hint ranks your choices, best first.",
        "Luck is how much better or worse a roll left you than an average roll would have. A slip \
         is a choice other than the best, and its cost is what it gave away.",
        "Accuracy is the share of your choices that were as good as any.",
    ];
    Section::new("The coach", sentences.map(String::from))
}

/// How to read the scoreboard.
pub fn scoreboard_note(measure: Measure) -> String {
    let rivals = "The lowest score wins a round, and the most rounds won take the match.";
    match measure {
        Measure::Points => "The lower the score, the better. A shut box scores 0.".into(),
        Measure::Chance => format!("{rivals} Chance is of winning this round, with perfect play."),
        Measure::Pot => format!("{rivals} Share is of this pot, on average with perfect play."),
    }
}

pub fn dice(count: u8) -> &'static str {
    if count == 1 { "one die" } else { "two dice" }
}

/// Each choice with its value, best first.
pub fn hint(hint: &Hint, measure: Measure) -> Table {
    let mut table = Table::of_figures(&["Best first", measure.name()]);
    for rated in &hint.moves {
        table.rows.push(vec![rated.tiles.to_string(), measure.value(rated.value)]);
    }
    for rated in &hint.dice {
        table.rows.push(vec![dice(rated.count).into(), measure.value(rated.value)]);
    }
    table
}

pub fn rolled(player: &str, faces: &[u32]) -> String {
    format!("{player} rolls {}.", list(faces))
}

pub fn turn_result(player: &str, score: u32) -> String {
    match score {
        0 => format!("{player} shuts the box!"),
        _ => format!("{player} is stuck, and scores {score}."),
    }
}

pub fn round_result(round: &BoxRound, seats: usize) -> String {
    let best = round.turns.iter().filter_map(|turn| turn.score).min().unwrap_or_default();
    let prize = match round.pot_cents {
        _ if seats == 1 => return format!("Round {} ends on {best}.", round.round),
        Money(0) => format!("round {}", round.round),
        pot => format!("the pot of {pot}"),
    };
    format!("{} with {best}.", victory(&round.winners, &prize))
}

/// Where a score falls among turns that are played for the least.
pub fn standing(score: u32, spread: &[ScoreChance]) -> String {
    let chance_of = |is_wanted: &dyn Fn(u32) -> bool| {
        let ends = spread.iter().filter(|end| is_wanted(end.score));
        100.0 * ends.fold(0.0, |sum, end| sum + end.chance)
    };
    if score == 0 {
        let chance = chance_of(&|other| other == 0);
        return format!("Only {chance:.1}% of perfectly played turns shut the box.");
    }
    let chance = chance_of(&|other| other > score);
    format!("{score} is better than {chance:.0}% of perfectly played turns.")
}

/// The coach's line or two after a round, unless it is off: a person's costliest slip, and luck.
pub fn remarks(settings: &Settings, round: &BoxRound) -> Vec<String> {
    if matches!(settings.game, Game::Box(game) if game.coach == Coaching::Off) {
        return Vec::new();
    }

    let players = &settings.players;
    let measure = Measure::in_round(players.len(), round);
    let is_coached = |name: &str| {
        let is_person = players.seat(name).is_some_and(|seat| players.is_person(seat));
        is_person || players.first_person().is_none()
    };
    let coached = round.turns.iter().filter(|turn| is_coached(&turn.player));
    let forms: Vec<_> = coached.map(|turn| (turn, Form::of(&turn.player, [round]))).collect();

    let mut remarks = Vec::new();
    let decisions: u32 = forms.iter().map(|(_, form)| form.decisions).sum();
    if let Some(slip) = slips([round], is_coached).first() {
        let cost = measure.amount(slip.cost);
        remarks.push(format!("{} {}, by {cost}.", slip.player, slip.comment));
    } else if decisions > 0 {
        remarks.push(format!("No slips in {}.", count(decisions, "choice", "choices")));
    }

    let luckiest = forms.iter().max_by(|a, b| a.1.luck.abs().total_cmp(&b.1.luck.abs()));
    if let Some((turn, form)) = luckiest {
        let verb = if form.luck < 0.0 { "cost" } else { "gave" };
        remarks.push(format!("The dice {verb} {} {}.", turn.player, measure.amount(form.luck)));
    }
    remarks
}

/// A player's costliest slips in a match.
pub fn costliest(player: &str, rounds: &[BoxRound]) -> Vec<Slip> {
    let mut slips = slips(rounds, |name| name == player);
    slips.truncate(COSTLIEST);
    slips
}

pub(super) fn round_log(round: &BoxRound, seats: usize) -> Section {
    let measure = Measure::in_round(seats, round);
    let mut section = Section::new(format!("Round {}", round.round), []);
    for turn in &round.turns {
        let score = turn.score.map_or("unfinished".into(), |score| format!("score {score}"));
        section.say(format!("{}, {score}", turn.player));
        if !turn.steps.is_empty() {
            section.show(turn_log(turn, measure));
        }
    }
    if !round.winners.is_empty() {
        section.say(round_result(round, seats));
    }
    section
}

/// The summing-up of a match: its standing, luck and skill, and the worst slips.
pub(super) fn findings(record: &Match, rounds: &[BoxRound]) -> Vec<Section> {
    let measure = Measure::of(record);
    let mut sections = Vec::new();
    if record.players().len() > 1 {
        sections.push(standings(record, rounds));
    }
    sections.push(luck_and_skill(record.players(), rounds, measure));

    let mut worst = Section::new("The costliest choices", []);
    for player in record.players().iter() {
        for Slip { round, player, comment, cost } in costliest(player.name(), rounds) {
            worst.say(format!("Round {round}: {player} {comment}, by {}.", measure.amount(cost)));
        }
    }
    if !worst.parts.is_empty() {
        sections.push(worst);
    }
    sections
}

fn standings(record: &Match, rounds: &[BoxRound]) -> Section {
    let is_wagered = rounds.iter().any(|round| round.pot_cents != Money(0));
    let headings = ["Player", "Rounds won", "Winnings"];
    let mut table = Table::of_figures(if is_wagered { &headings } else { &headings[..2] });
    for (seat, player) in record.players().iter().enumerate() {
        let mut row = vec![player.name().into(), record.totals()[seat].to_string()];
        if is_wagered {
            let payouts = rounds.iter().filter_map(|round| round.payouts_cents.get(seat));
            row.push(format!("{:+}", Money(payouts.map(|payout| payout.0).sum())));
        }
        table.rows.push(row);
    }

    let mut section = Section::new("Standings", []);
    section.show(table);
    section
}

fn luck_and_skill(players: &Players, rounds: &[BoxRound], measure: Measure) -> Section {
    let mut table = Table::of_figures(&["Player", "Luck", "Slips", "Best choices", "Accuracy"]);
    let a_round = |total: f64| measure.signed(total / rounds.len().max(1) as f64);
    for player in players.iter() {
        let form = Form::of(player.name(), rounds);
        table.rows.push(vec![
            player.name().into(),
            a_round(form.luck),
            a_round(-form.cost),
            format!("{} of {}", form.best_decisions, form.decisions),
            or_dash(form.accuracy.map(percent)),
        ]);
    }

    let span = if rounds.len() > 1 { " a round" } else { "" };
    let mut section = Section::new(format!("Luck and skill, in {}{span}", measure.unit()), []);
    section.show(table);
    section.say(
        "Luck is what the dice gave beyond an average roll, and slips are what choices gave away. \
         Plus helped, and minus hurt.",
    );
    section
}

fn turn_log(turn: &BoxTurn, measure: Measure) -> Table {
    let mut table = Table::of_figures(&["Dice", "Move", "Luck", "Better"]);
    table.alignment = vec![Align::Left, Align::Left, Align::Right, Align::Left];
    for step in &turn.steps {
        let played = match (step.tiles, turn.score) {
            (Some(tiles), _) => format!("shut {tiles}"),
            (None, Some(_)) => "stuck".into(),
            (None, None) => String::new(),
        };
        let better = better_choices(step)
            .into_iter()
            .map(|choice| format!("{} ({})", choice.best, measure.signed(choice.cost)));
        let luck = measure.signed(step.luck);
        table.rows.push(vec![join(&step.dice, " "), played, luck, join(better, ", ")]);
    }
    table
}

/// The slips of the wanted players, the costliest first.
fn slips<'a>(
    rounds: impl IntoIterator<Item = &'a BoxRound>,
    is_wanted: impl Fn(&str) -> bool,
) -> Vec<Slip> {
    let mut slips = Vec::new();
    for round in rounds {
        for turn in round.turns.iter().filter(|turn| is_wanted(&turn.player)) {
            for BetterChoice { done, best, cost } in turn.steps.iter().flat_map(better_choices) {
                let comment = format!("{done} where {best} was better");
                slips.push(Slip { round: round.round, player: turn.player.clone(), comment, cost });
            }
        }
    }
    slips.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    slips
}

struct BetterChoice {
    done: String,
    best: String,
    cost: f64,
}

fn better_choices(step: &Step) -> Vec<BetterChoice> {
    let mut choices = Vec::new();
    if let Some(decision) = step.dice_decision
        && decision.cost > 0.0
    {
        choices.push(BetterChoice {
            done: format!("rolled {}", dice(step.dice.len() as u8)),
            best: format!("rolling {}", dice(decision.best)),
            cost: decision.cost,
        });
    }
    if let (Some(tiles), Some(decision)) = (step.tiles, step.decision)
        && decision.cost > 0.0
    {
        choices.push(BetterChoice {
            done: format!("shut {tiles}"),
            best: decision.best.to_string(),
            cost: decision.cost,
        });
    }
    choices
}
