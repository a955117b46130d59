//! `oddsbox serve`, over loopback.

use std::io::Write;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::http::{SERVE, Server};
use crate::program::Home;

#[test]
fn a_request_needs_a_token_and_this_servers_own_host_and_origin() {
    let home = Home::new();
    let server = Server::start(&home);
    let (own, page) = (format!("Host: {}\r\n", server.address), format!("/{}/", server.host));
    for (target, headers, status) in [
        ("/", own.clone(), 401),
        ("/main.js", own.clone(), 401),
        ("/00000000000000000000000000000000/api/me", own.clone(), 401),
        (&page, "Host: other.example\r\n".into(), 403),
        (&page, String::new(), 403),
        (&page, format!("{own}Origin: http://other.example\r\n"), 403),
        (&page, format!("{own}Origin: null\r\n"), 403),
        (&format!("{page}../tokens.json"), own.clone(), 404),
        (&page, format!("{own}Origin: http://{}\r\n", server.address), 200),
    ] {
        let (found, answer) = server.raw(target, &headers, b"");
        assert!(
            found == status && answer.contains("content-security-policy: default-src 'none'"),
            "{target} {headers}: {answer}"
        );
    }
}

#[test]
fn a_refused_host_is_named_with_the_flag_that_admits_it() {
    let home = Home::new();
    let server = Server::start(&home);
    let (status, answer) =
        server.raw(&format!("/{}/", server.host), "Host: games.example\r\n", b"");
    assert_eq!(status, 403);
    assert!(answer.contains("games.example") && answer.contains("--public-url"), "{answer}");
}

#[test]
fn a_public_url_is_admitted_and_goes_into_invitations() {
    const PUBLIC: &str = "https://games.example/dice";
    let home = Home::new();
    let server = Server::spawn(home.command(&format!("{SERVE} --public-url {PUBLIC}")));
    let path = server.open("box", json!({}));
    let invitation = server.ask(&server.host, &format!("{path}/invites"), json!({ "seat": 1 }));
    assert_eq!(invitation["reachable"], true);
    let token = invitation["url"].as_str().unwrap().strip_prefix(PUBLIC).unwrap();

    // These are a proxy's headers. Every request still goes to the server's own address.
    for (folder, headers, status) in [
        ("", "Host: games.example\r\n", 200),
        ("/dice", "Host: games.example:443\r\nOrigin: https://games.example\r\n", 200),
        ("", "Host: games.example\r\nOrigin: http://games.example\r\n", 403),
        ("", "Host: other.example\r\n", 403),
    ] {
        let (found, answer) = server.raw(&format!("{folder}{token}api/me"), headers, b"");
        assert_eq!(found, status, "{headers}{answer}");
    }
}

#[test]
fn a_guest_has_one_seat_at_one_match_and_never_the_seed() {
    let home = Home::new();
    let server = Server::start(&home);
    let (path, other) = (
        server.open("box", json!({ "seed": "a secret", "real-dice": "on" })),
        server.open("box", json!({})),
    );
    let (ann, bob, commands) =
        (server.invite(&path, 0), server.invite(&path, 1), format!("{path}/commands"));
    let roll = json!({ "seat": 0, "do": "faces", "faces": [3, 4] });

    assert_eq!(server.send(&bob, &commands, &roll.to_string()).0, 403);
    assert_eq!(
        server.send(&bob, &commands, r#"{"seat":1,"do":"faces","faces":[3,4]}"#).1["reason"],
        "not-your-turn"
    );
    server.ask(&ann, &commands, roll);
    assert_eq!(server.send(&bob, &commands, r#"{"seat":1,"do":"undo"}"#).0, 403);
    for forbidden in
        [&other, &format!("{other}/review"), &format!("{other}/hint"), "matches", "stats", "forms"]
    {
        assert_eq!(server.send(&bob, forbidden, "").0, 403, "{forbidden}");
    }
    assert_eq!(server.send(&bob, &format!("{path}/invites"), r#"{"seat":0}"#).0, 403);
    for seen in [format!("{path}?seen=0"), format!("{path}/review")] {
        assert!(server.ask(&server.host, &seen, Value::Null).to_string().contains("a secret"));
        assert!(!server.ask(&bob, &seen, Value::Null).to_string().contains("a secret"));
    }
}

#[test]
fn a_bad_request_names_its_cause_and_changes_nothing() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({}));
    let (before, commands) =
        (server.ask(&server.host, &path, Value::Null), format!("{path}/commands"));
    for (path, body, status, mention) in [
        (
            &*commands,
            &*format!(r#"{{"seat":0,"do":"word","word":"{}"}}"#, "a".repeat(17_000)),
            413,
            "16384",
        ),
        ("invasions", &"A\n".repeat(524_300), 413, "1048576"),
        (&commands, "{", 400, "JSON"),
        (&commands, r#"{"seat":0,"do":"fly"}"#, 422, "fly"),
        (&commands, r#"{"seat":0,"do":"roll","dice":3}"#, 409, "two dice"),
        (&commands, r#"{"seat":9,"do":"roll"}"#, 409, "Ann's turn"),
        ("matches", r#"{"game":"box","fields":{"tiles":"13"}}"#, 400, "3 to 12"),
        ("matches", r#"{"game":"quackey","fields":{"word-list":"words"}}"#, 400, "name a file"),
        ("matches/nonesuch", "", 404, "nonesuch"),
        ("invasions?map-file=map", "A", 400, "no setting"),
        ("invasions?aliens=3&landing=spread", "A east=B", 400, "lower Aliens"),
        ("invasions?aliens=2001", "A", 400, "2000"),
        ("invasions", "A noth=B", 400, "your map:1"),
        ("invasions", "A,B", 400, "edges under Map format"),
        ("invasions?map-name=a.csv", "from,to\nA,B", 400, "under Two-way roads"),
        ("invasions?map-name=a.csv&two-way=no", "A,B,C\nB,C,D", 400, "under Columns"),
        ("invasions?map-name=a.tsv&two-way=no", "A\tB\nC\tD", 400, "under Heading"),
        ("invasions?map-format=edges", "A,B\nC", 400, "your map:2"),
    ] {
        let (found, answer) = server.send(&server.host, path, body);
        assert!(
            found == status && answer["message"].as_str().unwrap().contains(mention),
            "{path}: {found} {answer}"
        );
    }
    assert_eq!(server.ask(&server.host, &path, Value::Null), before);
}

#[test]
fn a_repeated_command_is_applied_once_and_a_restart_keeps_the_seat() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("quackey", json!({ "rules": "qky", "seconds": "off" }));
    let (ann, commands) = (server.invite(&path, 0), format!("{path}/commands"));
    let bad_word = json!({ "seat": 0, "id": "once", "do": "word", "word": "zzzz" });
    server.ask(&ann, &commands, json!({ "seat": 0, "do": "ready" }));
    (0..2).for_each(|_| drop(server.ask(&ann, &commands, bad_word.clone())));
    drop(server);

    let server = Server::start(&home);
    server.ask(&ann, &commands, bad_word);
    assert_eq!(server.ask(&ann, &path, Value::Null)["view"]["board"]["score"], -200);
    home.run("oddsbox resume").assert_refused(1, &["open in another program"]);
}

#[test]
fn fifty_matches_at_once_lose_no_event_beside_browsers_that_hang() {
    let home = Home::new();
    let server = Server::start(&home);
    let hanging = [
        "GET /".into(),
        format!(
            "POST /{}/api/matches HTTP/1.1\r\nHost: {}\r\nContent-Type: application/json\r\nContent-Length: 9\r\n\r\n{{",
            server.host, server.address
        ),
    ];
    let _hanging = hanging.map(|start: String| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    let play = |seed: usize| {
        let (path, mut heard) =
            (server.open("box", json!({ "rounds": "1", "seed": seed.to_string() })), Vec::new());
        loop {
            let state =
                server.ask(&server.host, &format!("{path}?seen={}", heard.len()), Value::Null);
            heard.extend(state["events"].as_array().unwrap().clone());
            let Some(prompt) = state["view"]["prompt"].as_object() else { break };
            let action = prompt.get("moves").map_or(
                json!({ "do": "roll", "seat": prompt["seat"] }),
                |moves| json!({ "do": "shut", "seat": prompt["seat"], "tiles": moves[0] }),
            );
            server.ask(&server.host, &format!("{path}/commands"), action);
        }
        let journal = home.read(&format!("data/{path}.jsonl"));
        assert_eq!(
            heard,
            journal
                .lines()
                .skip(2)
                .map(|line| serde_json::from_str(line).unwrap())
                .collect::<Vec<Value>>()
        );
        assert_eq!(heard.last().unwrap()["type"], "match-end");
    };
    std::thread::scope(|scope| (0..50).for_each(|seed| drop(scope.spawn(move || play(seed)))));
}

#[test]
fn the_browsers_invasion_is_the_one_that_start_prints() {
    let (home, map) = (Home::new(), include_str!("../../crates/app/maps/big_world.txt"));
    let server = Server::start(&home);
    let frames =
        server.send(&server.host, "invasions?seed=5&lives=2&most-turns=400", map).1["frames"]
            .clone();
    let lines = frames
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|frame| frame["lines"].as_array().unwrap())
        .map(|line| line.as_str().unwrap());
    let printed = home.run("oddsbox invasion start --map big --seed 5 --lives 2 --max-turns 400");
    let events = |line: &&str| line.starts_with("Turn");
    assert_eq!(
        lines.filter(events).collect::<Vec<_>>(),
        printed.text().lines().filter(events).collect::<Vec<_>>()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_is_given_a_link_that_works_once_and_not_the_hosts_token() {
    use std::os::unix::fs::PermissionsExt;

    // A browser that passes its command line on through a pipe.
    let home = Home::new();
    assert!(
        std::process::Command::new("mkfifo").arg(home.path("link")).status().unwrap().success()
    );
    home.write(
        "bin/xdg-open",
        format!("#!/bin/sh\necho \"$@\" > '{}'\n", home.path("link").display()),
    );
    std::fs::set_permissions(home.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();

    let mut command = home.command("oddsbox serve --listen 127.0.0.1:0 --json");
    command.env("PATH", home.path("bin"));
    let server = Server::spawn(command);
    let (_, pass) = crate::http::parts(&json!(home.read("link").trim()));
    assert_ne!(pass, server.host);

    let visit = || server.raw(&format!("/{pass}"), &format!("Host: {}\r\n", server.address), b"");
    let (status, answer) = visit();
    assert_eq!(status, 307);
    assert!(answer.contains(&format!("location: /{}/\r\n", server.host)), "{answer}");
    assert_eq!(visit().0, 401);
}

#[test]
fn play_again_and_shared_dice_keep_a_word_list_that_is_a_file() {
    let home = Home::new();
    home.write("mine.txt", "hund\nkatze\n");
    let game = "oddsbox quackey --players Ann,Bob --word-list mine.txt --language de --json";
    let id = home.typing(game, "/end\n").each("match-start", "id")[0].clone();
    let server = Server::start(&home);
    let page = |request| server.ask(&server.host, "page", request);

    let next = page(json!({ "ask": "rematch", "id": id, "once": "again" }))["id"].clone();
    let [first, second] = [&id, &next].map(|id| {
        let review = home.run(&format!("oddsbox review {} --json", id.as_str().unwrap())).json();
        review["match"]["word_list"].clone()
    });
    assert!(first["path"].as_str().unwrap().ends_with("mine.txt"));
    assert_eq!(first, second);

    let fields = &page(json!({ "ask": "watch", "id": id }))["host"]["same_dice"];
    let start = json!({ "ask": "start", "game": "quackey", "fields": fields, "once": "friend" });
    let (_, refusal) = server.send(&server.host, "page", &start.to_string());
    assert_eq!([&fields["language"], &refusal["reason"]], ["de", "needs-list"]);
}

#[test]
fn a_scripts_look_leaves_a_persons_last_entry_open_to_undo() {
    let home = Home::new();
    let server = Server::start(&home);
    let fields = json!({
        "seat-1": "Ann", "seat-2": "", "tiles": "3", "real-dice": "on", "rounds": "1",
    });
    let page = |request| server.ask(&server.host, "page", request);
    let start =
        |once| page(json!({ "ask": "start", "game": "box", "fields": fields, "once": once }));
    let stuck = json!({ "seat": 0, "do": "faces", "faces": [6, 6] });
    let winners =
        |path: &str| server.ask(&server.host, path, Value::Null)["view"]["winners"].clone();

    let id = start("person")["id"].clone();
    page(json!({ "ask": "move", "id": id, "order": {
        "seat": 0, "action": stuck, "once": "roll", "is_sure": true, "is_for_guest": false,
    } }));
    assert_eq!(winners(&format!("matches/{}", id.as_str().unwrap())), Value::Null);
    assert!(page(json!({ "ask": "watch", "id": id }))["undo"].is_object());

    let path = format!("matches/{}", start("script")["id"].as_str().unwrap());
    server.ask(&server.host, &format!("{path}/commands"), stuck);
    assert_eq!(winners(&path), json!(["Ann"]));
}

#[test]
fn the_page_makes_no_challenge_of_a_daily_that_its_player_has_yet_to_play() {
    let home = Home::new();
    let played = home.typing("oddsbox quackey daily --player Ann --json", "/done\n");
    let make = json!({ "ask": "make-challenge", "id": played.each("match-start", "id")[0] });
    let server = Server::start(&home);

    home.run("oddsbox players add Bob").text();
    let (_, refusal) = server.send(&server.host, "page", &make.to_string());
    assert_eq!(refusal["reason"], "not-played-yet");
    home.run("oddsbox players choose Ann").text();
    assert!(server.ask(&server.host, "page", make)["code"].is_string());
}
