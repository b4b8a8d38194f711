//! A party's phones: which slot each gets, and what it shows on each page.

use super::party::joining;
use super::{Page, Play, news, pause};
use crate::app::devices::{DeviceEvent, Devices, Holding, PhoneButton, Source};
use crate::app::games::name_of;
use crate::app::phones::{Art, Button, Layout, Panel, Phone};
use crate::app::prelude::*;
use crate::session::{Device, MAX_NAME_CHARS, Party, Person, Phase, Request, Role, cut_to};

const RENAME: &str = "rename";
const TAKE_BACK: &str = "take-back";
const JOIN_ANEW: &str = "join-anew";

/// The button that takes the place of someone whose device is missing.
fn take_place(slot: Slot) -> String {
    format!("take-place-{}", slot.index())
}

fn is_tapped(devices: &Devices, phone: Source, button: &str) -> bool {
    let down = Event::Down(Control::Phone(PhoneButton::named(button)));
    devices.events().contains(&DeviceEvent::Play(phone, down))
}

fn pause_button() -> Button {
    Button::new("menu-start", [Art::new("fair/pause")]).color(DUSK)
}

/// For a phone that comes back to find another device in its slot.
fn returning_panel() -> Panel {
    Panel {
        note: Some(tr!("phone-stood-in")),
        layout: Layout::List,
        main: vec![
            Button::worded(TAKE_BACK, tr!("phone-take-back"), DEEP_GREEN),
            Button::worded(JOIN_ANEW, tr!("phone-join-anew"), PLUM),
        ],
        ..Panel::default()
    }
}

impl Play {
    /// Closes the port, and the phones' players leave. If they are all that play here, the first
    /// stays, at the desk.
    pub(super) fn turn_phones_off(&mut self, party: &Party, app: &mut App) {
        app.phones.close(&mut app.devices);
        let seating = &mut self.presenter.seating;
        let (by_phone, others): (Vec<_>, Vec<_>) =
            (seating.seated()).partition(|(_, it)| it.kind() == DeviceKind::Phone);
        let mut people = (by_phone.into_iter())
            .filter_map(|(slot, _)| Some(party.players.get(slot.index())?.person.clone()));
        if others.is_empty()
            && let Some(first) = people.next()
        {
            let holding = Holding::Device(app.devices.pointer_source());
            seating.give(first.id, holding);
            let device = holding.device();
            (self.session).request(Request::Seat(Person { device, ..first }));
        }
        people.for_each(|person| self.session.request(Request::Unseat(person.id)));
    }

    /// Gives slots to the phones that ask, and their names to the party.
    pub(super) fn seat_phones(&mut self, app: &mut App) {
        let awaits_phone = self.presenter.seating.awaits_phone();
        self.phone_board.follow(awaits_phone, app);
        let is_here = |phone: &&mut Phone| app.devices.is_plugged(phone.source());
        for phone in app.phones.iter_mut().filter(is_here) {
            let source = phone.source();
            phone.is_renaming |= is_tapped(&app.devices, source, RENAME);
            let is_chosen = |slot, _| is_tapped(&app.devices, source, &take_place(slot));
            let seating = &mut self.presenter.seating;
            // A stand-in plays under the name of whoever is away.
            phone.asks_to_join &= !seating.offer(source, is_chosen);
            let takes_back = is_tapped(&app.devices, source, TAKE_BACK);
            if takes_back || is_tapped(&app.devices, source, JOIN_ANEW) {
                seating.settle_stand_in(source, takes_back);
            }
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
        let folded = cut_to(name, MAX_NAME_CHARS).to_lowercase();
        let is_own = |slot| {
            !name.is_empty() && person(slot).is_some_and(|it| it.name.to_lowercase() == folded)
        };
        seating.offer(source, |slot, it| {
            it.kind() == DeviceKind::Phone && is_own(slot)
        });
        seating.offer(source, |_, it| it == Holding::Awaiting(DeviceKind::Phone));
        let person = match seating.holder(source) {
            _ if !can_change => return false,
            Some(slot) => person(slot).cloned(),
            // One more player would start a cup again.
            None if joining::has_place(&party) && party.leg == 0 => {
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
        let is_watching = self.role() == Role::Spectator;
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
                None if self.presenter.seating.has_stand_in(phone.source()) => returning_panel(),
                None if phone.asks_to_join || (is_watching && phone.name.is_some()) => {
                    self.waiting_panel(party)
                }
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
                panel.top.push(pause_button());
                panel
            }
            Page::Match(_) => Panel {
                note: news::missing(&self.presenter.seating, party, true)
                    .or(Some(tr!("pause-title"))),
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
        let note = match self.role() {
            Role::Spectator => tr!("phone-only-watching"),
            _ if !joining::has_place(party) => tr!("phone-party-full"),
            _ if party.playlist.is_cup() => tr!("phone-next-cup"),
            _ => tr!("phone-next-match"),
        };
        // With no player here, it may be the only way to leave.
        if self.presenter.seating.seated().next().is_none() {
            let is_playing = matches!(self.page, Page::Match(pause::Menu::Closed));
            return Panel {
                note: Some(note),
                top: Vec::from_iter(is_playing.then(pause_button)),
                ..Panel::menu()
            };
        }
        Panel {
            note: Some(note),
            layout: Layout::List,
            main: places.collect(),
            ..Panel::default()
        }
    }
}
