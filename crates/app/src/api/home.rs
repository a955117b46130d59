//! The first screen.

use jiff::civil::Date;
use oddsbox_table::Players;
use serde::Serialize;

use super::setup::summary;
use crate::App;
use crate::forms::{Fields, GameName, MatchDraft, TableGame, fields_of};
use crate::players::Roster;
use crate::quackey::{ListCopy, Practice};
use crate::records::{MatchLine, Records};

const UNFINISHED_SHOWN: usize = 3;
const MAIN_OFFERS: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HomeScreen {
    roster: Roster,
    games: Vec<GameCard>,
    practice: Practice,
    unfinished: Vec<MatchLine>,
    more_unfinished: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct GameCard {
    game: GameName,
    title: &'static str,
    about: &'static str,
    offers: Vec<Offer>,
    /// Those for which the first screen has no room.
    more_offers: Vec<Offer>,
}

/// One way to begin.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    label: &'static str,
    /// What it starts.
    detail: String,
    fields: Fields,
    /// Whether it opens the set-up screen, and does not start at once.
    needs_setup: bool,
}

impl HomeScreen {
    pub(super) fn of(app: &App, today: Date, has_guests: impl Fn(&str) -> bool) -> Self {
        let records = app.records();
        let name = records.player_or_guess();

        let card = |game: GameName| {
            let mut offers = match game.at_table() {
                Some(game) => table_offers(game, name, &records),
                None => invasion_offers(),
            };
            let more_offers = offers.split_off(MAIN_OFFERS);
            GameCard { game, title: game.title(), about: about(game), offers, more_offers }
        };
        let mut unfinished = Vec::from_iter(records.awaited(has_guests));
        unfinished.extend(records.to_go_on_with());
        Self {
            roster: records.roster(),
            games: GameName::ALL.map(card).into(),
            practice: Practice::of(app, &records, name, today),
            unfinished: unfinished
                .iter()
                .take(UNFINISHED_SHOWN)
                .map(|summary| MatchLine::of(app, &records, summary))
                .collect(),
            more_unfinished: unfinished.len().saturating_sub(UNFINISHED_SHOWN),
        }
    }
}

fn about(game: GameName) -> &'static str {
    match game {
        GameName::Box => "Roll the dice, shut the tiles, and score low.",
        GameName::Quackey => "Make words from ten letters, against the clock.",
        GameName::Invasion => "Watch aliens wander, and cities fall.",
    }
}

fn table_offers(game: TableGame, name: &str, records: &Records) -> Vec<Offer> {
    let fields = |names: &[&str]| {
        let players = seats(names).unwrap_or_default();
        fields_of(&MatchDraft { players, ..MatchDraft::offered(game) })
    };
    let (alone, against) = match game {
        TableGame::Box => ("Nine tiles, with a coach", "Nine tiles, against a casual bot"),
        TableGame::Quackey => ("Three minutes a rack", "A casual bot, on the same racks"),
    };
    let friend = if name == "Player 2" { "Player 1" } else { "Player 2" };
    let mut offers = vec![
        Offer::at_once("Play alone", alone, fields(&[name])),
        Offer::at_once("Play a bot", against, fields(&[name, "bot:casual"])),
        Offer::to_set_up("With friends", "Or set up other bots and rules", fields(&[name, friend])),
    ];
    if game == TableGame::Box {
        let named = "Pub elimination, golf, twelve tiles, three down";
        offers.push(Offer::to_set_up("More games", named, fields(&[name, "bot:casual"])));
    }

    let is_own = |players: &Players| players.first_person().is_none() || players.has_person(name);
    // A browser cannot name a file, so it cannot repeat a match whose list was one.
    if let Some(last) = records.last_settings(game, is_own).map(MatchDraft::rematch)
        && last.word_list.as_deref().is_none_or(|name| ListCopy::named(name).is_some())
        && let Ok(settings) = last.settings()
    {
        let fields = fields_of(&last);
        if offers[..2].iter().all(|offer| offer.fields != fields) {
            offers.push(Offer::at_once("As last time", &summary(&settings), fields));
        }
    }
    offers
}

fn invasion_offers() -> Vec<Offer> {
    let crowded = [("map", "grid"), ("cities", "400"), ("aliens", "100"), ("teams", "2")];
    let crowded = crowded.map(|(key, value)| (key.to_owned(), value.to_owned()));
    vec![
        Offer::at_once("Watch", "Ten aliens on the big world", Fields::new()),
        Offer::at_once("Watch a war", "Two teams of 50, on 400 cities", crowded.into()),
        Offer::to_set_up("Set up", "Your own map, aliens and rules", Fields::new()),
    ]
}

fn seats(names: &[&str]) -> Option<Players> {
    Players::try_from(names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>()).ok()
}

impl Offer {
    fn at_once(label: &'static str, detail: &str, fields: Fields) -> Self {
        Self { label, detail: detail.into(), fields, needs_setup: false }
    }

    fn to_set_up(label: &'static str, detail: &str, fields: Fields) -> Self {
        Self { needs_setup: true, ..Self::at_once(label, detail, fields) }
    }
}
