//! Whose each press is, and who gets a spare device.

use std::time::Duration;

use macroquad::input::KeyCode;

use super::*;
use crate::app::devices::{Control, Devices, PadId};
use DeviceId::{Keys, Mouse, Pad};

/// The slots of the mouse, W, Up and the first pad.
fn owners(
    sources: &[DeviceId],
    mouse_slot: Option<Slot>,
    splits_keyboard: bool,
) -> [Option<usize>; 4] {
    let key = |key| Some(Control::Key(key));
    let presses = [
        (Mouse, None),
        (Keys, key(KeyCode::W)),
        (Keys, key(KeyCode::Up)),
        (Pad(PadId(0)), None),
    ];
    let (seating, desk) = (
        Seating::of_sources(sources),
        Desk {
            mouse_slot,
            splits_keyboard,
        },
    );
    presses.map(|(source, control)| {
        seating
            .slot_for_press(source, control, desk)
            .map(Slot::index)
    })
}

#[test]
fn one_person_at_the_desk_has_all_of_it() {
    assert_eq!(owners(&[Keys], Some(Slot::SECOND), false), [Some(0); 4]);
    assert_eq!(
        owners(&[Pad(PadId(0)), Keys], Some(Slot::FIRST), false),
        [1, 1, 1, 0].map(Some)
    );
}

#[test]
fn two_at_the_desk_trade_devices_with_their_roles() {
    let pair = [Keys, Mouse];
    assert_eq!(
        owners(&pair, None, false),
        [Some(1), Some(0), Some(0), None]
    );
    assert_eq!(
        owners(&pair, Some(Slot::FIRST), false),
        [Some(0), Some(1), Some(1), None]
    );
    assert_eq!(owners(&pair, None, true), [Some(1), Some(0), Some(1), None]);
}

#[test]
fn two_of_four_can_split_the_keyboard() {
    let four = [Pad(PadId(1)), Mouse, Pad(PadId(0)), Keys];
    assert_eq!(owners(&four, None, true), [1, 3, 1, 2].map(Some));
}

#[test]
fn the_desk_keeps_its_devices_when_a_role_goes_to_a_pad() {
    let three = [Pad(PadId(0)), Keys, Mouse];
    assert_eq!(
        owners(&three, Some(Slot::FIRST), false),
        [2, 1, 1, 0].map(Some)
    );
}

#[test]
fn pads_get_their_own_seats_back_in_any_order() {
    let both = Seating::of_sources(&[Pad(PadId(0)), Pad(PadId(1))]);
    let (mut seating, mut devices) = (both.clone(), Devices::default());
    assert!(seating.follow_devices(&devices));
    for (pad, still_lacks) in [(2, true), (1, true), (0, false)] {
        devices.pad_plugged(PadId(pad), true);
        assert!(!seating.follow_devices(&devices));
        assert_eq!(seating.lacks_device(), still_lacks);
        devices.end_frame(Duration::ZERO);
    }
    assert_eq!(seating, both);

    devices.pad_plugged(PadId(0), false);
    assert!(seating.follow_devices(&devices));
    assert!(!seating.offer_pad(Pad(PadId(1))) && seating.offer_pad(Pad(PadId(2))));
    assert_eq!(seating.slot_of_device(Pad(PadId(2))), Some(Slot::FIRST));
}
