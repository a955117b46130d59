//! Edge lists, GraphML and Graphviz.

use std::collections::BTreeSet;

use oddsbox_chance::is_unprintable;
use oddsbox_invasion::{GraphFormat, Map, MapError};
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
    Map::read_graphml(&format!(
        "<graphml>\n<graph edgedefault='{default}'>\n{body}\n</graph></graphml>"
    ))
}

#[test]
fn edge_lists_as_people_save_them_read_as_the_clean_one() {
    for text in [
        "Oak Elm\nElm Yew",
        "Oak Elm {'weight': 4, 'note': 'a;b'}\nElm Yew {}\n",
        "# Nodes: 3, Edges: 2\n# FromNodeId\tToNodeId\nOak\tElm\nElm\tYew\t1\n",
        "\u{feff}Source,Target,Weight\r\nOak,Elm,1\r\n,,\r\n\r\n Elm , Yew ,\"two\r\nlines\"\r\n",
        "source;target\rOak;Elm;1,5\rElm;Yew;2,5",
        "% asym unweighted\n% 2, 3\nOak Elm\nElm Yew\n",
        "\"\",\"from\",\"to\"\n\"1\",\"Oak\",\"Elm\"\n\"2\",\"Elm\",\"Yew\"\n",
        ",target,source\n0,Elm,Oak\n1,Yew,Elm\n",
        "\"Oak\" \"Elm\"\n  Elm   Yew# far\nOak Elm\n",
        "\"Oak\",\"Elm\",\"a; b\" # near\n# \"open\nElm,Yew",
    ] {
        let map = Map::read_edges(text, false).unwrap();
        assert_eq!(written(&map), "Oak north=Elm\nElm north=Yew\nYew\n", "{text:?}");
        assert!(!map.has_compass());
    }
}

#[test]
fn two_way_roads_are_kept_once_and_names_are_made_fit() {
    let map = Map::read_edges("New York\t(0, 1)\n(0, 1)\tNew York\nC#\tC#", true).unwrap();
    assert_eq!(written(&map), "New_York north=(0__1)\n(0__1) north=New_York\nC_ north=C_\n");
}

#[test]
fn cities_that_are_named_like_a_heading_or_a_comment_keep_their_roads() {
    for text in ["A east=source\nsource east=target", "from east=to\nto east=A", "% east=A"] {
        let original = map(text);
        let back = Map::read_edges(&as_graph(&original, GraphFormat::Edges), false).unwrap();
        assert_eq!(roads(&back), roads(&original));
    }
}

#[test]
fn graphml_follows_its_default_and_each_edges_own_word() {
    let body = r#"<node id="A &amp; B"><data key="d"><node id="no city"/></data></node>
        <edge source="A &amp; B" target="C"/><edge source="C" target="D" directed="true"/>
        <edge source="D" target="E" directed="false"/><node id="F"/>"#;
    let directed = graphml("directed", body).unwrap();
    assert_eq!(written(&directed), "A_&_B north=C\nC north=D\nD north=E\nE north=D\nF\n");
    assert!(written(&graphml("undirected", body).unwrap()).contains("\nC north=A_&_B south=D\n"));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let edges = |text: &str| Map::read_edges(text, false);
    for (read, line, mention) in [
        (edges("A,B\r\n\r\nC D"), Some(3), "\"C D\" lacks one of its two names"),
        (edges("A,B\n# note\nC,"), Some(3), "\"C\" lacks one of its two names"),
        (edges("Roads,,\nsource,target,km\nA,B,1"), Some(1), "start a title with #"),
        (edges("My roads\nsource target\nA B"), Some(2), "looks like a heading"),
        (edges("from,to\nA,B\nfrom,to\nB,C"), Some(3), "looks like a heading"),
        (graphml("directed", "<node id=''/>"), Some(3), "a name is empty"),
        (edges("Red Elm,A\nRed_Elm,A"), Some(2), "\"Red Elm\" and \"Red_Elm\" would be one city"),
        (edges("a b\nA b"), Some(2), "\"a\" and \"A\" would be one city"),
        (edges("A,B\nB,C,\"open\nC,D"), Some(2), "never closed"),
        (edges("A east=B\nB west=A"), Some(1), "set --map-format to plain"),
        (graphml("directed", &"<data>".repeat(999)), Some(3), "nested past the limit of 1000"),
        (edges("A B\u{202e}"), Some(1), "U+202E"),
        (edges(&format!("A {}", "x".repeat(201))), Some(1), "limit of 200"),
        (edges("source,target\n"), None, "no roads"),
        (graphml("directed", "<node id='a b'/>\n<node id='a_b'/>"), Some(4), "would be one city"),
        (graphml("directed", "<edge source='A'/>"), Some(3), "target is missing"),
        (graphml("directed", "<hyperedge/>"), Some(3), "hyperedge"),
        (graphml("directed", "<node id='A'>"), Some(4), "the XML is damaged"),
        (graphml("directed", "</graph><graph>"), Some(3), "second graph"),
        (graphml("both", ""), Some(2), "edgedefault is \"both\""),
        (Map::read_graphml("<graphml><graph><node id='A'/>"), Some(1), "ends too soon"),
        (Map::read_graphml("<gexf/>"), Some(1), "not GraphML"),
        (Map::read_graphml("A east=B"), None, "no GraphML node"),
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
        "source target\nsource target\ntarget a\"<\\\n"
    );
    assert!(as_graph(&awkward, GraphFormat::Csv).ends_with("target,\"a\"\"<\\\"\n"));
    assert!(as_graph(&awkward, GraphFormat::Graphml).contains(r#"<node id="a&quot;&lt;\"/>"#));
    assert!(as_graph(&awkward, GraphFormat::Dot).contains(r#""target" -> "a\"<\\";"#));
    assert_eq!(
        awkward.roadless_cities().map(|city| awkward.name(city)).collect::<Vec<_>>(),
        ["Lone"]
    );

    let two_way = as_graph(&map("A east=B\nB west=A"), GraphFormat::Dot);
    assert_eq!(two_way, "graph {\n  \"A\";\n  \"B\";\n  \"A\" -- \"B\";\n}\n");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_map_keeps_its_roads_there_and_back(original in any_map()) {
        let back = Map::read_graphml(&as_graph(&original, GraphFormat::Graphml)).unwrap();
        prop_assert_eq!(roads(&back), roads(&original));
        prop_assert!(back.cities().map(|city| back.name(city)).eq(original.cities().map(|city| original.name(city))));

        for format in [GraphFormat::Edges, GraphFormat::Csv] {
            match Map::read_edges(&as_graph(&original, format), false) {
                Ok(back) => prop_assert_eq!(roads(&back), roads(&original)),
                Err(_) => prop_assert_eq!(original.road_count(), 0),
            }
        }
    }

    #[test]
    fn any_text_as_a_graph_is_refused_or_makes_a_plain_map(
        rows in "([a-cé=#{}\u{1b}\u{202e}\"]{0,2}[ ,;\t][a-c]{1,2}[\n\r]{0,2}){0,4}",
        xml in "(<node id='[aé &\u{1b}]{0,3}'/>|<edge source='a' target='[ab]'/>|</?graph>|[<>\n\u{1b}é]){0,4}",
    ) {
        for read in [Map::read_edges(&rows, true), graphml("directed", &xml)] {
            match read {
                Ok(graph) => prop_assert!(Map::read(&written(&graph)).is_ok()),
                Err(error) => prop_assert!(!error.to_string().contains(is_unprintable)),
            }
        }
    }
}
