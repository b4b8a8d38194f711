//! Where a room's code, a link or an invite is typed or pasted.

use super::menu::set_out;
use crate::app::prelude::*;
use crate::app::screens::net_words;
use crate::app::screens::play::Way;
use crate::net::Target;

/// Room for an invite with a chat message around it.
const MAX_CHARS: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Watch,
}

pub struct Join {
    purpose: Purpose,
    field: TextField,
    complaint: Option<Phrase>,
}

impl Join {
    pub fn new(purpose: Purpose) -> Self {
        Self {
            purpose,
            field: TextField::new("", MAX_CHARS).hint(tr!("online-code-hint")),
            complaint: None,
        }
    }
}

impl Screen for Join {
    fn name(&self) -> &'static str {
        "join"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let (verb, prompt) = match self.purpose {
            Purpose::Play => (tr!("online-join"), tr!("online-join-prompt")),
            Purpose::Watch => (tr!("online-watch"), tr!("online-watch-prompt")),
        };
        if ui.page(&verb) {
            return Go::Back;
        }
        // Upright it is high up, clear of a phone's keyboard.
        let (top, remark_height) = match ui.upright_page() {
            Some(page) => (page.y + 100.0, 104.0),
            None => (210.0, 60.0),
        };
        let board = Rect::new(260.0, top, 760.0, 360.0 + remark_height);
        let board = ui.canvas.narrowed(board, 16.0);
        let line = |y: f32, width: f32, height| {
            centred((CENTRE.x, top + y), width.min(board.w - 48.0), height)
        };
        ui.canvas.panel(board, DUSK);
        let tilt = ui.canvas.sway(0.4, 0.0) * 0.04;
        ui.canvas
            .icon_with("online/join", line(-10.0, 250.0, 180.0), |pose| {
                pose.rotate(tilt)
            });
        ui.canvas
            .text(prompt, line(112.0, 680.0, 64.0), Style::new(25.0));

        let edit = ui.text_field(line(200.0, 620.0, 84.0), "", &mut self.field);
        let row = line(292.0 + remark_height, 620.0, 68.0);
        let pasted = ui.button(row.column(0, 2, 30.0), tr!("online-paste"));
        if pasted {
            self.field.set(ui.paste().unwrap_or_default().trim());
        }
        let submitted =
            ui.button_in(row.column(1, 2, 30.0), verb, DEEP_GREEN) || edit == Edit::Submitted;
        self.complaint.take_if(|_| pasted || edit == Edit::Changed);
        if let Some(complaint) = &self.complaint {
            ui.canvas.text(
                complaint,
                line(250.0 + remark_height / 2.0, 700.0, remark_height),
                Style::new(21.0).color(PINK).outlined(),
            );
        }
        match submitted.then(|| self.field.text().parse::<Target>()) {
            Some(Ok(target)) => {
                let way = if self.purpose == Purpose::Watch {
                    Way::Watch(target)
                } else {
                    Way::Join(target)
                };
                return set_out(way, ui, app);
            }
            Some(Err(error)) => {
                ui.sound.play(Sfx::UI_ERROR);
                self.complaint = Some(net_words::failure(&error).1);
            }
            None => {}
        }
        Go::Stay
    }
}

/// Goes straight into the room whose code was in the page's address.
#[cfg(target_arch = "wasm32")]
pub struct Linked(pub String);

#[cfg(target_arch = "wasm32")]
impl Screen for Linked {
    fn name(&self) -> &'static str {
        "linked"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        use crate::app::screens::play::{Plan, Play};
        use crate::app::screens::servers;

        match self.0.parse() {
            Ok(target) => {
                let plan = Plan::alone(ui.source(), servers::options(app), app);
                Go::replace(Play::new(Way::Join(target), plan, app))
            }
            Err(error) => {
                let mut join = Join::new(Purpose::Play);
                join.field.set(&self.0);
                join.complaint = Some(net_words::failure(&error).1);
                Go::replace(join)
            }
        }
    }
}
