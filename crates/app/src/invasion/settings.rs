//! The settings of an invasion.

use oddsbox_invasion::{Allies, Blueprint, Enemies, Landing, Setup, Shape};

use super::{Bundled, MapReading};
use crate::forms::parse::{
    decimal, is_off, is_on, named, set, show_or_empty, show_or_off, show_switch, switch, within,
    within_or_off,
};
use crate::forms::{Choice, Flag, Input, Setting};

/// The quiet turns of a mass teleport that is only switched on.
const USUAL_QUIET_TURNS: u32 = 100;

/// An invasion as it is being set up. A file comes before a bundled map, and that before a
/// generated one.
#[derive(Clone, Debug, Default)]
pub struct InvasionDraft {
    /// What the platform knows the map by.
    pub map_file: Option<String>,
    /// Whether a map may come beside the form, as it does from a browser.
    pub takes_upload: bool,
    pub reading: MapReading,
    pub bundled: Option<Bundled>,
    pub blueprint: Blueprint,
    pub setup: Setup,
}

impl InvasionDraft {
    pub(crate) fn may_have_file(&self) -> bool {
        self.map_file.is_some() || self.takes_upload
    }

    fn is_generated(&self) -> bool {
        self.map_file.is_none() && self.bundled.is_none()
    }

    /// A form keeps the choices for teams while there are none, and they then count for nothing.
    pub(crate) fn setup_that_applies(&self) -> Setup {
        let mut setup = self.setup;
        if setup.teams.is_none() {
            setup.allies = Allies::default();
            setup.enemies = Enemies::default();
        }
        setup
    }
}

/// What the generator takes. A form has the shape among its maps.
pub const WORLD_RULES: &[Setting<InvasionDraft>] = &[
    Setting {
        key: "shape",
        flag: Flag::new("shape", "SHAPE"),
        label: "Shape",
        help: "How the cities of a generated world are joined up.",
        input: Input::Choice,
        choices: || Choice::variants(Shape::label),
        is_main: true,
        applies: InvasionDraft::is_generated,
        show: |draft| draft.blueprint.shape.to_string(),
        read: |draft, text| set(&mut draft.blueprint.shape, named(text)),
    },
    Setting {
        key: "cities",
        flag: Flag::new("cities", "N"),
        label: "Cities",
        help: "How many cities a generated world has.",
        input: Input::Text,
        choices: || Choice::plain([24, 48, 400, 10_000]),
        is_main: true,
        applies: InvasionDraft::is_generated,
        show: |draft| draft.blueprint.cities.to_string(),
        read: |draft, text| set(&mut draft.blueprint.cities, within(Blueprint::CITIES, text)),
    },
    Setting {
        key: "roads",
        flag: Flag::new("roads", "MEAN"),
        label: "Roads",
        help: "Mean roads out of a city, up to 4. Unset, it is 3 at random, else all that fit.",
        input: Input::Text,
        choices: || Choice::plain(["", "2", "2.5", "3", "4"]),
        is_main: false,
        applies: InvasionDraft::is_generated,
        show: |draft| show_or_empty(draft.blueprint.roads),
        read: |draft, text| {
            if text.is_empty() || is_off(text) {
                return set(&mut draft.blueprint.roads, Ok(None));
            }
            set(&mut draft.blueprint.roads, decimal(Blueprint::ROADS, text).map(Some))
        },
    },
    Setting {
        key: "one-way-share",
        flag: Flag::new("one-way", "SHARE"),
        label: "One-way share",
        help: "The share of roads that have no road back, from 0 to 1.",
        input: Input::Text,
        choices: || Choice::plain(["0", "0.2", "0.5", "1"]),
        is_main: false,
        applies: InvasionDraft::is_generated,
        show: |draft| draft.blueprint.one_way.to_string(),
        read: |draft, text| set(&mut draft.blueprint.one_way, decimal(Blueprint::ONE_WAY, text)),
    },
];

/// In the order in which a sweep varies them, the last fastest.
pub const INVASION_RULES: &[Setting<InvasionDraft>] = &[
    Setting {
        key: "aliens",
        flag: Flag {
            short: Some('n'),
            aliases: &["aliens", "num-aliens"],
            ..Flag::new("numAliens", "N")
        },
        label: "Aliens",
        help: "How many aliens land.",
        input: Input::Text,
        choices: || Choice::plain([4, 10, 20, 100, 1000]),
        is_main: true,
        applies: |_| true,
        show: |draft| draft.setup.aliens.to_string(),
        read: |draft, text| set(&mut draft.setup.aliens, within(Setup::ALIENS, text)),
    },
    Setting {
        key: "advanced-tech",
        flag: Flag {
            aliases: &["advanced-tech"],
            needs_equals: false,
            ..Flag::switch("advancedTech")
        },
        label: "Advanced tech",
        help: "A trapped alien teleports to a city that has an exit.",
        input: Input::Switch,
        choices: Choice::switch,
        is_main: true,
        applies: |_| true,
        show: |draft| show_switch(draft.setup.advanced_tech),
        read: |draft, text| set(&mut draft.setup.advanced_tech, switch(text)),
    },
    Setting {
        key: "landing",
        flag: Flag::new("landing", "HOW"),
        label: "Landing",
        help: "What aliens do who land in one city.",
        input: Input::Choice,
        choices: || Choice::variants(Landing::label),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.setup.landing.to_string(),
        read: |draft, text| set(&mut draft.setup.landing, named(text)),
    },
    Setting {
        key: "lives",
        flag: Flag::new("lives", "N"),
        label: "Lives",
        help: "How many fights it takes to kill an alien. Until then it escapes.",
        input: Input::Text,
        choices: || Choice::plain([1, 2, 3]),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.setup.lives.to_string(),
        read: |draft, text| set(&mut draft.setup.lives, within(Setup::LIVES, text)),
    },
    Setting {
        key: "teams",
        flag: Flag::new("teams", "N|off"),
        label: "Teams",
        help: "Deals the aliens to teams, whose members do not fight each other.",
        input: Input::Text,
        choices: || Choice::plain(["off", "2", "3", "4"]),
        is_main: true,
        applies: |_| true,
        show: |draft| show_or_off(draft.setup.teams),
        read: |draft, text| set(&mut draft.setup.teams, within_or_off(Setup::TEAMS, text)),
    },
    Setting {
        key: "allies",
        flag: Flag::new("allies", "HOW"),
        label: "Allies",
        help: "With teams, what team-mates do who begin a turn in one city.",
        input: Input::Choice,
        choices: || Choice::variants(Allies::label),
        is_main: false,
        applies: |draft| draft.setup.teams.is_some(),
        show: |draft| draft.setup.allies.to_string(),
        read: |draft, text| set(&mut draft.setup.allies, named(text)),
    },
    Setting {
        key: "enemies",
        flag: Flag::new("enemies", "HOW"),
        label: "Enemies",
        help: "With teams, what happens where enemies meet. A tie for the most destroys the city.",
        input: Input::Choice,
        choices: || Choice::variants(Enemies::label),
        is_main: false,
        applies: |draft| draft.setup.teams.is_some(),
        show: |draft| draft.setup.enemies.to_string(),
        read: |draft, text| set(&mut draft.setup.enemies, named(text)),
    },
    Setting {
        key: "mass-teleport",
        flag: Flag { alone: Some("on"), ..Flag::new("mass-teleport", "N|off") },
        label: "Mass teleport",
        help: "After this many turns with no fight, all jump to random cities. On is 100.",
        input: Input::Text,
        choices: || Choice::plain(["off", "10", "100"]),
        is_main: false,
        applies: |_| true,
        show: |draft| show_or_off(draft.setup.mass_teleport),
        read: |draft, text| {
            if is_on(text) {
                return set(&mut draft.setup.mass_teleport, Ok(Some(USUAL_QUIET_TURNS)));
            }
            set(&mut draft.setup.mass_teleport, within_or_off(Setup::QUIET_TURNS, text))
        },
    },
    Setting {
        key: "most-turns",
        flag: Flag::new("max-turns", "N"),
        label: "Most turns",
        help: "The last turn that may be played.",
        input: Input::Text,
        choices: || Choice::plain([100, 1000, 10_000]),
        is_main: false,
        applies: |_| true,
        show: |draft| draft.setup.max_turns.to_string(),
        read: |draft, text| set(&mut draft.setup.max_turns, within(Setup::TURNS, text)),
    },
];
