/// An event that the match, as it stands, does not allow.
#[derive(Debug)]
pub(crate) struct Impossible;

pub(crate) fn require(allowed: bool) -> Result<(), Impossible> {
    if allowed { Ok(()) } else { Err(Impossible) }
}
