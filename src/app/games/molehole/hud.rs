//! The clock, the frenzy's sign and lights, and the notice that traps are being set. All of it
//! comes from the confirmed state, so nothing here is ever taken back.

use super::Frame;
use super::layout::{self, GROUND};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::molehole::{Phase, Power, State};

/// From here on a duel's clock is red and ticks.
const LAST_SECONDS: u32 = 10;
/// A duel's music quickens for this long before each bell.
const HURRY_SECONDS: u32 = 20;
const LIGHTS_PER_SIDE: usize = 8;

pub fn seconds_left(state: &State) -> u32 {
    (state.clock_frames.max(0) as u32).div_ceil(FRAMES_PER_SECOND)
}

/// Whether a party is in its frenzy, or a duel's round within so many seconds of its end.
fn is_ending(frame: &Frame, duel_seconds: u32) -> bool {
    let state = &frame.confirmed;
    let is_ending = match frame.tuning.is_party() {
        true => state.is_frenzy(),
        false => seconds_left(state) <= duel_seconds,
    };
    is_ending && state.phase() == Phase::Play
}

/// Whether the clock is red and ticks.
pub fn is_late(frame: &Frame) -> bool {
    is_ending(frame, LAST_SECONDS)
}

/// Whether the music is quickened.
pub fn is_hurried(frame: &Frame) -> bool {
    is_ending(frame, HURRY_SECONDS)
}

pub fn draw_clock(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.confirmed;
    let seconds = seconds_left(state);
    let is_late = is_late(frame);
    let into_second = state.clock_frames.saturating_neg().rem_euclid(60) as f32 / 60.0;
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

/// M33: a gold frame with running lights round the board, and a sign beside the clock.
pub fn draw_frenzy(canvas: &mut Canvas, frame: &Frame) {
    if !frame.tuning.is_party() || !is_late(frame) {
        return;
    }
    let rim = GROUND.inset(-19.0);
    canvas.rounded(rim.inset(-18.0), 44.0, Paint::stroke(38.0, INK));
    canvas.rounded(rim.inset(-13.0), 39.0, Paint::stroke(28.0, RED));
    let comfort = canvas.comfort();
    let step = match comfort.reduced_motion || comfort.reduced_flashing {
        true => 0,
        false => frame.number as usize / 10,
    };
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
    let corners = corners.map(|corner| rim.point() + rim.size() * Vec2::from(corner));
    for index in 0..4 * LIGHTS_PER_SIDE {
        let (side, along) = (index / LIGHTS_PER_SIDE, index % LIGHTS_PER_SIDE);
        let along = (along as f32 + 0.5) / LIGHTS_PER_SIDE as f32;
        let place = corners[side].lerp(corners[side + 1], along);
        let is_lit = index % 4 != step % 4;
        if is_lit {
            canvas.glow(place, 30.0, GOLD.with_alpha(0.8));
        }
        let paint = Paint::fill(if is_lit { CREAM } else { ORANGE });
        canvas.circle(place, 10.0, paint.outline(3.0, INK));
    }
    let tilt = 0.05 + 0.04 * canvas.sway(2.0, 0.0);
    let sign = at(layout::CLOCK_CENTRE + vec2(212.0, 2.0)).rotate(tilt);
    canvas.group(sign, |canvas| {
        let rect = centred(Vec2::ZERO, 214.0, 62.0);
        canvas.panel(rect, RED);
        let words = tr!("molehole-frenzy-sign", factor = frame.tuning.frenzy_factor);
        canvas.text(words, rect.inset(6.0), Style::title(32.0).one_line());
    });
}

/// Tells everyone that a mole is setting traps, and that mole how.
pub fn draw_marking_notice(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.confirmed;
    let marks = |&slot: &Slot| state.runs(slot, Power::Trap);
    let own = frame.people_here().find(marks);
    let Some(slot) = own.or(state.slots().find(marks)) else {
        return;
    };
    let name = match frame.tuning.is_party() {
        true => frame.player(slot).name.clone(),
        false => tr!("molehole-pin"),
    };
    let text = match own {
        Some(_) => tr!(
            "molehole-mark-holes",
            name = name,
            traps = frame.tuning.max_traps
        ),
        None => tr!("molehole-setting-traps", name = name),
    };
    // Below the holes, since the words and confetti of play all fly upwards.
    let notice = centred(vec2(layout::BOARD_CENTRE.x, 692.0), 520.0, 44.0);
    canvas.panel(notice, RED);
    let style = Style::new(24.0).outlined().one_line().elide();
    canvas.text(text, notice.inset(5.0), style);
}
