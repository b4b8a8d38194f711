//! `host`, `join`, `rejoin` and `watch` in the window, which opens on the party.

use std::rc::Rc;

use super::{HostArguments, Player, read_replies};
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::settings::Settings;
use crate::cli::network::Network;
use crate::cli::play::{PlayOptions, people, windowed};
use crate::cli::{Failure, Output};
use crate::net::{Hosting, Options, Target};
use crate::session::RejoinTicket;

pub fn host(arguments: &HostArguments, hosting: Hosting, output: Output) -> Result<(), Failure> {
    windowed::open(output, |settings| {
        let mut plan = plan(&arguments.player, settings)?;
        let party = arguments.party(Vec::new(), |game| settings.command_setup(game));
        plan.capacity = party.capacity;
        plan.starts_with = plan.starts_with.map(|_| arguments.players());
        plan.requests = arguments.invite.then(|| Rc::new(read_replies()));
        let way = if arguments.invite {
            Way::Invite(party.playlist)
        } else {
            Way::Host(hosting, party.playlist)
        };
        Ok(|app: &_| Play::new(way, plan, app))
    })
}

pub fn join(player: &Player, target: Target, output: Output) -> Result<(), Failure> {
    windowed::open(output, |settings| {
        let plan = plan(player, settings)?;
        Ok(|app: &_| Play::new(Way::Join(target), plan, app))
    })
}

pub fn rejoin(
    play_options: &PlayOptions,
    ticket: RejoinTicket,
    output: Output,
) -> Result<(), Failure> {
    windowed::open(output, |_| {
        let plan = windowed::plan(
            ticket.people().to_vec(),
            Options::default(),
            play_options,
            |_| {},
        )?;
        Ok(|app: &_| Play::rejoin(ticket, plan, app))
    })
}

pub fn watch(network: &Network, target: Target, output: Output) -> Result<(), Failure> {
    windowed::open(output, |settings| {
        let plan = Plan::new(Vec::new(), network.options_over(settings.network())?);
        Ok(|app: &_| Play::new(Way::Watch(target), plan, app))
    })
}

fn plan(player: &Player, settings: &Settings) -> Result<Plan, Failure> {
    let devices = windowed::devices(
        None,
        &player.play_options,
        &player.with[..player.count() - 1],
    );
    let people = people(devices, player.name.as_ref().unwrap_or(&settings.name));
    let (input_delay, fault) = (player.input_delay, player.inject_fault);
    let options = player.network.options_over(settings.network())?;
    windowed::plan(people, options, &player.play_options, move |profile| {
        (profile.input_delay, profile.fault) = (input_delay.or(profile.input_delay), fault);
    })
}
