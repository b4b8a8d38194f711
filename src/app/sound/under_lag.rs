//! Listens to both ends of a MoleHole match over a slow link, where rollbacks replay each blow.

use super::{Mixer, Sfx, Sound, Tune, hit_detector};
use crate::app::devices::Seating;
use crate::app::games::Presenter;
use crate::app::settings::Settings;
use crate::bots::{Bot, Level};
use crate::desync::{Conditions, Member, SimulatedParty};
use crate::replay::MatchLog;
use crate::session::{Certainty, Frontend, Party, Scene, Session};
use crate::sim::molehole::{Controls, Event, MoleHole, Verdict};
use crate::sim::{GameId, Input, Setup, Simulation, Slot};

const RATE_HZ: f32 = 12_000.0;

/// One player's machine: a bot, the real frontend, and a recording of its speakers.
struct Machine {
    presenter: Presenter,
    bot: Bot,
    sound: Sound,
    mixer: Mixer,
    recording: Vec<f32>,
    /// Every effect that the view asked for.
    played: Vec<Sfx>,
    /// The events of every predicted step, replays included, and of every confirmed one.
    predicted: Vec<Event>,
    confirmed: Vec<Event>,
}

impl Machine {
    fn new(slot: Slot) -> Self {
        let sound = Sound::new();
        sound.tune(Tune::Game(GameId::MoleHole));
        Self {
            presenter: Presenter::new(Seating::default(), &Settings::default()),
            bot: Bot::for_slot(GameId::MoleHole, Level::Hard, slot, 7),
            mixer: Mixer::new(sound.clone()).unwrap(),
            sound,
            recording: Vec::new(),
            played: Vec::new(),
            predicted: Vec::new(),
            confirmed: Vec::new(),
        }
    }

    fn present(&mut self, scene: Scene<'_>) {
        self.presenter.update(scene, 1.0 / 60.0, &self.sound);
        self.played
            .extend(self.sound.requests().effects.iter().map(|play| play.sfx));
        for _ in 0..RATE_HZ as usize / 60 {
            let [left, right] = self.mixer.next_frame(1.0 / RATE_HZ);
            self.recording.push((left + right) / 2.0);
        }
    }

    fn times_played(&self, effect: Sfx) -> usize {
        self.played
            .iter()
            .filter(|&&played| played == effect)
            .count()
    }
}

impl Frontend for Machine {
    fn begin(&mut self, log: &MatchLog, party: &Party) {
        self.presenter.begin(log, party);
    }

    fn input(&mut self, _: Slot, scene: Scene<'_>) -> Input {
        // A bot holds so still that its blows are seldom replayed. Drumming on a button that means
        // nothing in play makes every prediction wrong, as a person's restless hand would.
        let controls = Controls::decode(self.bot.input(scene.predicted, scene.confirmed));
        let ready = scene.predicted.frame().is_multiple_of(2);
        Controls { ready, ..controls }.encode()
    }

    fn stepped(&mut self, simulation: &Simulation, certainty: Certainty) {
        self.presenter.stepped(simulation, certainty);
        match certainty {
            Certainty::Predicted => self.predicted.extend(simulation.events::<MoleHole>()),
            Certainty::Confirmed => self.confirmed.extend(simulation.events::<MoleHole>()),
        }
    }
}

fn hits(events: &[Event]) -> usize {
    let struck_pin = [
        Verdict::Hit,
        Verdict::UpgradedHit,
        Verdict::Slammed { occupied: true },
    ];
    let is_hit = |event: &&Event| matches!(event, Event::Blow { verdict, .. } if struck_pin.contains(verdict));
    events.iter().filter(is_hit).count()
}

fn thuds(events: &[Event]) -> usize {
    events
        .iter()
        .filter(|event| matches!(event, Event::Thud(_)))
        .count()
}

#[test]
fn each_hit_sounds_once_at_150_ms() {
    let mut setup = Setup::new(GameId::MoleHole, 5);
    setup.set("round_frames", 720).unwrap();
    let machines = [Slot::FIRST, Slot::SECOND].map(Machine::new);
    let mut duel = SimulatedParty::duel(&setup, Conditions::new(150, 10, 2.0).into(), 1, machines);
    let present = |member: &mut Member<Machine>| {
        if let Some(scene) = member.session.as_ref().and_then(Session::scene) {
            member.frontend.present(scene);
        }
    };
    while !duel.is_over() {
        let index = duel.tick_one_match();
        present(&mut duel.members[index]);
    }
    for member in &mut duel.members {
        (0..30).for_each(|_| present(member));
        let (machine, link) = (
            &member.frontend,
            member.session.as_ref().and_then(Session::link_report),
        );
        let (landed, simulated) = (hits(&machine.confirmed), hits(&machine.predicted));
        println!(
            "{landed} hits, simulated {simulated} times in {} rollbacks",
            link.unwrap().rollbacks
        );
        assert!(
            landed >= 5 && simulated > 2 * landed,
            "rollbacks must replay hits, or this shows nothing"
        );
        assert_eq!(machine.times_played(Sfx::MOLE_HIT), landed);
        assert_eq!(
            hit_detector::hits(&machine.recording, RATE_HZ).len(),
            landed
        );
        assert_eq!(
            machine.times_played(Sfx::MOLE_THUD),
            thuds(&machine.confirmed)
        );
    }
}
