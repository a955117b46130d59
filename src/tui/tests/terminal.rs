//! The real terminal.
#![cfg(unix)]

use super::rig::LOOK;
use crate::tui::full_screen::FullScreen;

/// The test runs itself again, on a terminal of its own, to panic there.
#[test]
fn a_panic_gives_the_terminal_back() {
    if std::env::var_os("ODDSBOX_TEST_PANIC").is_some() {
        let _screen = FullScreen::enter(LOOK).unwrap();
        std::thread::spawn(|| panic!("in the worker")).join().unwrap();
    }
    let pty = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let cooked = pty.master.get_termios();
    let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        "tui::tests::terminal::a_panic_gives_the_terminal_back",
        "--nocapture",
    ]);
    command.env("ODDSBOX_TEST_PANIC", "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut terminal = vt100::Parser::new(200, 200, 0);
    std::io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut terminal).unwrap();

    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (101, cooked));
    let screen = terminal.screen();
    assert!(screen.contents().contains("in the worker") && !screen.alternate_screen());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
