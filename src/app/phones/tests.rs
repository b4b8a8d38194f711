//! What becomes of a phone's presses, whatever happens to its link.

use macroquad::miniquad::EventHandler;
use proptest::prelude::*;
use serde_json::json;

use super::test_phone::TestPhone;
use super::*;
use crate::app::devices::{Control, ControlEvent, DeviceEvent, PhoneButton};
use crate::app::gfx::Vec2;
use crate::app::text::Language;

const FIRST: DeviceId = DeviceId::Phone(PhoneId(0));

struct Game {
    phones: Phones,
    devices: Devices,
    canvas: Canvas,
    now: Duration,
    events: Vec<DeviceEvent>,
}

impl Game {
    /// With one phone that has given a name.
    fn new() -> (Self, TestPhone) {
        let mut game = Self {
            phones: Phones::default(),
            devices: Devices::default(),
            canvas: Canvas::dry(Language::English),
            now: Duration::ZERO,
            events: Vec::new(),
        };
        let mut phone = game.meet("first");
        phone.say(json!({"name": "Ana"}));
        game.wait(16);
        (game, phone)
    }

    fn meet(&mut self, key: &str) -> TestPhone {
        let mut phone = TestPhone::new(key);
        self.connect(&mut phone);
        phone
    }

    fn connect(&mut self, phone: &mut TestPhone) -> Option<PhoneLink> {
        let old = phone.connect(&mut self.phones, self.now);
        self.wait(16);
        old
    }

    /// One frame, after so long.
    fn wait(&mut self, ms: u64) {
        self.now += Duration::from_millis(ms);
        self.phones.listen(&mut self.devices, self.now);
        self.phones.show(&mut self.canvas);
        self.events.extend(self.devices.events());
        self.devices.end_frame(self.now);
    }

    fn taps(&self, button: &str) -> usize {
        let down = ControlEvent::Down(Control::Phone(PhoneButton::named(button)));
        let taps = self.events.iter();
        taps.filter(|&&it| it == DeviceEvent::Play(FIRST, down))
            .count()
    }

    fn stick(&self) -> Option<Vec2> {
        self.events.iter().rev().find_map(|event| match event {
            DeviceEvent::Play(_, ControlEvent::Stick(tilt)) => Some(*tilt),
            _ => None,
        })
    }
}

proptest! {
    /// 0 is a tap, 1 a tap that the link swallows before it breaks, 2 a break, and 3 a frame.
    #[test]
    fn no_tap_is_lost_or_doubled_when_links_break(script in prop::collection::vec(0..4, 0..30)) {
        let (mut game, mut phone) = Game::new();
        // Said again in full, as if no acknowledgement had ever come.
        let mut presses = Vec::new();
        for deed in script {
            phone.link.take_if(|_| deed == 1);
            if deed < 2 {
                presses.extend(phone.tap("swing"));
            }
            if deed == 1 || deed == 2 {
                game.connect(&mut phone);
                presses.iter().for_each(|press| phone.say(press.clone()));
            }
            if deed == 3 {
                game.wait(16);
            }
        }
        game.wait(16);
        prop_assert_eq!(game.taps("swing"), presses.len() / 2);
        prop_assert!(!game.events.contains(&DeviceEvent::Unplugged(FIRST)));
    }

    #[test]
    fn anything_that_a_phone_says_is_survived(texts in prop::collection::vec(
        r#"\PC*|\{"(stick|press|name|hello)":(\[-?[0-9]{1,4},-?[0-9]{1,4}\]|"\PC*"|null)\}"#, 0..8,
    )) {
        let (mut game, mut phone) = Game::new();
        for text in texts {
            game.connect(&mut phone);
            phone.link.as_mut().unwrap().send(text).unwrap();
            game.wait(16);
            prop_assert!(game.stick().unwrap().length() < 1.001);
        }
    }
}

#[test]
fn a_silent_phone_lets_go_and_then_is_unplugged_and_its_old_taps_are_not_played_later() {
    let (mut game, mut phone) = Game::new();
    phone.press("shove", true);
    phone.say(json!({"stick": [100, 0]}));
    game.wait(16);
    // The window's focus is no concern of a phone's.
    game.devices.window_minimized_event();
    game.wait(600);
    assert_eq!(
        (game.devices.held().len(), game.stick()),
        (1, Some(Vec2::X))
    );
    game.wait(200);
    assert_eq!(
        (game.devices.held().len(), game.stick()),
        (0, Some(Vec2::ZERO))
    );
    assert!(game.devices.is_plugged(FIRST));
    game.wait(1300);
    assert!(!game.devices.is_plugged(FIRST));

    let unsent = phone.tap("old");
    game.connect(&mut phone);
    unsent.into_iter().for_each(|press| phone.say(press));
    phone.tap("new");
    game.wait(16);
    assert_eq!(game.devices.plugged(), [FIRST]);
    assert_eq!([game.taps("old"), game.taps("new")], [0, 1]);
    assert_eq!(phone.told("taken"), 5);
}

#[test]
fn a_slow_frame_of_the_games_unplugs_nobody() {
    let (mut game, mut phone) = Game::new();
    phone.say(json!({"stick": [0, 0]}));
    game.wait(5000);
    assert!(!game.events.contains(&DeviceEvent::Unplugged(FIRST)));
}

#[test]
fn a_link_that_its_page_gave_up_on_does_not_replace_the_next() {
    let (mut game, mut phone) = Game::new();
    game.connect(&mut phone);
    game.meet("first");
    phone.tap("swing");
    game.wait(16);
    assert!(phone.told("end").is_null());
    assert_eq!(game.taps("swing"), 1);
}

#[test]
fn a_sign_of_life_is_no_input() {
    let (mut game, mut phone) = Game::new();
    game.events.clear();
    for tilt in [0, 100, 100, 0, 0] {
        phone.say(json!({"stick": [tilt, 0]}));
    }
    game.wait(16);
    assert_eq!(game.events.len(), 3);
}

#[test]
fn a_second_tab_takes_over_and_counts_its_presses_afresh() {
    let (mut game, mut phone) = Game::new();
    phone.tap("swing");
    let mut tab = game.meet("first");
    tab.tap("swing");
    game.wait(16);
    assert_eq!(phone.told("end"), "replaced");
    assert_eq!(tab.told("panel")["layout"], "cross");
    assert_eq!(game.taps("swing"), 2);
}

#[test]
fn a_phone_presses_nothing_before_it_has_a_name_and_never_more_than_it_has_fingers() {
    let (mut game, mut phone) = Game::new();
    let mut stranger = game.meet("second");
    stranger.press("menu-ok", true);
    game.wait(16);
    assert_eq!(stranger.told("panel")["layout"], "name");
    assert_eq!(game.devices.held(), []);
    (0..100).for_each(|button| drop(phone.press(&button.to_string(), true)));
    game.wait(16);
    assert_eq!(game.devices.held().len(), 12);
}

#[test]
fn only_so_many_phones_are_taken_or_remembered_and_never_one_that_is_here_is_forgotten() {
    let (mut game, mut phone) = Game::new();
    let mut crowd = Vec::from_iter((0..MAX_PLUGGED).map(|key| game.meet(&key.to_string())));
    assert_eq!(crowd.last_mut().unwrap().told("end"), "full");
    crowd.iter_mut().for_each(|it| it.say(json!("away")));
    for key in 0..3 * MAX_KNOWN {
        phone.say(json!({"stick": [0, 0]}));
        assert!(phone.told("end").is_null());
        game.meet(&format!("passing {key}")).say(json!("away"));
    }
    assert_eq!(game.phones.known.len(), MAX_KNOWN);
    assert_eq!(game.phones.name(FIRST), Some("Ana"));
    game.phones.close(&mut game.devices);
    assert_eq!(game.devices.plugged(), []);
    assert_eq!(phone.told("end"), "turned-off");
}
