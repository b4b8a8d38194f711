//! The view of a party of four.

use super::*;
use crate::app::games::AnyView;
use crate::app::games::any_view::TypedView;
use crate::app::gfx::Comfort;
use crate::bots::Bot;
use crate::session::{Certainty, Scene};
use crate::sim::molehole::Board;

const DEVICES: [DeviceKind; 5] = [
    DeviceKind::Mouse,
    DeviceKind::Keys,
    DeviceKind::Pad,
    DeviceKind::Touch,
    DeviceKind::Phone,
];
const LETTERS: [KeyCode; 9] = {
    use KeyCode::*;
    [Z, X, C, A, S, D, Q, W, E]
};

fn setup(players: usize, board: Board) -> Setup {
    let mut setup = Setup::new(GameId::MoleHole, 1);
    setup.set_players(players).unwrap();
    for (field, choice) in [
        ("format", "party"),
        ("length", "short"),
        ("board", board.name()),
    ] {
        setup.choose(field, choice).unwrap();
    }
    setup
}

/// The start of play, with the person in this role.
fn desk_as(role: Role) -> Desk {
    let mut desk = Desk::at(Slot::FIRST, setup(4, Board::Meadow).start());
    let state = desk.state();
    desk.slot = state
        .slots()
        .filter(|&slot| state.role(slot) == role)
        .last()
        .unwrap();
    desk.play_until(|state| state.phase() == Phase::Play);
    desk
}

/// Chooses a hole as a person at this device would.
fn choose(desk: &mut Desk, device: DeviceKind, hole: Hole) {
    match device {
        DeviceKind::Mouse | DeviceKind::Touch => desk.click(hole_centre(hole) + vec2(30.0, -50.0)),
        DeviceKind::Keys => desk.tap(Key(LETTERS[hole.index()])),
        DeviceKind::Phone => desk.tap(on_phone(hole)),
        DeviceKind::Pad => {
            // A child's thumb seldom reaches the stick's rim.
            desk.controls
                .queue(ControlEvent::Stick(0.6 * direction(hole)));
            desk.tap(Pad(PadButton::South));
        }
    }
    desk.controls.device = device;
}

#[test]
fn m30_every_device_reaches_every_hole_in_the_same_way_in_both_roles() {
    for device in DEVICES {
        for hole in Hole::ALL {
            let mut pom = desk_as(Role::Pom);
            choose(&mut pom, device, hole);
            assert_eq!(pom.struck(), Some(hole), "{device:?}");

            let mut pin = desk_as(Role::Pin);
            choose(&mut pin, device, hole);
            assert!(
                pin.play(1).contains(&Event::Popped(pin.slot, hole)),
                "{device:?}"
            );
        }
    }
}

#[test]
fn m30_the_gavel_follows_a_person_from_one_device_to_the_next() {
    let mut desk = desk_as(Role::Pom);
    for (index, device) in [0, 2, 1, 3, 2, 0]
        .map(|it| DEVICES[it])
        .into_iter()
        .enumerate()
    {
        // The pad's first is the centre, which it chooses by leaving the stick alone.
        let hole = Hole::ALL[(4 * index) % 9];
        choose(&mut desk, device, hole);
        assert_eq!(desk.struck(), Some(hole), "{device:?}");
        desk.controls.queue(ControlEvent::Stick(Vec2::ZERO));
        desk.play_until(|state| state.mallet.recovery_frames == 0);
    }
}

#[test]
fn m30_nobody_changes_places_in_a_party() {
    let mut setup = setup(2, Board::Meadow);
    MoleHoleView::share_desk(&mut setup);
    let mut desk = Desk::at(Slot::FIRST, setup.start());
    for round in 1..=2 {
        desk.play_until(|state| {
            state.round == round && MoleHoleView::can_practise(&Tuning::default(), state, POM)
        });
        let frame = desk.frame();
        assert_eq!(
            MoleHoleView::mouse_slot(&frame.tuning, &frame.predicted),
            None
        );
        assert!(frame.number < 2000, "the break waited for someone");
    }
}

#[test]
fn m30_a_moles_mouse_or_stick_has_a_pointer_that_is_not_the_gavels() {
    let canvas = &mut Canvas::new(Language::English);
    let mut pointer = |desk: &Desk, device, pointer| {
        let mut frame = desk.frame_with(&[(desk.slot, device)]);
        frame.players[desk.slot].pointer = pointer;
        drawn(canvas, 0.0, |canvas| {
            pointers::draw(canvas, &frame, &desk.view.steerings)
        })
    };
    let (pom, mut pin) = (desk_as(Role::Pom), desk_as(Role::Pin));
    let arrow = pointer(&pin, DeviceKind::Mouse, Some(CENTRE));
    assert!(!arrow.is_empty() && arrow != pointer(&pom, DeviceKind::Mouse, Some(CENTRE)));
    choose(&mut pin, DeviceKind::Keys, Hole::CENTRE);
    pin.play(1);
    assert_eq!(
        pointer(&pin, DeviceKind::Keys, Some(CENTRE)),
        [],
        "it is forgotten"
    );
    assert_eq!(pointer(&pin, DeviceKind::Pad, None), []);
    pin.controls
        .queue(ControlEvent::Stick(direction(Hole::ALL[8])));
    pin.play(1);
    let marker = pointer(&pin, DeviceKind::Pad, None);
    assert!(marker[0].0.distance(hole_centre(Hole::ALL[8])) < 80.0);
}

#[test]
fn p6_every_round_shows_four_people_their_new_role_and_own_controls() {
    let mut desk = Desk::at(Slot::FIRST, setup(4, Board::Beach).start());
    let mut gavels = Vec::new();
    for round in 1..=4 {
        desk.play_until(|state| (state.round, state.phase()) == (round, Phase::Countdown));
        assert!(shows_each_persons_controls(&desk));
        let frame = desk.frame();
        let role = |slot| {
            MoleHoleView::card(&frame, slot, DeviceKind::Pad)
                .role
                .map(english)
        };
        let holders = frame
            .predicted
            .slots()
            .filter(|&slot| role(slot).unwrap() == "Gavel");
        gavels.push((holders.collect::<Vec<_>>(), plates::next_pom(&frame)));
    }
    for pair in gavels.windows(2) {
        assert_eq!(
            pair[1].0,
            Vec::from_iter(pair[0].1),
            "the plates foretell the gavel"
        );
    }
    assert_eq!(gavels[3].1, None);
}

#[test]
fn each_slots_character_has_a_shape_of_its_own() {
    let canvas = &mut Canvas::new(Language::English);
    let mut outlines = Vec::new();
    for slot in Slot::ALL {
        let mole = Character::dressed(slot, Role::Pin, Face::Hit);
        let corners = drawn(canvas, 0.0, |canvas| mole.draw(canvas, at(CENTRE)));
        let outline: Vec<_> = corners.into_iter().map(|(place, _)| place).collect();
        assert!(!outlines.contains(&outline), "{slot:?}");
        outlines.push(outline);
    }
}

#[test]
fn m34_each_status_bar_is_its_own_players_button_and_is_clear_of_the_rest() {
    let desk = desk_as(Role::Pin);
    let frame = desk.frame();
    for slot in Slot::ALL {
        let bar = Plate::of(&frame, slot).status_bar;
        assert!(!bar.overlaps(&layout::GROUND) && !bar.overlaps(&layout::NEWS));
        for other in Slot::ALL {
            let mut controls = Controls::new(MoleHoleView::ACTIONS);
            controls.queue(ControlEvent::Pointer(bar.center()));
            controls.queue(ControlEvent::Down(Mouse(MouseButton::Left)));
            controls.step();
            let input = Steering::default().input(other, &controls, &frame);
            assert_eq!(rules::Controls::decode(input).power, other == slot);
        }
    }
}

#[test]
fn m31_a_ring_counts_down_what_a_miss_costs_and_a_hit_has_none() {
    let canvas = &mut Canvas::new(Language::English);
    for hits in [false, true] {
        let mut desk = desk_as(Role::Pom);
        let mole = desk.state().moles().next().unwrap();
        desk.rivals[mole.index()].hole = hits.then_some(Hole::CENTRE);
        choose(&mut desk, DeviceKind::Mouse, Hole::CENTRE);
        assert_eq!(desk.struck(), Some(Hole::CENTRE));
        let ring = drawn(canvas, 0.0, |canvas| {
            mallet::draw_stuck(canvas, &desk.frame(), CENTRE)
        });
        assert_eq!(ring.is_empty(), hits);
    }
}

#[test]
fn m32_a_bump_sounds_once_for_both_moles() {
    let mut desk = desk_as(Role::Pom);
    desk.sound.take_effects();
    for mole in desk.state().moles().take(2) {
        desk.rivals[mole.index()].hole = Some(Hole::CENTRE);
    }
    desk.play(1);
    let heard = desk.sound.take_effects();
    assert_eq!(heard.iter().filter(|&&it| it == Sfx::MOLE_BUMP).count(), 1);
    let stances = moles::stances(&desk.frame(), &desk.view.flourishes, Hole::CENTRE);
    assert_eq!(
        Vec::from_iter(stances.iter().map(|it| it.aside)),
        [-1.0, 1.0]
    );
}

#[test]
fn m33_the_music_quickens_for_the_frenzy_and_only_then() {
    let mut desk = desk_as(Role::Pom);
    while !desk.state().is_frenzy() {
        assert!(!desk.sound.is_hurried());
        desk.sound.take_effects();
        desk.play(1);
    }
    assert!(desk.sound.is_hurried() && desk.sound.take_effects().contains(&Sfx::MOLE_FRENZY));
    desk.play_until(|state| state.phase() != Phase::Play);
    assert!(!desk.sound.is_hurried());
}

#[test]
fn a_daze_shows_only_once_it_is_confirmed() {
    let mut desk = desk_as(Role::Pom);
    let mole = desk.state().moles().next().unwrap();
    desk.rivals[mole.index()].hole = Some(Hole::CENTRE);
    choose(&mut desk, DeviceKind::Keys, Hole::CENTRE);
    desk.play(1);
    let earlier = desk.state();
    assert_eq!(desk.struck(), Some(Hole::CENTRE));
    let face = |confirmed| {
        let frame = Frame {
            confirmed,
            ..desk.frame()
        };
        moles::stances(&frame, &Flourishes::default(), Hole::CENTRE)[0]
            .character
            .face
    };
    assert_eq!([earlier, desk.state()].map(face), [Face::WindUp, Face::Hit]);
}

#[test]
fn the_gavel_is_forecast_only_while_its_player_is_elsewhere() {
    let desk = desk_as(Role::Pin);
    let (pom, moles) = (desk.state().pom(), Vec::from_iter(desk.state().moles()));
    let is_forecast = |here: [Slot; 2]| {
        let mut frame = desk.frame_with(&here.map(|slot| (slot, DeviceKind::Pad)));
        frame.viewer = Viewer::Public;
        is_gavel_elsewhere(&frame)
    };
    assert!(is_forecast([moles[0], moles[1]]) && !is_forecast([moles[0], pom]));
}

#[test]
fn the_menus_offer_only_the_options_of_the_format_and_the_manual_opens_at_its_rules() {
    let party = desk_as(Role::Pom).frame().tuning;
    for (tuning, offered, title) in [
        (party, ["format", "length", "board"].as_slice(), "The party"),
        (
            Tuning::default(),
            &["format", "first_pom", "pace_first", "pace_second"],
            "The duel",
        ),
    ] {
        let fields = GameId::MoleHole.options().iter().map(|option| option.field);
        let fields = fields.filter(|it| {
            !it.starts_with("help") && <MoleHole as crate::sim::Game>::reads(&tuning, it)
        });
        assert_eq!(Vec::from_iter(fields), offered);
        let page = &MoleHoleView::manual(&Tuning::default())[MoleHoleView::rules_page(&tuning)];
        assert_eq!(english(page.title.clone()), title);
    }
}

/// Plays two rounds between bots, with boxes thick and fast, and shows each step to `watch`.
fn watch_bots(players: usize, board: Board, mut watch: impl FnMut(&Simulation)) {
    let mut setup = setup(players, board);
    for (field, value) in [
        ("help_second", 3),
        ("party_box_gap_min_frames", 60),
        ("party_box_gap_max_frames", 90),
    ] {
        setup.set(field, value).unwrap();
    }
    let mut simulation = setup.start();
    let mut bots = PerSlot::from_fn(players, |slot| {
        Bot::for_slot(GameId::MoleHole, Level::Normal, slot, slot.index() as u64)
    });
    while simulation.frame() < 3000 {
        let inputs = bots
            .iter_mut()
            .map(|bot| bot.input(&simulation, &simulation));
        simulation.step_slots(&PerSlot::from_iter(inputs));
        watch(&simulation);
    }
}

#[test]
fn every_board_and_size_draws_with_no_fault_in_both_languages_also_straight_after_a_seek() {
    let mut canvases = [Language::English, Language::Spanish].map(Canvas::dry);
    for (players, board) in [2, 3, 4].into_iter().zip(Board::ALL) {
        let mut view =
            TypedView::<MoleHole>::new(&setup(players, board).start(), Viewer::Everything);
        watch_bots(players, board, |simulation| {
            let frame = simulation.frame() as usize;
            if frame.is_multiple_of(200) {
                view.reset();
            }
            view.stepped(simulation, Certainty::Predicted);
            view.stepped(simulation, Certainty::Confirmed);
            view.update(Scene::still(simulation), 1.0 / 60.0, &Sound::new());
            if frame.is_multiple_of(10) {
                for (index, player) in view.players_mut().iter_mut().enumerate() {
                    let device = DEVICES[(index + frame / 10) % 4];
                    player.device = Some(device);
                    player.bindings = Bindings::new(MoleHoleView::ACTIONS).within(|_| true, device);
                }
                canvases.iter_mut().for_each(|canvas| view.draw(canvas));
            }
        });
    }
    assert_eq!(
        canvases.map(|mut it| Vec::from_iter(it.take_faults())),
        [[], []]
    );
}

#[test]
fn with_reduced_motion_nothing_moves_unless_the_match_does() {
    let canvas = &mut Canvas::new(Language::English);
    for board in Board::ALL {
        watch_bots(4, board, |simulation| {
            if !simulation.frame().is_multiple_of(290) {
                return;
            }
            let (view, frame) = (
                MoleHoleView::default(),
                Frame::of(simulation, Viewer::Public),
            );
            for is_reduced in [false, true] {
                let comfort = Comfort {
                    reduced_motion: is_reduced,
                    reduced_flashing: is_reduced,
                };
                canvas.configure(Language::English, comfort);
                let [now, later] =
                    [0.0, 0.3].map(|time| drawn(canvas, time, |canvas| view.draw(canvas, &frame)));
                assert_eq!(now == later, is_reduced);
            }
        });
    }
}

#[test]
fn a_damaged_state_still_draws() {
    let canvas = &mut Canvas::dry(Language::English);
    for board in Board::ALL {
        let mut desk = Desk::at(Slot::FIRST, setup(3, board).start());
        desk.play(560);
        for word in 0..size_of::<State>() / 4 {
            for value in [i32::MIN, -1, 2, i32::MAX] {
                let mut frame = desk.frame();
                bytemuck::bytes_of_mut(&mut frame.predicted)[4 * word..][..4]
                    .copy_from_slice(&value.to_le_bytes());
                frame.confirmed = frame.predicted;
                desk.view.draw(canvas, &frame);
            }
        }
    }
}

#[test]
fn m16_a_shared_screen_does_not_show_where_a_trapping_mole_leans() {
    let mut steerings = [Steering::default(); MAX_SLOTS];
    steerings[PIN.index()].leans_to = Some(Hole::ALL[0]);
    let mut canvas = Canvas::new(Language::English);
    let mut shows_arrow = |simulation: &Simulation, viewer| {
        let mut frame = Frame::of(simulation, viewer);
        frame.players[PIN].device = Some(DeviceKind::Pad);
        canvas.begin(Viewport::default(), 0.0);
        pointers::draw(&mut canvas, &frame, &steerings);
        (canvas.finish().1.batches.iter()).any(|batch| !batch.vertices.is_empty())
    };
    let mut trapping_frames = 0;
    watch_bots(2, Board::Meadow, |simulation| {
        let state = simulation.state::<MoleHole>().unwrap();
        if state.phase() == Phase::Play && state.pom() != PIN {
            let is_trapping = state.runs(PIN, Power::Trap);
            trapping_frames += u32::from(is_trapping);
            assert!(shows_arrow(simulation, Viewer::Slot(PIN)));
            assert_eq!(shows_arrow(simulation, Viewer::Public), !is_trapping);
        }
    });
    assert!(trapping_frames > 0);
}
