//! Running many trials: their limits, the progress bar, and Ctrl-C.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::terminal::exit::{self, usage};
use crate::terminal::output::Look;

pub(super) const TRIALS: RangeInclusive<u64> = 1..=1_000_000_000;
/// Cities and aliens to set up, over all trials: some hours of one core, before any alien moves.
const MAX_WORK: u128 = 1_000_000_000_000;
/// Results are saved, and Ctrl-C is noticed, about this often.
const BLOCK_TIME: Duration = Duration::from_millis(150);
/// Bounds the rows that are in memory at once.
const MAX_BLOCK: u64 = 1 << 16;

/// Refuses work that would not finish. `mean_size` is a trial's cities and aliens.
pub(super) fn check_size(trials: u64, mean_size: u64) -> Result<()> {
    let most = *TRIALS.end();
    let work = u128::from(trials) * u128::from(mean_size);
    if trials > most {
        Err(usage(format!(
            "{trials} trials in all are past the limit of {most}; lower --trials, or try fewer \
             settings"
        )))
    } else if work > MAX_WORK {
        Err(usage(format!(
            "{trials} trials of {mean_size} cities and aliens each come to {work}, past the limit \
             of {MAX_WORK}; lower --trials"
        )))
    } else {
        Ok(())
    }
}

/// A number of trials that takes seconds, and is at most `most`.
pub(super) fn usual_trials(size: u64, most: u64) -> u64 {
    (40_000_000 / size.max(1)).clamp(4, most)
}

/// A bar that shows only on a terminal's standard error. From here on, Ctrl-C asks to stop.
pub(super) fn begin(total: u64, look: Look) -> Result<ProgressBar> {
    exit::catch_interrupts(|| {})?;
    let style =
        ProgressStyle::with_template("{bar:36} {human_pos} of {human_len} trials, {eta} left")?;
    Ok(ProgressBar::new(total)
        .with_style(style.progress_chars(look.glyph("█░", "#-")))
        .with_finish(indicatif::ProgressFinish::AndClear))
}

/// Runs trials a block at a time, until all are done or Ctrl-C is pressed.
pub(super) fn in_blocks(
    total: u64,
    look: Look,
    mut run: impl FnMut(u64) -> Result<()>,
) -> Result<()> {
    let bar = begin(total, look)?;
    let least = rayon::current_num_threads() as u64;
    let mut left = total;
    let mut block = least;
    while left > 0 && exit::check_interrupt().is_ok() {
        let began = Instant::now();
        let trials = block.min(left);
        run(trials)?;
        left -= trials;
        bar.inc(trials);
        // Slow trials come several to a thread, so that threads seldom wait for each other.
        let fitting = (trials as f64 * BLOCK_TIME.div_duration_f64(began.elapsed())) as u64;
        block = fitting.min(8 * block).clamp(
            least * if began.elapsed() > 8 * BLOCK_TIME { 1 } else { 16 },
            MAX_BLOCK.max(16 * least),
        );
    }
    Ok(())
}
