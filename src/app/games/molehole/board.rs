//! The holes and what is in them. Motion is drawn from the predicted state, and a daze only from
//! the confirmed one.

use std::f32::consts::TAU;

use super::cues::{Flourish, Flourishes};
use super::layout::{self, Face, figure_art, hole_centre};
use crate::app::prelude::*;
use crate::sim::molehole::{Hole, MoleHole, Phase, Power, Role};

/// Pin's size in a hole, and how far below its middle his feet are when he is fully up.
const PIN_SCALE: f32 = 0.43;
const PIN_FEET_DOWN: f32 = 68.0;
/// How far he sinks to be out of sight.
const PIN_TRAVEL: f32 = 160.0;
const RISE_FRAMES: f32 = 7.0;
/// The hole's front edge hides what is lower than this.
const MOUTH_DOWN: f32 = 34.0;
const LID_FRAMES: f32 = 8.0;
/// A box wobbles for this long before it vanishes.
const BOX_WARNING_FRAMES: i32 = 75;

/// How Pin stands in a hole.
#[derive(Clone, Copy)]
pub struct Stance {
    pub face: Face,
    /// From 0, out of sight, to 1.
    pub height: f32,
    pub squash: f32,
}

impl Stance {
    pub fn up(face: Face) -> Self {
        Self {
            face,
            height: 1.0,
            squash: 0.0,
        }
    }
}

/// A hole, with Pin in it if he has a stance there.
pub fn draw_hole(canvas: &mut Canvas, centre: Vec2, stance: Option<Stance>) {
    canvas.sprite("molehole/hole#back", at(centre));
    if let Some(stance) = stance {
        let mouth = Rect::new(
            centre.x - 130.0,
            centre.y - 200.0,
            260.0,
            200.0 + MOUTH_DOWN,
        );
        let feet = centre + vec2(0.0, PIN_FEET_DOWN + PIN_TRAVEL * (1.0 - stance.height));
        let pose = at(feet).anchor(0.5, layout::FEET).scale(PIN_SCALE);
        canvas.clipped(mouth, |canvas| {
            canvas.sprite(
                figure_art(Role::Pin, stance.face),
                pose.squash(stance.squash),
            );
        });
    }
    canvas.sprite("molehole/hole#front", at(centre));
}

pub fn draw(canvas: &mut Canvas, frame: &Frame<MoleHole>, flourishes: &Flourishes) {
    let state = &frame.predicted;
    // From the back row forwards, so that Pin stands in front of the row behind him.
    for hole in Hole::ALL.into_iter().rev() {
        let centre = hole_centre(hole);
        draw_impact(canvas, flourishes, hole);
        draw_hole(canvas, centre, stance(frame, flourishes, hole));
        if state.is_running(Power::Slam) && state.pin.up_in() != Some(hole) {
            canvas.ellipse(
                centre + vec2(0.0, 2.0),
                vec2(56.0, 28.0),
                Paint::fill(ORANGE).fade_to(GOLD),
            );
            canvas.sprite("molehole/star", at(centre).stretch(1.3, 1.0).flash(0.7));
        }
        draw_lid(canvas, frame, centre);
        draw_trap(canvas, frame, hole);
        draw_number(canvas, frame, hole);
    }
    draw_daze(canvas, frame);
    draw_box(canvas, frame);
    draw_blasts(canvas, flourishes);
}

fn stance(frame: &Frame<MoleHole>, flourishes: &Flourishes, hole: Hole) -> Option<Stance> {
    let (state, pin) = (&frame.predicted, &frame.predicted.pin);
    let frames = pin.frames as f32 + frame.blend;
    if pin.up_in() == Some(hole) {
        let under_mallet = state
            .mallet
            .position
            .hole_within(frame.tuning.reach_percent)
            == Some(hole);
        let face = match flourishes.face(state.seat(Role::Pin)) {
            _ if under_mallet => Face::WindUp,
            Some((Face::Gloat, _)) => Face::Gloat,
            _ => Face::Idle,
        };
        // He is half out in his very first frame: every frame that he is seen late is Pom's loss.
        let rise = frames / RISE_FRAMES;
        return Some(Stance {
            face,
            height: ease::lerp(0.55, 1.0, ease::back(rise)),
            squash: -0.2 * (1.0 - ease::out(rise)) + 0.08 * ease::pulse(rise - 0.8),
        });
    }
    if pin.daze_frames > 0 && pin.last_hole() == hole {
        let is_certain = frame.confirmed.pin.daze_frames > 0;
        let dazed = 1.0 - pin.daze_frames as f32 / frame.tuning.daze_frames.max(1) as f32;
        return Some(Stance {
            face: if is_certain { Face::Hit } else { Face::WindUp },
            height: 1.0 - ease::smooth((dazed - 0.55) / 0.45),
            squash: ease::lerp(0.45, 0.1, ease::elastic(dazed * 1.2)),
        });
    }
    flourishes.iter().find_map(|(flourish, progress)| {
        (flourish == Flourish::Dive(hole)).then_some(Stance {
            face: Face::Idle,
            height: 0.6 * (1.0 - progress),
            squash: -0.1,
        })
    })
}

fn draw_lid(canvas: &mut Canvas, frame: &Frame<MoleHole>, centre: Vec2) {
    if frame.predicted.is_running(Power::Block) {
        let left = frame
            .predicted
            .player(frame.predicted.seat(Role::Pin).into())
            .hand
            .effect_frames as f32
            - frame.blend;
        let run = frame.tuning.block_frames as f32 - left;
        let shut = ease::back((run.min(left) + 1.0) / LID_FRAMES);
        canvas.sprite("molehole/hole#lid", at(centre).scale(shut.max(0.0)));
    }
}

/// The state holds traps only for a viewer who may see them (M16).
fn draw_trap(canvas: &mut Canvas, frame: &Frame<MoleHole>, hole: Hole) {
    let trapped = match frame.predicted.is_running(Power::Trap) {
        true => frame.predicted.marks.contains(hole),
        false => frame.confirmed.traps.contains(hole) || frame.confirmed.marks.contains(hole),
    };
    if trapped {
        let pose = at(hole_centre(hole) + vec2(-54.0, 22.0)).scale(0.56);
        canvas.sprite(
            "molehole/power-trap",
            pose.rotate(0.12 * canvas.sway(1.5, 0.0)),
        );
    }
}

/// The hole's number, in a ring that runs down while Pin is committed there.
fn draw_number(canvas: &mut Canvas, frame: &Frame<MoleHole>, hole: Hole) {
    let (pin, centre) = (&frame.predicted.pin, hole_centre(hole) + vec2(0.0, 50.0));
    let is_up = pin.up_in() == Some(hole);
    let is_free = is_up && pin.held_frames() == 0;
    if is_up && !is_free {
        let left = (pin.held_frames() as f32 - frame.blend) / pin.commitment_frames.max(1) as f32;
        canvas.circle(centre, 27.0, Paint::fill(PLUM).outline(3.0, INK));
        canvas.arc(centre, 21.0, 7.0, 0.0, TAU * left, GOLD);
    }
    canvas.circle(
        centre,
        16.0,
        Paint::fill(if is_free { GREEN } else { CREAM }).outline(3.0, INK),
    );
    let number = hole.number().to_string();
    canvas.text(
        number,
        centred(centre, 32.0, 34.0),
        Style::new(22.0).color(INK),
    );
}

fn draw_daze(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let pin = &frame.confirmed.pin;
    if pin.daze_frames <= 0 || frame.confirmed.phase() != Phase::Play {
        return;
    }
    let left = pin.daze_frames as f32 / frame.tuning.daze_frames.max(1) as f32;
    let centre = hole_centre(pin.last_hole()) - vec2(0.0, 24.0 + 64.0 * ease::smooth(left * 2.0));
    for star in 0..3 {
        let angle = TAU * (star as f32 / 3.0 + left);
        let place = centre + vec2(48.0 * angle.cos(), 13.0 * angle.sin());
        canvas.sprite("molehole/star", at(place).scale(0.7).rotate(angle));
    }
}

fn draw_box(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let (state, mystery_box) = (&frame.predicted, &frame.predicted.mystery_box);
    let Some(hole) = mystery_box.hole.get() else {
        return;
    };
    let age_frames = (frame.tuning.box_frames - mystery_box.frames_left) as f32 + frame.blend;
    // Pin shoulders it aside, so that neither hides the other.
    let shares_hole =
        state.pin.last_hole() == hole && (state.pin.up_in().is_some() || state.pin.daze_frames > 0);
    let offset = if shares_hole {
        vec2(66.0, -14.0)
    } else {
        vec2(0.0, -30.0)
    };
    let centre = hole_centre(hole) + offset + vec2(0.0, 5.0 * canvas.sway(1.2, 0.0));
    let leaving = 1.0 - (mystery_box.frames_left as f32 / BOX_WARNING_FRAMES as f32).min(1.0);
    let size =
        ease::back(age_frames / 14.0) * (if shares_hole { 0.68 } else { 0.86 } - 0.3 * leaving);
    canvas.glow(centre, 74.0, CREAM.with_alpha(0.55));
    let wobble = 0.08 * canvas.sway(0.8, 0.3) + 0.3 * leaving * canvas.sway(6.0, 0.0);
    canvas.sprite("molehole/box", at(centre).scale(size).rotate(wobble));
}

/// A hit's starburst goes behind Pin, whose face is the joke.
fn draw_impact(canvas: &mut Canvas, flourishes: &Flourishes, hole: Hole) {
    for (flourish, progress) in flourishes.iter() {
        if flourish == Flourish::Impact(hole) {
            let centre = hole_centre(hole) - vec2(0.0, 44.0);
            canvas.sprite("molehole/impact", bursting(centre, progress));
        }
    }
}

fn draw_blasts(canvas: &mut Canvas, flourishes: &Flourishes) {
    for (flourish, progress) in flourishes.iter() {
        if let Flourish::Blast(centre) = flourish {
            canvas.sprite("molehole/blast", bursting(centre, progress));
        }
    }
}

fn bursting(centre: Vec2, progress: f32) -> Pose {
    let pose = at(centre).scale(0.8 + 0.45 * ease::out(progress * 2.0));
    pose.alpha(1.0 - ease::smooth(progress * 2.5 - 1.5))
}
