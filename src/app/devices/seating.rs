//! Which device each person at this machine holds, and so whose each press is.

use macroquad::input::KeyCode;

use super::{Control, DeviceEvent, DeviceKind, Devices, Source};
use crate::session::{Device, Party, PersonId};
use crate::sim::Slot;

/// What a person at this machine plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// This device.
    Device(Source),
    /// A gamepad or a phone that has been unplugged.
    Lost(Source),
    /// The next free gamepad, or the next phone that joins.
    Awaiting(DeviceKind),
}

impl Holding {
    /// For someone of whose device only the sort is known. A bot holds nothing, and nor does
    /// someone who takes turns.
    pub fn of(device: Device) -> Option<Self> {
        Some(match device {
            Device::Mouse => Self::Device(Source::Mouse),
            Device::Keys => Self::Device(Source::Keys),
            Device::Touch => Self::Device(Source::Touch),
            Device::Pad => Self::Awaiting(DeviceKind::Pad),
            Device::Phone => Self::Awaiting(DeviceKind::Phone),
            Device::Bot(_) | Device::Shared => return None,
        })
    }

    /// What sort of device it is.
    pub fn kind(self) -> DeviceKind {
        match self {
            Self::Device(source) | Self::Lost(source) => source.kind(),
            Self::Awaiting(kind) => kind,
        }
    }

    /// The same, as the rest of the party is told.
    pub fn device(self) -> Device {
        match self.kind() {
            DeviceKind::Mouse => Device::Mouse,
            DeviceKind::Keys => Device::Keys,
            DeviceKind::Pad => Device::Pad,
            DeviceKind::Touch => Device::Touch,
            DeviceKind::Phone => Device::Phone,
        }
    }

    /// Whether it is the mouse, the keyboard or the touch screen.
    pub fn is_at_desk(self) -> bool {
        !self.kind().is_handheld()
    }

    /// Whether nobody else can have `source` beside it. The mouse and a finger move one pointer.
    fn takes(self, source: Source) -> bool {
        let points = |source| matches!(source, Source::Mouse | Source::Touch);
        matches!(self, Self::Device(held) if held == source || (points(held) && points(source)))
    }
}

/// How a game shares one desk between two, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Desk {
    /// Who has the mouse, if the game says.
    pub mouse_slot: Option<Slot>,
    /// Whether the keyboard's right side goes with the mouse.
    pub splits_keyboard: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sitter {
    id: PersonId,
    holding: Holding,
    /// Whether the party has a place for them.
    is_present: bool,
    /// The slot that their device plays: their own, or while they rest, a borrower's.
    slot: Option<Slot>,
    /// A phone that was away when another device stood in for it.
    former: Option<Source>,
}

/// The people at this machine. Bots are the session's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating(Vec<Sitter>);

impl Seating {
    /// People in the first slots, with their slots' numbers as ids.
    #[cfg(test)]
    pub fn of_sources(sources: &[Source]) -> Self {
        let sitters = Slot::ALL
            .into_iter()
            .zip(sources)
            .map(|(slot, &source)| Sitter {
                id: PersonId(slot.index() as u32),
                holding: Holding::Device(source),
                is_present: true,
                slot: Some(slot),
                former: None,
            });
        Self(sitters.collect())
    }

    /// Hands someone a device.
    pub fn give(&mut self, id: PersonId, holding: Holding) {
        match self.0.iter_mut().find(|sitter| sitter.id == id) {
            Some(sitter) => (sitter.holding, sitter.former) = (holding, None),
            None => self.0.push(Sitter {
                id,
                holding,
                is_present: false,
                slot: None,
                former: None,
            }),
        }
    }

    /// Takes up the party's slots. Someone new gets a device of the sort that the party names, and
    /// someone who takes turns gets that of a person who rests (N2).
    pub fn follow(&mut self, party: &Party) {
        (self.0.iter_mut()).for_each(|it| (it.is_present, it.slot) = (false, None));
        let here = || party.present().into_iter().filter(|player| player.is_here);
        for player in here() {
            let (id, Some(usual)) = (player.person.id, Holding::of(player.person.device)) else {
                continue;
            };
            if self.0.iter().all(|sitter| sitter.id != id) {
                self.give(id, usual);
            }
            for sitter in self.0.iter_mut().filter(|sitter| sitter.id == id) {
                (sitter.is_present, sitter.slot) = (true, party.slot_of(player));
            }
        }
        let borrowers = here().filter(|player| player.person.device == Device::Shared);
        for slot in borrowers.filter_map(|player| party.slot_of(player)) {
            let resting = self
                .0
                .iter_mut()
                .filter(|it| it.is_present && it.slot.is_none());
            // One that works, and a phone last, since it is someone's own.
            let lender = resting.min_by_key(|it| {
                let is_missing = !matches!(it.holding, Holding::Device(_));
                (is_missing, it.holding.kind() == DeviceKind::Phone)
            });
            lender.into_iter().for_each(|it| it.slot = Some(slot));
        }
    }

    fn present(&self) -> impl Iterator<Item = &Sitter> {
        self.0.iter().filter(|sitter| sitter.is_present)
    }

    /// The people in the party who have a device of their own.
    pub fn owners(&self) -> impl Iterator<Item = PersonId> {
        self.present().map(|sitter| sitter.id)
    }

    /// Someone's own device, whoever plays with it next.
    pub fn held_by(&self, id: PersonId) -> Option<Holding> {
        (self.present().find(|it| it.id == id)).map(|sitter| sitter.holding)
    }

    /// Whose own a device is.
    pub fn owner_of(&self, source: Source) -> Option<PersonId> {
        (self.present().find(|it| it.holding.takes(source))).map(|sitter| sitter.id)
    }

    /// Whose device plays a slot.
    pub fn owner_at(&self, slot: Slot) -> Option<PersonId> {
        (self.present().find(|it| it.slot == Some(slot))).map(|sitter| sitter.id)
    }

    /// An id for whoever joins with `holding`, or for a bot. A device that asks again before the
    /// host has answered gets the same one.
    pub fn free_id(&self, party: &Party, holding: Option<Holding>) -> PersonId {
        // Nobody comes into the tickets of someone who has left a night, but by their name.
        let entrants = || party.night.iter().flat_map(|night| &night.entrants);
        let is_in_party = |id| party.here(id).is_some() || entrants().any(|it| it.person.id == id);
        let is_free = |&id: &PersonId| {
            let sitter = self.0.iter().find(|sitter| sitter.id == id);
            !is_in_party(id) && sitter.is_none_or(|sitter| Some(sitter.holding) == holding)
        };
        (0..).map(PersonId).find(is_free).expect("few are taken")
    }

    /// The people who have a slot.
    pub fn seated(&self) -> impl Iterator<Item = (Slot, Holding)> {
        let sitters = self.0.iter();
        sitters.filter_map(|sitter| Some((sitter.slot?, sitter.holding)))
    }

    /// What the person in a slot holds, if they are here.
    pub fn of(&self, slot: Slot) -> Option<Holding> {
        let mut seated = self.seated();
        seated.find_map(|(own, holding)| (own == slot).then_some(holding))
    }

    /// Whether this is the machine's own player, who was the first to sit down.
    pub fn is_first(&self, id: PersonId) -> bool {
        self.0.first().is_some_and(|sitter| sitter.id == id)
    }

    /// The slot of the only person here, if there is just one.
    pub fn lone_person(&self) -> Option<Slot> {
        let mut seated = self.seated();
        let (slot, _) = seated.next()?;
        seated.next().is_none().then_some(slot)
    }

    /// The slot that this device plays.
    pub fn holder(&self, source: Source) -> Option<Slot> {
        let mut seated = self.seated();
        seated.find_map(|(slot, holding)| holding.takes(source).then_some(slot))
    }

    /// The people at the mouse, the keyboard or the touch screen.
    pub fn at_desk(&self) -> impl Iterator<Item = Slot> {
        (self.seated()).filter_map(|(slot, holding)| holding.is_at_desk().then_some(slot))
    }

    /// Whether two people share the mouse and keyboard.
    pub fn shares_desk(&self) -> bool {
        self.at_desk().count() > 1
    }

    /// The slot that a device's control belongs to. A person alone has every device but other
    /// people's phones, and a person alone at the desk has both the mouse and the keyboard.
    pub fn owner(&self, source: Source, control: Option<Control>, desk: Desk) -> Option<Slot> {
        if let Some(slot) = (self.lone_person()).filter(|_| source.kind() != DeviceKind::Phone) {
            return Some(slot);
        }
        if source.kind().is_handheld() {
            return self.holder(source);
        }
        if !self.shares_desk() {
            return self.at_desk().next();
        }
        // The mouse never goes to someone with a gamepad, or to a bot.
        let by_role = (desk.mouse_slot).filter(|&slot| self.at_desk().any(|it| it == slot));
        let mouse_slot = by_role.or(self.holder(Source::Mouse))?;
        let beside_mouse = desk.splits_keyboard && control.is_some_and(is_on_the_right);
        if source == Source::Keys && !beside_mouse {
            self.at_desk().find(|&slot| slot != mouse_slot)
        } else {
            Some(mouse_slot)
        }
    }

    /// Keeps track of the gamepads and phones. True if a player's was unplugged.
    pub fn follow_devices(&mut self, devices: &Devices) -> bool {
        let mut unplugged = false;
        for sitter in &mut self.0 {
            if let Holding::Device(source) = sitter.holding
                && source.kind().is_handheld()
                && (!devices.is_plugged(source)
                    || devices.events().contains(&DeviceEvent::Unplugged(source)))
            {
                sitter.holding = Holding::Lost(source);
                unplugged |= sitter.slot.is_some();
            }
        }
        for &source in devices.plugged() {
            self.offer(source, |_, holding| holding == Holding::Lost(source));
            if source.kind() == DeviceKind::Pad {
                self.offer(source, |_, it| it == Holding::Awaiting(DeviceKind::Pad));
            }
        }
        unplugged
    }

    /// Gives a spare pad to anyone who lacks one. True if someone did.
    pub fn offer_pad(&mut self, pad: Source) -> bool {
        pad.kind() == DeviceKind::Pad && self.offer(pad, |_, it| it.kind() == DeviceKind::Pad)
    }

    /// Gives a spare gamepad or phone to the first who lacks a device and `wants` it. True if
    /// someone did.
    pub fn offer(&mut self, source: Source, wants: impl Fn(PersonId, Holding) -> bool) -> bool {
        let is_spare = self.owner_of(source).is_none();
        let lacks = |it: &Sitter| it.is_present && !matches!(it.holding, Holding::Device(_));
        let takers =
            (self.0.iter_mut()).filter(|it| is_spare && lacks(it) && wants(it.id, it.holding));
        // Those who play come before those who rest.
        let Some(sitter) = takers.min_by_key(|it| it.slot.is_none()) else {
            return false;
        };
        if let Holding::Lost(lost @ Source::Phone(_)) = sitter.holding {
            sitter.former = sitter.former.or(Some(lost)).filter(|&it| it != source);
        }
        sitter.holding = Holding::Device(source);
        true
    }

    /// Whether another device has taken a slot that was this phone's.
    pub fn has_stand_in(&self, phone: Source) -> bool {
        self.present().any(|sitter| sitter.former == Some(phone))
    }

    /// A phone takes its slot back from its stand-in, or else gives it up.
    pub fn settle_stand_in(&mut self, phone: Source, takes_back: bool) {
        let takes_back = takes_back && self.owner_of(phone).is_none();
        for sitter in self.0.iter_mut().filter(|it| it.former == Some(phone)) {
            sitter.former = None;
            if takes_back {
                sitter.holding = Holding::Device(phone);
            }
        }
    }

    /// After a press: a person alone changes to that device, and a spare pad finds a player. A phone
    /// is neither taken up nor put down in this way, since it must know whose it is.
    pub fn take_up(&mut self, source: Source) {
        if source.kind() == DeviceKind::Phone {
            return;
        }
        if self.lone_person().is_some() && self.present().count() == 1 {
            let changes = |it: &Sitter| it.slot.is_some() && it.holding.kind() != DeviceKind::Phone;
            let seated = self.0.iter_mut().filter(|sitter| changes(sitter));
            seated.for_each(|sitter| sitter.holding = Holding::Device(source));
        } else if source.kind() == DeviceKind::Pad && !self.offer_pad(source) {
            // A phone's battery may have run out.
            self.offer(source, |_, _| true);
        }
    }

    /// The people whose gamepad or phone isn't there.
    pub fn lacking(&self) -> impl Iterator<Item = (Slot, Holding)> {
        (self.seated()).filter(|(_, holding)| !matches!(holding, Holding::Device(_)))
    }

    /// Whether someone can't play until theirs is. A person alone always has the desk.
    pub fn lacks_device(&self) -> bool {
        self.lacking().next().is_some() && self.lone_person().is_none()
    }

    /// Whether someone has yet to be given a first phone.
    pub fn awaits_phone(&self) -> bool {
        (self.present()).any(|it| it.holding == Holding::Awaiting(DeviceKind::Phone))
    }
}

/// Whether it is one of the keys that go with the mouse when two split the keyboard.
#[rustfmt::skip]
pub(super) fn is_on_the_right(control: Control) -> bool {
    use KeyCode::*;
    matches!(control, Control::Key(
        Up | Down | Left | Right | Enter | RightShift | RightControl | Insert | Delete | Home | End
        | PageUp | PageDown | Kp0 | Kp1 | Kp2 | Kp3 | Kp4 | Kp5 | Kp6 | Kp7 | Kp8 | Kp9 | KpEnter
        | KpDecimal | KpDivide | KpMultiply | KpSubtract | KpAdd
    ))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::app::devices::PadId;
    use Source::{Keys, Mouse, Pad};

    /// The slots of the mouse, W, Up and the first pad.
    fn owners(
        sources: &[Source],
        mouse_slot: Option<Slot>,
        splits_keyboard: bool,
    ) -> [Option<usize>; 4] {
        let key = |key| Some(Control::Key(key));
        let presses = [
            (Mouse, None),
            (Keys, key(KeyCode::W)),
            (Keys, key(KeyCode::Up)),
            (Pad(PadId(0)), None),
        ];
        let (seating, desk) = (
            Seating::of_sources(sources),
            Desk {
                mouse_slot,
                splits_keyboard,
            },
        );
        presses.map(|(source, control)| seating.owner(source, control, desk).map(Slot::index))
    }

    #[test]
    fn one_person_at_the_desk_has_all_of_it() {
        assert_eq!(owners(&[Keys], Some(Slot::SECOND), false), [Some(0); 4]);
        assert_eq!(
            owners(&[Pad(PadId(0)), Keys], Some(Slot::FIRST), false),
            [1, 1, 1, 0].map(Some)
        );
    }

    #[test]
    fn two_at_the_desk_trade_devices_with_their_roles() {
        let pair = [Keys, Mouse];
        assert_eq!(
            owners(&pair, None, false),
            [Some(1), Some(0), Some(0), None]
        );
        assert_eq!(
            owners(&pair, Some(Slot::FIRST), false),
            [Some(0), Some(1), Some(1), None]
        );
        assert_eq!(owners(&pair, None, true), [Some(1), Some(0), Some(1), None]);
    }

    #[test]
    fn two_of_four_can_split_the_keyboard() {
        let four = [Pad(PadId(1)), Mouse, Pad(PadId(0)), Keys];
        assert_eq!(owners(&four, None, true), [1, 3, 1, 2].map(Some));
    }

    #[test]
    fn the_desk_keeps_its_devices_when_a_role_goes_to_a_pad() {
        let three = [Pad(PadId(0)), Keys, Mouse];
        assert_eq!(
            owners(&three, Some(Slot::FIRST), false),
            [2, 1, 1, 0].map(Some)
        );
    }

    #[test]
    fn pads_get_their_own_seats_back_in_any_order() {
        let both = Seating::of_sources(&[Pad(PadId(0)), Pad(PadId(1))]);
        let (mut seating, mut devices) = (both.clone(), Devices::default());
        assert!(seating.follow_devices(&devices));
        for (pad, still_lacks) in [(2, true), (1, true), (0, false)] {
            devices.pad_plugged(PadId(pad), true);
            assert!(!seating.follow_devices(&devices));
            assert_eq!(seating.lacks_device(), still_lacks);
            devices.end_frame(Duration::ZERO);
        }
        assert_eq!(seating, both);

        devices.pad_plugged(PadId(0), false);
        assert!(seating.follow_devices(&devices));
        assert!(!seating.offer_pad(Pad(PadId(1))) && seating.offer_pad(Pad(PadId(2))));
        assert_eq!(seating.holder(Pad(PadId(2))), Some(Slot::FIRST));
    }
}
