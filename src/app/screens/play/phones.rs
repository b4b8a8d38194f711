//! A party's phones: which slot each gets, and what it shows on each page.

use super::party::joining;
use super::{Page, Play, news, pause};
use crate::app::devices::{DeviceEvent, DeviceId, Devices, Holding, PhoneButton};
use crate::app::games::{name_of, outfit_of};
use crate::app::phones::{Art, Button, Layout, Panel, Phone};
use crate::app::prelude::*;
use crate::people::People;
use crate::session::{Device, Party, Person, Phase, Request, Role, is_same_name, tidy_name};

const RENAME: &str = "rename";
const TAKE_BACK: &str = "take-back";
const JOIN_ANEW: &str = "join-anew";

/// The button that takes the place of someone whose device is missing.
fn take_place(slot: Slot) -> String {
    format!("take-place-{}", slot.index())
}

fn is_tapped(devices: &Devices, phone: DeviceId, button: &str) -> bool {
    let down = ControlEvent::Down(Control::Phone(PhoneButton::named(button)));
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

fn party_panel(phone: &Phone) -> Panel {
    match phone.is_renaming {
        true => Panel::name(tr!("ui-done")),
        false => Panel {
            top: vec![Button::worded(RENAME, tr!("phone-rename"), DUSK)],
            ..Panel::menu()
        },
    }
}

impl Play {
    /// Closes the port, and the phones' players leave. If they are all that play here, the first
    /// stays, at the desk.
    pub(super) fn turn_phones_off(&mut self, party: &Party, app: &mut App) {
        app.phones.close(&mut app.devices);
        let seating = &mut self.presenter.seating;
        let is_phone = |&id: &_| {
            seating
                .holding_of(id)
                .is_some_and(|it| it.kind() == DeviceKind::Phone)
        };
        let (by_phone, others): (Vec<_>, Vec<_>) = seating.owners().partition(is_phone);
        let mut people =
            (by_phone.into_iter()).filter_map(|id| Some(party.here(id)?.person.clone()));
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
            let seating = &mut self.presenter.seating;
            let is_asked = |&slot: &Slot| is_tapped(&app.devices, source, &take_place(slot));
            let chosen = Slot::ALL
                .into_iter()
                .find(is_asked)
                .and_then(|it| seating.owner_at(it));
            // A stand-in plays under the name of whoever is away.
            phone.asks_to_join &= !seating.offer(source, |id, _| Some(id) == chosen);
            let takes_back = is_tapped(&app.devices, source, TAKE_BACK);
            if takes_back || is_tapped(&app.devices, source, JOIN_ANEW) {
                seating.settle_substitute(source, takes_back);
            }
            if let Some(name) = phone.name.as_deref().filter(|_| phone.asks_to_join)
                && self.seat_phone(source, &tidy_name(name), app.people.people())
            {
                phone.asks_to_join = false;
                app.sound.play(Sfx::UI_JOIN);
            }
        }
    }

    /// False if it has to wait.
    fn seat_phone(&mut self, source: DeviceId, name: &str, people: &People) -> bool {
        let Some(party) = self.party().cloned() else {
            return false;
        };
        let can_change = self.phase() == Phase::Gathering
            && self.role() != Role::Spectator
            && self.is_before_match();
        let seating = &mut self.presenter.seating;
        let person = |id| party.here(id).map(|it| &it.person);
        // After a restart of the game, or in another browser, a player is known only by name.
        let is_own = |id| person(id).is_some_and(|it| it.is_called(name));
        seating.offer(source, |id, it| {
            it.kind() == DeviceKind::Phone && is_own(id)
        });
        // A night's tickets go with a name.
        let has_tickets = |id| {
            party.night.is_some()
                && party.leg > 0
                && person(id).is_some_and(|it| !it.name.is_empty())
        };
        seating.offer(source, |id, it| {
            it == Holding::Awaiting(DeviceKind::Phone) && !has_tickets(id)
        });
        // Someone who is here already, on another device or on none.
        let mut here = party
            .everyone()
            .filter(|it| it.is_here)
            .map(|it| &it.person);
        let seated = here
            .find(|it| it.device != Device::Phone && it.is_named_person() && it.is_called(name));
        let person = match (seating.owner_of(source), seated) {
            _ if !can_change => return false,
            (Some(id), _) => person(id).cloned(),
            (None, Some(seated)) => {
                seating.give(seated.id, Holding::Device(source));
                Some(seated.clone())
            }
            // One more player would start a cup again.
            _ if joining::has_place(&party) && (party.leg == 0 || party.night.is_some()) => {
                let id = seating.free_id(&party, Some(Holding::Device(source)));
                seating.give(id, Holding::Device(source));
                if let Some(request) = joining::make_room(&party, 1) {
                    self.session.request(request);
                }
                Some(Person::new(id.0, Device::Phone))
            }
            _ => None,
        };
        let Some(mut person) = person else {
            return false;
        };
        // A hat belongs to a name.
        person
            .looks
            .hat
            .take_if(|_| !is_same_name(&person.name, name));
        (person.name, person.device) = (name.to_owned(), Device::Phone);
        self.session
            .request(Request::Seat(people.recognise(person)));
        if let Some(party) = self.session.status().party.as_ref() {
            self.presenter.seating.assign_slots(party);
        }
        true
    }

    /// Gives each phone its panel. Unless this screen `is_on_top`, the menus are another's.
    pub(super) fn fill_phones(&self, app: &mut App, is_on_top: bool) {
        let Some(party) = self.shown_party().filter(|_| self.failure.is_none()) else {
            return;
        };
        let is_watching = self.role() == Role::Spectator;
        for phone in app.phones.iter_mut() {
            let seating = &self.presenter.seating;
            let slot = match self.page {
                // It may be lent for the next match, but here it is its owner's.
                Page::Party | Page::Finale(_) => {
                    (seating.owner_of(phone.source())).and_then(|id| party.slot_of(party.here(id)?))
                }
                _ => seating.slot_of_device(phone.source()),
            };
            let player = slot.and_then(|slot| Some((slot, party.players.get(slot.index())?)));
            phone.panel = Some(match player {
                Some((slot, player)) => Panel {
                    player: Some((slot, name_of(party, player), outfit_of(party, player).color)),
                    ..(is_on_top.then(|| self.page_panel(phone, slot, party)))
                        .flatten()
                        .unwrap_or_else(Panel::menu)
                },
                None if self.presenter.seating.owner_of(phone.source()).is_some() => {
                    self.resting_panel(phone, is_on_top)
                }
                None if self.presenter.seating.has_substitute(phone.source()) => returning_panel(),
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
            Page::Party => party_panel(phone),
            Page::Interlude(_) | Page::Finale(_) => return None,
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
            Page::Results {
                last_frame_s: Some(_),
                ..
            } => of_match()?,
            Page::Results { .. } => Panel {
                score: of_match()?.score,
                ..Panel::menu()
            },
        })
    }

    /// For a phone whose person sits a night's match out.
    fn resting_panel(&self, phone: &Phone, is_on_top: bool) -> Panel {
        let note = Some(tr!("phone-rests"));
        match self.page {
            Page::Party if is_on_top => party_panel(phone),
            Page::Interlude(_) => Panel {
                note,
                ..Panel::menu()
            },
            Page::Ready(_) | Page::Match(_) if is_on_top => Panel {
                note,
                picture: vec![Art::new("fair/moon")],
                ..Panel::default()
            },
            _ => Panel::menu(),
        }
    }

    /// For a phone that has a name and no slot.
    fn waiting_panel(&self, party: &Party) -> Panel {
        let places = self.presenter.seating.lacking().filter_map(|(slot, _)| {
            let name = name_of(party, party.players.get(slot.index())?);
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
