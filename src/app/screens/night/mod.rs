//! A night's ceremony: between matches the table and the wheel, and at its end the awards and the
//! podium. The party's screen draws them as its pages.

mod finale;
mod table;
mod wheel;

use super::scenery::{self, entrance};
use crate::app::prelude::*;
use crate::session::Night;
pub use finale::Finale;
pub use table::{TableRow, lines_of};
use wheel::Wheel;

/// The interlude goes on by itself at this age.
const INTERLUDE_SECONDS: f32 = 5.6;

/// The table has the first moments to itself, unless nothing has happened in it yet.
const SPIN_FROM_S: f32 = 0.9;

/// So that the press that left the last page doesn't also skip this one.
const DEAF_S: f32 = 0.3;

/// What leads away from an [`Interlude`], or holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    /// To the next match.
    Play,
    /// Nowhere, until someone asks.
    Wait,
    /// To the party's page.
    Party,
}

/// How an [`Interlude`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    /// By itself, or sooner by a press.
    Brisk,
    /// By a press.
    Held,
    /// When the others' match starts.
    Watching,
}

struct Layout {
    ribbon: Pose,
    wheel: Pose,
    sign: Rect,
    table: Rect,
    buttons: Rect,
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        if !canvas.is_upright() {
            return Self {
                ribbon: at((CENTRE.x, 56.0)).scale(1.2),
                wheel: at((310.0, 322.0)).scale(0.9),
                sign: centred((310.0, 572.0), 480.0, 76.0),
                table: Rect::new(620.0, 112.0, 620.0, 498.0),
                buttons: centred((CENTRE.x, 666.0), 620.0, 60.0),
            };
        }
        let mut page = canvas.frame().inset(20.0);
        let ribbon = at(page.cut_top(76.0, 0.0).center()).scale(0.94);
        let buttons = page.cut_bottom(72.0, 22.0);
        let table = page.cut_bottom(484.0, 14.0);
        let side = page.h.min(300.0);
        let wheel = at(page.cut_left(side, 10.0).center()).scale(side / 480.0);
        Self {
            ribbon,
            wheel,
            sign: centred(page.center(), page.w, 120.0),
            table,
            buttons,
        }
    }
}

/// What comes before each of a night's matches: the table moves, and the wheel picks the game (N5).
#[derive(Default)]
pub struct Interlude {
    age_s: f32,
    wheel: Wheel,
    counted: u16,
}

impl Interlude {
    /// Draws it. `lines` are the night's, with who plays next.
    pub fn frame(
        &mut self,
        ui: &mut Ui,
        night: &Night,
        lines: &[TableRow],
        pacing: Pacing,
    ) -> Option<Onward> {
        ui.part("night");
        if night.played.is_empty() {
            self.age_s = self.age_s.max(SPIN_FROM_S);
        }
        self.age_s += ui.dt();
        ui.sound.tune(if night.is_finale {
            Tune::Finale
        } else {
            Tune::Wheel
        });
        let (layout, spun_s) = (Layout::of(&ui.canvas), self.age_s - SPIN_FROM_S);
        self.wheel.spin(&ui.canvas, spun_s, &ui.sound);
        let counted = table::counted(&ui.canvas, lines, self.age_s);
        if std::mem::replace(&mut self.counted, counted) < counted {
            ui.sound.play(Sfx::TICKET.pitch(counted.into()).pan(0.4));
        }

        let canvas = &mut ui.canvas;
        canvas.backdrop("fair/menu");
        canvas.group(layout.wheel, |canvas| self.wheel.draw(canvas, night.next));
        self.wheel.draw_sign(canvas, night.next, layout.sign);
        table::draw(canvas, layout.table, lines, self.age_s);
        let unfurled = ease::back(entrance(canvas, self.age_s, 0.1, 0.35));
        scenery::ribbon(canvas, heading(night), layout.ribbon.scale(unfurled), 32.0);
        self.buttons(ui, layout.buttons, pacing)
    }

    fn buttons(&self, ui: &mut Ui, room: Rect, pacing: Pacing) -> Option<Onward> {
        let other = match pacing {
            Pacing::Brisk => (Onward::Wait, tr!("night-wait")),
            Pacing::Held => (Onward::Party, tr!("party-title")),
            Pacing::Watching => {
                let style = Style::new(21.0).color(GOLD).outlined();
                (ui.canvas).text(tr!("party-spectator-waits"), room.column(0, 2, 20.0), style);
                let leaves = ui.button(room.column(1, 2, 20.0), tr!("party-title")) || ui.back();
                return leaves.then_some(Onward::Party);
            }
        };
        ui.prefer_next();
        let plays = ui.button_in(room.column(0, 2, 20.0), tr!("night-go-on"), DEEP_GREEN);
        if ui.button(room.column(1, 2, 20.0), other.1) || ui.back() {
            ui.ignore_double_click();
            return Some(other.0);
        }
        let is_brisk = pacing == Pacing::Brisk;
        if is_brisk {
            scenery::time_left(&mut ui.canvas, 1.0 - self.age_s / INTERLUDE_SECONDS);
        }
        let is_due = is_brisk && self.age_s >= INTERLUDE_SECONDS;
        (is_due || (plays && ui.age() > DEAF_S)).then_some(Onward::Play)
    }
}

fn heading(night: &Night) -> Phrase {
    match night.is_finale {
        true => tr!("night-finale"),
        false => tr!(
            "night-match",
            number = night.played.len() + 1,
            minutes = night.seconds_left().div_ceil(60)
        ),
    }
}
