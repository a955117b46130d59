use oddsbox_shut_the_box::{
    Goal, Lead, OneDie, Report, Rules, Scoring, Setup, Solver, Stakes, Tiles,
};

use crate::{every_variant, naive, rules, starting_with};

fn nine_tiles(one_die: OneDie, max_shut: Option<u8>) -> Report {
    Solver::new(rules(9, one_die, Scoring::Sum, max_shut)).report(2).unwrap()
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    assert!(
        (found - expected).abs() <= 1e-10 * expected.abs().max(1.0),
        "{found} is not {expected}"
    );
}

#[test]
fn reproduces_the_published_figures() {
    // Bill Butler, durangobill.com; the first seat's share is from Yale's CPSC 474.
    let percent = |report: &Report| format!("{:.4}", 100.0 * report.shut);
    let forced = nine_tiles(OneDie::LowTotalForced, None);
    assert_eq!(percent(&nine_tiles(OneDie::Never, None)), "7.1432");
    assert_eq!(percent(&forced), "9.7614");
    assert_eq!(forced.shut_exact.to_string(), "956177159/9795520512");
    assert_eq!(percent(&nine_tiles(OneDie::LowTotalForced, Some(2))), "7.4194");
    assert_eq!(format!("{:.6}", forced.seats[0]), "0.502810");
}

#[test]
fn only_the_score_tells_high_shut_from_low_total() {
    let (high, low) = (nine_tiles(OneDie::HighShut, None), nine_tiles(OneDie::LowTotal, None));
    assert_eq!(high.shut_exact, low.shut_exact);
    assert_eq!(format!("{:.6} {:.6}", high.score, low.score), "11.009209 11.021121");
}

#[test]
fn solves_twelve_tiles_for_six() {
    let report = Solver::new(rules(12, OneDie::HighShut, Scoring::Sum, None)).report(6).unwrap();
    assert_eq!(report.score_exact.to_string(), "2671698162545299/76169967501312");
    assert_close(report.seats[0], 0.166_275_704_824_142_8);
    assert_close(report.seats[5], 0.167_171_970_552_037_03);
    assert_close(report.spread.iter().map(|end| end.chance).sum(), 1.0);
}

#[test]
fn agrees_with_a_naive_solver_under_every_rule() {
    for (tiles, players) in [(3, 3), (4, 2), (7, 1)] {
        for rules in every_variant(tiles) {
            let (setup, report) = (rules.setup(), Solver::new(rules).report(players).unwrap());
            assert_close(
                report.shut,
                naive::turn(setup, &mut |score| vec![f64::from(score == 0)])[0],
            );
            assert_close(
                report.score,
                -naive::turn(setup, &mut |score| vec![-f64::from(score)])[0],
            );
            if players > 1 {
                let expected = naive::shares(setup, players, &[]);
                (0..players).for_each(|seat| assert_close(report.seats[seat], expected[seat]));
            }
        }
    }
}

#[test]
fn agrees_with_a_naive_solver_on_three_down_for_three_seats() {
    for one_die in [OneDie::HighShut, OneDie::HighShutForced] {
        let rules = starting_with(&[4, 5, 6, 7, 8, 9], rules(9, one_die, Scoring::Count, None));
        let seats = Solver::new(rules).report(3).unwrap().seats;
        let expected = naive::shares(rules.setup(), 3, &[]);
        (0..3).for_each(|seat| assert_close(seats[seat], expected[seat]));
    }
}

#[test]
fn a_turn_cannot_start_shut() {
    let setup = Setup { start: Some(Tiles::default()), ..Setup::default() };
    assert_eq!(Rules::try_from(setup).unwrap_err().setting_at_fault(), Some("start"));
}

#[test]
fn agrees_with_a_naive_solver_in_mid_round() {
    let rules = rules(4, OneDie::HighShut, Scoring::Sum, None);
    // No turn on four tiles can score 11, so that lead cannot be tied.
    for score in [1, 3, 7, 11] {
        let stakes = Stakes::new(Some(Lead { score, tied: 2 }), 2).unwrap();
        let value = Solver::new(rules).strategy(Goal::Win(stakes)).value(rules.all_tiles(), None);
        assert_close(value, naive::shares(rules.setup(), 5, &[score, score])[2]);
    }
}

#[test]
fn equal_moves_go_to_the_highest_tiles() {
    let stakes = Stakes::new(Some(Lead { score: 15, tied: 2 }), 0).unwrap();
    let strategy =
        Solver::new(rules(9, OneDie::Never, Scoring::Sum, None)).strategy(Goal::Win(stakes));
    let moves = strategy.moves(Tiles::try_from(vec![1, 2, 3, 5, 6, 7]).unwrap(), 12);
    let shown: Vec<_> =
        moves.iter().map(|rated| format!("{} {}", rated.tiles, rated.value)).collect();
    assert_eq!(shown, ["7+5 1", "7+3+2 1", "6+5+1 1", "6+3+2+1 1"]);
}

#[test]
fn stronger_bots_give_up_less() {
    let lost: Vec<f64> =
        nine_tiles(OneDie::HighShut, None).bots.iter().flat_map(|bot| bot.share_lost).collect();
    assert!(lost.is_sorted_by(|weaker, stronger| weaker > stronger), "{lost:?}");
    assert_eq!(lost[3], 0.0);
}

#[test]
fn impossible_stakes_are_refused() {
    let lead = |score, tied| Some(Lead { score, tied });
    let complaint = |lead, after| Stakes::new(lead, after).unwrap_err().to_string();
    assert!(complaint(lead(5, 3), 3).starts_with("that takes 7 players"));
    assert!(complaint(lead(5, 0), 0).ends_with("raise tied"));
    assert!(complaint(lead(0, 1), 0).ends_with("to-beat must be at least 1"));
}
