//! Prints the best classic sheet for a rack: `cargo run --example best_sheet -- aersseimdl`.

use oddsbox_quackey::{Rack, RackError, Rules, Search, Solution, WordList};

fn main() -> Result<(), RackError> {
    let rack: Rack = std::env::args().nth(1).as_deref().unwrap_or("cadifrhusk").parse()?;
    let list = WordList::built_in();
    let best = Solution::of(Search::new(&list).words(&rack), Rules::default());
    for entry in &best.play {
        println!("{}", entry.word());
    }
    println!("{} points", best.score);
    Ok(())
}
