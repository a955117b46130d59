//! Prints words/daily-duds-2.txt as today's list would have it. Only days to come may be changed there.

use oddsbox_quackey::{Day, WordList};

const DAYS_A_LINE: usize = 100;

fn main() {
    let list = WordList::built_in();
    let digit = |day: Day| {
        let duds = day.count_duds(&list).expect("one of 36 throws is good");
        char::from_digit(duds, 36).expect("it is under 36")
    };

    let digits: Vec<char> = Day::all_of_second_table().map(digit).collect();
    for line in digits.chunks(DAYS_A_LINE) {
        println!("{}", String::from_iter(line));
    }
}
