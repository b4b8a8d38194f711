//! The rows in which a person gets a name, a helping hand and their favourites.

use super::avatar;
use crate::app::prelude::*;
use crate::people::People;
use crate::session::{Colour, MAX_NAME_CHARS, Person, tidy_name};
use crate::sim::Help;
use crate::sim::ghost_yard::Hunter;

/// Where the parts of a board with the form on it are.
pub struct Layout {
    pub board: Rect,
    pub buttons: Rect,
    picture: Rect,
    about: Rect,
    rows: Rect,
    count: usize,
}

impl Layout {
    /// With so many rows of the caller's own, after the name.
    pub fn of(canvas: &Canvas, own_rows: usize) -> Self {
        let (count, is_upright) = (5 + own_rows, canvas.is_upright());
        let rows_height = count as f32 * canvas.pick(72.0, 86.0);
        let height = rows_height + canvas.pick(204.0, 350.0);
        let board = canvas.narrowed(centred(CENTRE, 980.0, height), 14.0);
        let mut room = board.inset(canvas.pick(32.0, 18.0));
        room.cut_top(canvas.pick(62.0, 72.0), 0.0);
        let buttons = room.cut_bottom(canvas.pick(60.0, BUTTON_HEIGHT + 8.0), 22.0);
        let mut side = match is_upright {
            true => room.cut_top(128.0, 10.0),
            false => room.cut_left(240.0, 28.0),
        };
        let picture = match is_upright {
            true => side.cut_left(120.0, 10.0),
            false => side.cut_top(0.55 * side.h, 10.0),
        };
        Self {
            board,
            buttons: centred(
                buttons.center(),
                buttons.w.min(620.0),
                buttons.h.min(BUTTON_HEIGHT),
            ),
            picture,
            about: side,
            rows: room,
            count,
        }
    }

    /// The name's row is the first.
    pub fn row(&self, index: usize) -> Rect {
        self.rows.row(index, self.count, 12.0)
    }
}

/// A person as they are being changed.
pub struct PersonForm {
    person: Person,
    name: TextField,
}

impl PersonForm {
    pub fn new(person: &Person) -> Self {
        Self {
            person: person.clone(),
            name: TextField::new(&person.name, MAX_NAME_CHARS).hint(tr!("party-name-hint")),
        }
    }

    /// As they are now.
    pub fn person(&self) -> Person {
        Person {
            name: tidy_name(&self.name.text()),
            ..self.person.clone()
        }
    }

    /// Takes on another's favourites, and keeps the name as it is being typed.
    pub fn take_favourites(&mut self, other: &Person) {
        (self.person.looks, self.person.help) = (other.looks, other.help);
    }

    /// Draws the name's row. True if Enter was pressed in it.
    pub fn name(&mut self, ui: &mut Ui, layout: &Layout) -> bool {
        ui.text_field(layout.row(0), tr!("party-name"), &mut self.name) == Edit::Submitted
    }

    /// Draws the last rows and the picture. The hats on offer are those won under the name `owner`,
    /// and with no favourite colour they are drawn in `usual`.
    pub fn favourites(
        &mut self,
        ui: &mut Ui,
        layout: &Layout,
        (people, owner): (&People, &str),
        usual: Colour,
    ) {
        let row = |from_end: usize| layout.row(layout.count - from_end);
        let (help, looks) = (&mut self.person.help, &mut self.person.looks);
        ui.choose(row(4), tr!("party-help"), help, Help::ALL, help_label);

        let any = |name: Option<Phrase>| name.unwrap_or(tr!("person-any"));
        let colour_name = |it: Colour| tr!(format!("colour-{}", it.name()));
        let (label, colours) = (tr!("person-colour"), or_none(Colour::ALL));
        ui.choose(row(3), label, &mut looks.colour, colours, |it| {
            any(it.map(colour_name))
        });

        let hunter_name = |it: Hunter| games::label(GameId::GhostYard, it.name());
        let (label, hunters) = (tr!("person-hunter"), or_none(Hunter::ALL));
        ui.choose(row(2), label, &mut looks.hunter, hunters, |it| {
            any(it.map(hunter_name))
        });

        let won = people.named(owner).map(|it| it.hats()).unwrap_or_default();
        looks.hat.take_if(|hat| !won.contains(hat));
        let bare = match won[..] {
            [] => tr!("person-no-hats"),
            _ => tr!("person-no-hat"),
        };
        let hat_name = |it: Option<_>| it.map_or(bare.clone(), avatar::hat_name);
        ui.choose(
            row(1),
            tr!("person-hat"),
            &mut looks.hat,
            or_none(won),
            hat_name,
        );

        let (canvas, picture) = (&mut ui.canvas, layout.picture);
        let outfit = Outfit::new(looks.colour.unwrap_or(usual), looks.hat);
        avatar::draw(canvas, outfit, None, Mood::Idle, picture);
        let hand = picture.point() + picture.size() * vec2(0.86, 0.8);
        canvas.helping_hand(*help, hand, picture.w * 0.3);
        let about = match *help {
            Help::Off => tr!("person-about"),
            _ => tr!("party-help-about"),
        };
        canvas.text(about, layout.about, Style::new(21.0).color(SKY));
    }
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some))
}

pub fn help_label(help: Help) -> Phrase {
    tr!(format!("party-help-{}", help.name()))
}
