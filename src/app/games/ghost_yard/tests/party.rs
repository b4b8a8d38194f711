//! The view of a party, played from its last slot.

use super::*;
use crate::app::games::AnyView;
use crate::app::games::any_view::TypedView;
use crate::app::gfx::Viewport;
use crate::session::{Certainty, Scene};
use crate::sim::Help;
use crate::sim::ghost_yard::{Ability, Hunter};

const OWN: Slot = Slot::FOURTH;

fn setup(players: usize, board: Board) -> Setup {
    let mut setup = Setup::new(GameId::GhostYard, 1);
    setup.choose("format", "party").unwrap();
    setup.set_players(players).unwrap();
    setup.choose("board", board.name()).unwrap();
    setup
}

/// The start of a phase of a party of four, in which nobody has pressed anything.
fn desk_at(phase: Phase, board: Board) -> Desk {
    let mut desk = Desk {
        slot: OWN,
        ..Desk::new(setup(4, board).start())
    };
    play_until(&mut desk, |state| state.phase() == phase);
    desk
}

fn play_until(desk: &mut Desk, is_time: impl Fn(&rules::State) -> bool) {
    while !is_time(&desk.state()) {
        assert_ne!(desk.state().phase(), Phase::Over);
        desk.play(&[], 1);
    }
}

fn tap(desk: &mut Desk, control: Control) {
    desk.play(&[Down(control), Up(control)], 3);
}

/// Where every triangle's corners are, and their colours, in the order of drawing.
fn drawn(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) -> Vec<(Vec2, [u8; 4])> {
    canvas.begin(Viewport::default(), 0.0);
    draw(canvas);
    let batches = canvas.finish().1.batches;
    let vertices = batches.iter().flat_map(|batch| &batch.vertices);
    vertices
        .map(|vertex| (vertex.position.truncate(), vertex.color))
        .collect()
}

#[test]
fn g33_one_press_of_any_device_accepts_the_default() {
    for control in [
        Key(KeyCode::Space),
        Pad(PadButton::South),
        Mouse(MouseButton::Left),
    ] {
        let mut desk = desk_at(Phase::Hunters, Board::Yard);
        let default = *desk.state().player(OWN);
        desk.play(&[Pointer(vec2(5.0, 5.0))], 1);
        tap(&mut desk, control);
        let chosen = *desk.state().player(OWN);
        assert!(desk.state().has_chosen(OWN), "{control:?}");
        assert_eq!(
            (chosen.hunter(), chosen.abilities()),
            (default.hunter(), default.abilities())
        );
    }
}

#[test]
fn g33_clicks_alone_reorder_the_abilities_and_choose_a_hunter() {
    let mut desk = desk_at(Phase::Hunters, Board::Yard);
    desk.click(layout::kit_order(&desk.frame(), OWN).center());
    assert_eq!(desk.state().ability(OWN), Ability::Snare);
    assert!(!desk.state().has_chosen(OWN));
    desk.click(layout::card(Direction::Left).center());
    assert!(desk.state().has_chosen(OWN));
    assert_eq!(desk.state().player(OWN).hunter(), Hunter::Heavy);
}

#[test]
fn g30_a_mouse_picks_a_card_and_its_hunter_stops_on_the_platform_there_on_every_board() {
    for board in Board::ALL {
        let mut desk = desk_at(Phase::Reading, board);
        let card = layout::answer_card(&desk.frame(), Direction::Right).center();
        desk.click(card);
        assert_eq!(desk.state().player(OWN).hunch(), Some(Direction::Right));
        play_until(&mut desk, |state| state.phase() == Phase::Arena);
        assert_eq!(layout::platform(&desk.frame(), Direction::Right), card);
        let mut steps_on = Vec::new();
        while desk.state().phase() == Phase::Arena {
            desk.play(
                &[Pointer(layout::platform(&desk.frame(), Direction::Right))],
                1,
            );
            steps_on.push(desk.state().platform_under(&desk.frame().tuning, OWN));
        }
        steps_on.dedup();
        assert_eq!(steps_on, [None, Some(Direction::Right)], "{board:?}");
    }
}

#[test]
fn g31_keys_pad_and_fingers_move_and_shove_during_the_parade() {
    let parade = desk_at(Phase::Parade, Board::Yard);
    let start = parade.state().body(OWN).position;
    let desk = || Desk {
        slot: OWN,
        ..Desk::new(parade.simulation.clone())
    };
    let mut touched = desk();
    touched.controls.device = DeviceKind::Touch;
    let fingers = [
        layout::point(&parade.frame(), start) - 200.0 * Vec2::X,
        layout::TOUCH_SHOVE,
    ];
    touched.controls.touches = fingers.map(|at| Touch { start: at, at }).into();
    for (mut desk, events) in [
        (
            desk(),
            vec![Down(Key(KeyCode::A)), Down(Key(KeyCode::Space))],
        ),
        (
            desk(),
            vec![Stick(Vec2::NEG_X), Down(Pad(PadButton::South))],
        ),
        (touched, vec![]),
    ] {
        let controls = desk.play(&events, 10);
        assert_eq!((controls.stick, controls.shove), ([-31, 0], true));
        assert!(desk.state().body(OWN).position.x < start.x);
    }
}

#[test]
fn steering_at_the_end_of_a_parade_makes_no_hunch_and_setting_off_changes_none() {
    let [up, left] = [KeyCode::W, KeyCode::A].map(Key);
    let mut desk = desk_at(Phase::Parade, Board::Yard);
    desk.play(&[Down(up)], 1);
    play_until(&mut desk, |state| state.phase() == Phase::Reading);
    desk.play(&[], 10);
    assert!(!desk.state().player(OWN).has_hunch());
    desk.play(&[Up(up)], 2);
    tap(&mut desk, left);
    tap(&mut desk, Key(KeyCode::S));
    play_until(&mut desk, |state| state.frame == state.ends_at - 10);
    assert_eq!(desk.play(&[Down(left)], 5).stick, [-31, 0]);
    assert_eq!(desk.state().player(OWN).hunch(), Some(Direction::Down));
}

#[test]
fn g31_nothing_is_drawn_over_a_ghost_even_when_a_blow_lands() {
    let mut desk = desk_at(Phase::Parade, Board::Carousel);
    play_until(&mut desk, |state| {
        state.frame == i32::from(state.parade.gap_frames)
    });
    let (frame, mut view) = (desk.frame(), GhostYardView::default());
    let (canvas, mut above) = (&mut Canvas::new(Language::English), Effects::default());
    let calm = drawn(canvas, |canvas| view.draw(canvas, &frame));
    view.cue(
        Event::Shoved(OWN, Slot::FIRST),
        &frame,
        &mut above,
        &Sound::new(),
    );
    view.update(&frame, 0.01, &mut above, &Sound::new());
    assert_eq!(drawn(canvas, |canvas| above.draw(canvas)), []);
    assert_eq!(above.shaken(canvas), at(Vec2::ZERO));

    let scene = drawn(canvas, |canvas| view.draw(canvas, &frame));
    assert!(scene.len() > calm.len(), "the blow shows");
    let ghosts = drawn(canvas, |canvas| film::draw_ghosts(canvas, &frame));
    let ghost = film::ghost_position(&frame.predicted.parade, 0, phase_frames(&frame));
    let is_near = |corner: &&(Vec2, _)| corner.0.distance(ghost) < 90.0;
    let topmost = scene.iter().rfind(is_near).unwrap();
    assert!(ghosts.contains(topmost));
}

#[test]
fn g31_news_has_a_corner_that_no_ghost_crosses() {
    let mut desk = desk_at(Phase::Parade, Board::Carousel);
    let corner = GhostYardView::news_corner(&desk.frame()).unwrap();
    // With a margin for a ghost's sway.
    let side = rules::GHOST_SIZE_PX as f32 + 16.0;
    let parade = desk.state().parade;
    for sprite in (0..parade.frames()).flat_map(|frame| parade.sprites(frame)) {
        let centre = Vec2::from(sprite.centre_px.map(|it| it as f32));
        // Another parade may keep to the other side.
        for centre in [centre, 2.0 * CENTRE - centre] {
            assert!(!centred(centre, side, side).overlaps(&corner));
        }
    }
    play_until(&mut desk, |state| state.phase() == Phase::Reading);
    assert_eq!(GhostYardView::news_corner(&desk.frame()), None);
}

#[test]
fn a_shared_screen_looks_the_same_whichever_hunch_was_made() {
    let canvas = &mut Canvas::new(Language::English);
    let mut seen_by = |viewer, key| {
        let mut desk = desk_at(Phase::Reading, Board::Yard);
        desk.play(&[Down(Key(key)), Up(Key(key))], 30);
        drawn(canvas, |canvas| {
            desk.view.draw(canvas, &Frame::of(&desk.simulation, viewer))
        })
    };
    assert!(seen_by(Viewer::Public, KeyCode::A) == seen_by(Viewer::Public, KeyCode::D));
    assert!(seen_by(Viewer::Slot(OWN), KeyCode::A) != seen_by(Viewer::Slot(OWN), KeyCode::D));
}

#[test]
fn a_partys_points_show_only_once_they_are_confirmed() {
    let mut desk = desk_at(Phase::Arena, Board::Yard);
    let before = desk.state();
    let truth = desk
        .simulation
        .state::<GhostYard>()
        .unwrap()
        .question()
        .truth();
    desk.play(
        &[Pointer(layout::platform(&desk.frame(), truth.unwrap()))],
        1,
    );
    play_until(&mut desk, |state| state.phase() == Phase::Reveal);
    let gain = |frame: &Frame| reveal::shown_score(frame, OWN) - before.player(OWN).score;
    let tuning = desk.frame().tuning;
    assert_eq!(gain(&desk.frame()), 0);
    desk.play(&[], reveal::suspense_frames(&tuning) as u32);
    let lagging = Frame {
        confirmed: before,
        ..desk.frame()
    };
    assert_eq!((reveal::verdicts(&lagging), gain(&lagging)), (None, 0));
    assert_eq!(gain(&desk.frame()), tuning.platform_points(1));
}

#[test]
fn a_hunter_is_back_in_its_corner_at_once_for_a_new_round() {
    let mut desk = desk_at(Phase::Arena, Board::Yard);
    desk.play(&[Pointer(layout::BOARD)], 1);
    let mut puppet = puppet::Puppet::default();
    let mut frame = desk.frame();
    while frame.predicted.phase() != Phase::Title {
        desk.play(&[], 1);
        frame = Frame {
            previous: frame.predicted,
            blend: 0.5,
            ..desk.frame()
        };
        puppet.follow(&frame, OWN, 1.0 / 60.0);
    }
    let start = frame.predicted.ground().start(OWN);
    assert_ne!(frame.previous.body(OWN).position, start);
    assert_eq!(puppet.position(&frame, OWN), layout::point(&frame, start));
}

#[test]
fn whole_parties_of_each_size_are_drawn_without_a_fault_and_end_with_figures_for_all() {
    for (players, board) in (2..).zip(Board::ALL) {
        let mut setup = setup(players, board);
        setup.set_help(Slot::SECOND, Help::High);
        let mut simulation = setup.start();
        let mut bots = PerSlot::from_fn(players, |slot| {
            Bot::for_slot(GameId::GhostYard, Level::Hard, slot, slot.index() as u64)
        });
        let mut view = TypedView::<GhostYard>::new(&simulation, Viewer::Public);
        let mut canvases = [Language::English, Language::Spanish].map(Canvas::dry);
        let sound = Sound::new();
        while simulation.ranks().is_none() {
            let inputs = bots
                .iter_mut()
                .map(|bot| bot.input(&simulation, &simulation));
            simulation.step_slots(&PerSlot::from_iter(inputs));
            view.stepped(&simulation, Certainty::Predicted);
            view.stepped(&simulation, Certainty::Confirmed);
            view.update(Scene::still(&simulation), 1.0 / 60.0, &sound);
            if simulation.frame().is_multiple_of(20) {
                canvases.iter_mut().for_each(|canvas| view.draw(canvas));
            }
        }
        assert_eq!(
            canvases.map(|mut canvas| canvas.take_faults()),
            [const { BTreeSet::new() }; 2]
        );
        let figures = view.figures();
        assert!(figures.iter().all(|figure| figure.values.len() == players));
        assert_eq!(
            figures.last().unwrap().label,
            tr!("ghost-yard-figure-sweets")
        );
    }
}
