//! The strategy card, which fits in the box's lid.

use oddsbox_shut_the_box::{Card, CardEntry, Choice, Goal, Rules, Solver, Tiles};
use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::wording::dice;
use crate::text::{Align, Grid, Section, count, sentence};

/// As many as fit on one sheet.
const EXCEPTIONS_SHOWN: usize = 20;

/// What a card plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum CardGoal {
    Score,
    Shut,
}

impl CardGoal {
    pub fn goal(self) -> Goal {
        match self {
            Self::Score => Goal::Score,
            Self::Shut => Goal::Shut,
        }
    }

    fn aim(self) -> &'static str {
        match self {
            Self::Score => "the lowest score",
            Self::Shut => "the best chance to shut the box",
        }
    }

    fn value(self, value: f64) -> String {
        match self {
            Self::Score => format!("{value:.2}"),
            Self::Shut => format!("{:.2}%", 100.0 * value),
        }
    }
}

/// The rule of thumb, its exceptions, and what they are worth.
pub fn card(rules: Rules, goal: CardGoal) -> Vec<Section> {
    let card = Solver::new(rules).strategy(goal.goal()).card();
    let heading = Section::new(format!("Playing for {}", goal.aim()), [sentence(&rules.summary())]);

    let mut sections = vec![heading, rule_of_thumb(rules)];
    if !card.exceptions.is_empty() {
        sections.push(exceptions(&card, goal));
    }
    sections.push(worth(&card, goal));
    sections
}

fn rule_of_thumb(rules: Rules) -> Section {
    let mut section = Section::new("The rule of thumb", []);
    section.say("Shut the highest tile that you can, and make up the rest in the same way.");

    let lowest: Vec<u8> = rules.start().iter().take(1).collect();
    if Tiles::try_from(lowest).is_ok_and(|open| rules.dice_allowed(open).len() > 1) {
        section.say("Given the choice, roll one die when the open tiles add up to 6 or less.");
    }
    section
}

fn exceptions(card: &Card, goal: CardGoal) -> Section {
    let mut table =
        Grid::of_figures(&["Open", "Roll", "Do this", "Not this", "Gains", "1 turn in"]);
    table.alignment[2] = Align::Left;
    table.alignment[3] = Align::Left;

    let action = |choice: Choice| match choice {
        Choice::Dice(number) => dice(number).to_owned(),
        Choice::Shut(tiles) => tiles.to_string(),
    };
    let shown = &card.exceptions[..card.exceptions.len().min(EXCEPTIONS_SHOWN)];
    for &CardEntry { open, roll, best, usual, cost, chance, .. } in shown {
        table.rows.push(vec![
            open.to_string(),
            roll.map_or("-".into(), |total| total.to_string()),
            action(best),
            action(usual),
            goal.value(cost),
            format!("{:.0}", 1.0 / chance),
        ]);
    }

    let gain = match goal {
        CardGoal::Score => "points",
        CardGoal::Shut => "chance to shut the box",
    };
    let mut section = Section::new("Exceptions, the most valuable first", []);
    section.show(table);
    section.say(format!(
        "\"Gains\" is what the better choice is worth, in {gain}. The last column says how often \
         the position comes up."
    ));
    section
}

fn worth(card: &Card, goal: CardGoal) -> Section {
    let (usual, perfect) = (goal.value(card.rule_of_thumb), goal.value(card.perfect));
    let mut section = Section::new("What it is worth", []);
    section.say(match goal {
        CardGoal::Score => {
            format!("The rule of thumb scores {usual} on average, and perfect play {perfect}.")
        }
        CardGoal::Shut => {
            format!("The rule of thumb shuts {usual} of boxes, and perfect play {perfect}.")
        }
    });

    let closed = 100.0 * card.first_ten_close;
    section.say(match card.exceptions.len() {
        0 => "Under these rules it is perfect, so there is nothing else to learn.".into(),
        few @ ..=10 => {
            format!(
                "Playing its {} closes {closed:.0}% of that gap.",
                count(few, "exception", "exceptions")
            )
        }
        many => format!("The first ten of its {many} exceptions close {closed:.0}% of that gap."),
    });
    section
}
