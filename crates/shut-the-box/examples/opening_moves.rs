//! Prints the best first move for each roll, when playing to shut the box.

use oddsbox_shut_the_box::{Goal, Rules, Solver};

fn main() {
    let rules = Rules::default();
    let strategy = Solver::new(rules).strategy(Goal::Shut);
    for roll in 2..=12 {
        let best = strategy.moves(rules.all_tiles(), roll)[0];
        println!("roll {roll:>2}: shut {:<4} {:5.2}%", best.tiles, 100.0 * best.value);
    }
}
