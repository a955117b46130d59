//! The forms of the two table games.

use anyhow::{Context, Result};
use clap::ValueEnum;
use oddsbox_quackey::RuleSet;
use oddsbox_shut_the_box::{MAX_PLAYERS, Money, OneDie, Scoring, Setup};
use oddsbox_table::{
    BoxSettings, Coaching, Game, Level, Match, Players, QuackeySettings, Settings,
};
use strum::VariantNames;

use super::{Field, Form, OFF, in_a_form, or_off};
use crate::cli::shared::within;
use crate::home;
use crate::terminal::art::DiceColor;

/// The clock that the rules come with.
const USUAL: &str = "usual";

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TableGame {
    Box,
    Quackey,
}

impl TableGame {
    pub(crate) fn of(settings: &Settings) -> Self {
        if matches!(settings.game, Game::Box(_)) { Self::Box } else { Self::Quackey }
    }

    /// The players and rules of this game's last match, or else one person against a bot.
    pub(crate) fn last_settings(self, matches: &[Match]) -> Settings {
        let mut all = matches.iter().rev().map(|record| &record.opening().settings);
        let mut settings =
            all.find(|settings| Self::of(settings) == self).cloned().unwrap_or_else(|| {
                let game = if self == Self::Box {
                    Game::Box(BoxSettings::default())
                } else {
                    Game::Quackey(QuackeySettings::default())
                };
                Settings::new("Player 1,bot:casual".parse().unwrap_or_default(), game)
            });
        if let Game::Quackey(game) = &mut settings.game {
            game.letters = None;
        }
        settings
    }
}

impl Form {
    pub(crate) fn for_table(settings: &Settings, dice: DiceColor) -> Self {
        let seat = |seat: usize| {
            let name = settings.players.get(seat).map_or(String::new(), |player| {
                player.bot().map_or(player.name().into(), |level| format!("bot:{level}"))
            });
            let people = [String::new(), format!("Player {}", seat + 1)];
            let choices = people
                .into_iter()
                .chain(Level::VARIANTS.iter().map(|level| format!("bot:{level}")));
            Field {
                free: true,
                ..Field::choice(
                    &format!("Seat {}", seat + 1),
                    "A name, a bot, or nobody.",
                    name,
                    choices,
                )
            }
        };
        let mut fields: Vec<Field> = (0..MAX_PLAYERS).map(seat).collect();
        fields.extend(match &settings.game {
            Game::Box(game) => box_fields(game, dice),
            Game::Quackey(game) => quackey_fields(game),
            _ => Vec::new(),
        });
        fields.extend([
            Field::text(
                "Rounds",
                "A fixed number, or off to play on. A Quackey match has at most 20 unless set.",
                or_off(settings.rounds),
                &[OFF, "1", "3", "5", "10"],
            ),
            Field::switch(
                "Real dice",
                "People roll their own dice and enter what they show.",
                settings.real_dice,
            ),
            Field::seed(),
        ]);
        Self(fields)
    }

    pub(crate) fn settings(&self, game: TableGame) -> Result<Settings> {
        let seats = (1..=MAX_PLAYERS).map(|seat| self.text(&format!("seat-{seat}")).to_owned());
        let players = Players::try_from(seats.filter(|name| !name.is_empty()).collect::<Vec<_>>())
            .context("Seats")?;
        let game = if game == TableGame::Box {
            Game::Box(self.box_settings()?)
        } else {
            Game::Quackey(self.quackey_settings()?)
        };
        let mut settings = Settings::new(players, game);
        settings.rounds = self.read_optional("rounds", within(Settings::ROUNDS))?;
        settings.real_dice = self.is_on("real-dice")?;
        Ok(settings)
    }

    pub(crate) fn dice_color(&self) -> Option<DiceColor> {
        DiceColor::from_str(self.text("dice-colour"), true).ok()
    }

    fn box_settings(&self) -> Result<BoxSettings> {
        let (mut setup, mut game) = (Setup::default(), BoxSettings::default());
        setup.tiles = self.read("tiles", within(Setup::TILES))?;
        setup.one_die = self.named("one-die")?;
        setup.scoring = self.named("scoring")?;
        setup.max_shut = self.read_optional("most-a-move", within(1..=*Setup::TILES.end()))?;
        game.rules = setup.try_into().map_err(in_a_form)?;
        game.coach = self.named("coach")?;
        game.ante = self.read_optional("ante", str::parse)?.unwrap_or_default();
        Ok(game)
    }

    fn quackey_settings(&self) -> Result<QuackeySettings> {
        let mut game = QuackeySettings::new(self.named("rules")?);
        if self.text("seconds") != USUAL {
            game.seconds = self.read_optional("seconds", within(QuackeySettings::SECONDS))?;
        }
        game.vulnerable = self.is_on("vulnerable")?;
        game.target = self.read("target", within(QuackeySettings::TARGETS))?;
        game.letters = (!self.text("letters").is_empty())
            .then(|| self.read("letters", str::parse))
            .transpose()?;
        game.word_list.path =
            self.read_optional("word-list", |path| home::lasting_name(path.as_ref()))?;
        Ok(game)
    }
}

fn box_fields(game: &BoxSettings, dice: DiceColor) -> Vec<Field> {
    let (setup, ante) = (game.rules.setup(), game.ante.money());
    let colour = |colour: &DiceColor| {
        colour.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned())
    };
    vec![
        Field::choice("Tiles", "The highest tile.", setup.tiles, Setup::TILES),
        Field::choice(
            "One die",
            "When one die may be rolled: once 7 and up are shut, or 6 or less is open.",
            setup.one_die,
            OneDie::VARIANTS,
        ),
        Field::choice(
            "Scoring",
            "The open tiles' sum, their count, or their digits (up to 9 tiles).",
            setup.scoring,
            Scoring::VARIANTS,
        ),
        Field::text(
            "Most a move",
            "The most tiles that one move may shut.",
            or_off(setup.max_shut),
            &[OFF, "1", "2", "3", "4"],
        ),
        Field::text(
            "Ante",
            "Play money that each seat stakes on a round.",
            or_off((ante != Money(0)).then_some(ante)),
            &[OFF, "1", "5", "10"],
        ),
        Field::choice(
            "Coach",
            "It speaks after a round; as a tutor, before a costly move too.",
            game.coach,
            Coaching::VARIANTS,
        ),
        Field::choice(
            "Dice colour",
            "The colour of the dice.",
            colour(&dice),
            DiceColor::value_variants().iter().map(colour),
        ),
    ]
}

fn quackey_fields(game: &QuackeySettings) -> Vec<Field> {
    let seconds = if game.seconds == QuackeySettings::new(game.rules).seconds {
        USUAL.into()
    } else {
        or_off(game.seconds)
    };
    vec![
        Field::choice(
            "Rules",
            "Classic follows the dice game. Qky times each entry, and fines a bad one.",
            game.rules,
            RuleSet::VARIANTS,
        ),
        Field::text(
            "Seconds",
            "The usual clock is 180 a play in classic, and 10 an entry in qky.",
            seconds,
            &[USUAL, "30", "60", "90", "300", OFF],
        ),
        Field::switch(
            "Vulnerable",
            "13 letters and no three-letter words, from the start.",
            game.vulnerable,
        ),
        Field::text(
            "Target",
            "The total that wins a match.",
            game.target,
            &["2000", "3000", "5000", "10000"],
        ),
        Field::text(
            "Letters",
            "One round on a rack of your own. Empty deals the racks.",
            game.letters.as_ref().map_or("", |rack| rack.as_str()),
            &[],
        ),
        Field::file(
            "Word list",
            "A file with one word a line. Empty is the built-in list.",
            game.word_list.path.as_deref().unwrap_or_default(),
        ),
    ]
}
