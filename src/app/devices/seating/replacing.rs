//! Devices that are lost, and spare ones that take their place.

use super::{Seating, Sitter};
use crate::app::devices::{DeviceEvent, DeviceId, DeviceKind, Devices, Holding};
use crate::session::PersonId;
use crate::sim::Slot;

impl Seating {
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
    pub fn offer_pad(&mut self, pad: DeviceId) -> bool {
        pad.kind() == DeviceKind::Pad && self.offer(pad, |_, it| it.kind() == DeviceKind::Pad)
    }

    /// Gives a spare gamepad or phone to the first who lacks a device and `wants` it. True if
    /// someone did.
    pub fn offer(&mut self, source: DeviceId, wants: impl Fn(PersonId, Holding) -> bool) -> bool {
        let is_spare = self.owner_of(source).is_none();
        let lacks = |it: &Sitter| it.is_present && !matches!(it.holding, Holding::Device(_));
        let takers =
            (self.0.iter_mut()).filter(|it| is_spare && lacks(it) && wants(it.id, it.holding));
        // Those who play come before those who rest.
        let Some(sitter) = takers.min_by_key(|it| it.slot.is_none()) else {
            return false;
        };
        if let Holding::Lost(lost @ DeviceId::Phone(_)) = sitter.holding {
            sitter.former = sitter.former.or(Some(lost)).filter(|&it| it != source);
        }
        sitter.holding = Holding::Device(source);
        true
    }

    /// Whether another device has taken a slot that was this phone's.
    pub fn has_substitute(&self, phone: DeviceId) -> bool {
        self.present().any(|sitter| sitter.former == Some(phone))
    }

    /// A phone takes its slot back from its substitute, or else gives it up.
    pub fn settle_substitute(&mut self, phone: DeviceId, takes_back: bool) {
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
    pub fn switch_to_device(&mut self, source: DeviceId) {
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
