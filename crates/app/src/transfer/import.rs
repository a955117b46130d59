use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use serde::Serialize;

use super::format::{Line, MAX_EXPORT_BYTES, VERSION};
use super::journal::{Kinship, SoundJournal};
use crate::study::progress::{Answer, Progress};
use crate::wording::count;
use crate::{Failure, ListCopy, MAX_WORD_LIST_BYTES, Records, Shelf, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReport {
    /// Matches that were not here.
    pub added: usize,
    /// Matches that the export had played further.
    pub continued: usize,
    /// Matches of which all was here already.
    pub unchanged: usize,
    /// The names of the journals that disagree with the one here, and are kept apart.
    pub apart: Vec<String>,
    /// Answers in study that were not here.
    pub studied: usize,
    /// Word lists that were not here.
    lists: usize,
    /// All that in words.
    pub lines: Vec<String>,
}

#[derive(Default)]
struct Contents {
    journals: Vec<(Shelf, SoundJournal)>,
    answers: Vec<Answer>,
    lists: Vec<String>,
}

/// A file that an import is to write.
struct Write {
    shelf: Shelf,
    name: String,
    text: String,
}

/// All is read, compared and claimed before anything is written.
pub(crate) fn import(storage: &dyn Storage, text: &str) -> Result<ImportReport, Failure> {
    let mut plan = Plan::new(storage)?;
    let mut progress = Progress::read(storage).map_err(refusal)?;
    let Contents { journals, answers, lists } = read(text)?;
    plan.take_lists(lists)?;
    for (shelf, journal) in journals {
        plan.take(shelf, journal)?;
    }

    // A claim lasts until its journal is replaced, so that no other program plays on meanwhile.
    let mut claims = Vec::new();
    for (name, seen) in &plan.replaced {
        claims.push(storage.claim(name).map_err(refusal)?);
        if storage.get(Shelf::Matches, name)? != *seen {
            return Err(refusal(format!("the match {name} has just been played on; try again")));
        }
    }

    let unfinished = |failure: Failure| {
        Failure::unavailable(format!("{failure}; mend that, and import again for the rest"))
    };
    for Write { shelf, name, text } in &plan.writes {
        storage.put(*shelf, name, text.as_bytes()).map_err(unfinished)?;
    }
    plan.report.studied = progress.add(storage, answers).map_err(unfinished)?;
    Ok(plan.report.in_words())
}

fn refusal(cause: impl Display) -> Failure {
    Failure::invalid(format!("nothing was imported: {cause}"))
}

fn read(text: &str) -> Result<Contents, Failure> {
    if text.len() > MAX_EXPORT_BYTES {
        return Err(refusal(format!("an export has at most {} MiB", MAX_EXPORT_BYTES >> 20)));
    }

    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
    match lines.next().map(|(_, line)| serde_json::from_str(line)) {
        Some(Ok(Line::OddsboxExport { version: 1..=VERSION })) => {}
        Some(Ok(Line::OddsboxExport { version: version @ 1.. })) => {
            return Err(refusal(format!(
                "this export is in format {version}, newer than format {VERSION} that this \
                 program reads; update Oddsbox"
            )));
        }
        _ => return Err(refusal("this is not a file that Export or `oddsbox export` wrote")),
    }

    let damage = |number: usize| refusal(format!("line {number} is damaged; export again"));
    let mut contents = Contents::default();
    while let Some((number, line)) = lines.next() {
        if line.contains(char::REPLACEMENT_CHARACTER) {
            return Err(refusal(format!("line {number} is not UTF-8 text; export again")));
        }
        match serde_json::from_str(line).map_err(|_| damage(number))? {
            Line::Journal { shelf: shelf @ (Shelf::Matches | Shelf::Apart), text } => {
                let name = format!("the match on line {number}");
                let journal = SoundJournal::read(&name, text.as_bytes()).map_err(refusal)?;
                contents.journals.push((shelf, journal));
            }
            Line::Studied(answer) => contents.answers.push(answer),
            Line::List { text } if text.len() <= MAX_WORD_LIST_BYTES => contents.lists.push(text),
            Line::End { journals, studied, lists }
                if journals == contents.journals.len()
                    && studied == contents.answers.len()
                    && lists == contents.lists.len() =>
            {
                return lines.next().map_or(Ok(contents), |(number, _)| Err(damage(number)));
            }
            _ => return Err(damage(number)),
        }
    }
    Err(refusal("the end of the export is missing; copy or export it again"))
}

struct Plan<'a> {
    storage: &'a dyn Storage,
    /// By id, the name of each match's journal here.
    names: HashMap<String, String>,
    names_apart: HashSet<String>,
    /// By id, the place among the writes of a match's journal.
    planned: HashMap<String, usize>,
    writes: Vec<Write>,
    /// The journals that are to be replaced, as they were seen.
    replaced: Vec<(String, Vec<u8>)>,
    report: ImportReport,
}

impl<'a> Plan<'a> {
    fn new(storage: &'a dyn Storage) -> Result<Self, Failure> {
        let files = storage.names(Shelf::Matches)?;
        let mut names: HashMap<_, _> =
            files.into_iter().map(|name| (name.to_lowercase(), name)).collect();

        let records = Records::read(storage);
        for summary in &records.matches {
            if let Some(name) = names.get(records.journal_name(summary)).cloned() {
                names.insert(summary.opening.id.clone(), name);
            }
        }

        Ok(Self {
            storage,
            names,
            names_apart: storage.names(Shelf::Apart)?.into_iter().collect(),
            planned: HashMap::new(),
            writes: Vec::new(),
            replaced: Vec::new(),
            report: ImportReport::default(),
        })
    }

    fn take_lists(&mut self, lists: Vec<String>) -> Result<(), Failure> {
        let mut kept: HashSet<_> = self.storage.names(Shelf::Lists)?.into_iter().collect();
        for text in lists {
            let name = ListCopy::id_of(&text);
            if kept.insert(name.clone()) {
                self.report.lists += 1;
                self.writes.push(Write { shelf: Shelf::Lists, name, text });
            }
        }
        Ok(())
    }

    fn take(&mut self, shelf: Shelf, journal: SoundJournal) -> Result<(), Failure> {
        if shelf == Shelf::Apart {
            self.set_apart(journal);
        } else if let Some(&place) = self.planned.get(&journal.id) {
            self.take_second(place, journal);
        } else if let Some(name) = self.names.get(&journal.id).cloned() {
            self.take_known(name, journal)?;
        } else {
            self.report.added += 1;
            self.write(journal.id.clone(), journal);
        }
        Ok(())
    }

    /// A match that is here already.
    fn take_known(&mut self, name: String, journal: SoundJournal) -> Result<(), Failure> {
        let bytes = self.storage.get(Shelf::Matches, &name)?;
        match kinship(&journal, &bytes) {
            Kinship::Within => self.report.unchanged += 1,
            Kinship::Continues => {
                self.report.continued += 1;
                self.replaced.push((name.clone(), bytes));
                self.write(name, journal);
            }
            Kinship::Disagrees => self.set_apart(journal),
        }
        Ok(())
    }

    /// A match that the export holds twice, as it does when a folder had a copy of a journal.
    fn take_second(&mut self, place: usize, journal: SoundJournal) {
        match kinship(&journal, self.writes[place].text.as_bytes()) {
            Kinship::Within => {}
            Kinship::Continues => self.writes[place].text = journal.text,
            Kinship::Disagrees => self.set_apart(journal),
        }
    }

    fn write(&mut self, name: String, journal: SoundJournal) {
        self.planned.insert(journal.id, self.writes.len());
        self.writes.push(Write { shelf: Shelf::Matches, name, text: journal.text });
    }

    fn set_apart(&mut self, journal: SoundJournal) {
        let name = journal.name_apart();
        self.report.apart.push(name.clone());
        if self.names_apart.insert(name.clone()) {
            self.writes.push(Write { shelf: Shelf::Apart, name, text: journal.text });
        }
    }
}

/// A damaged journal is not ours to replace.
fn kinship(journal: &SoundJournal, other: &[u8]) -> Kinship {
    SoundJournal::read("", other).map_or(Kinship::Disagrees, |other| journal.kinship_to(&other))
}

impl ImportReport {
    fn in_words(mut self) -> Self {
        let Self { added, continued, unchanged, .. } = self;
        let added = count(added, "new match", "new matches");
        self.lines =
            vec![format!("{added}, {continued} played further, {unchanged} here already.")];
        if self.studied > 0 {
            self.lines
                .push(format!("{} in study.", count(self.studied, "new answer", "new answers")));
        }
        if self.lists > 0 {
            self.lines.push(format!("{}.", count(self.lists, "new word list", "new word lists")));
        }
        for name in &self.apart {
            self.lines.push(format!(
                "One match was played differently in the two places. The journal here stands, and \
                 the other is kept apart as apart/{name}."
            ));
        }
        self
    }
}
