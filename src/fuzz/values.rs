//! What is typed after a flag or into a form is refused, or keeps its limits.

use oddsbox_app::MemoryStorage;
use oddsbox_app::api::{Caller, Carrier, Job, Lobby, Request};
use oddsbox_app::forms::parse::decimal;
use oddsbox_app::forms::{Fields, GameName};
use oddsbox_invasion::lab::Shard;
use oddsbox_quackey::Rack;

use super::{app_on, assert_safe_to_print};
use crate::cli::values::values;
use crate::server::PublicUrl;

/// Each line is `FIELD=VALUE`. Flags are read by the same code as fields.
pub(super) fn check_form(text: &str) {
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let fields: Fields = pairs.map(|(name, value)| (name.into(), value.into())).collect();
    let lobby = Lobby::new(app_on(MemoryStorage::default()), Carrier::Worker, false);

    for game in [GameName::Box, GameName::Quackey, GameName::Invasion] {
        let job = Job::of(Request::Setup { game, fields: fields.clone() }, Caller::Host);
        let Ok(Job::InLobby(work)) = job else { panic!("a form needs no match") };
        if let Err(failure) = work(&lobby) {
            assert_safe_to_print(&failure.message);
        }
    }
}

/// The values that no form has: a range, an address, a shard and a rack.
pub(super) fn check_value(text: &str) {
    match values(text, |item| decimal(0.0..=1000.0, item).map(|number| number.to_string())) {
        Ok(values) => {
            let is_within = |value: &String| (0.0..=1000.0).contains(&value.parse().unwrap());
            assert!(!values.is_empty() && values.iter().all(is_within));
        }
        Err(message) => assert_safe_to_print(&message),
    }

    if let Ok(address) = text.parse::<PublicUrl>() {
        let written = address.to_string();
        assert_safe_to_print(&written);
        assert_eq!(written.parse::<PublicUrl>().unwrap().to_string(), written);
    }
    if let Err(error) = text.parse::<Shard>() {
        assert_safe_to_print(&error.to_string());
    }
    match text.parse::<Rack>() {
        Ok(rack) => assert_eq!(rack.to_string().parse::<Rack>().unwrap(), rack),
        Err(error) => assert_safe_to_print(&error.to_string()),
    }
}
