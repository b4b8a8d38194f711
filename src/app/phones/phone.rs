//! One phone: its presses, each taken once, and whether it is still there.

use std::time::Duration;

use super::message::{End, FULL_TILT, FromPhone, Hello, ToPhone};
use super::panel::{Layout, Panel, control_named};
use crate::app::devices::{DeviceId, Devices, PhoneId};
use crate::app::gfx::{Canvas, vec2};
use crate::app::text::Language;
use crate::net::{HungUp, PhoneLink};

/// After three signs of life have failed to come, a hunter must stop running.
const LET_GO_AFTER: Duration = Duration::from_millis(700);
/// A link that is back sooner than this has cost neither a press nor a pause.
pub(super) const UNPLUGGED_AFTER: Duration = Duration::from_secs(2);
/// More than two hands have fingers.
const MAX_HELD: usize = 12;
/// So that one phone can't hold up a frame.
const MAX_MESSAGES_A_FRAME: usize = 128;

/// A phone that has opened the page, and may have gone since.
pub struct Phone {
    /// What the devices know it by.
    pub id: PhoneId,
    /// What its player typed, once they have. It may be empty.
    pub name: Option<String>,
    /// Whether they have sent that name since a party last took it.
    pub asks_to_join: bool,
    /// Whether they want to change it.
    pub is_renaming: bool,
    /// What it is to show after this frame, if not the menus' buttons.
    pub panel: Option<Panel>,
    pub(super) key: String,
    pub(super) heard_at: Duration,
    link: Option<PhoneLink>,
    /// The number of its latest press.
    taken: u32,
    /// Of its latest [`Hello`].
    dial: (u32, u32),
    is_tilted: bool,
    /// What its page has been sent over this link.
    shown: Option<(Panel, Language)>,
    /// False while it shows only the name's field.
    has_controls: bool,
}

impl Phone {
    pub(super) fn new(id: PhoneId, key: String) -> Self {
        Self {
            id,
            name: None,
            asks_to_join: false,
            is_renaming: false,
            panel: None,
            key,
            heard_at: Duration::ZERO,
            link: None,
            taken: 0,
            dial: (0, 0),
            is_tilted: false,
            shown: None,
            has_controls: false,
        }
    }

    /// It, as a device.
    pub fn source(&self) -> DeviceId {
        DeviceId::Phone(self.id)
    }

    /// Takes a new link.
    pub(super) fn connect(
        &mut self,
        link: PhoneLink,
        &Hello { pressed, dial, .. }: &Hello,
        devices: &mut Devices,
        now: Duration,
    ) {
        // On bad Wi-Fi, a link that the page has given up on may arrive after the next.
        if dial.0 == self.dial.0 && dial.1 < self.dial.1 {
            return;
        }
        self.dial = dial;
        self.tell(&ToPhone::End(End::Replaced));
        devices.let_go(self.source());
        // What it pressed before it was unplugged is seconds old, and meant for another moment.
        self.taken = match devices.is_plugged(self.source()) {
            true => self.taken.min(pressed),
            false => pressed,
        };
        (self.link, self.shown, self.heard_at) = (Some(link), None, now);
        devices.plug(self.source(), true);
    }

    /// Passes on all that it has said.
    pub(super) fn listen(&mut self, devices: &mut Devices, now: Duration) {
        let mut has_spoken = false;
        for _ in 0..MAX_MESSAGES_A_FRAME {
            let Some(heard) = self.link.as_mut().and_then(|it| it.receive().transpose()) else {
                break;
            };
            let said = heard.and_then(|text| serde_json::from_str(&text).map_err(|_| HungUp));
            match said.and_then(|said| self.take(said, devices)) {
                Ok(()) => (self.heard_at, has_spoken) = (now, true),
                Err(HungUp) => self.link = None,
            }
        }
        if has_spoken {
            self.tell(&ToPhone::Taken(self.taken));
        }
        let silence = now.saturating_sub(self.heard_at);
        if silence >= UNPLUGGED_AFTER {
            self.link = None;
            devices.plug(self.source(), false);
        } else if silence >= LET_GO_AFTER || self.link.is_none() {
            devices.let_go(self.source());
        }
    }

    fn take(&mut self, said: FromPhone, devices: &mut Devices) -> Result<(), HungUp> {
        let source = self.source();
        match said {
            // A mere sign of life is no input. A tilt is repeated, since a pause clears it.
            FromPhone::Stick(x, y) if self.has_controls && (self.is_tilted || (x, y) != (0, 0)) => {
                self.is_tilted = (x, y) != (0, 0);
                let tilt = vec2(x.into(), y.into()) / FULL_TILT;
                devices.phone_stick(self.id, tilt.clamp_length_max(1.0));
            }
            FromPhone::Press {
                number,
                button,
                down,
            } if number > self.taken => {
                self.taken = number;
                let held = devices.held().iter().filter(|held| held.0 == source);
                if !down || (self.has_controls && held.count() < MAX_HELD) {
                    devices.set_control(source, control_named(&button), down);
                }
            }
            FromPhone::Stick(..) | FromPhone::Press { .. } => {}
            FromPhone::Name(name) => {
                (self.name, self.asks_to_join, self.is_renaming) = (Some(name), true, false);
            }
            FromPhone::Away => {
                devices.plug(source, false);
                return Err(HungUp);
            }
            FromPhone::Hello(_) => return Err(HungUp),
        }
        Ok(())
    }

    /// Sends its page a panel, unless that has it already.
    pub(super) fn show(&mut self, panel: Panel, canvas: &mut Canvas) {
        self.has_controls = panel.layout != Layout::Name;
        let shown = (panel, canvas.language());
        if self.link.is_some() && self.shown.as_ref() != Some(&shown) {
            self.tell(&ToPhone::Panel(shown.0.to_json(canvas)));
            self.shown = Some(shown);
        }
    }

    pub(super) fn tell(&mut self, told: &ToPhone) {
        self.link.take_if(|link| link.send(told.to_text()).is_err());
    }
}
