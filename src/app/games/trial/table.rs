//! The board: its generators, traps, blocks and units, the moves on offer, and the die.

use super::pieces::{self, Look};
use super::planner::{Pick, Planner, Step};
use super::playback::{Animation, Playback, TUMBLE};
use super::{acting, layout};
use crate::app::prelude::*;
use crate::sim::trial::{Action, Board, Event, Tool, Tuning, Unit, Zone, springs_trap};

pub fn draw(canvas: &mut Canvas, tuning: &Tuning, playback: &Playback, planner: Option<&Planner>) {
    let board = &playback.board;
    canvas.backdrop("trial/board");
    // The opening card covers the table.
    if board.round() == 0 {
        return;
    }
    if let Some(planner) = planner {
        offered_zones(canvas, planner);
    }
    for zone in Zone::all() {
        fixtures(canvas, board, zone);
    }
    for path in crate::sim::trial::Map::Woods
        .paths()
        .filter(|&path| board.blocked(path) > 0)
    {
        let centre = layout::path(path);
        let growth = match playback.animation {
            Some(Animation {
                event: Event::Blocked(_, new),
                progress,
            }) if new == path => ease::back(progress * 2.0),
            _ => 1.0,
        };
        canvas.glow(centre, 60.0, PINK.with_alpha(0.7));
        pieces::icon(
            canvas,
            "block",
            at(centre - vec2(0.0, 10.0)).scale(growth),
            60.0,
        );
        pieces::count(canvas, centre + vec2(26.0, 14.0), board.blocked(path));
    }
    units(
        canvas,
        playback,
        planner
            .and_then(|planner| planner.draft().unit)
            .or(playback.actor),
    );
    for zone in crate::sim::trial::Map::Woods.generators() {
        gauge(canvas, tuning, board, zone);
    }
    if let Some(planner) = planner {
        plan(canvas, planner);
    }
    happening(canvas, playback);
}

/// Lights the zones that a card reaches.
fn offered_zones(canvas: &mut Canvas, planner: &Planner) {
    let card = match (planner.step(), planner.focus) {
        (Step::Card, Pick::Card(card)) => Some(card),
        (Step::Zone, _) => planner.draft().card,
        _ => None,
    };
    let Some((unit, card)) = planner.draft().unit.zip(card) else {
        return;
    };
    for zone in Zone::all() {
        let (centre, radii) = (layout::zone(zone), layout::ZONE_RADII);
        let Some(route) = planner.route(card, zone) else {
            canvas.ellipse(centre, radii, INK.with_alpha(0.55));
            continue;
        };
        let is_caught =
            route.zones().next().is_some() && springs_trap(&planner.board, unit, card, zone);
        let colour = if is_caught { RED } else { GOLD };
        if planner.focus == Pick::Zone(zone) {
            canvas.group(at(centre).stretch(1.0, 0.55), |canvas| {
                canvas.glow(Vec2::ZERO, radii.x * 1.3, colour.with_alpha(0.9))
            });
        }
        let colour = mix(colour, CREAM, 0.35 * canvas.blink(1.0));
        // Only the near rim, since scenery stands in front of the far one.
        let rim: Vec<_> = (-1..=13)
            .map(|step| centre + Vec2::from_angle(step as f32 * 15_f32.to_radians()) * radii)
            .collect();
        for (width, colour) in [(14.0, INK), (8.0, colour)] {
            rim.windows(2)
                .for_each(|pair| canvas.line(pair[0], pair[1], width, colour));
        }
    }
}

/// A zone's generator, trap and name.
fn fixtures(canvas: &mut Canvas, board: &Board, zone: Zone) {
    if crate::sim::trial::Map::Woods.generator(zone).is_some() {
        let (base, running) = (layout::generator(zone), board.points(zone) == 0);
        if running {
            canvas.glow(base - vec2(10.0, 50.0), 100.0, GOLD.with_alpha(0.6));
        }
        let chug = if running {
            0.04 * canvas.sway(4.0, 0.0)
        } else {
            0.0
        };
        pieces::generator(canvas, running, at(base).scale(0.78).squash(chug));
    }
    if board.is_trapped(zone) {
        canvas.glow(layout::trap(zone), 40.0, RED.with_alpha(0.6));
        pieces::icon(canvas, "trap", at(layout::trap(zone)), 52.0);
    }

    let label = centred(layout::zone(zone) + vec2(0.0, 63.0), 150.0, 26.0);
    canvas.text(
        pieces::name(crate::sim::trial::Map::Woods.zone_name(zone)),
        label,
        Style::new(19.0).outlined().one_line(),
    );
}

/// The points that a generator has left, in a ring that fills as it is repaired.
fn gauge(canvas: &mut Canvas, tuning: &Tuning, board: &Board, zone: Zone) {
    let points = board.points(zone);
    if points == 0 {
        return;
    }
    let centre = layout::gauge(zone);
    let done = 1.0 - points as f32 / tuning.generator_points as f32;
    canvas.circle(centre, 23.0, INK);
    canvas.circle(centre, 18.0, Paint::stroke(5.0, DUSK));
    if done > 0.0 {
        canvas.arc(centre, 18.0, 5.0, 0.0, done * std::f32::consts::TAU, GOLD);
    }
    canvas.text(
        points.to_string(),
        centred(centre, 34.0, 30.0),
        Style::new(20.0).one_line(),
    );
}

fn units(canvas: &mut Canvas, playback: &Playback, acting_now: Option<Unit>) {
    let mut back_to_front = Unit::ALL;
    back_to_front.sort_by_key(|&unit| playback.feet[unit as usize].y as i32);
    for unit in back_to_front {
        let Some(pose) = acting::pose(canvas, playback, unit) else {
            continue;
        };
        let (feet, piece) = (playback.feet[unit as usize], &playback.board[unit]);
        if unit.row().start.is_none() {
            canvas.glow(feet - vec2(0.0, 40.0), 70.0, PINK.with_alpha(0.45));
        } else if acting_now == Some(unit) {
            canvas.ellipse(feet, vec2(28.0, 10.0), Paint::fill(GOLD).outline(3.0, INK));
        } else {
            canvas.shadow(feet, vec2(24.0, 8.0));
        }
        let is_spent = !playback.board.is_ready(unit) && playback.animation.is_none();
        let pose = if is_spent {
            pose.tint(mix(WHITE, DUSK, 0.35))
        } else {
            pose
        };
        pieces::character(
            canvas,
            unit,
            acting::look(playback, unit, canvas.time()),
            pose,
        );
        for (place, effect) in piece.effects().enumerate() {
            pieces::icon(
                canvas,
                effect.name(),
                at(feet + vec2(19.0, -8.0 - place as f32 * 19.0)),
                22.0,
            );
        }
    }
}

/// The turn as planned so far, and a pointer on what is in focus.
fn plan(canvas: &mut Canvas, planner: &Planner) {
    let (board, draft) = (&planner.board, planner.draft());
    let goal = match planner.focus {
        Pick::Zone(zone) => Some(zone),
        _ => draft.zone,
    };
    if let (Some(unit), Some(card), Some(goal)) = (draft.unit, draft.card, goal) {
        let mut from = layout::zone(board[unit].zone());
        for zone in planner
            .route(card, goal)
            .into_iter()
            .flat_map(|route| route.zones())
        {
            let to = layout::zone(zone);
            for step in 2..7 {
                canvas.circle(
                    from.lerp(to, step as f32 / 8.0),
                    9.0,
                    Paint::fill(GOLD).outline(3.0, INK),
                );
            }
            from = to;
            if zone == goal {
                pieces::character(
                    canvas,
                    unit,
                    Look::Idle,
                    at(layout::arrival(zone)).scale(0.54).alpha(0.75),
                );
            }
        }
    }
    if planner.step() == Step::Path {
        for centre in crate::sim::trial::Map::Woods.paths().map(layout::path) {
            canvas.circle(
                centre,
                22.0,
                Paint::fill(PINK.with_alpha(0.4)).outline(5.0, GOLD),
            );
        }
    }
    let focus = draft.action.map_or(planner.focus, Pick::Action);
    let tip = match focus {
        Pick::Zone(zone) => match draft.unit.filter(|&unit| board[unit].zone() == zone) {
            Some(unit) => layout::feet(board, unit) - vec2(0.0, 76.0),
            None => layout::arrival(zone) - vec2(0.0, 76.0),
        },
        Pick::Unit(unit) | Pick::Action(Action::Use(_, unit)) if board[unit].in_play() => {
            layout::feet(board, unit) - vec2(0.0, 76.0)
        }
        Pick::Action(Action::Block(path)) => {
            pieces::icon(
                canvas,
                "block",
                at(layout::path(path) - vec2(0.0, 10.0)).alpha(0.8),
                60.0,
            );
            layout::path(path) - vec2(0.0, 36.0)
        }
        _ => return,
    };
    let bob = 4.0 * canvas.sway(1.6, 0.0);
    pieces::icon(canvas, "pointer", at(tip + vec2(0.0, bob - 18.0)), 38.0);
}

/// What flies, rolls or is announced over the board.
fn happening(canvas: &mut Canvas, playback: &Playback) {
    let Some(animation @ Animation { event, progress }) = playback.animation else {
        return;
    };
    let chest = |unit: Unit| playback.feet[unit as usize] - vec2(0.0, 36.0);
    let over = |canvas: &mut Canvas, unit, icon| {
        pieces::icon(
            canvas,
            icon,
            at(chest(unit) - vec2(0.0, 64.0)).scale(ease::back(progress * 2.5)),
            48.0,
        );
    };
    match event {
        Event::Began(unit, Some(card)) => over(canvas, unit, card.name()),
        Event::Gained(unit, effect) => over(canvas, unit, effect.name()),
        Event::Waited(unit) => over(canvas, unit, "wait"),
        Event::HexChosen(hex) => over(canvas, Unit::Totem, hex.name()),
        Event::Used(unit, Tool::Flashlight, target) => {
            let (from, to) = (chest(unit), chest(target));
            let spread = (to - from).normalize_or_zero().perp() * 44.0;
            canvas.polygon(
                &[from, to + spread, to - spread],
                CREAM.with_alpha(0.7 * ease::pulse(progress)),
            );
            canvas.glow(to, 80.0, GOLD.with_alpha(ease::pulse(progress)));
        }
        Event::Used(unit, tool, target) => {
            let place =
                chest(unit).lerp(chest(target), progress) - vec2(0.0, 60.0 * ease::pulse(progress));
            pieces::icon(
                canvas,
                tool.name(),
                at(place).rotate(1.0 - 2.0 * progress),
                46.0,
            );
        }
        Event::RoundBegan(_)
        | Event::HexBegan(_)
        | Event::TimedOut(_)
        | Event::Collapsed(_)
        | Event::Won(_) => ribbon(canvas, animation),
        _ => {}
    }
    if let Some(unit) = playback.actor {
        roll(canvas, playback, animation, playback.board[unit].zone());
    }
}

/// The die, in the clearing beside the zone where it was thrown.
fn roll(canvas: &mut Canvas, playback: &Playback, animation: Animation, zone: Zone) {
    let (from, rest) = (layout::zone(zone), layout::die(zone));
    if animation.is_tumbling() {
        let time = animation.progress / TUMBLE;
        let lively = if canvas.comfort().reduced_motion {
            0.0
        } else {
            1.0
        };
        let ground = rest + (from - rest) * (1.0 - ease::out(time)) * lively;
        let lift = vec2(0.0, 90.0 * (1.0 - ease::bounce(time)) * lively);
        canvas.shadow(ground + vec2(0.0, 40.0), vec2(38.0, 11.0));
        pieces::die(
            canvas,
            None,
            at(ground - lift).rotate(-11.0 * (1.0 - ease::out(time)) * lively),
            76.0,
        );
    } else if let Some((roll, (word, colour))) =
        playback.roll.zip(playback.roll.and_then(pieces::verdict))
    {
        canvas.glow(rest, 100.0, colour.with_alpha(0.7));
        pieces::die(canvas, roll.face(), at(rest), 76.0);
        canvas.text(
            word,
            centred(rest + vec2(0.0, 62.0), 220.0, 40.0),
            Style::title(28.0).color(colour).one_line(),
        );
    }
}

fn ribbon(canvas: &mut Canvas, Animation { event, progress }: Animation) {
    let Some(text) = pieces::sentence(event) else {
        return;
    };
    let pose = at(layout::zone(Zone::CENTRE))
        .scale(ease::back(progress * 5.0))
        .rotate(-0.03)
        .alpha(((1.0 - progress) * 8.0).min(1.0));
    canvas.group(pose, |canvas| {
        let rect = centred(
            Vec2::ZERO,
            canvas.text_width(text.clone(), 38.0) + 90.0,
            84.0,
        );
        canvas.panel(
            rect,
            if matches!(event, Event::Collapsed(_)) {
                RED
            } else {
                PLUM
            },
        );
        canvas.text(text, rect.inset(10.0), Style::title(38.0).one_line());
    });
}
