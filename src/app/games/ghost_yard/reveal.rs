//! After the bell: the suspense, and then the `proof` beside what each player scored (G16).
//!
//! All of it comes from the confirmed state, so none of it is ever taken back. The bell rings for a
//! moment first, which is longer than a link takes to confirm it.

use super::{Frame, layout, phase_frames, pictures, proof};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Phase, Standing, Tuning, Verdict};

const PROOF: Rect = Rect::new(96.0, 196.0, 420.0, 440.0);
const POINTS: Rect = Rect::new(764.0, 196.0, 420.0, 440.0);

/// From the bell to the verdict. A party's is brisk (G31).
pub fn suspense_frames(tuning: &Tuning) -> i32 {
    if tuning.is_party() { 24 } else { 40 }
}

/// Frames since the verdict was due.
pub fn frames_told(frame: &Frame) -> f32 {
    phase_frames(frame) - suspense_frames(&frame.tuning) as f32
}

/// Every slot's verdict, while they may be shown.
pub fn verdicts(frame: &Frame) -> Option<PerSlot<Verdict>> {
    let (now, certain) = (&frame.predicted, &frame.confirmed);
    let is_due = now.phase() == Phase::Reveal && now.frame >= suspense_frames(&frame.tuning);
    let verdict = |slot| certain.verdict(&frame.tuning, slot);
    (is_due && certain.phase() == Phase::Reveal).then(|| certain.slots().map(verdict).collect())
}

/// How a hunter takes a verdict. One who knew the answer but was kept from it has no cause to sulk.
pub fn mood(verdict: Verdict) -> Mood {
    match (verdict.standing, verdict.right_hunch) {
        (Standing::Elsewhere, false) => Mood::Sulk,
        (Standing::Elsewhere, true) | (Standing::ThrownOff, _) => Mood::Idle,
        _ => Mood::Gloat,
    }
}

/// A slot's confirmed score, less any points that are still kept in suspense.
pub fn shown_score(frame: &Frame, slot: Slot) -> i32 {
    let score = frame.confirmed.player(slot).score;
    let both_reveal = [&frame.predicted, &frame.confirmed]
        .iter()
        .all(|state| state.phase() == Phase::Reveal);
    if both_reveal && verdicts(frame).is_none() {
        score.saturating_sub(frame.confirmed.verdict(&frame.tuning, slot).points)
    } else {
        score
    }
}

/// The classic format's two pages. A party has its proof in `notices`, and its points in `plates`.
pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    let Some(verdicts) = verdicts(frame) else {
        return bell(canvas, phase_frames(frame));
    };
    let frames = frames_told(frame);
    let away = 1.0 - ease::out(frames / 16.0);
    canvas.group(at((-200.0 * away, 0.0)).alpha(1.0 - away), |canvas| {
        proof::draw(canvas, frame, PROOF, frames)
    });
    canvas.group(at((200.0 * away, 0.0)).alpha(1.0 - away), |canvas| {
        points(canvas, frame, verdicts)
    });
}

/// The bells ring above the yard, since everyone is looking at where the hunters stopped.
fn bell(canvas: &mut Canvas, frames: f32) {
    for slot in Slot::up_to(2) {
        let x = layout::side(slot, 308.0);
        let swing = 0.5 * (1.0 - frames / 60.0).max(0.2) * canvas.sway(3.0, 0.0);
        canvas.glow(vec2(x, 80.0), 130.0, GOLD.with_alpha(0.7));
        let pose = at((x, 16.0))
            .anchor(0.5, 0.1)
            .scale(0.8 + 0.6 * ease::back(frames / 8.0));
        canvas.sprite("ghost-yard/icons#bell", pose.rotate(swing));
        canvas.text(
            tr!("ghost-yard-freeze"),
            centred((x, 176.0), 300.0, 64.0),
            Style::title(48.0).one_line(),
        );
    }
}

fn points(canvas: &mut Canvas, frame: &Frame, verdicts: PerSlot<Verdict>) {
    for slot in frame.predicted.slots() {
        let (rect, verdict) = (POINTS.row(slot.index(), 2, 10.0), verdicts[slot.index()]);
        let player = frame.confirmed.player(slot);
        canvas.panel(rect, DUSK);
        pictures::portrait(
            canvas,
            player.hunter(),
            slot,
            mood(verdict).into(),
            Rect::new(rect.x + 8.0, rect.y + 56.0, 126.0, 140.0),
        );
        canvas.slot_badge(slot, rect.point() + vec2(36.0, 38.0), 13.0);
        let name = Style::new(26.0)
            .color(canvas.slot_color(slot))
            .outlined()
            .left()
            .elide();
        canvas.text(
            &frame.player(slot).name,
            Rect::new(rect.x + 60.0, rect.y + 18.0, 240.0, 40.0),
            name,
        );
        canvas.text(
            format!("+{}", verdict.points),
            Rect::new(rect.right() - 120.0, rect.y + 10.0, 100.0, 64.0),
            Style::title(50.0).right().one_line(),
        );

        let standing = match verdict.standing {
            Standing::Elsewhere | Standing::ThrownOff => tr!("ghost-yard-stood-elsewhere"),
            Standing::Shared => tr!("ghost-yard-stood-shared"),
            Standing::Alone => tr!("ghost-yard-stood-alone"),
        };
        let hunch = match (verdict.right_hunch, player.has_hunch()) {
            (true, _) => tr!("ghost-yard-hunch-right"),
            (false, true) => tr!("ghost-yard-hunch-wrong"),
            (false, false) => tr!("ghost-yard-hunch-none"),
        };
        let for_standing = verdict.platform_points;
        let lines = [
            (
                standing,
                verdict.standing != Standing::Elsewhere,
                for_standing,
            ),
            (hunch, verdict.right_hunch, verdict.points - for_standing),
        ];
        for (index, (words, is_right, points)) in lines.into_iter().enumerate() {
            let line = Rect::new(
                rect.x + 136.0,
                rect.y + 80.0 + 60.0 * index as f32,
                rect.w - 152.0,
                54.0,
            );
            canvas.rounded(line, 14.0, NIGHT);
            pictures::icon(
                canvas,
                if is_right { "right" } else { "wrong" },
                line.point() + 27.0,
                34.0,
            );
            canvas.text(
                words,
                Rect::new(line.x + 52.0, line.y, line.w - 98.0, line.h),
                Style::new(20.0).left(),
            );
            if is_right {
                canvas.text(
                    format!("+{points}"),
                    Rect {
                        x: line.right() - 48.0,
                        w: 42.0,
                        ..line
                    },
                    Style::new(24.0).color(GREEN).one_line(),
                );
            }
        }
    }
}
