//! The gallery's pictures of local play and the settings.

use std::rc::Rc;

use super::GalleryScene;
use crate::app::prelude::*;
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::screens::settings::SettingsScreen;
use crate::net::Options;
use crate::session::{Device, Person, Profile};
use crate::sim::Help;

const DESK: &[Device] = &[Device::Mouse, Device::Keys];
const PADS: &[Device] = &[Device::Pad; 2];
const ALONE: &[Device] = &[Device::Keys, Device::Bot(Level::Hard)];
const TOUCH: &[Device] = &[Device::Touch, Device::Bot(Level::Easy)];
const ONE_OF_FOUR: &[Device] = &[
    Device::Keys,
    Device::Bot(Level::Easy),
    Device::Bot(Level::Normal),
    Device::Bot(Level::Hard),
];
const PHONES: &[Device] = &[Device::Keys, Device::Phone, Device::Phone];
const SOFA: &[Device] = &[Device::Mouse, Device::Keys, Device::Pad, Device::Pad];

fn play(name: impl Into<String>, games: &[GameId], devices: &'static [Device]) -> GalleryScene {
    let games = games.to_vec();
    GalleryScene::new(name, move || {
        let people = (0..).zip(devices).map(|(id, &device)| Person {
            help: if id == 2 { Help::High } else { Help::Off },
            ..Person::new(id, device)
        });
        let (app, plan) = (
            App::default(),
            Plan::new(people.collect(), Options::default()),
        );
        let adjust = Rc::new(|profile: &mut Profile| profile.seed = Some(1));
        Play::new(
            Way::Local(app.settings.playlist(&games)),
            Plan { adjust, ..plan },
            &app,
        )
    })
    .with_pads(devices.iter().filter(|&&it| it == Device::Pad).count())
}

pub fn all() -> Vec<GalleryScene> {
    use KeyCode::{Down, Enter, Escape, Space, Tab};
    let yard = &[GameId::GhostYard];
    let mut all = vec![
        play("seats-cup", GameId::ALL, &ALONE[..1]),
        play("pause-button", &[GameId::Trial], TOUCH)
            .after(&[Enter, Enter].map(Key))
            .by_touch(),
        play("seats-cup-four", GameId::ALL, SOFA),
        play("seats-phones", yard, PHONES),
        play("seats-phones-awaited", yard, PHONES).after(&[Key(Escape)]),
        play("controls-phones", yard, PHONES).after(&[Escape, Enter].map(Key)),
        play("seats-player", yard, ALONE).after(&[Tab, Tab, Enter].map(Key)),
    ];
    for &game in GameId::ALL {
        let tried = [Key(Enter), Key(Space), Pad(PadButton::South)];
        let paused = [
            Key(Enter),
            Key(Enter),
            Pad(PadButton::Start),
            Key(Down),
            Key(Escape),
            Key(Down),
            Key(Enter),
        ];
        all.extend([
            play(format!("seats-{game}"), &[game], ALONE),
            play(format!("seats-{game}-four"), &[game], SOFA),
            play(format!("controls-{game}-four"), &[game], SOFA).after(&tried),
            play(format!("controls-{game}-practising"), &[game], ONE_OF_FOUR)
                .after(&[Enter, Tab, Space].map(Key)),
            play(format!("pause-controls-{game}"), &[game], &SOFA[..3]).after(&paused),
        ]);
        for (name, devices) in [
            ("desk", DESK),
            ("pads", PADS),
            ("alone", ALONE),
            ("touch", TOUCH),
        ] {
            all.push(
                play(format!("controls-{game}-{name}"), &[game], devices).after(&[Key(Enter)]),
            );
        }
    }
    let paused = |name, keys: &[KeyCode]| {
        let keys: Vec<_> = [Enter, Enter, Down, Escape]
            .iter()
            .chain(keys)
            .copied()
            .map(Key)
            .collect();
        play(name, &[GameId::MoleHole], DESK).after(&keys)
    };
    all.extend([
        paused("pause", &[]),
        paused("pause-controls", &[Down, Enter]),
        paused("pause-leave", &[Down, Down, Down, Enter]),
    ]);
    for (name, screen) in SettingsScreen::every_tab() {
        all.push(GalleryScene::new(format!("settings-{name}"), screen));
    }
    // By Tab, which leads to the same place however the screen is laid out.
    let pad = [PadButton::South, PadButton::Down, PadButton::South].map(Pad);
    let keyboard = [&[Key(Tab); 6][..], &pad].concat();
    all.push(GalleryScene::new("settings-keyboard", SettingsScreen::default).after(&keyboard));
    let rebinding = [
        &[Key(Tab); 4][..],
        &[Key(Enter)],
        &[Key(Tab); 7],
        &[Key(Enter)],
    ]
    .concat();
    all.push(GalleryScene::new("settings-rebinding", SettingsScreen::default).after(&rebinding));
    let clash = [&rebinding[..], &[Key(KeyCode::W)]].concat();
    all.push(GalleryScene::new("settings-conflict", SettingsScreen::default).after(&clash));
    all
}
