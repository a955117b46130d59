//! An export, the record of study and a sweep's file are named as damaged, or used whole.

use oddsbox_app::quackey::study::Sitting;
use oddsbox_app::{MemoryStorage, Shelf, StoredFile};
use oddsbox_invasion::lab::Summary;

use super::{app_on, assert_safe_to_print};

pub(super) fn check_export(text: &str) {
    let storage = MemoryStorage::default();
    let app = app_on(storage.clone());
    let report = match app.import(text) {
        Ok(report) => report,
        Err(failure) => {
            assert!(storage.take_changes().is_empty());
            return assert_safe_to_print(&failure.message);
        }
    };
    report.lines.iter().for_each(|line| assert_safe_to_print(line));
    assert_eq!(app.records().matches.len(), report.added);

    let again = app.import(text).unwrap();
    assert_eq!((again.added, again.continued, again.studied), (0, 0, 0));

    let elsewhere = app_on(MemoryStorage::default()).import(&app.export().unwrap().text).unwrap();
    assert_eq!((elsewhere.added, elsewhere.studied), (report.added, report.studied));
}

pub(super) fn check_study(text: &str) {
    let storage = MemoryStorage::default();
    storage.load(StoredFile { shelf: Shelf::Study, name: "progress".into(), text: text.into() });
    let app = app_on(storage);

    let mut sitting = match Sitting::open(&app, &app.records(), "Ann", None) {
        Ok(sitting) => sitting,
        Err(failure) => return assert_safe_to_print(&failure.message),
    };
    sitting.warnings().iter().for_each(|warning| assert_safe_to_print(warning));

    if let Some(question) = sitting.question() {
        assert_safe_to_print(&question.letters);
        assert_safe_to_print(
            &sitting.answer(&question.letters, question.language, "", None).unwrap().word,
        );
    }
}

pub(super) fn check_sweep(text: &str) {
    match Summary::read(text.as_bytes(), "file") {
        Ok(summary) => {
            for group in &summary.groups {
                assert_eq!(group.cells.len(), summary.groups[0].cells.len());
                assert!(group.tally.trials() > 0);
            }
        }
        Err(error) => {
            assert!(error.to_string().starts_with("file:"));
            assert_safe_to_print(&error.to_string());
        }
    }
}
