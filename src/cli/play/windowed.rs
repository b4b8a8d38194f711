//! Opens the window, on the title screen or straight into a session.

use std::cell::Cell;
use std::rc::Rc;

use serde_json::json;

use super::announce::announce;
use super::{PlayOptions, Who};
use crate::app::screens::play::Plan;
use crate::app::settings::{Settings, SettingsFile};
use crate::app::{self, App, Go, Launch, Report, Screen};
use crate::cli::{Failure, Output, settings, wrong_usage};
use crate::net::Options;
use crate::replay::Recorder;
use crate::session::{Device, Notice, Person, Profile, Recording};

/// `verbena`, with no command.
pub fn title(output: Output) -> Result<(), Failure> {
    // The title screen has no errand to fail at.
    run(output, settings::load(output), Box::new(|_| Go::Stay)).map(drop)
}

/// Runs the app until it is closed, starting at the screen that `prepare` says how to make.
pub fn open<S: Screen + 'static, F: FnOnce(&App) -> S + 'static>(
    output: Output,
    prepare: impl FnOnce(&Settings) -> Result<F, Failure>,
) -> Result<(), Failure> {
    let settings = settings::load(output);
    let enter = prepare(settings.saved())?;
    // A command has failed if its last try did.
    run(output, settings, Box::new(|app| Go::push(enter(app))))?.map_or(Ok(()), Err)
}

/// The devices of those who play here. Unless it is given, the first has what is left of the desk.
pub(super) fn devices(
    first: Option<Who>,
    play_options: &PlayOptions,
    others: &[Who],
) -> Vec<Device> {
    let free_half = if others.contains(&Who::Mouse) {
        Who::Keys
    } else {
        Who::Mouse
    };
    let first = play_options
        .bot
        .map_or(first.unwrap_or(free_half).device(), Device::Bot);
    let devices: Vec<_> = [first]
        .into_iter()
        .chain(others.iter().map(|who| who.device()))
        .collect();
    let is_shared = |half| devices.iter().filter(|&&device| device == half).count() > 1;
    if is_shared(Device::Mouse) || is_shared(Device::Keys) {
        wrong_usage("two players can't have the same device; try mouse, keys, pad and phone");
    }
    devices
}

/// The plan of `people` who play with these options, with a last change to their profile.
pub(super) fn plan(
    people: Vec<Person>,
    options: Options,
    play_options: &PlayOptions,
    adjust: impl Fn(&mut Profile) + 'static,
) -> Result<Plan, Failure> {
    // Each try needs a recorder of its own. This one only shows that the file can be written.
    play_options.recording()?;
    let record = play_options.record.clone();
    let is_unattended =
        play_options.frames.is_some() || people.iter().all(|it| it.level().is_some());
    Ok(Plan {
        starts_with: is_unattended.then_some(2),
        quits_at_end: play_options.frames.is_some(),
        adjust: Rc::new(move |profile| {
            if let Some(Ok(recorder)) = record.as_deref().map(Recorder::to_file) {
                profile.recording = Recording::To(Box::new(recorder));
            }
            adjust(profile);
        }),
        ..Plan::new(people, options)
    })
}

/// Gives the last failure that no result made up for.
fn run(
    output: Output,
    settings: SettingsFile,
    first: Box<dyn FnOnce(&mut App) -> Go>,
) -> Result<Option<Failure>, Failure> {
    crate::platform::catch_stop();
    let (failure, mut has_result) = (Rc::new(Cell::new(None)), false);
    let latest = failure.clone();
    let report = Box::new(move |report: Report<'_>| match report {
        Report::Screen(name) => output.json(json!({"event": "screen", "name": name})),
        Report::PhoneAddress(url) => output.event(
            json!({"event": "phone", "url": url}),
            format_args!("To play on a phone, open {url} on it."),
        ),
        // The screen explains a failure and offers another try, so it doesn't end the program.
        Report::Notice(notice) => match (announce(notice, output), notice) {
            (Err(failure), _) => {
                output.failure(&failure);
                latest.set((!has_result).then_some(Failure {
                    was_said: true,
                    ..failure
                }));
            }
            (_, Notice::Started { .. } | Notice::Finished(_)) => {
                has_result = matches!(notice, Notice::Finished(_));
                latest.set(None);
            }
            _ => {}
        },
    });
    app::run(Launch {
        settings,
        first,
        report,
    })
    .map_err(|error| {
        Failure::new(
            "no-display",
            format!("{error}; `local`, `host` and `join` play without one with --headless"),
        )
    })?;
    crate::net::settle();
    Ok(failure.take())
}
