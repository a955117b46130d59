//! Figures and capitals three rows tall, for a roomy window.

const CHARACTERS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖÑ";
/// Each character has three columns, and a space after them.
const ROWS: [&str; 3] = [
    "┏━┓ ╺┓  ┏━┓ ┏━┓ ╻ ╻ ┏━╸ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┳━┓ ┏━╸ ┳━┓ ┏━╸ ┏━╸ ┏━╸ ╻ ╻ ╺┳╸  ╺┓ ╻ ╱ ╻   ┏┳┓ ┏┓╻ ┏━┓ ┏━┓ ┏━┓ ┏━┓ ┏━╸ ╺┳╸ ╻ ╻ ╻ ╻ ╻ ╻ ╲ ╱ ╻ ╻ ╺━┓  °  • • • •  ~  ",
    "┃ ┃  ┃  ┏━┛ ╺━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫ ┣━┫ ┣━┫ ┃   ┃ ┃ ┣━  ┣━  ┃╺┓ ┣━┫  ┃    ┃ ┣┫  ┃   ┃┃┃ ┃┃┃ ┃ ┃ ┣━┛ ┃ ┃ ┣┳┛ ┗━┓  ┃  ┃ ┃ ┃┏┛ ┃┃┃  ╳  ┗┳┛  ╱  ┏━┓ ┏━┓ ┏━┓ ┏┓╻ ",
    "┗━┛ ╺┻╸ ┗━╸ ┗━┛   ╹ ┗━┛ ┗━┛   ╹ ┗━┛ ┗━┛ ╹ ╹ ┻━┛ ┗━╸ ┻━┛ ┗━╸ ╹   ┗━┛ ╹ ╹ ╺┻╸ ┗━┛ ╹ ╲ ┗━╸ ╹ ╹ ╹┗┛ ┗━┛ ╹   ┗━╋ ╹┗╸ ╺━┛  ╹  ┗━┛ ┗┛  ┗┻┛ ╱ ╲  ╹  ┗━╸ ┣━┫ ┣━┫ ┗━┛ ╹┗┛ ",
];

/// The rows of a face that is `height` rows tall. ASCII has nothing to draw tall characters with.
pub(super) fn face(text: &str, height: u16, ascii: bool) -> Vec<String> {
    let glyph = |row: &'static str, place: usize| row.chars().skip(4 * place).take(3);
    let places =
        || text.chars().filter_map(|character| CHARACTERS.chars().position(|c| c == character));
    match height {
        3.. if ascii => vec![String::new(), text.into()],
        3.. => ROWS.map(|row| places().flat_map(|place| glyph(row, place)).collect()).into(),
        _ => vec![text.into()],
    }
}
