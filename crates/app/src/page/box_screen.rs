//! Shut the Box as the page draws it.

use oddsbox_shut_the_box::{Money, Rules};
use oddsbox_table::{Ask, BoxBoard, BoxRound, BoxSettings, Observer, View};
use serde::Serialize;

use super::turn::{Guests, Scoreboard, Turn, has_new_stake};
use crate::Session;
use crate::wording::boxes::{self, Measure};
use crate::wording::{Align, Section, Table, join, list, matches, or_dash};

const ROUNDS_IN_MOVES: usize = 3;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoxScreen {
    headline: String,
    tiles: Vec<u8>,
    open: Vec<u8>,
    dice: Vec<u32>,
    has_real_dice: bool,
    /// What each seat stakes on the next round, where there are rivals to stake against.
    ante: Option<String>,
    /// Whether that differs from the last round's.
    is_new_stake: bool,
    /// How the round went, once it is over.
    result: Option<Section>,
    hint: Option<Section>,
    /// Every move that fits, in no order of merit.
    ways: Option<Section>,
    scores: Scoreboard,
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
        let moves = moves(session.sight(observer).rounds(), board.seats.len());
        let ask = view.prompt.as_ref().map(|prompt| &prompt.ask);
        let is_round_over = !board.round.winners.is_empty();
        Self {
            headline: headline(view, board, turn, guests, moves.first()),
            tiles: board.tiles.into(),
            open: board.open.into(),
            dice: board.dice.clone(),
            has_real_dice: view.settings.real_dice,
            ante: (board.seats.len() > 1).then(|| board.ante_cents.to_string()),
            is_new_stake: has_new_stake(view),
            result: is_round_over.then(|| result(session, view, board)),
            hint: ask.and_then(|_| hint(session)),
            ways: ask.and_then(|ask| ways(game.rules, ask)),
            scores: scoreboard(board),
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
    let players = &view.settings.players;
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

fn result(session: &Session, view: &View, board: &BoxBoard) -> Section {
    let players = &view.settings.players;
    let mut section = Section::new(format!("How round {} went", board.round.round), []);
    for turn in &board.round.turns {
        let is_person = players.seat(&turn.player).is_some_and(|seat| players.is_person(seat));
        if let (true, Some(score)) = (is_person, turn.score) {
            let standing = boxes::standing(score, session.spread());
            let whose =
                if players.len() > 1 { format!("{}: ", turn.player) } else { String::new() };
            section.say(whose + &standing);
        }
    }

    let remarks = boxes::remarks(&view.settings, &board.round);
    if !remarks.is_empty() {
        section.say(remarks.join(" "));
        section.say(boxes::REMARKS_EXPLAINED);
    }
    section
}

fn hint(session: &Session) -> Option<Section> {
    let measure = Measure::of(session.record());
    let mut section = Section::new(format!("Hint: {}", measure.direction()), []);
    section.show(boxes::hint(&session.hint()?, measure));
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

fn scoreboard(board: &BoxBoard) -> Scoreboard {
    let has_rivals = board.seats.len() > 1;
    let is_playing = board.round.winners.is_empty();
    let measure = Measure::in_round(board.seats.len(), &board.round);

    let mut headings = vec!["Player", "Score"];
    if has_rivals {
        headings.extend(["Won", if measure == Measure::Pot { "Share" } else { "Chance" }]);
    }
    if board.is_wagered() {
        headings.push("Winnings");
    }

    let mut table = Table::of_figures(&headings);
    let mut marked = Vec::new();
    for seat in &board.seats {
        let mut row = vec![seat.name.clone(), or_dash(seat.score)];
        if has_rivals {
            row.push(seat.wins.to_string());
            row.push(format!("{:.0}%", 100.0 * seat.chance.unwrap_or(0.0)));
        }
        if board.is_wagered() {
            row.push(format!("{:+}", seat.winnings_cents));
        }
        table.rows.push(row);

        let is_to_play = is_playing && board.player.as_ref() == Some(&seat.name);
        marked.push(is_to_play || board.round.winners.contains(&seat.name));
    }

    let mut title = vec![format!("Round {}", board.round.round.max(1))];
    if board.round.pot_cents != Money(0) {
        title.push(format!("pot {}", board.round.pot_cents));
    }
    if let (true, Some(score)) = (is_playing, board.to_beat) {
        title.push(format!("{score} to beat"));
    }
    Scoreboard { title: title.join(", "), table, marked, note: boxes::scoreboard_note(measure) }
}

fn moves(rounds: &[BoxRound], seats: usize) -> Vec<String> {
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
        if !round.winners.is_empty() && seats > 1 {
            lines.push(boxes::round_result(round, seats));
        }
    }
    lines.reverse();
    lines
}
