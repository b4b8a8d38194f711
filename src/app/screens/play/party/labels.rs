//! The words and pictures for what people play with.

use crate::app::devices::{DeviceId, Holding};
use crate::app::prelude::*;
use crate::session::Device;

pub fn device(device: Device) -> Phrase {
    match (Holding::of(device), device) {
        (Some(holding), _) => holding.kind().label(),
        (None, Device::Bot(level)) => games::bot_name(level),
        (None, _) => tr!("party-takes-turns"),
    }
}

pub fn holding(holding: Holding) -> Phrase {
    match holding {
        Holding::Device(DeviceId::Pad(pad)) => tr!("party-pad", n = pad.0 + 1),
        _ => holding.kind().label(),
    }
}
