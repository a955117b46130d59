//! The full-screen front end.
//!
//! The [`App`] turns input into jobs and draws what it is told. Whatever could take time, from a
//! solver to a million cities, happens [`Backstage`] on another thread.

mod app;
mod backstage;
mod boxes;
mod canvas;
mod font;
mod history;
mod menu;
mod pager;
mod quackey;
mod screen;
mod setup;
mod stats;
mod terminal;
#[cfg(test)]
mod tests;
mod watch;

use std::io::Write;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use anyhow::Result;
use oddsbox_chance::Seed;
use oddsbox_table::{Settings, Table};
use ratatui::crossterm::event::{self, Event};

use self::app::{App, Wish};
use self::backstage::{Backstage, Job, News};
use self::terminal::FullScreen;
use crate::form::Campaign;
use crate::home;
use crate::terminal::exit::Interrupted;
use crate::terminal::output::{self, Look};
use crate::wait::receive;

/// The screen to open on.
pub(crate) enum Start {
    Menu,
    /// With the seed, if one was asked for.
    Setup(Box<Settings>, Option<Seed>),
    Play(Box<Table>),
    Watch(Campaign),
}

enum Message {
    Input(Event),
    News(News),
    Wish(Wish),
}

pub(crate) fn run(start: Start, look: Look) -> Result<()> {
    let (inbox, messages) = mpsc::channel();
    let (jobs, job_queue) = mpsc::channel();
    let mut app = App::new(start, look);
    let mut screen = FullScreen::enter(look, inbox.clone())?;

    let (backstage, news) = (Backstage::new(home::store().ok(), look.animation), inbox.clone());
    thread::spawn(move || work(backstage, &job_queue, &news));
    thread::spawn(move || {
        while event::read().is_ok_and(|event| inbox.send(Message::Input(event)).is_ok()) {}
        inbox.send(Message::Wish(Wish::Quit))
    });

    let last_wish = loop {
        app.animate(Instant::now());
        app.take_jobs()
            .into_iter()
            .try_for_each(|job| jobs.send(job))
            .map_err(|_| anyhow::anyhow!("the game's worker has stopped"))?;
        screen.draw(&mut app)?;
        // With nothing moving there is no time limit, so an idle screen uses no processor time.
        let first = receive(&messages, app.next_frame(Instant::now()));
        let wish = first.into_iter().chain(messages.try_iter()).find_map(|message| match message {
            Message::Input(event) => app.input(&event, Instant::now()),
            Message::News(news) => app.hear(news, Instant::now()),
            Message::Wish(wish) => Some(wish),
        });
        match wish {
            Some(Wish::Suspend) => screen.suspend()?,
            Some(wish) => break wish,
            None => {}
        }
    };
    drop(screen);
    app.farewell().map_or(Ok(()), |farewell| writeln!(output::stdout(), "{farewell}"))?;
    if last_wish == Wish::Interrupt { Err(Interrupted.into()) } else { Ok(()) }
}

fn work(mut backstage: Backstage, jobs: &Receiver<Job>, inbox: &Sender<Message>) {
    loop {
        let due = backstage.due(Instant::now());
        let news = match receive(jobs, due) {
            Some(job) => backstage.handle(job, Instant::now()),
            None if due.is_some() => backstage.tick(Instant::now()),
            None => return,
        };
        if news.into_iter().any(|news| inbox.send(Message::News(news)).is_err()) {
            return;
        }
    }
}
