//! Everything that the release gave is still given, and every file that it stored still opens.
//!
//! `tests/fixtures/released/` holds the cases' `inputs`, the files that the release `stored`, and
//! its `answers`, a line a step. To record a new case, name the folder of the released programs:
//!
//! ```sh
//! ODDSBOX_RELEASE=FOLDER cargo test --test all released::record -- --ignored
//! ```

mod cases;
mod compare;
mod fixtures;
mod format_1;
mod record;
mod runner;

use std::fs;

use serde_json::Value;

use self::cases::{CASES, Case, Step};
use self::fixtures::answers_file;
use self::runner::Runner;

fn losses(case: &Case) -> Vec<String> {
    let answers = fs::read_to_string(answers_file(case)).unwrap();
    assert_eq!(answers.lines().count(), case.steps.len(), "{} has an answer a step", case.name);

    let mut runner = Runner::new(case.start, None);
    let mut losses = Vec::new();
    for (step, line) in case.steps.iter().zip(answers.lines()) {
        let mut released: Value = serde_json::from_str(line).unwrap();
        // The intended changes. A journal or a sweep that the release stored stays in format 1.
        if let Step::Journal("<new>") = step {
            assert_eq!(released[0]["version"], 1);
            released[0]["version"] = 2.into();
        }
        if let Step::Csv(line) = step
            && line.contains("invasion sweep")
        {
            for row in &mut released.as_array_mut().unwrap()[1..] {
                assert_eq!(row["0"], "1");
                row["0"] = "2".into();
            }
        }

        if let Err(loss) = compare::check(&released, &runner.take(step)) {
            losses.push(format!("{}: {step:?}\n    {loss}", case.name));
        }
    }
    losses
}

#[test]
fn all_that_the_release_gave_is_still_given() {
    let losses: Vec<String> = CASES.iter().flat_map(losses).collect();
    assert!(losses.is_empty(), "{}", losses.join("\n"));
}
