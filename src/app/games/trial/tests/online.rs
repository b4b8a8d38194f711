//! The view of a match over a bad link.

use super::*;
use crate::app::games::any_view::{AnyView, TypedView};
use crate::bots::Bot;
use crate::desync::{Conditions, SimulatedParty};
use crate::replay::MatchLog;
use crate::session::{Certainty, Frontend, Party, Scene};

/// One peer of an online match: a bot plays, and the real view is watched.
struct Watcher {
    bot: Bot,
    show: TypedView<Trial>,
    /// For each die that was thrown on screen, the face in every frame in which it had one.
    dice: Vec<Vec<u8>>,
    was_tumbling: bool,
    /// The faces that the confirmed match rolled.
    truth: Vec<u8>,
}

impl Watcher {
    fn look(&mut self, scene: Scene<'_>, sound: &Sound) {
        self.show.update(scene, 1.0 / 60.0, sound);
        let playback = &self.show.view.playback;
        let is_tumbling = playback
            .animation
            .is_some_and(playback::Animation::is_tumbling);
        if is_tumbling && !self.was_tumbling {
            self.dice.push(Vec::new());
        }
        self.was_tumbling = is_tumbling;
        if let Some(face) = playback.roll.and_then(Event::face) {
            assert!(
                self.dice.len() <= self.truth.len(),
                "a face was shown before it was confirmed"
            );
            self.dice.last_mut().unwrap().push(face);
        }
    }
}

impl Frontend for Watcher {
    fn begin(&mut self, _: &MatchLog, _: &Party) {}

    fn input(&mut self, _: Slot, scene: Scene<'_>) -> Input {
        self.bot.input(scene.predicted, scene.confirmed)
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        self.show.stepped(simulation, certainty);
        if certainty == Certainty::Confirmed {
            self.truth.extend(
                simulation
                    .events::<Trial>()
                    .iter()
                    .filter_map(|event| event.face()),
            );
        }
    }
}

#[test]
fn t23_no_die_is_shown_with_two_faces_over_a_slow_and_lossy_link() {
    let (setup, sound) = (Setup::new(GameId::Trial, 7), Sound::new());
    let start = setup.start();
    let watchers = Seat::BOTH.map(|seat| Watcher {
        bot: Bot::new(GameId::Trial, Level::Normal, seat, 7),
        show: TypedView::new(&start, Viewer::Slot(seat.into())),
        dice: Vec::new(),
        was_tumbling: false,
        truth: Vec::new(),
    });
    let mut duel = SimulatedParty::duel(&setup, Conditions::new(150, 20, 5.0).into(), 7, watchers);
    while !duel.is_over() {
        let index = duel.tick_one_match();
        let member = &mut duel.members[index];
        if let Some(scene) = member.session.as_ref().and_then(|session| session.scene()) {
            member.frontend.look(scene, &sound);
        }
    }
    assert_eq!(
        duel.members[0].frontend.truth,
        duel.members[1].frontend.truth
    );
    for member in duel.members {
        assert!(member.has_finished());
        let (mut watcher, link) = (
            member.frontend,
            member.session.unwrap().link_report().unwrap(),
        );
        assert!(link.rollbacks > 10 && watcher.truth.len() > 10);
        watcher.dice.iter_mut().for_each(Vec::dedup);
        assert_eq!(
            watcher.dice,
            Vec::from_iter(watcher.truth.iter().map(|&face| vec![face]))
        );
    }
}
