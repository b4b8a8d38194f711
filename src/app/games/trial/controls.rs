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
    Action::new("details", &[Key(KeyCode::E), Pad(PadButton::North)]),
    Action::new("skip", &[Key(KeyCode::X), Pad(PadButton::West)]),
];

/// The actions that move the focus.
pub const DIRECTIONS: [&str; 4] = ["up", "left", "down", "right"];

/// The card of controls for a device.
pub fn hints(device: DeviceKind) -> Vec<Hint> {
    let action = |name| Hint::actions(tr!(format!("trial-action-{name}")), &[name]);
    let pointing = |control: Phrase| {
        vec![
            Hint::fixed(tr!("trial-hint-pick"), control.clone()),
            Hint::fixed(tr!("trial-hint-go"), control),
        ]
    };
    match device {
        DeviceKind::Touch | DeviceKind::Phone => pointing(tr!("trial-hint-tap")),
        DeviceKind::Mouse => [pointing(tr!("control-mouse-left")), vec![action("back")]].concat(),
        DeviceKind::Keys | DeviceKind::Pad => vec![
            Hint::actions(tr!("trial-hint-look"), &DIRECTIONS),
            action("choose"),
            action("back"),
            action("details"),
        ],
    }
}

/// The control to show on the screen for an action, to a player who has no pointer in hand.
pub fn key(player: &Player, action: &str) -> Option<Phrase> {
    let has_buttons = matches!(player.device, Some(DeviceKind::Keys | DeviceKind::Pad));
    player.binding(action).filter(|_| has_buttons)
}
