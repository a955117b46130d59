//! The rules, and how a match is won.

use oddsbox_shut_the_box::{Money, Victory};
use oddsbox_table::{BoxSettings, Settings};

use crate::text::{Section, count};

pub const PLAYING_FOR_TOTAL: &str = "Every point counts, so the coach and the perfect bot play for \
                                     the least expected score, and not to win the round.";

pub(crate) fn rules(game: &BoxSettings) -> String {
    let mut parts = Vec::from_iter(game.victory().summary());
    parts.push(game.rules.summary());
    if game.ante.money() != Money(0) {
        parts.push(format!("an ante of {}", game.ante.money()));
    }
    parts.join(", ")
}

pub(crate) fn how_to_play(settings: &Settings, game: &BoxSettings) -> Vec<Section> {
    let end = match settings.fixed_rounds() {
        Some(rounds) => format!("after {}", count(rounds, "round", "rounds")),
        None => "when you stop".into(),
    };
    let mut winning = Section::new("Winning", []);
    if settings.players.len() == 1 {
        winning.say("Alone, play for the lowest score. Shutting every tile scores 0.");
        if game.victory().is_by_total() {
            winning.say(format!("Your scores add up. {}", how_to_win(game, 1)));
        }
        winning.say("A round played alone is not a win. If somebody joins you:");
    }
    for paragraph in game.victory().explanation(&end) {
        winning.say(paragraph);
    }
    if game.victory().is_by_total() {
        winning.say(PLAYING_FOR_TOTAL);
    }

    let turn = Section::new("A turn", game.rules.explanation());
    vec![turn, winning, coming_and_going(game.victory())]
}

fn coming_and_going(victory: Victory) -> Section {
    let newcomer = if victory.is_by_total() {
        "A newcomer starts level with the highest total among those still playing. Leaving and \
         coming back never lowers a total."
    } else {
        "A newcomer starts with no rounds won."
    };
    let text = format!(
        "Players can join or leave from the next round on, and up to six play at once. {newcomer} \
         Whoever leaves keeps any winnings, but must come back to win the match."
    );
    Section::new("Coming and going", [text])
}

pub(crate) fn glossary() -> Section {
    let sentences = [
        "The coach knows the exact odds of every position. A hint ranks your choices, best first. \
         It also says how many of the 36 possible next rolls are safe, and so let your turn go on.",
        "Luck is how much the dice helped or hurt you, compared with average rolls. When you play \
         to win a round, the other players' rolls count too. A slip is any choice but the best.",
        "Accuracy is how often you made the best choice. A choice does not count if you made it \
         after a hint or the tutor's warning.",
    ];
    Section::new("The coach", sentences.map(String::from))
}

/// How the match is won, in one short sentence.
pub fn how_to_win(game: &BoxSettings, seats: usize) -> String {
    match game.victory().out_at() {
        _ if seats > 1 => game.victory().caption(),
        Some(limit) => format!("Stay under {limit} as long as you can."),
        None => "The lower the score, the better.".into(),
    }
}
