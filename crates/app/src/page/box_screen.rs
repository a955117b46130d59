//! Shut the Box as the page draws it.

use oddsbox_shut_the_box::{Money, Rules};
use oddsbox_table::{Ask, BoxBoard, BoxRound, BoxSettings, Observer, View};
use serde::Serialize;

use super::lineup::Lineup;
use super::scoreboard::Scoreboard;
use super::turn::{Guests, Turn, has_new_stake};
use crate::Session;
use crate::wording::boxes::{self, Mark, Measure, PHONE_ROOM};
use crate::wording::{Align, Section, Table, join, list, matches};

const ROUNDS_IN_MOVES: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct BoxScreen {
    headline: String,
    tiles: Vec<u8>,
    open: Vec<u8>,
    dice: Vec<u32>,
    has_real_dice: bool,
    /// What each seat stakes on the next round, where there are rivals to stake against.
    ante: Option<String>,
    /// Whether that differs from the last round's.
    is_new_stake: bool,
    is_round_over: bool,
    /// How the last round went, until the next roll.
    result: Option<Section>,
    hint: Option<Section>,
    /// Every move that fits, in no order of merit.
    ways: Option<Section>,
    scores: Scoreboard,
    /// The rounds for which the scoreboard has no room, the latest first.
    earlier: Option<Section>,
    /// Who is to join or leave once the round is over.
    waiting: Option<String>,
    /// For the host, while the match goes on.
    lineup: Option<Lineup>,
    /// The latest first.
    moves: Vec<String>,
}

impl BoxScreen {
    pub(super) fn of(
        session: &Session,
        observer: Observer,
        view: &View,
        game: &BoxSettings,
        board: &BoxBoard,
        turn: &Turn,
        guests: &Guests,
    ) -> Self {
        let moves = moves(session.sight(observer).rounds());
        let ask = view.prompt.as_ref().map(|prompt| &prompt.ask);
        let scores = boxes::Scoreboard::of(board, view.winners.as_deref());
        Self {
            headline: headline(view, board, turn, guests, moves.first()),
            tiles: board.tiles.into(),
            open: board.open.into(),
            dice: board.dice.clone(),
            has_real_dice: view.settings.real_dice,
            ante: (board.seats.len() > 1).then(|| board.ante_cents.to_string()),
            is_new_stake: has_new_stake(view),
            is_round_over: board.round.is_over(),
            result: board.result().map(|round| result(session, view, round, board)),
            hint: ask.and_then(|_| hint(session, game)),
            ways: ask.and_then(|ask| ways(game.rules, ask)),
            scores: scoreboard(game, board, &scores),
            earlier: earlier_rounds(board, &scores),
            waiting: boxes::waiting(board),
            lineup: if observer == Observer::Host { Lineup::of(view, game, board) } else { None },
            moves,
        }
    }
}

fn headline(
    view: &View,
    board: &BoxBoard,
    turn: &Turn,
    guests: &Guests,
    last_move: Option<&String>,
) -> String {
    let players = &view.players;
    if let Some(winners) = &view.winners
        && players.len() > 1
    {
        return matches::winners(winners);
    }

    if has_new_stake(view) {
        let awaited: Vec<_> =
            guests.yet_to_agree(view).iter().map(|&s| players[s].name()).collect();
        let news = format!("The ante is now {}.", board.ante_cents);
        if turn.is_own() {
            return news;
        }
        return format!("{news} Waiting for {} to agree.", list(&awaited));
    }

    let last_move = last_move.cloned().unwrap_or_default();
    let Some(prompt) = view.prompt.as_ref().filter(|prompt| prompt.ask != Ask::Again) else {
        return last_move;
    };
    let player = &prompt.player;
    match &prompt.ask {
        _ if !turn.is_own() => format!("{player} is playing."),
        Ask::Tiles { total, moves, .. } if moves.len() == 1 => {
            format!("{player}, only {} makes {total}.", moves[0])
        }
        Ask::Tiles { total, .. } => format!("{player}, pick tiles that add up to {total}."),
        _ if view.settings.real_dice => format!("{player}, roll your own dice."),
        Ask::Roll { dice_allowed: [_, _], .. } => format!("{player}, roll two dice, or just one."),
        _ => format!("{player}, roll the dice."),
    }
}

fn result(session: &Session, view: &View, round: &BoxRound, board: &BoxBoard) -> Section {
    let players = &view.players;
    let mut section = Section::new(format!("How round {} went", round.round), []);
    // Until the table moves on, the headline says this.
    if !board.round.is_over() || view.winners.is_some() && !round.is_solo() {
        section.say(boxes::round_result(round));
    }

    for turn in &round.turns {
        let is_person = players.seat(&turn.player).is_some_and(|seat| players.is_person(seat));
        if let (true, Some(score)) = (is_person, turn.score)
            && let Some(better_than) = session.better_than(score)
        {
            let standing = boxes::standing(score, better_than);
            let whose =
                if players.len() > 1 { format!("{}: ", turn.player) } else { String::new() };
            section.say(whose + &standing);
        }
    }

    let remarks = boxes::remarks(view, round);
    if !remarks.is_empty() {
        section.say(remarks.join(" "));
        section.say(boxes::REMARKS_EXPLAINED);
    }
    section
}

fn hint(session: &Session, game: &BoxSettings) -> Option<Section> {
    let measure = Measure::of(session.record());
    let mut section = Section::new(format!("Hint: {}", measure.direction()), []);
    let hint = session.hint()?;
    section.show(boxes::hint(&hint, measure));
    if !hint.moves.is_empty() {
        section.say(boxes::SAFE_ROLLS_EXPLAINED);
    }
    if game.victory().is_by_total() {
        section.say(boxes::PLAYING_FOR_TOTAL);
    }
    Some(section)
}

fn ways(rules: Rules, ask: &Ask) -> Option<Section> {
    match *ask {
        Ask::Tiles { total, ref moves, .. } => {
            Some(Section::new(format!("Ways to make {total}"), [join(moves, ", ")]))
        }
        Ask::Roll { open, .. } => {
            let mut table = Table::of_figures(&["Roll", "Ways to make it"]);
            table.alignment[1] = Align::Left;
            for total in rules.possible_totals(open) {
                let moves = join(rules.moves(open, total), ", ");
                let ways = if moves.is_empty() { "none: the turn ends".into() } else { moves };
                table.rows.push(vec![total.to_string(), ways]);
            }

            let mut section = Section::new("What each roll would allow", []);
            section.show(table);
            Some(section)
        }
        _ => None,
    }
}

fn scoreboard(game: &BoxSettings, board: &BoxBoard, scores: &boxes::Scoreboard) -> Scoreboard {
    let mut title = vec![format!("Round {}", board.round.round.max(1))];
    if board.round.pot_cents != Money(0) {
        title.push(format!("pot {}", board.round.pot_cents));
    }
    title.extend(boxes::to_beat(board).map(|score| format!("{score} to beat")));

    let is_marked = |mark| matches!(mark, Mark::ToPlay | Mark::Winner);
    Scoreboard {
        title: title.join(", "),
        table: scores.latest(PHONE_ROOM),
        marked: scores.lines.iter().map(|line| is_marked(line.mark)).collect(),
        note: boxes::scoreboard_note(game, board),
    }
}

fn earlier_rounds(board: &BoxBoard, scores: &boxes::Scoreboard) -> Option<Section> {
    let mut section = Section::new("Earlier rounds", []);
    for table in scores.earlier(PHONE_ROOM).into_iter().rev() {
        section.show(table);
    }
    if board.recent.first()?.round > 1 {
        section.say("The review has the rounds before these.");
    }
    (!section.parts.is_empty()).then_some(section)
}

fn moves(rounds: &[BoxRound]) -> Vec<String> {
    let mut lines = Vec::new();
    for round in &rounds[rounds.len().saturating_sub(ROUNDS_IN_MOVES)..] {
        for turn in &round.turns {
            lines.push(format!("{} takes the box.", turn.player));
            for step in &turn.steps {
                lines.push(boxes::rolled(&turn.player, &step.dice));
                lines.extend(step.tiles.map(|tiles| format!("{} shuts {tiles}.", turn.player)));
            }
            lines.extend(turn.score.map(|score| boxes::turn_result(&turn.player, score)));
        }
        if round.is_over() && !(round.is_solo() && round.out.is_empty()) {
            lines.push(boxes::round_result(round));
        }
    }
    lines.reverse();
    lines
}
