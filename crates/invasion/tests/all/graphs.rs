//! GraphML, and the graphs that are written.

use std::collections::BTreeSet;

use oddsbox_chance::is_unprintable;
use oddsbox_invasion::{EdgeOptions, GraphFormat, Map, MapError};
use proptest::prelude::*;

use crate::{any_map, map, seeded, written};

fn as_graph(map: &Map, format: GraphFormat) -> String {
    let mut text = Vec::new();
    map.write_graph(&mut text, format).unwrap();
    String::from_utf8(text).unwrap()
}

fn roads(map: &Map) -> BTreeSet<[&str; 2]> {
    let from = |city| map.roads(city).map(move |road| [map.name(city), map.name(road.to)]);
    map.cities().flat_map(from).collect()
}

fn graphml(default: &str, body: &str) -> Result<Map, MapError> {
    Map::read_graphml(
        &format!("<graphml>\n<graph edgedefault='{default}'>\n{body}\n</graph></graphml>"),
        None,
    )
}

fn names(map: &Map) -> Vec<&str> {
    map.cities().map(|city| map.name(city)).collect()
}

/// With nothing said of it but its ending.
fn read_back(map: &Map, format: GraphFormat) -> Result<Map, MapError> {
    let text = as_graph(map, format);
    let options =
        EdgeOptions { is_spreadsheet: format != GraphFormat::Edges, ..Default::default() };
    assert!(!Map::has_compass_roads(&text), "{text}");
    match format {
        GraphFormat::Graphml => Map::read_graphml(&text, None),
        _ => Map::read_edges(&text, &options).map(|(map, _)| map),
    }
}

/// Graphs whose names look like headings, numbers, comments, formulas, quotations and compass roads.
fn awkward_graph() -> impl Strategy<Value = Map> {
    let name = "source|target|from|to|type|n1|n2|[0-4]|east=b|[ab#%=+'\";,{ _.-]{0,3}[ab\"]";
    let edges = prop::collection::vec((name, name, any::<bool>()), 1..6);
    edges.prop_map(|edges| {
        let edge = |(from, to, is_directed): &(String, String, bool)| {
            let [from, to] = [from, to].map(|name| name.replace('"', "&quot;"));
            format!(r#"<edge source="{from}" target="{to}" directed="{is_directed}"/>"#)
        };
        graphml("directed", &edges.iter().map(edge).collect::<String>()).unwrap()
    })
}

#[test]
fn nodes_are_named_by_a_label_that_every_one_has() {
    let named = |keys: &str, data: [&str; 3]| {
        let nodes: String =
            (0..).zip(data).map(|(id, data)| format!("<node id='n{id}'>{data}</node>")).collect();
        let text = format!("<graphml>{keys}<graph>{nodes}</graph></graphml>");
        names(&Map::read_graphml(&text, None).unwrap()).join("|")
    };
    let keys =
        "<key id='a' for='node' attr.name='name'/><key id='b' for='edge' attr.name='label'/>";
    let [oak, elm] =
        ["<data key='a'>Red Oak</data>", "<data key='a'>Elm &amp; <![CDATA[<Yew>]]></data>"];
    assert_eq!(named(keys, [oak, elm, oak]), "Red Oak (n0)|Elm & <Yew>|Red Oak (n2)");
    assert_eq!(named(keys, [oak, elm, "<data key='b'>Ash</data>"]), "n0|n1|n2");

    let drawn = ["Red\n Oak", "Elm", "Yew"].map(|label| {
        format!("<data key='g'><y:ShapeNode><y:NodeLabel>{label}<y:LabelModel>x</y:LabelModel></y:NodeLabel></y:ShapeNode></data>")
    });
    assert_eq!(named("", drawn.each_ref().map(String::as_str)), "Red Oak|Elm|Yew");
}

#[test]
fn a_plain_map_gets_names_that_it_can_hold_and_tell_apart() {
    let graph = graphml("directed", "<node id='Red Elm'/><node id='Red_Elm'/><node id='C#=1,2'/>");
    assert_eq!(names(&graph.unwrap().fit_for_plain()), ["Red_Elm_2", "Red_Elm", "C__1_2"]);
}

#[test]
fn graphml_follows_its_default_and_each_edges_own_word() {
    let body = r#"<node id="A &amp; B"><data key="d"><node id="no city"/></data></node>
        <edge source="A &amp; B" target="C"/><edge source="C" target="D" directed="true"/>
        <edge source="D" target="E" directed="false"/><node id="F"/>"#;
    let directed = graphml("directed", body).unwrap();
    assert_eq!(written(&directed), "A & B north=C\nC north=D\nD north=E\nE north=D\nF\n");
    assert!(written(&graphml("undirected", body).unwrap()).contains("\nC north=A & B south=D\n"));

    let one_edge = "<graphml><graph><edge source='A' target='B'/></graph></graphml>";
    assert_eq!(Map::read_graphml(one_edge, Some(false)).unwrap().road_count(), 1);
}

#[test]
fn graphml_places_its_cities_only_if_all_have_coordinates() {
    let positions = |[across, up]: [&str; 2], nodes: [[&str; 2]; 2]| {
        let node = |[x, y]: [&str; 2]| {
            format!("<node id='{x}{y}'><data key='a'>{x}</data><data key='b'>{y}</data></node>")
        };
        let text = format!(
            "<graphml><key id='a' for='node' attr.name='{across}'/><key id='b' attr.name='{up}'/><graph>{}</graph></graphml>",
            nodes.map(node).concat()
        );
        let map = Map::read_graphml(&text, None).unwrap();
        map.positions().map(|all| [all[1].x - all[0].x, all[1].y - all[0].y].map(f64::round))
    };
    let globe = ["Longitude", "Latitude"];
    assert_eq!(positions(["x", "y"], [["0", "50"], ["20", "70"]]), Some([20.0, 20.0]));
    assert_eq!(positions(globe, [["0", "50"], ["20", "70"]]), Some([10.0, 20.0]));
    assert_eq!(positions(globe, [["170", "0"], ["-170", "0"]]), Some([20.0, 0.0]));
    assert_eq!(positions(globe, [["0", "50"], ["NaN", "70"]]), None);
}

#[test]
fn a_coordinate_that_is_given_twice_counts_once() {
    let keys =
        ["lat", "latitude", "lon"].map(|name| format!("<key id='{name}' attr.name='{name}'/>"));
    let node = |lon| {
        let latitudes = "<data key='lat'>51</data><data key='latitude'>51</data>";
        format!("<node id='n{lon}'>{latitudes}<data key='lon'>{lon}</data></node>")
    };
    let text = format!("<graphml>{}<graph>{}{}</graph></graphml>", keys.concat(), node(1), node(2));
    let saved = as_graph(&Map::read_graphml(&text, None).unwrap(), GraphFormat::Graphml);
    assert!(saved.contains(r#"<data key="latitude">51</data>"#), "{saved}");
}

#[test]
fn a_wrong_id_does_not_cost_a_graph_its_labels() {
    let node =
        |id, label| format!("<node id='{id}'><data><NodeLabel>{label}</NodeLabel></data></node>\n");
    let nodes = node("n0", "Oak") + &node("n1", "Elm");
    for (more, mention) in [
        (node("n1", "Yew"), "two nodes have the id \"n1\""),
        ("<edge source='n0' target='n9'/>".into(), "an edge names \"n9\""),
    ] {
        let error = graphml("directed", &(nodes.clone() + &more)).unwrap_err();
        assert!(error.line == Some(5) && error.to_string().contains(mention), "{error:?}");
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (read, line, mention) in [
        (graphml("directed", "<node id=''/>"), Some(3), "a name is empty"),
        (graphml("directed", &"<data>".repeat(999)), Some(3), "nested past the limit of 1000"),
        (graphml("directed", "<node id='a'/>\n<node id='A'/>"), Some(4), "would be one city"),
        (graphml("directed", "<edge source='A'/>"), Some(3), "target is missing"),
        (graphml("directed", "<hyperedge/>"), Some(3), "hyperedge"),
        (graphml("directed", "<node id='A'>"), Some(4), "the XML is damaged"),
        (graphml("directed", "</graph><graph>"), Some(3), "second graph"),
        (graphml("both", ""), Some(2), "edgedefault is \"both\""),
        (Map::read_graphml("<graphml><graph><node id='A'/>", None), Some(1), "ends too soon"),
        (Map::read_graphml("<gexf/>", None), Some(1), "not GraphML"),
        (Map::read_graphml("A east=B", None), None, "no GraphML node"),
    ] {
        let error = read.unwrap_err();
        assert!(error.line == line && error.to_string().contains(mention), "{mention}: {error:?}");
    }
}

#[test]
fn awkward_names_are_written_as_each_format_needs() {
    let awkward = map("source east=target\ntarget east=a\"<\\\nLone");
    assert_eq!(
        as_graph(&awkward, GraphFormat::Edges),
        "# directed, no heading\nsource target\ntarget a\"<\\\n"
    );
    assert!(as_graph(&awkward, GraphFormat::Csv).ends_with("target,\"a\"\"<\\\",Directed\n"));
    assert!(as_graph(&awkward, GraphFormat::Graphml).contains(r#"<node id="a&quot;&lt;\"/>"#));
    assert!(as_graph(&awkward, GraphFormat::Dot).contains(r#""target" -> "a\"<\\";"#));
    assert_eq!(
        awkward.roadless_cities().map(|city| awkward.name(city)).collect::<Vec<_>>(),
        ["Lone"]
    );

    let formulas = graphml("undirected", "<edge source='=1+1' target='#1'/>").unwrap();
    assert_eq!(
        as_graph(&formulas, GraphFormat::Csv),
        "source,target,type\n'=1+1,\"#1\",Undirected\n"
    );

    let two_way = as_graph(&map("A east=B\nB west=A"), GraphFormat::Dot);
    assert_eq!(two_way, "graph {\n  \"A\";\n  \"B\";\n  \"A\" -- \"B\";\n}\n");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_map_keeps_its_roads_there_and_back(original in any_map()) {
        let back = read_back(&original, GraphFormat::Graphml).unwrap();
        prop_assert_eq!(roads(&back), roads(&original));
        prop_assert!(back.cities().map(|city| back.name(city)).eq(original.cities().map(|city| original.name(city))));

        for format in [GraphFormat::Edges, GraphFormat::Csv] {
            match read_back(&original, format) {
                Ok(back) => prop_assert_eq!(roads(&back), roads(&original)),
                Err(_) => prop_assert_eq!(original.road_count(), 0),
            }
        }
    }

    #[test]
    fn any_names_read_back_with_nothing_said(original in awkward_graph()) {
        for format in [GraphFormat::Csv, GraphFormat::Tsv, GraphFormat::Graphml] {
            let back = read_back(&original, format).unwrap();
            prop_assert_eq!(roads(&back), roads(&original));
        }

        let size = |map: &Map| (map.cities().len(), map.road_count());
        prop_assert_eq!(size(&read_back(&original, GraphFormat::Edges).unwrap()), size(&original));
        prop_assert_eq!(size(&map(&written(&original.fit_for_plain()))), size(&original));
    }

    #[test]
    fn any_text_as_a_graph_is_refused_or_makes_a_plain_map(
        rows in "([a-cé=#{}\u{1b}\u{202e}\"]{0,2}[ ,;\t][a-c]{1,2}[\n\r]{0,2}){0,4}",
        xml in "(<node id='[aé &\u{1b}]{0,3}'/>|<edge source='a' target='[ab]'/>|</?graph>|[<>\n\u{1b}é]){0,4}",
    ) {
        let two_way = EdgeOptions { is_two_way: Some(true), ..Default::default() };
        for read in [Map::read_edges(&rows, &two_way).map(|(map, _)| map), graphml("directed", &xml)] {
            match read {
                Ok(graph) => prop_assert!(Map::read(&written(&graph.fit_for_plain())).is_ok()),
                Err(error) => prop_assert!(!error.to_string().contains(is_unprintable)),
            }
        }
    }
}
