//! A match as a bar to seek along, with its scoring moments marked.

use crate::app::prelude::*;
use crate::replay::Playback;
use crate::sim::FRAMES_PER_SECOND;

/// How far left and right move along the bar.
const NUDGE_FRAMES: i32 = 5 * FRAMES_PER_SECOND as i32;

/// Draws the bar, and gives the frame that the player asks for: by pointing, by left and right, or
/// by turning a page to the next or the last moment.
pub fn seek(ui: &mut Ui, rect: Rect, playback: &Playback) -> Option<u32> {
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
        for slot in gainers(&moment.gains) {
            let [from, to] =
                lane(slot, moment.gains.len()).map(|y| place(moment.frame) + Vec2::Y * y);
            ui.canvas.line(from, to, 3.0, palette::seat(slot));
        }
    }
    ui.canvas
        .circle(place(frame), 12.0, Paint::fill(CREAM).fade_to(GOLD).inked());

    let dragged = ui
        .pointer()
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

/// Those who gained, or if there were only losses, those who lost least.
fn gainers(gains: &PerSlot<i32>) -> impl Iterator<Item = Slot> {
    let least = gains.iter().max().map_or(1, |&best| best.min(1));
    gains
        .by_slot()
        .filter(move |&(_, &gain)| gain >= least)
        .map(|(slot, _)| slot)
}

/// Where a slot's marks begin and end, from the middle of the bar. Each has a lane, in order from
/// the top, so colour isn't needed.
fn lane(slot: Slot, players: usize) -> [f32; 2] {
    let lanes: &[_] = match players {
        2 => &[[-18.0, -11.0], [11.0, 18.0]],
        _ => &[[-20.0, -18.0], [-13.0, -11.0], [11.0, 13.0], [18.0, 20.0]],
    };
    lanes[slot.index()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_marked_for_all_who_gained_by_it() {
        let marked = |gains: PerSlot<i32>| Vec::from_iter(gainers(&gains));
        assert_eq!(marked([0, 3, 0, 1].into()), [Slot::SECOND, Slot::FOURTH]);
        assert_eq!(marked([-1, 0].into()), [Slot::SECOND]);
    }
}
