//! `invasion start` and `check`.

use serde_json::json;

use crate::program::Home;

#[test]
fn the_original_command_lines_work_as_typed_in_any_folder() {
    let home = Home::new();
    let run = home.run(
        r#"invasion start --file="./assets/small_world.txt" --numAliens=10 --advancedTech=true"#,
    );
    assert!(
        run.text().lines().all(|line| jiff::civil::DateTime::strptime(
            "%Y/%m/%d %H:%M:%S ",
            &line[..20]
        )
        .is_ok())
    );
    assert!(run.out.contains("Beijing south=Mumbai west=Tokyo"));
    for help in ["invasion", "invasion help", "invasion start -h"] {
        assert!(home.run(help).text().contains("--numAliens=10"));
    }
    let bare = home.run("invasion start --timestamps=False --advanced-tech True --aliens 3");
    assert!(bare.text().starts_with("The World:\n"));
}

#[test]
fn the_saved_map_is_the_final_listing() {
    let home = Home::new();
    let first = home.run("oddsbox invasion start --map big --seed 3 --out ruins --json");
    let second = home.run("oddsbox invasion start --file ruins --strict --json");
    assert_eq!(first.each("world", "cities")[1], second.each("world", "cities")[0]);
    assert_eq!(json!([home.read("ruins").lines().count()]), first.each("end", "cities_left"));
}

#[test]
fn a_map_is_read_in_utf_16_and_refused_in_latin_1() {
    let home = Home::new();
    home.write(
        "wide",
        "\u{feff}Zürich east=Wien\r\n"
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect::<Vec<u8>>(),
    );
    assert_eq!(home.run("oddsbox invasion check --file wide --json").json()["cities"], 2);
    home.write("old", b"Wien\r\nZ\xfcrich east=Wien");
    home.run("oddsbox invasion check --file old").assert_refused(1, &["old:2", "UTF-8"]);
}

#[test]
fn strict_turns_warnings_into_errors() {
    let (home, map) = (Home::new(), "Oak north=Elm\nelm");
    assert!(home.typing("oddsbox invasion check --file -", map).text().contains("Cities"));
    home.typing("oddsbox invasion check --file - --strict", map)
        .assert_refused(1, &["standard input:1", "--strict"]);
}
