//! The view without a window: pictures for everything, the devices, smoothing and verdicts.

mod party;

use std::collections::BTreeSet;

use super::asking::{self, Sign};
use super::*;
use crate::app::devices::ControlEvent::{Down, Pointer, Stick, Up};
use crate::app::text::Language;
use crate::bots::Bot;
use crate::sim::ghost_yard::{self as rules, Direction, Feature, Ghost, Topic, Vector};
use crate::sim::{Simulation, ghost_yard::Ground};

/// The start of a phase, reached by two bots.
fn reach(phase: Phase) -> Simulation {
    let mut simulation = Setup::new(GameId::GhostYard, 1).start();
    let mut bots = Seat::BOTH.map(|seat| Bot::new(GameId::GhostYard, Level::Hard, seat, 1));
    while frame_of(&simulation).predicted.phase() != phase {
        simulation.step(
            bots.each_mut()
                .map(|bot| bot.input(&simulation, &simulation)),
        );
    }
    simulation
}

fn frame_of(simulation: &Simulation) -> Frame {
    Frame::of(simulation, Viewer::Slot(Seat::First.into()))
}

/// A person, against rivals who do nothing.
struct Desk {
    slot: Slot,
    simulation: Simulation,
    view: GhostYardView,
    controls: Controls,
}

impl Desk {
    fn new(simulation: Simulation) -> Self {
        Self {
            slot: Slot::FIRST,
            simulation,
            view: GhostYardView::default(),
            controls: Controls::new(input::ACTIONS),
        }
    }

    /// Gives the controls of the last step.
    fn play(
        &mut self,
        events: &[crate::app::devices::ControlEvent],
        steps: u32,
    ) -> rules::Controls {
        events.iter().for_each(|&event| self.controls.queue(event));
        let mut input = Input::NEUTRAL;
        for _ in 0..steps {
            self.controls.step();
            input = self.view.input(self.slot, &self.controls, &self.frame());
            let mut inputs = PerSlot::from_fn(self.simulation.players(), |_| Input::NEUTRAL);
            inputs[self.slot] = input;
            self.simulation.step_slots(&inputs);
        }
        input.into()
    }

    fn click(&mut self, point: Vec2) {
        let button = Mouse(MouseButton::Left);
        self.play(&[Pointer(point), Down(button), Up(button)], 3);
    }

    fn frame(&self) -> Frame {
        Frame::of(&self.simulation, Viewer::Slot(self.slot))
    }

    fn state(&self) -> rules::State {
        self.frame().predicted
    }
}

#[test]
fn g6_each_colour_has_its_own_pattern_on_every_ghost_and_answer() {
    let art = include_str!("../../../../../assets/art/ghost-yard/ghosts.svg");
    let mut patterns = BTreeSet::new();
    for colour in pictures::COLOURS {
        let pattern = art
            .lines()
            .find(|line| line.contains(&format!("<pattern id=\"{colour}\"")));
        // Its shapes alone, as someone who can't tell the colours apart sees it.
        let shapes: Vec<_> = pattern
            .unwrap()
            .split(" d=\"")
            .skip(1)
            .map(|rest| rest.split('"').next())
            .collect();
        assert!(patterns.insert(shapes), "{colour}");
        let wearers = art
            .lines()
            .filter(|line| line.contains(&format!("-{colour}\" href")));
        let filled = wearers.filter(|line| line.contains(&format!("fill=\"url(#{colour})\"")));
        assert_eq!(
            filled.count(),
            usize::from(Feature::Kind.values()) + 1,
            "each kind, and the swatch"
        );
    }
}

#[test]
fn g9_every_question_and_answer_has_a_picture_of_its_own_and_words_that_fit() {
    for (index, topic) in Topic::ALL.into_iter().enumerate() {
        let picture = |topic: Topic| (asking::rebus(topic), topic.subject_feature());
        assert!(
            Topic::ALL[..index]
                .iter()
                .all(|&other| picture(other) != picture(topic))
        );
        assert_eq!(
            asking::rebus(topic).contains(&Sign::Subject),
            topic.subject_feature().is_some()
        );
    }
    for language in [Language::English, Language::Spanish] {
        let canvas = &mut Canvas::dry(language);
        for value in 0..6 {
            for topic in Topic::ALL {
                asking::board(canvas, topic, value);
                asking::tall_board(canvas, topic, value, notices::QUESTION);
            }
            for feature in Feature::ALL {
                pictures::feature(canvas, feature, value, CENTRE, 100.0);
                canvas.text(
                    pictures::words(feature, value, ""),
                    centred(CENTRE, 168.0, 32.0),
                    Style::new(22.0).one_line(),
                );
            }
            for colour in 0..6 {
                pictures::ghost(
                    canvas,
                    Ghost::from_features([value, colour, colour, 0]),
                    CENTRE,
                    180.0,
                );
            }
        }
        assert_eq!(canvas.take_faults(), BTreeSet::new());
    }
}

#[test]
fn a_mouse_alone_chooses_guesses_and_walks_to_a_platform() {
    let mut desk = Desk::new(reach(Phase::Hunters));
    desk.click(vec2(5.0, 5.0));
    assert!(!desk.state().has_chosen(Slot::FIRST), "a click on nothing");
    desk.click(layout::card(Direction::Down).center());
    assert!(desk.state().has_chosen(Slot::FIRST));
    assert_eq!(
        desk.state().player(Slot::FIRST).hunter(),
        rules::Hunter::Tinkerer
    );

    let mut desk = Desk::new(reach(Phase::Reading));
    desk.play(&[Pointer(layout::card(Direction::Up).center())], 5);
    desk.click(layout::card(Direction::Left).center());
    assert_eq!(
        desk.state().player(Slot::FIRST).hunch(),
        Some(Direction::Left)
    );
    let platform = layout::platform(&desk.frame(), Direction::Left);
    desk.play(&[Pointer(platform)], 560);
    let body = *desk.state().body(Slot::FIRST);
    assert!(layout::point(&desk.frame(), body.position).distance(platform) < 12.0);
    assert_eq!(body.velocity, Vector::ZERO);
}

#[test]
fn the_hunter_follows_the_pointer_whatever_else_is_pressed_until_a_direction_is() {
    let frame = frame_of(&reach(Phase::Arena));
    let [above, below] = [Direction::Up, Direction::Down].map(|it| layout::platform(&frame, it));
    for key in [KeyCode::Space, KeyCode::Enter, KeyCode::Escape].map(Key) {
        let mut desk = Desk::new(reach(Phase::Arena));
        desk.click(above);
        assert!(desk.play(&[Down(key), Up(key)], 3).stick[1] < 0);
        assert!(desk.play(&[Pointer(below)], 1).stick[1] > 0);

        let left = Key(KeyCode::A);
        desk.play(&[Down(left), Up(left)], 3);
        assert_eq!(desk.play(&[Pointer(above)], 1).stick, [0, 0]);
        for phase in [Phase::Reading, Phase::Arena] {
            while desk.state().phase() != phase {
                desk.play(&[], 1);
            }
        }
        assert!(desk.play(&[Pointer(below)], 1).stick[1] > 0);
    }
}

#[test]
fn letters_arrows_and_pad_steer_alike_and_opposite_keys_cancel() {
    use KeyCode::{A, D, Enter, Right, Space, W};
    let arena = reach(Phase::Arena);
    let read = |events: &[_]| Desk::new(arena.clone()).play(events, 4);
    let wanted = rules::Controls {
        stick: [22, -22],
        shove: true,
        ..Default::default()
    };
    assert_eq!(read(&[W, D, Space].map(|key| Down(Key(key)))), wanted);
    assert_eq!(
        read(&[KeyCode::Up, Right, Enter].map(|key| Down(Key(key)))),
        wanted
    );
    assert_eq!(
        read(&[Stick(vec2(0.707, -0.707)), Down(Pad(PadButton::South))]),
        wanted
    );
    assert_eq!(read(&[Down(Key(A)), Down(Key(D))]).stick, [0, 0]);
}

#[test]
fn a_slight_or_diagonal_tilt_locks_in_no_hunch() {
    let mut desk = Desk::new(reach(Phase::Reading));
    for (tilt, hunch) in [
        (vec2(0.3, 0.0), None),
        (vec2(0.7, 0.7), None),
        (vec2(0.2, 0.9), Some(Direction::Down)),
    ] {
        desk.play(&[Stick(tilt)], 2);
        assert_eq!(desk.state().player(Slot::FIRST).hunch(), hunch);
    }
}

#[test]
fn one_finger_steers_and_another_presses_a_button() {
    let mut desk = Desk::new(reach(Phase::Arena));
    let touch = |at| Touch { start: at, at };
    desk.controls.device = DeviceKind::Touch;
    desk.controls.touches = vec![touch(vec2(640.0, 420.0))];
    let walking = rules::Controls {
        stick: [31, 0],
        ..Default::default()
    };
    assert_eq!(desk.play(&[], 1), walking);
    desk.controls.touches = vec![touch(layout::TOUCH_ABILITY)];
    assert_eq!(
        desk.play(&[], 1),
        rules::Controls {
            ability: true,
            ..walking
        }
    );
}

/// Where each hunter is drawn in the frames after both jump 60 pixels to the right.
fn after_a_jump(prepare: impl Fn(&mut puppet::Puppet)) -> [Vec<f32>; 2] {
    let arena = reach(Phase::Arena);
    [Slot::FIRST, Slot::SECOND].map(|slot| {
        let (mut frame, mut puppet) = (frame_of(&arena), puppet::Puppet::default());
        frame.players[0].device = Some(DeviceKind::Keys);
        puppet.follow(&frame, slot, 1.0 / 60.0);
        let start = puppet.position(&frame, slot);
        prepare(&mut puppet);
        for state in [&mut frame.previous, &mut frame.predicted] {
            let body = state.body_mut(slot);
            body.position = body.position + Vector::from_px(60, 0);
        }
        let drawn = |_| {
            frame.number += 1;
            puppet.follow(&frame, slot, 1.0 / 60.0);
            puppet.position(&frame, slot).x - start.x
        };
        (0..30).map(drawn).collect()
    })
}

#[test]
fn a_correction_glides_and_a_players_own_hunter_gets_there_sooner() {
    let [own, rival] = after_a_jump(|_| {});
    assert!(
        rival[0] < 15.0 && rival.is_sorted() && rival[29] > 59.5,
        "{rival:?}"
    );
    assert!(own[5] > 55.0 && own[5] > rival[5]);
}

#[test]
fn hit_stop_holds_a_hunter_and_then_lets_it_catch_up() {
    let [own, _] = after_a_jump(|puppet| puppet.hit_stop(0.06));
    assert!(own[3] == 0.0 && own[4] > 0.0 && own[29] > 59.5, "{own:?}");
}

#[test]
fn ordinary_motion_is_drawn_with_no_lag() {
    let (mut desk, mut puppet) = (Desk::new(reach(Phase::Arena)), puppet::Puppet::default());
    for _ in 0..30 {
        let before = desk.state();
        desk.play(&[Down(Key(KeyCode::D))], 1);
        let frame = Frame {
            previous: before,
            ..frame_of(&desk.simulation)
        };
        puppet.follow(&frame, Slot::FIRST, 1.0 / 60.0);
        let position = frame.predicted.body(Slot::FIRST).position;
        assert!(
            puppet
                .position(&frame, Slot::FIRST)
                .distance(layout::point(&frame, position))
                < 0.01
        );
        assert!(
            position != before.body(Slot::FIRST).position
                && position == Ground::CLASSIC.within_fence(position)
        );
    }
}

#[test]
fn a_verdict_shows_only_once_it_is_confirmed_and_the_bell_has_rung() {
    let mut desk = Desk::new(reach(Phase::Reveal));
    let shown = |frame: &Frame| {
        (
            reveal::verdicts(frame).is_some(),
            Seat::BOTH.map(|seat| reveal::shown_score(frame, seat.into())),
        )
    };
    let scores = desk.simulation.scores();
    assert_ne!(scores, [0, 0]);
    assert_eq!(shown(&frame_of(&desk.simulation)), (false, [0, 0]));
    desk.play(&[], reveal::suspense_frames(&Tuning::default()) as u32);
    let lagging = Frame {
        confirmed: frame_of(&reach(Phase::Arena)).confirmed,
        ..frame_of(&desk.simulation)
    };
    assert_eq!(shown(&lagging), (false, [0, 0]));
    assert_eq!(shown(&frame_of(&desk.simulation)), (true, scores));
}
