/// Why the exact odds are out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExactError {
    /// The flag of a rule that is not covered.
    #[error("--exact does not cover {0}; use --trials in its place")]
    Rule(&'static str),
    /// What there is too much of, and the limit.
    #[error("--exact is past its limit of {1} {0}; use --trials in its place")]
    TooLarge(&'static str, u64),
}
