//! A form reads a value as its flag does, and its errors name fields.

use oddsbox_app::forms::{Form, GameName, Plan, SeedChoice};

fn filled(game: GameName, fields: &[(&str, &str)]) -> Form {
    let mut form = Form::usual(game);
    for (key, value) in fields {
        form.set(key, value).unwrap();
    }
    form
}

#[test]
fn every_field_takes_its_choices_in_any_case() {
    let mut offs = 0;
    for game in GameName::ALL {
        for field in Form::usual(game).fields() {
            // A person's name keeps its case.
            for choice in field.choices.iter().filter(|choice| !choice.value.starts_with("Player"))
            {
                let plan =
                    |value: &str| format!("{:?}", filled(game, &[(field.key, value)]).plan());
                let plain = plan(&choice.value);
                assert!(plain.starts_with("Ok"), "{} {}: {plain}", field.key, choice.value);
                assert_eq!(plan(&format!(" {} ", choice.value.to_uppercase())), plain);
                offs += usize::from(choice.value == "off");
            }
        }
    }
    assert!(offs >= 10);
}

#[test]
fn off_is_no_limit_and_any_text_is_a_seed() {
    let form = filled(GameName::Box, &[("rounds", "3"), ("rounds", "Off"), ("seed", "Daily")]);
    let Ok(Plan::Match { settings, seed, .. }) = form.plan() else { panic!("no match") };
    assert_eq!((settings.rounds, seed), (None, SeedChoice::Given("Daily".parse().unwrap())));
}

#[test]
fn an_error_names_fields_and_no_flag() {
    for (game, fields, key, mention) in [
        (GameName::Box, [("tiles", "12"), ("scoring", "digits")], "tiles", "Tiles or Scoring"),
        (GameName::Box, [("tiles", "6"), ("start", "4-9")], "tiles", "Tiles or Start with"),
        (GameName::Box, [("tiles", "9"), ("rounds", "soon")], "rounds", "Rounds: it takes"),
        (GameName::Quackey, [("seat-1", "Ann"), ("seconds", "0")], "seconds", "Seconds: it takes"),
    ] {
        let failure = filled(game, &fields).plan().unwrap_err();
        assert_eq!(failure.field, Some(key));
        assert!(failure.message.contains(mention), "{}", failure.message);
        assert!(!failure.message.contains("--"), "{}", failure.message);
    }
}

#[test]
fn how_to_read_a_map_is_asked_only_of_a_file() {
    let asked = |form: Form| {
        let keys = form.fields().iter().filter(|field| field.applies).map(|field| field.key);
        keys.filter(|key| ["map-format", "two-way", "columns", "heading"].contains(key)).count()
    };
    let invasion = |fields| filled(GameName::Invasion, fields);
    assert_eq!(asked(invasion(&[])), 0);
    assert_eq!(asked(invasion(&[("map-file", "a.csv")])), 4);
    assert_eq!(asked(invasion(&[("map-file", "a.xml"), ("map-format", "graphml")])), 2);
    assert_eq!(asked(invasion(&[]).without_files()), 4);

    let failure = invasion(&[("map-file", "a.csv"), ("columns", "1")]).plan().unwrap_err();
    assert_eq!(failure.field, Some("columns"));
}
