//! Times whole processes.

use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// Oddsbox's arguments against peers' command lines. `{seed}` is the number of the run.
pub struct Race<'a> {
    pub name: &'a str,
    pub runs: usize,
    pub ours: &'a str,
    pub peers: &'a [String],
    pub fill: &'a [(&'a str, &'a str)],
}

impl Race<'_> {
    /// The programs take turns, so that a busy moment slows them all alike.
    pub fn run(&self) -> Result<()> {
        let lines = [vec![oddsbox(self.ours)?], self.peers.to_vec()].concat();
        let mut samples = vec![(Vec::new(), 0); lines.len()];
        for run in 1..=self.runs {
            for (line, (seconds, peak)) in lines.iter().zip(&mut samples) {
                let mut command = command(&line.replace("{seed}", &run.to_string()), self.fill)?;
                let start = Instant::now();
                let used = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?.wait4()?;
                seconds.push(start.elapsed().as_secs_f64());
                ensure!(used.status.success(), "{line} failed");
                *peak = used.rusage.maxrss.max(*peak);
            }
        }
        println!("{}", self.name);
        let ours = median(samples[0].0.clone());
        for (line, (seconds, peak)) in lines.iter().zip(samples) {
            let (seconds, program) =
                (median(seconds), line.split(' ').next().unwrap_or_default().rsplit('/').next());
            let (ms, mb) = (1e3 * seconds, peak as f64 / 1e6);
            println!(
                "  {ms:>10.2} ms {mb:>7.1} MB  {}; ratio {:.2}",
                program.unwrap_or_default(),
                seconds / ours
            );
        }
        Ok(())
    }
}

pub fn oddsbox(arguments: &str) -> Result<String> {
    Ok(format!("{} {arguments}", shlex::try_quote(env!("CARGO_BIN_EXE_oddsbox"))?))
}

pub fn output(line: &str, fill: &[(&str, &str)]) -> Result<String> {
    let output = command(line, fill)?.stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "{line} failed");
    Ok(String::from_utf8(output.stdout)?)
}

pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

fn command(line: &str, fill: &[(&str, &str)]) -> Result<Command> {
    let filled = |word: String| {
        fill.iter().fold(word, |word, (name, value)| word.replace(&format!("{{{name}}}"), value))
    };
    let mut words = shlex::split(line).context("a quote is not closed")?.into_iter().map(filled);
    let mut command = Command::new(words.next().context("a command line is empty")?);
    command.args(words);
    Ok(command)
}
