//! The yard: its platforms, and the tombs, trees, walls and hunters that stand on it.

use super::pictures::{self, Face};
use super::puppet::Puppet;
use super::{Frame, asking, gadgets, layout, phase_frames, reveal};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Action, Direction, Ground, Phase, ground};

/// The scale at which a hunter's art is as wide as its body.
const HUNTER_SCALE: f32 = 0.62;

/// Something upright, which hides whatever stands further back.
enum Upright {
    Tomb,
    Cypress,
    Hunter(Seat),
    /// One blob of a seat's wall.
    Ectoplasm(Seat),
}

pub fn draw(canvas: &mut Canvas, frame: &Frame, puppets: &[Puppet; 2]) {
    canvas.backdrop("ghost-yard/yard");
    canvas.group(at(Vec2::ZERO).alpha(asking::flight(frame)), |canvas| {
        Direction::ALL
            .into_iter()
            .for_each(|direction| platform(canvas, frame, direction));
    });
    let places = Seat::BOTH.map(|seat| puppets[seat.index()].position(frame, seat));
    let mut uprights = Vec::new();
    uprights.extend(
        Ground::CLASSIC
            .tombs
            .iter()
            .map(|solid| (layout::point(solid.centre), Upright::Tomb)),
    );
    uprights.extend(
        Ground::CLASSIC
            .posts
            .iter()
            .map(|solid| (layout::point(solid.centre), Upright::Cypress)),
    );
    for seat in Seat::BOTH {
        gadgets::on_the_ground(canvas, frame, seat, places[seat.index()]);
        footing(canvas, frame, seat, places[seat.index()]);
        uprights.push((places[seat.index()], Upright::Hunter(seat)));
        uprights.extend(
            gadgets::wall_blobs(frame, seat).map(|place| (place, Upright::Ectoplasm(seat))),
        );
    }
    uprights.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (place, upright) in uprights {
        match upright {
            Upright::Tomb => canvas.sprite("ghost-yard/tomb", at(place).anchor(0.5, 0.72)),
            Upright::Cypress => {
                let hides =
                    |hunter: &Vec2| centred(place - vec2(0.0, 70.0), 90.0, 140.0).contains(*hunter);
                let alpha = if places.iter().any(hides) { 0.6 } else { 1.0 };
                let wind = 0.015 * canvas.sway(0.3, place.x + place.y);
                canvas.sprite(
                    "ghost-yard/cypress",
                    at(place).anchor(0.5, 0.84).rotate(wind).alpha(alpha),
                );
            }
            Upright::Hunter(seat) => hunter(canvas, frame, seat, place, &puppets[seat.index()]),
            Upright::Ectoplasm(seat) => gadgets::wall_blob(canvas, frame, seat, place),
        }
    }
    for seat in Seat::BOTH {
        gadgets::in_the_air(canvas, frame, seat, places[seat.index()]);
        overhead(canvas, frame, seat, places[seat.index()]);
    }
}

fn platform(canvas: &mut Canvas, frame: &Frame, direction: Direction) {
    let (state, centre) = (&frame.predicted, layout::platform(direction));
    let radius = layout::length(frame.tuning.platform_radius());
    let is_true =
        reveal::verdicts(frame).map(|_| frame.confirmed.question().truth() == Some(direction));
    if is_true == Some(true) {
        canvas.glow(centre, 150.0, GREEN);
    }
    canvas.sprite("ghost-yard/platform", at(centre).scale(radius / 60.0));
    if is_true == Some(true) {
        canvas.circle(
            centre,
            radius * 0.82,
            Paint::fill(GREEN).fade_to(DEEP_GREEN),
        );
    }
    // The rim lights up for whoever is on it, which is hard to judge at its edge.
    let is_on =
        Seat::BOTH.map(|seat| state.platform_under(&frame.tuning, seat.into()) == Some(direction));
    for seat in Seat::BOTH.into_iter().filter(|seat| is_on[seat.index()]) {
        let half_turns = if is_on == [true; 2] { 1.0 } else { 2.0 };
        let from = [1.0, 0.0][seat.index()] * std::f32::consts::PI;
        canvas.arc(
            centre,
            radius - 5.0,
            9.0,
            from,
            half_turns * std::f32::consts::PI,
            palette::seat(seat),
        );
    }
    if state.phase() == Phase::Reading {
        return;
    }
    if is_true.is_none() {
        signpost(canvas, frame, direction, radius);
    }
    canvas.group(
        at(centre).alpha(if is_true == Some(false) { 0.35 } else { 1.0 }),
        |canvas| {
            asking::answer(
                canvas,
                state.question(),
                direction,
                Vec2::ZERO,
                asking::ON_PLATFORM,
            )
        },
    );
    for seat in Seat::BOTH {
        // A rival's hunch is theirs until the verdict, whatever the prediction says.
        let known = if is_true.is_some() {
            &frame.confirmed
        } else {
            state
        };
        if known.player(seat.into()).hunch() == Some(direction)
            && (is_true.is_some() || frame.viewer.knows(seat))
        {
            let place = vec2(
                layout::side(seat, centre.x - radius - 18.0),
                centre.y + 14.0,
            );
            canvas.seat_badge(seat, place, 20.0);
            pictures::icon(canvas, "hunch", place, 30.0);
        }
    }
}

/// A platform's answer in words, on a tag beside it, since a hunter who stands there hides the picture.
fn signpost(canvas: &mut Canvas, frame: &Frame, direction: Direction, radius: f32) {
    const SIZE: f32 = 22.0;
    let Some(words) = asking::answer_words(frame.predicted.question(), direction) else {
        return;
    };
    // They take turns, so that neither seat's side has them all.
    let side = [-1.0, 1.0, -1.0, 1.0][direction as usize];
    let width = (canvas.text_width(&words, SIZE) + 24.0).min(136.0);
    let rim = layout::platform(direction) + vec2(side * radius, -24.0);
    let tag = centred(rim + Vec2::X * side * (width / 2.0 + 4.0), width, 36.0);
    let point = [vec2(-14.0, 6.0), vec2(10.0, -10.0), vec2(10.0, 14.0)];
    canvas.polygon(
        &point.map(|corner| rim + corner * vec2(side, 1.0)),
        Paint::fill(CREAM).outline(3.0, INK),
    );
    canvas.rounded(tag, 12.0, Paint::fill(CREAM).outline(3.0, INK));
    canvas.text(
        words,
        centred(tag.center(), width - 10.0, tag.h),
        Style::new(SIZE).color(INK).one_line(),
    );
}

/// The ring on the ground that is the hunter's body, and the way that it faces.
fn footing(canvas: &mut Canvas, frame: &Frame, seat: Seat, place: Vec2) {
    let (radius, color) = (layout::length(ground::BODY_RADIUS), palette::seat(seat));
    canvas.circle(
        place,
        radius,
        Paint::fill(INK.with_alpha(0.35)).outline(4.0, color),
    );
    if frame.predicted.phase() == Phase::Arena {
        let facing = gadgets::heading(frame.predicted.body(seat.into()).facing);
        let tip = [
            vec2(radius + 19.0, 0.0),
            vec2(radius + 2.0, 11.0),
            vec2(radius + 2.0, -11.0),
        ];
        canvas.polygon(
            &tip.map(|point| place + facing.rotate(point)),
            Paint::fill(color).outline(3.0, INK),
        );
    }
}

fn hunter(canvas: &mut Canvas, frame: &Frame, seat: Seat, place: Vec2, puppet: &Puppet) {
    let (state, body) = (&frame.predicted, frame.predicted.body(seat.into()));
    let (facing, velocity) = (gadgets::heading(body.facing), layout::offset(body.velocity));
    let is_live = state.phase() == Phase::Arena;
    let mood = reveal::verdicts(frame).map(|verdicts| reveal::mood(verdicts[seat.index()]));
    let (face, lean, squash) = match (mood, body.action()) {
        (Some(Mood::Sulk), _) => (Face::Sulk, 0.0, 0.08),
        (Some(Mood::Idle), _) => (Face::Idle, 0.0, 0.0),
        (Some(Mood::Gloat), _) => (Face::Gloat, 0.08 * canvas.sway(1.5, 0.0), 0.0),
        (None, Action::Reeling) => (Face::Hit, (velocity.x * 0.05).clamp(-0.5, 0.5), -0.06),
        (None, Action::WindingUp) => (Face::Effort, -0.2 * facing.x, 0.16),
        (None, Action::Lunging) => (Face::Effort, 0.35 * facing.x, -0.08),
        (None, Action::Charging) => (Face::Effort, 0.04 * canvas.sway(14.0, 0.0), 0.1),
        (None, Action::Free) if body.rooted_frames > 0 => {
            (Face::Sulk, 0.12 * canvas.sway(5.0, 0.0), 0.0)
        }
        (None, Action::Free) => (
            Face::Idle,
            velocity.x * 0.025,
            0.02 * canvas.sway(0.9, place.x),
        ),
    };
    let hop = if face == Face::Gloat {
        14.0 * canvas.sway(1.5, 0.0).abs()
    } else {
        0.0
    };
    let pace = if is_live {
        (velocity.length() / 3.0).min(1.0)
    } else {
        0.0
    };
    let step = pace * (puppet.stride * std::f32::consts::PI).sin();
    let feet = at(place + vec2(0.0, 14.0 - hop))
        .rotate(lean)
        .squash(squash + 0.18 * puppet.jolt);
    let feet = feet.flash(if is_live {
        0.6 * puppet.jolt.powi(3)
    } else {
        0.0
    });
    canvas.group(feet, |canvas| {
        let pose = at(Vec2::ZERO).scale(HUNTER_SCALE).flip(facing.x < 0.0);
        pictures::hunter(
            canvas,
            state.player(seat.into()).hunter(),
            seat,
            face,
            step,
            pose,
        );
    });
    if is_live && body.immune_frames > 0 {
        let strength = (body.immune_frames as f32 / 10.0).min(1.0);
        let bubble = Paint::fill(SKY.with_alpha(0.2 * strength))
            .outline(3.0, WHITE.with_alpha(0.8 * strength));
        canvas.circle(place - vec2(0.0, 32.0), 58.0, bubble);
    }
}

/// What floats over a hunter's head: its seat's sign, stars, or news of its hunch.
fn overhead(canvas: &mut Canvas, frame: &Frame, seat: Seat, place: Vec2) {
    let (state, head) = (&frame.predicted, place - vec2(0.0, 104.0));
    if state.phase() == Phase::Reading {
        return hunch_bubble(canvas, frame, seat, head);
    }
    canvas.seat_badge(seat, head, 10.0);
    if state.phase() == Phase::Arena && state.body(seat.into()).action() == Action::Reeling {
        for star in 0..3 {
            let around = Vec2::from_angle(phase_frames(frame) * 0.25 + 2.1 * star as f32);
            pictures::icon(
                canvas,
                "star",
                head + vec2(0.0, 20.0) + around * vec2(34.0, 10.0),
                22.0,
            );
        }
    }
}

fn hunch_bubble(canvas: &mut Canvas, frame: &Frame, seat: Seat, head: Vec2) {
    let centre = head - vec2(0.0, 26.0 + 3.0 * canvas.sway(0.8, 0.0));
    let has_hunch = frame.predicted.player(seat.into()).has_hunch();
    if has_hunch {
        canvas.glow(centre, 80.0, GOLD.with_alpha(0.7));
    }
    canvas.circle(
        head + vec2(0.0, 12.0),
        7.0,
        Paint::fill(CREAM).outline(3.0, INK),
    );
    canvas.circle(centre, 34.0, Paint::fill(CREAM).inked());
    pictures::icon(
        canvas,
        if has_hunch { "hunch" } else { "question" },
        centre,
        50.0,
    );
    let note = match (has_hunch, frame.player(seat).device) {
        (true, _) => tr!("ghost-yard-hunch-locked"),
        (false, None) => return,
        (false, Some(DeviceKind::Keys | DeviceKind::Pad)) => tr!("ghost-yard-hunch-press"),
        (false, Some(DeviceKind::Mouse | DeviceKind::Touch)) => tr!("ghost-yard-hunch-point"),
    };
    let rect = centred(head + vec2(0.0, 180.0), 226.0, 66.0);
    canvas.panel(rect, NIGHT);
    canvas.text(note, rect.inset(8.0), Style::new(20.0));
}
