//! Phones as controllers: the port, each phone's presses, and what each is shown.
//!
//! To the rest of the app a phone is one more device. In each frame a screen may give it a
//! [`Panel`], and otherwise it has buttons for the menus.

mod files;
mod message;
mod panel;
mod phone;
#[cfg(test)]
pub mod test_phone;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use panel::{Art, Button, Layout, Panel};
pub use phone::Phone;

use super::devices::{DeviceId, Devices, PhoneId};
use super::gfx::Canvas;
use super::text::tr;
use crate::net::{NetError, PhoneLink, PhoneServer};
use message::{End, FromPhone, Hello, ToPhone};

/// Four who play, and as many who wait for a turn.
const MAX_PLUGGED: usize = 8;
/// Beyond this many, the phone that has been gone longest is forgotten.
const MAX_KNOWN: usize = 32;

/// The phones at this machine. No port is open until [`open`](Self::open).
#[derive(Default)]
pub struct Phones {
    server: Option<PhoneServer>,
    url: Option<String>,
    /// Links that have yet to say which phone they are, each with when it came.
    unknown: Vec<(PhoneLink, Duration)>,
    known: Vec<Phone>,
    count: usize,
}

impl Phones {
    /// As if a port were open at `url`, for the gallery and tests.
    pub fn pretending(url: &str) -> Self {
        Self {
            url: Some(url.to_owned()),
            ..Self::default()
        }
    }

    /// Opens the port, under a new address.
    pub fn open(&mut self) -> Result<&str, NetError> {
        (self.server, self.url) = (None, None);
        let server = self.server.insert(PhoneServer::open(files::at)?);
        Ok(self.url.insert(server.url().to_owned()))
    }

    /// Closes the port, and unplugs every phone.
    pub fn close(&mut self, devices: &mut Devices) {
        for phone in &mut self.known {
            phone.tell(&ToPhone::End(End::TurnedOff));
            devices.plug(phone.source(), false);
        }
        *self = Self {
            count: self.count,
            ..Self::default()
        };
    }

    /// What a phone opens, while the port is open.
    pub fn url(&self) -> Option<&str> {
        self.url.as_deref()
    }

    /// Whether the port is open, on the network that this machine is on now.
    pub fn can_be_reached(&self) -> bool {
        self.url.is_some() && !self.server.as_ref().is_some_and(PhoneServer::has_moved)
    }

    /// Every phone that has come.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Phone> {
        self.known.iter_mut()
    }

    /// What the player of a phone calls themselves.
    pub fn name(&self, source: DeviceId) -> Option<&str> {
        let phone = self.known.iter().find(|phone| phone.source() == source)?;
        phone.name.as_deref()
    }

    /// Tells `devices` what the phones have done since the last frame.
    pub fn listen(&mut self, devices: &mut Devices, now: Duration) {
        while let Some(link) = self.server.as_mut().and_then(PhoneServer::poll) {
            self.accept(link, now);
        }
        // First, so that an old link's last presses come before those of the link that replaces it.
        (self.known.iter_mut()).for_each(|phone| phone.listen(devices, now));
        for (mut link, since) in std::mem::take(&mut self.unknown) {
            match link.receive() {
                Ok(Some(text)) => {
                    if let Ok(FromPhone::Hello(hello)) = serde_json::from_str(&text) {
                        self.greet(link, hello, devices, now);
                    }
                }
                Ok(None) if now < since + phone::UNPLUGGED_AFTER => {
                    self.unknown.push((link, since))
                }
                _ => {}
            }
        }
    }

    fn accept(&mut self, link: PhoneLink, now: Duration) {
        if self.unknown.len() < MAX_KNOWN {
            self.unknown.push((link, now));
        }
    }

    fn greet(&mut self, mut link: PhoneLink, hello: Hello, devices: &mut Devices, now: Duration) {
        let is_plugged = |phone: &Phone| devices.is_plugged(phone.source());
        let others = self.known.iter().filter(|phone| phone.key != hello.key);
        if others.filter(|phone| is_plugged(phone)).count() >= MAX_PLUGGED {
            let _ = link.send(ToPhone::End(End::Full).to_text());
            return;
        }
        let index = self.known.iter().position(|phone| phone.key == hello.key);
        let index = index.unwrap_or_else(|| {
            if self.known.len() >= MAX_KNOWN {
                (self.known).sort_by_key(|it| std::cmp::Reverse((is_plugged(it), it.heard_at)));
                self.known.pop();
            }
            self.known
                .push(Phone::new(PhoneId(self.count), hello.key.clone()));
            self.count += 1;
            self.known.len() - 1
        });
        self.known[index].connect(link, &hello, devices, now);
    }

    /// Ends a frame: sends each phone its panel.
    pub fn show(&mut self, canvas: &mut Canvas) {
        for phone in &mut self.known {
            let panel = phone.panel.take().unwrap_or_else(|| match phone.name {
                Some(_) => Panel::menu(),
                None => Panel::name(tr!("phone-join")),
            });
            phone.show(panel, canvas);
        }
    }
}
