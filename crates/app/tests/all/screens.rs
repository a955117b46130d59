//! What a match's screen says, and when it waits.

use std::time::Duration;

use oddsbox_app::forms::{MatchDraft, SeedChoice, TableGame};
use oddsbox_app::play::{Order, Session, Signal};
use oddsbox_app::records::MatchLine;
use oddsbox_app::{Failure, quackey};
use oddsbox_chance::Seat;
use oddsbox_shut_the_box::MatchBy;
use oddsbox_table::{Action, Observer};
use serde_json::{Value, json};
use web_time::Instant;

use crate::rig::{Player, act, play_out};

const HOST: Observer = Observer::Host;
const BOB: Seat = Seat(1);

fn draft(game: TableGame, players: &str) -> MatchDraft {
    MatchDraft { players: players.parse().unwrap(), ..MatchDraft::offered(game) }
}

fn on_rack(players: &str, letters: &str) -> MatchDraft {
    MatchDraft {
        letters: Some(letters.into()),
        clock: Some(None),
        ..draft(TableGame::Quackey, players)
    }
}

fn start(draft: &MatchDraft) -> (Player, Session) {
    let device = Player::at("2026-03-01T12:00Z", 0);
    let seed = SeedChoice::Given("3".parse().unwrap());
    let mut session = device.app.start(draft.settings().unwrap(), &seed).unwrap();
    session.catch_up(Instant::now());
    (device, session)
}

fn screen(session: &Session, observer: Observer) -> Value {
    serde_json::to_value(session.screen(observer, None, Instant::now())).unwrap()
}

fn order(session: &mut Session, by: Observer, seat: Seat, action: Action) -> Result<(), Failure> {
    session.carry_out(by, Order::new(seat, action), Instant::now())?;
    session.catch_up(Instant::now());
    Ok(())
}

fn say(session: &mut Session, by: Observer, signal: Signal) -> Result<(), Failure> {
    let order = Order { seat: BOB, signal: Some(signal), ..Order::default() };
    session.carry_out(by, order, Instant::now()).map(drop)
}

fn enter(session: &mut Session, words: &str) {
    for word in words.split(' ') {
        act(session, Action::Word { word: word.into() }).unwrap();
    }
}

fn first_line(device: &Player) -> MatchLine {
    let records = device.app.records();
    MatchLine::of(&device.app, &records, &records.matches[0])
}

#[test]
fn no_sentence_calls_a_bot_by_its_flag() {
    for game in [TableGame::Box, TableGame::Quackey] {
        let bots = MatchDraft {
            rounds: Some(2),
            ante: "5".parse().unwrap(),
            ..draft(game, "bot:casual,bot:casual,bot:novice")
        };
        let device = Player::at("2026-03-01T12:00Z", 0);
        let mut session = device.app.start(bots.settings().unwrap(), &SeedChoice::Fresh).unwrap();

        let mut said = String::new();
        while let Some(event) = session.tick(Instant::now()) {
            let mut shown = screen(&session, HOST);
            // These are values that go back to the app, and are not shown.
            shown["host"] = json!(null);
            shown["board"]["lineup"] = json!(null);
            shown["board"]["play"]["key"] = json!(null);
            said += &format!("{shown} {:?}", session.news(&event, Instant::now()));
        }
        said += &format!("{:?}", device.app.review(session.table().sight(HOST), 9));
        said += &format!("{:?}", first_line(&device));

        assert!(said.contains("Casual bot 2"));
        assert_eq!(said.find("bot:").map(|at| &said[at.saturating_sub(60)..at + 20]), None);
    }
}

#[test]
fn finishing_short_of_the_minimum_is_said_to_lose_points() {
    let (_, mut session) = start(&MatchDraft { vulnerable: true, ..on_rack("Ann", "streamlite") });
    act(&mut session, Action::Ready).unwrap();
    let consequence = |session: &Session| {
        screen(session, HOST)["board"]["play"]["to_finish"]["consequence"].clone()
    };

    enter(&mut session, "team");
    assert_eq!(
        consequence(&session),
        "You are vulnerable, and 120 is short of 500, so you would score -500."
    );
    enter(&mut session, "realist");
    assert_eq!(consequence(&session), "Your score of 620 will stand.");
}

#[test]
fn the_next_words_points_are_what_it_then_scores() {
    let (_, mut session) = start(&on_rack("Ann", "streamlite"));
    act(&mut session, Action::Ready).unwrap();
    for word in "eat tea sat set let team time mile tile tale steam".split(' ') {
        let promised =
            screen(&session, HOST)["board"]["play"]["columns"][word.len() - 3]["next_points"]
                .clone();
        enter(&mut session, word);
        let verdict = &screen(&session, HOST)["board"]["play"]["verdict"];
        assert_eq!(verdict["points"], promised, "{word}");
        assert_eq!(verdict["bonus"], if word == "tale" { 300 } else { 0 }, "{word}");
    }
}

#[test]
fn a_match_can_be_ended_at_any_moment_and_opens_again_as_it_ended() {
    let (device, mut session) =
        start(&MatchDraft { rounds: Some(9), ..draft(TableGame::Box, "Ann,Bob") });
    act(&mut session, Action::Roll { dice: None }).unwrap();
    let asked = screen(&session, HOST)["host"]["to_end"]["consequence"].to_string();
    assert!(asked.contains("Round 1 is not over, and will not count. Nobody wins."), "{asked}");

    act(&mut session, Action::End).unwrap();
    assert_eq!(screen(&session, HOST)["ending"]["title"], "The match is over, with no winner.");
    assert_eq!(device.app.read(&session.opening().id).unwrap(), *session.record());
    assert_eq!(first_line(&device).result, "Ended early");
}

#[test]
fn ending_a_timed_play_stops_its_clock_and_opens_its_words() {
    let (device, mut session) = start(&draft(TableGame::Quackey, "Ann,Bob"));
    act(&mut session, Action::Ready).unwrap();
    act(&mut session, Action::End).unwrap();

    assert_eq!(session.due(Instant::now()), None);
    assert_eq!(device.app.records().stats().players["Ann"].quackey.wins, 0);
    assert!(device.app.define(session.table().sight(HOST), "cat").unwrap().is_some());
}

#[test]
fn ending_a_daily_keeps_its_score() {
    let device = Player::at("2026-03-01T12:00Z", 0);
    let mut session = device.begin(None);
    act(&mut session, Action::End).unwrap();
    let result = quackey::daily::result(&device.app, session.record(), device.app.today());
    assert_eq!(result.map(|result| (result.first, result.streak)), Some((true, 1)));
}

#[test]
fn a_guests_next_round_waits_for_the_host_but_not_for_ever() {
    let (_, mut session) = start(&draft(TableGame::Box, "Ann,Bob"));
    play_out(&mut session);
    session.give_to_guest(BOB);
    let bob = Observer::Seat(BOB);
    assert!(say(&mut session, bob, Signal::Hold).is_err());
    assert!(order(&mut session, bob, BOB, Action::End).is_err());

    say(&mut session, HOST, Signal::Hold).unwrap();
    assert_eq!(screen(&session, bob)["asked"]["question"]["kind"], "wait");
    assert_eq!(
        order(&mut session, bob, BOB, Action::Again { yes: true }).unwrap_err().reason,
        "held"
    );

    session.catch_up(Instant::now() + Duration::from_secs(31));
    order(&mut session, bob, BOB, Action::Again { yes: true }).unwrap();
    assert_eq!(screen(&session, bob)["round"], 2);
}

#[test]
fn a_guests_word_is_allowed_only_when_asked_for() {
    let (_, mut session) = start(&on_rack("Ann,Bob", "streamlite"));
    session.give_to_guest(BOB);
    let bob = Observer::Seat(BOB);
    let word = |word: &str| Action::Word { word: word.into() };
    order(&mut session, bob, BOB, Action::Ready).unwrap();
    act(&mut session, Action::Ready).unwrap();

    order(&mut session, bob, BOB, word("tmsl")).unwrap();
    assert_eq!(screen(&session, HOST)["board"]["disputes"], json!([]));
    assert!(order(&mut session, HOST, BOB, Action::Accept).is_err());

    // The request is for one word, and does not pass to the next.
    say(&mut session, bob, Signal::Appeal).unwrap();
    assert!(!screen(&session, HOST).to_string().contains("tmsl"));
    order(&mut session, bob, BOB, word("lsmt")).unwrap();
    assert!(order(&mut session, HOST, BOB, Action::Accept).is_err());

    say(&mut session, bob, Signal::Appeal).unwrap();
    order(&mut session, HOST, BOB, Action::Accept).unwrap();
    assert_eq!(screen(&session, bob)["board"]["play"]["last_word"], "lsmt");
}

#[test]
fn a_latecomers_total_is_explained() {
    let (_, mut session) =
        start(&MatchDraft { match_by: MatchBy::Total, ..draft(TableGame::Box, "Ann") });
    play_out(&mut session);
    let total = session.record().box_seats()[0].points.unwrap();
    act(&mut session, Action::Join { name: "Cy".into() }).unwrap();
    act(&mut session, Action::Again { yes: true }).unwrap();
    play_out(&mut session);

    let scores = &screen(&session, HOST)["board"]["scores"];
    assert_eq!(scores["title"], "After round 2");
    let note =
        format!("The lowest total takes the match. Cy's total has {total} for the rounds missed.");
    assert_eq!(scores["note"], note);
}

#[test]
fn a_changed_ante_is_the_one_that_is_shown_and_played_for_again() {
    let stakes = MatchDraft { ante: "5".parse().unwrap(), ..draft(TableGame::Box, "Ann,Bob") };
    let (_, mut session) = start(&stakes);
    play_out(&mut session);
    act(&mut session, Action::Ante { amount: "20".into() }).unwrap();

    assert_eq!(
        screen(&session, HOST)["rules"],
        "9 tiles, one die once 7, 8 and 9 are shut, an ante of 20.00"
    );
    assert!(session.greeting()[0].ends_with("an ante of 20.00"));
    assert_eq!(MatchDraft::rematch_of(session.record()).ante, "20".parse().unwrap());
}

#[test]
fn a_match_in_which_no_round_was_won_does_not_say_that_one_was() {
    let (_, mut session) = start(&draft(TableGame::Box, "Ann"));
    play_out(&mut session);
    act(&mut session, Action::Join { name: "Bob".into() }).unwrap();
    act(&mut session, Action::End).unwrap();
    let why = &screen(&session, HOST)["ending"]["why"];
    assert_eq!(why, "No round was won by anybody who is still in.");
}

#[test]
fn the_end_of_a_turn_waits_to_be_seen() {
    let (_, mut paced) = start(&draft(TableGame::Box, "Ann,bot:expert"));
    paced.set_paced(true);
    paced.set_waits_to_close(true);
    play_out(&mut paced);
    let later = Instant::now() + Duration::from_secs(60);
    paced.catch_up(later);
    let shown = screen(&paced, HOST);
    assert_eq!(
        (shown["asked"]["button"].as_str(), paced.due(later)),
        (Some("Expert bot's turn"), None)
    );
    assert_eq!(shown["board"]["outcome"]["is_shut"], false);

    paced.hurry();
    paced.catch_up(later);
    assert_eq!(screen(&paced, HOST)["asked"]["button"], "Skip ahead");
}
