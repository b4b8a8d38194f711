//! What players can press, and the card that tells them.

use crate::app::prelude::*;

pub const ACTIONS: &[Action] = &[
    Action::new(
        "up",
        &[
            Key(KeyCode::Up),
            Key(KeyCode::W),
            Pad(PadButton::Up),
            Pad(PadButton::StickUp),
        ],
    ),
    Action::new(
        "left",
        &[
            Key(KeyCode::Left),
            Key(KeyCode::A),
            Pad(PadButton::Left),
            Pad(PadButton::StickLeft),
        ],
    ),
    Action::new(
        "down",
        &[
            Key(KeyCode::Down),
            Key(KeyCode::S),
            Pad(PadButton::Down),
            Pad(PadButton::StickDown),
        ],
    ),
    Action::new(
        "right",
        &[
            Key(KeyCode::Right),
            Key(KeyCode::D),
            Pad(PadButton::Right),
            Pad(PadButton::StickRight),
        ],
    ),
    Action::new(
        "choose",
        &[
            Key(KeyCode::Enter),
            Key(KeyCode::Space),
            Pad(PadButton::South),
        ],
    ),
    Action::new(
        "back",
        &[
            Key(KeyCode::Backspace),
            Key(KeyCode::Q),
            Mouse(MouseButton::Right),
            Pad(PadButton::East),
        ],
    ),
];

/// The card of controls for a device.
pub fn hints(device: DeviceKind) -> Vec<Hint> {
    let back = Hint::actions(tr!("trial-action-back"), &["back"]);
    match device {
        DeviceKind::Touch => vec![Hint::fixed(
            tr!("trial-action-choose"),
            tr!("trial-hint-tap"),
        )],
        DeviceKind::Mouse => vec![
            Hint::fixed(tr!("trial-hint-point"), tr!("control-mouse")),
            Hint::fixed(tr!("trial-action-choose"), tr!("control-mouse-left")),
            back,
        ],
        DeviceKind::Keys | DeviceKind::Pad => vec![
            Hint::actions(tr!("trial-hint-look"), &["up", "left", "down", "right"]),
            Hint::actions(tr!("trial-action-choose"), &["choose"]),
            back,
        ],
    }
}
