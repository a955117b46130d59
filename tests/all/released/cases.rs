//! What the release was asked.
//!
//! `<host>` and `<guest>` stand for tokens, `<new>` for the match that a request last started, and
//! a stored match's seed, as in `<box-done>`, for its id.

use self::Step::{Csv, Events, File, Forms, Get, Journal, Json, Post};

pub struct Case {
    pub name: &'static str,
    pub start: Start,
    /// The fields that need only keep their type, as `compare::loosen` names them.
    pub free: &'static [&'static [&'static str]],
    pub steps: &'static [Step],
}

/// What a case's folder holds besides the inputs.
#[derive(Clone, Copy)]
pub enum Start {
    Empty,
    Stored,
}

#[derive(Debug)]
pub enum Step {
    /// A command that prints one document.
    Json(&'static str),
    /// A command that prints JSON Lines, and what is typed to it.
    Events(&'static str, &'static str),
    Csv(&'static str),
    /// A file, byte for byte.
    File(&'static str),
    /// The journal of a match.
    Journal(&'static str),
    /// A token and a route.
    Get(&'static str, &'static str),
    /// A token, a route and a body.
    Post(&'static str, &'static str, &'static str),
    /// The browser's forms, with a game started on each choice.
    Forms,
}

const PROSE: &[&str] = &["message", "help.rules", "costliest"];
const PAGE_PROSE: &[&str] = &[
    "message",
    "body.words",
    "body.doubt",
    "body.measure",
    "body.choices",
    "body.title",
    "lines",
    "matches.result",
    "matches.date",
    "world.warnings",
];
const PATHS: &[&str] = &["path"];
const FRESH_ID: &[&str] = &["id", "started", "resume"];
const CLOCK: &[&str] = &["left_ms"];
/// `seen` counts events of later types too.
const PAGE_STATE: &[&str] = &["body.version", "body.seen", "url", "qr"];
/// What a correction to the built-in word list may change.
const BUILT_IN_LIST: &[&str] = &["play-end.par", "play-end.max_score", "play-end.missed"];

const HOST: &str = "<host>";
const GUEST: &str = "<guest>";
const STATE: &str = "matches/<new>?seen=0";
const COMMANDS: &str = "matches/<new>/commands";

/// What made the stored files.
#[rustfmt::skip]
pub const STORING: &[Step] = &[
    Events("oddsbox box --tiles 6 --players Zoë,bot:expert --real-dice --ante 2.50 --seed box-done --json", "1 2\n2 1\n1 1\nante 10\nn\n"),
    Events("oddsbox box --players Zoë,bot:casual --real-dice --ante 1 --seed box-undo --json", "6 3\n4 3 2\n/undo\n9\n4 4\n"),
    Events("oddsbox box --tiles 6 --players bot:novice,bot:perfect --rounds 2 --seed box-torn --json", ""),
    Events("oddsbox quackey --players Zoë,bot:casual --real-dice --rounds 1 --seed quackey-done --json", "aersseimdl\ndream\ndreams\nzzz\nsmile\n/drop smile\n/shuffle\nsad\n/undo\n/done\n"),
    Events("oddsbox quackey --players Zoë --letters cadifrhusk --seed quackey-built-in --json", "card\n"),
    Events("oddsbox quackey --rules qky --players Zoë,bot:expert --time off --rounds 2 --word-list words.txt --seed quackey-own-list --json", "zzz\n"),
    Post(HOST, "matches", r#"{"game":"box","fields":{"seat-1":"Ann","seat-2":"Bob","tiles":"6","seed":"box-browser"}}"#),
    Post(HOST, "matches/<new>/invites", r#"{"seat":0}"#),
    Post(GUEST, COMMANDS, r#"{"seat":0,"id":"first","do":"roll"}"#),
    Json("oddsbox invasion sweep --cities 12,30 --teams off,2 --trials 2 --seed torn --out torn.csv --json"),
];

#[rustfmt::skip]
pub const CASES: &[Case] = &[
    Case { name: "box-answers", start: Start::Empty, free: &[], steps: &[
        Json("oddsbox box solve --json"),
        Json("oddsbox box solve --tiles 6 --players 3 --one-die low-total --scoring count --max-shut 2 --json"),
        Json("oddsbox box advise --open 1,4,5,7,8 --roll 12 --to-beat 3 --tied 2 --one-die low-total-forced --json"),
        Json("oddsbox box advise --open 1,2,4 --after 1 --json"),
        Json("oddsbox box advise --open 1,2,3,6 --roll 6 --goal shut --json"),
        Json("oddsbox box advise --scoring digits --one-die never --roll 9 --json"),
    ] },
    Case { name: "quackey-answers", start: Start::Empty, free: &[], steps: &[
        Json("oddsbox quackey solve aersseimdl --word-list words.txt --json"),
        Json("oddsbox quackey solve aersseimdlton --rules qky --vulnerable --word-list words.txt --json"),
        Events("oddsbox quackey solve --batch racks.txt --word-list words.txt --json", ""),
        Json("oddsbox quackey bot aersseimdl --word-list words.txt --seed 1 --json"),
        Json("oddsbox quackey bot aersseimdl --level casual --word-list words.txt --seed 1 --json"),
        Json("oddsbox quackey words Cat zzzz --word-list words.txt --json"),
    ] },
    Case { name: "built-in-list", start: Start::Empty, free: &[&["size", "hash", "notices"]], steps: &[
        Json("oddsbox quackey words --json"),
        Json("oddsbox quackey words cat zzzz --json"),
    ] },
    Case { name: "laboratory", start: Start::Empty, free: &[PROSE, PATHS], steps: &[
        Json("oddsbox invasion check --map big --json"),
        Json("oddsbox invasion check --file map.txt --json"),
        Json("oddsbox invasion generate --cities 8 --roads 2.5 --one-way 0.3 --seed 1 --json"),
        Json("oddsbox invasion generate --shape grid --cities 6 --seed 1 --json"),
        Json("oddsbox invasion generate --shape torus --cities 9 --seed 1 --json"),
        Json("oddsbox invasion odds --trials 200 --teams 2 --lives 2 --max-turns 200 --seed 1 --json"),
        Json("oddsbox invasion odds --exact -n 3 --advancedTech --max-turns 20 --seed 1 --json"),
        Json("oddsbox invasion sweep --cities 10..20:10 --advancedTech=false,true --trials 5 --seed 1 --json"),
        Csv("oddsbox invasion sweep --map big --landing truce,spread --trials 2 --seed 1 --out -"),
        Json("oddsbox invasion sweep --lives 1,2 --trials 4 --seed 1 --shard 1/2 --out 1.csv --json"),
        Json("oddsbox invasion sweep --lives 1,2 --trials 4 --seed 1 --shard 2/2 --out 2.csv --json"),
        Json("oddsbox invasion merge 2.csv 1.csv --out merged.csv --json"),
        // The goal `swift` has been corrected since.
        Json("oddsbox invasion optimize --goal destruction --cities 8,16 --roads 2,3 --trials 200 --seed 1 --out best.txt --json"),
        Json("oddsbox invasion optimize --goal finish --cities 8,16 --roads 2,3 --trials 200 --max-turns 200 --seed 1 --out best.txt --json"),
        File("best.txt"),
    ] },
    Case { name: "invasions", start: Start::Empty, free: &[], steps: &[
        Events("invasion start --file=./assets/small_world.txt --numAliens=10 --advancedTech=true --seed 1 --json", ""),
        Events("oddsbox invasion start --lives 2 --teams 2 --landing truce --mass-teleport=2 -n 4 --seed 2 --json", ""),
        Events("oddsbox invasion start --file map.txt --landing spread --aliens 2 --advanced-tech --max-turns 9 --seed 3 --json", ""),
    ] },
    Case { name: "box-games", start: Start::Empty, free: &[PROSE, FRESH_ID], steps: &[
        Events("oddsbox box --players bot:novice,bot:casual,bot:expert,bot:perfect --ante 2.50 --rounds 2 --seed 1 --json", ""),
        Events("oddsbox box --tiles 5 --players Ann --seed 2 --json", "hint\n3\n1\ncheat\n/undo\n/quit\n"),
        Events("oddsbox box --real-dice --coach tutor --seed 3 --json", "/help\n6 3\ncheat\nhint\n4 3 2\nn\n9\n4 4\n5 2 1\ny\n/undo\n"),
        Events("oddsbox box --real-dice --max-shut 2 --seed 4 --json", "5\n7 1\n6 4\n9 2\n5 5\nbanana\n0 10\n5 3 2\n7+3\n"),
        Events("oddsbox box --tiles 3 --real-dice --players Ann,Bob --ante 1 --seed 5 --json", "/undo\n6\n\nante 10\ny\n6 6\n6 6\nn\n"),
    ] },
    Case { name: "quackey-bots", start: Start::Empty, free: &[PATHS, FRESH_ID], steps: &[
        Events("oddsbox quackey --players bot:novice,bot:expert,bot:perfect --rounds 2 --target 300 --word-list words.txt --seed 1 --json", ""),
        Events("qky 1234 --players bot:casual --vulnerable --word-list words.txt --json", ""),
    ] },
    Case { name: "quackey-games", start: Start::Empty, free: &[PROSE, PATHS, FRESH_ID, CLOCK], steps: &[
        Events("oddsbox quackey --letters aersseimdl --word-list words.txt --seed 2 --json", "/help\ndream\ndreams\ndream\nas\nzoo\nmaid\n/drop sea\n/drop dream\n/shuffle\nare\narm\near\nred\nsad\nsea\n/done\n"),
        Events("oddsbox quackey --rules qky --time off --word-list words.txt --seed 3 --json", "zzz\n/drop zzz\n\ny\n\nn\n"),
        Events("oddsbox quackey --real-dice --players Ann,Bob --rounds 1 --time 600 --word-list words.txt --seed 4 --json", "cat\ncadifrhusk\ncard\n/undo\nshark\n/done\naersseimdl\ndismal\n/done\n"),
        Events("oddsbox quackey --vulnerable --players 2 --word-list words.txt --seed 5 --json", "/done\n/quit\n"),
    ] },
    Case { name: "stored-records", start: Start::Stored, free: &[PROSE, PATHS], steps: &[
        Json("oddsbox history --json"),
        Csv("oddsbox history --csv"),
        Json("oddsbox stats --json"),
        Json("oddsbox review <box-done> --json"),
        Csv("oddsbox review <box-done> --csv"),
        Json("oddsbox review <box-undo> --json"),
        Json("oddsbox review <box-torn> --json"),
        Json("oddsbox review --json"),
        Json("oddsbox review <quackey-done> --json"),
        Csv("oddsbox review <quackey-done> --csv"),
        Json("oddsbox review <quackey-built-in> --json"),
        Json("oddsbox review <quackey-own-list> --json"),
    ] },
    Case { name: "stored-resumed", start: Start::Stored, free: &[PROSE, PATHS], steps: &[
        Events("oddsbox resume <box-undo> --json", "/undo\n6 6\n8 4\n6 6\n7 5\n6 6\n6 3 2 1\nn\n"),
        Journal("<box-undo>"),
        Events("oddsbox resume <box-torn> --json", ""),
        Events("oddsbox resume <box-browser> --json", "hint\n"),
        Events("oddsbox resume <quackey-own-list> --json", "/done\n/done\n"),
        Json("oddsbox invasion sweep --cities 12,30 --teams off,2 --trials 4 --out torn.csv --json"),
        File("torn.csv"),
    ] },
    Case { name: "stored-built-in-list", start: Start::Stored, free: &[PROSE, PATHS, CLOCK, BUILT_IN_LIST], steps: &[
        Events("oddsbox resume <quackey-built-in> --json", "card\nshark\nfffff\n/done\n"),
    ] },
    Case { name: "stored-tokens", start: Start::Stored, free: &[PAGE_PROSE, PAGE_STATE, PATHS], steps: &[
        Get(HOST, "me"),
        Get(GUEST, "me"),
        Get(HOST, "matches"),
        Get(HOST, "stats"),
        Post(GUEST, "matches/<box-browser>/commands", r#"{"seat":0,"id":"first","do":"roll"}"#),
        Get(GUEST, "matches/<box-browser>"),
        Get(GUEST, "matches/<box-done>"),
        Get(HOST, "matches/<box-done>"),
        Get(HOST, "matches/<quackey-own-list>"),
        Post(HOST, "matches/<quackey-own-list>/commands", r#"{"seat":0,"do":"done"}"#),
        Get(HOST, "matches/<quackey-own-list>?seen=0"),
    ] },
    Case { name: "routes-reviews", start: Start::Stored, free: &[&["body"]], steps: &[
        Get(HOST, "matches/<box-done>/review"),
        Get(HOST, "matches/<quackey-done>/review"),
        Get(GUEST, "matches/<box-browser>/review"),
    ] },
    Case { name: "routes-forms", start: Start::Empty, free: &[&["label", "help"]], steps: &[Forms] },
    Case { name: "routes-box", start: Start::Empty, free: &[PAGE_PROSE, PAGE_STATE, FRESH_ID], steps: &[
        Post(HOST, "matches", r#"{"game":"box","fields":{"seat-1":"Ann","seat-2":"Bob","tiles":"4","real-dice":"on","coach":"tutor","ante":"1","seed":"1"}}"#),
        Post(HOST, "matches/<new>/invites", r#"{"seat":1}"#),
        Get(GUEST, "me"),
        Post(GUEST, COMMANDS, r#"{"seat":1,"do":"faces","faces":[1,3]}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"faces","faces":[1,3]}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"faces","faces":[1,3]}"#),
        Get(HOST, STATE),
        Get(HOST, "matches/<new>/hint"),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"shut","tiles":[2]}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"shut","tiles":[3,1]}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"shut","tiles":[3,1],"sure":true}"#),
        Post(GUEST, COMMANDS, r#"{"seat":1,"do":"undo"}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"undo"}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"shut","tiles":[4]}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"faces","faces":[6,6],"sure":true}"#),
        Get(GUEST, "matches/<new>/hint"),
        Post(GUEST, COMMANDS, r#"{"seat":1,"do":"faces","faces":[6,6],"sure":true}"#),
        Get(HOST, "matches/<new>/hint"),
        Post(GUEST, COMMANDS, r#"{"seat":1,"do":"ante","amount":"5"}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"ante","amount":"5"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":1,"do":"again","yes":false}"#),
        Get(GUEST, STATE),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"roll"}"#),
        Post(HOST, "matches/<new>/leave", ""),
        Post(HOST, "matches", r#"{"game":"box","fields":{"tiles":"6","seed":"2"}}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"id":"once","do":"roll","dice":1}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"id":"once","do":"roll","dice":1}"#),
        Journal("<new>"),
    ] },
    Case { name: "routes-quackey", start: Start::Empty, free: &[PAGE_PROSE, PAGE_STATE, FRESH_ID, CLOCK, BUILT_IN_LIST, &["hash"]], steps: &[
        Post(HOST, "matches", r#"{"game":"quackey","fields":{"seat-1":"Ann","seat-2":"Bob","real-dice":"on","seed":"1"}}"#),
        Post(HOST, "matches/<new>/invites", r#"{"seat":0}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"rack","letters":"cadifrhusk"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"word","word":"card"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"word","word":"shark"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"word","word":"zoo"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"drop","word":"card"}"#),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"shuffle"}"#),
        Get(GUEST, STATE),
        Post(GUEST, COMMANDS, r#"{"seat":0,"do":"done"}"#),
        Post(HOST, "matches", r#"{"game":"quackey","fields":{"rules":"qky","seconds":"off","seed":"2"}}"#),
        Post(HOST, COMMANDS, r#"{"seat":0,"do":"ready"}"#),
        Get(HOST, STATE),
    ] },
    Case { name: "routes-invasions", start: Start::Empty, free: &[PAGE_PROSE], steps: &[
        Post(HOST, "invasions?map=small&aliens=4&lives=2&teams=2&most-turns=6&seed=1", ""),
        Post(HOST, "invasions?map=small&aliens=4&lives=2&teams=2&most-turns=6&seed=1&from=2", ""),
        Post(HOST, "invasions?map=grid&cities=6&aliens=3&landing=spread&most-turns=3&seed=1", ""),
        Post(HOST, "invasions?aliens=2&advanced-tech=on&most-turns=3&seed=1", "Oak north=Elm\nelm south=Oak\n"),
    ] },
    Case { name: "routes-refused", start: Start::Stored, free: &[PAGE_PROSE], steps: &[
        Get("00000000000000000000000000000000", "me"),
        Get(GUEST, "forms"),
        Get(GUEST, "stats"),
        Get(GUEST, "matches"),
        Post(GUEST, "matches", r#"{"game":"box"}"#),
        Post(GUEST, "matches/<box-browser>/invites", r#"{"seat":1}"#),
        Post(GUEST, "matches/<box-browser>/leave", ""),
        Post(GUEST, "invasions", ""),
        Get(HOST, "matches/nonesuch"),
        Get(HOST, "matches/<box-browser>?seen=many"),
        Post(HOST, "matches/<box-browser>/commands", "{"),
        Post(HOST, "matches/<box-browser>/commands", r#"{"seat":0,"do":"fly"}"#),
        Post(HOST, "matches/<box-browser>/commands", r#"{"seat":0,"do":"done"}"#),
        Post(HOST, "matches/<box-browser>/invites", r#"{"seat":5}"#),
        Post(HOST, "matches", r#"{"game":"box","fields":{"tiles":"many"}}"#),
        Post(HOST, "matches", r#"{"game":"quackey","fields":{"word-list":"words.txt"}}"#),
        Post(HOST, "invasions", "Oak noth=Elm"),
    ] },
];
