//! Shut the Box's house rules, from the flag to the journal.

use serde_json::json;

use crate::program::Home;

#[test]
fn one_die_is_forced_once_the_high_tiles_are_shut() {
    let home = Home::new();
    let game = "oddsbox box --tiles 7 --one-die high-shut-forced --real-dice";
    let run = home.typing(&format!("{game} --json"), "3 4\n7\n3 4\n");
    assert_eq!(run.each("prompt", "dice_allowed"), json!([[2], null, [1], [1]]));
    assert_eq!(run.each("rejected", "reason"), json!(["dice-count"]));

    let help = home.typing("oddsbox resume", "/help\n");
    assert!(help.text().contains("Once 7 is shut, you roll one die."), "{}", help.out);
}
