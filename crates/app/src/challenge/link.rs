//! The last part of a challenge's link: a version, the attempt as JSON in base 32, and a checksum.

use data_encoding::BASE32_DNSSEC as BASE_32;
use oddsbox_chance::{Key, printable};

use super::attempt::Attempt;
use crate::{Failure, FailureKind};

/// It leaves room for a site's address in a link of 1,000 characters.
const LONGEST_CODE: usize = 900;
/// Of all that may be pasted.
const LONGEST_LINK: usize = 4000;
const VERSION: &str = "1";
const CHECKSUM_LENGTH: usize = 8;
const BEFORE_CODE: &str = "#/challenge/";

pub(super) fn seal(attempt: &Attempt) -> Result<String, Failure> {
    let code = seal_text(&serde_json::to_string(attempt).map_err(Failure::unavailable)?);
    if code.len() > LONGEST_CODE {
        return Err(Failure::invalid(format!(
            "its link would be past the limit of {LONGEST_CODE} characters; play on a shorter seed"
        )));
    }
    Ok(code)
}

/// The code that holds this text, which the fuzzer needs to get past the checksum.
pub fn seal_text(json: &str) -> String {
    with_checksum(&format!("{VERSION}{}", BASE_32.encode(json.as_bytes())))
}

/// The code alone, from a whole link or the code, less any punctuation that a message stuck to it.
pub(super) fn code_in(link: &str) -> Result<&str, Failure> {
    if link.len() > LONGEST_LINK {
        return Err(refusal(format!("a challenge's link has at most {LONGEST_LINK} characters")));
    }
    let code = link.rsplit(BEFORE_CODE).next().unwrap_or(link);
    Ok(code.trim_matches(|letter: char| !letter.is_alphanumeric()))
}

pub(super) fn open(code: &str) -> Result<Attempt, Failure> {
    let sealed = code.split_at_checked(code.len().saturating_sub(CHECKSUM_LENGTH));
    let is_intact = |body: &&str| code.len() <= LONGEST_CODE && with_checksum(body) == code;
    let Some(body) = sealed.map(|(body, _)| body).filter(is_intact) else {
        return Err(refusal(
            "this is no whole challenge: the link has been cut or changed; ask for it again, and \
             copy all of it",
        ));
    };
    let Some(encoded) = body.strip_prefix(VERSION) else {
        return Err(refusal("this challenge comes from a later Oddsbox; update yours to play it"));
    };

    let json = BASE_32.decode(encoded.as_bytes()).map_err(impossible)?;
    serde_json::from_slice(&json).map_err(impossible)
}

/// For a link that is whole, and holds what no game could have given.
pub(super) fn impossible(cause: impl ToString) -> Failure {
    refusal(format!("this challenge cannot have been played: {}", printable(&cause.to_string())))
}

fn refusal(message: impl std::fmt::Display) -> Failure {
    Failure::new(FailureKind::Invalid, "bad-challenge", message)
}

fn with_checksum(body: &str) -> String {
    format!("{body}{:08x}", Key::of(body).bits() as u32)
}
