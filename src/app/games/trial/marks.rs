//! What a turn being planned shows on the board: its route, and a bubble on all that can be picked.

use super::pieces::{self, Look};
use super::planner::{Planner, Step};
use super::{acting, layout, wording};
use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::trial::{Action, Command, Haunt, Route, Unit, Zone};

/// The dots along each path of a route.
const DOTS: u8 = 12;

/// The planned route, on the ground, and the unit as it would stand at its end.
pub fn route(canvas: &mut Canvas, planner: &Planner) {
    let (board, plan) = (&planner.board, planner.plan());
    let (walker, route) = match plan.action {
        Action::Haunt(Haunt::Spook(zone) | Haunt::Beckon(zone)) => {
            (Unit::Trapper, Route::STAY.then(zone))
        }
        _ => (plan.unit, plan.route),
    };
    let Some(end) = route.zones().last() else {
        return;
    };
    let stops: Vec<Zone> = [board[walker].zone()]
        .into_iter()
        .chain(route.zones())
        .collect();
    let paint = Paint::fill(canvas.slot_color(board.mover())).outline(3.0, INK);
    for pair in stops.windows(2) {
        let (from, to) = (layout::zone(pair[0]), layout::zone(pair[1]));
        for dot in 2..DOTS - 1 {
            let swell = 1.5 * canvas.sway(1.2, -0.9 * f32::from(dot));
            canvas.circle(
                from.lerp(to, f32::from(dot) / f32::from(DOTS)),
                9.0 + swell,
                paint,
            );
        }
    }
    let pose = at(layout::arrival(board, end))
        .scale(acting::SCALE)
        .alpha(0.6);
    pieces::character(canvas, walker, Look::Idle, pose);
}

/// A bubble on all that can be picked, or once that is decided, on what was.
pub fn bubbles(canvas: &mut Canvas, planner: &Planner) {
    let (board, plan) = (&planner.board, planner.plan());
    let mut bubbles: Vec<Bubble> = Vec::new();
    if planner.step() == Step::Unit {
        bubbles.extend(planner.units().map(|unit| Bubble {
            // The Totem's bar is over its head.
            centre: layout::feet(board, unit)
                - if unit == Unit::Totem {
                    vec2(54.0, 66.0)
                } else {
                    vec2(0.0, 110.0)
                },
            size: 1.0,
            action: None,
            is_planned: unit == plan.unit,
            is_suggested: unit == planner.suggestion().unit,
        }));
    }
    bubbles.extend(planner.offers().iter().map(|offer| {
        let is_planned = offer.plans.contains(&plan);
        Bubble {
            centre: layout::bubble(board, offer.aim),
            // One on a unit leaves its face clear.
            size: if matches!(offer.aim, Aim::Unit(unit) if unit.row().walks) {
                0.78
            } else {
                1.0
            },
            action: Some(if is_planned {
                plan
            } else {
                planner.usual_plan(offer)
            }),
            is_planned,
            is_suggested: offer.plans.contains(&planner.suggestion()),
        }
    }));
    bubbles.retain(|bubble| bubble.is_planned || planner.step() != Step::Confirm);
    bubbles.sort_by_key(|bubble| bubble.is_planned);
    bubbles.iter().for_each(|bubble| bubble.draw(canvas));
}

struct Bubble {
    centre: Vec2,
    size: f32,
    /// What it would play; `None` for the arrow over a unit that can be picked.
    action: Option<Command>,
    is_planned: bool,
    is_suggested: bool,
}

impl Bubble {
    fn draw(&self, canvas: &mut Canvas) {
        let bob = vec2(0.0, 3.0 * canvas.sway(1.2, self.centre.x));
        let (scale, fill) = if self.is_planned {
            (1.25, GOLD)
        } else {
            (1.0, WHITE)
        };
        canvas.group(at(self.centre + bob).scale(scale * self.size), |canvas| {
            if self.is_planned {
                canvas.glow(Vec2::ZERO, 54.0, GOLD.with_alpha(0.9));
            }
            match self.action {
                None => canvas.arrow(Vec2::ZERO, 19.0, 2, Paint::fill(fill).inked()),
                Some(command) => {
                    let paint = Paint::fill(mix(fill, WHITE, 0.5)).fade_to(mix(
                        fill,
                        SKY,
                        if self.is_planned { 0.0 } else { 0.35 },
                    ));
                    canvas.circle(Vec2::ZERO, layout::BUBBLE + 1.0, paint.outline(3.5, INK));
                    pieces::icon(canvas, wording::verb(command), at(Vec2::ZERO), 38.0);
                }
            }
            if self.is_suggested {
                pieces::icon(canvas, "star", at((-23.0, -17.0)).rotate(-0.25), 28.0);
            }
        });
    }
}
