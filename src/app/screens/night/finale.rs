//! The end of a night: its awards one by one, and then a drum roll and the podium.

use super::table::{self, TableRow, lines_of};
use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::app::screens::results::Layout;
use crate::app::screens::scenery::{self, entrance};
use crate::replay::Verdict;
use crate::session::{Award, Merit, Night};
use crate::sim::Deed;

/// From one award to the next, and from the last to the podium.
const AWARD_GAP_S: f32 = 1.0;
const AWARDS_LINGER_S: f32 = 5.0;

/// When the winner comes up, and in their order, all three.
const WINNER_S: f32 = 2.6;
const RISE_S: [f32; 3] = [WINNER_S, 1.3, 0.5];

/// When the trophy's tune has ended.
const TROPHY_ENDS_S: f32 = WINNER_S + 9.0;

/// So that a press that was meant for the page before skips nothing.
const DEAF_S: f32 = 0.8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Awards,
    Podium,
}

/// A night's last page.
pub struct Finale {
    lines: Vec<TableRow>,
    ranks: Vec<u8>,
    awards: Vec<Award>,
    part: Part,
    /// Since this part began.
    age_s: f32,
    effects: Effects,
}

impl Finale {
    /// Starts at the awards, if there are any.
    pub fn new(night: &Night) -> Self {
        let awards = night.awards();
        Self {
            lines: lines_of(night),
            ranks: night.ranks(),
            part: if awards.is_empty() {
                Part::Podium
            } else {
                Part::Awards
            },
            awards,
            age_s: 0.0,
            effects: Effects::default(),
        }
    }

    /// What scripts and tests know the part on show by.
    pub fn name(&self) -> &'static str {
        match self.part {
            Part::Awards => "awards",
            Part::Podium => "podium",
        }
    }

    /// Goes on from the awards to the podium.
    pub fn show_podium(&mut self) {
        (self.part, self.age_s) = (Part::Podium, 0.0);
    }

    /// Whether the winner has been on the podium for a moment.
    pub fn has_told_winner(&self) -> bool {
        self.part == Part::Podium && self.age_s > WINNER_S + DEAF_S
    }

    /// Draws it over a button with this `label`. True once that has been pressed at the podium.
    pub fn frame(&mut self, ui: &mut Ui, label: Phrase) -> bool {
        ui.part(self.name());
        self.sound(ui.dt(), &ui.sound);
        self.age_s += ui.dt();
        self.effects.update(ui.dt());
        let (layout, canvas) = (Layout::of(&ui.canvas), &mut ui.canvas);
        canvas.backdrop("fair/menu");
        let (headline, label) = match self.part {
            Part::Awards => (self.draw_awards(canvas, &layout), tr!("night-to-podium")),
            Part::Podium => (self.draw_podium(canvas, &layout), label),
        };
        scenery::ribbon(canvas, headline, layout.ribbon, 36.0);
        canvas.group(layout.stage, |canvas| self.effects.draw(canvas));

        ui.prefer_next();
        let button = centred(layout.buttons.center(), 360.0, layout.buttons.h);
        let is_pressed = ui.button_in(button, label, DEEP_GREEN) && self.age_s > DEAF_S;
        let last_award_s = award_time(self.awards.len().saturating_sub(1));
        match self.part {
            Part::Awards if is_pressed || self.age_s > last_award_s + AWARDS_LINGER_S => {
                self.show_podium();
                false
            }
            // Nobody should miss who won.
            Part::Podium => is_pressed && self.has_told_winner(),
            Part::Awards => false,
        }
    }

    /// Plays what is due in the next `dt` seconds.
    fn sound(&mut self, dt: f32, sound: &Sound) {
        let is_due = |time_s: f32| (self.age_s..self.age_s + dt).contains(&time_s);
        if self.part == Part::Awards {
            sound.tune(Tune::Awards);
            for index in (0..self.awards.len()).filter(|&it| is_due(award_time(it))) {
                sound.play(Sfx::AWARD.pitch(2.0 * index as f32));
            }
            return;
        }
        sound.tune(match self.age_s {
            ..WINNER_S => Tune::DrumRoll,
            ..TROPHY_ENDS_S => Tune::Trophy,
            _ => Tune::Awards,
        });
        if is_due(WINNER_S) {
            sound.play(Sfx::CHEER);
        }
        if (0..6).any(|popper| is_due(WINNER_S + 0.9 * popper as f32)) {
            scenery::poppers(&mut self.effects, sound);
        }
    }

    fn draw_awards(&self, canvas: &mut Canvas, layout: &Layout) -> Phrase {
        let (count, frame) = (self.awards.len(), canvas.frame());
        let top = frame.y + 112.0;
        let upright = Rect::new(
            frame.x + 20.0,
            top,
            frame.w - 40.0,
            layout.buttons.y - top - 26.0,
        );
        let wide = centred((CENTRE.x, 376.0), 304.0 * count as f32, 456.0);
        for (index, award) in self.awards.iter().enumerate() {
            let card = canvas.pick(
                wide.column(index, count, 20.0),
                upright.row(index, count.max(3), 18.0),
            );
            let shown = entrance(canvas, self.age_s, award_time(index), 0.35);
            if shown > 0.0 {
                canvas.group(at(card.center()).scale(ease::back(shown)), |canvas| {
                    let card = centred(Vec2::ZERO, card.w, card.h);
                    draw_award(canvas, card, award, &self.lines[award.entrant]);
                });
            }
        }
        tr!("night-awards")
    }

    fn draw_podium(&self, canvas: &mut Canvas, layout: &Layout) -> Phrase {
        let mut order = Vec::from_iter(0..self.lines.len());
        order.sort_by_key(|&index| self.ranks[index]);
        let is_told = entrance(canvas, self.age_s, WINNER_S, 0.01) > 0.0;
        canvas.group(layout.stage, |canvas| {
            if is_told {
                let places = [vec2(110.0, 190.0), vec2(580.0, 180.0), vec2(340.0, 170.0)];
                scenery::fireworks(canvas, &places);
                scenery::rays(canvas, vec2(342.0, 300.0), 220.0);
            }
            for (place, &index) in order.iter().enumerate().take(3).rev() {
                let risen = entrance(canvas, self.age_s, RISE_S[place], 0.45);
                let foot = vec2([342.0, 132.0, 552.0][place], 586.0);
                let line = (&self.lines[index], self.ranks[index]);
                draw_step(canvas, foot, line, risen, layout.zoom);
            }
        });
        // It stands as before the finale until the winner is told.
        table::draw(
            canvas,
            layout.board,
            &self.lines,
            self.age_s - WINNER_S + 0.3,
        );
        match Verdict::of(Some(&self.ranks)) {
            _ if !is_told => tr!("night-and-the-winner"),
            Verdict::Won(firsts) if firsts.len() == 1 => {
                tr!("night-winner", name = &self.lines[firsts[0]].name)
            }
            _ => tr!("night-shared"),
        }
    }
}

fn award_time(index: usize) -> f32 {
    0.4 + AWARD_GAP_S * index as f32
}

/// A drum as high as a place, and whoever has risen onto it. Words keep their size at any `zoom`.
fn draw_step(
    canvas: &mut Canvas,
    foot: Vec2,
    (line, rank): (&TableRow, u8),
    risen: f32,
    zoom: f32,
) {
    const SCALE: f32 = 0.72;
    let height = 1.75 - 0.42 * f32::from(rank.min(3) - 1);
    let color = if risen > 0.0 { line.outfit.color } else { PLUM };
    let top = canvas.group(at(foot).scale(SCALE), |canvas| {
        scenery::drum(canvas, Vec2::ZERO, height, color)
    });
    if risen == 0.0 {
        return;
    }
    let (plate, radius) = (foot + top * SCALE * 0.44, (20.0 / zoom).max(30.0));
    canvas.circle(plate, radius, Paint::fill(CREAM).inked());
    let style = Style::new(radius * 1.2).color(INK);
    canvas.text(rank, centred(plate, 2.0 * radius, 2.0 * radius), style);
    let mood = if rank == 1 { Mood::Gloat } else { Mood::Idle };
    let pose = scenery::acting(
        canvas,
        foot + top * SCALE + Vec2::Y * 10.0,
        mood,
        foot.x * 0.01,
    );
    canvas.group(pose.scale(ease::back(risen)), |canvas| {
        let height = line.outfit.hat.map_or(150.0, |_| 210.0);
        let room = Rect::new(-90.0, -height, 180.0, height);
        avatar::draw(canvas, line.outfit, line.bot, mood, room);
        if rank == 1 {
            canvas.icon("fair/trophy", centred((84.0, -50.0), 96.0, 96.0));
        }
    });
    let style = Style::new(26.0 / zoom).outlined().one_line().elide();
    canvas.text(
        &line.name,
        centred(foot + Vec2::Y * 20.0, 206.0, 32.0 / zoom),
        style,
    );
}

fn draw_award(canvas: &mut Canvas, card: Rect, award: &Award, line: &TableRow) {
    canvas.panel(card, mix(DUSK, line.outfit.color, 0.15));
    let mut words = card.inset(14.0);
    let mut pictures = match canvas.is_upright() {
        true => words.cut_left(214.0, 10.0),
        false => words.cut_top(250.0, 10.0),
    };
    let rosette = match canvas.is_upright() {
        true => pictures.cut_left(96.0, 4.0),
        false => pictures.cut_top(128.0, 0.0),
    };
    avatar::draw(canvas, line.outfit, line.bot, Mood::Gloat, pictures);
    let scale = (rosette.size() / vec2(160.0, 200.0)).min_element();
    canvas.group(at(rosette.center()).scale(scale), |canvas| {
        canvas.sprite("fair/rosette", at(Vec2::ZERO).paint(line.outfit.color));
        canvas.icon(emblem(award.merit), centred((0.0, -24.0), 72.0, 72.0));
    });
    let (key, mut words) = (award.merit.name(), centred(words.center(), words.w, 136.0));
    let title = tr!(format!("award-{key}"));
    canvas.text(
        title,
        words.cut_top(40.0, 0.0),
        Style::title(29.0).one_line(),
    );
    let style = Style::new(28.0).outlined().one_line().elide();
    canvas.text(&line.name, words.cut_top(38.0, 0.0), style);
    let reason = tr!(format!("award-{key}-for"), count = award.count);
    canvas.text(reason, words, Style::new(21.0).color(SKY));
}

fn emblem(merit: Merit) -> &'static str {
    match merit {
        Merit::Comeback => "fair/ticket",
        Merit::Most(Deed::Treats) => "molehole/pin-gloat",
        Merit::Most(Deed::Hits) => "molehole/mallet-gold",
        Merit::Most(Deed::Bumps) => "molehole/star",
        Merit::Most(Deed::Sweets) => "ghost-yard/sweets#lolly",
        Merit::Most(Deed::Shoves) => "ghost-yard/icons#shove",
        Merit::Most(Deed::Hunches) => "ghost-yard/icons#hunch",
    }
}
