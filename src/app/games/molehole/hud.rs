//! The clock, and each player's column: name, score, character and status bar (M23). All of it
//! comes from the confirmed state, so nothing here is ever taken back.

use super::cues::{Flourish, Flourishes};
use super::layout::{self, Face, column_x, figure_art, power_art, power_colour, power_name};
use crate::app::prelude::*;
use crate::sim::molehole::{MoleHole, Phase, Power, Role, State};
use crate::sim::{FRAMES_PER_SECOND, Game};

/// From here on the clock is red and ticks.
pub const LAST_SECONDS: u32 = 10;
const FIGURE_SCALE: f32 = 0.68;
const STAND_Y: f32 = 554.0;

pub fn seconds_left(state: &State) -> u32 {
    (state.clock_frames.max(0) as u32).div_ceil(FRAMES_PER_SECOND)
}

pub fn draw(canvas: &mut Canvas, frame: &Frame<MoleHole>, flourishes: &Flourishes) {
    draw_clock(canvas, frame);
    for seat in Seat::BOTH {
        draw_character(canvas, frame, flourishes, seat);
        draw_score(canvas, frame, flourishes, seat);
        draw_status(canvas, frame, flourishes, seat);
    }
}

fn draw_clock(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let state = &frame.confirmed;
    let seconds = seconds_left(state);
    let is_late = seconds <= LAST_SECONDS && state.phase() == Phase::Play;
    let into_second = (-state.clock_frames).rem_euclid(60) as f32 / 60.0;
    let beat = if is_late {
        0.1 * (1.0 - ease::out(into_second * 3.0))
    } else {
        0.0
    };
    canvas.group(at(layout::CLOCK_CENTRE).scale(1.0 + beat), |canvas| {
        canvas.panel(
            centred(Vec2::ZERO, 190.0, 80.0),
            if is_late { RED } else { PLUM },
        );
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        canvas.text(
            time,
            centred(vec2(0.0, -3.0), 170.0, 72.0),
            Style::new(54.0).outlined().one_line(),
        );
    });
    if frame.tuning.rounds() > 1 {
        let tag = centred(layout::CLOCK_CENTRE + vec2(0.0, 48.0), 150.0, 26.0);
        canvas.rounded(tag, 13.0, Paint::fill(GOLD).inked());
        let round = tr!(
            "molehole-round-of",
            round = state.round,
            rounds = frame.tuning.rounds()
        );
        canvas.text(round, tag, Style::new(17.0).color(INK).one_line());
    }
}

fn draw_score(canvas: &mut Canvas, frame: &Frame<MoleHole>, flourishes: &Flourishes, seat: Seat) {
    let (centre, colour) = (layout::score_centre(seat), palette::seat(seat));
    canvas.panel(centred(centre - vec2(0.0, 8.0), 176.0, 108.0), PLUM);
    let plate = centred(vec2(centre.x, 104.0), 276.0, 48.0);
    canvas.panel(plate, colour);
    canvas.seat_badge(seat, vec2(plate.x + 26.0, plate.center().y), 13.0);
    let name_box = Rect::new(plate.x + 46.0, plate.y, plate.w - 70.0, plate.h - 3.0);
    canvas.text(
        frame.player(seat).name.clone(),
        name_box,
        Style::new(26.0).color(INK).elide(),
    );

    let change = flourishes
        .iter()
        .rev()
        .find_map(|(flourish, progress)| match flourish {
            Flourish::Score(whose, points) if whose == seat => {
                Some((points, 1.0 - ease::out(progress)))
            }
            _ => None,
        });
    let (points, swell) = change.unwrap_or((0, 0.0));
    let tint = palette::mix(CREAM, if points > 0 { GREEN } else { RED }, swell);
    let score = frame.confirmed.players[seat.index()]
        .score
        .to_string()
        .replace('-', "−");
    canvas.group(
        at(centre).scale(1.0 + 0.3 * swell * points.signum() as f32),
        |canvas| {
            let style = Style::new(68.0).color(tint).outlined().one_line();
            canvas.text(score, centred(vec2(0.0, -4.0), 164.0, 92.0), style);
        },
    );
}

fn draw_character(
    canvas: &mut Canvas,
    frame: &Frame<MoleHole>,
    flourishes: &Flourishes,
    seat: Seat,
) {
    let state = &frame.confirmed;
    let (reaction, progress) = flourishes.face(seat).unwrap_or((Face::Idle, 1.0));
    let face = match MoleHole::outcome(state).map(|outcome| outcome.winner()) {
        Some(Some(winner)) if winner == seat => Face::Gloat,
        Some(Some(_)) => Face::Sulk,
        Some(None) => Face::Idle,
        None if frame.predicted.mallet.wind_up_frames > 0 => Face::WindUp,
        None => reaction,
    };
    let lively = if canvas.comfort().reduced_motion {
        0.0
    } else {
        1.0
    };
    let jolt = lively * (1.0 - ease::elastic(progress * 1.4));
    let (hop, squash) = match face {
        Face::Gloat => (lively * 22.0 * ease::pulse(progress * 2.2), -0.1 * jolt),
        Face::Hit => (0.0, 0.24 * jolt),
        Face::Sulk => (0.0, 0.05),
        Face::WindUp => (0.0, -0.04),
        Face::Idle => (0.0, 0.015 * canvas.sway(0.7, seat.index() as f32 * 0.4)),
    };
    let feet = vec2(column_x(seat), STAND_Y);
    canvas.shadow(feet, vec2(84.0 - hop, 13.0));
    let pose = at(feet - vec2(0.0, hop))
        .anchor(0.5, layout::FEET)
        .scale(FIGURE_SCALE);
    let art = figure_art(state.role(seat), face);
    canvas.sprite(art, pose.squash(squash).flip(seat == Seat::Second));
}

fn draw_status(canvas: &mut Canvas, frame: &Frame<MoleHole>, flourishes: &Flourishes, seat: Seat) {
    let hand = &frame.confirmed.players[seat.index()].hand;
    let (bar, slot) = (layout::status_bar(seat), layout::power_slot(seat));
    canvas.panel(
        bar,
        if hand.held.get().is_some() {
            PLUM
        } else {
            NIGHT
        },
    );
    canvas.circle(slot, 31.0, INK.with_alpha(0.6));
    let right = Rect::new(bar.x + 82.0, bar.y + 6.0, bar.w - 96.0, bar.h - 14.0);
    let (top, bottom) = (right.row(0, 2, 0.0), right.row(1, 2, 0.0));
    let heading = Style::new(24.0).left().one_line();
    let gauge = Rect::new(bottom.x, bottom.y + 5.0, bottom.w, 18.0);

    if let Some(power) = hand.held.get() {
        let arriving =
            |(flourish, _)| matches!(flourish, Flourish::Prize(whose, ..) if whose == seat);
        if !flourishes.iter().any(arriving) {
            canvas.glow(slot, 54.0, GOLD.with_alpha(0.7));
            let pose = at(slot).scale(0.74 + 0.04 * canvas.sway(1.5, 0.0));
            canvas.sprite(&power_art(power), pose);
        }
        canvas.text(power_name(power), top, heading.color(GOLD));
        let prompt = match frame.player(seat).binding("power") {
            Some(control) => tr!("molehole-use-with", control = control),
            None => tr!("molehole-in-hand"),
        };
        canvas.text(prompt, bottom, Style::new(20.0).left().one_line());
    } else if let Some(power) = hand.running.get() {
        canvas.sprite(&power_art(power), at(slot).scale(0.66));
        canvas.text(power_name(power), top, heading);
        let left = hand.effect_frames as f32 / power.effect_frames(&frame.tuning).max(1) as f32;
        canvas.bar(gauge, left, power_colour(power));
    } else if hand.cooldown_frames > 0 {
        canvas.sprite("molehole/box", at(slot).scale(0.5).tint(DUSK));
        canvas.text(tr!("molehole-cooldown"), top, heading.color(PINK));
        let left = hand.cooldown_frames as f32 / frame.tuning.cooldown_frames as f32;
        canvas.bar(gauge, left, PLUM);
    } else {
        let has_box = frame.confirmed.mystery_box.hole.get().is_some();
        canvas.sprite(
            "molehole/box",
            at(slot).scale(0.5).alpha(if has_box { 1.0 } else { 0.35 }),
        );
        let prompt = match (has_box, frame.player(seat).binding("power")) {
            (true, Some(control)) => tr!("molehole-take-with", control = control),
            _ => tr!("molehole-empty-hand"),
        };
        canvas.text(prompt, right, Style::new(22.0).left());
    }
}

/// Power-ups on their way to a status bar, and the names of those just used.
pub fn draw_flourishes(canvas: &mut Canvas, flourishes: &Flourishes) {
    for (flourish, progress) in flourishes.iter() {
        match flourish {
            Flourish::Prize(seat, hole, power) => {
                let risen = ease::back(progress / 0.35);
                let flown = ease::smooth((progress - 0.5) * 2.0);
                let shown = layout::hole_centre(hole) - vec2(0.0, 30.0 + 60.0 * risen);
                let place = shown.lerp(layout::power_slot(seat), flown);
                canvas.glow(place, 80.0, GOLD.with_alpha(0.8));
                canvas.sprite(
                    &power_art(power),
                    at(place).scale(ease::lerp(1.15 * risen, 0.74, flown)),
                );
            }
            Flourish::Shout(seat, power) => {
                let size = ease::back(progress * 6.0) * ease::out((1.0 - progress) * 8.0);
                let pose = at((column_x(seat), 500.0)).scale(size).rotate(-0.08);
                canvas.group(pose, |canvas| draw_shout(canvas, power));
            }
            _ => {}
        }
    }
}

fn draw_shout(canvas: &mut Canvas, power: Power) {
    canvas.panel(centred(Vec2::ZERO, 290.0, 72.0), power_colour(power));
    canvas.sprite(&power_art(power), at((-108.0, -8.0)).scale(0.95));
    let style = Style::new(36.0).outlined().one_line();
    canvas.text(
        power_name(power),
        centred(vec2(36.0, -2.0), 196.0, 60.0),
        style,
    );
}

/// Tells both players that Pin is setting traps, and Pin how.
pub fn draw_marking_notice(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let state = &frame.confirmed;
    if !state.is_running(Power::Trap) {
        return;
    }
    let text = match frame.player(state.seat(Role::Pin)).device {
        Some(_) => tr!("molehole-mark-holes", traps = frame.tuning.max_traps),
        None => tr!("molehole-setting-traps"),
    };
    // Below the holes, since the words and confetti of play all fly upwards.
    let notice = centred(vec2(layout::BOARD_CENTRE.x, 688.0), 480.0, 50.0);
    canvas.panel(notice, RED);
    canvas.text(
        text,
        notice.inset(6.0),
        Style::new(24.0).outlined().one_line(),
    );
}
