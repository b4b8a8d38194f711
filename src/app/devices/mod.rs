//! Mouse, touch, keys, gamepads and phones, from raw events to each slot's actions.
//!
//! The window feeds [`Devices`], which tidies what it hears into [`DeviceEvent`]s. Menus read those
//! directly; in a match a [`Seating`] says whose each is, and it joins that slot's [`Controls`].

mod bindings;
mod control;
mod controls;
mod device_event;
mod holding;
mod keyboard;
mod layout;
mod mouse;
mod pads;
mod seating;
mod state;

pub use bindings::{Action, Bindings};
pub use control::{Control, DeviceKind, PadButton, PhoneButton};
pub use controls::{ControlEvent, Controls, Touch};
pub use device_event::{DeviceEvent, DeviceId, KeyPress, PadId, PhoneId};
pub use holding::Holding;
pub use keyboard::KeyCodes;
pub use layout::Layout;
pub use pads::Pads;
pub use seating::{Desk, Seating};
pub use state::Devices;
