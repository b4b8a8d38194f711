//! Mouse, touch, keys and gamepads, from raw events to each seat's actions.

mod bindings;
mod control;
mod controls;
mod layout;

pub use bindings::{Action, Bindings};
pub use control::{Control, DeviceKind, PadButton};
pub use controls::{Controls, Event, Touch};
pub use layout::Layout;
