//! Mouse, touch, keys and gamepads, from raw events to each seat's actions.
//!
//! The window feeds [`Devices`], which tidies what it hears into [`Signal`]s. Menus read those
//! directly; in a match a [`Seating`] says whose each is, and it joins that seat's [`Controls`].

mod bindings;
mod control;
mod controls;
mod hub;
mod keyboard;
mod layout;
mod mouse;
mod pads;
mod seating;
mod signal;

pub use bindings::{Action, Bindings};
pub use control::{Control, DeviceKind, PadButton};
pub use controls::{Controls, Event, Touch};
pub use hub::Devices;
pub use keyboard::KeyCodes;
pub use layout::Layout;
pub use pads::Pads;
pub use seating::{Desk, Seating, Sitter};
pub use signal::{KeyPress, PadId, Signal, Source};
