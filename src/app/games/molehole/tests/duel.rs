//! The view of a duel or a classic.

use super::*;

#[test]
fn p6_both_countdowns_of_a_duel_show_two_people_their_own_controls() {
    let mut desk = Desk::new(POM, &[("countdown_frames", 60), ("round_frames", 60)]);
    let mut hints = Vec::new();
    for round in [1, 2] {
        desk.play_until(|state| (state.round, state.phase()) == (round, Phase::Countdown));
        assert!(shows_each_persons_controls(&desk));
        let frame = desk.frame_with(&[(POM, DeviceKind::Keys)]);
        hints.push(english(hints::how_to_play(&frame, POM, DeviceKind::Keys)));
    }
    assert_eq!(
        hints,
        [
            "A hole's key aims, Enter swings",
            "Press a hole's key to pop up"
        ]
    );
}

#[test]
fn m11_the_status_bar_says_where_to_be_to_take_the_box() {
    let mut desk = Desk::new(PIN, &[("box_gap_min_frames", 2), ("box_gap_max_frames", 2)]);
    let prompt = |desk: &Desk, slot, device| {
        hints::how_to_take(&desk.frame_with(&[(slot, device)]), slot).map(english)
    };
    assert_eq!(
        prompt(&desk, POM, DeviceKind::Mouse),
        None,
        "there is no box yet"
    );
    desk.play(2);
    for (slot, device, words) in [
        (POM, DeviceKind::Mouse, "Aim at the box, then Right click"),
        (PIN, DeviceKind::Keys, "Pop up at the box, then Space"),
        (POM, DeviceKind::Touch, "Tap the box to take it"),
    ] {
        assert_eq!(prompt(&desk, slot, device).unwrap(), words);
    }
}

#[test]
fn m17_every_point_of_a_block_sounds_the_last_one_too() {
    let holds_block = |seed| {
        let mut setup = Setup::new(GameId::MoleHole, seed);
        setup.set("box_gap_min_frames", 1).unwrap();
        setup.set("box_gap_max_frames", 1).unwrap();
        let mut desk = Desk::at(PIN, setup.start());
        desk.play_until(|state| state.mystery_box.hole.get().is_some());
        let place = hole_centre(desk.state().mystery_box.hole.get()?);
        desk.click(place);
        desk.click(place);
        desk.play(4);
        (desk.state().player(PIN).hand.held.get() == Some(Power::Block)).then_some(desk)
    };
    let mut desk = (0..20).find_map(holds_block).unwrap();
    desk.tap(Key(KeyCode::Space));
    desk.play(1);
    let (score, _) = (desk.state().player(PIN).score, desk.sound.take_effects());
    desk.play_until(|state| !state.is_running(Power::Block));
    let heard = desk.sound.take_effects();
    assert_eq!(desk.state().player(PIN).score - score, 3);
    assert_eq!(heard.iter().filter(|&&it| it == Sfx::SCORE_UP).count(), 3);
}

#[test]
fn m24_a_blow_on_the_last_frame_before_half_time_moves_the_right_characters() {
    for (hole, faces) in [
        (Some(Hole::CENTRE), [Face::Gloat, Face::Hit]),
        (None, [Face::Sulk, Face::Gloat]),
    ] {
        let mut desk = Desk::new(POM, &[("round_frames", 7)]);
        desk.rivals[PIN.index()].hole = hole;
        desk.click(hole_centre(Hole::CENTRE));
        desk.play(6);
        let last = desk.play(1);
        assert!(
            last.contains(&Event::HalfTime)
                && last.iter().any(|it| matches!(it, Event::Blow { .. }))
        );
        let face = |slot| desk.view.flourishes.face(slot).map(|(face, _)| face);
        assert_eq!([POM, PIN].map(face), faces.map(Some));
    }
}

#[test]
fn m4_keypad_digits_and_letters_all_put_pin_in_their_hole_at_once() {
    use KeyCode::*;
    let keypad = [Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
    let digits = [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
    for keys in [keypad, digits, [Z, X, C, A, S, D, Q, W, E]] {
        for (key, hole) in keys.into_iter().zip(Hole::ALL) {
            let mut desk = Desk::new(PIN, &[]);
            desk.tap(Control::Key(key));
            assert_eq!(desk.play(1), [Event::Popped(PIN, hole)]);
        }
    }
}

#[test]
fn m4_pin_reaches_every_hole_with_a_pad_or_a_mouse() {
    for hole in Hole::ALL {
        let mut pad = Desk::new(PIN, &[]);
        pad.controls.queue(ControlEvent::Stick(direction(hole)));
        pad.play(2);
        pad.tap(Pad(PadButton::South));
        assert_eq!(pad.play(1), [Event::Popped(PIN, hole)]);

        let mut mouse = Desk::new(PIN, &[]);
        mouse.click(hole_centre(hole) + vec2(40.0, -30.0));
        assert_eq!(mouse.play(1), [Event::Popped(PIN, hole)]);
    }
}

#[test]
fn m7_pom_strikes_every_hole_with_a_mouse_a_pad_or_keys() {
    use KeyCode::*;
    for (key, hole) in [Z, X, C, A, S, D, Q, W, E].into_iter().zip(Hole::ALL) {
        let mut mouse = Desk::new(POM, &[]);
        mouse.click(hole_centre(hole));
        assert_eq!(mouse.struck(), Some(hole));

        let mut pad = Desk::new(POM, &[]);
        pad.controls.queue(ControlEvent::Stick(direction(hole)));
        pad.tap(Pad(PadButton::South));
        assert_eq!(pad.struck(), Some(hole));

        let mut keys = Desk::new(POM, &[]);
        keys.controls.queue(ControlEvent::Pointer(Vec2::ZERO));
        keys.play(1);
        keys.tap(Control::Key(key));
        keys.tap(Control::Key(Enter));
        assert_eq!(keys.struck(), Some(hole), "a resting mouse is left out");
    }
}

#[test]
fn m8_a_click_on_pins_face_or_on_the_rim_of_his_hole_strikes_it() {
    for down in [-88.0, 40.0] {
        let mut desk = Desk::new(POM, &[]);
        desk.click(hole_centre(Hole::CENTRE) + vec2(0.0, down));
        assert_eq!(desk.struck(), Some(Hole::CENTRE));
    }
}

#[test]
fn m11_pin_takes_and_uses_a_box_with_left_clicks_alone() {
    let mut desk = Desk::new(PIN, &[("box_gap_min_frames", 1), ("box_gap_max_frames", 1)]);
    desk.play(1);
    let hole = desk.state().mystery_box.hole.get().unwrap();
    desk.click(hole_centre(hole));
    desk.click(hole_centre(hole));
    desk.play(4);
    let power = desk.state().player(PIN).hand.held.get().unwrap();
    desk.click(Plate::of(&desk.frame(), PIN).status_bar.center());
    assert!(desk.play(2).contains(&Event::Used(PIN, power)));
}

#[test]
fn m2_the_mouse_follows_pom_and_a_late_swing_is_not_taken_for_ready() {
    let mut desk = Desk::new(POM, &[("round_frames", 1), ("half_time_waits", 1)]);
    let mouse_seat = |desk: &Desk| MoleHoleView::mouse_slot(&Tuning::default(), &desk.state());
    assert_eq!(mouse_seat(&desk), Some(POM));
    desk.play(1);
    assert_eq!(mouse_seat(&desk), Some(PIN));
    desk.tap(Key(KeyCode::Space));
    assert_eq!(desk.play(60), []);
    desk.tap(Key(KeyCode::Space));
    assert_eq!(desk.play(1), [Event::Ready(POM)]);
}

#[test]
fn m2_half_time_waits_only_at_a_shared_desk() {
    let mut setup = Setup::new(GameId::MoleHole, 1);
    assert_eq!(setup.get("half_time_waits"), Some(0));
    MoleHoleView::share_desk(&mut setup);
    assert_eq!(setup.get("half_time_waits"), Some(1));
}

#[test]
fn m3_only_a_classic_rematch_offers_to_swap_roles() {
    let mut setup = Setup::new(GameId::MoleHole, 1);
    assert_eq!(MoleHoleView::swap_roles(&setup), None);
    setup.choose("format", "classic").unwrap();
    let swapped = MoleHoleView::swap_roles(&setup).unwrap();
    assert_eq!(swapped.get("first_pom"), Some(1));
    assert_eq!(MoleHoleView::swap_roles(&swapped), Some(setup));
}

#[test]
fn m23_the_clock_and_the_columns_are_clear_of_the_board() {
    let highest_pin = hole_centre(Hole::ALL[7]).y - 130.0;
    assert_eq!(layout::CLOCK_CENTRE.x, CENTRE.x);
    assert!(layout::CLOCK_CENTRE.y + 62.0 < highest_pin);
    let [left, right] =
        [POM, PIN].map(|slot| Plate::of(&Desk::new(POM, &[]).frame(), slot).status_bar);
    assert!(left.right() < hole_centre(Hole::ALL[0]).x - 90.0);
    assert!(right.left() > hole_centre(Hole::ALL[2]).x + 90.0);
}

#[test]
fn m24_a_hit_and_a_box_start_animations_that_end() {
    let (hole, power) = (Hole::CENTRE, Power::Slam);
    let (at, verdict) = (hole.centre(), Verdict::Hit);
    let mut desk = Desk::new(POM, &[]);
    let (frame, mut effects, sound) = (desk.frame(), Effects::default(), Sound::new());
    let blow = Event::Blow {
        hole: Some(hole),
        at,
        verdict,
        mole: Some(PIN),
    };
    for event in [
        blow,
        Event::BoxTaken {
            slot: POM,
            hole,
            power,
        },
    ] {
        desk.view.cue(event, &frame, &mut effects, &sound);
    }
    let started: Vec<_> = desk
        .view
        .flourishes
        .iter()
        .map(|(flourish, _)| flourish)
        .collect();
    assert!(matches!(started[0], Flourish::Impact(_)));
    assert!(started.contains(&Flourish::Prize(POM, hole, power)));
    assert_eq!(desk.view.flourishes.face(PIN), Some((Face::Hit, 0.0)));
    desk.view.update(&frame, 2.0, &mut effects, &sound);
    assert_eq!(desk.view.flourishes.iter().count(), 0);
}

#[test]
fn the_forecast_follows_a_moving_hand_far_closer_than_repeating_its_pointer() {
    const DEPTH: usize = 5;
    let mut simulation = Desk::new(PIN, &[]).simulation;
    let mut truth = Vec::new();
    for frame in 0..40 {
        let x = (Point::SPACING as f32 * (frame as f32 * 0.12).sin()) as i32;
        let pointer = Some(Point { x, y: 0 });
        let controls = rules::Controls {
            pointer,
            ..Default::default()
        };
        simulation.step([controls.encode(), Input::NEUTRAL]);
        truth.push(simulation.clone());
    }
    let state = |simulation: &Simulation| *simulation.state::<MoleHole>().unwrap();
    let (mut forecast, mut errors) = (Forecast::default(), [0.0; 2]);
    for (confirmed, later) in truth.iter().zip(&truth[DEPTH..]) {
        let mut predicted = confirmed.clone();
        (0..DEPTH).for_each(|_| predicted.step([Input::NEUTRAL; 2]));
        forecast.update(
            &Tuning::default(),
            &state(&predicted),
            &state(confirmed),
            1.0,
        );
        let true_x = state(later).mallet.position.x as f32;
        errors[0] += (forecast.position(1.0)[0] - true_x).abs();
        errors[1] += (state(&predicted).mallet.position.x as f32 - true_x).abs();
    }
    assert!(errors[0] < errors[1] * 0.6, "{errors:?}");
}

#[test]
fn the_card_shows_the_letters_that_are_really_bound() {
    use crate::app::devices::Layout;
    use crate::app::games::any_view::{AnyView as _, TypedView};
    let mut show = TypedView::<MoleHole>::new(&Desk::new(PIN, &[]).simulation, Viewer::Public);
    let mut second_line = |layout, rebound: &[KeyCode]| {
        let player = &mut show.players_mut()[PIN.index()];
        (player.device, player.layout) = (Some(DeviceKind::Keys), layout);
        player.bindings = Bindings::new(MoleHoleView::ACTIONS);
        let bottom_right = steering::HOLES[2];
        player
            .bindings
            .set(bottom_right, rebound.iter().copied().map(Key).collect());
        let line = show.briefing(PIN).lines.swap_remove(1);
        (line.label, line.controls)
    };
    let caps = |letters: &str| -> Vec<Phrase> {
        letters
            .chars()
            .map(|letter| letter.to_string().into())
            .collect()
    };
    assert_eq!(
        second_line(Layout::Azerty, &[KeyCode::Key3, KeyCode::C]).1,
        caps("AZEQSDWXC")
    );
    assert_eq!(
        second_line(Layout::Qwerty, &[KeyCode::Key3, KeyCode::V]).1,
        caps("QWEASDZXV")
    );
    let with_no_spare = second_line(Layout::Qwerty, &[KeyCode::Key3]);
    assert_eq!(with_no_spare.0, tr!("molehole-action-power"));
}
