//! What a setting is called on a command line, and in a form.

use oddsbox_chance::Complaint;

use super::game_name::{invasion_settings, match_settings};
use super::{Setting, TableGame};
use crate::Failure;

/// The name of the flag that sets this key, without its dashes.
pub fn flag_of(key: &str) -> &str {
    names_of(key).flag
}

struct SettingNames<'a> {
    flag: &'a str,
    label: &'a str,
}

/// A key that no form has is a flag's own name.
fn names_of(key: &str) -> SettingNames<'_> {
    let at_table = match_settings(TableGame::Box).chain(match_settings(TableGame::Quackey));
    let names = find(key, at_table).or_else(|| find(key, invasion_settings()));
    names.unwrap_or(SettingNames { flag: key, label: key })
}

fn find<D: 'static>(
    key: &str,
    mut settings: impl Iterator<Item = &'static Setting<D>>,
) -> Option<SettingNames<'static>> {
    let setting = settings.find(|setting| setting.key == key)?;
    Some(SettingNames { flag: setting.flag.name, label: setting.label })
}

/// The message names a form's fields, and the failure points at the first of them.
impl From<Complaint> for Failure {
    fn from(complaint: Complaint) -> Self {
        let failure = Self::invalid(complaint.naming(|key| names_of(key).label.into()));
        Self { field: complaint.setting_at_fault(), complaint: Some(complaint), ..failure }
    }
}
