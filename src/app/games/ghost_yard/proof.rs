//! The true answer, and the ghosts that prove it (G16).

use super::{Frame, asking, film, pictures};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, Feature, Ghost, State, Topic};

/// How long a replay follows each ghost.
const REPLAY_FRAMES: f32 = 110.0;

/// `frames` counts from the verdict.
pub fn draw(canvas: &mut Canvas, frame: &Frame, page: Rect, frames: f32) {
    let state = &frame.confirmed;
    let question = state.question();
    let Some(truth) = question.truth() else {
        return;
    };
    canvas.panel(page, DUSK);
    // The heading is laid out for a page this wide, and shrinks on a narrower one.
    let fit = page.w / 420.0;
    let heading = |x: f32| vec2(page.x + x * fit, page.y + 52.0);
    pictures::icon(canvas, "right", heading(48.0), 52.0 * fit);
    asking::answer(canvas, question, truth, heading(124.0), 74.0 * fit.sqrt());
    let words = asking::answer_words(question, truth).unwrap_or(tr!("ghost-yard-count-them"));
    canvas.text(
        words,
        centred(heading(288.0), 232.0 * fit, 76.0),
        Style::title((30.0 * fit.sqrt()).round()),
    );

    let stage = Rect::new(page.x + 16.0, page.y + 100.0, page.w - 32.0, page.h - 118.0);
    canvas.rounded(
        stage,
        16.0,
        Paint::fill(NIGHT).fade_to(mix(DUSK, PLUM, 0.4)).inked(),
    );
    let ghosts: Vec<_> = question
        .proof()
        .map(|index| state.parade.ghosts[index])
        .collect();
    match question.topic() {
        Topic::CountKind | Topic::CountColour | Topic::CountProp => {
            head_count(canvas, &ghosts, stage, frames)
        }
        Topic::Missing => roll_call(canvas, state, &ghosts, stage),
        Topic::Commonest => by_colour(canvas, state, &ghosts, stage),
        // A party has no time to follow one ghost and then another (G31).
        _ if frame.tuning.is_party() && ghosts.len() > 1 => in_order(canvas, state, stage, frames),
        _ => replay(canvas, state, stage, frames),
    }
}

/// The ghosts side by side as they came, over their places in the parade.
fn in_order(canvas: &mut Canvas, state: &State, stage: Rect, frames: f32) {
    let shown: Vec<_> = state.question().proof().collect();
    let screen = screen(stage);
    let pitch = screen.w / shown.len() as f32;
    for (place, &index) in shown.iter().enumerate() {
        let centre = screen.column(place, shown.len(), 0.0).center();
        let grown = ease::back((frames - 12.0 * place as f32) / 12.0);
        canvas.group(at(centre).scale(0.5 + grown / 2.0).alpha(grown), |canvas| {
            pictures::ghost(canvas, state.parade.ghosts[index], Vec2::ZERO, pitch - 10.0);
            if place > 0 {
                pictures::icon(canvas, "then", vec2(-pitch, pitch + 8.0) / 2.0, 56.0);
            }
        });
    }
    queue(canvas, state, &shown, stage);
}

/// The part of the stage that is above the queue.
fn screen(stage: Rect) -> Rect {
    Rect {
        h: stage.h - 76.0,
        ..stage
    }
    .inset(3.0)
}

/// The ghosts line up one by one, each under its number.
fn head_count(canvas: &mut Canvas, ghosts: &[Ghost], stage: Rect, frames: f32) {
    let rows = if ghosts.len() > 2 { 2 } else { 1 };
    let columns = ghosts.len().div_ceil(rows);
    for (index, &ghost) in ghosts.iter().enumerate() {
        let cell =
            stage
                .inset(8.0)
                .row(index / columns, rows, 0.0)
                .column(index % columns, columns, 0.0);
        let (size, shown) = (
            cell.w.min(cell.h - 24.0).min(180.0),
            ease::back((frames - 10.0 * index as f32) / 12.0),
        );
        canvas.group(
            at(cell.center())
                .scale(0.5 + shown / 2.0)
                .alpha(shown.min(1.0)),
            |canvas| {
                pictures::ghost(canvas, ghost, vec2(0.0, -14.0), size);
                canvas.text(
                    index + 1,
                    centred((0.0, size / 2.0), 60.0, 38.0),
                    Style::title(28.0).one_line(),
                );
            },
        );
    }
}

/// One ghost of each kind that did appear, and a gap for the one that didn't.
fn roll_call(canvas: &mut Canvas, state: &State, ghosts: &[Ghost], stage: Rect) {
    for (index, kind) in state.question().answers.into_iter().enumerate() {
        let cell = stage
            .inset(8.0)
            .row(index / 2, 2, 0.0)
            .column(index % 2, 2, 0.0);
        let (centre, size) = (cell.center(), cell.size().min_element().min(140.0));
        match ghosts.iter().find(|ghost| ghost.kind == kind) {
            Some(&ghost) => pictures::ghost(canvas, ghost, centre, size),
            None => {
                canvas.group(at(centre).alpha(0.35), |canvas| {
                    pictures::feature(canvas, Feature::Kind, kind, Vec2::ZERO, size - 20.0)
                });
                pictures::icon(
                    canvas,
                    "never",
                    centre + vec2(44.0, 40.0) * (size / 140.0),
                    68.0,
                );
            }
        }
    }
}

/// A row of ghosts for each colour that was offered.
fn by_colour(canvas: &mut Canvas, state: &State, ghosts: &[Ghost], stage: Rect) {
    let question = state.question();
    let of_colour = |colour| ghosts.iter().filter(move |ghost| ghost.colour == colour);
    let longest = question
        .answers
        .map(|colour| of_colour(colour).count())
        .into_iter()
        .max();
    let pitch = ((stage.w - 76.0) / longest.unwrap_or(1) as f32).min(76.0);
    for platform in Direction::ALL {
        let (row, colour) = (
            stage.inset(8.0).row(platform as usize, 4, 0.0),
            question.answers[platform as usize],
        );
        if question.truth() == Some(platform) {
            canvas.rounded(row, 12.0, GREEN.with_alpha(0.3));
        }
        canvas.text(
            of_colour(colour).count(),
            Rect { w: 56.0, ..row },
            Style::title(36.0).one_line(),
        );
        for (index, &ghost) in of_colour(colour).enumerate() {
            pictures::ghost(
                canvas,
                ghost,
                vec2(row.x + 56.0 + pitch * (index as f32 + 0.5), row.center().y),
                pitch,
            );
        }
    }
}

/// That moment of the film again, slowing as each ghost passes, over its place in the parade.
fn replay(canvas: &mut Canvas, state: &State, stage: Rect, frames: f32) {
    const ZOOM: f32 = 0.8;
    let (parade, shown) = (&state.parade, state.question().proof().collect::<Vec<_>>());
    let turns = frames.max(0.0) / REPLAY_FRAMES;
    let Some(&index) = shown.get(turns as usize % shown.len().max(1)) else {
        return;
    };
    let screen = screen(stage);
    let through = 2.0 * turns.fract() - 1.0;
    let midway = parade.midway_frame(index) as f32;
    let moment = midway + f32::from(parade.gap_frames) * (0.45 * through.powi(3) + 0.15 * through);
    let [now, middle] = [moment, midway].map(|frames| film::ghost_position(parade, index, frames));
    canvas.clipped(screen, |canvas| {
        scenery(canvas, screen);
        pictures::ghost(
            canvas,
            parade.ghosts[index],
            screen.center() + (now - middle) * ZOOM,
            180.0 * ZOOM,
        );
    });
    if state.question().topic() == Topic::Went {
        pictures::feature(
            canvas,
            Feature::Way,
            parade.ghosts[index].way,
            screen.point() + 40.0,
            60.0,
        );
    }
    queue(canvas, state, &shown, stage);
}

fn scenery(canvas: &mut Canvas, screen: Rect) {
    canvas.circle(
        vec2(screen.right() - 56.0, screen.y + 48.0),
        26.0,
        mix(CREAM, DUSK, 0.25),
    );
    canvas.ellipse(
        vec2(screen.center().x, screen.bottom()),
        vec2(screen.w * 0.7, 44.0),
        Paint::fill(mix(DEEP_GREEN, NIGHT, 0.55)).inked(),
    );
    for (art, x) in [
        ("ghost-yard/cypress", 36.0),
        ("ghost-yard/tomb", screen.w - 56.0),
    ] {
        let pose = at((screen.x + x, screen.bottom() - 8.0))
            .anchor(0.5, 1.0)
            .scale(0.75);
        canvas.sprite(art, pose.tint(mix(WHITE, DUSK, 0.6)));
    }
}

/// The whole parade in order, in which only the ghosts of the proof can be made out.
fn queue(canvas: &mut Canvas, state: &State, shown: &[usize], stage: Rect) {
    const SHOWN_WIDTH: f32 = 62.0;
    let strip = Rect::new(
        stage.x + 10.0,
        screen(stage).bottom() + 4.0,
        stage.w - 20.0,
        70.0,
    );
    let count = state.parade.count();
    let others_width = (strip.w - SHOWN_WIDTH * shown.len() as f32)
        / count.saturating_sub(shown.len()).max(1) as f32;
    let mut x = strip.x;
    for index in 0..count {
        let width = if shown.contains(&index) {
            SHOWN_WIDTH
        } else {
            others_width
        };
        let centre = vec2(x + width / 2.0, strip.center().y);
        if shown.contains(&index) {
            canvas.rounded(
                centred(centre, width - 2.0, 62.0),
                10.0,
                Paint::fill(PLUM).outline(3.0, GOLD),
            );
            pictures::ghost(canvas, state.parade.ghosts[index], centre, 56.0);
        } else {
            pictures::icon(canvas, "anyone", centre, (width * 1.3).min(44.0));
        }
        x += width;
    }
}
