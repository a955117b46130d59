//! Totals, elimination, and players who come and go.

use oddsbox_shut_the_box::{
    Contest, MAX_PLAYERS, MAX_SEATS, Money, Presence, SeatingError, Victory,
};
use proptest::prelude::*;

use crate::seeded;

fn contest(seats: usize, victory: Victory) -> Contest {
    Contest::new(seats, "1".parse().unwrap(), None).won_by(victory)
}

/// Plays a round with these scores, by seat, and gives its order.
fn play(contest: &mut Contest, scores: &[u32]) -> Vec<usize> {
    let mut round = contest.next_round();
    while let Some(seat) = round.to_play() {
        round.record(scores[seat]);
    }
    contest.settle(&round);
    round.order().collect()
}

#[test]
fn for_a_total_play_goes_on_after_a_shut_box() {
    let mut contest = contest(3, Victory::LowestTotal);
    play(&mut contest, &[0, 0, 1]);
    assert_eq!(contest.winnings(), [Money(50), Money(50), Money(-100)]);

    play(&mut contest, &[2, 30, 3]);
    play(&mut contest, &[9, 8, 4]);
    assert_eq!(contest.points().unwrap(), [11, 38, 8]);
    assert_eq!((contest.wins(), contest.leaders()), (&[2, 1, 1][..], vec![2]));
}

#[test]
fn the_last_player_in_wins_and_the_first_seat_skips_those_who_are_out() {
    let mut contest = contest(4, Victory::LastIn(45));
    play(&mut contest, &[10, 45, 44, 0]);
    assert_eq!((contest.just_out(), contest.is_over()), (vec![1], false));

    assert_eq!(play(&mut contest, &[35, 0, 0, 45]), [2, 3, 0]);
    assert_eq!(contest.just_out(), [3, 0]);
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![2]));
}

#[test]
fn when_all_go_out_together_the_lowest_of_them_wins() {
    let mut contest = contest(4, Victory::LastIn(10));
    play(&mut contest, &[10, 9, 9, 9]);
    play(&mut contest, &[0, 5, 6, 5]);
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![1, 3]));
}

#[test]
fn a_lone_player_goes_on_until_out() {
    let mut contest = contest(1, Victory::LastIn(10));
    play(&mut contest, &[9]);
    assert!(!contest.is_over());
    play(&mut contest, &[1]);
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![0]));
}

#[test]
fn nobody_gains_a_lower_total_by_coming_late_or_leaving() {
    let mut contest = contest(4, Victory::LastIn(45));
    play(&mut contest, &[1, 20, 30, 45]);
    contest.leave(0).unwrap();
    contest.leave(2).unwrap();
    contest.join(4).unwrap();
    assert_eq!(contest.leaders(), [1, 4]);

    contest.join(0).unwrap();
    contest.join(2).unwrap();
    assert_eq!(contest.points().unwrap(), [20, 20, 30, 45, 20]);
    assert_eq!(contest.winnings(), [300, -100, -100, -100, 0].map(Money));
}

#[test]
fn rounds_played_alone_do_not_win_a_match() {
    let mut contest = contest(1, Victory::MostRounds);
    play(&mut contest, &[5]);
    play(&mut contest, &[5]);
    contest.join(1).unwrap();
    assert_eq!(play(&mut contest, &[5, 4]), [1, 0]);
    assert_eq!((contest.wins(), contest.leaders()), (&[2, 1][..], vec![1]));
}

#[test]
fn each_impossible_change_names_its_cause() {
    let mut contest = contest(MAX_PLAYERS, Victory::LastIn(45));
    assert_eq!(contest.join(6), Err(SeatingError::TableFull));
    assert_eq!(contest.join(0), Err(SeatingError::AlreadyIn));
    assert_eq!(contest.leave(6), Err(SeatingError::NotIn));

    play(&mut contest, &[1, 45, 45, 45, 45, 45]);
    assert_eq!(contest.join(1), Err(SeatingError::WentOut));
    assert_eq!(contest.leave(0), Err(SeatingError::LastPlayer));

    for seat in MAX_PLAYERS..MAX_SEATS {
        contest.join(seat).unwrap();
        contest.leave(seat).unwrap();
    }
    assert_eq!(contest.join(MAX_SEATS), Err(SeatingError::TooManySeats));
}

#[derive(Clone, Debug)]
enum Happening {
    Join(usize),
    Leave(usize),
    Ante(i64),
    Round(Vec<u32>),
}

fn happening() -> impl Strategy<Value = Happening> {
    prop_oneof![
        (0..10usize).prop_map(Happening::Join),
        (0..10usize).prop_map(Happening::Leave),
        (0..1000i64).prop_map(Happening::Ante),
        prop::collection::vec(0..5u32, MAX_SEATS).prop_map(Happening::Round),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn money_is_conserved_through_joins_leaves_and_eliminations(
        seats in 1..=MAX_PLAYERS,
        victory in prop::sample::select(
            vec![Victory::MostRounds, Victory::LowestTotal, Victory::LastIn(12)],
        ),
        evening in prop::collection::vec(happening(), 0..80),
    ) {
        let mut contest = contest(seats, victory);
        for happening in evening {
            let before = contest.clone();
            let was_refused = match happening {
                Happening::Join(seat) => contest.join(seat).is_err(),
                Happening::Leave(seat) => contest.leave(seat).is_err(),
                Happening::Ante(cents) => {
                    contest.set_ante(cents.try_into().unwrap());
                    false
                }
                Happening::Round(scores) => play(&mut contest, &scores).is_empty(),
            };
            prop_assert!(!was_refused || contest == before);
            prop_assert_eq!(contest.winnings().iter().map(|net| net.0).sum::<i64>(), 0);

            for (seat, presence) in before.presence().iter().enumerate() {
                let is_unchanged = contest.winnings()[seat] == before.winnings()[seat];
                prop_assert!(*presence == Presence::In || is_unchanged);
            }

            let leaders = contest.leaders();
            prop_assert!(!leaders.is_empty() && contest.seats_in().count() <= MAX_PLAYERS);
            prop_assert!(leaders.iter().all(|&seat| contest.presence()[seat] != Presence::Left));
            if contest.is_over() {
                break;
            }
        }
    }
}
