//! The time that the server takes to answer a move, alone and with 50 matches playing flat out.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use serde_json::{Value, json};

const ROUNDS: &str = "20";
const TURNS: usize = 5;

#[derive(Parser)]
struct Options {
    /// Another build of Oddsbox, to take turns with this one
    #[arg(long)]
    other_build: Vec<String>,
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let mut programs = vec![env!("CARGO_BIN_EXE_oddsbox").to_owned()];
    programs.extend(Options::parse().other_build);

    for matches in [1, 50] {
        let mut times = vec![Vec::new(); programs.len()];
        for _ in 0..TURNS {
            for (program, times) in programs.iter().zip(&mut times) {
                times.extend(serve_and_play(program, matches)?);
            }
        }

        for (program, mut times) in programs.iter().zip(times) {
            times.sort_unstable();
            let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
            println!(
                "{matches:>2} at once: median {median:.2?}, 99th percentile {slow:.2?}  {program}"
            );
        }
    }
    Ok(())
}

fn serve_and_play(program: &str, matches: usize) -> Result<Vec<Duration>> {
    let home = tempfile::tempdir()?;
    let mut server = Command::new(program)
        .args(["serve", "--listen", "127.0.0.1:0", "--no-open", "--no-animation", "--json"])
        .env("ODDSBOX_HOME", home.path())
        .stdout(Stdio::piped())
        .spawn()?;

    let times = address_of(&mut server).and_then(|url| play_at_once(&url, matches));
    server.kill()?;
    server.wait()?;
    times
}

fn address_of(server: &mut Child) -> Result<String> {
    let output = BufReader::new(server.stdout.take().context("no output")?);
    let line = output.lines().next().context("no address")??;
    Ok(serde_json::from_str::<Value>(&line)?["url"].as_str().context("no address")?.to_owned())
}

fn play_at_once(url: &str, matches: usize) -> Result<Vec<Duration>> {
    std::thread::scope(|scope| {
        let players: Vec<_> = (0..matches).map(|_| scope.spawn(|| play(url))).collect();
        let mut times = Vec::new();
        for player in players {
            times.extend(player.join().ok().context("a player panicked")??);
        }
        Ok(times)
    })
}

/// Plays a match of Shut the Box for two, and returns how long each command took.
fn play(url: &str) -> Result<Vec<Duration>> {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let read = |mut answer: ureq::http::Response<ureq::Body>| {
        anyhow::Ok(serde_json::from_reader::<_, Value>(answer.body_mut().as_reader())?)
    };
    let post = |url: &str, body: Value| {
        read(agent.post(url).content_type("application/json").send(body.to_string())?)
    };
    let id = post(
        &format!("{url}api/matches"),
        json!({ "game": "box", "fields": { "seat-2": "Bob", "rounds": ROUNDS } }),
    )?;
    let (url, mut times) =
        (format!("{url}api/matches/{}", id["id"].as_str().context("no id")?), Vec::new());
    while let Some(prompt) = read(agent.get(&url).call()?)?["view"]["prompt"].as_object() {
        let (action, tiles) =
            prompt.get("moves").map_or(("roll", &Value::Null), |moves| ("shut", &moves[0]));
        let began = Instant::now();
        post(
            &format!("{url}/commands"),
            json!({ "seat": prompt["seat"], "do": action, "tiles": tiles }),
        )?;
        times.push(began.elapsed());
    }
    Ok(times)
}
