//! What nearly every screen and view needs, in one import.

pub use macroquad::input::{KeyCode, MouseButton};

pub use super::devices::Control::{self, Key, Mouse, Pad};
pub use super::devices::{Action, ControlEvent, Controls, DeviceKind, PadButton, Touch};
pub(crate) use super::games;
pub use super::games::{
    ControlsCard, Cursor, Figure, Frame, Hint, Mood, Page, Player, Shot, View, Viewed,
};
pub use super::gfx::palette::{
    self, CREAM, DEEP_GREEN, DUSK, GOLD, GREEN, INK, NIGHT, ORANGE, PINK, PLUM, RED, SKY, TEAL,
    WHITE, WOOD, mix,
};
pub use super::gfx::{
    BUTTON_HEIGHT, Burst, CENTRE, Canvas, Color, Divide, Effects, HEIGHT, Outfit, Paint, Picture,
    Pose, Rect, SCREEN, Style, Vec2, WIDTH, at, centred, ease, vec2,
};
pub use super::shell::{Go, Screen};
pub use super::sound::{Sfx, Sound, Tune};
pub use super::state::App;
pub use super::text::Phrase;
pub(crate) use super::text::tr;
pub use super::ui::{Edit, Scroll, TextField, Ui};
pub use crate::bots::Level;
pub(crate) use crate::sim::{GameId, Input, PerSlot, Seat, Setup, Slot, Viewer};
