//! `verbena desync-test`.

use std::fmt::Write;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::replay::explain;
use super::{Failure, GameOptions, Games, Output, games};
use crate::desync::{Campaign, Choices, Desync, FailedMatch, Finding, Fixed, GameTally, Tally};
use crate::platform::{self, Shelf, StorageError};
use crate::replay::{MatchLog, Report, Witness};
use crate::session::{Fault, HandoverFault};
use crate::sim::{FRAMES_PER_SECOND, MAX_FRAMES, Seat, Setup};

/// With more, a match would spend most of its time stalled.
const MAX_LOSS_PERCENT: f64 = 90.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game to test
    #[arg(long, default_value = "all", value_parser = games(&["all"]))]
    game: Games,
    /// Slots in each match
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(2..=4))]
    players: u8,
    #[command(flatten)]
    options: GameOptions,
    /// Have members leave, crash, freeze, lose their links and return
    #[arg(long)]
    churn: bool,
    /// Matches in all; the games take turns
    #[arg(long, value_name = "N", default_value_t = 60, value_parser = value_parser!(u32).range(1..=100_000_000))]
    matches: u32,
    /// The first match's seed; each next match adds one
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The link's round trip [default: 0 to 350, by seed]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(..=5000))]
    rtt: Option<u32>,
    /// How much each trip varies [default: 0 to 60, by seed]
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(..=2000))]
    jitter: Option<u32>,
    /// Packets lost [default: 0 to 25, by seed]
    #[arg(long, value_name = "PCT", value_parser = loss_percent)]
    loss: Option<f64>,
    /// End each match after this many frames
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    frames: Option<u32>,
    /// Corrupt one peer's state each time this frame is simulated, to see it caught
    #[arg(long, value_name = "FRAME", value_parser = value_parser!(u32).range(1..=i64::from(MAX_FRAMES)))]
    inject_fault: Option<u32>,
    /// Which byte of the state to corrupt [default: one that leaves the game playable]
    #[arg(long, value_name = "N", requires = "inject_fault")]
    fault_byte: Option<usize>,
    /// Plant a mistake in how a slot changes hands, to see it caught
    #[arg(
        long,
        value_name = "KIND",
        requires = "churn",
        conflicts_with = "inject_fault"
    )]
    inject_handover_fault: Option<HandoverFault>,
}

fn loss_percent(text: &str) -> Result<f64, String> {
    let percent = text.trim_end_matches('%').parse().ok();
    let percent = percent.filter(|percent| (0.0..=MAX_LOSS_PERCENT).contains(percent));
    percent.ok_or_else(|| format!("it must be a number from 0 to {MAX_LOSS_PERCENT}"))
}

impl Arguments {
    fn campaign(&self) -> Campaign {
        let (byte, games) = (self.fault_byte, self.game.list.clone());
        let mut setups = Vec::from_iter(games.iter().map(|&game| Setup::new(game, 0)));
        let fields = self.options.apply(&mut setups, self.players.into());
        let chosen = setups.into_iter().zip(fields);
        Campaign {
            games: Vec::from_iter(chosen.map(|(setup, fields)| Choices { setup, fields })),
            matches: self.matches,
            seed: self.seed,
            fixed: Fixed {
                players: self.players.into(),
                has_churn: self.churn,
                handover_fault: self.inject_handover_fault,
                rtt_ms: self.rtt,
                jitter_ms: self.jitter,
                loss_percent: self.loss,
                frame_limit: self.frames,
                fault: self.inject_fault.map(|frame| Fault { frame, byte }),
            },
        }
    }

    /// The command that plays only this match.
    fn reproducing(&self, failed: &FailedMatch) -> String {
        fn option(name: &str, value: Option<impl std::fmt::Display>) -> String {
            value.map_or_else(String::new, |value| format!(" --{name} {value}"))
        }
        let (game, seed) = (failed.setup.game(), failed.seed);
        let handover_fault = self
            .inject_handover_fault
            .and_then(|it| it.to_possible_value());
        let parts = [
            format!("verbena desync-test --game {game} --matches 1 --seed {seed}"),
            option("players", Some(self.players).filter(|&players| players > 2)),
            self.options.words(),
            if self.churn { " --churn" } else { "" }.to_owned(),
            option("rtt", self.rtt),
            option("jitter", self.jitter),
            option("loss", self.loss),
            option("frames", self.frames),
            option("inject-fault", self.inject_fault),
            option("fault-byte", self.fault_byte),
            option(
                "inject-handover-fault",
                handover_fault.as_ref().map(PossibleValue::get_name),
            ),
        ];
        parts.concat()
    }

    /// A fault that can't happen would otherwise look like one that was missed.
    fn check_fault_byte(&self) -> Result<(), Failure> {
        for &game in &self.game.list {
            let bytes = Setup::new(game, 0).start().bytes().len();
            if let Some(byte) = self.fault_byte.filter(|&byte| byte >= bytes) {
                let message = format!("there is no byte {byte}: a state of {game} has {bytes}");
                return Err(Failure::new("no-fault", message));
            }
        }
        Ok(())
    }
}

pub fn run(arguments: &Arguments, output: Output) -> Result<(), Failure> {
    arguments.check_fault_byte()?;
    platform::catch_stop();
    let (bar, began) = (progress_bar(arguments.matches), platform::now());
    let tally = arguments.campaign().run(|tally| {
        bar.set_position(tally.matches().into());
        bar.set_message(tally.frames().to_string());
        !platform::stop_requested()
    });
    bar.finish_and_clear();

    let verdict = match &tally.failure {
        Some(failed) => Err(report_failure(
            failed,
            &arguments.reproducing(failed),
            output,
        )),
        None => {
            let played = tally.games.iter().filter(|game| game.matches > 0);
            played.for_each(|game| report_coverage(game, output));
            judge_a_clean_run(arguments, &tally)
        }
    };
    report_summary(&tally, platform::now() - began, output);
    verdict
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(matches: u32) -> ProgressBar {
    let template = "{wide_bar} {pos}/{len} matches, {msg} frames, {eta} left";
    let style = ProgressStyle::with_template(template).expect("the template is well formed");
    let bar = ProgressBar::new(matches.into()).with_style(style);
    bar.set_message("0");
    bar
}

fn judge_a_clean_run(arguments: &Arguments, tally: &Tally) -> Result<(), Failure> {
    let (played, wanted) = (tally.matches(), arguments.matches);
    if played < wanted {
        let message = format!("stopped after {played} of {wanted} matches");
        return Err(Failure::new("stopped", message));
    }
    if let Some(frame) = arguments.inject_fault {
        let message = format!("no fault was caught: did any match last until frame {frame}?");
        return Err(Failure::new("no-fault", message));
    }
    if arguments.inject_handover_fault.is_some() {
        let message = "no fault was caught: only a match of three or more hands slots over";
        return Err(Failure::new("no-fault", message));
    }
    // An option that is fixed puts the other choices' milestones out of reach.
    let is_whole = arguments.options.words().is_empty();
    match tally.games.iter().find(|game| is_whole && game.has_holes()) {
        Some(tally) => {
            let (game, matches, missed) = (tally.game, tally.matches, tally.missed().join(", "));
            let message = format!("{matches} matches of {game} never reached: {missed}");
            Err(Failure::new("not-reached", message))
        }
        None => Ok(()),
    }
}

fn report_coverage(tally: &GameTally, output: Output) {
    let (game, matches, frames) = (tally.game, tally.matches, tally.frames);
    let (missed, all) = (tally.missed(), tally.reached.len());
    let reached = all - missed.len();
    let mut text =
        format!("{game}: {matches} matches, {frames} frames, {reached} of {all} milestones");
    // In a short run, a hundred lines of "never" would bury the verdict and look like faults.
    for (name, matches) in tally.reached.iter().filter(|_| tally.is_long()) {
        let _ = match matches {
            0 => write!(text, "\n  {:>8}  {name}", "never"),
            _ => write!(text, "\n  {matches:>8}  {name}"),
        };
    }
    let object = json!({
        "event": "coverage", "game": game.name(), "matches": matches, "frames": frames,
        "reached": tally.reached, "missed": missed,
    });
    output.event(object, text);
}

fn report_summary(tally: &Tally, elapsed: Duration, output: Output) {
    let (matches, frames, rollbacks) = (tally.matches(), tally.frames(), tally.rollbacks());
    let finding = tally.failure.as_ref().map(|failed| &failed.finding);
    let desyncs = u32::from(matches!(finding, Some(Finding::Desync(_))));
    let seconds = elapsed.as_secs_f64();
    let speed = frames as f64 / f64::from(FRAMES_PER_SECOND) / seconds;
    let (handovers, restarts) = tally.churn();
    let churn = match handovers + restarts {
        0 => String::new(),
        _ => format!("handovers: {handovers}, restarts: {restarts}, "),
    };
    output.event(
        json!({
            "event": "summary", "matches": matches, "frames": frames, "rollbacks": rollbacks,
            "desyncs": desyncs, "seconds": seconds, "handovers": handovers, "restarts": restarts,
        }),
        format_args!(
            "matches: {matches}, frames: {frames}, rollbacks: {rollbacks}, {churn}desyncs: {desyncs}, \
             in {seconds:.1} s ({speed:.0}× real time)"
        ),
    );
}

fn report_failure(failed: &FailedMatch, command: &str, output: Output) -> Failure {
    let game = failed.setup.game();
    let desync = match &failed.finding {
        Finding::Desync(desync) => desync,
        Finding::Broken { frame, problem } => {
            let what = format!("{game} failed after frame {frame}: {problem}");
            return Failure::new("broken", format!("{what}. To reproduce it: {command}"));
        }
    };
    let (frame, between) = (desync.frame, desync.between.words());
    let mut text = format!("desync in {game} at frame {frame}, {between}:");
    let mut object = json!({
        "event": "desync", "game": game.name(), "frame": frame, "between": between,
        "command": command, "report": null,
    });
    explain(&desync.fields, &mut object, &mut text);
    match save_report(failed, desync) {
        Ok(path) => {
            let _ = write!(text, "\nreport: {path}");
            object["report"] = path.into();
        }
        Err(error) => output.remark(format_args!("note: no report was saved: {error}")),
    }
    output.event(object, text);
    Failure::new("desync", format!("a desync. To reproduce it: {command}"))
}

fn save_report(failed: &FailedMatch, desync: &Desync) -> Result<String, StorageError> {
    let mut simulation = failed.setup.start();
    let mut log = MatchLog::for_slots(failed.setup.clone(), Default::default());
    for inputs in &failed.inputs {
        simulation.step_slots(inputs);
        log.push_slots(inputs, simulation.checksum());
    }
    let report = Report {
        log,
        frame: desync.frame,
        seat: Seat::Second,
        witnesses: desync.states.clone().map(Witness::here),
    };
    report.save(&*platform::folder(Shelf::Reports))
}
