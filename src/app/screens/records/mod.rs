//! The people whom this machine remembers, with their records and hats.

mod panels;

use super::person_form::{self, PersonForm};
use crate::app::prelude::*;
use crate::people::Regular;
use crate::session::{Colour, Device, Person, is_same_name};

enum Dialog {
    Editing(Box<PersonForm>),
    Deleting,
}

struct Layout {
    summary: Rect,
    bests: Rect,
    rivals: Rect,
    feats: Rect,
}

impl Layout {
    const WIDE: Self = Self {
        summary: Rect::new(32.0, 176.0, 560.0, 116.0),
        bests: Rect::new(32.0, 308.0, 560.0, 218.0),
        rivals: Rect::new(32.0, 542.0, 560.0, 160.0),
        feats: Rect::new(610.0, 176.0, 638.0, 526.0),
    };

    /// One under another from the top of `room`, however far down that goes.
    fn upright(mut room: Rect, regular: &Regular) -> Self {
        let rivals = regular.records.rivals.len().max(1) as f32;
        Self {
            summary: room.cut_top(130.0, 22.0),
            bests: room.cut_top(330.0, 22.0),
            rivals: room.cut_top(panels::HEADING + 24.0 + panels::RIVAL_HEIGHT * rivals, 22.0),
            feats: room.cut_top(1010.0, 0.0),
        }
    }
}

/// The screen of records, one person at a time.
#[derive(Default)]
pub struct RecordsScreen {
    /// The name of whoever is on show.
    shown: String,
    dialog: Option<Dialog>,
    rivals: Scroll,
    /// Upright, the panels scroll as one.
    panels: Scroll,
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        "records"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        if ui.page(tr!("title-records")) {
            return Go::Back;
        }
        let people = app.people.people();
        let Some(regular) = people.named(&self.shown).or(people.all().first()).cloned() else {
            let canvas = &mut ui.canvas;
            let board = canvas.narrowed(centred(CENTRE, 860.0, 380.0), 16.0);
            canvas.panel(board, DUSK);
            let mut room = board.inset(24.0);
            canvas.icon("fair/medal", room.cut_top(140.0, 8.0));
            canvas.text(tr!("records-none"), room, Style::new(28.0));
            return Go::Stay;
        };
        self.shown.clone_from(&regular.name);
        let mut page = ui.upright_page();
        let [who, mut buttons] = match &mut page {
            Some(page) => [(); 2].map(|()| page.cut_top(BUTTON_HEIGHT, 18.0)),
            None => [
                Rect::new(32.0, 102.0, 560.0, 58.0),
                Rect::new(610.0, 102.0, 638.0, 54.0),
            ],
        };
        let names = people.all().iter().map(|it| it.name.as_str());
        let mut chosen = regular.name.as_str();
        ui.prefer_next();
        ui.choose(who, "", &mut chosen, names, Phrase::from);
        self.shown = chosen.to_owned();
        if ui.button(buttons.cut_left(0.6 * buttons.w, 18.0), tr!("records-edit")) {
            let person = regular.embody(Person::new(0, Device::Keys));
            self.dialog = Some(Dialog::Editing(Box::new(PersonForm::new(&person))));
        }
        if ui.button(buttons, tr!("replays-delete")) {
            self.dialog = Some(Dialog::Deleting);
        }
        self.draw_panels(ui, page, &regular);
        self.show_dialog(ui, app, &regular.name);
        Go::Stay
    }
}

impl RecordsScreen {
    fn draw_panels(&mut self, ui: &mut Ui, page: Option<Rect>, regular: &Regular) {
        let mut draw = |ui: &mut Ui, layout: Layout| {
            panels::summary(&mut ui.canvas, layout.summary, regular);
            panels::bests(&mut ui.canvas, layout.bests, &regular.records);
            panels::rivals(ui, layout.rivals, &regular.records, &mut self.rivals);
            panels::feats(ui, layout.feats, &regular.records);
        };
        let Some(page) = page else {
            return draw(ui, Layout::WIDE);
        };
        let height = Layout::upright(page, regular).feats.bottom() - page.y + 8.0;
        ui.scrolled(page, height, &mut self.panels, |ui, all| {
            draw(ui, Layout::upright(all, regular))
        });
    }

    fn show_dialog(&mut self, ui: &mut Ui, app: &mut App, name: &str) {
        let is_done = match &mut self.dialog {
            Some(Dialog::Editing(form)) => {
                let outcome = edit(ui, app, form, name);
                if outcome == Some(true) {
                    self.shown = form.person().name;
                    app.rename_person(name, form.person());
                }
                outcome.is_some()
            }
            Some(Dialog::Deleting) => {
                let about = tr!("records-delete-about", name = name);
                let answer = ui.confirm(tr!("records-delete-title"), about, tr!("replays-delete"));
                if answer == Some(true) {
                    app.forget_person(name);
                }
                answer.is_some()
            }
            None => false,
        };
        self.dialog.take_if(|_| is_done);
    }
}

/// Draws the board for whoever has `name`. Once it closes, gives whether to keep the changes.
fn edit(ui: &mut Ui, app: &mut App, form: &mut PersonForm, name: &str) -> Option<bool> {
    let layout = person_form::Layout::of(&ui.canvas, 0);
    ui.board("person", layout.board, tr!("records-edit"), |ui| {
        let is_submitted = form.name(ui, &layout);
        form.favourites(ui, &layout, (app.people.people(), name), Colour::Orange);
        let place = |index| layout.buttons.column(index, 2, 24.0);
        let is_done = ui.button_in(place(0), tr!("ui-done"), DEEP_GREEN) || is_submitted;
        if ui.button(place(1), tr!("ui-cancel")) || ui.back() {
            return Some(false);
        }
        let wanted = form.person().name;
        let is_taken = app.people.people().named(&wanted).is_some() && !is_same_name(name, &wanted);
        let fault = match wanted.as_str() {
            _ if !is_done => return None,
            "" => tr!("records-name-empty"),
            _ if is_taken => tr!("records-name-taken", name = wanted),
            _ => return Some(true),
        };
        ui.sound.play(Sfx::UI_ERROR);
        app.toast(fault);
        None
    })
}
