//! A lone round of Shut the Box, as a challenge holds it, and two of them side by side.

use jiff::Timestamp;
use oddsbox_chance::Seed;
use oddsbox_shut_the_box::Rules;
use oddsbox_table::{
    Action, BoxRound, BoxSettings, BoxTurn, Command, Game, Log, Opening, Players, RollRecord, Seat,
    Settings, Table,
};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::link::impossible;
use crate::Failure;
use crate::boxes::{CoachMeasure, dice};
use crate::text::{Align, Grid, Section, count, join, list};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BoxAttempt {
    rules: Rules,
    /// The round of the seed whose dice it had.
    round: u32,
    /// How many dice were rolled each time, and the tiles that were then shut.
    rolls: Vec<(u32, Vec<u32>)>,
    /// How many choices followed a hint or the tutor's warning.
    helped: usize,
}

/// One of two players who had the same dice.
pub(super) struct Side<'a> {
    pub name: &'a str,
    pub attempt: &'a BoxAttempt,
    pub turn: BoxTurn,
}

impl BoxAttempt {
    pub fn of(game: &BoxSettings, round: &BoxRound) -> Option<Self> {
        let steps = &round.turns.first().filter(|_| round.is_over())?.steps;
        let roll = |step: &RollRecord| {
            (step.dice.len() as u32, step.tiles.map(|tiles| tiles.numbers()).unwrap_or_default())
        };
        let aids = steps.iter().flat_map(|step| [step.dice_aided, step.aided]);
        Some(Self {
            rules: game.rules,
            round: game.dice_in(round.round),
            rolls: steps.iter().map(roll).collect(),
            helped: aids.filter(|&is_aided| is_aided).count(),
        })
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.rules, self.round) == (other.rules, other.round)
    }

    pub fn settings(&self, players: Players) -> Settings {
        let dice_of_round = (self.round != 1).then_some(self.round);
        let game = BoxSettings { rules: self.rules, dice_of_round, ..BoxSettings::default() };
        Settings { rounds: Some(1), ..Settings::new(players, Game::Box(game)) }
    }

    /// The turn that the moves make at a table with this seed, with the coach's verdicts.
    pub fn replay(&self, seed: &Seed) -> Result<BoxTurn, Failure> {
        let settings = self.settings(Players::default());
        let opening = Opening::new(settings, seed.clone(), Timestamp::UNIX_EPOCH, 0);
        let mut table = Table::open(opening, None, None).map_err(impossible)?;

        let mut actions = Vec::new();
        for (dice, tiles) in &self.rolls {
            actions.push(Action::Roll { dice: Some(*dice) });
            if !tiles.is_empty() {
                actions.push(Action::Shut { tiles: tiles.clone() });
            }
        }

        let now = Instant::now();
        while table.tick(now).is_some() {}
        for action in actions {
            table.submit(Command::new(Seat::FIRST, action), now).map_err(impossible)?;
            while table.tick(now).is_some() {}
        }

        match table.record().log() {
            Log::Rounds([round]) if round.is_over() => Ok(round.turns[0].clone()),
            _ => Err(impossible("its turn does not reach its end")),
        }
    }
}

pub(super) fn side_by_side(sides: [Side<'_>; 2]) -> Vec<Section> {
    let [own, rival] = &sides;
    let mut table = Grid::of_figures(&["Roll", own.name, rival.name]);
    table.alignment.fill(Align::Left);
    for place in 0..own.turn.steps.len().max(rival.turn.steps.len()) {
        let cell = |side: &Side<'_>| side.turn.steps.get(place).map(in_brief).unwrap_or_default();
        table.rows.push(vec![(place + 1).to_string(), cell(own), cell(rival)]);
    }

    let mut rolls = Section::new("Roll by roll", []);
    rolls.show(table);
    for Side { name, attempt, .. } in sides.iter().filter(|side| side.attempt.helped > 0) {
        rolls.say(format!("{name} had help with {}.", count(attempt.helped, "choice", "choices")));
    }
    vec![parting(&sides), rolls]
}

fn in_brief(step: &RollRecord) -> String {
    let done = step.tiles.map_or("stuck".into(), |tiles| format!("shut {tiles}"));
    format!("{}: {done}", join(&step.dice, " "))
}

/// What somebody chose, and what that gave away.
struct Parting {
    done: String,
    cost: f64,
    best: String,
}

impl Parting {
    fn of_dice(step: &RollRecord) -> Option<Self> {
        let verdict = step.dice_decision?;
        let done = format!("rolled {}", dice(step.dice.len() as u8));
        Some(Self { done, cost: verdict.cost, best: format!("rolled {}", dice(verdict.best)) })
    }

    fn of_tiles(step: &RollRecord) -> Option<Self> {
        let verdict = step.decision?;
        let done = format!("shut {}", step.tiles?);
        Some(Self { done, cost: verdict.cost, best: format!("shut {}", verdict.best) })
    }
}

/// The first choice in which the two differed, and what the coach makes of it.
fn parting(sides: &[Side<'_>; 2]) -> Section {
    let [own, rival] = sides;
    let mut section = Section::new("Where your games parted", []);
    for (number, (one, other)) in (1..).zip(own.turn.steps.iter().zip(&rival.turn.steps)) {
        let open = list(&Vec::from_iter(one.open.iter()));
        let (moment, choices) = if one.dice.len() != other.dice.len() {
            (
                format!("Before roll {number}, you both had {open} open"),
                [one, other].map(Parting::of_dice),
            )
        } else if one.tiles != other.tiles {
            let total: u32 = one.dice.iter().sum();
            (
                format!("On roll {number}, you both had to make {total} from {open}"),
                [one, other].map(Parting::of_tiles),
            )
        } else {
            continue;
        };

        if let [Some(one), Some(other)] = choices {
            section.say(format!(
                "{moment}. {} {}, and {} {}.",
                own.name, one.done, rival.name, other.done
            ));
            section.say(verdict([(own, one), (rival, other)]));
        }
        return section;
    }

    section.say("They never did: you made the same choices from first to last.");
    section
}

fn verdict(mut choices: [(&Side<'_>, Parting); 2]) -> String {
    choices.sort_by(|(_, a), (_, b)| a.cost.total_cmp(&b.cost));
    let [(wiser, better), (other, worse)] = choices;

    let gap = worse.cost - better.cost;
    let mut sentences = vec![if gap == 0.0 {
        "The coach finds the two choices equally good.".into()
    } else {
        let gap = CoachMeasure::Points.amount(gap);
        format!("The coach prefers {}'s choice, which scores {gap} less on average.", wiser.name)
    }];
    if better.cost > 0.0 {
        sentences.push(format!("Perfect play would have {}.", better.best));
    }
    if gap > 0.0 && other.turn.score < wiser.turn.score {
        sentences.push(format!("This time, the rest of the turn went {}'s way.", other.name));
    }
    sentences.join(" ")
}
