//! Rolls a die 60,000 times, and counts each face.

use oddsbox_chance::Key;

fn main() {
    let (dice, mut seen) = (Key::of("fair").named("dice"), [0; 6]);
    for roll in 0..60_000 {
        seen[usize::from(dice.at(roll).die()) - 1] += 1;
    }
    println!("faces 1 to 6: {seen:?}");
}
