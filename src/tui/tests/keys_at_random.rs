//! Any keys, clicks and sizes, on every screen.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::rig::{LOOK, starts};
use crate::terminal::output::Look;

fn any_event() -> impl Strategy<Value = Event> {
    use KeyCode::{Backspace, Down, End, Enter, Esc, Home, Left, PageDown, Right, Tab, Up};
    let click = |(column, row)| {
        Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })
    };
    let keys = prop::sample::select(vec![
        Enter, Enter, Enter, Enter, Down, Down, Up, Left, Right, Tab, Home, End, PageDown,
        Backspace, Esc,
    ]);
    let letters =
        "[1-6a-dfghj-lnprsuw-z0. ?=+!/<山-]".prop_map(|key| KeyCode::Char(key.parse().unwrap()));
    let sizes = prop_oneof![(0..100u16, 0..30u16), (80..140u16, 24..50u16), Just((467, 145))];
    prop_oneof![
        6 => keys.prop_map(|code| Event::Key(code.into())),
        6 => letters.prop_map(|code| Event::Key(code.into())),
        2 => (0..90u16, 0..30u16).prop_map(click),
        1 => sizes.prop_map(|(width, height)| Event::Resize(width, height)),
    ]
}

proptest! {
    #![proptest_config(Config {
        cases: 36,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_keys_clicks_or_sizes_break_it(
        start in 0..6usize,
        plain: bool,
        events in prop::collection::vec(any_event(), 50),
    ) {
        let mut rig =
            starts()[start](Look { ascii: plain, color: !plain, animation: !plain, ..LOOK });
        let mut area = Rect::new(0, 0, 80, 24);
        for event in events {
            if let Event::Resize(width, height) = event {
                area = Rect::new(0, 0, width, height);
            }
            let mut buffer = Buffer::empty(area);
            rig.window.draw(&mut buffer, rig.now);
            let is_plain = |cell: &ratatui::buffer::Cell| {
                (cell.symbol().is_ascii() || cell.symbol() == "山") && cell.fg == cell.bg
            };
            prop_assert!(
                !plain || buffer.content.iter().all(is_plain),
                "{:?}",
                buffer.content.iter().find(|cell| !is_plain(cell))
            );
            if !rig.send(&event) {
                break;
            }
            rig.wait(150);
        }
    }
}
