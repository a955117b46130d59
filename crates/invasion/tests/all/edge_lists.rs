//! An edge list has one reading, or a refusal with the setting that settles it.

use oddsbox_invasion::{EdgeOptions, Grounds, Map, MapError, MapSetting, Ways};

/// Each road as `from>to`, in the map's order.
fn roads(map: &Map) -> String {
    let from =
        |city| map.roads(city).map(move |road| format!("{}>{}", map.name(city), map.name(road.to)));
    map.cities().flat_map(from).collect::<Vec<_>>().join(" ")
}

fn as_written() -> EdgeOptions {
    EdgeOptions { is_two_way: Some(false), ..EdgeOptions::default() }
}

fn with_columns(columns: &str) -> EdgeOptions {
    EdgeOptions { columns: Some(columns.parse().unwrap()), ..as_written() }
}

fn with_heading(has_heading: bool) -> EdgeOptions {
    EdgeOptions { has_heading: Some(has_heading), ..as_written() }
}

#[track_caller]
fn read(text: &str, options: &EdgeOptions) -> String {
    roads(&Map::read_edges(text, options).unwrap_or_else(|error| panic!("{text:?}: {error}")).0)
}

#[track_caller]
fn refusal(text: &str, options: &EdgeOptions) -> MapError {
    Map::read_edges(text, options).map(|(map, _)| roads(&map)).expect_err(text)
}

#[test]
fn lists_as_people_save_them_read_as_the_clean_one() {
    for text in [
        "Oak Elm\nElm Yew",
        "Oak Elm {'weight': 4, 'note': 'a;b'}\nElm Yew {}\n",
        "Oak,Elm,{'weight': 4, 'note': 'a b'}\nElm,Yew,{}\n",
        "# Nodes: 3, Edges: 2\n# FromNodeId\tToNodeId\nOak\tElm\nElm\tYew\t1\n",
        "\u{feff}Source,Target,Weight\r\nOak,Elm,1\r\n,,\r\n\r\n Elm , Yew ,\"two\r\n# lines\"\r\n",
        "source;target\rOak;Elm;1,5\rElm;Yew;2,5",
        "% asym unweighted\n% 2, 3\nOak Elm\nElm Yew\n",
        "\"\",\"from\",\"to\"\n\"1\",\"Oak\",\"Elm\"\n\"2\",\"Elm\",\"Yew\"\n",
        ",target,source\n0,Elm,Oak\n1,Yew,Elm\n",
        "\"Oak\" \"Elm\"\n  Elm   Yew # far, \"very\nOak Elm\n",
        "\"Oak\", \"Elm\"\n# \"open\n\"Elm\", \"Yew\"",
        "Oak Elm 1,5\nElm Yew 2,5",
        "sep=|\nfrom|to\nOak|Elm\nElm|Yew",
        "Roads of Kent\n\nfrom,to\nOak,Elm\nElm,Yew",
        "Roads of Kent, 2024;;\nvon;nach;km\nOak;Elm;3\nElm;Yew;4",
        "Roads of Kent\nsource target\nOak Elm\nElm Yew",
        "#line node1 node2\nred Oak Elm\nblue Elm Yew",
    ] {
        assert_eq!(read(text, &as_written()), "Oak>Elm Elm>Yew", "{text:?}");
    }
    assert_eq!(read("1 2\t7 90\n2 3\t7 91", &as_written()), "1>2 2>3");
}

#[test]
fn a_usual_pair_is_found_in_any_columns_and_dress() {
    for pair in [
        "~from,~to",
        "from_node_id,to_node_id",
        "FROMNODE,TONODE",
        "Source airport,Destination airport",
        "SRC,DST",
        "origin,destination",
        "u,v",
        "station1,station2",
        "Town A,Town B",
        "nodeA,nodeB",
    ] {
        let text = format!("line,{pair}\nred,Oak,Elm\nblue,Ash,Yew");
        let (map, reading) = Map::read_edges(&text, &as_written()).unwrap();
        assert_eq!((roads(&map).as_str(), reading.columns), ("Oak>Elm Ash>Yew", [2, 3]), "{pair}");
        assert_eq!(reading.heading.unwrap().join(","), pair);
    }
    assert_eq!(read("from_x,to_x,from,to\n1,2,Oak,Elm", &as_written()), "Oak>Elm");
}

#[test]
fn a_usual_pair_that_comes_again_is_a_road() {
    assert_eq!(read("node1,node2\nnode2,node3", &as_written()), "node1>node2 node2>node3");
    assert_eq!(read("u v\nv w", &as_written()), "u>v v>w");
    assert_eq!(read("source,target,km\nsource,sink,3", &as_written()), "source>sink");
}

#[test]
fn direction_is_settled_by_the_first_rule_that_applies() {
    use {Grounds::*, Ways::*};

    for (text, is_two_way, expected, ways, grounds) in [
        ("% asym\nA B", Some(true), "A>B B>A", TwoWay, Asked),
        ("from,to,Type\nA,B,Undirected", Some(false), "A>B", AsWritten, Asked),
        (
            "# directed\nfrom,to,Type\nA,B,Undirected\nB,C,Directed",
            None,
            "A>B B>A B>C",
            Mixed,
            Declared,
        ),
        ("u,v,oneway\nA,B,True\nB,C,False", None, "A>B B>C C>B", Mixed, Declared),
        ("u,v,oneway\nA,B,Y\nB,C,N", None, "A>B B>C C>B", Mixed, Declared),
        ("u,v,oneway\nA,B,1.0\nB,C,0.0", None, "A>B B>C C>B", Mixed, Declared),
        ("% sym\nA B\n% part 2\n%\n", None, "A>B B>A", TwoWay, Declared),
        ("# not weighted, undirected\nA B", None, "A>B B>A", TwoWay, Declared),
        ("# undirected\nfrom,to,oneway\nA,B,", None, "A>B B>A", TwoWay, Declared),
        ("# directed, no loops\nA B", None, "A>B", AsWritten, Declared),
        ("von,nach,directed\nA,B,0", None, "A>B B>A", TwoWay, Declared),
        ("% sym unweighted\nA B", None, "A>B B>A", TwoWay, Declared),
        ("% asym\n% once undirected\nA B", None, "A>B", AsWritten, Declared),
        ("# Undirected graph: trees\nA B", None, "A>B B>A", TwoWay, Declared),
        ("# Directed graph (each unordered pair once)\nA B", None, "A>B", AsWritten, Declared),
        ("from,to,type\nA,B,rail\nB,A,rail\nB,C,sea", None, "A>B B>A B>C", AsWritten, WaysBack),
    ] {
        let (map, reading) =
            Map::read_edges(text, &EdgeOptions { is_two_way, ..as_written() }).unwrap();
        assert_eq!(roads(&map), expected, "{text:?}");
        assert_eq!((reading.direction, reading.direction_from), (ways, grounds), "{text:?}");
    }

    for text in [
        "A B\nB C\nA B\nC C",
        "# not directed\nA B",
        "# This is not a directed graph\nA B",
        "# directed: no\nA B",
        "# directed: no, weighted: yes\nA B",
        "# undirected=0\nA B",
        "# Actors in films directed by Hitchcock\nA B",
        "from,to,oneway\nA,B,nein\nB,C,ja\nC,B,ja",
        "# directed, made from an undirected one\nA B",
        "A B\n# undirected\nB C",
        "from,to,oneway\nA,B,1\nB,C,-1",
    ] {
        assert_eq!(
            refusal(text, &EdgeOptions::default()).setting,
            Some(MapSetting::TwoWay),
            "{text:?}"
        );
    }
}

#[test]
fn one_way_back_in_ten_keeps_the_roads_as_written() {
    let chain = |roads: usize| {
        let links = (1..roads).map(|city| format!("c{city} c{}\n", city + 1));
        Map::read_edges(&(links.collect::<String>() + "c2 c1"), &EdgeOptions::default())
    };
    assert_eq!(chain(20).unwrap().0.road_count(), 20);
    assert_eq!(chain(21).unwrap_err().setting, Some(MapSetting::TwoWay));
}

#[test]
fn a_first_row_that_may_be_a_heading_is_refused_until_that_is_said() {
    for (text, first, rest) in [
        ("von,nach\nOak,Elm", "von>nach", "Oak>Elm"),
        ("4 3\n7 8\n8 9\n9 6", "4>3", "7>8 8>9 9>6"),
        ("9 9 3\n1 2\n2 3\n3 4", "9>9", "1>2 2>3 3>4"),
        ("Oak Elm NA\nElm Yew 3", "Oak>Elm", "Elm>Yew"),
        ("Oak,Elm,NA\nAsh,Yew,3", "Oak>Elm", "Ash>Yew"),
    ] {
        let error = refusal(text, &as_written());
        assert_eq!((error.setting, error.line), (Some(MapSetting::Heading), Some(1)), "{text:?}");
        assert_eq!(read(text, &with_heading(true)), rest);
        let as_road = EdgeOptions { has_heading: Some(false), ..with_columns("1,2") };
        assert_eq!(read(text, &as_road), format!("{first} {rest}"));
    }

    let tabbed = "von\tnach\nOak\tElm";
    assert_eq!(read(tabbed, &as_written()), "von>nach Oak>Elm");
    let from_spreadsheet = EdgeOptions { is_spreadsheet: true, ..as_written() };
    assert_eq!(refusal(tabbed, &from_spreadsheet).setting, Some(MapSetting::Heading));
}

#[test]
fn columns_that_may_mean_two_things_are_refused_until_they_are_chosen() {
    for (text, columns, expected) in [
        ("XA,17,Oak,Elm\nXA,17,Elm,Yew", "3,4", "Oak>Elm Elm>Yew"),
        ("von,nach,art\nOak,Elm,rail", "Nach,VON", "Elm>Oak"),
        ("0 7 8\n1 7 9\n2 8 9", "2,3", "7>8 7>9 8>9"),
        ("from,to,link\nA,B,1\nA,C,0\nB,C,1", "from,to", "A>B A>C B>C"),
        ("% bip unweighted\nann 1\nbob 1", "1,2", "ann>1 bob>1"),
        ("stop1,stop2,stop3\nA,B,C", "stop1,stop3", "A>C"),
        ("x1,x2,town1,town2\n1,2,Oak,Elm", "3,4", "Oak>Elm"),
        ("from to\n1 7 8\n2 7 9\n3 8 9", "2,3", "7>8 7>9 8>9"),
    ] {
        assert_eq!(refusal(text, &as_written()).setting, Some(MapSetting::Columns), "{text:?}");
        assert_eq!(read(text, &with_columns(columns)), expected);
    }

    for matrix in ["0 1 1\n1 0 0\n1 0 0", "town,A,B,C\nA,0,4,2\nB,4,0,1\nC,2,1,0"] {
        assert!(refusal(matrix, &as_written()).cause.contains("matrix"), "{matrix:?}");
    }
    for spaced in ["Long Oak Elm {}\nElm Yew {}", "from to km\nLong Oak Elm 3"] {
        assert!(refusal(spaced, &as_written()).cause.contains("commas or tabs"), "{spaced:?}");
    }
    for absent in ["1,3", "from,nowhere", "from,1"] {
        assert_eq!(
            refusal("from,to\nA,B", &with_columns(absent)).setting,
            Some(MapSetting::Columns)
        );
    }
    assert_eq!(read("0 1 {}\n1 2 {}\n2 3 {}", &as_written()), "0>1 1>2 2>3");
}

#[test]
fn names_keep_their_spaces_and_marks() {
    assert_eq!(read("Route#66 Oak # the long way", &as_written()), "Route#66>Oak");
    assert_eq!(read("from,to\nPier #1,\"Elm, Red\"", &as_written()), "Pier #1>Elm, Red");
    assert_eq!(
        read("Old Pier #1,Oak\nOld Pier #2,Oak", &as_written()),
        "Old Pier #1>Oak Old Pier #2>Oak"
    );
    assert_eq!(read("Red Elm\tRed_Elm", &as_written()), "Red Elm>Red_Elm");
    assert_eq!(read("from,to\n'=1+1,'t Zand", &as_written()), "=1+1>'t Zand");
}

#[test]
fn a_matrix_has_the_cities_of_its_size_line() {
    let matrix = |kind: &str, body: &str| {
        let text = format!("%%MatrixMarket matrix {kind}\n% an undirected note\n{body}");
        Map::read_matrix(&text, &EdgeOptions::default())
            .map(|(map, _)| (map.cities().len(), roads(&map)))
    };
    let symmetric = matrix("coordinate pattern symmetric", "4 4 2\n2 1\n3 2");
    assert_eq!(symmetric, Ok((4, "1>2 2>1 2>3 3>2".into())));
    assert_eq!(matrix("coordinate real general", "3 3 1\n2 1 0.5"), Ok((3, "2>1".into())));

    for (kind, body, mention) in [
        ("array real general", "1 1\n5", "array"),
        ("coordinate pattern general", "2 3 1\n1 2", "2 rows and 3 columns"),
        ("coordinate pattern general", "3 3 2\n1 2", "counts 2 entries"),
        ("coordinate pattern general", "3 3 1\n0 2", "\"0\" is not a city"),
        ("coordinate pattern general", "4000000000 4000000000 1\n1 2", "limit"),
    ] {
        assert!(matrix(kind, body).unwrap_err().cause.contains(mention), "{mention}");
    }
    let bare = Map::read_matrix("3 3 1\n1 2", &as_written()).unwrap_err();
    assert_eq!(bare.setting, Some(MapSetting::Format));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, line, mention) in [
        ("A,B\r\n\r\nC D", Some(3), "\"C D\" lacks one of its two names"),
        ("# top\nA,B\n# note\nB,", Some(4), "\"B\" lacks one of its two names"),
        ("from,to\nA,B\nB,-", Some(3), "\"B\" lacks one of its two names"),
        ("source,type,km\nA,Directed,3", Some(2), "column 2 holds directions"),
        ("Roads, 2024\nsrc,dst\nA,B", Some(2), "start any title above it with #"),
        ("Roads,,\nA,B,1\nB,C,2", Some(1), "start a title with #"),
        ("My roads\nsource target\nA B", Some(2), "looks like a heading"),
        ("from,to\nA,B\nfrom,to\nB,C", Some(3), "looks like a heading"),
        ("from,to\nann,#rust\n#rust,bob", Some(3), "a comment, or a road from \"#rust\""),
        ("Oak,Elm,bus;rail\nElm,Yew,bus;sea", None, "both commas and semicolons"),
        ("Oak, Elm, bus;rail\nElm, Yew, bus;sea", None, "both commas and semicolons"),
        ("a b\nA b", Some(2), "\"a\" and \"A\" would be one city"),
        ("A,B\nB,C,\"open\nC,D", Some(2), "never closed"),
        ("A B\nB \"C\nC D\"", Some(2), "never closed"),
        ("A east=B\nB west=A", Some(1), "a road of a plain map"),
        ("A B\u{202e}", Some(1), "U+202E"),
        (&format!("A {}", "x".repeat(201)), Some(1), "limit of 200"),
        ("source,target\n", None, "no roads"),
    ] {
        let error = refusal(text, &as_written());
        assert!(error.line == line && error.to_string().contains(mention), "{mention}: {error:?}");
    }
}
