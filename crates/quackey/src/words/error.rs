#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error(
        "no usable word ({skipped} entries skipped); a list has one word of 3 to 10 letters a line"
    )]
    NoWords { skipped: usize },
    /// Most of it is in the script of this letter.
    #[error(
        "the list is in another script (it has {0:?}); Quackey is played only in the Latin alphabet"
    )]
    OtherScript(char),
    /// Its language was not given, and English would spoil its words.
    #[error(
        "{sign}, so the list does not look English; choose German (de), Spanish (es), French (fr) \
         or Swedish (sv), or English (en) to insist"
    )]
    NeedsLanguage {
        /// The first line that shows it, from 1.
        line: usize,
        /// What that line has.
        sign: String,
    },
}
