//! Draws the box, its tiles and the dice.

use oddsbox_app::forms::DiceColor;
use oddsbox_app::play::Question;
use oddsbox_chance::Key;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear};

use super::keys::TILE_KEYS;
use super::state::{BoxScene, Motion};
use super::status::status;
use super::{panels, scores};
use crate::terminal::art;
use crate::tui::canvas::{ACCENT, BAD, Canvas, GOOD, WOOD, at_most, row};
use crate::tui::ending;
use crate::tui::input::{ENTER, Input};
use crate::tui::screen::Context;

const DIE: Size = Size::new(9, 5);

pub(super) fn draw(scene: &BoxScene, area: Rect, canvas: &mut Canvas<'_>, context: &Context) {
    let board = &scene.board;
    let count = board.tiles.len() as u16;
    let roomy = area.height >= 28 && area.width >= 9 * count + 6;
    let narrow = if count > 10 { 6 } else { 7 };
    let tile = if roomy { Size::new(9, 5) } else { Size::new(narrow, 3) };
    let box_height = tile.height + 1 + DIE.height + 2;
    let gap = u16::from(roomy);
    let used = at_most(area, if roomy { 114 } else { 80 }, box_height + 2 + 2 * gap + 9 + gap);
    let heights =
        [Constraint::Length(box_height), Constraint::Length(2 + 2 * gap), Constraint::Fill(1)];
    let [top, message, bottom] = Layout::vertical(heights).areas(used);

    let frame = at_most(top, (tile.width * count + 4).max(50), u16::MAX);
    let inside =
        canvas.frame(frame, Block::bordered().border_type(BorderType::Thick).border_style(WOOD));
    let [rack, felt] =
        Layout::vertical([Constraint::Length(tile.height + 1), Constraint::Fill(1)]).areas(inside);
    let rack = at_most(rack, tile.width * count, u16::MAX);
    // How far the present motion has come, from 0 to 1.
    let progress = scene
        .motion
        .as_ref()
        .map_or(1.0, |(motion, began)| (context.now - *began).div_duration_f64(motion.length()));
    for &number in &board.tiles {
        let place =
            Rect { x: rack.x + tile.width * u16::from(number - 1), width: tile.width, ..rack };
        draw_tile(scene, number, place, progress, canvas);
    }
    if board.open.is_empty() {
        celebrate(inside, progress, canvas);
    }
    draw_dice(scene, felt, progress, canvas, context.look.dice);
    if let Some(ending) = scene.shown.ending.as_ref().filter(|_| scene.motion.is_none()) {
        canvas.widget(top, Clear);
        ending::draw(ending, top, canvas);
    }
    let message = Rect { y: message.y + gap, height: 2, ..message };
    canvas.paragraph(message, status(scene).into_iter().map(Line::centered).collect());

    let [left, right] =
        Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).areas(bottom);
    scores::draw(board, left, canvas, context);
    panels::draw(scene, right, canvas);
}

fn draw_tile(scene: &BoxScene, number: u8, area: Rect, progress: f64, canvas: &mut Canvas<'_>) {
    let is_open = scene.board.open.contains(&number);
    let choosing = matches!(scene.question(), Question::Tiles { .. });
    let picked = choosing && scene.tiles_to_shut().contains(&number.into());
    let flipping =
        matches!(&scene.motion, Some((Motion::Flip(tiles), _)) if tiles.contains(&number));
    let slot = Rect { height: area.height - 1, ..area };
    let under = row(area, usize::from(area.height) - 1);
    let lying = "▀".repeat(usize::from(area.width) - 2);
    if is_open {
        canvas.tile(slot, if picked { GOOD } else { WOOD }, &number.to_string());
        canvas.clickable(area, Input::Pick(number.into()));
    } else if flipping && progress < 0.7 {
        let height = (f64::from(slot.height) * (1.0 - progress)).max(2.0) as u16;
        canvas.piece(Rect { y: slot.bottom() - height, height, ..slot }, WOOD, &[]);
    } else {
        canvas.centred(row(slot, usize::from(slot.height) - 1), lying.fg(WOOD).dim());
    }
    if choosing && is_open {
        let key = if number > 9 { &TILE_KEYS[usize::from(number) - 1..][..1] } else { "" };
        let pointer = if scene.cursor == number { "▴" } else { "" };
        canvas.centred(
            under,
            vec![pointer.fg(ACCENT).bold(), if picked { "✓".fg(GOOD).bold() } else { key.dim() }],
        );
    }
}

fn draw_dice(
    scene: &BoxScene,
    area: Rect,
    progress: f64,
    canvas: &mut Canvas<'_>,
    colour: DiceColor,
) {
    let entering = matches!(scene.question(), Question::Faces { .. });
    let beat = Key::of("tumble").at((progress * 7.0) as u64);
    let tumbling = scene.is_tumbling();
    let faces = match &scene.motion {
        Some((Motion::Tumble(_, dice), _)) => {
            (0..*dice as u64).map(|die| beat.at(die).die().into()).collect()
        }
        _ if entering => scene.picked.clone(),
        _ => scene.board.dice.clone(),
    };

    let tray = at_most(area, (DIE.width + 1) * faces.len().max(1) as u16 - 1, DIE.height);
    for (place, &face) in (0..).zip(&faces) {
        let slide = if tumbling {
            ((1.0 - progress).max(0.0) * 12.0) as u16
                + beat.at(9 + u64::from(place)).below(2) as u16
        } else {
            0
        };
        canvas.piece(
            Rect { x: tray.x + (DIE.width + 1) * place - slide, width: DIE.width, ..tray },
            paint(colour),
            &art::pips(face),
        );
    }
    canvas.clickable(area, ENTER);

    if !tumbling && let Question::Tiles { total, .. } = scene.question() {
        let sum: u32 = scene.tiles_to_shut().iter().sum();
        let total = u32::from(*total);
        let verdict = match sum.cmp(&total) {
            std::cmp::Ordering::Less => format!("{} to go", total - sum).into(),
            std::cmp::Ordering::Equal => "✓ Enter".fg(GOOD).bold(),
            std::cmp::Ordering::Greater => format!("✗ {} over", sum - total).fg(BAD).bold(),
        };
        let right = Rect {
            x: tray.right() + 2,
            width: area.right().saturating_sub(tray.right() + 2),
            ..tray
        };
        canvas.line(row(right, 1), vec!["Picked ".dim(), sum.to_string().bold()]);
        canvas.line(row(right, 2), verdict);
        let left = Rect { x: area.x, width: (tray.x - area.x).saturating_sub(2), ..tray };
        canvas.line(
            row(left, 2),
            Line::from(vec!["Roll ".dim(), total.to_string().bold()]).right_aligned(),
        );
    }
}

fn paint(colour: DiceColor) -> Color {
    match colour {
        DiceColor::Red => Color::Red,
        DiceColor::Green => Color::Green,
        DiceColor::Yellow => Color::Yellow,
        DiceColor::Blue => Color::Blue,
        DiceColor::Magenta => Color::Magenta,
        DiceColor::Cyan => Color::Cyan,
        DiceColor::White => Color::Gray,
        DiceColor::Black => Color::Black,
    }
}

fn celebrate(area: Rect, progress: f64, canvas: &mut Canvas<'_>) {
    const COLOURS: [Color; 5] =
        [Color::Red, Color::Yellow, Color::Green, Color::Cyan, Color::Magenta];
    for key in (0..u64::from(area.width) / 2).map(|spark| Key::of("confetti").at(spark)) {
        let fallen = key.at(1).below(area.height.into())
            + (progress.min(1.0) * f64::from(10 + key.at(2).below(14))) as u32;
        let at = [
            u32::from(area.x) + key.below(area.width.into()),
            u32::from(area.y) + fallen % u32::from(area.height.max(1)),
        ];
        let style = Style::new().fg(COLOURS[key.at(3).below(5) as usize]);
        canvas.put(
            area,
            at.map(|at| at as i32),
            ["✦", "•", "✧"][key.at(4).below(3) as usize],
            style,
        );
    }
    canvas.piece(
        at_most(Rect { height: 3, ..area }, 35, 3),
        GOOD,
        &["T H E   B O X   I S   S H U T".into()],
    );
}
