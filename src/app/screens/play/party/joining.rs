//! How people at this machine, and bots, get a place in the party.

use super::Context;
use crate::app::devices::{Devices, Holding, Seating, Source};
use crate::app::prelude::*;
use crate::app::screens::options;
use crate::session::{Device, Party, Person, Request};

/// A device joins, if the press was its way of joining. Whoever came by mouse leaves it to the
/// newcomer and keeps the keyboard. Any other seated device is choosing in the menu.
pub fn by_press(context: &mut Context, source: Source, control: Control) -> bool {
    // Enter, the arrows and the left button stay with the menu, which anyone may work.
    let joins = matches!(
        control,
        Key(KeyCode::Space) | Mouse(MouseButton::Right) | Pad(PadButton::South | PadButton::Start)
    );
    if !joins {
        return false;
    }
    if context.seating.offer_pad(source) {
        return true;
    }
    let holder = context.seating.holder(source);
    let hands_over = source == Source::Mouse && context.seating.holder(Source::Keys).is_none();
    if !has_place(context.party) || (holder.is_some() && !hands_over) {
        return false;
    }
    if let Some(player) = holder.and_then(|slot| context.party.players.get(slot.index())) {
        seat(
            context,
            player.person.clone(),
            Holding::Device(Source::Keys),
        );
    }
    add_person(context, source);
    true
}

/// Seats someone new with this device.
pub fn add_person(context: &mut Context, source: Source) {
    context.requests.extend(make_room(context.party, 1));
    let holding = Holding::Device(source);
    let id = context.seating.free_id(context.party, Some(holding));
    seat(context, Person::new(id.0, holding.device()), holding);
}

pub fn add_bot(context: &mut Context) {
    let id = context.seating.free_id(context.party, None);
    context
        .requests
        .push(Request::Seat(Person::new(id.0, Device::Bot(Level::Normal))));
}

/// Seats a person with a device, or gives them another.
pub fn seat(context: &mut Context, person: Person, holding: Holding) {
    context.seating.give(person.id, holding);
    context.requests.push(Request::Seat(Person {
        device: holding.device(),
        ..person
    }));
}

/// Sends one of this machine's bots away, if with `coming` more people the party would be over
/// full, or one too many for the format that was chosen.
pub fn make_room(party: &Party, coming: usize) -> Option<Request> {
    let players = party.players.len() + coming;
    let is_crowded = players > party.capacity
        || (players == 3 && party.playlist.setups().iter().all(options::is_for_two));
    own_bot(party)
        .filter(|_| is_crowded)
        .map(|bot| Request::Unseat(bot.id))
}

fn own_bot(party: &Party) -> Option<&Person> {
    let here = party.players.iter().filter(|player| player.is_here);
    here.map(|player| &player.person)
        .rfind(|person| person.level().is_some())
}

pub fn has_place(party: &Party) -> bool {
    party.players.len() < party.capacity || own_bot(party).is_some()
}

/// Whoever holds the pointer changes between the mouse and the touch screen with a press of either.
pub fn follow_pointer(context: &mut Context, source: Source) {
    let holding = Holding::Device(source);
    let holder = context.seating.holder(source);
    let changed = holder.filter(|&slot| context.seating.of(slot) != Some(holding));
    if let Some(player) = changed.and_then(|slot| context.party.players.get(slot.index())) {
        seat(context, player.person.clone(), holding);
    }
}

/// The devices that nobody holds. A touch screen may well have no keyboard beside it.
pub fn free_devices(devices: &Devices, seating: &Seating) -> Vec<Source> {
    let keys = (!devices.points_by_touch).then_some(Source::Keys);
    // A phone joins by itself, with a name.
    let plugged = devices.plugged().iter().copied();
    let pads = plugged.filter(|source| source.kind() == DeviceKind::Pad);
    let all = pads.chain([devices.pointer_source()]).chain(keys);
    all.filter(|&source| seating.holder(source).is_none())
        .collect()
}
