//! What a person at this machine plays with.

use super::{DeviceId, DeviceKind};
use crate::session::Device;

/// What a person at this machine plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holding {
    /// This device.
    Device(DeviceId),
    /// A gamepad or a phone that has been unplugged.
    Lost(DeviceId),
    /// The next free gamepad, or the next phone that joins.
    Awaiting(DeviceKind),
}

impl Holding {
    /// For someone of whose device only the sort is known. A bot holds nothing, and nor does
    /// someone who takes turns.
    pub fn of(device: Device) -> Option<Self> {
        Some(match device {
            Device::Mouse => Self::Device(DeviceId::Mouse),
            Device::Keys => Self::Device(DeviceId::Keys),
            Device::Touch => Self::Device(DeviceId::Touch),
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
    pub(super) fn takes(self, source: DeviceId) -> bool {
        let points = |source| matches!(source, DeviceId::Mouse | DeviceId::Touch);
        matches!(self, Self::Device(held) if held == source || (points(held) && points(source)))
    }
}
