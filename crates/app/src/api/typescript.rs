//! Keeps the page's types in step with these. `UPDATE_TYPES=1` writes the file again.

use std::collections::BTreeMap;

use ts_rs::{TS, TypeVisitor};

use super::home::HomeScreen;
use super::replies::{CardScreen, Hello};
use super::setup::SetupScreen;
use super::{Invitation, Request, Started};
use crate::Failure;
use crate::challenge::{Accepted, ChallengeLink, VersusScreen, Welcome};
use crate::invasion::screen::{InvasionOdds, Story, Turns};
use crate::play::{MatchScreen, Review};
use crate::players::{Renamed, Roster};
use crate::quackey::daily::DailyResult;
use crate::quackey::study::StudyScreen;
use crate::records::transfer::{Export, ImportReport};
use crate::records::{Deletion, HistoryScreen, StatsScreen};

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
    delete: Deletion,
    #[ts(rename = "bring-back")]
    bring_back: Deletion,
    #[ts(rename = "keep-way")]
    keep_way: String,
    players: Roster,
    #[ts(rename = "choose-player")]
    choose_player: Roster,
    #[ts(rename = "rename-player")]
    rename_player: Renamed,
    stats: StatsScreen,
    export: Export,
    import: ImportReport,
    invasion: Story,
    #[ts(rename = "invasion-turns")]
    invasion_turns: Turns,
    #[ts(rename = "invasion-odds")]
    invasion_odds: InvasionOdds,
    daily: Started,
    #[ts(rename = "daily-result")]
    daily_result: Option<DailyResult>,
    #[ts(rename = "make-challenge")]
    make_challenge: ChallengeLink,
    welcome: Welcome,
    accept: Accepted,
    versus: VersusScreen,
    study: StudyScreen,
    review: Review,
    watch: Option<MatchScreen>,
    r#move: MatchScreen,
    hint: MatchScreen,
    #[ts(rename = "keep-list")]
    keep_list: String,
    define: Option<String>,
    leave: (),
    rematch: Started,
    withdraw: (),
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
    let wanted = format!("// Made from crates/app/src/api by its test. Do not edit.\n\n{lines}");

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/types.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &wanted).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == wanted, "run this with UPDATE_TYPES=1");
}
