//! Why the exact odds are out of reach.

use oddsbox_chance::Complaint;

pub(super) fn not_covered(key: &'static str, choice: &str) -> Complaint {
    use_trials(Complaint::about("exact").text(" does not cover ").setting(key).text(choice))
}

pub(super) fn too_large(what: &str, limit: u64) -> Complaint {
    use_trials(past_limit(what, limit))
}

pub(super) fn too_many_steps(limit: u64) -> Complaint {
    let cause = past_limit("steps", limit);
    use_trials(cause.text(" (a lower ").setting("most-turns").text(" takes fewer)"))
}

fn past_limit(what: &str, limit: u64) -> Complaint {
    Complaint::about("exact").text(format!(" is past its limit of {limit} {what}"))
}

fn use_trials(cause: Complaint) -> Complaint {
    cause.text("; use ").setting("trials").text(" in its place")
}
