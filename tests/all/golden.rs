//! What a seed produces. A change to one of these snapshots breaks a promise to users.

use insta::assert_snapshot;

use crate::program::Home;

#[test]
fn a_seed_keeps_its_dice_and_each_bots_moves() {
    let run = Home::new().run(
        "oddsbox box --players bot:novice,bot:casual,bot:expert,bot:perfect --rounds 2 --seed \
         golden --json",
    );
    assert_snapshot!(format!(
        "{}\n{}\n{}",
        run.each("rolled", "dice"),
        run.each("shut", "tiles"),
        run.each("round-end", "scores")
    ));
}

#[test]
fn a_seed_keeps_its_racks_and_each_bots_words() {
    let home = Home::new();
    let plays = ["--rules classic", "--rules classic --vulnerable", "--rules qky"].map(|rules| {
        let run = home.run(&format!(
            "oddsbox quackey --players bot:novice,bot:expert --rounds 1 --seed -5 --json {rules}"
        ));
        format!(
            "{}\n{}\n{}",
            run.each("rack", "letters"),
            run.each("accepted", "word"),
            run.each("play-end", "max_score")
        )
    });
    assert_snapshot!(plays.join("\n"));
}

#[test]
fn a_seed_keeps_every_event_of_its_invasion() {
    let home = Home::new();
    let games = [
        "",
        "--map big --print events -n 12 --landing spread",
        "--map big --print events -n 8 --landing truce --advancedTech --lives 2 --teams 3 \
         --mass-teleport 6",
    ];
    assert_snapshot!(
        games
            .map(|flags| home
                .run(&format!("oddsbox invasion start --seed golden {flags}"))
                .text()
                .to_owned())
            .join("\n")
    );
}
