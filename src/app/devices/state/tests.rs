//! Raw events in, and tidy ones out.

use super::window_events::{FULL_SCREEN_KEY, FULL_SCREEN_TIME};
use super::*;
use crate::app::devices::PadButton;
use crate::app::gfx::vec2;
use macroquad::input::{KeyCode, MouseButton};
use macroquad::miniquad::TouchPhase;

fn played(devices: &mut Devices) -> Vec<ControlEvent> {
    let events = devices.events.drain(..).filter_map(|heard| match heard {
        DeviceEvent::Play(_, event) => Some(event),
        _ => None,
    });
    events.collect()
}

fn tap(devices: &mut Devices, code: KeyCode, character: Option<char>) {
    character
        .into_iter()
        .for_each(|typed| devices.char_event(typed, KeyMods::default(), false));
    devices.key_down_event(code, KeyMods::default(), false);
    devices.key_up_event(code, KeyMods::default());
}

#[test]
fn azerty_keys_arrive_by_position_even_if_the_layout_was_not_known() {
    use KeyCode::*;
    let mut devices = Devices::new(KeyCodes::ByName, Layout::Qwerty);
    for (code, character, position) in [
        (Unknown, '&', Key1),
        (Unknown, 'è', Key7),
        (Apostrophe, '\'', Key4),
        (Minus, '-', Key6),
        (A, 'a', Q),
        (Z, 'z', W),
        (W, 'w', Z),
        (Kp5, '5', Kp5),
    ] {
        tap(&mut devices, code, Some(character));
        let key = Control::Key(position);
        assert_eq!(
            played(&mut devices),
            [ControlEvent::Down(key), ControlEvent::Up(key)]
        );
    }
}

#[test]
fn a_dead_key_accents_the_next_vowel() {
    let mut devices = Devices::new(KeyCodes::ByName, Layout::Qwerty);
    tap(&mut devices, KeyCode::Unknown, None);
    tap(&mut devices, KeyCode::E, Some('e'));
    tap(&mut devices, KeyCode::A, Some('a'));
    assert!(
        devices.events.contains(&DeviceEvent::Typed('é'))
            && devices.events.contains(&DeviceEvent::Typed('a'))
    );
}

#[test]
fn a_stick_has_a_dead_zone_and_does_not_chatter_at_the_edge_of_a_direction() {
    let mut devices = Devices::default();
    devices.pad_stick(PadId(0), vec2(0.12, -0.12));
    assert_eq!(played(&mut devices), [ControlEvent::Stick(Vec2::ZERO)]);
    for x in [1.0, 0.5, 0.53, 0.5, 0.53] {
        devices.pad_stick(PadId(0), vec2(x, 0.0));
    }
    let mut events = played(&mut devices);
    assert_eq!(events[0], ControlEvent::Stick(Vec2::X));
    events.retain(|event| !matches!(event, ControlEvent::Stick(_)));
    assert_eq!(
        events,
        [ControlEvent::Down(Control::Pad(PadButton::StickRight))]
    );
}

#[test]
fn losing_the_focus_or_a_pad_lets_go() {
    let mut devices = Devices::default();
    devices.pad_plugged(PadId(3), true);
    devices.pad_button(PadId(3), PadButton::South, true);
    devices.key_down_event(KeyCode::W, KeyMods::default(), false);
    devices.window_minimized_event();
    assert_eq!(
        played(&mut devices).last(),
        Some(&ControlEvent::Up(Control::Key(KeyCode::W)))
    );
    devices.pad_plugged(PadId(3), false);
    assert!(devices.held().is_empty() && devices.plugged().is_empty());
}

#[test]
fn a_second_finger_is_a_second_click() {
    let mut devices = Devices::default();
    devices.touch_event(TouchPhase::Started, 1, 10.0, 10.0);
    devices.end_frame(Duration::ZERO);
    devices.touch_event(TouchPhase::Started, 2, 90.0, 10.0);
    devices.touch_event(TouchPhase::Ended, 1, 10.0, 10.0);
    let click = [
        ControlEvent::Up(CLICK),
        ControlEvent::Pointer(vec2(90.0, 10.0)),
        ControlEvent::Down(CLICK),
    ];
    assert_eq!(played(&mut devices), click);
}

#[test]
fn a_click_is_double_only_near_and_soon_after_a_single_one() {
    let mut devices = Devices::default();
    let clicks = [(0, 0.0), (200, 5.0), (400, 5.0), (600, 5.0), (700, 90.0)];
    let doubles = clicks.map(|(ms, x)| {
        devices.end_frame(Duration::from_millis(ms));
        devices.mouse_button_down_event(MouseButton::Left, x, 0.0);
        played(&mut devices).contains(&ControlEvent::DoubleClick)
    });
    assert_eq!(doubles, [false, true, true, false, false]);
}

#[test]
fn going_full_screen_keeps_keys_held_and_a_later_blur_does_not() {
    let mut devices = Devices::default();
    for key in [KeyCode::W, FULL_SCREEN_KEY] {
        devices.key_down_event(key, KeyMods::default(), false);
    }
    devices.expect_blur();
    devices.window_minimized_event();
    assert_eq!(devices.held(), [(DeviceId::Keys, Control::Key(KeyCode::W))]);
    assert!(!devices.events.contains(&DeviceEvent::Blurred));
    devices.end_frame(FULL_SCREEN_TIME);
    devices.window_minimized_event();
    assert_eq!(devices.held(), []);
}
