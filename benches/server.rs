//! The time that the server takes to answer a move, alone and with 50 matches playing flat out.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};

const ROUNDS: &str = "20";

fn main() -> Result<()> {
    let home = tempfile::tempdir()?;
    let mut server = Command::new(env!("CARGO_BIN_EXE_oddsbox"))
        .args(["serve", "--listen", "127.0.0.1:0", "--no-open", "--no-animation", "--json"])
        .env("ODDSBOX_HOME", home.path())
        .stdout(Stdio::piped())
        .spawn()?;
    let line = BufReader::new(server.stdout.take().context("no output")?)
        .lines()
        .next()
        .context("no address")??;
    let url =
        serde_json::from_str::<Value>(&line)?["url"].as_str().context("no address")?.to_owned();
    let outcome = [1, 50].into_iter().try_for_each(|matches| measure(&url, matches));
    server.kill()?;
    server.wait()?;
    outcome
}

fn measure(url: &str, matches: usize) -> Result<()> {
    let mut times = std::thread::scope(|scope| {
        let players: Vec<_> = (0..matches).map(|_| scope.spawn(|| play(url))).collect();
        players
            .into_iter()
            .map(|player| player.join().ok().context("a player panicked")?)
            .collect::<Result<Vec<_>>>()
    })?
    .concat();
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
    println!(
        "{matches:>2} at once, {} moves: median {median:.2?}, 99th percentile {slow:.2?}",
        times.len()
    );
    Ok(())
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
