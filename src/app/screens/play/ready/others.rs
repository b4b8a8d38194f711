//! The bots and the people elsewhere, and whether they are ready.

use crate::app::devices::Seating;
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::session::Party;
use crate::sim::Help;

pub struct Other {
    slot: Slot,
    name: Phrase,
    help: Help,
    is_ready: bool,
}

pub fn of(seating: &Seating, party: &Party) -> Vec<Other> {
    let others = party
        .by_slot()
        .filter(|&(slot, _)| seating.holding_at(slot).is_none());
    Vec::from_iter(others.map(|(slot, player)| Other {
        slot,
        name: name_of(party, player),
        help: party.help_of(player),
        is_ready: player.is_ready || player.person.level().is_some(),
    }))
}

/// From the top of a `room` that has so many rows.
pub fn draw(canvas: &mut Canvas, others: &[Other], room: Rect, rows: usize) {
    let (size, state_width) = canvas.pick((19.0, 88.0), (23.0, 140.0));
    for (index, other) in others.iter().enumerate() {
        let row = room.row(index, rows, 2.0);
        canvas.rounded(row, 13.0, INK.with_alpha(0.8));
        canvas.slot_badge(other.slot, vec2(row.x + 18.0, row.center().y), 8.5);
        canvas.text(
            &other.name,
            Rect::new(row.x + 36.0, row.y, row.w - 78.0 - state_width, row.h),
            Style::new(size).left().one_line().elide(),
        );
        let hand = vec2(row.right() - 26.0 - state_width, row.center().y - 2.0);
        canvas.helping_hand(other.help, hand, 24.0);
        let (state, color) = if other.is_ready {
            (tr!("party-ready"), GREEN)
        } else {
            (tr!("party-not-ready"), PINK)
        };
        let room = Rect::new(row.right() - 12.0 - state_width, row.y, state_width, row.h);
        canvas.text(
            state,
            room,
            Style::new(size - 1.0).color(color).right().one_line(),
        );
    }
}
