//! `verbena replay diff`.

use std::fmt::Write;
use std::path::Path;

use serde_json::{Value, json};

use super::{Failure, Output, bad_file, load_as_far_as_it_goes, place};
use crate::replay::{self, Difference, Divergence, Replay, Report};

/// A person needs the first few fields; JSON output has them all.
const SHOWN_FIELDS: usize = 24;

pub fn run(a: &Path, b: Option<&Path>, output: Output) -> Result<(), Failure> {
    let left = load_as_far_as_it_goes(a, output)?;
    let right = b.map(|b| load_as_far_as_it_goes(b, output)).transpose()?;
    let found = match &right {
        Some(right) => replay::compare(&left, right),
        None => within(a, &left)?,
    };
    let Some(found) = found else {
        let frames: u32 = left.summaries().iter().map(|it| it.frames).sum();
        let text = format!("no difference in {frames} frames");
        output.event(json!({"event": "same", "frames": frames}), text);
        return Ok(());
    };

    let Divergence { frame, cause, .. } = found;
    let game = left.logs().get(found.index).map(|log| log.setup().game());
    let place = place(&left, found.index);
    let mut text = format!("first difference at frame {frame}{place}: {cause}");
    let mut object = json!({
        "event": "desync", "game": game.map(|game| game.name()), "match": found.index + 1,
        "frame": frame, "cause": cause,
    });
    explain(&found.fields, &mut object, &mut text);
    let files = [(Some(a), Some(&left)), (b, right.as_ref())];
    let mut reports = files
        .iter()
        .filter_map(|&(file, it)| file.zip(it?.report()));
    if let Some((file, report)) = reports.next() {
        object["report"] = json!(file.display().to_string());
        witnesses(
            report,
            reports.next().map(|it| it.1),
            &mut object,
            &mut text,
        );
    }
    output.event(object, text);
    let message = format!("they differ from frame {frame}");
    Err(Failure::new("different", message))
}

/// The difference between the two states that one report holds.
fn within(file: &Path, replay: &Replay) -> Result<Option<Divergence>, Failure> {
    let alone = "this is a replay, not a desync report: name a second file to compare it with";
    let report = replay.report().ok_or_else(|| bad_file(file, alone))?;
    if report.witnesses.iter().any(|it| it.state.is_empty()) {
        let cause = "the report holds only one state: name the other player's report as well";
        return Err(bad_file(file, cause));
    }
    let fields = report.differences();
    Ok((!fields.is_empty()).then_some(Divergence {
        index: 0,
        frame: report.frame,
        cause: "the states differ",
        fields,
    }))
}

/// Adds the fields and both of their values to an event and to its text.
pub fn explain(fields: &[Difference], object: &mut Value, text: &mut String) {
    object["fields"] = fields.iter().map(|field| json!(field.path)).collect();
    object["differences"] = json!(fields);
    for field in fields.iter().take(SHOWN_FIELDS) {
        let _ = write!(text, "\n  {field}");
    }
    if let Some(more @ 1..) = fields.len().checked_sub(SHOWN_FIELDS) {
        let _ = write!(text, "\n  and {more} more");
    }
}

/// Adds who the two machines were, and which of them this build sides with.
fn witnesses(report: &Report, other: Option<&Report>, object: &mut Value, text: &mut String) {
    let other = other.filter(|other| other.frame == report.frame);
    let mut described = Vec::new();
    for (seat, hearsay) in report.witnesses.iter().enumerate() {
        let first_hand = other.filter(|other| other.seat.index() == seat);
        let witness = first_hand.map_or(hearsay, Report::own);
        let (version, platform) = (&witness.version, &witness.platform);
        let reproduced = report.reproduces(witness);
        let verdict = match reproduced {
            Some(true) => "this build reaches the same state",
            Some(false) => "this build does not reach its state",
            None => "its state can't be checked",
        };
        // With more than two players, a machine's place here says nothing of its slots.
        let machine = match report.log.players() {
            2 => format!("seat {seat}"),
            _ => ["host", "guest"][seat].into(),
        };
        let _ = write!(
            text,
            "\n{machine}: Verbena {version} on {platform}; {verdict}"
        );
        described.push(json!({"version": version, "platform": platform, "reproduced": reproduced}));
    }
    object["seats"] = described.into();
}
