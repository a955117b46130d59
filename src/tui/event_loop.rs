//! The threads of the full screen, and the messages between them.

use std::io::Write;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use anyhow::{Result, anyhow};
use oddsbox_app::App;

use super::full_screen::FullScreen;
use super::messages::{Control, Message, Request};
use super::system;
use super::window::{Start, Window};
use super::worker::Worker;
use crate::terminal::exit::Interrupted;
use crate::terminal::output::{self, Look};
use crate::wait::{receive, receive_or_idle};

pub(crate) fn run(app: App, start: Start, look: Look) -> Result<()> {
    let (inbox, messages) = mpsc::channel();
    let (requests, request_queue) = mpsc::channel();
    let mut window = Window::new(app.clone(), start, look);
    system::watch_signals(inbox.clone())?;
    let mut terminal = FullScreen::enter(look)?;

    let worker = Worker::new(app, look.animation);
    let replies = inbox.clone();
    thread::spawn(move || serve_requests(worker, &request_queue, &replies));
    thread::spawn(move || forward_input(&inbox));

    let way_out = loop {
        window.animate(Instant::now());
        for request in window.take_requests() {
            requests.send(request).map_err(|_| anyhow!("the game's worker has stopped"))?;
        }
        terminal.draw(&mut window)?;

        // With nothing moving there is no time limit, so an idle screen uses no processor time.
        let first = receive(&messages, window.next_frame(Instant::now()));
        let mut waiting = first.into_iter().chain(messages.try_iter());
        let control = waiting.find_map(|message| match message {
            Message::Input(event) => window.input(&event, Instant::now()),
            Message::Reply(reply) => window.receive(reply, Instant::now()),
            Message::Control(control) => Some(control),
        });
        match control {
            Some(Control::Suspend) => system::suspend(&mut terminal)?,
            Some(control) => break control,
            None => {}
        }
    };
    drop(terminal);

    if let Some(farewell) = window.farewell() {
        writeln!(output::stdout(), "{farewell}")?;
    }
    if way_out == Control::Interrupt { Err(Interrupted.into()) } else { Ok(()) }
}

fn forward_input(inbox: &Sender<Message>) {
    for event in system::events() {
        if inbox.send(Message::Input(event)).is_err() {
            return;
        }
    }
    // If nobody is listening, the program is ending already.
    let _ = inbox.send(Message::Control(Control::Quit));
}

fn serve_requests(mut worker: Worker, requests: &Receiver<Request>, inbox: &Sender<Message>) {
    loop {
        let due = worker.due(Instant::now());
        let replies = match receive_or_idle(requests, due, || worker.sync()) {
            Some(request) => worker.handle(request, Instant::now()),
            None if due.is_some() => worker.tick(Instant::now()),
            None => return,
        };
        for reply in replies {
            if inbox.send(Message::Reply(reply)).is_err() {
                return;
            }
        }
    }
}
