//! A night's pages, the people to pick and their records.

use super::GalleryScene;
use crate::app::devices::Seating;
use crate::app::prelude::*;
use crate::app::screens::night::{Finale, Interlude, Pacing};
use crate::app::screens::play::night::lines_for_next;
use crate::app::screens::play::records::{NewHat, NewHats};
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::screens::records::RecordsScreen;
use crate::app::settings::Settings;
use crate::net::Options;
use crate::people::{Feat, People, PlayedMatch};
use crate::replay::Ending;
use crate::session::{Colour, Device, Hat, Looks, MatchResult, Party, Person};
use crate::sim::{Help, MAX_SLOTS, PerSlot, Rng, ranks_by_score};

const NAMES: [&str; 8] = [
    "Pin", "Pom", "Pam", "Totem", "Trapper", "Botanist", "Runner", "Leader",
];

fn family(count: usize) -> Vec<Person> {
    let devices = [Device::Mouse, Device::Keys, Device::Pad, Device::Pad];
    Vec::from_iter((0..count).map(|index| Person {
        name: NAMES[index].into(),
        help: if index == 2 { Help::Mid } else { Help::Off },
        looks: Looks {
            colour: (index == 1).then_some(Colour::Blue),
            hat: Hat::ALL.get(index * 5 % 13).copied().filter(|_| index != 3),
            hunter: None,
        },
        ..Person::new(
            index as u32,
            devices.get(index).copied().unwrap_or(Device::Shared),
        )
    }))
}

/// A night after so many matches with made-up results, which `people` have recorded.
fn night_after(count: usize, matches: usize, people: &mut People) -> Party {
    let mut party = Party::new(
        Settings::default().night_playlist(),
        family(count),
        MAX_SLOTS,
    );
    party.plan_night(|| 3);
    let mut rng = Rng::new(5);
    while party.leg < matches && !party.is_complete() {
        let start = party.setup().expect("they are enough").start();
        let scores = PerSlot::from_fn(start.players(), |_| rng.between(20, 160));
        let result = MatchResult {
            frames: 6000,
            ranks: ranks_by_score(&scores),
            deeds: scores.map(|_| std::array::from_fn(|_| rng.below(9) as u16)),
            scores,
            ..MatchResult::new(party.game(), &start, Ending::Played)
        };
        people.note_match(&PlayedMatch::new(&party, &result, &start));
        party.finish(result);
    }
    let present = Vec::from_iter(party.everyone().cloned());
    (party.last_night.iter()).for_each(|night| people.note_night(night, &present));
    party
}

/// A page with no session behind it.
struct Posed<F>(F);

impl<F: FnMut(&mut Ui)> Screen for Posed<F> {
    fn name(&self) -> &'static str {
        "night"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        (self.0)(ui);
        Go::Stay
    }
}

fn interlude(name: &str, count: usize, matches: usize, pacing: Pacing) -> GalleryScene {
    GalleryScene::new(format!("night-{name}"), move || {
        let party = night_after(count, matches, &mut People::default());
        let (mut interlude, mut seating) = (Interlude::default(), Seating::default());
        seating.assign_slots(&party);
        let mut hats = NewHats::default();
        for name in NAMES.iter().filter(|_| matches == 1) {
            hats.push(NewHat {
                name: name.to_string(),
                color: SKY,
                feat: Feat::HardBot,
                more: 1,
            });
        }
        Posed(move |ui: &mut Ui| {
            let night = party.night.as_ref().expect("it plays a night");
            ui.canvas
                .dress(party.players.iter().map(|it| games::outfit_of(&party, it)));
            interlude.frame(ui, night, &lines_for_next(&party, night, &seating), pacing);
            hats.frame(ui);
        })
    })
}

fn finale(name: &str, count: usize, is_podium: bool) -> GalleryScene {
    GalleryScene::new(format!("night-{name}"), move || {
        let party = night_after(count, usize::MAX, &mut People::default());
        let mut finale = Finale::new(&party.last_night.expect("it has been played out"));
        if is_podium {
            finale.show_podium();
        }
        Posed(move |ui: &mut Ui| _ = finale.frame(ui, tr!("play-continue")))
    })
}

/// Gives the machine so many people, who have played a night.
fn remembering(count: usize) -> impl Fn(&mut App) {
    move |app| app.change_people(move |people| _ = night_after(count, usize::MAX, people))
}

fn gathering(name: &str, count: usize) -> GalleryScene {
    gathering_of(name, family(count))
}

fn gathering_of(name: &str, people: Vec<Person>) -> GalleryScene {
    let scene = GalleryScene::new(format!("night-{name}"), move || {
        let (app, plan) = (
            App::default(),
            Plan::new(people.clone(), Options::default()),
        );
        Play::new(Way::Local(app.settings.night_playlist()), plan, &app)
    });
    scene.with_pads(2)
}

pub fn all() -> Vec<GalleryScene> {
    use KeyCode::{Enter, Tab};
    let records = |name| GalleryScene::new(name, RecordsScreen::default);
    vec![
        gathering("seats-alone", 1).with_app(remembering(8)),
        gathering("seats-three", 3).with_app(remembering(5)),
        gathering("seats-four", 4),
        gathering("seats-six", 6).with_app(remembering(8)),
        gathering("seats-eight", 8),
        gathering_of("seats-two-devices", family(6).split_off(2)),
        gathering_of("seats-three-devices", family(6).split_off(1)).with_app(remembering(8)),
        gathering("seats-player", 2)
            .with_app(remembering(2))
            .after(&[Tab, Tab, Enter].map(Key)),
        interlude("first", 4, 0, Pacing::Brisk),
        interlude("new-hat", 2, 1, Pacing::Held),
        interlude("eight", 8, 3, Pacing::Brisk),
        interlude("finale", 5, 11, Pacing::Watching),
        finale("awards", 5, false),
        finale("podium", 4, true),
        finale("podium-eight", 8, true),
        records("records-empty"),
        records("records").with_app(remembering(6)),
        records("records-editing")
            .with_app(remembering(2))
            .after(&[Tab, Enter].map(Key)),
        records("records-deleting")
            .with_app(remembering(2))
            .after(&[Tab, Tab, Enter].map(Key)),
    ]
}
