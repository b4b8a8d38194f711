//! A match as a bar to seek along, with its scoring moments marked.

use crate::app::prelude::*;
use crate::replay::Playback;
use crate::sim::FRAMES_PER_SECOND;

/// How far left and right move along the bar.
const NUDGE_FRAMES: i32 = 5 * FRAMES_PER_SECOND as i32;

/// Draws the bar, and gives the frame that the player asks for: by pointing, by left and right, or
/// by turning a page to the next or the last moment.
pub fn seek(ui: &mut Ui, pointer: Option<Vec2>, rect: Rect, playback: &Playback) -> Option<u32> {
    let (frame, frames) = (playback.current().frame(), playback.frames().max(1));
    let response = ui.area(rect);
    let track = centred(rect.center(), rect.w - 28.0, 14.0);
    let place = |frame: u32| {
        vec2(
            track.x + track.w * frame as f32 / frames as f32,
            track.center().y,
        )
    };
    if response.focused {
        ui.canvas.rounded(rect, 16.0, Paint::stroke(4.0, GOLD));
    }
    ui.canvas.bar(track, frame as f32 / frames as f32, PLUM);
    for moment in playback.moments() {
        // The first seat's marks are above the bar and the second's below, so colour isn't needed.
        let gainer = Seat::BOTH[usize::from(moment.gains[1] > moment.gains[0])];
        let side = Vec2::Y * if gainer == Seat::First { -1.0 } else { 1.0 };
        let mark = place(moment.frame);
        ui.canvas.line(
            mark + side * 11.0,
            mark + side * 18.0,
            3.0,
            palette::seat(gainer),
        );
    }
    ui.canvas
        .circle(place(frame), 12.0, Paint::fill(CREAM).fade_to(GOLD).inked());

    let dragged = pointer
        .filter(|_| response.pressed)
        .map(|point| ((point.x - track.x) / track.w * frames as f32) as u32);
    let nudged = ui
        .nudge(response)
        .map(|step| frame.saturating_add_signed(step as i32 * NUDGE_FRAMES));
    let mut moments = playback.moments().iter().map(|moment| moment.frame);
    let turned = match ui.page_turn().signum() {
        1 => moments.find(|&moment| moment > frame),
        // Not one that has only just been played, or the way back would be barred.
        -1 => moments.rfind(|&moment| moment + FRAMES_PER_SECOND / 2 < frame),
        _ => None,
    };
    dragged.or(nudged).or(turned)
}
