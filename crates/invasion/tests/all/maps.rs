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
        "Oak\u{200b} \u{200b}north=Elm\u{a0}east=Yew #\n\u{feff}Elm south=Oak",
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
fn names_that_differ_only_by_punctuation_are_one_city() {
    let clean = "Oak east=Elm\nElm west=Oak\n";
    for (text, lines) in [
        ("Oak east=\"Elm\"\nElm west=“Oak”", vec![1, 2]),
        ("Oak: east=Elm\nElm: west=Oak", vec![1, 2]),
        ("Oak east=Elm\nElm west=oak.", vec![2]),
        ("\"Oak east=Elm\"\n\"Elm west=Oak\"", vec![1, 1, 2, 2]),
        ("'Oak east=Elm'\n'Elm west=Oak'", vec![1, 1, 2, 2]),
        ("[Oak] east=(Elm).\nElm west=Oak\nOak", vec![1, 1]),
    ] {
        assert_eq!(reading(text), (clean.into(), lines), "{text}");
    }
    assert_eq!(reading("D.C.: east=\"D.C.\""), ("D.C. east=D.C.\n".into(), vec![1, 1]));
    assert_eq!(reading("D.C. east=D.C.."), ("D.C. east=D.C.\n".into(), vec![1]));

    let (_, warnings) = Map::read("A.\nA east=B\nB east=b east=B.").unwrap();
    assert_eq!(
        warnings.iter().map(|warning| &warning.message).collect::<Vec<_>>(),
        [
            "A. is read as A; remove the punctuation around it",
            "B has east=B twice, and keeps it once; remove one",
            "b is read as B; spell a city one way",
            "B. is read as B; remove the punctuation around it",
        ]
    );
}

#[test]
fn punctuation_that_belongs_to_a_name_stays() {
    for text in [
        "St.Ives east=Washington-D.C.\nWashington-D.C. west=St.Ives\n",
        "A east=A'\nA' west=A\n",
        "Frankfurt(Oder) east=Frankfurt\nFrankfurt\n",
        "? east=!\n!\n",
    ] {
        assert_eq!(reading(text), (text.into(), vec![]));
    }
}

#[test]
fn marks_of_text_direction_reach_no_name_warning_or_error() {
    for mark in "\u{61c}\u{200e}\u{200f}\u{202a}\u{202e}\u{2066}\u{2069}".chars() {
        let text = format!("# {mark}\nO{mark}ak east=Elm\nElm west=Oak");
        assert_eq!(reading(&text), ("Oak east=Elm\nElm west=Oak\n".into(), vec![2]));
        assert!(Map::read(&text).unwrap().1[0].message.is_ascii());

        let error = Map::read(&format!("O{mark}ak noth=Elm # {mark}")).unwrap_err();
        assert_eq!((error.source_line.as_str(), error.span), ("Oak noth=Elm # ", 4..8));
    }
}

#[test]
fn a_map_that_repeats_itself_takes_little_memory() {
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for (line, bytes_a_byte) in [("A\n", 3), ("A\na \n", 3), ("A east=B\n", 8)] {
        let text = line.repeat(200_000);
        let read = || assert_eq!(map(&text).road_count(), line.matches('=').count());
        let peak = one_thread.install(|| allocation_counter::measure(read).bytes_max);
        assert!(peak < bytes_a_byte * text.len() as u64, "{line:?}: {peak}");
    }
}

#[test]
fn warnings_of_one_kind_are_summed_up() {
    let (_, warnings) = Map::read(&"A north=B\n".repeat(100)).unwrap();
    assert_eq!(warnings.len(), 6);
    assert_eq!(warnings[5].message, "and 94 more repeated roads from here on");

    let (_, warnings) = Map::read(&"A north=B\n".repeat(70_000)).unwrap();
    assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [2, 3, 4, 5, 6, 7]);
    assert_eq!(warnings[5].message, "and 69994 more repeated roads from here on");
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
        ("Route#66 north=Elm", "the # in \"Route#\""),
        ("Oak north=Elm# far", "put a space before a comment"),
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

/// A ring whose roads keep their strides, so that the reader foresees them.
fn ring_line(city: usize, cities: usize) -> String {
    format!("C{city} east=C{} west=C{}\n", (city + 1) % cities, (city + cities - 1) % cities)
}

#[test]
fn a_long_map_reads_the_same_wherever_its_stretches_end() {
    for cities in [8191, 8192, 8193, 16_384, 20_000] {
        let clean: String = (0..cities).map(|city| ring_line(city, cities)).collect();
        for line_end in ["\n", "\r\n", "\r", "\n\n# more\n"] {
            let text = clean.replace('\n', line_end);
            for text in [&text[..], text.trim_end()] {
                assert!(reading(text) == (clean.clone(), vec![]), "{cities} {line_end:?}");
            }
        }

        let error = Map::read(&format!("{clean}north=C1\n{clean}=\n")).unwrap_err();
        assert_eq!(error.line, Some(cities + 1));
    }
}

#[test]
fn a_road_that_breaks_its_maps_pattern_leads_where_it_says() {
    for (typed, meant, warnings) in [
        ("C7", "C7", vec![]),
        ("C30", "C30", vec![]),
        ("c301", "C301", vec![301]),
        ("C3010", "C3010", vec![]),
    ] {
        let ring: String = (0..500).map(|city| ring_line(city, 500)).collect();
        let with = |name| ring.replace("east=C301 ", &format!("east={name} "));
        let stranger = if meant == "C3010" { "C3010\n" } else { "" };
        assert_eq!(reading(&with(typed)), (with(meant) + stranger, warnings), "{typed}");
    }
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
