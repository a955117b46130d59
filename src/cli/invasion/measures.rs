//! The laboratory's measures and subjects in plain words.

use std::fmt::Display;
use std::path::Path;

use oddsbox_app::forms::Setting;
use oddsbox_app::invasion::{INVASION_RULES, InvasionDraft};
use oddsbox_app::text::{count, sentence};
use oddsbox_invasion::Rules;
use oddsbox_invasion::lab::Measure;

/// A heading for a row or an axis.
pub(super) fn label(measure: Measure) -> &'static str {
    match measure {
        Measure::CitiesDestroyed => "Cities destroyed",
        Measure::AliensLeft => "Aliens left",
        Measure::Turns => "Turns played",
        Measure::LastFight => "Turn of the last fight",
        Measure::Finish => "Chance of a finish",
        Measure::Extinct => "Chance of extinction",
        Measure::LastStanding => "Chance that one side wins",
        Measure::Stalemate => "Chance of a stalemate",
        Measure::TurnLimit => "Chance of reaching the turn limit",
        Measure::Isolated => "Chance of isolation",
        Measure::Undecided => "Chance of staying undecided",
    }
}

/// The same within a sentence: "the chance of isolation".
pub(super) fn phrase(measure: Measure) -> String {
    format!("the {}", noun(measure))
}

/// "the average number of cities destroyed". A chance is an average already.
pub(super) fn phrase_of_mean(measure: Measure) -> String {
    if measure.is_chance() { phrase(measure) } else { format!("the average {}", noun(measure)) }
}

fn noun(measure: Measure) -> String {
    let words = label(measure).to_lowercase();
    if measure == Measure::LastFight {
        "time until the last fight".into()
    } else if measure.is_chance() {
        words
    } else {
        format!("number of {words}")
    }
}

/// Which way a measure has moved, as a sentence.
pub(super) fn movement(measure: Measure, difference: f64) -> String {
    let by_sign = |lower, higher| if difference < 0.0 { lower } else { higher };
    let often = by_sign("less often", "more often");
    match measure {
        Measure::CitiesDestroyed => format!("{} cities are destroyed.", by_sign("Fewer", "More")),
        Measure::AliensLeft => format!("{} aliens survive.", by_sign("Fewer", "More")),
        Measure::LastFight => format!("The last fight comes {}.", by_sign("sooner", "later")),
        Measure::Extinct => format!("The aliens die out {often}."),
        Measure::LastStanding => format!("The invasion has a winner {often}."),
        Measure::Isolated => format!("The survivors are isolated {often}."),
        _ => sentence(&format!("{} goes {}", phrase(measure), by_sign("down", "up"))),
    }
}

/// The roads asked of each city. A grid's borders may leave no room for as many.
pub(super) fn roads_asked(roads: impl Display, is_grid: bool) -> String {
    let roads = count(roads, "road", "roads");
    if is_grid { format!("up to {roads}") } else { roads }
}

/// "10 aliens on roads.csv (lives 2)", with each rule that is not the usual one. The file's folder
/// is left out, since the words may go on a slide.
pub(super) fn subject(rules: Rules, world: &str) -> String {
    let name = Path::new(world).file_name().map_or(world.into(), |name| name.to_string_lossy());
    let subject = format!("{} on {name}", count(rules.setup().aliens, "alien", "aliens"));

    let usual = InvasionDraft::default();
    let draft = InvasionDraft { setup: rules.setup(), ..InvasionDraft::default() };
    let mut unusual = Vec::new();
    for setting in INVASION_RULES {
        if setting.key != "aliens" && (setting.show)(&draft) != (setting.show)(&usual) {
            unusual.push(rule_in_words(setting, &draft));
        }
    }
    if unusual.is_empty() { subject } else { format!("{subject} ({})", unusual.join(", ")) }
}

/// "advanced tech on"
pub(super) fn rule_in_words(setting: &Setting<InvasionDraft>, draft: &InvasionDraft) -> String {
    format!("{} {}", setting.label.to_lowercase(), (setting.show)(draft))
}
