//! What the laboratory's plots and tables claim.

use crate::program::Home;

#[test]
fn a_plot_has_standard_output_to_itself() {
    let home = Home::new();
    for command in ["odds", "roads", "compare --change lives=2", "sweep", "optimize --cities 9"] {
        let run = home.run(&format!("oddsbox invasion {command} --trials 50 --seed 1 --plot -"));
        assert!(
            run.text().starts_with('<') && run.text().trim_end().ends_with("</svg>"),
            "{command}"
        );
    }
}

#[test]
fn a_sweep_is_drawn_along_the_flag_that_was_listed() {
    let sweep = "oddsbox invasion sweep --shape torus --one-way 0,0.1,0.2 --trials 20 --seed 1";
    let home = Home::new();
    assert!(home.run(&format!("{sweep} --plot p.svg")).text().contains(" 3.636 "));
    assert!(home.read("p.svg").contains("by share of one-way roads"));
}

#[test]
fn a_plot_does_not_give_a_grid_more_roads_than_its_borders_allow() {
    let home = Home::new();
    for (shape, caption) in [("grid", "9 cities, up to 4 roads"), ("torus", "9 cities, 4 roads")] {
        let sweep = format!("oddsbox invasion sweep --shape {shape} --cities 9 --lives 1,2");
        let run = home.run(&format!("{sweep} --trials 20 --seed 1 --plot -"));
        assert!(run.text().contains(caption), "{}", run.text());
    }
}

#[test]
fn a_sweep_names_the_one_setting_that_runs_out_of_turns() {
    let sweep = "oddsbox invasion sweep --map big --max-turns 5,10000 --trials 50 --seed 1";
    let run = Home::new().run(sweep);
    assert!(run.err.contains("at max_turns=5, 100.0% of the games"), "{}", run.err);
}

#[test]
fn every_plot_takes_a_title_and_keeps_names_as_text() {
    let home = Home::new();
    home.write("map.txt", "<b> east=R&D\nR&D west=<b>\n");
    for command in [
        "odds --file map.txt",
        "odds --file map.txt --plot-kind map",
        "roads --file map.txt",
        "compare --file map.txt --cut <b>,R&D",
        "sweep --lives 1,2",
        "sweep --plot-kind heat-map",
        "optimize --cities 9 --roads 2",
    ] {
        home.run(&format!(
            "oddsbox invasion {command} --trials 50 --seed 1 --plot p.svg --title 'Cuts & <more>'"
        ))
        .text();
        let picture = home.read("p.svg");
        assert!(picture.contains(">Cuts &amp; &lt;more&gt;</text>"), "{command}");
        assert!(
            ["<b>", "R&D", "NaN", "inf"].iter().all(|flaw| !picture.contains(flaw)),
            "{command}"
        );
    }
}

#[test]
fn a_map_is_drawn_by_its_coordinates() {
    let home = Home::new();
    let node = |name, x, y| {
        format!("<node id='{name}'><data key='x'>{x}</data><data key='y'>{y}</data></node>")
    };
    let nodes = [node("West", 0, 0), node("North", 10, 30), node("East", 40, 0)].concat();
    let keys = "<key id='x' attr.name='x'/><key id='y' attr.name='y'/>";
    home.write("map.graphml", format!("<graphml>{keys}<graph>{nodes}</graph></graphml>"));
    home.run(
        "oddsbox invasion odds -f map.graphml --trials 9 --seed 1 --plot p.svg --plot-kind map",
    )
    .text();

    let picture = home.read("p.svg");
    let centre = |circle: &str| {
        [1, 3].map(|part| circle.split('"').nth(part).unwrap().parse::<f64>().unwrap())
    };
    let centres: Vec<_> =
        picture.lines().filter(|line| line.starts_with("<circle")).map(centre).collect();
    let [west, north, east] = centres[..] else { panic!("{centres:?}") };
    let in_units = |pixels: f64| (40.0 * pixels / (east[0] - west[0])).round();
    assert_eq!(
        [north[0] - west[0], west[1] - north[1], west[1] - east[1]].map(in_units),
        [10.0, 30.0, 0.0]
    );
}

#[test]
fn no_city_is_the_safest_of_a_world_whose_cities_are_alike() {
    let home = Home::new();
    home.write("ring.txt", "A east=B\nB east=C\nC east=D\nD east=E\nE east=A\n");
    for method in ["--trials 5000 --seed 1", "--exact"] {
        let run = home
            .run(&format!("oddsbox invasion odds --file ring.txt -n 3 --max-turns 20 {method}"));
        assert!(run.text().contains("No city is clearly safer") && !run.text().contains("safest"));
    }
}

#[test]
fn a_search_shows_no_chance_past_certainty_and_no_best_of_a_tie() {
    let run = Home::new().run(
        "oddsbox invasion optimize --goal finish --cities 30,31 --roads 4 --trials 16 --seed 1",
    );
    assert!(run.text().starts_with("No clear best"), "{}", run.out);
    assert!(run.text().contains("100.0% (80.6 to 100.0)"), "{}", run.out);
}
