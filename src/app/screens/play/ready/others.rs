//! The bots and the people elsewhere, and whether they are ready.

use super::layout::OTHERS;
use crate::app::devices::Seating;
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::session::Party;

pub fn draw(canvas: &mut Canvas, seating: &Seating, party: &Party) {
    let others = party
        .by_slot()
        .filter(|&(slot, _)| seating.of(slot).is_none());
    let others: Vec<_> = others.collect();
    for (index, &(slot, player)) in others.iter().enumerate() {
        let row = OTHERS.row(index, others.len().max(3), 2.0);
        canvas.rounded(row, 13.0, INK.with_alpha(0.8));
        canvas.seat_badge(slot, vec2(row.x + 18.0, row.center().y), 8.5);
        canvas.text(
            name_of(slot, &player.person),
            Rect::new(row.x + 36.0, row.y, row.w - 166.0, row.h),
            Style::new(19.0).left().one_line().elide(),
        );
        let hand = vec2(row.right() - 114.0, row.center().y - 2.0);
        canvas.helping_hand(player.person.help, hand, 24.0);
        let (state, color) = if player.is_ready || player.person.level().is_some() {
            (tr!("party-ready"), GREEN)
        } else {
            (tr!("party-not-ready"), PINK)
        };
        let room = Rect::new(row.right() - 100.0, row.y, 88.0, row.h);
        canvas.text(
            state,
            room,
            Style::new(18.0).color(color).right().one_line(),
        );
    }
}
