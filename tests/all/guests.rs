//! What a guest of `oddsbox serve` may learn, and how long an invitation lasts.

use serde_json::{Value, json};

use crate::http::{Server, answer_to};
use crate::program::Home;

fn id_of(path: &str) -> &str {
    path.strip_prefix("matches/").unwrap()
}

/// A match's review by the scripts' route and by the page's, as nothing but lower-case letters.
fn reviews(server: &Server, token: &str, path: &str) -> [String; 2] {
    let for_script = server.ask(token, &format!("{path}/review"), Value::Null);
    let for_page =
        server.ask(token, "page", json!({ "ask": "review", "id": id_of(path), "most": 10 }));

    [for_script, for_page].map(|review| {
        review.to_string().to_lowercase().chars().filter(char::is_ascii_lowercase).collect()
    })
}

#[test]
fn a_guest_who_has_read_the_missed_words_cannot_reopen_the_play() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("quackey", json!({ "real-dice": "on", "seconds": "off" }));
    let commands = format!("{path}/commands");
    let ann = server.invite(&path, 0);
    let undo = json!({ "seat": 0, "do": "undo" });

    // Until the play ends, a guest's own entries can be taken back.
    server.ask(&ann, &commands, json!({ "seat": 0, "do": "rack", "letters": "aersseimdl" }));
    server.ask(&ann, &commands, json!({ "seat": 0, "do": "word", "word": "dream" }));
    server.ask(&ann, &commands, undo.clone());

    server.ask(&ann, &commands, json!({ "seat": 0, "do": "done" }));
    let state = server.ask(&ann, &format!("{path}?seen=0"), Value::Null);
    let events = state["events"].as_array().unwrap();
    let end = events.iter().find(|event| event["type"] == "play-end").unwrap();
    let missed = json!({ "seat": 0, "do": "word", "word": end["missed"][0]["word"] });
    assert!(missed["word"].is_string());

    let (status, refusal) = server.send(&ann, &commands, &undo.to_string());
    assert_eq!(status, 403);
    assert!(refusal["message"].as_str().unwrap().contains("only the host may reopen"));
    assert_eq!(server.send(&ann, &commands, &missed.to_string()).1["reason"], "not-your-turn");

    let from_page = json!({ "ask": "move", "id": id_of(&path), "order": {
        "seat": 0, "action": { "do": "undo" }, "once": "undo", "seen": state["seen"],
        "is_sure": false, "is_for_guest": false,
    } });
    assert_eq!(server.send(&ann, "page", &from_page.to_string()).0, 403);

    server.ask(&server.host, &commands, undo);
    assert_eq!(server.ask(&ann, &commands, missed)["event"]["type"], "accepted");
}

#[test]
fn after_a_restart_no_review_names_the_rack_until_its_clock_runs_again() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("quackey", json!({ "seed": "1" }));
    let commands = format!("{path}/commands");
    let ann = server.invite(&path, 0);
    let ready = json!({ "seat": 0, "do": "ready" });

    server.ask(&ann, &commands, ready.clone());
    let state = server.ask(&ann, &path, Value::Null);
    let rack = state["view"]["prompt"]["letters"].as_str().unwrap().to_lowercase();
    let names_rack =
        |server: &Server| reviews(server, &ann, &path).map(|text| text.contains(&rack));
    assert_eq!(names_rack(&server), [true, true]);
    drop(server);

    // The first review is of the journal, and the second of the room that the look has opened.
    let server = Server::start(&home);
    assert_eq!(names_rack(&server), [false, false]);
    let state = server.ask(&ann, &format!("{path}?seen=0"), Value::Null);
    assert!(!state.to_string().to_lowercase().contains(&rack), "{state}");
    assert_eq!(names_rack(&server), [false, false]);

    server.ask(&ann, &commands, ready);
    assert_eq!(names_rack(&server), [true, true]);
}

#[test]
fn at_bobs_ready_prompt_no_browsers_review_has_anns_words() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("quackey", json!({ "letters": "cadifrhusk" }));
    let bob = server.invite(&path, 1);
    let act = |command| server.ask(&server.host, &format!("{path}/commands"), command);

    act(json!({ "seat": 0, "do": "ready" }));
    act(json!({ "seat": 0, "do": "word", "word": "shark" }));
    act(json!({ "seat": 0, "do": "done" }));
    let state = server.ask(&bob, &format!("{path}?seen=0"), Value::Null);
    assert_eq!(state["view"]["prompt"]["ask"], "ready");
    assert!(!state.to_string().contains("shark"), "{state}");

    let has_word = |token| reviews(&server, token, &path).map(|text| text.contains("shark"));
    assert_eq!([has_word(&bob), has_word(&server.host)], [[false; 2]; 2]);

    act(json!({ "seat": 1, "do": "ready" }));
    act(json!({ "seat": 1, "do": "done" }));
    assert_eq!([has_word(&bob), has_word(&server.host)], [[true; 2]; 2]);
}

#[test]
fn a_guests_waiting_poll_leaves_the_match_to_a_terminal_once_the_host_has_left() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({ "real-dice": "on" }));
    let bob = server.invite(&path, 1);

    let version = server.ask(&bob, &path, Value::Null)["version"].to_string();
    let watch = json!({ "ask": "watch", "id": id_of(&path), "version": version });
    let scripts_poll = server.begin("GET", &bob, &format!("{path}?version={version}"), "");
    let pages_poll = server.begin("POST", &bob, "page", &watch.to_string());
    home.run("oddsbox resume").assert_refused(1, &["open in another program"]);

    assert_eq!(server.request("POST", &server.host, &format!("{path}/leave"), "").0, 200);
    let resumed = home.typing("oddsbox resume --json", "6 3\n9\n");
    assert_eq!(resumed.each("shut", "tiles"), json!([[9]]));

    // The host's return answers both polls, with what the terminal played.
    server.ask(&server.host, &path, Value::Null);
    let open = json!([1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(answer_to(scripts_poll).1["view"]["board"]["open"], open);
    assert_eq!(answer_to(pages_poll).1["board"]["open"], open);
}

#[test]
fn an_invitation_sent_before_the_first_roll_outlasts_a_restart() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({}));
    let ann = server.invite(&path, 0);
    drop(server);

    let server = Server::start(&home);
    let roll = server.ask(&ann, &format!("{path}/commands"), json!({ "seat": 0, "do": "roll" }));
    assert_eq!([&roll["event"]["type"], &roll["event"]["player"]], ["rolled", "Ann"]);
}

#[test]
fn two_servers_on_one_data_folder_keep_each_others_invitations() {
    let home = Home::new();
    let servers = [Server::start(&home), Server::start(&home)];
    assert_eq!(servers[0].host, servers[1].host);

    let paths = servers.each_ref().map(|server| server.open("box", json!({})));
    let mut invitations = Vec::new();
    for seat in 0..2 {
        for (server, path) in servers.iter().zip(&paths) {
            let guest = json!({ "role": "guest", "id": id_of(path), "seat": seat });
            invitations.push((server.invite(path, seat), guest));
        }
    }

    // A match that moves to the other server still has its guests.
    let [first, second] = servers;
    drop(second);
    let watch = json!({ "ask": "watch", "id": id_of(&paths[1]), "version": null, "seen": null });
    let people = &first.ask(&first.host, "page", watch)["host"]["people"];
    assert_eq!([&people[0]["is_invited"], &people[1]["is_invited"]], [true, true]);
    drop(first);

    let restarted = Server::start(&home);
    for (token, guest) in invitations {
        assert_eq!(restarted.ask(&token, "me", Value::Null), guest);
    }
}

#[test]
fn during_a_play_only_a_word_on_the_sheet_is_defined() {
    let home = Home::new();
    let server = Server::start(&home);
    for is_guest in [true, false] {
        let path = server.open("quackey", json!({ "real-dice": "on", "seconds": "off" }));
        let commands = format!("{path}/commands");
        let ann = if is_guest { server.invite(&path, 0) } else { server.host.clone() };
        let define = |word| {
            let request = json!({ "ask": "define", "word": word, "id": id_of(&path) });
            server.send(&ann, "page", &request.to_string())
        };

        server.ask(&ann, &commands, json!({ "seat": 0, "do": "rack", "letters": "geeseshark" }));
        server.ask(&ann, &commands, json!({ "seat": 0, "do": "word", "word": "geese" }));
        assert!(define("geese").1.as_str().unwrap().starts_with("goose: "));
        assert_eq!(define("shark").0, 400);
        assert_eq!(define("shark"), define("shrak"));

        server.ask(&ann, &commands, json!({ "seat": 0, "do": "done" }));
        assert!(define("shark").1.as_str().unwrap().contains("fish"));
    }
}

#[test]
fn a_guest_cannot_grow_a_journal_past_its_limit() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("quackey", json!({ "letters": "cadifrhusk", "seconds": "off" }));
    let commands = format!("{path}/commands");
    let ann = server.invite(&path, 0);
    server.ask(&ann, &commands, json!({ "seat": 0, "do": "ready" }));
    server.request("POST", &server.host, &format!("{path}/leave"), "");

    let file = format!("data/{path}.jsonl");
    let mut journal = home.read(&file);
    while journal.len() < (8 << 20) - 1 {
        journal += &" ".repeat(((8 << 20) - 2 - journal.len()).min(1 << 16));
        journal += "\n";
    }
    home.write(&file, journal);

    let shuffle = json!({ "seat": 0, "do": "shuffle" });
    server.ask(&ann, &commands, shuffle.clone());
    let (status, refusal) = server.send(&ann, &commands, &shuffle.to_string());
    assert_eq!((status, &refusal["reason"]), (409, &json!("match-full")));
    server.ask(&server.host, &commands, json!({ "seat": 0, "do": "done" }));
}

#[test]
fn the_host_is_told_when_a_withdrawal_would_not_outlast_the_server() {
    let home = Home::new();
    let server = Server::start(&home);
    let path = server.open("box", json!({}));
    let saved = server.invite(&path, 0);

    let file = home.path("data/tokens.json");
    let mut permissions = std::fs::metadata(&file).unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(file, permissions).unwrap();
    let never_saved = server.invite(&path, 1);

    let withdraw = |seat| {
        let request = json!({ "ask": "withdraw", "id": id_of(&path), "seat": seat });
        server.send(&server.host, "page", &request.to_string())
    };
    let (status, failure) = withdraw(0);
    assert_eq!([status, withdraw(1).0], [409, 200]);
    assert!(failure["message"].as_str().unwrap().contains("only until the server restarts"));
    assert_eq!([saved, never_saved].map(|token| server.send(&token, "me", "").0), [401; 2]);
}
