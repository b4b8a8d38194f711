//! How people at this machine, and bots, get a place in the party.

use super::Context;
use crate::app::devices::{DeviceId, Devices, Holding, Seating};
use crate::app::prelude::*;
use crate::app::screens::options;
use crate::people::Regular;
use crate::session::{Device, Party, Person, Request};

/// A device joins, if the press was its way of joining. Whoever came by mouse leaves it to the
/// newcomer and keeps the keyboard. Any other seated device is choosing in the menu.
pub fn by_press(context: &mut Context, source: DeviceId, control: Control) -> bool {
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
    let owner = context.seating.owner_of(source);
    let hands_over =
        source == DeviceId::Mouse && context.seating.owner_of(DeviceId::Keys).is_none();
    if !has_place(context.party) || (owner.is_some() && !hands_over) {
        return false;
    }
    if let Some(player) = owner.and_then(|id| context.party.here(id)) {
        seat(
            context,
            player.person.clone(),
            Holding::Device(DeviceId::Keys),
        );
    }
    add_person(context, Some(source), None);
    true
}

/// Seats a `regular` or someone new, with this device or else to take turns with the others'.
pub fn add_person(context: &mut Context, source: Option<DeviceId>, regular: Option<&Regular>) {
    // Someone who takes turns fills no place in a match, so the bots are still needed.
    if source.is_some() || context.party.present().len() >= context.party.most_people() {
        context.requests.extend(make_room(context.party, 1));
    }
    let holding = source.map(Holding::Device);
    let id = context.seating.free_id(context.party, holding);
    let person = Person::new(id.0, Device::Shared);
    let person = regular.map_or(person.clone(), |it| it.embody(person));
    match holding {
        Some(holding) => seat(context, person, holding),
        None => context.requests.push(Request::Seat(person)),
    }
}

/// Someone has picked a `regular` with `source`. That names whoever holds it, or else anyone who
/// is nameless, or else seats one more. False if there is nothing for them to play with.
pub fn pick(context: &mut Context, devices: &Devices, source: DeviceId, regular: &Regular) -> bool {
    let presser = context.seating.owner_of(source);
    let unnamed = nameless(context.party).min_by_key(|it| Some(it.id) != presser);
    let device = device_for(source, &free_devices(devices, context.seating));
    match unnamed {
        Some(person) => (context.requests).push(Request::Seat(regular.embody(person.clone()))),
        None if device.is_some() || can_share(context) => {
            add_person(context, device, Some(regular))
        }
        None => return false,
    }
    true
}

/// The people here who have no name, and no part in the night so far.
pub fn nameless(party: &Party) -> impl Iterator<Item = &Person> {
    let entrants = || party.night.iter().flat_map(|night| &night.entrants);
    let is_new = move |player| entrants().all(|it| !it.is(player) || it.gained == 0);
    let here = party
        .present()
        .into_iter()
        .filter(move |it| it.is_here && is_new(it));
    (here.map(|it| &it.person)).filter(|it| it.name.is_empty() && it.level().is_none())
}

/// Of the `free` devices, the one that asks, or if that has a player, any other.
pub fn device_for(source: DeviceId, free: &[DeviceId]) -> Option<DeviceId> {
    free.iter()
        .find(|&&it| it == source)
        .or(free.first())
        .copied()
}

/// Whether someone can join with no device, and take turns with the others' (N2).
pub fn can_share(context: &Context) -> bool {
    context.party.night.is_some() && context.is_host() && context.seating.owners().next().is_some()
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
    let players = party.present().len() + coming;
    let is_for_two =
        party.night.is_none() && party.playlist.setups().iter().all(options::is_for_two);
    let is_crowded = players > party.capacity || (players == 3 && is_for_two);
    own_bot(party)
        .filter(|_| is_crowded)
        .map(|bot| Request::Unseat(bot.id))
}

fn own_bot(party: &Party) -> Option<&Person> {
    let here = party.present().into_iter().filter(|player| player.is_here);
    here.map(|player| &player.person)
        .rfind(|person| person.level().is_some())
}

pub fn has_place(party: &Party) -> bool {
    party.present().len() < party.most_people() || own_bot(party).is_some()
}

/// Whoever holds the pointer changes between the mouse and the touch screen with a press of either.
pub fn follow_pointer(context: &mut Context, source: DeviceId) {
    let holding = Holding::Device(source);
    let owner = context.seating.owner_of(source);
    let changed = owner.filter(|&id| context.seating.holding_of(id) != Some(holding));
    if let Some(player) = changed.and_then(|id| context.party.here(id)) {
        seat(context, player.person.clone(), holding);
    }
}

/// The devices that nobody holds. A touch screen may well have no keyboard beside it.
pub fn free_devices(devices: &Devices, seating: &Seating) -> Vec<DeviceId> {
    let keys = (!devices.points_by_touch).then_some(DeviceId::Keys);
    // A phone joins by itself, with a name.
    let plugged = devices.plugged().iter().copied();
    let pads = plugged.filter(|source| source.kind() == DeviceKind::Pad);
    let all = pads.chain([devices.pointer_source()]).chain(keys);
    all.filter(|&source| seating.owner_of(source).is_none())
        .collect()
}
