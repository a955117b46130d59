//! Keeps the page's types in step with these. `UPDATE_TYPES=1` writes the file again.

use std::collections::BTreeMap;

use ts_rs::{TS, TypeVisitor};

use super::home::HomeScreen;
use super::records::{HistoryScreen, StatsScreen};
use super::setup::SetupScreen;
use super::{CardScreen, Hello, Invitation, MatchScreen, Request, Started};
use crate::Failure;
use crate::transfer::{Export, ImportReport};
use crate::wording::Review;

/// What answers each request, by its `ask`.
#[derive(TS)]
#[expect(dead_code, reason = "it is only described")]
struct Replies {
    hello: Hello,
    home: HomeScreen,
    setup: SetupScreen,
    card: CardScreen,
    start: Started,
    history: HistoryScreen,
    stats: StatsScreen,
    export: Export,
    import: ImportReport,
    invasion: super::Story,
    #[ts(rename = "invasion-turns")]
    invasion_turns: super::Turns,
    #[ts(rename = "invasion-odds")]
    invasion_odds: super::InvasionOdds,
    daily: Started,
    #[ts(rename = "daily-result")]
    daily_result: Option<crate::daily::DailyResult>,
    study: super::StudyScreen,
    review: Review,
    watch: Option<MatchScreen>,
    r#move: MatchScreen,
    #[ts(rename = "keep-list")]
    keep_list: String,
    define: Option<String>,
    leave: (),
    invite: Invitation,
}

/// The declarations of some types and of all that they name, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || self.0.contains_key(&T::ident()) {
            return;
        }
        self.0
            .insert(T::ident(), format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl()));
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<Request>();
    declarations.visit::<Replies>();
    declarations.visit::<Failure>();

    let all = declarations.0.into_values().collect::<Vec<_>>().join("\n");
    let lines = all.lines().map(|line| format!("{}\n", line.trim_end())).collect::<String>();
    let wanted = format!("// Made from crates/app/src/page by its test. Do not edit.\n\n{lines}");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/types.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "run this with UPDATE_TYPES=1");
}
