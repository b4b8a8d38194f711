//! `verbena gallery`.

use std::path::PathBuf;

use serde_json::json;

use super::{Failure, Output};
use crate::app::gallery::{Gallery, Visit};
use crate::app::{Language, NoDisplay};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write LANGUAGE/NAME.png
    #[arg(value_name = "DIR", required_unless_present_any = ["check", "speed"])]
    folder: Option<PathBuf>,
    /// Write nothing and open no window: only look for missing and overflowing texts
    #[arg(long, conflicts_with = "folder")]
    check: bool,
    /// Write nothing: time each scene in a window, against one full-screen picture
    #[arg(long, conflicts_with_all = ["folder", "check"])]
    speed: bool,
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
    if arguments.speed {
        return time(gallery, output);
    }
    let Visit { pictures, faults } = match arguments.folder {
        Some(folder) => gallery.write(folder).map_err(no_display)?,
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

fn time(gallery: Gallery, output: Output) -> Result<(), Failure> {
    let speeds = gallery.time().map_err(no_display)?;
    for speed in &speeds {
        let [frame_ms, recording_ms, baseline_ms] =
            [speed.frame, speed.recording, speed.baseline].map(|time| time.as_secs_f64() * 1e3);
        let (name, ratio) = (&speed.name, baseline_ms / frame_ms);
        output.event(
            json!({"event": "speed", "name": name, "frame_ms": frame_ms, "recording_ms": recording_ms, "baseline_ms": baseline_ms, "ratio": ratio}),
            format_args!(
                "{name:28} {:3.0}% of one picture's rate ({frame_ms:.1} ms to {baseline_ms:.1}); our code is {:.1}% of the frame",
                ratio * 100.0,
                recording_ms / frame_ms * 100.0
            ),
        );
    }
    Ok(())
}

fn no_display(error: NoDisplay) -> Failure {
    Failure::new(
        "no-display",
        format!("{error}; run it under xvfb-run, or use --check"),
    )
}
