//! Tells a number from a name.

/// With a decimal point or a decimal comma. `Nan` and `Infinity` may be towns.
pub(super) fn is_number(cell: &str) -> bool {
    let parses = |text: &str| text.parse::<f64>().is_ok();
    cell.contains(|c: char| c.is_ascii_digit()) && (parses(cell) || parses(&cell.replace(',', ".")))
}

/// What R, pandas and spreadsheets write in place of a number.
pub(super) fn is_missing_number(cell: &str) -> bool {
    ["NA", "N/A", "#N/A", "NaN", "nan", "null", "NULL", "None"].contains(&cell)
}
