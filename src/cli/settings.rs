//! `verbena settings`.

use serde_json::json;

use super::{Failure, Output};
use crate::app::settings::SettingsFile;

pub fn run(output: Output) -> Result<(), Failure> {
    let file = load(output);
    let (location, text) = (file.location(), file.effective());
    output.remark(format_args!("# {location}"));
    let object =
        json!({"event": "settings", "file": location, "toml": text, "warnings": file.warnings()});
    output.event(object, text.trim_end());
    Ok(())
}

/// Reads the player's settings, and says what is wrong with them.
pub fn load(output: Output) -> SettingsFile {
    let file = SettingsFile::open();
    for warning in file.warnings() {
        output.remark(format_args!("warning: {warning}"));
    }
    file
}
