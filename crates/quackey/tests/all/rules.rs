use oddsbox_chance::Seat;
use oddsbox_quackey::RuleSet::{Classic, Qky};
use oddsbox_quackey::{Contest, Refusal, Review, Word, WordList};

use crate::play;

const TWO_FULL_LENGTHS: &str = "car arc fad had hid card hard dark disk risk";

#[test]
fn scores_follow_the_tables() {
    assert_eq!(play(Classic, false, "cadifrhusk", TWO_FULL_LENGTHS).score(), 100 + 200 + 300);
    assert_eq!(play(Qky, false, "cadifrhusk", TWO_FULL_LENGTHS).score(), 100 + 100 + 200 + 200);
    assert_eq!(play(Classic, false, "aersseimdl", "misleaders").score(), 1500);
    assert_eq!(play(Qky, false, "aersseimdl", "misleaders zoo").score(), 2000 - 200);
}

#[test]
fn refusals_come_in_the_stated_order() {
    let mut play = play(Classic, false, "cadifrhuskt", "car arc fad had hid cards");
    let refusals = ["dad", "zo", "ad", "cadifrhuskt", " CAR ", "dfh", "cars", "card", "ask"]
        .map(|typed| play.enter(typed, &WordList::built_in()).unwrap_err());
    let plural = |word| Refusal::Plural(Word::new(word).unwrap());
    assert_eq!(
        refusals[..3],
        [Refusal::NotMakeable('d', 1), Refusal::NotMakeable('z', 0), Refusal::TooShort(3)]
    );
    assert_eq!(refusals[3..6], [Refusal::TooLong, Refusal::Duplicate, Refusal::NotAWord]);
    assert_eq!(refusals[6..], [plural("car"), plural("cards"), Refusal::LengthFull(3)]);
}

#[test]
fn only_a_classic_vulnerable_play_has_a_minimum() {
    assert_eq!(play(Classic, true, "aetsrenpolshd", "ten tend").final_score(), -500);
    assert_eq!(play(Classic, true, "aetsrenpolshd", "planets").final_score(), 500);
    assert_eq!(play(Qky, true, "aetsrenpolshd", "tend").final_score(), 120);
}

#[test]
fn a_tie_at_the_target_plays_another_round() {
    let mut contest = Contest::new(Classic.into(), 2, 2000, None);
    contest.record(Seat(0), 2000);
    assert!(
        !contest.is_over()
            && contest.rules(Seat(0)).vulnerable
            && !contest.rules(Seat(1)).vulnerable
    );
    contest.record(Seat(1), 2000);
    assert!(!contest.is_over());
    contest.record(Seat(0), -500);
    contest.record(Seat(1), 600);
    assert!(contest.is_over() && contest.rules(Seat(0)).vulnerable);
    assert_eq!(contest.leaders(), [Seat(1)]);
}

#[test]
fn a_match_that_nobody_wins_ends_after_twenty_rounds() {
    let mut contest = Contest::new(Classic.into(), 2, 5000, None);
    (0..39).for_each(|play| contest.record(Seat(play % 2), -500));
    assert!(!contest.is_over());
    contest.record(Seat(1), -500);
    assert!(contest.is_over());
}

#[test]
fn missed_words_are_ranked_by_what_they_would_add() {
    let nearly = play(Classic, false, "cadifrhuskw", TWO_FULL_LENGTHS.trim_end_matches(" risk"));
    let review = Review::of(&nearly, &WordList::built_in());
    let worth = |length| {
        review
            .missed
            .iter()
            .find(|missed| missed.word.length() == length)
            .map(|missed| missed.points)
    };
    assert_eq!([8, 4, 3].map(worth), [Some(750), Some(20 + 300), None]);
    assert!(review.missed.is_sorted_by(|a, b| a.points >= b.points));
    assert!(review.par < review.max_score);
}

#[test]
fn offensive_words_count_but_are_never_listed() {
    let review = Review::of(&play(Classic, false, "bastards", ""), &WordList::built_in());
    let listed = format!("{:?} {:?}", review.missed, review.long_words);
    assert!(listed.contains("stars") && !listed.contains("bastard"), "{listed}");
    assert_eq!(play(Classic, false, "bastards", "bastard").score(), 500);
}

#[test]
fn a_word_that_ends_in_ss_is_no_plural() {
    assert_eq!(play(Classic, false, "discussaer", "discus discuss").score(), 300 + 500);
    assert_eq!(play(Classic, false, "princess", "princess princes").score(), 750 + 500);
    assert_eq!(play(Classic, false, "princess", "princes prince").score(), 500);
}
