//! `verbena gallery`.

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, Output};
use crate::app::Language;
use crate::app::gallery::{Gallery, Visit};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write LANGUAGE/NAME.png
    #[arg(value_name = "DIR", required_unless_present = "check")]
    folder: Option<PathBuf>,
    /// Write nothing and open no window: only look for missing and overflowing texts
    #[arg(long, conflicts_with = "folder")]
    check: bool,
    /// Only the pictures whose names contain this
    #[arg(long, value_name = "TEXT")]
    only: Option<String>,
    /// The pictures' size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u16; 2],
    /// Only this language
    #[arg(long, value_name = "L")]
    language: Option<Language>,
}

fn size(text: &str) -> Result<[u16; 2], &'static str> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| (160..=4096).contains(side))
    };
    let sides = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected WIDTHxHEIGHT, each from 160 to 4096")
}

pub fn run(arguments: Arguments, output: Output) -> Result<(), Failure> {
    let gallery = Gallery {
        only: arguments.only.unwrap_or_default(),
        languages: arguments
            .language
            .map_or(Language::ALL.to_vec(), |language| vec![language]),
        size: arguments.size,
    };
    let Visit { pictures, faults } = match arguments.folder {
        Some(folder) => gallery.write(folder).map_err(|error| {
            Failure::new(
                "no-display",
                format!("{error}; run it under xvfb-run, or use --check"),
            )
        })?,
        None => gallery.check(),
    };
    faults.iter().for_each(|fault| output.remark(fault));
    let object = json!({"event": "gallery", "pictures": pictures, "faults": faults});
    output.event(
        object,
        format_args!("Pictures: {pictures}. Faults: {}.", faults.len()),
    );
    match (pictures, faults.len()) {
        (0, 0) => Err(Failure::new("gallery", "no picture has such a name")),
        (_, 0) => Ok(()),
        _ => Err(Failure::new("gallery", "some pictures have faults")),
    }
}
