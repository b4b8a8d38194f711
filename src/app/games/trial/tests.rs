//! The view with a real match behind it, worked through a player's controls.

use super::planner::Step;
use super::*;
use crate::app::devices::Event as Device;
use crate::app::games::any_view::{AnyView, TypedView};
use crate::bots::Bot;
use crate::desync::{Conditions, SimulatedParty};
use crate::replay::MatchLog;
use crate::session::{Certainty, Party, Scene, Stage};
use crate::sim::Simulation;
use crate::sim::trial::{
    Action as Deed, Card as Stance, Cause, Command, LOADOUTS, Route, Tool, Unit, Zone,
};

const MILL: Zone = crate::sim::trial::Map::Woods.generators()[0];

/// Two people at one machine, of whom only the first touches anything.
struct Table {
    simulation: Simulation,
    view: TrialView,
    controls: [Controls; 2],
    devices: [DeviceKind; 2],
    events: Vec<Event>,
}

impl Table {
    fn new(devices: [DeviceKind; 2]) -> Self {
        let mut table = Self {
            simulation: Simulation::new::<Trial>(Tuning::default(), 1),
            view: TrialView::new(&Tuning::default()),
            controls: [(); 2].map(|()| Controls::new(TrialView::ACTIONS)),
            devices,
            events: Vec::new(),
        };
        table.step();
        table
    }

    /// A table at the first turn of the first round.
    fn begun(devices: [DeviceKind; 2]) -> Self {
        let mut table = Self::new(devices);
        table.click(Pick::Confirm);
        table.wait_for_a_turn();
        table.events.clear();
        table
    }

    fn frame(&self) -> Frame<Trial> {
        let mut frame = Frame::of(&self.simulation, Viewer::Public);
        for (player, device) in frame.players.iter_mut().zip(self.devices) {
            player.device = Some(device);
        }
        frame
    }

    fn step(&mut self) {
        let (frame, mut effects, sound) = (self.frame(), Effects::default(), Sound::new());
        self.controls.iter_mut().for_each(Controls::step);
        let inputs = Seat::BOTH.map(|seat| {
            self.view
                .input(seat.into(), &self.controls[seat.index()], &frame)
        });
        self.simulation.step(inputs);
        let frame = self.frame();
        for &event in self.simulation.events::<Trial>() {
            self.events.push(event);
            self.view.cue(event, &frame, &mut effects, &sound);
        }
        self.view.update(&frame, 1.0 / 60.0, &mut effects, &sound);
    }

    fn wait_for_a_turn(&mut self) {
        while self.view.turn.is_none() && self.frame().confirmed.mover().is_some() {
            self.step();
        }
    }

    fn planner(&self) -> &Planner {
        &self.view.turn.as_ref().unwrap().planner
    }

    fn tap(&mut self, control: Control) {
        for event in [Device::Down(control), Device::Up(control)] {
            self.controls[0].feed(event);
            self.step();
        }
    }

    fn click(&mut self, pick: Pick) {
        let choices = self.planner().choices();
        let choice = choices.iter().find(|choice| choice.pick == pick).unwrap();
        self.controls[0].feed(Device::Pointer(choice.rect.center()));
        self.tap(Mouse(MouseButton::Left));
    }

    fn refused(&self) -> Option<Refusal> {
        Some(self.view.turn.as_ref()?.refused?.0)
    }
}

const DESK: [DeviceKind; 2] = [DeviceKind::Mouse, DeviceKind::Keys];

#[test]
fn t9_the_card_and_move_can_be_taken_back_until_the_turn_is_confirmed() {
    let mut table = Table::begun(DESK);
    for pick in [
        Pick::Unit(Unit::Runner),
        Pick::Card(Stance::Sprint),
        Pick::Zone(MILL),
        Pick::Action(Deed::Repair),
    ] {
        table.click(pick);
    }
    table.click(Pick::Back);
    table.tap(Mouse(MouseButton::Right));
    table.tap(Key(KeyCode::Backspace));
    assert_eq!(
        (table.planner().step(), &table.events[..]),
        (Step::Card, &[][..])
    );
    for pick in [
        Pick::Card(Stance::Crouch),
        Pick::Zone(Zone::CENTRE),
        Pick::Action(Deed::Cleanse),
        Pick::Confirm,
    ] {
        table.click(pick);
    }
    table.wait_for_a_turn();
    assert_eq!(
        table.events,
        [
            Event::Began(Unit::Runner, Some(Stance::Crouch)),
            Event::Moved(Unit::Runner, Zone::CENTRE),
            Event::Cleansed(Unit::Runner, 1),
            Event::TurnOf(Side::Horrors)
        ]
    );
}

#[test]
fn a_double_click_on_wait_does_not_also_press_go_but_one_on_back_goes_back_twice() {
    let click_again = |table: &mut Table| {
        for event in [Device::DoubleClick, Device::Up(Mouse(MouseButton::Left))] {
            table.controls[0].feed(event);
            table.step();
        }
    };
    let mut table = Table::begun(DESK);
    for pick in [
        Pick::Unit(Unit::Runner),
        Pick::Card(Stance::Sprint),
        Pick::Zone(MILL),
        Pick::Action(Deed::Wait),
    ] {
        table.click(pick);
    }
    assert!(layout::CONFIRM.contains(table.controls[0].pointer().unwrap()));
    click_again(&mut table);
    assert_eq!(table.events, []);
    assert_eq!(table.planner().step(), Step::Confirm);
    table.click(Pick::Back);
    click_again(&mut table);
    assert_eq!(table.planner().step(), Step::Zone);
}

#[test]
fn t22_an_illegal_choice_gives_its_reason_and_changes_nothing() {
    let mut table = Table::begun(DESK);
    for (pick, refusal) in [
        (Pick::Unit(Unit::Trapper), Some(Refusal::OutOfTurn)),
        (Pick::Unit(Unit::Runner), None),
        (Pick::Card(Stance::Crouch), None),
        (
            Pick::Zone(crate::sim::trial::Map::Woods.generators()[1]),
            Some(Refusal::TooFar),
        ),
        (Pick::Zone(MILL), None),
        (Pick::Action(Deed::Cleanse), Some(Refusal::NoTotem)),
        (
            Pick::Action(Deed::Use(Tool::Flashlight, Unit::Trapper)),
            Some(Refusal::OutOfReach),
        ),
    ] {
        let before = table.planner().step();
        table.click(pick);
        assert_eq!(table.refused(), refusal);
        assert_eq!(table.planner().step() == before, refusal.is_some());
    }
    assert_eq!(table.events, []);
}

#[test]
fn t22_keys_alone_or_one_pad_alone_play_a_whole_match_for_both_sides() {
    for (device, choose) in [
        (DeviceKind::Keys, Key(KeyCode::Enter)),
        (DeviceKind::Pad, Pad(PadButton::South)),
    ] {
        let mut table = Table::new([device, DeviceKind::Mouse]);
        while table.simulation.outcome().is_none() {
            table.tap(choose);
            assert_eq!(table.refused(), None);
        }
        assert!(
            !table
                .events
                .iter()
                .any(|event| matches!(event, Event::TimedOut(_)))
        );
    }
}

#[test]
fn t22_the_directions_reach_every_answer() {
    let table = Table::begun(DESK);
    let mut horrors = table.planner().board;
    horrors.apply(&Tuning::default(), Event::TurnOf(Side::Horrors));
    let plans: [(Board, &[Pick]); 3] = [
        (
            Board::new(&Tuning::default(), crate::sim::trial::Map::Woods),
            &[Pick::Swap(0)],
        ),
        (
            table.planner().board,
            &[
                Pick::Unit(Unit::Botanist),
                Pick::Card(Stance::Sprint),
                Pick::Zone(MILL),
                Pick::Verb("medkit"),
            ],
        ),
        (horrors, &[Pick::Unit(Unit::Entity), Pick::Verb("block")]),
    ];
    for (board, picks) in plans {
        let mut planner = Planner::new(Tuning::default(), board);
        for &pick in picks {
            planner.choose(pick).unwrap();
            let (mut reached, mut next) = (vec![planner.focus], 0);
            while let Some(&from) = reached.get(next) {
                for direction in [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y] {
                    planner.focus = from;
                    planner.move_focus(direction);
                    reached.extend((!reached.contains(&planner.focus)).then_some(planner.focus));
                }
                next += 1;
            }
            let choices = planner.choices();
            assert!(
                choices
                    .iter()
                    .all(|choice| choice.is_shortcut || reached.contains(&choice.pick)),
                "after {pick:?}"
            );
        }
    }
}

#[test]
fn t22_a_repair_that_a_fatal_trap_prevents_has_one_certain_result() {
    let tuning = Tuning::default();
    let mut board = Board::new(&tuning, crate::sim::trial::Map::Woods);
    for event in [
        Event::RoundBegan(1),
        Event::TrapSet(MILL),
        Event::Hurt(
            Unit::Leader,
            tuning.leader_health as u8 - 1,
            Cause::Collapse,
        ),
    ] {
        board.apply(&tuning, event);
    }
    let faces = |card| {
        let command = Command {
            unit: Unit::Leader,
            card,
            route: Route::STAY.then(MILL),
            action: Deed::Repair,
        };
        let outcomes = advice::outcomes(&tuning, &board, command).into_iter();
        outcomes.map(|(faces, _)| faces.len()).collect::<Vec<_>>()
    };
    assert_eq!(faces(Stance::Sprint), [6]);
    assert_eq!(faces(Stance::Crouch), [1, 4, 1]);
}

#[test]
fn the_items_are_swapped_between_neighbours() {
    let mut table = Table::new(DESK);
    for pick in [Pick::Swap(0), Pick::Swap(1), Pick::Confirm] {
        table.click(pick);
    }
    assert_eq!(table.events[0], Event::Shared(LOADOUTS[3]));
}

#[test]
fn with_a_pad_each_nobody_plays_the_others_turn() {
    let mut table = Table::begun([DeviceKind::Pad; 2]);
    for _ in 0..100 {
        table.tap(Pad(PadButton::South));
    }
    assert_eq!(table.events.last(), Some(&Event::TurnOf(Side::Horrors)));
    assert_eq!(table.planner().step(), Step::Unit);
}

#[test]
fn t23_the_clock_does_not_give_the_winning_turn_away() {
    let mut table = Table::new([DeviceKind::Keys, DeviceKind::Mouse]);
    while table.frame().confirmed.mover().is_some() {
        table.tap(Key(KeyCode::Enter));
    }
    let clock = |table: &Table| panels::seconds_left(&table.frame(), &table.view.playback.board);
    assert_eq!(table.view.playback.board.winner(), None);
    assert_eq!(clock(&table), Some(20));
    while table.simulation.outcome().is_none() {
        table.step();
    }
    assert_eq!(clock(&table), None);
}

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

impl Stage for Watcher {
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
            member.stage.look(scene, &sound);
        }
    }
    assert_eq!(duel.members[0].stage.truth, duel.members[1].stage.truth);
    for member in duel.members {
        assert!(member.has_finished());
        let (mut watcher, link) = (member.stage, member.session.unwrap().link_report().unwrap());
        assert!(link.rollbacks > 10 && watcher.truth.len() > 10);
        watcher.dice.iter_mut().for_each(Vec::dedup);
        assert_eq!(
            watcher.dice,
            Vec::from_iter(watcher.truth.iter().map(|&face| vec![face]))
        );
    }
}
