//! `verbena replay`: watching, checking and looking inside recordings.

mod diff;
mod log;

use std::path::{Path, PathBuf};

use serde_json::json;

use super::output::{escaped, verdict_in_words};
use super::{Failure, Output};
use crate::platform::{self, Directory};
use crate::replay::{self, Library, MatchLog, Overview, Replay, Verdict};
use crate::sim::sole_winner;
pub(super) use diff::explain;

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Arguments {
    /// A replay to watch
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the recorded matches, newest first
    List,
    /// Play replays again, and compare every checksum
    Verify {
        /// Replays or desync reports
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Print one frame's state as JSON
    Dump {
        #[command(flatten)]
        chosen: OneMatch,
        /// The frame, from 0 for the state before any input [default: the last]
        #[arg(long)]
        frame: Option<u32>,
    },
    /// Print a match in words: The Trial turn by turn, and the other games' scoring moments
    Log(OneMatch),
    /// Name the first frame and fields in which two replays or reports differ
    ///
    /// The status is 0 if they are the same, and 1 if they differ.
    Diff {
        /// A replay or a desync report
        a: PathBuf,
        /// Another. Without it, the two states in the report A are compared
        b: Option<PathBuf>,
    },
}

/// A file, and which of its matches is meant.
#[derive(clap::Args)]
struct OneMatch {
    /// A replay or a desync report
    file: PathBuf,
    /// Which match of a cup or a night, from 1
    #[arg(long = "match", value_name = "N", default_value_t = 1)]
    number: usize,
}

impl OneMatch {
    fn load(&self, output: Output) -> Result<MatchLog, Failure> {
        let replay = load_as_far_as_it_goes(&self.file, output)?;
        let (logs, number) = (replay.logs(), self.number);
        let log = number.checked_sub(1).and_then(|index| logs.get(index));
        log.cloned().ok_or_else(|| {
            let message = format!("there is no match {number}: the file has {}", logs.len());
            Failure::new("no-such-match", message)
        })
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    match (&arguments.command, &arguments.file) {
        (Some(Command::Verify { files }), _) => verify_all(files, output),
        (Some(Command::Dump { chosen, frame }), _) => dump(&chosen.load(output)?, *frame, output),
        (Some(Command::Log(chosen)), _) => log(&chosen.load(output)?, output),
        (Some(Command::Diff { a, b }), _) => diff::run(a, b.as_deref(), output),
        (None, Some(file)) => watch(file, output),
        (Some(Command::List), _) | (None, None) => list(output),
    }
}

#[cfg(feature = "window")]
fn watch(file: &Path, output: Output) -> Result<(), Failure> {
    let replay = load_as_far_as_it_goes(file, output)?;
    super::play::windowed::open(output, |settings| {
        let viewer = crate::app::screens::replays::ReplayViewer::new(&replay, settings);
        let viewer = viewer.map_err(|error| bad_file(file, error))?;
        Ok(|_: &_| viewer)
    })
}

#[cfg(not(feature = "window"))]
fn watch(file: &Path, output: Output) -> Result<(), Failure> {
    load(file)?;
    super::play::windowed::title(output)
}

fn bad_file(file: &Path, cause: impl std::fmt::Display) -> Failure {
    let message = format!("{}: {cause}", file.display());
    Failure::new("bad-file", escaped(message))
}

fn load(file: &Path) -> Result<Replay, Failure> {
    let (folder, name) = Directory::holding(file);
    Replay::load(&folder, &name).map_err(|error| bad_file(file, error))
}

fn load_as_far_as_it_goes(file: &Path, output: Output) -> Result<Replay, Failure> {
    let replay = load(file)?;
    if replay.is_truncated() {
        output.remark(format_args!("note: {}", truncation(file, &replay).message));
    }
    Ok(replay)
}

fn truncation(file: &Path, replay: &Replay) -> Failure {
    let frames = replay.logs().last().map_or(0, MatchLog::frames);
    let place = place(replay, replay.logs().len() - 1);
    let cause = format!("the file is truncated: it plays as far as frame {frames}{place}");
    bad_file(file, cause)
}

/// Which match this is, in words, if the file has several.
fn place(replay: &Replay, index: usize) -> String {
    match replay.logs().len() {
        1 => String::new(),
        _ => format!(" in match {}", index + 1),
    }
}

/// Scores by slot, such as `3 to 1 to 4`.
fn in_words(scores: &[i32]) -> String {
    Vec::from_iter(scores.iter().map(i32::to_string)).join(" to ")
}

fn verify_all(files: &[PathBuf], output: Output) -> Result<(), Failure> {
    if let [file] = files {
        return verify(file, output);
    }
    let failures = files.iter().filter_map(|file| verify(file, output).err());
    match failures.inspect(|failure| output.failure(failure)).count() {
        0 => Ok(()),
        failed => {
            let message = format!("{failed} of {} files did not verify", files.len());
            Err(Failure::new("bad-file", message))
        }
    }
}

fn verify(file: &Path, output: Output) -> Result<(), Failure> {
    let replay = load(file)?;
    for (index, result) in replay.verify().enumerate() {
        let place = place(&replay, index);
        let last =
            result.map_err(|why| bad_file(file, format!("does not verify{place}: {why}")))?;
        if replay.logs()[index].ending().is_none() {
            break;
        }
        let (game, frames, checksum) = (last.name(), last.frame(), last.checksum());
        let (file, scores) = (file.display(), last.slot_scores());
        output.event(
            json!({
                "event": "verified", "file": file.to_string(), "match": index + 1, "game": game,
                "rules_version": replay.logs()[index].setup().rules_version(), "frames": frames,
                "scores": scores, "checksum": checksum.to_string(),
                "players": last.players(), "ranks": last.ranks(),
            }),
            format_args!(
                "{}: verified {game}, {frames} frames, {}, checksum {checksum}",
                escaped(&file),
                in_words(&scores)
            ),
        );
    }
    match replay.is_truncated() {
        true => Err(truncation(file, &replay)),
        false => Ok(()),
    }
}

fn dump(log: &MatchLog, frame: Option<u32>, output: Output) -> Result<(), Failure> {
    let (last, frame) = (log.frames(), frame.unwrap_or(log.frames()));
    let state = replay::state_at(log, frame).ok_or_else(|| {
        let message = format!("there is no frame {frame}: the match has frames 0 to {last}");
        Failure::new("no-such-frame", message)
    })?;
    if let Err(why) = replay::verify(log) {
        output.remark(format_args!("note: the match does not verify: {why}"));
    }
    let inputs = frame
        .checked_sub(1)
        .and_then(|before| log.slot_inputs(before));
    let object = json!({
        "event": "state", "game": state.name(), "frame": frame, "inputs": inputs,
        "scores": state.slot_scores(), "checksum": state.checksum().to_string(), "state": state.to_json(),
    });
    output.event(object.clone(), format_args!("{object:#}"));
    Ok(())
}

fn log(log: &MatchLog, output: Output) -> Result<(), Failure> {
    // Inputs that no longer lead to the recorded states would tell of a match that nobody played.
    replay::verify(log)
        .map_err(|why| Failure::new("bad-file", format!("the match does not verify: {why}")))?;
    log::print(log, output);
    Ok(())
}

fn list(output: Output) -> Result<(), Failure> {
    let library = Library::open();
    let entries = library.list();
    let entries = entries.map_err(|error| Failure::new("bad-file", error))?;
    if entries.is_empty() {
        output.remark(format_args!("no replays yet in {}", library.locate("")));
    }
    for entry in entries {
        let file = library.locate(&entry.name);
        match &entry.contents {
            Ok(overview) => list_file(&file, entry.kept, overview, output),
            Err(error) => output.remark(escaped(format_args!("note: {file}: {error}"))),
        }
    }
    Ok(())
}

fn list_file(file: &str, kept: bool, overview: &Overview, output: Output) {
    for (summary, ranks) in overview.matches.iter().zip(&overview.ranks) {
        let (game, scores) = (summary.game, in_words(&summary.slot_scores));
        let date = platform::local_time(summary.started_unix_seconds);
        let verdict = verdict_in_words(&Verdict::of(ranks.as_deref()), &summary.slot_names);
        output.event(
            json!({
                "event": "replay", "file": file, "kept": kept, "game": game.name(),
                "started": summary.started_unix_seconds, "names": summary.slot_names,
                "scores": summary.slot_scores, "frames": summary.frames,
                "players": summary.slot_names.len(), "ranks": ranks,
                "winner": ranks.and_then(|it| sole_winner(&it)), "abandoned": ranks.is_none(),
            }),
            escaped(format_args!(
                "{date}  {game:<11}{scores:<20}  {verdict}  {file}"
            )),
        );
    }
}
