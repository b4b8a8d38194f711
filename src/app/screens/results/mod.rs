//! What follows a match: the podium and the figures, and in a cup the standings and the trophy.
//!
//! The match screen draws it as one of its parts, so that an online session lives on behind it.

mod podium;
mod standings;

use super::scenery::{self, entrance};
use crate::app::prelude::*;
use crate::session::MatchResult;

/// The board of figures or standings.
const BOARD: Rect = Rect {
    x: 676.0,
    y: 150.0,
    w: 560.0,
    h: 452.0,
};
/// When the menus' tune comes back after a match's sting, and after the trophy's.
const STING_S: [f32; 2] = [5.0, 9.0];
/// The buttons wait this long, so that a last frantic press doesn't start a rematch.
const DEAF_S: f32 = 0.8;
const POPPER_GAP_S: f32 = 0.9;
const POPPERS: u32 = 5;

/// A seat's character in each of its moods.
#[derive(Clone)]
pub struct Portraits([Picture; 3]);

impl Portraits {
    /// Asks `picture` for each mood.
    pub fn new(picture: impl FnMut(Mood) -> Picture) -> Self {
        Self([Mood::Idle, Mood::Gloat, Mood::Sulk].map(picture))
    }

    fn feeling(&self, mood: Mood) -> &Picture {
        let [idle, gloat, sulk] = &self.0;
        match mood {
            Mood::Idle => idle,
            Mood::Gloat => gloat,
            Mood::Sulk => sulk,
        }
    }
}

/// A finished match. Arrays are by seat.
#[derive(Clone)]
pub struct Summary {
    /// What was played.
    pub game: GameId,
    /// Who played.
    pub names: [Phrase; 2],
    /// The final scores.
    pub scores: [i32; 2],
    /// `None` for a draw.
    pub winner: Option<Seat>,
    /// The loser gave up, so the scores may say otherwise.
    pub by_forfeit: bool,
    /// The match in numbers.
    pub figures: Vec<Figure>,
    /// The players' characters.
    pub portraits: [Portraits; 2],
    /// The seat of the one person at this machine, who is not cheered for losing.
    pub here: Option<Seat>,
    /// In a cup, its matches so far, this one included.
    pub cup: Option<Vec<MatchResult>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Podium,
    Standings,
}

/// The results on show.
pub struct Results {
    summary: Summary,
    stage: Stage,
    /// Since this stage began.
    age_s: f32,
    poppers: u32,
    effects: Effects,
}

impl Results {
    /// Starts at the podium.
    pub fn new(summary: Summary) -> Self {
        Self {
            summary,
            stage: Stage::Podium,
            age_s: 0.0,
            poppers: 0,
            effects: Effects::default(),
        }
    }

    /// Goes on from a cup match's podium to the standings.
    pub fn show_standings(&mut self) {
        (self.stage, self.age_s, self.poppers) = (Stage::Standings, 0.0, 0);
    }

    /// What scripts and tests know the stage on show by.
    pub fn name(&self) -> &'static str {
        match self.stage {
            Stage::Podium => "results",
            Stage::Standings => "standings",
        }
    }

    /// Draws the results over `buttons`, and returns the one that was pressed.
    pub fn frame(&mut self, ui: &mut Ui, buttons: &[Phrase]) -> Option<usize> {
        self.age_s += ui.dt();
        self.effects.update(ui.dt());
        self.celebrate(&ui.sound);
        ui.canvas.backdrop("fair/menu");
        let headline = match (&self.summary.cup, self.stage) {
            (Some(cup), Stage::Standings) => {
                standings::draw(&mut ui.canvas, &self.summary, cup, self.age_s)
            }
            _ => podium::draw(&mut ui.canvas, &self.summary, self.age_s),
        };
        let unfurled = ease::back(entrance(&ui.canvas, self.age_s, 0.1, 0.35));
        scenery::ribbon(
            &mut ui.canvas,
            headline,
            at((640.0, 72.0)).scale(1.3 * unfurled),
            36.0,
        );
        self.effects.draw(&mut ui.canvas);

        if self.summary.cup.is_some() && self.stage == Stage::Podium {
            if self.buttons(ui, &[tr!("results-standings")]).is_some() {
                self.show_standings();
            }
            return None;
        }
        self.buttons(ui, buttons)
    }

    fn buttons(&self, ui: &mut Ui, labels: &[Phrase]) -> Option<usize> {
        ui.part(self.name());
        let row = centred(
            (640.0, 664.0),
            (labels.len() as f32 * 320.0).min(1200.0),
            62.0,
        );
        ui.prefer_next();
        let mut pressed = None;
        for (index, label) in labels.iter().enumerate() {
            let color = if index == 0 { GREEN } else { PLUM };
            if ui.button_in(row.column(index, labels.len(), 20.0), label.clone(), color) {
                pressed = Some(index);
            }
        }
        pressed.filter(|_| self.age_s > DEAF_S)
    }

    /// The sting for what this stage announces, if it announces a winner or a draw.
    fn sting(&self) -> Option<Tune> {
        let (winner, won) = match (&self.summary.cup, self.stage) {
            (Some(cup), Stage::Standings) => (standings::verdict(cup)?.winner(), Tune::Trophy),
            _ => (self.summary.winner, Tune::Win),
        };
        Some(match (winner, self.summary.here) {
            (None, _) => Tune::Draw,
            (Some(winner), Some(here)) if winner != here => Tune::Lose,
            _ => won,
        })
    }

    fn celebrate(&mut self, sound: &Sound) {
        let sting = self.sting();
        let length_s = STING_S[usize::from(sting == Some(Tune::Trophy))];
        sound.tune(
            sting
                .filter(|_| self.age_s < length_s)
                .unwrap_or(Tune::Fair),
        );
        let due = self.poppers < POPPERS && self.age_s > 0.4 + self.poppers as f32 * POPPER_GAP_S;
        if due && matches!(sting, Some(Tune::Win | Tune::Trophy)) {
            for (x, aim) in [(30.0, 0.5), (650.0, -0.5)] {
                self.effects.burst(
                    vec2(x, 560.0),
                    Burst::confetti()
                        .count(26)
                        .speed(1500.0)
                        .aim(aim, 0.9)
                        .life(2.6),
                );
            }
            sound.play(Sfx::Confetti.gain(0.7).pan(-0.3));
            if self.poppers == 0 {
                sound.play(Sfx::Cheer.pan(0.3));
            }
            self.poppers += 1;
        }
    }
}

/// Draws the board with each seat's badge and name at its head, and returns the room below.
fn draw_board(canvas: &mut Canvas, names: &[Phrase; 2], color: Color) -> Rect {
    canvas.panel(BOARD, color);
    let head = Rect::new(BOARD.x + 20.0, BOARD.y + 18.0, BOARD.w - 40.0, 44.0);
    for seat in Seat::BOTH {
        let half = head.column(seat.index(), 2, 16.0);
        let style = Style::new(24.0)
            .color(palette::seat(seat))
            .outlined()
            .elide();
        let (badge_x, name_x, style) = match seat {
            Seat::First => (half.x + 20.0, half.x + 46.0, style.left()),
            Seat::Second => (half.right() - 20.0, half.x, style.right()),
        };
        canvas.seat_badge(seat, vec2(badge_x, half.center().y), 15.0);
        canvas.text(
            &names[seat.index()],
            Rect {
                x: name_x,
                w: half.w - 46.0,
                ..half
            },
            style,
        );
    }
    Rect::new(
        head.x,
        head.bottom() + 6.0,
        head.w,
        BOARD.bottom() - head.bottom() - 26.0,
    )
}

/// Draws a row of the board, and returns each seat's end of it and the middle.
fn draw_row(canvas: &mut Canvas, row: Rect) -> ([Rect; 2], Rect) {
    const END: f32 = 112.0;
    canvas.rounded(row, 16.0, INK.with_alpha(0.45));
    let ends = [row.x, row.right() - END].map(|x| Rect { x, w: END, ..row });
    (ends, centred(row.center(), row.w - 2.0 * END, row.h))
}

/// The board's largest row: what decided it.
fn draw_totals(canvas: &mut Canvas, row: Rect, label: Phrase, totals: [i32; 2]) {
    let (ends, middle) = draw_row(canvas, row);
    canvas.text(label, middle, Style::title(30.0));
    for (end, total) in ends.into_iter().zip(totals) {
        canvas.text(total, end, Style::title(52.0).one_line());
    }
}
