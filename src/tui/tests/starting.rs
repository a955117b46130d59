//! The ways into a game: the questions and the form.

use insta::assert_snapshot;
use oddsbox_app::forms::{MatchDraft, SeedChoice, TableGame};
use oddsbox_table::{BoxSettings, Game};
use ratatui::crossterm::event::{Event, KeyCode};

use super::rig::{LOOK, Rig};
use crate::tui::window::Start;

fn menu() -> Rig {
    Rig::new(LOOK, |_| Start::Menu)
}

fn asking() -> Rig {
    let players = "Ann,bot:casual".parse().unwrap();
    let draft = Box::new(MatchDraft { players, ..MatchDraft::new(TableGame::Quackey) });
    let seed = SeedChoice::Given("7".parse().unwrap());
    Rig::new(LOOK, |_| Start::AskPlayers { draft, seed })
}

#[test]
fn a_command_without_players_asks_only_who_plays() {
    assert_snapshot!("who_is_playing", asking().small());
    asking().press("\n").see("Ann, are you ready?").see("seed 7");
    asking().press("7\n").see("not 7");
    asking().press("Cy,Di\n").see("Cy, are you ready?").see_no("Ann");
    asking()
        .press(",Di\t")
        .see("Set up Quackey")
        .see("Seat 3           Di")
        .press("\n")
        .see("seed 7");
}

#[test]
fn the_form_asks_for_the_language_of_a_list_that_does_not_look_english() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("de.txt");
    std::fs::write(&path, "Straße\nHaus\n").unwrap();
    let word_list = Some(path.to_str().unwrap().into());
    let players = "Ann".parse().unwrap();
    let draft = Box::new(MatchDraft { players, word_list, ..MatchDraft::new(TableGame::Quackey) });

    let mut rig = Rig::new(LOOK, |_| Start::AskPlayers { draft, seed: SeedChoice::Fresh });
    rig.press("\t\n").see("Language: ").see("(de)").see_no("--language");
    rig.press("\n").see("◂ Not chosen ▸").press("  ").see("◂ German ▸");
    rig.press("\n").see("Ann, are you ready?");
}

#[test]
fn the_form_moves_to_a_field_that_the_worker_finds_at_fault() {
    let letters = Some("qqqq".into());
    let draft = Box::new(MatchDraft { letters, ..MatchDraft::new(TableGame::Quackey) });

    let mut rig = Rig::new(LOOK, |_| Start::AskPlayers { draft, seed: SeedChoice::Fresh });
    rig.press("\t\n").see("Letters: QQQQ holds no word");
    rig.press("\n").see("▸ Letters");
}

#[test]
fn a_newcomer_is_asked_their_name_once() {
    let mut rig = menu();
    rig.see_no("Player 1").press("\n").see("What is your name?");
    rig.press("Cy\n").see("Cy, roll").press("E").see("Cy, Casual bot");
    rig.press("V\n").see("Cy, are you ready?");
}

#[test]
fn the_form_hides_what_does_not_apply() {
    menu().press("VVs").see("The big world").see_no("Cities").press("  ").see("Cities");
}

#[test]
fn a_forms_errors_name_fields() {
    let mut crowded = menu();
    crowded.press("VVsVV999VV  \n").see("lower Aliens or change").see_no("--");
    menu().press("VVsV-\n").see("Map file: the keyboard is in use");
    menu().press("VsVVVVVVVVV-\n").see("Word list").see("standard input").see_no("--");
}

#[test]
fn the_form_asks_what_a_network_leaves_unsaid() {
    let network = tempfile::Builder::new().suffix(".csv").tempfile().unwrap();
    std::fs::write(network.path(), "from,to\nRed Oak,Elm\n").unwrap();
    let mut rig = menu();
    rig.press("VVsV").see_no("Two-way roads").type_text(network.path().to_str().unwrap());
    rig.press("\n").see("That did not work").see_no("--");
    rig.press("E").see("▸ Two-way roads").press(" \n").see("Red Oak");
}

#[test]
fn a_word_list_is_saved_under_a_name_that_any_folder_can_find() {
    let list = tempfile::NamedTempFile::new_in(".").unwrap();
    std::fs::write(list.path(), "cat\ndog\n").unwrap();
    let name = list.path().file_name().unwrap().to_str().unwrap();
    let mut rig = menu();
    rig.press("VsVVVVVVVVV").type_text(name).press("\n\n");

    let record = rig.saved_match();
    let Game::Quackey(game) = &record.opening().settings.game else { panic!("not Quackey") };
    let absolute = std::path::absolute(name).unwrap();
    assert_eq!(game.word_list.path.as_deref(), absolute.to_str());
}

#[test]
fn the_form_asks_a_lists_language_and_the_rack_has_its_letters() {
    let list = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(list.path(), "ååå\n").unwrap();
    let mut rig = menu();
    rig.press("VsVVVVVVVVV").see_no("Language").type_text(list.path().to_str().unwrap());
    rig.press("V     ").see("Swedish").press("\n\n").see("Å");
    assert!(rig.picture(140, 45).contains('°'));
    rig.type_text("ÅÅÅ").press("\n").see("ååå");
}

#[test]
fn the_menu_offers_a_players_own_last_match_after_somebody_else_has_played() {
    let mut rig = Rig::playing(LOOK, "Ann,bot:expert", Game::Box(BoxSettings::default()), false);
    rig.press("\nEpaBob\n").see("Bob, Casual bot").press("\n\nE");
    rig.press("1").see("Ann, Expert bot");
}

#[test]
fn a_second_enter_before_the_worker_answers_opens_nothing_more() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Box(BoxSettings::default()), false);
    rig.press("\nEVVVVV");
    for _ in 0..2 {
        rig.window.input(&Event::Key(KeyCode::Enter.into()), rig.now);
    }
    assert_eq!(rig.window.take_requests().len(), 1);
}
