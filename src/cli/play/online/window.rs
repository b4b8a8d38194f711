//! `host`, `join` and `watch` in the window, which opens on the wait for the other side.

use std::rc::Rc;

use super::{HostArguments, Player, read_replies};
use crate::app::screens::online::{Meeting, Plan, Way};
use crate::app::settings::Settings;
use crate::cli::network::Network;
use crate::cli::play::windowed;
use crate::cli::{Failure, Output};
use crate::net::{Hosting, Target};
use crate::replay::Recorder;
use crate::session::Recording;

pub fn host(arguments: &HostArguments, hosting: Hosting, output: Output) -> Result<(), Failure> {
    let HostArguments { choice, player, .. } = arguments;
    play(player, output, |settings| {
        let programme = choice.programme(&player.manner, |game| settings.setup(game).clone());
        if arguments.invite {
            Way::Invite(programme)
        } else {
            Way::Host(hosting, programme)
        }
    })
}

pub fn join(player: &Player, target: Target, output: Output) -> Result<(), Failure> {
    play(player, output, |_| Way::Join(target))
}

pub fn watch(network: &Network, target: Target, output: Output) -> Result<(), Failure> {
    windowed::open(output, |settings| {
        let plan = Plan::new(
            Way::Watch(target),
            network.options_over(settings.network())?,
        );
        Ok(Some(Box::new(Meeting::new(plan))))
    })
}

fn play(
    player: &Player,
    output: Output,
    way: impl FnOnce(&Settings) -> Way,
) -> Result<(), Failure> {
    let Player {
        manner,
        input_delay,
        inject_fault,
        ..
    } = player;
    // Each try needs a recorder of its own. This one only shows that the file can be written.
    manner.recording()?;
    let (name, input_delay, fault, record) = (
        player.name.clone(),
        *input_delay,
        *inject_fault,
        manner.record.clone(),
    );
    windowed::open(output, |settings| {
        let way = way(settings);
        Ok(Some(Box::new(Meeting::new(Plan {
            requests: matches!(way, Way::Invite(_)).then(|| Rc::new(read_replies())),
            way,
            options: player.network.options_over(settings.network())?,
            bot: manner.bot,
            quits_at_end: manner.frames.is_some(),
            adjust: Rc::new(move |profile| {
                if let Some(name) = &name {
                    profile.name.clone_from(name);
                }
                if let Some(Ok(recorder)) = record.as_deref().map(Recorder::to_file) {
                    profile.recording = Recording::To(Box::new(recorder));
                }
                (profile.input_delay, profile.fault) = (input_delay.or(profile.input_delay), fault);
            }),
        }))))
    })
}
