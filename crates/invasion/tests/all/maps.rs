use oddsbox_invasion::{Map, Survey};
use proptest::prelude::*;

use crate::{any_map, map, seeded, written};

fn reading(text: &str) -> (String, Vec<usize>) {
    let (map, warnings) = Map::read(text).unwrap();
    (written(&map), warnings.iter().map(|warning| warning.line).collect())
}

#[test]
fn untidy_maps_read_as_the_clean_one() {
    let clean = "Oak north=Elm east=Yew\nElm south=Oak\nYew\n";
    for text in [
        "Oak north=Elm east=Yew\r\nElm south=Oak\r\n",
        "Oak north=Elm east=Yew\rElm south=Oak",
        "Oak north=Elm east=Yew\u{2028}Elm south=Oak",
        "# woods\n\n  Oak\tNorth = Elm,  east=Yew # far\n,,\nElm;SOUTH=Oak;",
        "Oak\u{200b} \u{200b}north=Elm\u{a0}east=Yew#\n\u{feff}Elm south=Oak",
        "Oak north=Elm\nElm south=Oak\nOak east=Yew\n",
    ] {
        assert_eq!(reading(text), (clean.into(), vec![]), "{text:?}");
    }
}

#[test]
fn doubtful_maps_are_read_with_a_warning_at_the_line() {
    assert_eq!(reading("Oak north=Elm\r\nelm"), ("Oak north=elm\nelm\n".into(), vec![1]));
    assert_eq!(reading("Oak north=Oak\n\nOak north=Oak"), ("Oak north=Oak\n".into(), vec![3]));
    assert_eq!(reading("A north=B north=A north=A"), ("A north=B north=A\nB\n".into(), vec![1, 1]));
    assert_eq!(reading("Tokyonorth=Berlin"), ("Tokyo north=Berlin\nBerlin\n".into(), vec![1]));
    assert_eq!(reading("Zu\u{308}rich east=Zürich").1, []);
    assert_eq!(reading("ÅRE east=åre"), ("ÅRE east=ÅRE\n".into(), vec![1]));
}

#[test]
fn warnings_of_one_kind_are_summed_up() {
    let (_, warnings) = Map::read(&"A north=B\n".repeat(100)).unwrap();
    assert_eq!(warnings.len(), 6);
    assert_eq!(warnings[5].message, "and 94 more repeated roads from here on");
}

#[test]
fn errors_name_the_first_bad_line_and_the_fix() {
    for (line, mention) in [
        ("A noth=Bar", "did you mean north?"),
        ("A up=Bar", "use north, south, east or west"),
        ("A north=", "leads to no city"),
        ("A north= south=B", "leads to no city"),
        ("A north=B=C", "second ="),
        ("A north=Bergen =C", "second ="),
        ("A north==B", "second ="),
        ("A north:B", "write \"north=B\""),
        ("A north B", "write north=CITY"),
        ("A =B", "no city before it"),
        ("A east=B =", "second ="),
        ("north=B", "no city before it"),
        ("A east=New York", "\"New-York\""),
        ("My little map", "start a title with #"),
        ("A east=B\u{1b}[2J", "\"\\u{1b}\" is a control character"),
        (&"x".repeat(201), "limit of 200"),
    ] {
        let error = Map::read(&format!("Good\r\n{line}\nnorth=later and long enough")).unwrap_err();
        assert!(error.line == Some(2) && error.to_string().contains(mention), "{line}: {error:?}");
    }
    assert!(Map::read("\n# nothing\n").unwrap_err().cause.contains("no cities"));
}

#[test]
fn a_map_long_enough_for_threads_keeps_its_order() {
    let lines = (0..70_000).map(|n| format!("C{n} east=C{} west=T{}\n", (n * 7) % 70_000, n / 2));
    let text: String = lines.chain((0..35_000).map(|n| format!("T{n}\n"))).collect();
    assert!(written(&map(&text[..text.find("\nT0").unwrap()])) == text);
}

#[test]
fn the_survey_finds_parts_and_parity() {
    let line = Survey::of(&map("A east=B\nB west=A east=C\nC west=B"));
    assert_eq!((line.parity, line.strong_parts, line.one_way_share), (true, 1, 0.0));
    assert!(!Survey::of(&map("A east=B west=C\nB west=A east=C\nC west=B east=A")).parity);
    let tail = Survey::of(&map("A east=B\nB west=A east=C\nC east=D"));
    assert_eq!(
        (tail.strong_parts, tail.largest_part, tail.dead_ends, tail.one_way_share),
        (3, 2, 1, 0.5)
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_saved_map_reads_back_the_same(original in any_map()) {
        prop_assert_eq!(map(&written(&original)), original);
    }

    /// A tab for each space keeps the reader off its shortcut for tidy text.
    #[test]
    fn the_shortcut_reads_as_the_general_rules_do(
        text in "(( north=| east=|\n| |=)?([a-cA-C0-9'_:é-]{1,3}|Longer-name-here|north|[#,;\r\u{7f}])){0,16}",
    ) {
        let read = |text: &str| Map::read(text).map_err(|error| (error.line, error.span));
        prop_assert_eq!(read(&text), read(&text.replace(' ', "\t")));
    }
}
