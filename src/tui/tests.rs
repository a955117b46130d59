//! The app on a buffer, with the backstage work done in step.

use std::sync::Arc;
use std::time::{Duration, Instant};

use insta::assert_snapshot;
use oddsbox_invasion::{Map, Rules};
use oddsbox_table::{BoxSettings, Game, QuackeySettings, Settings, Store, Table};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::Start;
use super::app::App;
use super::backstage::Backstage;
use super::watch::{Reach, Theatre};
use crate::describe::invasion::Told;
use crate::form::{Campaign, Form, Source, TableGame};
use crate::terminal::art::DiceColor;
use crate::terminal::output::Look;
use crate::worlds::Bundled;

const LOOK: Look = Look {
    json: false,
    terminal: true,
    plain: false,
    color: true,
    ascii: false,
    sound: true,
    animation: false,
    dice: DiceColor::Red,
};

struct Rig {
    app: App,
    backstage: Backstage,
    now: Instant,
    _home: TempDir,
}

impl Rig {
    fn new(look: Look, start: impl FnOnce(&Store) -> Start) -> Self {
        let home = tempfile::tempdir().unwrap();
        let store = Store::new(home.path());
        let app = App::new(start(&store), look);
        let mut rig = Self {
            app,
            backstage: Backstage::new(Some(store), look.animation),
            now: Instant::now(),
            _home: home,
        };
        rig.wait(0);
        rig
    }

    fn playing(look: Look, players: &str, game: Game, real_dice: bool) -> Self {
        let mut settings = Settings::new(players.parse().unwrap(), game);
        settings.real_dice = real_dice;
        Self::new(look, |store| {
            Start::Play(
                Table::start(settings, "7".parse().unwrap(), None, Some(store)).unwrap().into(),
            )
        })
    }

    fn wait(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        for _ in 0..500 {
            self.app.animate(self.now);
            let jobs = self.app.take_jobs();
            let mut news: Vec<_> =
                jobs.into_iter().flat_map(|job| self.backstage.handle(job, self.now)).collect();
            news.extend(self.backstage.tick(self.now));
            if news.is_empty() {
                break;
            }
            news.into_iter().for_each(|news| assert_eq!(self.app.hear(news, self.now), None));
        }
    }

    fn send(&mut self, event: &Event) -> bool {
        let stays = self.app.input(event, self.now).is_none();
        if stays {
            self.wait(0);
        }
        stays
    }

    /// A line feed is Enter, `v` in capitals is down, and `E` is Escape.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = [('\n', KeyCode::Enter), ('V', KeyCode::Down), ('E', KeyCode::Esc)]
                .into_iter()
                .find(|named| named.0 == key);
            assert!(
                self.send(&Event::Key(code.map_or(KeyCode::Char(key), |named| named.1).into()))
            );
        }
        self
    }

    fn picture(&mut self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.app.draw(&mut buffer, self.now);
        let line = |y| {
            let mut line = String::new();
            (0..width).for_each(|x| {
                line.extend((line.width() <= x.into()).then(|| buffer[(x, y)].symbol()))
            });
            line.trim_end().to_owned() + "\n"
        };
        (0..height).map(line).collect()
    }

    fn small(&mut self) -> String {
        self.picture(80, 24)
    }
}

fn campaign(source: Source) -> Campaign {
    Campaign { source, rules: Rules::default(), seed: "7".parse().unwrap() }
}

fn fullest_box() -> Game {
    let mut form = Form::for_table(&TableGame::Box.last_settings(&[]), DiceColor::Red);
    assert!(form.set("tiles", 12) && form.set("ante", 5) && form.set("coach", "tutor"));
    form.settings(TableGame::Box).unwrap().game
}

fn starts() -> [fn(Look) -> Rig; 6] {
    [
        |look| Rig::new(look, |_| Start::Menu),
        |look| Rig::playing(look, "Ann,bot:novice", Game::Box(BoxSettings::default()), false),
        |look| Rig::playing(look, "Ann,Bob", fullest_box(), true),
        |look| {
            Rig::playing(look, "Ann,bot:novice", Game::Quackey(QuackeySettings::default()), false)
        },
        |look| Rig::playing(look, "Ann", Game::Quackey(QuackeySettings::default()), true),
        |look| Rig::new(look, |_| Start::Watch(campaign(Source::Bundled(Bundled::Big)))),
    ]
}

#[test]
fn menu_set_up_and_help() {
    let mut rig = Rig::new(LOOK, |_| Start::Menu);
    assert_snapshot!("menu", rig.small());
    assert_snapshot!("help", rig.press("?").small());
    assert_snapshot!("set_up", rig.press(" sAnnVVannV").small());
    assert_snapshot!("trouble", rig.press("\n").small());
    assert_snapshot!("too_small", rig.picture(10, 11));
}

#[test]
fn six_players_and_twelve_tiles_fit_whatever_their_names() {
    let mut rig = Rig::playing(
        LOOK,
        "Ann,山田太郎,Zoe\u{308}\u{304},Twenty-four characters!!,Eve,bot:perfect",
        fullest_box(),
        true,
    );
    assert_snapshot!("box_hint", rig.press("66\nh57").small());
    assert_snapshot!("box_tutor", rig.press("\n").small());
    assert_snapshot!("box_large", rig.press("nc").picture(120, 34));
}

#[test]
fn a_round_its_review_the_history_and_the_statistics() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Box(BoxSettings::default()), true);
    assert_snapshot!(
        "box_shut",
        rig.press("45\n9\n44\n8\n34\n7\n33\n6\n23\n5\n4\n31\n6\n\n").small()
    );
    assert!(rig.app.take_bell());
    let dated =
        [(r"\d{4}-\d\d-\d\d \d\d:\d\d", "YYYY-MM-DD hh:mm"), (r"box-\w{8}", "box-XXXXXXXX")];
    insta::with_settings!({ filters => dated.to_vec() }, {
        assert_snapshot!("review", rig.press("r").small());
        assert_snapshot!("history", rig.press("EEVVVV\n").small());
    });
    assert_snapshot!("statistics", rig.press("EV\n").small());
}

#[test]
fn a_play_of_quackey() {
    let mut rig = Rig::playing(LOOK, "Ann,Bob", Game::Quackey(QuackeySettings::default()), true);
    assert_snapshot!("quackey_rack", rig.press("cadifrhusk").small());
    rig.press("\ncard\nshark\ncards\nfis").wait(60_000);
    assert_snapshot!("quackey_play", rig.small());
    rig.wait(120_000);
    assert_snapshot!("quackey_review", rig.press("h\n").small());
}

#[test]
fn a_slash_command_is_not_played_as_a_word() {
    assert!(starts()[3](LOOK).press("\n/done\n").small().contains("Ann scores 0"));
}

#[test]
fn an_invasion_near_and_far() {
    assert_snapshot!("watch_streets", starts()[5](LOOK).press(" f").small());
    let mut form = Form::for_invasion();
    assert!(
        form.set("map", "grid")
            && form.set("cities", 2500)
            && form.set("aliens", 300)
            && form.set("seed", 7)
    );
    assert_snapshot!(
        "watch_density",
        Rig::new(LOOK, |_| Start::Watch(form.campaign().unwrap())).press("nnn").small()
    );
}

#[test]
fn watch_tells_the_events_that_start_does() {
    let map = Arc::new(Map::read(include_str!("../../assets/big_world.txt")).unwrap().0);
    let mut form = Form::for_invasion();
    assert!(form.set("advanced-tech", "on") && form.set("lives", 2) && form.set("seed", "both"));
    let campaign = form.campaign().unwrap();
    let mut printed = Vec::new();
    let simulation =
        oddsbox_invasion::Simulation::new(&map, campaign.rules, &campaign.seed).unwrap();
    let outcome = simulation
        .finish(|event| printed.extend(Told::new(event, &map).map(|told| told.to_string())))
        .outcome;

    let (mut theatre, mut watched) = (Theatre::open(campaign).unwrap().0, Vec::new());
    let frames =
        [Reach::Turns(3), Reach::NextFight].into_iter().cycle().map(|reach| theatre.advance(reach));
    let end =
        frames.inspect(|frame| watched.extend(frame.lines.clone())).find_map(|frame| frame.outcome);
    assert!(printed.len() > 10);
    assert_eq!((watched, end), (printed, Some(outcome)));
}

#[test]
fn a_screen_at_rest_asks_for_no_frame() {
    for (start, keys) in starts().into_iter().zip(["", "\n", "", "", "", " "]) {
        let mut rig = start(Look { animation: true, ..LOOK });
        rig.press(keys).wait(5000);
        assert_eq!(rig.app.next_frame(rig.now), None);
    }
}

#[test]
fn any_key_skips_the_tumbling_of_the_dice() {
    let mut rig = starts()[1](Look { animation: true, ..LOOK });
    assert!(rig.press("\n").small().contains("Ann rolls…"));
    assert!(rig.press("x").small().contains("Picked"));
}

/// The test runs itself again, on a terminal of its own, to panic there.
#[test]
#[cfg(unix)]
fn a_panic_gives_the_terminal_back() {
    if std::env::var_os("ODDSBOX_TEST_PANIC").is_some() {
        let _screen =
            super::terminal::FullScreen::enter(LOOK, std::sync::mpsc::channel().0).unwrap();
        std::thread::spawn(|| panic!("backstage")).join().unwrap();
    }
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let cooked = pty.master.get_termios();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--exact", "tui::tests::a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env("ODDSBOX_TEST_PANIC", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut terminal = vt100::Parser::new(200, 200, 0);
    std::io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut terminal).unwrap();

    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, cooked));
    let screen = terminal.screen();
    assert!(screen.contents().contains("backstage") && !screen.alternate_screen());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

fn any_event() -> impl Strategy<Value = Event> {
    use KeyCode::{Backspace, Down, End, Enter, Esc, Left, PageDown, Right, Tab, Up};
    let click = |(column, row)| {
        Event::Mouse(MouseEvent {
            kind: MouseEventKind::Down(MouseButton::Left),
            column,
            row,
            modifiers: KeyModifiers::NONE,
        })
    };
    let keys = prop::sample::select(vec![
        Enter, Enter, Enter, Enter, Down, Down, Up, Left, Right, Tab, End, PageDown, Backspace, Esc,
    ]);
    let letters = "[1-6acfhnrsuyxz0. ?=+山-]".prop_map(|key| KeyCode::Char(key.parse().unwrap()));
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
        for event in events {
            let (width, height) =
                if let Event::Resize(width, height) = event { (width, height) } else { (80, 24) };
            let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
            rig.app.draw(&mut buffer, rig.now);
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
