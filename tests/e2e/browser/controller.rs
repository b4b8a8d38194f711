//! An emulated phone with the controller's page open.

use serde_json::{Value, json};

use super::chromium::{Browser, Device};
use crate::display::until;
use crate::lab::Machine;

pub const UPRIGHT: [f32; 2] = [390.0, 700.0];
pub const SIDEWAYS: [f32; 2] = [760.0, 340.0];

pub struct Controller {
    pub browser: Browser,
    /// Where each finger is.
    fingers: Vec<Value>,
}

impl Controller {
    pub fn new(machine: &Machine) -> Self {
        let device = Device {
            size: UPRIGHT,
            pixel_ratio: 1.0,
            touch: true,
        };
        let mut browser = Browser::new(machine, device);
        browser.prepare("window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)");
        Self {
            browser,
            fingers: Vec::new(),
        }
    }

    /// Opens the address, sends a name once, and waits for a slot.
    pub fn join(&mut self, url: &str, name: &str) {
        self.type_name(url, name);
        self.browser
            .evaluate("window.hasSent = false; addEventListener('submit', () => hasSent = true)");
        // A new page can stall until it has to connect again, and its cover then takes the tap.
        until("the name sent", || {
            let has_sent = self.browser.evaluate("hasSent") == true;
            if !has_sent && let Some(place) = self.place("form button") {
                self.press(place);
                self.lift();
            }
            has_sent
        });
        until("a slot", || self.text("#name") == name);
    }

    /// Opens the address, and types a name in place of any that is remembered.
    pub fn type_name(&mut self, url: &str, name: &str) {
        self.browser.visit(url);
        // Chromium drops touches until it has painted a new page.
        until("the field", || {
            self.tap_on("input");
            self.browser
                .evaluate("document.activeElement.select?.() ?? document.activeElement.name")
                == "name"
        });
        self.browser.call("Input.insertText", json!({"text": name}));
    }

    pub fn text(&mut self, selector: &str) -> String {
        let script = format!("document.querySelector({selector:?})?.textContent ?? ''");
        self.browser.evaluate(&script).as_str().unwrap().to_owned()
    }

    /// The middle of an element, if it shows and nothing covers it.
    pub fn place(&mut self, selector: &str) -> Option<[f64; 2]> {
        let middle = self.browser.evaluate(&format!(
            "{{ const element = document.querySelector({selector:?});
                const {{ x, y, width, height }} = element?.getBoundingClientRect() ?? {{}};
                const middle = [x + width / 2, y + height / 2];
                width && element.contains(document.elementFromPoint(...middle)) ? middle : null }}"
        ));
        serde_json::from_value(middle).unwrap()
    }

    #[track_caller]
    pub fn wait_for(&mut self, selector: &str) -> [f64; 2] {
        let mut place = None;
        until(selector, || {
            place = self.place(selector);
            place.is_some()
        });
        place.unwrap()
    }

    fn touch(&mut self, kind: &str) {
        let event = json!({"type": kind, "touchPoints": self.fingers});
        self.browser.call("Input.dispatchTouchEvent", event);
    }

    /// Puts one more finger down.
    pub fn press(&mut self, [x, y]: [f64; 2]) {
        (self.fingers).push(json!({"id": self.fingers.len(), "x": x, "y": y}));
        self.touch("touchStart");
    }

    /// Moves the latest finger.
    pub fn slide_to(&mut self, [x, y]: [f64; 2]) {
        let finger = self.fingers.last_mut().unwrap();
        (finger["x"], finger["y"]) = (x.into(), y.into());
        self.touch("touchMove");
    }

    /// Lifts every finger.
    pub fn lift(&mut self) {
        self.fingers.clear();
        self.touch("touchEnd");
    }

    #[track_caller]
    pub fn tap_on(&mut self, selector: &str) {
        let place = self.wait_for(selector);
        self.press(place);
        self.lift();
    }

    /// Taps the button whose name ends in this, once there is one.
    #[track_caller]
    pub fn tap(&mut self, name: &str) {
        self.tap_on(&button(name));
    }

    /// Leaves a picture of it upright and one sideways, and checks that all of it is in sight.
    pub fn photograph(&mut self, name: &str) {
        for (way, [width, height]) in [("sideways", SIDEWAYS), ("upright", UPRIGHT)] {
            let size = json!({"width": width as u32, "height": height as u32, "deviceScaleFactor": 1, "mobile": true});
            self.browser
                .call("Emulation.setDeviceMetricsOverride", size);
            self.browser.next_frame();
            self.browser.photograph(&format!("controller-{name}-{way}"));
            let misfits = self.browser.evaluate(
                "[...document.querySelectorAll('[data-name]')].filter((button) => {
                    const { right, bottom, width, height } = button.getBoundingClientRect();
                    return right > innerWidth || bottom > innerHeight || Math.min(width, height) < 40;
                }).map((button) => button.dataset.name)",
            );
            assert_eq!(misfits, json!([]), "{name}, {way}");
        }
    }
}

/// The selector of the button whose name ends in this.
pub fn button(name: &str) -> String {
    format!("[data-name$='{name}']")
}
