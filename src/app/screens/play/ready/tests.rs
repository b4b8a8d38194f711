//! The ready card and its practice, driven from the device layer.

use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase};

use super::super::Page;
use super::super::tests::{
    BOT, DESK, ENTER, ESCAPE, GO, TAB, Watched, party_of, press, usual_party,
};
use super::*;
use crate::app::devices::PadId;
use crate::app::test_app::TestApp;
use crate::session::{Device, Phase};
use crate::sim::molehole::MoleHole;

const SOFA: [Device; 4] = [Device::Mouse, Device::Keys, Device::Pad, Device::Pad];

fn at_card((mut app, play): (TestApp, Watched)) -> (TestApp, Watched) {
    (0..2).for_each(|pad| app.devices().pad_plugged(PadId(pad), true));
    assert_eq!(app.tap(&[ENTER]), "controls");
    (app, play)
}

fn on_card<T>(play: &Watched, look: impl FnOnce(&ReadyCard) -> T) -> T {
    match &play.borrow().page {
        Page::Ready(card) => look(card),
        _ => panic!("the ready card is not showing"),
    }
}

fn in_practice<T>(play: &Watched, look: impl FnOnce(&Practice) -> T) -> T {
    on_card(play, |card| look(card.practice.as_ref().unwrap()))
}

fn taken_over(play: &Watched) -> Vec<usize> {
    Vec::from_iter(
        in_practice(play, Practice::taken_over)
            .into_iter()
            .map(Slot::index),
    )
}

/// Where a point of the match is in the picture of one or two people.
fn in_picture(point: Vec2) -> Vec2 {
    let picture = Layout::wide(1).picture;
    picture.point() + point * picture.w / WIDTH
}

fn hold(app: &mut TestApp, key: KeyCode, frames: u32) -> &'static str {
    app.devices().key_down_event(key, KeyMods::default(), false);
    app.wait(frames);
    app.devices().key_up_event(key, KeyMods::default());
    app.wait(4)
}

#[test]
fn p6_bots_play_in_a_loop_until_each_person_takes_over_their_own_character() {
    for &game in GameId::ALL {
        let (mut app, play) = at_card(usual_party(game, &SOFA));
        let frame = || in_practice(&play, |it| it.simulation().frame());
        let first = frame();
        app.wait(380);
        let late = frame();
        app.wait(30);
        assert!(first < late && frame() < late, "{game}");
        assert!(taken_over(&play).is_empty());

        press(&mut app, 1, PadButton::South);
        assert_eq!(taken_over(&play), [3], "{game}");
        app.tap(&[Key(KeyCode::W)]);
        assert_eq!(app.click(CENTRE), "controls");
        assert_eq!(taken_over(&play), [0, 1, 3], "{game}");
        let is_shown = |it: &Practice| {
            Vec::from_iter(it.view().players().iter().map(|it| it.device.is_some()))
        };
        assert_eq!(in_practice(&play, is_shown), [true, true, false, true]);
        assert_eq!(
            (play.borrow().phase(), app.started()),
            (Phase::Gathering, vec![])
        );
    }
}

#[test]
fn p6_a_person_takes_over_where_they_have_something_to_do_in_every_format_and_slot() {
    for &game in GameId::ALL {
        let parties = [
            (party_of(&[game], &[BOT, Device::Keys], None), Slot::SECOND),
            (usual_party(game, &[Device::Keys, BOT]), Slot::FIRST),
            (
                usual_party(game, &[BOT, BOT, BOT, Device::Keys]),
                Slot::ALL[3],
            ),
        ];
        for (party, slot) in parties {
            let (mut app, play) = at_card(party);
            app.wait(150);
            app.devices().tap(Key(KeyCode::W));
            app.wait(1);
            assert_eq!(taken_over(&play), [slot.index()]);
            assert!(
                in_practice(&play, |it| games::can_practise(game, it.simulation(), slot)),
                "{game}"
            );
        }
    }
}

#[test]
fn p6_both_of_moleholes_roles_can_be_tried_by_key_pad_or_button() {
    let ways: [fn(&mut TestApp) -> &'static str; 3] = [
        |app| app.tap(&[TAB]),
        |app| app.tap(&[SWAP_BUTTON]),
        |app| app.click(Layout::wide(1).swap.center()),
    ];
    for (format, players) in [("duel", 2), ("classic", 2), ("party", 2), ("party", 4)] {
        let mut setup = Setup::new(GameId::MoleHole, 0);
        setup.choose("format", format).unwrap();
        let (mut app, play) =
            usual_party(GameId::MoleHole, &[Device::Keys, BOT, BOT, BOT][..players]);
        let playlist = crate::session::Playlist::single(setup);
        play.borrow_mut()
            .request(crate::session::Request::Propose(playlist));
        app.wait(2);
        let (mut app, play) = at_card((app, play));
        let real = play.borrow().party().unwrap().setup();
        let has_mallet = || {
            in_practice(&play, |it| {
                it.simulation().state::<MoleHole>().unwrap().pom() == Slot::FIRST
            })
        };
        for swap in ways {
            let had_mallet = has_mallet();
            assert_eq!(swap(&mut app), "controls");
            assert_ne!(has_mallet(), had_mallet, "{format} for {players}");
        }
        assert_eq!(play.borrow().party().unwrap().setup(), real);
    }
}

#[test]
fn p6_a_click_or_a_tap_on_the_picture_lands_where_it_points_and_one_beside_it_nowhere() {
    const HOLE_9: Vec2 = vec2(816.0, 228.0);
    for (device, click) in [
        (Device::Mouse, TestApp::click as fn(&mut _, _) -> _),
        (Device::Touch, TestApp::touch),
    ] {
        let (mut app, play) = party_of(&[GameId::MoleHole], &[device, BOT], None);
        click(&mut app, GO);
        app.wait(6);
        assert_eq!(click(&mut app, vec2(1000.0, 400.0)), "controls");
        assert!(taken_over(&play).is_empty());
        click(&mut app, in_picture(HOLE_9));
        app.wait(10);
        let mallet = in_practice(&play, |it| {
            it.simulation().state::<MoleHole>().unwrap().mallet
        });
        let hole = mallet.position.hole_within(10).map(|hole| hole.index());
        assert_eq!((taken_over(&play), hole), (vec![0], Some(8)), "{device:?}");
    }
}

#[test]
fn p6_no_control_of_a_game_starts_or_leaves_and_each_lights_up_for_its_owner() {
    for &game in GameId::ALL {
        let (mut app, play) = at_card(usual_party(game, &[Device::Pad, Device::Keys]));
        app.tap(&[Key(KeyCode::W)]);
        app.devices().mouse_motion_event(CENTRE.x, CENTRE.y);
        for action in games::actions(game) {
            assert_eq!(
                app.tap(action.defaults),
                "controls",
                "{game} {}",
                action.name
            );
        }
        assert!(on_card(&play, |card| card.ready.is_empty()));
        let has_tried = |name: Phrase| {
            on_card(&play, |card| {
                [0, 1].map(|slot| card.tryouts[slot].glow(|it| *it == name).is_some())
            })
        };
        assert_eq!(has_tried(tr!("control-pad-east")), [true, false]);
        assert_eq!(has_tried(tr!("control-space")), [false, true]);
        assert_eq!(app.tap(&[Pad(PadButton::Select)]), "seats");
        assert_eq!(app.tap(&[ENTER, ESCAPE]), "seats");
    }
}

#[test]
fn enter_says_ready_at_once_until_someone_practises_by_keys_and_then_when_held() {
    let (mut app, play) = at_card(usual_party(GameId::Trial, &[Device::Keys, BOT]));
    app.devices().mouse_motion_event(CENTRE.x, CENTRE.y);
    app.wait(2);
    assert!(taken_over(&play).is_empty());
    app.click(CENTRE);
    assert_eq!(app.tap(&[ENTER]), "match");

    let (mut app, _) = at_card(usual_party(GameId::Trial, &DESK));
    assert_eq!(app.tap(&[Key(KeyCode::Left), ENTER, ENTER]), "controls");
    assert_eq!(hold(&mut app, KeyCode::Enter, 6), "controls");
    assert_eq!(hold(&mut app, KeyCode::Enter, 12), "match");
}

#[test]
fn no_line_of_a_card_can_be_tried_only_by_the_key_that_says_ready() {
    for &game in GameId::ALL {
        let alone = [Device::Keys, BOT];
        for party in [party_of(&[game], &alone, None), usual_party(game, &alone)] {
            let (mut app, play) = at_card(party);
            for _role in 0..2 {
                app.tap(&[Key(KeyCode::W), TAB]);
                let cards = in_practice(&play, |it| controls::cards(it.view()));
                assert_eq!(cards.len(), 1);
                for line in cards.iter().flat_map(|card| &card.briefing.lines) {
                    assert_ne!(line.controls, [tr!("control-enter")], "{game}");
                }
            }
        }
    }
}

#[test]
fn someone_who_is_ready_or_idle_does_not_keep_the_others_waiting() {
    let (mut app, play) = at_card(usual_party(GameId::Trial, &SOFA));
    app.tap(&[Key(KeyCode::W)]);
    press(&mut app, 0, PadButton::Left);
    press(&mut app, 1, PadButton::Left);
    assert_eq!(press(&mut app, 0, PadButton::Start), "controls");
    assert_eq!(taken_over(&play), [1, 3]);
    app.wait(600);
    assert_eq!(taken_over(&play), [3]);
}

#[test]
fn a_finger_on_the_picture_lights_the_first_line_of_its_card() {
    for &game in GameId::ALL {
        let (mut app, play) = usual_party(game, &[Device::Touch, BOT]);
        assert_eq!(app.touch(GO), "controls");
        let is_lit = || {
            let briefing = in_practice(&play, |it| it.view().briefing(Slot::FIRST));
            let is_first = |name: &Phrase| briefing.lines[0].controls.contains(name);
            on_card(&play, |card| card.tryouts[0].glow(is_first).is_some())
        };
        assert!(!is_lit(), "{game}");
        assert_eq!(app.touch(in_picture(CENTRE)), "controls");
        assert!(is_lit(), "{game}");
    }
}

#[test]
fn a_finger_that_slides_from_the_picture_onto_ready_does_not_press_it() {
    let (mut app, play) = usual_party(GameId::GhostYard, &[Device::Keys, BOT]);
    assert_eq!(app.touch(GO), "controls");
    app.devices()
        .touch_event(TouchPhase::Started, 1, GO.x, 200.0);
    for y in (200..=GO.y as i32).step_by(20) {
        app.devices()
            .touch_event(TouchPhase::Moved, 1, GO.x, y as f32);
        app.wait(1);
    }
    app.devices().touch_event(TouchPhase::Ended, 1, GO.x, GO.y);
    assert_eq!(app.wait(4), "controls");
    let device = || in_practice(&play, |it| it.view().players()[0].device);
    assert_eq!(device(), Some(DeviceKind::Touch));
    app.tap(&[Key(KeyCode::W)]);
    assert_eq!(device(), Some(DeviceKind::Keys));
    assert_eq!(app.touch(GO), "match");
}

#[test]
fn p6_the_goal_is_that_of_the_format_and_the_side() {
    let goals = |party| {
        let (_, play) = at_card(party);
        in_practice(&play, |it| {
            [Slot::FIRST, Slot::SECOND].map(|slot| it.view().goal(slot))
        })
    };
    let [first, second] = goals(usual_party(GameId::Trial, &DESK));
    assert!(first.is_some() && second.is_some() && first != second);
    let duel = goals(party_of(&[GameId::MoleHole], &DESK, None));
    assert_ne!(goals(usual_party(GameId::MoleHole, &DESK)), duel);
}

#[test]
fn with_reduced_motion_the_picture_moves_only_for_someone_who_plays() {
    let (mut app, play) = at_card(usual_party(GameId::MoleHole, &DESK));
    app.shell.app.settings.comfort.reduced_motion = true;
    let frame = || in_practice(&play, |it| it.simulation().frame());
    let still = frame();
    app.wait(500);
    assert_eq!(frame(), still);
    app.tap(&[Key(KeyCode::W)]);
    assert!(frame() > still);
}
