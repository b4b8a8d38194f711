//! Menus under a finger.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::miniquad::TouchPhase::{Ended, Moved, Started};

use crate::app::prelude::*;
use crate::app::test_app::TestApp;

const LIST: Rect = Rect::new(400.0, 0.0, 480.0, 400.0);
const SLIDER: Rect = Rect::new(400.0, 440.0, 480.0, 68.0);
const SMALL_BUTTON: Rect = Rect::new(600.0, 600.0, 80.0, 30.0);
const ROW: Vec2 = vec2(640.0, 350.0);

#[derive(Default)]
struct Widgets {
    scroll: Scroll,
    chosen: Vec<usize>,
    volume: f32,
    presses: u32,
}

impl Screen for Widgets {
    fn name(&self) -> &'static str {
        "widgets"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.list(LIST, 100.0, 50, &mut self.scroll, |ui, index, row| {
            self.chosen.extend(ui.area(row).clicked.then_some(index));
        });
        ui.slider(SLIDER, "Volume", &mut self.volume);
        self.presses += u32::from(ui.button(SMALL_BUTTON, "OK"));
        Go::Stay
    }
}

fn phone(width: f32, height: f32) -> (TestApp, Rc<RefCell<Widgets>>) {
    let (mut app, widgets) = TestApp::watching(Widgets::default());
    app.resize(width, height);
    (app, widgets)
}

#[test]
fn a_list_follows_a_finger_and_only_a_tap_chooses() {
    for (width, height) in [(390.0, 844.0), (844.0, 390.0)] {
        let (mut app, widgets) = phone(width, height);
        app.swipe(ROW, vec2(10.0, -200.0), 3);
        app.wait(10);
        assert!((widgets.borrow().scroll.top() - 200.0).abs() < 1.0);
        app.swipe(ROW, vec2(120.0, 0.0), 3);
        app.wait(10);
        assert!(widgets.borrow().chosen.is_empty());
        // No finger keeps quite still.
        app.swipe(ROW, vec2(4.0, 6.0), 0);
        assert_eq!(widgets.borrow().chosen, [5]);
    }
}

#[test]
fn a_flick_glides_on_until_a_touch_that_chooses_nothing() {
    let (mut app, widgets) = phone(390.0, 844.0);
    let top = || widgets.borrow().scroll.top();
    app.swipe(ROW, vec2(0.0, -300.0), 0);
    app.wait(2);
    let gliding = top();
    assert!(gliding > 400.0, "{gliding}");
    app.touch(ROW - Vec2::Y * 100.0);
    assert_eq!((top(), widgets.borrow().chosen.len()), (gliding, 0));
}

#[test]
fn a_slider_still_drags_sideways() {
    let (mut app, widgets) = phone(390.0, 844.0);
    app.swipe(vec2(660.0, SLIDER.center().y), vec2(200.0, 20.0), 0);
    assert_eq!(widgets.borrow().volume, 1.0);
}

#[test]
fn a_small_button_is_as_large_as_a_finger_but_not_for_a_mouse() {
    let (mut app, widgets) = phone(844.0, 330.0);
    let below = |css_pixels: f32| SMALL_BUTTON.center() + Vec2::Y * css_pixels * HEIGHT / 330.0;
    app.touch(below(24.0));
    let viewport = app.devices().viewport;
    app.click(below(21.0) * viewport.scale + viewport.origin);
    assert_eq!(widgets.borrow().presses, 0);
    app.touch(below(21.0));
    assert_eq!(widgets.borrow().presses, 1);
}

#[test]
fn turning_the_phone_under_a_finger_neither_chooses_nor_scrolls() {
    let (mut app, widgets) = phone(390.0, 844.0);
    app.finger(Started, ROW);
    app.resize(844.0, 390.0);
    app.finger(Moved, ROW - Vec2::Y * 8.0);
    app.finger(Ended, ROW);
    app.wait(10);
    assert_eq!(widgets.borrow().scroll.top(), 0.0);
    assert!(widgets.borrow().chosen.is_empty());
    app.touch(ROW);
    assert_eq!(widgets.borrow().chosen, [3]);
}
