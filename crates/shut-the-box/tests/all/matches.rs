//! Totals, elimination, and players who come and go.

use oddsbox_chance::Seat;
use oddsbox_shut_the_box::{
    Contest, MAX_PLAYERS, MAX_SEATS, Money, Payment, Presence, SeatingError, Standing, Victory,
    settle_up,
};
use proptest::prelude::*;

use crate::seeded;

fn contest(seats: usize, victory: Victory) -> Contest {
    Contest::new(seats, "1".parse().unwrap(), None).won_by(victory)
}

/// Plays a round with these scores, by seat, and gives its order.
fn play(contest: &mut Contest, scores: &[u32]) -> Vec<Seat> {
    let mut round = contest.next_round();
    while let Some(seat) = round.to_play() {
        round.record(scores[seat]);
    }
    contest.settle(&round);
    round.order().collect()
}

fn each<T>(contest: &Contest, figure: fn(&Standing) -> T) -> Vec<T> {
    contest.standings().iter().map(figure).collect()
}

#[test]
fn for_a_total_play_goes_on_after_a_shut_box() {
    let mut contest = contest(3, Victory::LowestTotal);
    play(&mut contest, &[0, 0, 1]);
    assert_eq!(each(&contest, |own| own.winnings), [Money(50), Money(50), Money(-100)]);

    play(&mut contest, &[2, 30, 3]);
    play(&mut contest, &[9, 8, 4]);
    assert_eq!(each(&contest, |own| own.points), [11, 38, 8]);
    assert_eq!(each(&contest, |own| own.wins), [2, 1, 1]);
    assert_eq!(contest.leaders(), [Seat(2)]);
}

#[test]
fn the_last_player_in_wins_and_the_first_seat_skips_those_who_are_out() {
    let mut contest = contest(4, Victory::LastIn(45));
    play(&mut contest, &[10, 45, 44, 0]);
    assert_eq!((contest.just_out(), contest.is_over()), (vec![Seat(1)], false));

    assert_eq!(play(&mut contest, &[35, 0, 0, 45]), [2, 3, 0].map(Seat));
    assert_eq!(contest.just_out(), [3, 0].map(Seat));
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![Seat(2)]));
}

#[test]
fn when_all_go_out_together_the_lowest_of_them_wins() {
    let mut contest = contest(4, Victory::LastIn(10));
    play(&mut contest, &[10, 9, 9, 9]);
    play(&mut contest, &[0, 5, 6, 5]);
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![Seat(1), Seat(3)]));
}

#[test]
fn a_lone_player_goes_on_until_out() {
    let mut contest = contest(1, Victory::LastIn(10));
    play(&mut contest, &[9]);
    assert!(!contest.is_over());
    play(&mut contest, &[1]);
    assert_eq!((contest.is_over(), contest.leaders()), (true, vec![Seat(0)]));
}

#[test]
fn nobody_gains_a_lower_total_by_coming_late_or_leaving() {
    let mut contest = contest(4, Victory::LastIn(45));
    play(&mut contest, &[1, 20, 30, 45]);
    contest.leave(Seat(0)).unwrap();
    contest.leave(Seat(2)).unwrap();
    contest.join(Seat(4)).unwrap();
    assert_eq!(contest.leaders(), [1, 4].map(Seat));

    contest.join(Seat(0)).unwrap();
    contest.join(Seat(2)).unwrap();
    assert_eq!(each(&contest, |own| own.points), [20, 20, 30, 45, 20]);
    assert_eq!(each(&contest, |own| own.winnings), [300, -100, -100, -100, 0].map(Money));
}

#[test]
fn rounds_played_alone_do_not_win_a_match() {
    let mut contest = contest(1, Victory::MostRounds);
    play(&mut contest, &[5]);
    play(&mut contest, &[5]);
    contest.join(Seat(1)).unwrap();
    assert_eq!(play(&mut contest, &[5, 4]), [1, 0].map(Seat));
    assert_eq!(each(&contest, |own| (own.wins, own.solo_rounds)), [(0, 2), (1, 0)]);
    assert_eq!(contest.leaders(), [Seat(1)]);
}

#[test]
fn each_impossible_change_names_its_cause() {
    let mut contest = contest(MAX_PLAYERS, Victory::LastIn(45));
    assert_eq!(contest.join(Seat(6)), Err(SeatingError::TableFull));
    assert_eq!(contest.join(Seat(0)), Err(SeatingError::AlreadyIn));
    assert_eq!(contest.leave(Seat(6)), Err(SeatingError::NotIn));

    play(&mut contest, &[1, 45, 45, 45, 45, 45]);
    assert_eq!(contest.join(Seat(1)), Err(SeatingError::WentOut));
    assert_eq!(contest.leave(Seat(0)), Err(SeatingError::LastPlayer));

    for seat in MAX_PLAYERS..MAX_SEATS {
        contest.join(Seat(seat)).unwrap();
        contest.leave(Seat(seat)).unwrap();
    }
    assert_eq!(contest.join(Seat(MAX_SEATS)), Err(SeatingError::TooManySeats));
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
    fn settling_up_leaves_everyone_even(mut nets in prop::collection::vec(-900..900i64, 0..8)) {
        nets.push(-nets.iter().sum::<i64>());
        let payments = settle_up(nets.iter().copied().map(Money).collect());
        prop_assert!(payments.len() < nets.len());

        for Payment { from, to, amount } in payments {
            prop_assert!(amount.0 > 0 && nets[from] <= -amount.0 && nets[to] >= amount.0);
            nets[from] += amount.0;
            nets[to] -= amount.0;
        }
        prop_assert!(nets.iter().all(|&net| net == 0));
    }

    #[test]
    fn money_is_conserved_through_joins_leaves_and_eliminations(
        seats in 1..=MAX_PLAYERS,
        victory in prop::sample::select(
            vec![Victory::MostRounds, Victory::LowestTotal, Victory::LastIn(12)],
        ),
        happenings in prop::collection::vec(happening(), 0..80),
    ) {
        let mut contest = contest(seats, victory);
        for happening in happenings {
            let before = contest.clone();
            let was_refused = match happening {
                Happening::Join(seat) => contest.join(Seat(seat)).is_err(),
                Happening::Leave(seat) => contest.leave(Seat(seat)).is_err(),
                Happening::Ante(cents) => {
                    contest.set_ante(cents.try_into().unwrap());
                    false
                }
                Happening::Round(scores) => play(&mut contest, &scores).is_empty(),
            };
            prop_assert!(!was_refused || contest == before);
            prop_assert_eq!(each(&contest, |own| own.winnings).iter().map(|net| net.0).sum::<i64>(), 0);

            for (seat, earlier) in before.standings().iter().enumerate() {
                let is_unchanged = contest.standings()[seat].winnings == earlier.winnings;
                prop_assert!(earlier.presence == Presence::In || is_unchanged);
            }

            let leaders = contest.leaders();
            prop_assert!(!leaders.is_empty() && contest.seats_in().count() <= MAX_PLAYERS);
            prop_assert!(leaders.iter().all(|&seat| contest.presence(seat) != Some(Presence::Left)));
            if contest.is_over() {
                break;
            }
        }
    }
}
