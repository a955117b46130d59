use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::contents::Contents;
use super::journal::{Kinship, SoundJournal, name_for_keeping, with_list_of};
use super::renames;
use crate::quackey::ListCopy;
use crate::quackey::study::progress::Progress;
use crate::records::Records;
use crate::records::changes::Changes;
use crate::text::count;
use crate::{App, Failure, FileWrite, Shelf, Storage};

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
    /// Renames, deletions and the like that were not here.
    pub changes: usize,
    /// Matches that were left out, since they have been deleted.
    pub deleted: usize,
    /// The players here whom a rename in the export would have merged.
    #[serde(skip)]
    kept_apart: Vec<[String; 2]>,
    /// All that in words.
    pub lines: Vec<String>,
}

impl App {
    /// Takes in an export. One that is refused changes nothing.
    pub fn import(&self, text: &str) -> Result<ImportReport, Failure> {
        let report = import(self.storage()?, text)
            .map_err(|cause| Failure::invalid(format!("nothing was imported: {cause}")))?;
        let choices =
            if report.apart.is_empty() { 0 } else { self.two_ways(&self.records()).len() };
        Ok(report.in_words(choices))
    }
}

/// All is read and compared before anything is written.
fn import(storage: &dyn Storage, text: &str) -> Result<ImportReport, Failure> {
    let mut progress = Progress::read(storage)?;
    let mut changes = Changes::read(storage)?;
    let theirs = Contents::read(text).map_err(Failure::invalid)?;
    let here = Records::as_written(storage);
    let (new_changes, kept_apart) = renames::new_changes(&theirs, &here, &changes, &progress);
    let answers = progress.lacked(theirs.answers);

    let report = ImportReport {
        studied: answers.len(),
        changes: new_changes.len(),
        kept_apart,
        ..Default::default()
    };
    let writes = [progress.plan_adding(answers), changes.plan_adding(new_changes)];
    let mut plan = ImportPlan::new(storage, &here, report)?;
    plan.writes.extend(writes.into_iter().flatten());

    plan.take_lists(theirs.lists)?;
    let deletions = changes.deletions();
    for (shelf, journal) in theirs.journals {
        if deletions.contains_key(journal.id.as_str()) {
            plan.report.deleted += usize::from(shelf == Shelf::Matches);
        } else {
            plan.take(shelf, journal)?;
        }
    }

    storage.write_together(&plan.writes)?;
    Ok(plan.report)
}

struct ImportPlan<'a> {
    storage: &'a dyn Storage,
    /// By id, the name of each match's journal here.
    names: HashMap<String, String>,
    names_apart: HashSet<String>,
    /// By id, the place among the writes of a match's journal.
    planned: HashMap<String, usize>,
    writes: Vec<FileWrite>,
    report: ImportReport,
}

impl<'a> ImportPlan<'a> {
    fn new(
        storage: &'a dyn Storage,
        here: &Records,
        report: ImportReport,
    ) -> Result<Self, Failure> {
        let files = storage.names(Shelf::Matches)?;
        let mut names: HashMap<_, _> =
            files.into_iter().map(|name| (name.to_lowercase(), name)).collect();

        for summary in &here.matches {
            if let Some(name) = names.get(here.journal_name(summary)).cloned() {
                names.insert(summary.opening.id.clone(), name);
            }
        }

        Ok(Self {
            storage,
            names,
            names_apart: storage.names(Shelf::Apart)?.into_iter().collect(),
            planned: HashMap::new(),
            writes: Vec::new(),
            report,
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

    fn write_match(&mut self, name: String, journal: SoundJournal, was: Option<Vec<u8>>) {
        self.planned.insert(journal.id, self.writes.len());
        let bytes = journal.text.into();
        self.writes.push(FileWrite { shelf: Shelf::Matches, name, bytes, was });
    }

    fn set_apart(&mut self, journal: SoundJournal) {
        let name = journal.name_apart();
        self.report.apart.push(name.clone());
        if self.names_apart.insert(name.clone()) {
            self.add(Shelf::Apart, name, journal.text.into());
        }
    }

    fn add(&mut self, shelf: Shelf, name: String, bytes: Vec<u8>) {
        self.writes.push(FileWrite { shelf, name, bytes, was: None });
    }
}

impl ImportReport {
    /// `choices` counts the matches that now wait for a choice between two ways.
    fn in_words(mut self, choices: usize) -> Self {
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
        if self.changes > 0 {
            let changes = count(self.changes, "change", "changes");
            self.lines.push(format!("{changes} to names or History."));
        }
        for [one, other] in &self.kept_apart {
            self.lines.push(format!(
                "{one} and {other} stay two players here, though the export gives them one name. \
                 If they are one person, rename {one} to {other}."
            ));
        }
        if self.deleted > 0 {
            let deleted = count(self.deleted, "deleted match stays", "deleted matches stay");
            self.lines.push(format!("{deleted} deleted."));
        }
        for name in &self.restored {
            self.lines.push(format!(
                "One damaged match is restored. What was here is kept as damaged/{name}."
            ));
        }
        if choices == 0 && !self.apart.is_empty() {
            let ways = count(self.apart.len(), "other way", "other ways");
            self.lines.push(format!("{ways} of playing a match will be kept, but not counted."));
        }
        if choices > 0 {
            let matches = count(choices, "match was", "matches were");
            self.lines.push(format!(
                "{matches} played in two ways. History shows both for you to choose."
            ));
        }
        self
    }
}
