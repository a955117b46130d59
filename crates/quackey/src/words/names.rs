//! What people usually call a list, its columns and its total, in the five languages.

use super::cells::is_one_of;

const WORDS: &str = "word words wordform headword term token entry form spelling ortho vocabulary \
    wort wörter wortform mot mots palabra palabras ord";
/// Such a column holds the words only where no other does.
const LEMMAS: &str = "lemma lemme lema";
const OTHER_COLUMNS: &str = "# nr count counts frequency freq occurrences rank id index no number score \
    total length level zipf pos tag type category definition meaning gloss translation \
    description note notes anzahl häufigkeit rang bedeutung wortart fréquence nombre définition \
    cgram frecuencia definición significado antal frekvens betydelse ordklass";
const FREQUENCIES: &str = "frequency occurrences zipf häufigkeit fréquence frecuencia frekvens";
/// With other words beside them, these may count something else, such as syllables.
const COUNTS: &str = "count counts anzahl antal";
const RANKS: &str = "rank rang rango";
const LENGTHS: &str = "length letter letters länge longueur lettres nblettres longitud längd";
const LISTS: &str = "list wordlist dictionary lexicon frequencies liste wortliste wortschatz \
    wörterbuch dictionnaire lexique lista diccionario ordlista";
const MISSING_NUMBERS: &str = "na n/a #n/a nan inf infinity null none";
const TOTALS: &str = "total totals subtotal sum summe gesamt insgesamt somme suma summa totalt";

/// What a heading says that a column of numbers holds, the best guide to commonness first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Quantity {
    Frequency,
    Rank,
    Unknown,
    Length,
}

impl Quantity {
    /// "Frequency rank" is a rank, and "Letter count" a length.
    pub fn headed(cell: &str) -> Self {
        let mentions = |names| words_in(cell).any(|word| is_one_of(names, word));
        if mentions(LENGTHS) {
            Self::Length
        } else if mentions(RANKS) {
            Self::Rank
        } else if mentions(FREQUENCIES)
            || is_one_of(COUNTS, cell)
            || cell.to_lowercase().starts_with("freq")
        {
            Self::Frequency
        } else {
            Self::Unknown
        }
    }
}

pub(super) fn is_of_words(cell: &str) -> bool {
    is_one_of(WORDS, cell)
}

pub(super) fn is_of_words_or_lemmas(cell: &str) -> bool {
    is_of_words(cell) || is_one_of(LEMMAS, cell)
}

pub(super) fn is_of_a_column(cell: &str) -> bool {
    is_of_words_or_lemmas(cell) || is_one_of(OTHER_COLUMNS, cell)
}

pub(super) fn is_of_a_missing_number(cell: &str) -> bool {
    is_one_of(MISSING_NUMBERS, cell)
}

/// As "Frequency per million" does.
pub(super) fn mentions_a_column(cell: &str) -> bool {
    words_in(cell).any(is_of_a_column)
}

/// As "My word list" does.
pub(super) fn mentions_a_list(line: &str) -> bool {
    words_in(line).any(|word| is_of_words(word) || is_one_of(LISTS, word))
}

/// As "Total" and "Grand total:" do.
pub(super) fn begins_with_a_total(line: &str) -> bool {
    let mut words = words_in(line).skip_while(|word| word.eq_ignore_ascii_case("grand"));
    words.next().is_some_and(|word| is_one_of(TOTALS, word))
}

pub(super) fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
