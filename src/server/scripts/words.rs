//! The sentences that come with a match's state.

use oddsbox_app::wording::{Section, boxes, matches, quackey};
use oddsbox_table::{Board, Game, View};
use serde::Serialize;

#[derive(Default, Serialize)]
pub(super) struct Words {
    title: &'static str,
    rules: String,
    how_to_play: Vec<String>,
    clock: Option<String>,
    result: Option<String>,
    coach: Vec<String>,
    victory: Option<String>,
    can_drop: bool,
}

pub(super) fn words(view: &View) -> Words {
    let settings = &view.settings;
    let help = matches::how_to_play(settings);
    let mut words = Words {
        title: settings.game.title(),
        rules: matches::rules(settings),
        how_to_play: help.iter().flat_map(Section::sentences).map(String::from).collect(),
        ..Words::default()
    };
    if view.players.len() > 1 {
        words.victory = view.winners.as_deref().map(matches::winners);
    }

    if let Board::Box(board) = &view.board
        && board.round.is_over()
    {
        words.result = Some(boxes::round_result(&board.round));
        words.coach = boxes::remarks(view, &board.round);
    }

    if let (Board::Quackey(board), Game::Quackey(game)) = (&view.board, &settings.game) {
        let review = board.review.as_ref();
        words.result =
            review.and_then(|play| Some(quackey::verdict(&play.player, play.result.as_ref()?)));
        words.coach = vec![quackey::bonuses(&board.bonuses)];
        words.clock = Some(quackey::clocks(&view.settings.players, game));
        words.can_drop = game.rules.allows_drop();
    }
    words
}
