use std::collections::{HashMap, HashSet};
use std::fmt::Display;

use serde::Serialize;

use super::contents::Contents;
use super::journal::{Kinship, SoundJournal, name_for_keeping};
use crate::quackey::ListCopy;
use crate::quackey::study::progress::Progress;
use crate::records::Records;
use crate::text::count;
use crate::{App, Failure, Shelf, Storage};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReport {
    /// Matches that were not here.
    pub added: usize,
    /// Matches that the export had played further.
    pub continued: usize,
    /// Matches of which all was here already.
    pub unchanged: usize,
    /// The names under which the damaged journals that it replaced are kept.
    pub restored: Vec<String>,
    /// The names of the journals that disagree with the one here, and are kept apart.
    pub apart: Vec<String>,
    /// Answers in study that were not here.
    pub studied: usize,
    /// Word lists that were not here.
    lists: usize,
    /// All that in words.
    pub lines: Vec<String>,
}

/// A file that an import is to write.
struct Write {
    shelf: Shelf,
    name: String,
    bytes: Vec<u8>,
    /// The journal that it replaces, as that was seen.
    replaces: Option<Vec<u8>>,
}

impl App {
    /// Takes in an export. One that is refused changes nothing.
    pub fn import(&self, text: &str) -> Result<ImportReport, Failure> {
        import(self.storage()?, text)
    }
}

/// All is read and compared before anything is written.
fn import(storage: &dyn Storage, text: &str) -> Result<ImportReport, Failure> {
    let mut plan = Plan::new(storage)?;
    let mut progress = Progress::read(storage).map_err(refusal)?;
    let Contents { journals, answers, lists } = Contents::read(text).map_err(refusal)?;
    plan.take_lists(lists)?;
    for (shelf, journal) in journals {
        plan.take(shelf, journal)?;
    }

    // One lock is held at a time, since each is an open file and there may be thousands.
    for write in plan.writes.iter().filter(|write| write.replaces.is_some()) {
        storage.lock(&write.name).map_err(refusal)?;
    }

    let unfinished = |failure: Failure| {
        Failure::unavailable(format!("{failure}; mend that, and import again for the rest"))
    };
    for write in &plan.writes {
        write.carry_out(storage).map_err(unfinished)?;
    }
    plan.report.studied = progress.add(storage, answers).map_err(unfinished)?;
    Ok(plan.report.in_words())
}

fn refusal(cause: impl Display) -> Failure {
    Failure::invalid(format!("nothing was imported: {cause}"))
}

impl Write {
    fn carry_out(&self, storage: &dyn Storage) -> Result<(), Failure> {
        let Self { shelf, name, bytes, replaces } = self;
        let Some(seen) = replaces else { return storage.put(*shelf, name, bytes) };

        let _lock = storage.lock(name)?;
        if storage.get(*shelf, name)? != *seen {
            return Err(Failure::unavailable(format!("the match {name} has just been played on")));
        }
        storage.put(*shelf, name, bytes)
    }
}

struct Plan<'a> {
    storage: &'a dyn Storage,
    /// By id, the name of each match's journal here.
    names: HashMap<String, String>,
    names_apart: HashSet<String>,
    /// By id, the place among the writes of a match's journal.
    planned: HashMap<String, usize>,
    writes: Vec<Write>,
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
            report: ImportReport::default(),
        })
    }

    fn take_lists(&mut self, lists: Vec<String>) -> Result<(), Failure> {
        let mut kept: HashSet<_> = self.storage.names(Shelf::Lists)?.into_iter().collect();
        for text in lists {
            let name = ListCopy::id_of(&text);
            if kept.insert(name.clone()) {
                self.report.lists += 1;
                self.add(Shelf::Lists, name, text.into());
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
            self.write_match(journal.id.clone(), journal, None);
        }
        Ok(())
    }

    /// A match that is here already.
    fn take_known(&mut self, name: String, journal: SoundJournal) -> Result<(), Failure> {
        let bytes = self.storage.get(Shelf::Matches, &name)?;
        let here = match SoundJournal::read(&name, &bytes) {
            Ok(here) => here,
            Err(unsound) if unsound.is_damage() => {
                self.restore(name, journal, bytes);
                return Ok(());
            }
            Err(_) => {
                self.set_apart(journal);
                return Ok(());
            }
        };

        match journal.kinship_to(&here) {
            Kinship::Within => self.report.unchanged += 1,
            Kinship::Continues => {
                self.report.continued += 1;
                self.write_match(name, with_list_of(journal, &here), Some(bytes));
            }
            Kinship::Disagrees => self.set_apart(journal),
        }
        Ok(())
    }

    /// The damaged journal is written aside first, so that no failure can lose it.
    fn restore(&mut self, name: String, journal: SoundJournal, damaged: Vec<u8>) {
        let aside = name_for_keeping(&journal.id, &String::from_utf8_lossy(&damaged));
        self.add(Shelf::Damaged, aside.clone(), damaged.clone());
        self.report.restored.push(aside);
        self.write_match(name, journal, Some(damaged));
    }

    /// A match that the export holds twice, as it does when a folder had a copy of a journal.
    fn take_second(&mut self, place: usize, journal: SoundJournal) {
        let first = SoundJournal::read("", &self.writes[place].bytes);
        let first = first.expect("only a sound journal is planned");
        match journal.kinship_to(&first) {
            Kinship::Within => {}
            Kinship::Continues => {
                self.writes[place].bytes = with_list_of(journal, &first).text.into()
            }
            Kinship::Disagrees => self.set_apart(journal),
        }
    }

    fn write_match(&mut self, name: String, journal: SoundJournal, replaces: Option<Vec<u8>>) {
        self.planned.insert(journal.id, self.writes.len());
        let bytes = journal.text.into();
        self.writes.push(Write { shelf: Shelf::Matches, name, bytes, replaces });
    }

    fn set_apart(&mut self, journal: SoundJournal) {
        let name = journal.name_apart();
        self.report.apart.push(name.clone());
        if self.names_apart.insert(name.clone()) {
            self.add(Shelf::Apart, name, journal.text.into());
        }
    }

    fn add(&mut self, shelf: Shelf, name: String, bytes: Vec<u8>) {
        self.writes.push(Write { shelf, name, bytes, replaces: None });
    }
}

/// A match that began here on a file goes on with that file.
fn with_list_of(mut journal: SoundJournal, here: &SoundJournal) -> SoundJournal {
    if let Some(name) = here.word_list.as_ref().and_then(|list| list.path.as_deref()) {
        journal.rename_list(name);
    }
    journal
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
        for name in &self.restored {
            self.lines.push(format!(
                "One damaged match is restored. What was here is kept as damaged/{name}."
            ));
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
