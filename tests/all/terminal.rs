//! The programs on a real pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use serde_json::json;
use vt100::{Color, MouseProtocolMode, Screen};

use crate::program::Home;

/// Only a test that is failing waits this long.
const GIVE_UP: Duration = Duration::from_secs(30);
const BOX: &str = "oddsbox box --tiles 3 --real-dice --players Ann,Bob --no-animation";
const SHARED_RACK: &str = "oddsbox quackey --plain --players Ann,Bob --letters cadifrhusk";
const STOP_AND_CONTINUE: &str = r#""$@"; echo the shell has it; read; fg"#;

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    cooked: String,
}

fn builder_of(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env("TERM", "xterm");
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        holds()
    })
}

impl Terminal {
    fn run(command: &Command) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = format!("{:?}", pty.master.get_termios());
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while reader
                .read(&mut bytes)
                .is_ok_and(|count| count > 0 && sender.send(bytes[..count].to_vec()).is_ok())
            {
            }
        });
        let child = pty.slave.spawn_command(builder_of(command)).unwrap();
        let keyboard = pty.master.take_writer().unwrap();
        Self {
            master: pty.master,
            keyboard,
            child,
            output,
            parser: vt100::Parser::default(),
            cooked,
        }
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let bytes = self
                .output
                .recv_timeout(GIVE_UP)
                .unwrap_or_else(|_| panic!("stuck at:\n{}", self.parser.screen().contents()));
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    fn see(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    #[track_caller]
    fn is_given_back(&mut self) -> &mut Self {
        self.until(|screen| {
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        });
        let is_cooked = || format!("{:?}", self.master.get_termios()) == self.cooked;
        assert!(eventually(is_cooked), "still in raw mode");
        self
    }

    fn cells(&self) -> impl Iterator<Item = &vt100::Cell> {
        (0..24).flat_map(move |row| {
            (0..80).filter_map(move |column| self.parser.screen().cell(row, column))
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // It has usually ended already.
        let _ = self.child.kill();
    }
}

#[test]
fn a_whole_game_by_key_and_mouse() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command(BOX));
    terminal.see("Ann, roll").press("3\r").see("add up to 3");
    let row = terminal.parser.screen().rows(0, 80).position(|row| row.contains("▐  3  ▌")).unwrap();
    let column = (0..80)
        .find(|&column| {
            terminal.parser.screen().cell(row as u16, column).unwrap().contents() == "3"
        })
        .unwrap();
    terminal
        .press(&format!("\x1b[<0;{};{}M\r3\r\r", column + 1, row + 1))
        .see("S H U T")
        .see("Ann wins round 1");
    terminal
        .press("n")
        .see("Ann wins the match")
        .press("\x1b")
        .see("Statistics")
        .press("q")
        .is_given_back();
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn a_match_moves_between_line_mode_and_the_full_screen() {
    let home = Home::new();
    home.typing("oddsbox quackey --letters cadifrhusk", "card\n").text();
    let mut terminal = Terminal::run(&home.command("oddsbox resume"));
    terminal
        .see("are you ready?")
        .press("\r")
        .see("120 points")
        .press("shark\r")
        .see("320 points")
        .press("\x03")
        .see("oddsbox resume quackey-");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 130);
    assert_eq!(
        home.typing("oddsbox resume --json", "/done\n").each("play-end", "score"),
        json!([320])
    );
}

#[test]
fn a_signal_that_ends_line_mode_takes_a_shared_rack_off_the_screen() {
    let home = Home::new();
    for signal in ["TERM", "HUP"] {
        let mut terminal = Terminal::run(&home.command(SHARED_RACK));
        terminal.see("Ann, are you ready?").press("\n").see("Ann, 0 points");
        assert!(!terminal.signal(signal).is_given_back().child.wait().unwrap().success());
    }
}

#[test]
fn a_game_without_players_asks_who_is_playing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command("oddsbox box --tiles 3"));
    terminal.see("Who is playing?").see("3 tiles").press("Cy,Di\r").see("Cy, roll");
}

#[test]
fn every_way_out_gives_the_terminal_back() {
    let home = Home::new();
    let open = || {
        let mut terminal = Terminal::run(&home.command("oddsbox"));
        terminal.see("Quackey").until(|screen| {
            screen.mouse_protocol_mode() != MouseProtocolMode::None && screen.hide_cursor()
        });
        terminal
    };
    open().press("\x03").is_given_back();
    for signal in ["TERM", "INT", "HUP"] {
        assert!(!open().signal(signal).is_given_back().child.wait().unwrap().success());
    }
}

/// A shell with the given flags and script, in which `"$@"` runs the game.
fn in_a_shell(home: &Home, game: &str, flags: &str, script: &str) -> Terminal {
    let game = home.command(game);
    let mut shell = Command::new("bash");
    shell.args([flags, script, "bash"]);
    shell.arg(game.get_program()).args(game.get_args()).env("ODDSBOX_HOME", home.path("data"));
    Terminal::run(&shell)
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let home = Home::new();
    let mut terminal = in_a_shell(&home, BOX, "-mc", STOP_AND_CONTINUE);
    terminal.see("Ann, roll").press("\x1a").see("the shell has it").is_given_back();
    terminal.press("\n").see("Ann, roll").press("3\r").see("add up to 3");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    let as_over_ssh = Terminal::run(&home.command(BOX));
    let as_in_powershell = in_a_shell(&home, BOX, "-c", r#""$@"; echo over"#);

    for mut terminal in [as_over_ssh, as_in_powershell] {
        terminal.see("Ann, roll").press("\x1a3\r").see("add up to 3");
        terminal.press("\x03").is_given_back();
    }
}

#[test]
fn ctrl_z_takes_a_shared_rack_off_the_screen_until_the_game_is_continued() {
    let home = Home::new();
    let mut terminal = in_a_shell(&home, SHARED_RACK, "-mc", STOP_AND_CONTINUE);
    terminal.see("Ann, are you ready?").press("\n").see("Ann, 0 points").press("shark\n");

    let screen = terminal.see("200 points").press("\x1a").see("the shell has it").parser.screen();
    assert!(!screen.alternate_screen() && !screen.contents().contains("shark"));

    terminal.press("\n").see("/sheet shows").press("/sheet\n").see("shark");
    assert!(terminal.parser.screen().alternate_screen());
    terminal.press("\x03").is_given_back();
}

#[test]
fn ctrl_z_takes_a_shared_rack_off_the_screen_when_it_stops_the_script_around_the_game() {
    let home = Home::new();
    let mut terminal = in_a_shell(&home, SHARED_RACK, "-mc", r#"("$@"; echo over); read"#);
    terminal.see("Ann, are you ready?").press("\n").see("Ann, 0 points").press("shark\n");

    let screen = terminal.see("200 points").press("\x1a").is_given_back().parser.screen();
    assert!(!screen.contents().contains("shark"));
    terminal.child.kill().unwrap();
}

#[test]
fn ctrl_z_leaves_a_shared_rack_in_play_where_no_shell_could_continue_the_game() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command(SHARED_RACK));
    terminal.see("Ann, are you ready?").press("\n").see("Ann, 0 points").press("\x1ashark\n");
    assert!(terminal.see("Ann, 200 points").parser.screen().alternate_screen());
    terminal.press("\x03").is_given_back();
}

#[test]
fn a_terminal_that_is_lost_without_a_signal_frees_the_match() {
    let home = Home::new();
    home.typing(BOX, "3\n").text();

    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut resume = builder_of(&home.command("oddsbox resume"));
    // No SIGHUP is sent for a terminal that controls no session.
    resume.set_controlling_tty(false);
    let mut child = pty.slave.spawn_command(resume).unwrap();

    let mut screen = pty.master.try_clone_reader().unwrap();
    let mut parser = vt100::Parser::default();
    while !parser.screen().contents().contains("add up to 3") {
        let mut bytes = [0; 4096];
        let count = screen.read(&mut bytes).unwrap();
        parser.process(&bytes[..count]);
    }
    home.run("oddsbox resume").assert_refused(1, &["another"]);

    drop((screen, pty));
    let has_ended = eventually(|| child.try_wait().unwrap().is_some());
    let _ = child.kill();
    assert!(has_ended);
    assert_eq!(home.run("oddsbox resume --json").each("prompt", "total"), json!([3]));
}

#[test]
fn any_size_is_safe_and_too_small_says_so() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command("oddsbox invasion watch"));
    terminal
        .see("Reykjavik")
        .resize(10, 11)
        .see("small")
        .resize(467, 145)
        .see("Survivors")
        .resize(80, 24)
        .press("?")
        .see("Help");
}

#[test]
fn a_key_release_does_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command(BOX));
    terminal.see("Ann, roll").press("3\x1b[51;1:3u\r").see("Ann, pick tiles that add up to 3");
}

#[test]
fn only_the_terminals_own_colours_are_used_and_none_under_no_color() {
    let home = Home::new();
    let picked = |command: &Command| {
        let mut terminal = Terminal::run(command);
        terminal.see("Ann, roll").press("3\r3").see("✓ Enter").see("Esc");
        terminal
    };
    let coloured = picked(&home.command(BOX));
    assert!(
        coloured
            .cells()
            .flat_map(|cell| [cell.fgcolor(), cell.bgcolor()])
            .all(|colour| matches!(colour, Color::Default | Color::Idx(..16)))
    );
    assert!(coloured.cells().any(|cell| cell.bgcolor() != Color::Default));

    let plain = picked(home.command(BOX).env("NO_COLOR", "1"));
    assert!(
        plain
            .cells()
            .all(|cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default))
    );
    assert!(
        plain.cells().any(|cell| cell.contents() == "3" && cell.inverse())
            && plain.cells().any(|cell| cell.contents() == "✓" && cell.bold())
    );
}

#[test]
fn wide_and_combining_names_leave_the_frame_straight() {
    let home = Home::new();
    let mut terminal =
        Terminal::run(&home.command("oddsbox box --players 山田太郎,Zx\u{308}e,Ann"));
    terminal.see("roll the dice").until(|screen| {
        let rows = screen.rows(0, 80).enumerate().filter(|(_, row)| row.contains('%'));
        let edges = rows.map(|(row, _)| screen.cell(row as u16, 79).unwrap().contents());
        edges.collect::<String>() == "│││"
    });
}

#[test]
fn line_mode_asks_who_plays_and_ctrl_c_says_how_to_resume() {
    let home = Home::new();
    home.run("oddsbox box --players bot:casual").text();
    let mut terminal = Terminal::run(&home.command("oddsbox box --plain"));
    terminal
        .see("Enter for bot:casual")
        .press("7\n")
        .see("not 7")
        .press("Ann\n")
        .see("roll the dice")
        .press("\n")
        .see("Ann rolls");
    terminal.press("\x03").see("oddsbox resume box-");
    assert_eq!(terminal.child.wait().unwrap().exit_code(), 130);
}

#[test]
fn a_device_with_records_asks_once_who_is_playing_and_offers_the_unnamed_ones() {
    let home = Home::new();
    home.typing("oddsbox quackey --letters dog", "/done\n").text();

    let mut terminal = Terminal::run(&home.command("oddsbox quackey study --plain"));
    terminal.see("Who is playing? (Player 1, or a new name)").press("Ann\r");
    terminal.see("Is it yours?").press("y\r").see("1 due");
    assert_eq!(home.run("oddsbox players --json").json()["chosen"], "Ann");
}

#[test]
fn a_person_is_asked_about_a_name_that_is_nearly_a_known_one_and_a_script_is_not() {
    let home = Home::new();
    home.run("oddsbox players add Ann").text();
    let daily = "oddsbox quackey daily --plain --player Annn";

    let mut terminal = Terminal::run(&home.command(daily));
    terminal.see("Did you mean Ann?").press("y\r").see("Ann,").press("\r/done\r").see("Ann scores");
    let seated = home.run(&format!("{daily} --json")).each("match-start", "players");
    assert_eq!(seated, json!([["Annn"]]));
}

#[test]
fn a_reply_to_a_challenge_is_shown_without_asking_who_is_playing() {
    let (home, bob) = (Home::new(), Home::new());
    home.typing("oddsbox quackey --letters dog", "dog\n/done\n").text();
    let challenge = home.run("oddsbox challenge make");
    assert!(challenge.err.contains("sees you as Anonymous"));
    bob.typing(&format!("oddsbox challenge play {} --player Bob", challenge.text()), "/done\n");

    let reply = format!("oddsbox challenge play {}", bob.run("oddsbox challenge make").text());
    Terminal::run(&home.command(&reply)).see("Player 1 beats Bob");
}

#[test]
fn line_mode_keeps_the_journal_up_with_the_clock_while_its_player_thinks() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command("oddsbox quackey --plain --players Ann"));
    terminal.see("Enter").press("\r");

    let has_two_notes = || home.run("oddsbox export -").out.matches(r#"\"clock\""#).count() >= 2;
    assert!(eventually(has_two_notes));
}

#[test]
fn line_mode_enters_a_word_that_is_typed_but_not_sent_when_time_runs_out() {
    let home = Home::new();
    for (typed, verdict) in [("shark", "Ann scores 200"), ("shar", "Ann scores 0")] {
        let game = "oddsbox quackey --plain --rules qky --players Ann --letters shark --time 1";
        let mut terminal = Terminal::run(&home.command(game));
        terminal.see("are you ready?").press(&format!("\n{typed}")).see(verdict).is_given_back();
    }
}

#[test]
fn line_mode_leaves_nothing_of_a_shared_rack_for_the_next_player_to_scroll_back_to() {
    let home = Home::new();
    let mut terminal = Terminal::run(&home.command(SHARED_RACK));
    terminal.see("Ann, are you ready?").press("\n").see("Ann, 0 points").press("shark\n");
    assert!(terminal.see("Ann, 200 points").parser.screen().alternate_screen());

    let screen = terminal.press("/done\n").see("Bob, are you ready?").parser.screen();
    let text = screen.contents();
    assert!(!screen.alternate_screen() && text.contains("Seed "), "{text}");
    assert!(!text.contains("shark") && !text.contains(" K "), "{text}");

    terminal.press("\n").see("Bob, 0 points").press("\x03").see("oddsbox resume").is_given_back();
}
