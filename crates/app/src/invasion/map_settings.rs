//! The settings that choose an invasion's map, and say how a file is read.

use oddsbox_invasion::Shape;
use strum::VariantNames;

use super::{Bundled, InvasionDraft, MapFormat};
use crate::forms::parse::{is_word, named, set, show_or_empty, show_switch, switch, typed};
use crate::forms::{Choice, Flag, Input, Setting};

/// The value of a setting that is left to the file.
const AUTO: &str = "auto";

/// A form's two ways to choose a map, and how a file is read.
pub(crate) const MAP_CHOICE: &[Setting<InvasionDraft>] = &[
    Setting {
        key: "map",
        flag: Flag::new("map", "MAP"),
        label: "Map",
        help: "A built-in world, or the shape of a generated one.",
        input: Input::Choice,
        choices: || [Choice::variants(Bundled::label), Choice::variants(Shape::label)].concat(),
        is_main: true,
        applies: |draft| draft.map_file.is_none(),
        show: |draft| match draft.bundled {
            Some(bundled) => bundled.to_string(),
            None => draft.blueprint.shape.to_string(),
        },
        read: |draft, text| {
            draft.bundled = named(text).ok();
            if draft.bundled.is_some() {
                return Ok(());
            }
            let all = [Bundled::VARIANTS, Shape::VARIANTS].concat().join(", ");
            set(&mut draft.blueprint.shape, named(text).map_err(|_| format!("it takes {all}")))
        },
    },
    Setting {
        key: "map-file",
        flag: Flag::new("file", "FILE"),
        label: "Map file",
        help: "A map of your own: a city a line (Boston east=Berlin), an edge list or GraphML.",
        input: Input::File,
        choices: Vec::new,
        is_main: true,
        applies: |_| true,
        show: |draft| show_or_empty(draft.map_file.as_ref()),
        read: |draft, text| set(&mut draft.map_file, Ok((!text.is_empty()).then(|| text.into()))),
    },
    Setting {
        key: "map-format",
        flag: Flag::new("map-format", "FORMAT"),
        label: "Map format",
        help: "How your file is written.",
        input: Input::Choice,
        choices: || {
            [vec![Choice::new(AUTO, "By its ending")], Choice::variants(MapFormat::label)].concat()
        },
        is_main: true,
        applies: InvasionDraft::may_have_file,
        show: |draft| draft.reading.format.map_or(AUTO.into(), |format| format.to_string()),
        read: |draft, text| set(&mut draft.reading.format, unless_auto(text, named)),
    },
    Setting {
        key: "two-way",
        flag: Flag::switch("two-way"),
        label: "Two-way roads",
        help: "Whether each road of an edge list or of GraphML has a way back.",
        input: Input::Choice,
        choices: || answers("Yes: each has a way back", "No: only as written"),
        is_main: true,
        applies: |draft| draft.may_have_file() && draft.reading.format != Some(MapFormat::Plain),
        show: |draft| draft.reading.is_two_way.map_or(AUTO.into(), show_switch),
        read: |draft, text| set(&mut draft.reading.is_two_way, unless_auto(text, switch)),
    },
    Setting {
        key: "columns",
        flag: Flag::new("columns", "A,B"),
        label: "Columns",
        help: "The two columns of an edge list that hold a road's cities, as in 2,3 or from,to.",
        input: Input::Text,
        choices: Vec::new,
        is_main: true,
        applies: may_have_edge_list,
        show: |draft| show_or_empty(draft.reading.columns.as_ref()),
        read: |draft, text| set(&mut draft.reading.columns, unless_auto(text, typed)),
    },
    Setting {
        key: "heading",
        flag: Flag::switch("heading"),
        label: "Heading",
        help: "Whether the first row of an edge list is a heading.",
        input: Input::Choice,
        choices: || answers("Yes: the first row is a heading", "No: the first row is a road"),
        is_main: true,
        applies: may_have_edge_list,
        show: |draft| draft.reading.has_heading.map_or(AUTO.into(), show_switch),
        read: |draft, text| set(&mut draft.reading.has_heading, unless_auto(text, switch)),
    },
];

fn may_have_edge_list(draft: &InvasionDraft) -> bool {
    let is_other = matches!(draft.reading.format, Some(MapFormat::Plain | MapFormat::Graphml));
    draft.may_have_file() && !is_other
}

fn answers(yes: &str, no: &str) -> Vec<Choice> {
    vec![Choice::new(AUTO, "As the file says"), Choice::new("on", yes), Choice::new("off", no)]
}

fn unless_auto<T>(text: &str, read: fn(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    if text.is_empty() || is_word(text, AUTO) { Ok(None) } else { read(text).map(Some) }
}
