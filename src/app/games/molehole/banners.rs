//! What covers the board while nobody plays: the countdown, a break, half time and the last bell.

use super::characters::{Character, Face};
use super::layout::{BOARD_CENTRE, role_name};
use super::{Frame, mallet, role_cards};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::molehole::{Phase, Role};

const SECOND: f32 = FRAMES_PER_SECOND as f32;
/// "Go" is short, and above the holes, since play has begun.
const GO_FRAMES: f32 = 36.0;
/// A party's break has its ribbon for this long, and then leaves the time to the cards.
const RIBBON_FRAMES: f32 = 45.0;
/// The cards leave this long before play, so that everyone can find their mole or aim the gavel.
const CLEAR_FRAMES: f32 = 40.0;
const COVER: Rect = Rect::new(328.0, 104.0, 624.0, 612.0);
const HEADING: Rect = Rect::new(452.0, 128.0, 486.0, 72.0);
const COUNT_CENTRE: Vec2 = vec2(390.0, 162.0);
const CARDS: Rect = Rect::new(340.0, 222.0, 600.0, 432.0);
const TIP: Rect = Rect::new(340.0, 668.0, 600.0, 42.0);

pub fn draw(canvas: &mut Canvas, frame: &Frame) {
    let predicted_frames = frame.predicted.phase_frames as f32 + frame.blend;
    let confirmed_frames = frame.confirmed.phase_frames as f32;
    match (frame.predicted.phase(), frame.confirmed.phase()) {
        (_, Phase::Over) => announce(canvas, tr!("molehole-time-up"), 1.0),
        (Phase::Countdown, _) => draw_countdown(canvas, frame),
        (_, Phase::HalfTime) if frame.tuning.is_party() => match confirmed_frames < RIBBON_FRAMES {
            true => announce(canvas, tr!("molehole-swap"), confirmed_frames / 12.0),
            false => draw_briefing(canvas, frame),
        },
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

fn announce(canvas: &mut Canvas, title: Phrase, arrived: f32) {
    let pose = at(BOARD_CENTRE).scale(ease::back(arrived)).rotate(-0.06);
    canvas.group(pose, |canvas| ribbon(canvas, title, 0.0));
}

/// Whether the countdown's cards hide the board, which then need not be drawn.
pub fn hides_board(frame: &Frame) -> bool {
    frame.predicted.phase() == Phase::Countdown && cards_alpha(frame) >= 1.0
}

fn countdown_frames_left(frame: &Frame) -> f32 {
    frame.tuning.pace().countdown_frames as f32 - frame.predicted.phase_frames as f32 - frame.blend
}

fn cards_alpha(frame: &Frame) -> f32 {
    (countdown_frames_left(frame) - CLEAR_FRAMES) / 6.0
}

fn draw_countdown(canvas: &mut Canvas, frame: &Frame) {
    canvas.group(at(Vec2::ZERO).alpha(cards_alpha(frame)), |canvas| {
        draw_briefing(canvas, frame)
    });

    let seconds = (countdown_frames_left(frame) / SECOND).max(0.01);
    let into_second = seconds.ceil() - seconds;
    let beat = if canvas.comfort().reduced_motion {
        1.0
    } else {
        ease::back(into_second * 4.0)
    };
    canvas.group(at(COUNT_CENTRE).scale(0.38 + 0.2 * beat), |canvas| {
        let paint = Paint::fill(RED).fade_to(PLUM).outline(7.0, INK);
        canvas.circle(Vec2::ZERO, 92.0, paint);
        let sweep = std::f32::consts::TAU * (1.0 - into_second);
        canvas.arc(Vec2::ZERO, 79.0, 9.0, 0.0, sweep, CREAM);
        let number = format!("{:.0}", seconds.ceil());
        let room = centred(vec2(0.0, -4.0), 170.0, 170.0);
        canvas.text(number, room, Style::title(116.0));
    });
}

/// Who has the gavel, each person's role and controls, and what is special about the board.
fn draw_briefing(canvas: &mut Canvas, frame: &Frame) {
    let state = &frame.predicted;
    canvas.rounded(COVER, 40.0, Paint::fill(NIGHT).inked());
    if frame.tuning.is_party() {
        canvas.panel(HEADING, RED);
        let heading = match frame.lone_person() == Some(state.pom()) {
            true => tr!("molehole-you-have-gavel"),
            false => tr!("molehole-has-gavel", name = &frame.player(state.pom()).name),
        };
        if state.phase() != Phase::Countdown {
            let gavel = mallet::pose(COUNT_CENTRE + vec2(-30.0, 62.0), 0.5, 0.5);
            mallet::draw_gavel(canvas, gavel, Some(state.pom()), false);
        }
        canvas.text(
            heading,
            HEADING.inset(10.0),
            Style::title(34.0).one_line().elide(),
        );
    } else {
        canvas.icon("molehole/logo", centred((CENTRE.x, 168.0), 380.0, 104.0));
    }
    role_cards::draw(canvas, frame, CARDS);
    let tip = match state.board() {
        Some(board) => tr!(format!("molehole-tip-{}", board.name())),
        None => tr!("molehole-get-ready"),
    };
    canvas.text(tip, TIP.inset(5.0), Style::new(21.0).one_line());
}

/// Drawn about the board's centre.
fn draw_half_time(canvas: &mut Canvas, frame: &Frame) {
    let (state, waits) = (&frame.confirmed, frame.tuning.waits_at_half_time());
    canvas.panel(centred(vec2(0.0, 6.0), 540.0, 490.0), DUSK);
    ribbon(canvas, tr!("molehole-half-time"), -236.0);
    let is_touch = |player: &Player| player.device == Some(DeviceKind::Touch);
    let advice = if waits && frame.players.iter().any(is_touch) {
        // Whichever of the two pressed last.
        tr!("molehole-trade-places", device = DeviceKind::Touch.name())
    } else if waits {
        tr!("molehole-trade-places")
    } else {
        tr!("molehole-swap-roles")
    };
    canvas.text(
        advice,
        centred(vec2(0.0, -146.0), 490.0, 70.0),
        Style::new(26.0),
    );

    for (slot, x) in state.slots().zip([-128.0, 128.0]) {
        let (role, player) = (state.role(slot), frame.player(slot));
        let card = centred(vec2(x, 62.0), 236.0, 334.0);
        canvas.rounded(
            card,
            18.0,
            Paint::fill(NIGHT).outline(4.0, canvas.slot_color(slot)),
        );
        let name = Style::new(23.0).color(canvas.slot_color(slot)).elide();
        canvas.text(
            player.name.clone(),
            centred(vec2(x, -80.0), 210.0, 36.0),
            name,
        );
        let is_ready = state.player(slot).ready.get();
        let character = Character::of(
            &frame.tuning,
            slot,
            role,
            if is_ready { Face::Gloat } else { Face::Idle },
        );
        character.draw(canvas, at((x, 152.0)).scale(0.47).flip(x > 0.0));

        let button = if role == Role::Pom { "swing" } else { "power" };
        let (text, colour) = match player.binding(button) {
            _ if is_ready => (tr!("molehole-ready"), GREEN),
            _ if waits && is_touch(player) => (tr!("molehole-ready-by-touch"), GOLD),
            Some(control) if waits => (tr!("molehole-ready-with", control = control), GOLD),
            _ => (
                tr!("molehole-now-plays", role = role_name(&frame.tuning, role)),
                CREAM,
            ),
        };
        canvas.text(
            text,
            centred(vec2(x, 192.0), 216.0, 62.0),
            Style::new(22.0).color(colour),
        );
    }
}
