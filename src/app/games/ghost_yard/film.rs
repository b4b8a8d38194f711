//! A round's title, and the parade as a home video.

use super::pictures::{self, Face};
use super::{Frame, layout, phase_frames};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{GHOST_SIZE_PX, Parade, ROUNDS, State};

pub fn round_name(state: &State) -> Phrase {
    if state.round < ROUNDS {
        tr!("ghost-yard-round", n = state.round + 1)
    } else {
        tr!("ghost-yard-tie-break")
    }
}

pub fn draw_title(canvas: &mut Canvas, frame: &Frame) {
    let (state, frames) = (&frame.predicted, phase_frames(frame));
    canvas.backdrop("ghost-yard/house");
    let shown = ease::back(frames / 18.0).min(ease::out((state.ends_at as f32 - frames) / 12.0));
    canvas.group(
        at((CENTRE.x, 290.0))
            .scale(0.5 + shown / 2.0)
            .alpha(shown.min(1.0)),
        |canvas| {
            canvas.panel(centred(Vec2::ZERO, 620.0, 230.0), PLUM);
            canvas.text(
                round_name(state),
                centred((0.0, -36.0), 560.0, 110.0),
                Style::title(86.0).one_line(),
            );
            canvas.text(
                tr!("ghost-yard-watch"),
                centred((0.0, 56.0), 560.0, 56.0),
                Style::new(36.0).outlined().one_line(),
            );
        },
    );
    for slot in frame.predicted.slots() {
        let x = layout::side(slot, 190.0 - 200.0 * (1.0 - shown));
        canvas.group(at((x, 500.0)).alpha(shown.min(1.0)), |canvas| {
            canvas.shadow(vec2(0.0, 104.0), vec2(90.0, 20.0));
            let hunter = state.player(slot).hunter();
            pictures::portrait(
                canvas,
                hunter,
                slot,
                Face::Effort,
                centred(Vec2::ZERO, 220.0, 220.0),
            );
            let ability = state.ability(slot).name();
            canvas.panel(centred((0.0, 156.0), 260.0, 66.0), DUSK);
            pictures::icon(canvas, ability, vec2(-88.0, 156.0), 56.0);
            let style = Style::new(28.0)
                .color(canvas.slot_color(slot))
                .outlined()
                .one_line();
            canvas.text(
                pictures::text(ability, ""),
                centred((30.0, 156.0), 170.0, 44.0),
                style,
            );
        });
    }
}

/// Where a ghost is at a moment between two frames.
pub fn ghost_position(parade: &Parade, index: usize, frames: f32) -> Vec2 {
    let [from, to] = [0, 1].map(|next| {
        let [x, y] = parade.sprite(index, frames.floor() as i32 + next).centre_px;
        vec2(x as f32, y as f32)
    });
    from.lerp(to, frames - frames.floor())
}

pub fn draw_parade(canvas: &mut Canvas, frame: &Frame) {
    canvas.backdrop("ghost-yard/house");
    viewfinder(
        canvas,
        frame,
        phase_frames(frame) / frame.predicted.parade.frames() as f32,
    );
    draw_ghosts(canvas, frame);
}

/// Nothing may be drawn after this, since nothing may hide a ghost (G8, G31).
pub fn draw_ghosts(canvas: &mut Canvas, frame: &Frame) {
    let (parade, frames) = (&frame.predicted.parade, phase_frames(frame));
    canvas.clipped(SCREEN, |canvas| {
        for index in parade.on_screen(frame.predicted.frame) {
            let (centre, beat) = (ghost_position(parade, index, frames), index as f32 * 0.37);
            canvas.glow(centre + vec2(0.0, 14.0), 150.0, WHITE.with_alpha(0.55));
            let floating = at(centre)
                .rotate(0.05 * canvas.sway(0.8, beat))
                .squash(0.025 * canvas.sway(1.6, beat));
            canvas.group(floating, |canvas| {
                pictures::ghost(
                    canvas,
                    parade.ghosts[index],
                    Vec2::ZERO,
                    GHOST_SIZE_PX as f32,
                );
            });
        }
    });
    film_edges(canvas);
}

fn viewfinder(canvas: &mut Canvas, frame: &Frame, played: f32) {
    for corner in [
        vec2(-1.0, -1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, 1.0),
    ] {
        let tip = CENTRE + corner * vec2(570.0, 320.0);
        canvas.line(tip, tip - vec2(corner.x * 70.0, 0.0), 6.0, CREAM);
        canvas.line(tip, tip - vec2(0.0, corner.y * 70.0), 6.0, CREAM);
    }
    let lamp = mix(mix(RED, INK, 0.5), RED, canvas.blink(1.0));
    canvas.circle(vec2(112.0, 84.0), 14.0, Paint::fill(lamp).inked());
    let style = Style::new(32.0).outlined().left().one_line();
    canvas.text(
        round_name(&frame.predicted),
        Rect::new(138.0, 62.0, 260.0, 44.0),
        style,
    );
    canvas.bar(Rect::new(98.0, 632.0, 280.0, 22.0), played, GOLD);
}

/// In a window of another shape, the edges of a strip of film show where ghosts come and go.
fn film_edges(canvas: &mut Canvas) {
    const EDGE: f32 = 44.0;
    let visible = canvas.visible();
    let upright = visible.w > WIDTH + 2.0;
    if !upright && visible.h <= HEIGHT + 2.0 {
        return;
    }
    let (across, along) = if upright {
        (Vec2::X, Vec2::Y)
    } else {
        (Vec2::Y, Vec2::X)
    };
    let length = SCREEN.size().dot(along);
    for side in [-1.0, 1.0] {
        let middle = CENTRE + across * side * (SCREEN.size().dot(across) + EDGE) / 2.0;
        let size = across * EDGE + along * length;
        canvas.rounded(centred(middle, size.x, size.y), 0.0, INK);
        for hole in 0..(length / 40.0) as i32 {
            let centre = middle + along * (40.0 * hole as f32 + 20.0 - length / 2.0);
            canvas.rounded(centred(centre, 20.0, 20.0), 5.0, DUSK);
        }
    }
}
