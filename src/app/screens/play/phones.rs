//! A party's phones: which slot each gets, and what it shows on each page.

use super::party::joining;
use super::{Page, Play, news, pause};
use crate::app::devices::{DeviceEvent, Devices, Holding, PhoneButton, Source};
use crate::app::games::name_of;
use crate::app::phones::{Art, Button, Layout, Panel, Phone};
use crate::app::prelude::*;
use crate::session::{Device, Party, Person, Phase, Request, Role};

const RENAME: &str = "rename";

/// The button that takes the place of someone whose device is missing.
fn take_place(slot: Slot) -> String {
    format!("take-place-{}", slot.index())
}

fn is_tapped(devices: &Devices, phone: Source, button: &str) -> bool {
    let down = Event::Down(Control::Phone(PhoneButton::named(button)));
    devices.events().contains(&DeviceEvent::Play(phone, down))
}

impl Play {
    /// Gives slots to the phones that ask, and their names to the party.
    pub(super) fn seat_phones(&mut self, app: &mut App) {
        let awaits_phone = self.presenter.seating.awaits_phone();
        self.phone_board.follow(awaits_phone, app);
        let is_here = |phone: &&mut Phone| app.devices.is_plugged(phone.source());
        for phone in app.phones.iter_mut().filter(is_here) {
            let source = phone.source();
            phone.is_renaming |= is_tapped(&app.devices, source, RENAME);
            let is_chosen = |slot, _| is_tapped(&app.devices, source, &take_place(slot));
            self.presenter.seating.offer(source, is_chosen);
            if let Some(name) = phone.name.as_deref().filter(|_| phone.asks_to_join)
                && self.seat_phone(source, name.trim())
            {
                phone.asks_to_join = false;
                app.sound.play(Sfx::UiJoin);
            }
        }
    }

    /// False if it has to wait.
    fn seat_phone(&mut self, source: Source, name: &str) -> bool {
        let Some(party) = self.party().cloned() else {
            return false;
        };
        let can_change = self.phase() == Phase::Gathering
            && self.role() != Role::Spectator
            && matches!(self.page, Page::Party | Page::Ready(_));
        let seating = &mut self.presenter.seating;
        let person = |slot: Slot| party.players.get(slot.index()).map(|it| &it.person);
        // After a restart of the game, or in another browser, a player is known only by name.
        let is_own = |slot| !name.is_empty() && person(slot).is_some_and(|it| it.name == name);
        seating.offer(source, |slot, it| {
            it.kind() == DeviceKind::Phone && is_own(slot)
        });
        seating.offer(source, |_, it| it == Holding::Awaiting(DeviceKind::Phone));
        let person = match seating.holder(source) {
            _ if !can_change => return false,
            Some(slot) => person(slot).cloned(),
            None if joining::has_place(&party) => {
                let id = seating.free_id(&party, Some(Holding::Device(source)));
                seating.give(id, Holding::Device(source));
                if let Some(request) = joining::make_room(&party, 1) {
                    self.session.request(request);
                }
                Some(Person::new(id.0, Device::Phone))
            }
            None => None,
        };
        let Some(person) = person else { return false };
        self.session.request(Request::Seat(Person {
            name: name.to_owned(),
            device: Device::Phone,
            ..person
        }));
        if let Some(party) = self.session.status().party.as_ref() {
            self.presenter.seating.follow(party);
        }
        true
    }

    /// Gives each phone its panel. Unless this screen `is_on_top`, the menus are another's.
    pub(super) fn fill_phones(&self, app: &mut App, is_on_top: bool) {
        let Some(party) = self.party().filter(|_| self.failure.is_none()) else {
            return;
        };
        for phone in app.phones.iter_mut() {
            let slot = self.presenter.seating.holder(phone.source());
            let player = slot.and_then(|slot| Some((slot, party.players.get(slot.index())?)));
            phone.panel = Some(match player {
                Some((slot, player)) => Panel {
                    player: Some((slot, name_of(slot, &player.person))),
                    ..(is_on_top.then(|| self.page_panel(phone, slot, party)))
                        .flatten()
                        .unwrap_or_else(Panel::menu)
                },
                None if phone.asks_to_join => self.waiting_panel(party),
                None => Panel::name(tr!("phone-join")),
            });
        }
    }

    /// `None` for the menus' buttons.
    fn page_panel(&self, phone: &Phone, slot: Slot, party: &Party) -> Option<Panel> {
        let of_match = || {
            let view = self.presenter.view()?;
            view.players().get(slot.index())?;
            Some(view.panel(slot, self.session.scene()?))
        };
        Some(match &self.page {
            Page::Party if phone.is_renaming => Panel::name(tr!("ui-done")),
            Page::Party => Panel {
                top: vec![Button::worded(RENAME, tr!("phone-rename"), DUSK)],
                ..Panel::menu()
            },
            Page::Ready(card) => card.panel(slot)?,
            Page::Match(pause::Menu::Closed) => {
                let mut panel = of_match()?;
                let pause = Button::new("menu-start", [Art::new("fair/pause")]);
                panel.top.push(pause.color(DUSK));
                panel
            }
            Page::Match(_) => Panel {
                note: news::missing(&self.presenter.seating, party).or(Some(tr!("pause-title"))),
                score: of_match()?.score,
                ..Panel::menu()
            },
            // A thumb that is still tapping must not skip the results.
            Page::Results { linger_s, .. } if *linger_s > 0.0 => of_match()?,
            Page::Results { .. } => Panel {
                score: of_match()?.score,
                ..Panel::menu()
            },
        })
    }

    /// For a phone that has a name and no slot.
    fn waiting_panel(&self, party: &Party) -> Panel {
        let places = self.presenter.seating.lacking().filter_map(|(slot, _)| {
            let name = name_of(slot, &party.players.get(slot.index())?.person);
            let label = tr!("phone-take-place", name = name);
            Some(Button::worded(take_place(slot), label, PLUM))
        });
        let note = match self.page {
            _ if self.role() == Role::Spectator => tr!("phone-only-watching"),
            Page::Party | Page::Ready(_) => tr!("phone-party-full"),
            _ if !joining::has_place(party) => tr!("phone-party-full"),
            _ => tr!("phone-next-match"),
        };
        Panel {
            note: Some(note),
            layout: Layout::List,
            main: places.collect(),
            ..Panel::default()
        }
    }
}
