//! The gallery's pictures of local play and the settings.

use super::Exhibit;
use crate::app::devices::{PadId, Seating, Sitter, Source};
use crate::app::prelude::*;
use crate::app::screens::play::Play;
use crate::app::screens::seats::Seats;
use crate::app::screens::settings::SettingsScreen;
use crate::app::settings::Settings;
use crate::session::{Programme, Recording};

const DESK: [Sitter; 2] = [Sitter::Person(Source::Mouse), Sitter::Person(Source::Keys)];
const PADS: [Sitter; 2] = [
    Sitter::Person(Source::Pad(PadId(0))),
    Sitter::Person(Source::Pad(PadId(1))),
];
const ALONE: [Sitter; 2] = [Sitter::Person(Source::Keys), Sitter::Bot(Level::Hard)];

fn play(name: impl Into<String>, game: GameId, sitters: [Sitter; 2]) -> Exhibit {
    let programme = Programme::single(Setup::new(game, 0));
    Exhibit::new(name, move || {
        Play::local(
            &programme,
            Seating(sitters.into()),
            &Settings::default(),
            1,
            Recording::Off,
        )
    })
}

pub fn all() -> Vec<Exhibit> {
    use KeyCode::{Down, Enter, Escape, Right, Space};
    let mut all =
        vec![Exhibit::new("seats-cup", || Seats::new(GameId::ALL.to_vec())).after(&[Key(Space)])];
    for &game in GameId::ALL {
        all.push(Exhibit::new(format!("seats-{game}"), move || {
            Seats::new(vec![game])
        }));
        for (name, sitters) in [("desk", DESK), ("pads", PADS), ("alone", ALONE)] {
            all.push(play(format!("controls-{game}-{name}"), game, sitters));
        }
    }
    let paused = |name, keys: &[KeyCode]| {
        let keys: Vec<_> = [Enter, Down, Escape]
            .iter()
            .chain(keys)
            .copied()
            .map(Key)
            .collect();
        play(name, GameId::MoleHole, DESK).after(&keys)
    };
    all.extend([
        paused("pause", &[]),
        paused("pause-controls", &[Down, Enter]),
        paused("pause-leave", &[Down, Down, Down, Enter]),
    ]);
    for (name, screen) in SettingsScreen::every_tab() {
        all.push(Exhibit::new(format!("settings-{name}"), screen));
    }
    let keyboard = [
        PadButton::Right,
        PadButton::South,
        PadButton::Down,
        PadButton::South,
    ];
    all.push(Exhibit::new("settings-keyboard", SettingsScreen::default).after(&keyboard.map(Pad)));
    let rebinding = [Down, Down, Down, Down, Enter, Right, Enter].map(Key);
    all.push(Exhibit::new("settings-rebinding", SettingsScreen::default).after(&rebinding));
    let clash = [&rebinding[..], &[Key(KeyCode::W)]].concat();
    all.push(Exhibit::new("settings-conflict", SettingsScreen::default).after(&clash));
    all
}
