//! What covers the board while nobody plays: the countdown, half time and the last bell.

use super::layout::{self, BOARD_CENTRE, Face, figure_art, role_name};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::molehole::{MoleHole, Phase, Role};

const SECOND: f32 = FRAMES_PER_SECOND as f32;
/// "Go" is short, and above the holes, since play has begun.
const GO_FRAMES: f32 = 36.0;

pub fn draw(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let predicted_frames = frame.predicted.phase_frames as f32 + frame.blend;
    let confirmed_frames = frame.confirmed.phase_frames as f32;
    match (frame.predicted.phase(), frame.confirmed.phase()) {
        (_, Phase::Over) => {
            let pose = at(BOARD_CENTRE).scale(ease::back((confirmed_frames + 12.0) / 12.0));
            canvas.group(pose.rotate(-0.06), |canvas| {
                ribbon(canvas, tr!("molehole-time-up"), 0.0)
            });
        }
        (Phase::Countdown, _) => draw_countdown(canvas, frame, predicted_frames),
        (_, Phase::HalfTime) => {
            let pose = at(BOARD_CENTRE).scale(ease::back(confirmed_frames / 16.0));
            canvas.group(pose, |canvas| draw_half_time(canvas, frame));
        }
        (Phase::Play, _) if predicted_frames < GO_FRAMES => {
            let progress = predicted_frames / GO_FRAMES;
            let pose = at((BOARD_CENTRE.x, 168.0)).scale(ease::back(progress * 4.0));
            canvas.group(pose.alpha(ease::out((1.0 - progress) * 3.0)), |canvas| {
                canvas.text(
                    tr!("molehole-go"),
                    centred(Vec2::ZERO, 520.0, 130.0),
                    Style::title(84.0),
                );
            });
        }
        _ => {}
    }
}

fn ribbon(canvas: &mut Canvas, title: Phrase, y: f32) {
    let ribbon = centred(vec2(0.0, y), 440.0, 92.0);
    canvas.panel(ribbon, RED);
    canvas.text(title, ribbon.inset(6.0), Style::title(56.0).one_line());
}

fn draw_countdown(canvas: &mut Canvas, frame: &Frame<MoleHole>, frames: f32) {
    let seconds = ((frame.tuning.countdown_frames as f32 - frames) / SECOND).max(0.01);
    let into_second = seconds.ceil() - seconds;
    canvas.rounded(
        centred(vec2(640.0, 413.0), 556.0, 566.0),
        22.0,
        INK.with_alpha(0.45),
    );
    canvas.sprite(
        "molehole/logo",
        at(BOARD_CENTRE - vec2(0.0, 176.0)).scale(0.72),
    );
    let pose = at(BOARD_CENTRE + vec2(0.0, 40.0)).scale(0.6 + 0.4 * ease::back(into_second * 4.0));
    canvas.group(pose, |canvas| {
        canvas.circle(
            Vec2::ZERO,
            92.0,
            Paint::fill(RED).fade_to(PLUM).outline(7.0, INK),
        );
        let sweep = std::f32::consts::TAU * (1.0 - into_second);
        canvas.arc(Vec2::ZERO, 79.0, 9.0, 0.0, sweep, CREAM);
        let number = format!("{:.0}", seconds.ceil());
        canvas.text(
            number,
            centred(vec2(0.0, -4.0), 170.0, 170.0),
            Style::title(116.0),
        );
    });

    // With one person here, say which of the two they are.
    let people = Seat::BOTH.map(|seat| frame.player(seat).device.is_some());
    let brief = match people {
        [true, false] => Some(frame.predicted.role(Seat::First)),
        [false, true] => Some(frame.predicted.role(Seat::Second)),
        _ => None,
    };
    let text = match brief {
        Some(Role::Pin) => tr!("molehole-you-are-pin"),
        Some(Role::Pom) => tr!("molehole-you-are-pom"),
        None => tr!("molehole-get-ready"),
    };
    let plate = centred(BOARD_CENTRE + vec2(0.0, 200.0), 500.0, 62.0);
    canvas.panel(plate, DUSK);
    canvas.text(text, plate.inset(8.0), Style::new(28.0).one_line());
}

/// Drawn about the board's centre.
fn draw_half_time(canvas: &mut Canvas, frame: &Frame<MoleHole>) {
    let (state, waits) = (&frame.confirmed, frame.tuning.half_time_waits != 0);
    canvas.panel(centred(vec2(0.0, 6.0), 540.0, 490.0), DUSK);
    ribbon(canvas, tr!("molehole-half-time"), -236.0);
    let advice = if waits {
        tr!("molehole-trade-places")
    } else {
        tr!("molehole-swap-roles")
    };
    canvas.text(
        advice,
        centred(vec2(0.0, -146.0), 490.0, 70.0),
        Style::new(26.0),
    );

    for seat in Seat::BOTH {
        let (role, player) = (state.role(seat), frame.player(seat));
        let card = centred(vec2([-128.0, 128.0][seat.index()], 62.0), 236.0, 334.0);
        let x = card.center().x;
        canvas.rounded(
            card,
            18.0,
            Paint::fill(NIGHT).outline(4.0, palette::seat(seat)),
        );
        let name = Style::new(23.0).color(palette::seat(seat)).elide();
        canvas.text(
            player.name.clone(),
            centred(vec2(x, -80.0), 210.0, 36.0),
            name,
        );
        let is_ready = state.players[seat.index()].ready.get();
        let art = figure_art(role, if is_ready { Face::Gloat } else { Face::Idle });
        let pose = at((x, 152.0)).anchor(0.5, layout::FEET).scale(0.47);
        canvas.sprite(art, pose.flip(seat == Seat::Second));

        let button = if role == Role::Pom { "swing" } else { "power" };
        let (text, colour) = match player.binding(button) {
            _ if is_ready => (tr!("molehole-ready"), GREEN),
            Some(control) if waits => (tr!("molehole-ready-with", control = control), GOLD),
            _ => (tr!("molehole-now-plays", role = role_name(role)), CREAM),
        };
        canvas.text(
            text,
            centred(vec2(x, 192.0), 216.0, 62.0),
            Style::new(22.0).color(colour),
        );
    }
}
