//! Sweep files that are resumed and merged, after a crash or a spreadsheet too.

use oddsbox_invasion::lab::{Measure, Scenario, Summary, Sweep, Terrain, merge};
use oddsbox_invasion::{Rules, Shape};

use crate::generator;

fn sweep(trials: u64, shard: Option<&str>) -> Sweep {
    let setting = |cities| {
        Scenario::new(
            Terrain::Generated(generator(Shape::Random, cities, None, 0.2).unwrap()),
            Rules::default(),
        )
    };
    Sweep::new(
        [5, 9, 20].map(|cities| setting(cities).unwrap()).into(),
        trials,
        "=a,\"b\n".parse().unwrap(),
        shard.map(|shard| shard.parse().unwrap()),
    )
}

fn file_of(mut sweep: Sweep) -> String {
    sweep.heading() + &sweep.run(u64::MAX).concat()
}

fn merged(files: &[&str]) -> Result<String, String> {
    let (named, mut out) = (
        (1..).zip(files).map(|(number, file)| (format!("file{number}"), file.as_bytes())),
        Vec::new(),
    );
    merge(named, &mut out)
        .map(|_| String::from_utf8(out).unwrap())
        .map_err(|error| error.to_string())
}

/// Changes the cells of each line. The heading is line 0.
fn with_cells(file: &str, change: impl Fn(usize, &mut Vec<String>)) -> String {
    let line = |(number, line): (usize, &str)| {
        let mut cells = line.split(',').map(String::from).collect();
        change(number, &mut cells);
        cells.join(",") + "\n"
    };
    file.lines().enumerate().map(line).collect()
}

fn with_notes(file: &str) -> String {
    with_cells(file, |_, cells| cells.push("\"a note, \"\"quoted\"\"\non two lines\"".into()))
}

fn saved_again(file: &str) -> Vec<String> {
    let rows = file.split_once('\n').unwrap().1;
    vec![
        file.replace("false", "FALSE"),
        file.replace('\n', "\r"),
        format!("\u{feff}{}", file.replace('\n', "\r\n")),
        file.replace('\n', "\n,,,\n"),
        file.replace(',', ";").replace("0.2", "0,20"),
        file.replace(',', "\t"),
        format!("My sweep,,\n\n{file}"),
        format!("{file}{rows}"),
        format!("{file}{file}"),
        with_notes(file),
        with_notes(file).trim_end().into(),
        with_cells(file, |number, cells| cells.insert(0, number.to_string())),
        with_cells(file, |_, cells| cells.swap(0, 20)),
        with_cells(file, |_, cells| {
            cells.iter_mut().for_each(|cell| *cell = format!("\"{cell}\""))
        }),
    ]
}

fn summary(file: &str) -> Result<Summary, String> {
    Summary::read(file.as_bytes(), "file").map_err(|error| error.to_string())
}

#[test]
fn it_sums_up_as_the_clean_file_does() {
    let clean = file_of(sweep(3, None));
    let mut lines: Vec<&str> = clean.lines().collect();
    lines[1..].reverse();
    for file in saved_again(&clean).into_iter().chain([lines.join("\n")]) {
        assert_eq!(summary(&file), Ok(summary(&clean).unwrap()), "{file}");
    }
}

#[test]
fn it_resumes_with_every_byte_kept() {
    let whole = summary(&file_of(sweep(5, None))).unwrap();
    for file in saved_again(&file_of(sweep(3, None))) {
        let mut resumed = sweep(5, None);
        let progress = resumed.resume(file.as_bytes(), "file").unwrap();
        assert_eq!((progress.whole_bytes, resumed.done()), (file.len() as u64, 9), "{file}");

        let extended = file + &resumed.run(99).concat();
        assert_eq!(summary(&extended).as_ref(), Ok(&whole), "{extended}");
        assert_eq!(resumed.summary(), whole);
    }
}

#[test]
fn it_merges_to_the_clean_bytes() {
    let [first, second] = ["1/2", "2/2"].map(|shard| file_of(sweep(4, Some(shard))));
    for file in saved_again(&first).into_iter().chain([first.trim_end().into()]) {
        assert_eq!(merged(&[&file, &second]), Ok(file_of(sweep(4, None))), "{file}");
    }
}

#[test]
fn what_cannot_be_read_is_named_by_its_cause() {
    let clean = file_of(sweep(3, None));
    for (file, mention) in [
        (clean.replace(",turns,", ",rounds,"), "file:1: the column turns is missing"),
        (clean.replace(",fate,", ",doom,"), "file:2: the column fate is missing"),
        (clean.replace("\n2,", "\n1,"), "file:2: the column format holds \"1\""),
        (clean.replace(",lives,", ",turns,lives,"), "file:1: two columns are named turns"),
        (clean.replace("false", "FALSCH"), "file:2: the column advanced_tech holds \"FALSCH\""),
        (clean.replace(",0.2,", ",,"), "file:2: the column one_way holds \"\""),
        (clean.replace(",10000,", ",10.000,"), "file:2: the column max_turns holds \"10.000\""),
        (clean.replace('\n', "\r\n\r\n") + "Total\r\n", "file:21: the row is damaged"),
        (clean.replace(",10000,", ",1.00E+04,"), "if a spreadsheet has respelt the column"),
        (clean.clone() + "Total" + &",".repeat(27) + "\n", "\"Total\", so this row is no trial"),
        (clean.replacen("\n2,", "\n\"2,", 1), "file:2: a quotation mark"),
        (clean.replace(",turns,", ",rounds,").replace("\n2,", "\n9,"), "format 9"),
    ] {
        let error = summary(&file).unwrap_err();
        assert!(error.contains(mention), "{error}");
    }

    let mut lines: Vec<&str> = clean.split_inclusive('\n').collect();
    lines.swap(2, 3);
    let error = sweep(3, None).resume(lines.concat().as_bytes(), "file").unwrap_err();
    assert!(error.to_string().starts_with("file:3: the rows are out of order"), "{error}");
}

#[test]
fn a_rounded_seed_is_refused_only_where_it_is_needed() {
    let shard = file_of(sweep(2, Some("1/1")));
    let rounded = |column: usize| {
        with_cells(&shard, |number, cells| {
            if number > 0 {
                cells[column] = "1.23457E+14".into();
            }
        })
    };
    assert_eq!(summary(&rounded(18)), summary(&shard));
    assert!(merged(&[&rounded(18)]).unwrap_err().contains("file1:2: the column seed holds"));

    for column in [17, 18] {
        let blanked = with_cells(&shard, |number, cells| {
            if number > 0 {
                cells[column].clear();
            }
        });
        assert!(merged(&[&blanked]).unwrap_err().contains("seed"), "{column}");
    }

    assert_eq!(summary(&rounded(2)).unwrap().seed, None);
    let error = Sweep::seed_in(rounded(2).as_bytes(), "file").unwrap_err();
    assert!(error.to_string().contains("the column sweep_seed holds \"1.23457E+14\""));
}

/// The same rows without the four columns that format 2 added.
fn in_format_1(file: &str) -> String {
    with_cells(file, |number, cells| {
        cells.drain(24..28);
        if number > 0 {
            cells[0] = "1".into();
        }
    })
}

#[test]
fn a_file_of_format_1_resumes_and_merges_in_format_1() {
    let whole = in_format_1(&file_of(sweep(4, None)));
    for cut in (whole.len() / 3..whole.len()).step_by(37) {
        let mut resumed = sweep(4, None);
        let kept = resumed.resume(&whole.as_bytes()[..cut], "file").unwrap().whole_bytes as usize;
        assert_eq!(whole[..kept].to_owned() + &resumed.run(99).concat(), whole);
        assert_eq!(Ok(resumed.summary()), summary(&whole));
    }
    let group = &summary(&whole).unwrap().groups[0];
    assert!(group.tally.has(Measure::Turns) && !group.tally.has(Measure::Isolated));
    assert_eq!(group.last_fight(), None);

    let [first, second] = ["1/2", "2/2"].map(|shard| file_of(sweep(4, Some(shard))));
    assert_eq!(merged(&[&in_format_1(&first), &in_format_1(&second)]).as_ref(), Ok(&whole));
    assert_eq!(merged(&[&first, &in_format_1(&second)]), Ok(whole));
}

#[test]
fn a_sweep_cut_at_any_byte_resumes_to_the_same_file() {
    let whole = file_of(sweep(3, None));
    for cut in 0..=whole.len() {
        let mut resumed = sweep(3, None);
        let kept = resumed.resume(&whole.as_bytes()[..cut], "file").unwrap().whole_bytes as usize;
        let start = if kept == 0 { resumed.heading() } else { whole[..kept].into() };
        assert_eq!(start + &resumed.run(2).concat() + &resumed.run(99).concat(), whole);
        assert_eq!(resumed.summary(), Summary::read(whole.as_bytes(), "file").unwrap());
    }
    assert_eq!(Sweep::seed_in(whole.as_bytes(), "file").unwrap().unwrap().as_str(), "=a,\"b\n");
    assert_eq!(
        Summary::read(whole.trim_end().as_bytes(), "file").unwrap(),
        Summary::read(whole.as_bytes(), "file").unwrap()
    );
    assert!(file_of(sweep(5, None)).starts_with(&whole));
}

#[test]
fn shards_merge_to_the_unsharded_bytes_or_say_why_not() {
    let [a, b, c] = ["1/3", "2/3", "3/3"].map(|shard| file_of(sweep(7, Some(shard))));
    assert_eq!(merged(&[&c, &a, &b]), Ok(file_of(sweep(7, None))));
    let few = ["1/3", "2/3", "3/3"].map(|shard| file_of(sweep(2, Some(shard))));
    assert_eq!(merged(&[&few[0], &few[1], &few[2]]), Ok(file_of(sweep(2, None))));

    let last_trial_lost: String = a.split_inclusive('\n').take(1 + 2 * 3).collect();
    for (files, mention) in [
        (vec![&a, &c], "missing shard 2/3"),
        (vec![&a, &b, &c, &b], "2/3 is repeated, in file2 and file4"),
        (vec![&a, &b, &c.replace("\n2,s", "\n2,sX")], "file3:2: this is from another sweep"),
        (vec![&last_trial_lost, &b, &c], "1/3 is unfinished"),
    ] {
        let error = merged(&files.into_iter().map(String::as_str).collect::<Vec<_>>()).unwrap_err();
        assert!(error.contains(mention), "{error}");
    }
}

#[test]
fn a_note_under_the_last_row_is_not_taken_for_a_torn_row() {
    let whole = file_of(sweep(2, None));
    for note in [
        "Checked",
        "Checked by Ann, on Monday",
        ",,,see the chart",
        ",checked",
        "2027",
        ",,=AVERAGE(C2:C7)",
    ] {
        let error = sweep(3, None).resume((whole.clone() + note).as_bytes(), "file").unwrap_err();
        assert!(error.to_string().starts_with("file:8: "), "{note}: {error}");
    }
    assert_eq!(
        summary(&(whole.clone() + "\u{1a}")).unwrap().groups,
        summary(&whole).unwrap().groups
    );
}

#[test]
fn a_torn_last_row_is_never_counted() {
    let whole = file_of(sweep(6, None));
    for cut in whole.find('\n').unwrap()..whole.len() {
        let (kept, lost) = whole.split_at(cut);
        if lost.starts_with('\n') || kept.ends_with('\n') {
            continue;
        }

        let whole_rows = &kept[..=kept.rfind('\n').unwrap()];
        let torn = summary(kept).unwrap();
        assert_eq!(torn.groups, summary(whole_rows).unwrap().groups, "{kept}");
        assert_eq!(torn.torn_line, Some(kept.lines().count() as u64), "{kept}");
    }
}

#[test]
fn a_tail_of_nul_bytes_is_dropped_whatever_its_length() {
    let whole = file_of(sweep(3, None));
    let last_row = whole.trim_end().rfind('\n').unwrap() + 1;
    for length in [1, 4096, 65_536, 65_537, 1 << 20] {
        for (cut, kept) in [(whole.len(), whole.len()), (whole.len() - 2, last_row), (9, 0), (0, 0)]
        {
            let file = whole[..cut].to_owned() + &"\0".repeat(length);
            let progress = sweep(3, None).resume(file.as_bytes(), "file").unwrap();
            assert_eq!(progress.whole_bytes, kept as u64);
            assert_eq!(summary(&file).unwrap().groups, summary(&whole[..kept]).unwrap().groups);
        }

        let nuls = "\0".repeat(length);
        assert_eq!(merged(&[&(file_of(sweep(3, Some("1/1"))) + &nuls)]).as_ref(), Ok(&whole));
        assert!(summary(&format!("my notes{nuls}")).unwrap_err().contains("not a sweep's file"));
        assert!(summary(&format!("{whole}{nuls}{whole}")).unwrap_err().starts_with("file:11: "));
    }
}
