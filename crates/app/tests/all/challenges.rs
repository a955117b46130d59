//! Two devices with nothing in common but the links that pass between them.

use oddsbox_app::Failure;
use oddsbox_app::challenge::{ChallengeLink, seal_text};
use oddsbox_app::forms::{SeedChoice, TableGame};
use oddsbox_app::play::Session;
use oddsbox_app::text::Section;
use oddsbox_quackey::{Search, Solution, WordList};
use oddsbox_table::{
    Action, Ask, BoxSettings, Game, Log, Observer, QuackeySettings, Seat, Settings,
};
use serde_json::{Value, json};

use crate::rig::{Player, act, play_out};

const BOX: &str = include_str!("../../../../fuzz/seeds/challenge/box.json");
const QUACKEY: &str = include_str!("../../../../fuzz/seeds/challenge/quackey.json");
const FIRST_VERSION: &str = include_str!("../../../../tests/fixtures/challenges-1.txt");

fn device() -> Player {
    Player::at("2026-12-30T12:00:00Z", 0)
}

fn start(device: &Player, players: &str, game: Game, seed: &str) -> Session {
    let settings = Settings::new(players.parse().unwrap(), game);
    device.app.start(settings, &SeedChoice::Given(seed.parse().unwrap())).unwrap()
}

fn on_letters(letters: &str) -> Game {
    Game::Quackey(QuackeySettings { letters: letters.parse().ok(), ..QuackeySettings::default() })
}

fn play_words(session: &mut Session, words: &str) {
    act(session, Action::Ready).unwrap();
    for word in words.split_whitespace() {
        act(session, Action::Word { word: word.into() }).unwrap();
    }
    act(session, Action::Done).unwrap();
}

fn make(device: &Player, session: &Session) -> Result<ChallengeLink, Failure> {
    let player = session.record().players().name(Seat::FIRST);
    device.app.records().make_challenge(session.record(), None, Some(&player))
}

fn code_of(device: &Player, session: &Session) -> String {
    make(device, session).unwrap().code
}

fn take_up(device: &Player, link: &str, player: &str) -> Session {
    let accepted = device.app.accept(link, player, device.app.today()).unwrap();
    device.app.reopen(&accepted.id).unwrap()
}

fn refusal(link: &str) -> String {
    let device = device();
    device.app.welcome(link, None, device.app.today()).unwrap_err().message
}

fn compared(device: &Player, session: &Session) -> Vec<String> {
    let comparisons = device.app.comparisons(session.record());
    let sections: Vec<Section> = comparisons.iter().flat_map(|one| one.sections()).collect();
    let lines = sections.iter().flat_map(|one| [&*one.title].into_iter().chain(one.sentences()));
    lines.map(String::from).collect()
}

fn running_scores(device: &Player) -> Vec<String> {
    device.app.records().rivalries().iter().map(|rivalry| rivalry.sentence()).collect()
}

fn dice_of(session: &Session, round: usize) -> Vec<Vec<u32>> {
    let Log::Rounds(rounds) = session.record().log() else { panic!("it is not the box") };
    rounds[round - 1].turns[0].steps.iter().map(|step| step.dice.clone()).collect()
}

#[test]
fn a_challenge_and_its_answer_give_both_the_comparison_and_the_running_score() {
    let (ann, bob) = (device(), Player::at("2026-12-30T13:00:00Z", 0));
    let mut first = start(&ann, "Ann", on_letters("cadifrhusk"), "1");
    play_words(&mut first, "card hard");
    let code = code_of(&ann, &first);

    let mut second = take_up(&bob, &format!("https://games.example/#/challenge/{code})."), "Bob");
    assert!(bob.app.comparisons(second.record()).is_empty(), "nothing is shown before the play");
    let screen = second.screen(Observer::Host, None, web_time::Instant::now());
    assert!(screen.rules.starts_with("Ann's 140 to beat"), "{}", screen.rules);
    play_words(&mut second, "card shark");
    assert_eq!(compared(&bob, &second)[0], "Bob beats Ann, 320 to 140");

    let answer = ann.app.accept(&code_of(&bob, &second), "Ann", ann.app.today()).unwrap();
    assert_eq!((answer.is_played, &answer.id), (true, &first.opening().id));
    assert_eq!(compared(&ann, &first)[0], "Bob beats Ann, 320 to 140");
    for device in [&ann, &bob] {
        assert_eq!(running_scores(device), ["Bob leads Ann by 1 to 0 in challenges."]);
    }

    let records = ann.app.records();
    assert_eq!(records.result(&records.matches[0]), "Scored 140; lost to Bob, 140 to 320");
}

#[test]
fn a_link_that_is_opened_again_leads_to_the_same_match_and_counts_once() {
    let bob = device();
    let open = || bob.app.accept(&seal_text(QUACKEY), "Bob", bob.app.today()).unwrap();
    let id = open().id;
    assert_eq!((open().id, open().is_played), (id.clone(), false));

    play_words(&mut bob.app.reopen(&id).unwrap(), "");
    assert_eq!((open().id, open().is_played), (id.clone(), true));
    assert_eq!(running_scores(&bob), ["Ann leads Bob by 1 to 0 in challenges."]);

    let other = device();
    other.app.import(&bob.app.export().unwrap().text).unwrap();
    assert_eq!(running_scores(&other), running_scores(&bob));
    bob.app.delete(&id).unwrap();
    assert!(running_scores(&bob).is_empty());
}

#[test]
fn ending_or_deleting_a_try_earns_no_second_one() {
    for (text, first_move) in [(BOX, Action::Roll { dice: None }), (QUACKEY, Action::Ready)] {
        let (bob, link) = (device(), seal_text(text));
        let accept = |name| bob.app.accept(&link, name, bob.app.today());
        // Nothing has been shown yet, so nothing is spent.
        act(&mut take_up(&bob, &link, "Bob"), Action::End).unwrap();

        let mut session = take_up(&bob, &link, "Bob");
        act(&mut session, first_move).unwrap();
        act(&mut session, Action::End).unwrap();
        assert!(accept("Bob").unwrap_err().message.contains("Bob ended it"));
        let welcome = bob.app.welcome(&link, Some("Bob"), bob.app.today()).unwrap();
        assert_eq!(json!(welcome)["button"], Value::Null);

        bob.app.delete(&session.opening().id).unwrap();
        assert!(accept("Bob").unwrap_err().message.contains("Bob has deleted it"));
        assert!(!accept("Cy").unwrap().is_played);
    }
}

#[test]
fn each_friends_first_try_counts_once_whatever_they_are_called() {
    let ann = device();
    let mut own = start(&ann, "Ann", on_letters("cadifrhusk"), "1");
    play_words(&mut own, "card");
    let code = code_of(&ann, &own);
    let reply = |hour: u32, name: &str, words: &str| {
        let friend = Player::at(&format!("2026-12-30T{hour}:00:00Z"), 0);
        let mut session = take_up(&friend, &code, name);
        play_words(&mut session, words);
        (code_of(&friend, &session), friend, session.opening().id.clone())
    };
    let open = |link: &str| ann.app.accept(link, "Ann", ann.app.today());

    let (unnamed, friend, id) = reply(13, "Player 1", "car");
    open(&unnamed).unwrap();
    open(&reply(14, "Player 1", "shark").0).unwrap();
    assert_eq!(running_scores(&ann), ["Ann and Anonymous are level at 1 each in challenges."]);

    friend.app.rename_player("Player 1", "Cy", false).unwrap();
    let renamed =
        friend.app.records().make_challenge(&friend.app.read(&id).unwrap(), None, Some("Cy"));
    assert_eq!(open(&renamed.unwrap().code).unwrap().code, unnamed);
    assert_eq!(running_scores(&ann).len(), 1);

    open(&reply(15, "Bob", "car").0).unwrap();
    let (second_try, ..) = reply(16, "Bob", "chairs");
    assert!(open(&second_try).unwrap_err().message.ends_with("Bob scored 60"));
    let welcome = ann.app.welcome(&second_try, Some("Ann"), ann.app.today()).unwrap();
    assert_eq!(welcome.title, "Bob has had a try already");
    assert!(make(&ann, &own).unwrap().message.ends_with("Can you beat that?"));
}

#[test]
fn deleting_a_daily_earns_no_second_try_at_a_challenge_to_it() {
    let (ann, twin) = (device(), Player::at("2026-12-30T13:00:00Z", 0));
    let mut first = ann.begin(None);
    act(&mut first, Action::Done).unwrap();
    let code = code_of(&ann, &first);

    twin.play(None);
    twin.app.delete(&twin.app.records().matches[0].opening.id).unwrap();
    twin.play(None);
    assert_eq!(twin.app.accept(&code, "Ann", twin.app.today()).unwrap_err().reason, "try-spent");
    assert!(twin.app.export().unwrap().lines[1].starts_with("It leaves out 1 deleted match,"));
}

#[test]
fn only_a_reply_says_whom_it_is_for() {
    let (ann, bob) = (device(), Player::at("2026-12-30T13:00:00Z", 0));
    let mut first = start(&ann, "Ann", on_letters("cadifrhusk"), "1");
    play_words(&mut first, "card");
    let challenge = code_of(&ann, &first);
    let mut second = take_up(&bob, &challenge, "Bob");
    play_words(&mut second, "shark");

    let meant = |device: &Player, link| device.app.challenger_of(&device.app.records(), link);
    let reply = code_of(&bob, &second);
    assert_eq!(meant(&ann, &reply).unwrap(), "Ann");
    assert_eq!([meant(&ann, &challenge), meant(&bob, &challenge)], [None, None]);
}

#[test]
fn a_later_round_of_the_box_gives_the_friend_that_rounds_dice() {
    let (ann, bob) = (device(), Player::at("2026-12-30T13:00:00Z", 0));
    let mut first = start(&ann, "Ann", Game::Box(BoxSettings::default()), "picnic");
    play_out(&mut first);
    act(&mut first, Action::Again { yes: true }).unwrap();
    play_out(&mut first);

    let mut second = take_up(&bob, &code_of(&ann, &first), "Bob");
    play_out(&mut second);
    assert_eq!(dice_of(&second, 1), dice_of(&first, 2));
    assert_ne!(dice_of(&second, 1), dice_of(&first, 1));

    ann.app.accept(&code_of(&bob, &second), "Ann", ann.app.today()).unwrap();
    assert_eq!(
        running_scores(&ann),
        ["Ann and Bob are level at 0 each in challenges, with 1 draw."]
    );
    assert!(compared(&ann, &first).concat().contains("you made the same choices"));
}

#[test]
fn the_comparison_names_the_choice_at_which_two_games_parted() {
    let bob = device();
    let mut session = take_up(&bob, &seal_text(BOX), "Bob");
    act(&mut session, Action::Roll { dice: None }).unwrap();
    let Some(Ask::Tiles { moves, .. }) = session.table().prompt().map(|prompt| prompt.ask) else {
        panic!("the first roll has a move")
    };
    act(&mut session, Action::Shut { tiles: moves.last().unwrap().numbers() }).unwrap();
    play_out(&mut session);

    let lines = compared(&bob, &session);
    assert!(lines[3].starts_with("On roll 1, you both had to make 7 from 1, 2, 3"), "{lines:?}");
    assert!(lines[3].ends_with("Bob shut 4+2+1, and Ann shut 7."), "{lines:?}");
    let verdict = "The coach prefers Ann's choice, which scores 11.87 points less on average.";
    assert_eq!(lines[4], verdict);
}

#[test]
fn a_challenge_to_a_daily_is_the_first_play_of_it_or_is_set_beside_that() {
    let ann = device();
    let mut first = ann.begin(None);
    act(&mut first, Action::Done).unwrap();
    let code = code_of(&ann, &first);

    let bob = Player::at("2026-12-30T13:00:00Z", 0);
    let mut second = take_up(&bob, &code, "Bob");
    act(&mut second, Action::Ready).unwrap();
    let result = bob.finish(second);
    assert_eq!((result.first, result.streak), (true, 1));

    let twin = Player::at("2026-12-30T14:00:00Z", 0);
    twin.play(None);
    assert!(twin.app.accept(&code, "Ann", twin.app.today()).unwrap().is_played);
    assert_eq!(twin.app.records().matches.len(), 1);

    let behind = Player::at("2026-12-29T12:00:00Z", 0);
    assert_eq!(behind.app.accept(&code, "Cy", behind.app.today()).unwrap_err().reason, "too-early");
    assert_eq!(ann.app.accept(&code, "Ann", ann.app.today()).unwrap_err().reason, "own-challenge");
}

#[test]
fn a_match_that_cannot_be_shared_says_why() {
    let ann = device();
    let why = |session: &Session| make(&ann, session).unwrap_err().message;
    let boxes = || Game::Box(BoxSettings::default());

    assert!(why(&start(&ann, "Ann", boxes(), "1")).contains("no round of it"));
    assert!(why(&start(&ann, "Ann,Bob", boxes(), "1")).contains("play one alone"));
    assert!(why(&start(&ann, "bot:casual", boxes(), "1")).contains("play one alone"));

    let settings = Settings { real_dice: true, ..Settings::new("Ann".parse().unwrap(), boxes()) };
    assert!(why(&ann.app.start(settings, &SeedChoice::Fresh).unwrap()).contains("real dice"));

    let mut game = QuackeySettings::default();
    game.word_list.path = Some(ann.app.keep_list("mine.txt", "cat\ndog\n").unwrap());
    assert!(why(&start(&ann, "Ann", Game::Quackey(game), "1")).contains("word list of your own"));

    let mut long = start(&ann, "Ann", boxes(), &"x".repeat(600));
    play_out(&mut long);
    assert!(why(&long).contains("shorter seed"));

    ann.play(None);
    let mut replay = ann.begin(None);
    act(&mut replay, Action::Done).unwrap();
    assert!(why(&replay).contains("only the first try"));
}

#[test]
fn a_full_sheet_makes_a_short_link_and_any_change_to_it_is_refused() {
    let letters = "aeeiiorrsstnnlcdpm";
    let list = WordList::built_in();
    let words = Search::new(&list).words(&letters.parse().unwrap()).to_vec();
    let sheet = Solution::of(&words, QuackeySettings::default().first_rules()).play;
    assert_eq!(sheet.len(), 40);

    let ann = device();
    let mut session = start(&ann, "Éléonore Anne-Françoise", on_letters(letters), "0123456789ab");
    play_words(
        &mut session,
        &sheet.iter().map(|entry| format!("{} ", entry.word())).collect::<String>(),
    );
    let code = code_of(&ann, &session);
    assert!(code.len() < 900, "{}", code.len());

    let is_read = |link: &str| ann.app.welcome(link, None, ann.app.today()).is_ok();
    assert!(is_read(&code));
    for place in 0..code.len() {
        assert!(!is_read(&code[..place]), "cut at {place}");
        for other in ["0", "a", "A", "v", "z", ".", "é"]
            .into_iter()
            .filter(|&other| other != &code[place..=place])
        {
            let changed = [&code[..place], other, &code[place + 1..]].concat();
            assert!(!is_read(&changed), "{other} at {place}");
        }
    }
}

#[test]
fn what_no_game_could_have_given_is_refused() {
    let today = WordList::built_in().hash();
    let changed = |text: &str, changes: &[(&str, Value)]| {
        let mut attempt: Value = serde_json::from_str(text).unwrap();
        for (path, value) in changes {
            *attempt.pointer_mut(path).unwrap() = value.clone();
        }
        refusal(&seal_text(&attempt.to_string()))
    };

    for message in [
        changed(BOX, &[("/moves/box/rolls/0/1", json!([1, 2, 3, 4, 5]))]),
        changed(BOX, &[("/moves/box/rolls/0/0", json!(1))]),
        changed(BOX, &[("/moves/box/rolls", json!([]))]),
        changed(BOX, &[("/moves/box/round", json!(0))]),
        changed(BOX, &[("/name", json!("Ann\u{1b}[2J"))]),
        changed(BOX, &[("/name", json!("bot:perfect"))]),
        changed(QUACKEY, &[("/moves/quackey/words", json!("card card"))]),
        changed(QUACKEY, &[("/moves/quackey/words", json!("zebra"))]),
        changed(
            QUACKEY,
            &[("/moves/quackey/words", json!("dfh")), ("/moves/quackey/list", json!(today))],
        ),
    ] {
        assert!(message.starts_with("this challenge cannot have been played"), "{message}");
    }
    assert!(refusal(&"a".repeat(5000)).contains("at most 4000"));
}

#[test]
fn links_of_the_first_version_keep_their_scores_whatever_the_word_list() {
    let bob = device();
    for line in FIRST_VERSION.lines() {
        let (score, code) = line.split_once(' ').unwrap();
        let welcome = bob.app.welcome(code, None, bob.app.today()).unwrap();
        assert_eq!(json!(welcome)["score"].to_string(), score);
    }
    assert_eq!(FIRST_VERSION.lines().count(), 3);
}

#[test]
fn a_friends_challenge_does_not_become_ones_usual_game() {
    for (line, game) in FIRST_VERSION.lines().zip([TableGame::Box, TableGame::Quackey]) {
        let bob = device();
        take_up(&bob, line.split_once(' ').unwrap().1, "Bob");
        let records = bob.app.records();
        assert_eq!((records.matches.len(), records.last_settings(game, |_| true)), (1, None));
    }
}
