//! The board on which someone at this machine gets a name, a device, a helping hand and a hat.

use super::{Context, joining, labels};
use crate::app::devices::Holding;
use crate::app::prelude::*;
use crate::app::screens::person_form::{Layout, PersonForm};
use crate::people::{People, Regular};
use crate::session::{self, Colour, Device, Person, Request};

/// What someone here plays with.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feed {
    Own(Holding),
    /// A bot, or the device of someone who sits the match out.
    Other(Device),
}

/// A person as they are being changed. The party hears of it when the board closes.
pub struct Editor {
    title: Phrase,
    form: PersonForm,
    /// Their name when the board opened.
    first_name: String,
    /// What they had before their name became that of someone who is remembered.
    own_favourites: Option<Person>,
    /// Their colour while they have no favourite.
    colour: Colour,
    /// What they had when the board opened, and what they have now.
    feeds: (Feed, Feed),
}

impl Editor {
    pub fn new(context: &Context, player: &session::Player) -> Self {
        let (party, person) = (context.party, &player.person);
        let holding = context.seating.holding_of(person.id);
        let feed = holding.map_or(Feed::Other(person.device), Feed::Own);
        Self {
            title: tr!("player-numbered", n = party.number_of(player) + 1),
            form: PersonForm::new(person),
            first_name: person.name.clone(),
            own_favourites: None,
            colour: party.colour_of(player),
            feeds: (feed, feed),
        }
    }

    /// Draws the board. True once it has closed.
    pub fn frame(&mut self, ui: &mut Ui, app: &mut App, context: &mut Context) -> bool {
        let layout = Layout::of(&ui.canvas, 1);
        ui.board("player", layout.board, self.title.clone(), |ui| {
            let (people, typed) = (app.people.people(), self.form.person().name);
            let is_submitted = self.form.name(ui, &layout);
            let person = self.form.person();
            if person.name != typed {
                self.follow_name(people);
            }
            self.choose_feed(ui, app, context, layout.row(1));
            (self.form).favourites(ui, &layout, (people, &person.name), self.colour);

            // A machine keeps at least one place.
            let can_go = context.party.everyone().filter(|it| it.is_here).count() > 1;
            let place = |index| layout.buttons.column(index, 1 + usize::from(can_go), 24.0);
            let is_chosen = ui.button_in(place(0), tr!("ui-done"), DEEP_GREEN) || is_submitted;
            let goes_back = !is_chosen && ui.back();
            let is_done = is_chosen || goes_back;
            let goes = can_go && ui.button(place(1), tr!("party-remove"));
            let is_namesake = |it: &session::Player| {
                it.is_here && it.person.id != person.id && it.person.is_called(&person.name)
            };
            if goes {
                context.requests.push(Request::Unseat(person.id));
            } else if is_done
                && person.name != self.first_name
                && context.party.everyone().any(is_namesake)
            {
                app.toast(tr!("records-name-taken", name = person.name));
                return goes_back;
            } else if is_done {
                self.apply(app, context);
            }
            goes || is_done
        })
    }

    /// "Anabel" is "Ana" on the way, and must keep nothing of hers.
    fn follow_name(&mut self, people: &People) {
        let person = self.form.person();
        let favourites = match people.named(&person.name) {
            Some(regular) => {
                Some(regular.embody(self.own_favourites.get_or_insert(person).clone()))
            }
            None => self.own_favourites.take(),
        };
        favourites.inspect(|it| self.form.take_favourites(it));
    }

    fn choose_feed(&mut self, ui: &mut Ui, app: &App, context: &Context, rect: Rect) {
        let (first, id) = (self.feeds.0, self.form.person().id);
        let free = joining::free_devices(&app.devices, context.seating).into_iter();
        let own = Some(first).filter(|feed| matches!(feed, Feed::Own(_)));
        let has_lender = context.seating.owners().any(|other| other != id);
        let shared = (context.party.night.is_some() && context.is_host() && has_lender)
            || first == Feed::Other(Device::Shared);
        let takes_bots = context.is_host() || own.is_none();
        let others = (shared.then_some(Device::Shared).into_iter()).chain(
            Level::ALL
                .map(Device::Bot)
                .into_iter()
                .filter(|_| takes_bots),
        );
        let choices = (own.into_iter())
            .chain(free.map(|it| Feed::Own(Holding::Device(it))))
            .chain(others.map(Feed::Other));
        let name = |feed| match feed {
            Feed::Own(holding) => labels::holding(holding),
            Feed::Other(device) => labels::device(device),
        };
        ui.choose(rect, tr!("party-device"), &mut self.feeds.1, choices, name);
    }

    fn apply(&self, app: &mut App, context: &mut Context) {
        let mut person = self.form.person();
        match self.feeds.1 {
            Feed::Own(holding) => {
                person.device = holding.device();
                joining::seat(context, person.clone(), holding);
            }
            Feed::Other(device) => {
                person.device = device;
                context.requests.push(Request::Seat(person.clone()));
            }
        }
        self.remember(app, person);
    }

    /// Another name is another person, unless nothing but the first is known, which was then a slip.
    fn remember(&self, app: &mut App, person: Person) {
        let first_name = self.first_name.clone();
        if !person.is_named_person() {
            return;
        }
        app.change_people(move |people| {
            let slip = Regular {
                name: first_name.clone(),
                ..Regular::default()
            };
            if people.named(&first_name) == Some(&slip) {
                people.rename(&first_name, &person.name);
            }
            people.remember(&person);
        });
    }
}
