//! The board on which someone at this machine gets a name, a device and a helping hand.

use super::{Context, joining, tiles};
use crate::app::devices::Holding;
use crate::app::prelude::*;
use crate::session::{Device, MAX_NAME_CHARS, Person, Request};
use crate::sim::Help;

/// Who plays a slot here.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feed {
    Person(Holding),
    Bot(Level),
}

/// A person as they are being changed. The party hears of it when the board closes.
pub struct Editor {
    title: Phrase,
    person: Person,
    name: TextField,
    /// What they had when the board opened, and what they have now.
    feeds: (Feed, Feed),
}

impl Editor {
    pub fn new(slot: Slot, person: &Person, holding: Option<Holding>) -> Self {
        let feed = holding.map_or(
            Feed::Bot(person.level().unwrap_or(Level::Normal)),
            Feed::Person,
        );
        Self {
            title: Player::nameless(slot).name,
            person: person.clone(),
            name: TextField::new(&person.name, MAX_NAME_CHARS).hint(tr!("party-name-hint")),
            feeds: (feed, feed),
        }
    }

    /// Draws the board. True once it has closed.
    pub fn frame(&mut self, ui: &mut Ui, app: &App, context: &mut Context) -> bool {
        let (margin, row_height, height) = ui.canvas.pick((36.0, 62.0, 490.0), (18.0, 78.0, 570.0));
        let board = ui.canvas.narrowed(centred(CENTRE, 720.0, height), 14.0);
        let row = |index: f32| {
            Rect::new(
                board.x + margin,
                board.y + 96.0 + (row_height + 14.0) * index,
                board.w - 2.0 * margin,
                row_height,
            )
        };
        ui.board("player", board, self.title.clone(), |ui| {
            let is_submitted =
                ui.text_field(row(0.0), tr!("party-name"), &mut self.name) == Edit::Submitted;
            self.choose_feed(ui, app, context, row(1.0));
            self.choose_help(ui, row(2.0));
            let about = row(2.95);
            let hand = vec2(about.x + 36.0, about.center().y - 4.0);
            ui.canvas.helping_hand(self.person.help, hand, 60.0);
            let about = centred(about.center(), about.w - 160.0, about.h);
            (ui.canvas).text(tr!("party-help-about"), about, Style::new(21.0).color(SKY));
            // A machine keeps at least one place.
            let can_go = context.party.players.iter().filter(|it| it.is_here).count() > 1;
            let buttons = centred(
                (CENTRE.x, board.bottom() - 60.0),
                if can_go { about.w + 112.0 } else { 290.0 },
                ui.canvas.pick(60.0, BUTTON_HEIGHT),
            );
            let place = |index| buttons.column(index, 1 + usize::from(can_go), 24.0);
            let is_done =
                ui.button_in(place(0), tr!("ui-done"), DEEP_GREEN) || is_submitted || ui.back();
            let goes = can_go && ui.button(place(1), tr!("party-remove"));
            if goes {
                context.requests.push(Request::Unseat(self.person.id));
            } else if is_done {
                self.apply(context);
            }
            goes || is_done
        })
    }

    fn choose_feed(&mut self, ui: &mut Ui, app: &App, context: &Context, rect: Rect) {
        let (first, current) = self.feeds;
        let free = joining::free_devices(&app.devices, context.seating);
        let own = Some(first).filter(|feed| matches!(feed, Feed::Person(_)));
        let people = own
            .into_iter()
            .chain(free.into_iter().map(|it| Feed::Person(Holding::Device(it))));
        let takes_bots = context.is_host() || own.is_none();
        let bots = Level::ALL.map(Feed::Bot).into_iter().filter(|_| takes_bots);
        let choices: Vec<_> = people.chain(bots).collect();
        let labels = choices.iter().map(|&feed| match feed {
            Feed::Person(holding) => tiles::holding_label(holding),
            Feed::Bot(level) => tiles::device_label(Device::Bot(level)),
        });
        let labels: Vec<_> = labels.collect();
        let mut index = choices
            .iter()
            .position(|&feed| feed == current)
            .unwrap_or(0);
        ui.chooser(rect, tr!("party-device"), &labels, &mut index);
        self.feeds.1 = choices[index];
    }

    fn choose_help(&mut self, ui: &mut Ui, rect: Rect) {
        let mut index = Help::ALL
            .iter()
            .position(|&it| it == self.person.help)
            .unwrap_or(0);
        ui.chooser(
            rect,
            tr!("party-help"),
            &Help::ALL.map(tiles::help_label),
            &mut index,
        );
        self.person.help = Help::ALL[index];
    }

    fn apply(&self, context: &mut Context) {
        let person = Person {
            name: self.name.text().trim().to_owned(),
            ..self.person.clone()
        };
        match self.feeds.1 {
            Feed::Person(holding) => joining::seat(context, person, holding),
            Feed::Bot(level) => context.requests.push(Request::Seat(Person {
                device: Device::Bot(level),
                ..person
            })),
        }
    }
}
