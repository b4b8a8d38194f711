//! The view with a real match behind it, worked through its players' controls.

mod guiding;
mod online;
mod phone;
mod planning;
mod screen;

use super::offers::Part;
use super::planner::Step;
use super::*;
use crate::app::devices::ControlEvent;
use crate::bots::Bot;
use crate::bots::trial::Aim;
use crate::sim::Simulation;
use crate::sim::trial::{Action as Deed, Card as Stance, Command, Refusal, Zone};

const MILL: Zone = Zone::new(1);
const SHACK: Zone = Zone::new(3);
const DESK: [DeviceKind; 2] = [DeviceKind::Mouse, DeviceKind::Keys];
const FAMILY: [DeviceKind; 4] = [
    DeviceKind::Mouse,
    DeviceKind::Keys,
    DeviceKind::Pad,
    DeviceKind::Pad,
];
const CLICK: Control = Mouse(MouseButton::Left);
const ENTER: Control = Key(KeyCode::Enter);

/// A party for so many, on a map.
fn party(players: i32, map: Map) -> Tuning {
    Tuning {
        format: 1,
        players,
        board: map as i32,
        ..Tuning::default()
    }
}

/// Every format, shape of teams and map, and some help.
fn every_kind() -> [Tuning; 5] {
    [
        Tuning::default(),
        Tuning {
            length: 1,
            ..party(2, Map::Mine)
        },
        party(3, Map::Lake),
        Tuning {
            help_first: 3,
            help_fourth: 3,
            ..party(4, Map::Woods)
        },
        Tuning {
            teams: 1,
            totem_points: 2,
            runner_health: 2,
            ..party(4, Map::Mine)
        },
    ]
}

/// The match at the start of each turn, as Easy bots play it.
fn turns(tuning: Tuning, seed: u64) -> Vec<Simulation> {
    let mut simulation = Simulation::new::<Trial>(tuning, seed);
    let mut bots = PerSlot::from_fn(simulation.players(), |slot| {
        Bot::for_slot(GameId::Trial, Level::Easy, slot, seed)
    });
    let mut turns = vec![simulation.clone()];
    while simulation.outcome().is_none() {
        let inputs = PerSlot::from_iter(
            bots.iter_mut()
                .map(|bot| bot.input(&simulation, &simulation)),
        );
        simulation.step_slots(&inputs);
        if !simulation.events::<Trial>().is_empty() {
            turns.push(simulation.clone());
        }
    }
    turns
}

/// People at one machine, of whom one at a time touches anything.
struct Table {
    simulation: Simulation,
    view: TrialView,
    controls: Vec<Controls>,
    /// Whose controls are worked.
    hands: Slot,
    devices: Vec<DeviceKind>,
    are_new: bool,
    events: Vec<Event>,
}

impl Table {
    /// With a view that has seen nothing before this moment.
    fn at(simulation: Simulation, devices: &[DeviceKind]) -> Self {
        let mut table = Self {
            view: TrialView::new(simulation.tuning::<Trial>().unwrap()),
            controls: vec![Controls::new(TrialView::ACTIONS); simulation.players()],
            simulation,
            hands: Slot::FIRST,
            devices: devices.to_vec(),
            are_new: false,
            events: Vec::new(),
        };
        table.step();
        table
    }

    fn new(tuning: Tuning, devices: &[DeviceKind]) -> Self {
        Self::at(Simulation::new::<Trial>(tuning, 1), devices)
    }

    /// A classic match at the first turn of its first round.
    fn begun(devices: &[DeviceKind]) -> Self {
        let mut table = Self::new(Tuning::default(), devices);
        table.click(Pick::Confirm);
        table.wait_for_a_turn();
        table.events.clear();
        table
    }

    fn frame(&self) -> Frame<Trial> {
        let mut frame = Frame::of(&self.simulation, Viewer::Public);
        for (player, &device) in frame.players.iter_mut().zip(&self.devices) {
            (player.device, player.is_newcomer) = (Some(device), self.are_new);
        }
        frame
    }

    fn step(&mut self) {
        let (frame, mut effects, sound) = (self.frame(), Effects::default(), Sound::new());
        self.controls.iter_mut().for_each(Controls::step);
        let inputs = PerSlot::from_fn(self.controls.len(), |slot| {
            self.view.input(slot, &self.controls[slot.index()], &frame)
        });
        self.simulation.step_slots(&inputs);
        let frame = self.frame();
        for &event in self.simulation.events::<Trial>() {
            self.events.push(event);
            self.view.cue(event, &frame, &mut effects, &sound);
        }
        self.view.update(&frame, 1.0 / 60.0, &mut effects, &sound);
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.step());
    }

    fn wait_for_a_turn(&mut self) {
        while self.view.open_turn().is_none() && self.simulation.outcome().is_none() {
            self.step();
        }
    }

    fn turn(&self) -> &Turn {
        self.view.turn.as_ref().unwrap()
    }

    fn planner(&self) -> &Planner {
        &self.turn().planner
    }

    fn queue(&mut self, events: [ControlEvent; 2]) {
        for event in events {
            self.controls[self.hands.index()].queue(event);
            self.step();
        }
    }

    fn tap(&mut self, control: Control) {
        self.queue([ControlEvent::Down(control), ControlEvent::Up(control)]);
    }

    fn click_at(&mut self, place: Rect) {
        self.controls[self.hands.index()].queue(ControlEvent::Pointer(place.center()));
        self.tap(CLICK);
    }

    fn click(&mut self, pick: Pick) {
        self.click_at(spots::place(self.planner(), pick).unwrap());
    }

    fn click_again(&mut self) {
        self.queue([ControlEvent::DoubleClick, ControlEvent::Up(CLICK)]);
    }

    /// Presses through the defaults until the turn is played, and waits for the next.
    fn play_by(&mut self, control: Control) {
        while self.view.open_turn().is_some() {
            self.tap(control);
            assert_eq!(self.refused(), None);
        }
        self.wait_for_a_turn();
    }

    fn refused(&self) -> Option<Refusal> {
        Some(self.view.turn.as_ref()?.refused?.0)
    }

    fn lesson(&self) -> Option<guide::Lesson> {
        self.view.guide.lesson(&self.frame(), self.turn())
    }
}
