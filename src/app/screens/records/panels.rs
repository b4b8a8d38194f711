//! One person's totals, bests, head-to-heads and feats.

use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::people::{Feat, Records, Regular};

pub const HEADING: f32 = 38.0;
pub const RIVAL_HEIGHT: f32 = 34.0;

/// Draws a panel with a heading and a remark beside that, and gives the room under them.
fn panel(canvas: &mut Canvas, rect: Rect, heading: Phrase, remark: Phrase) -> Rect {
    canvas.panel(rect, DUSK);
    let mut room = centred(rect.center(), rect.w - 32.0, rect.h - 20.0);
    let mut top = room.cut_top(HEADING, 0.0);
    let style = Style::new(20.0).color(SKY).right().one_line();
    canvas.text(remark, top.cut_right(0.5 * top.w, 0.0), style);
    canvas.text(heading, top, Style::title(26.0).left().one_line());
    room
}

pub fn summary(canvas: &mut Canvas, rect: Rect, regular: &Regular) {
    canvas.panel(rect, DUSK);
    let (mut room, records) = (rect.inset(10.0), &regular.records);
    let (face, outfit) = (room.cut_left(100.0, 0.0), avatar::outfit_of(regular.looks));
    avatar::draw(canvas, outfit, None, Mood::Idle, face);
    let totals = [
        (tr!("records-nights"), records.nights_won, records.nights),
        (tr!("records-matches"), records.matches_won, records.matches),
    ];
    for (index, (label, won, all)) in totals.into_iter().enumerate() {
        let mut cell = room.column(index, 2, 8.0);
        canvas.text(
            label,
            cell.cut_bottom(34.0, 0.0),
            Style::new(22.0).one_line(),
        );
        let figure = tr!("records-out-of", count = won, all = all);
        canvas.text(figure, cell, Style::title(40.0).one_line());
    }
}

pub fn bests(canvas: &mut Canvas, rect: Rect, records: &Records) {
    let room = panel(canvas, rect, tr!("records-bests"), tr!("records-lengths"));
    for (index, &game) in GameId::ALL.iter().enumerate() {
        let mut row = room.row(index, GameId::ALL.len(), 4.0);
        canvas.rounded(row, 12.0, INK.with_alpha(0.45));
        games::emblem(game).draw(canvas, row.cut_left(56.0, 0.0).inset(4.0));
        for (index, board) in game.boards().enumerate() {
            let mut cell = row.column(index, game.boards().count(), 4.0);
            let [short, full] = ["short", "full"].map(|length| {
                let best = records.bests_on(game, board).find(|it| it.length == length);
                best.map_or("–".to_owned(), |it| it.score.to_string())
            });
            let (scores, style) = (format!("{short} / {full}"), Style::new(20.0));
            let below = cell.cut_bottom(canvas.pick(25.0, 32.0), 0.0);
            canvas.text(games::board_name(game, board), cell, style);
            canvas.text(scores, below, style.color(GOLD).one_line());
        }
    }
}

pub fn rivals(ui: &mut Ui, rect: Rect, records: &Records, scroll: &mut Scroll) {
    let (heading, remark) = (tr!("records-rivals"), tr!("records-ahead-behind"));
    let (room, rivals) = (
        panel(&mut ui.canvas, rect, heading, remark),
        &records.rivals,
    );
    if rivals.is_empty() {
        return (ui.canvas).text(tr!("records-no-rivals"), room, Style::new(21.0));
    }
    let draw = |ui: &mut Ui, all: Rect| {
        for (index, rival) in rivals.iter().enumerate() {
            let mut row = all.row(index, rivals.len(), 0.0);
            if ui.stop(row).focused {
                ui.canvas.rounded(row, 10.0, PLUM);
            }
            let color = match rival.ahead.cmp(&rival.behind) {
                std::cmp::Ordering::Greater => GREEN,
                std::cmp::Ordering::Equal => CREAM,
                std::cmp::Ordering::Less => PINK,
            };
            let (style, tally) = (
                Style::new(23.0).one_line().elide(),
                row.cut_right(150.0, 0.0),
            );
            let figures = format!("{} – {}", rival.ahead, rival.behind);
            ui.canvas.text(figures, tally, style.color(color).right());
            row.cut_left(8.0, 0.0);
            let name = games::stored_name(&rival.name, index);
            ui.canvas.text(name, row, style.left());
        }
    };
    // Upright, the page itself scrolls.
    match ui.canvas.is_upright() {
        true => draw(ui, room),
        false => {
            let window = Rect {
                w: room.w - 20.0,
                ..room
            };
            ui.scrolled(window, RIVAL_HEIGHT * rivals.len() as f32, scroll, draw)
        }
    }
}

pub fn feats(ui: &mut Ui, rect: Rect, records: &Records) {
    let count = tr!(
        "records-out-of",
        count = records.feats().count(),
        all = Feat::COUNT
    );
    let room = panel(&mut ui.canvas, rect, tr!("records-hats"), count);
    let columns = ui.canvas.pick(2, 1);
    for (index, feat) in Feat::ALL.into_iter().enumerate() {
        let mut cell = room.cell(index, [columns, Feat::COUNT.div_ceil(columns)], 5.0);
        // Keys scroll an upright page by these.
        let is_focused = ui.canvas.is_upright() && ui.stop(cell).focused;
        let (canvas, is_won) = (&mut ui.canvas, records.feats().any(|it| it == feat));
        let paper = if is_won { PLUM } else { INK.with_alpha(0.45) };
        let edge = if is_focused { GOLD } else { paper };
        canvas.rounded(cell, 12.0, Paint::fill(paper).outline(2.0, edge));
        let brim = at(cell.cut_left(84.0, 0.0).center() + Vec2::Y * 19.0).scale(0.27);
        let light = if is_won {
            WHITE
        } else {
            mix(WHITE, DUSK, 0.75).with_alpha(0.7)
        };
        canvas.hat(Some(feat.hat()), brim.tint(light));
        let style = Style::new(canvas.pick(19.0, 22.0)).left();
        let style = style.color(if is_won { GOLD } else { CREAM });
        canvas.text(tr!(format!("feat-{}", feat.name())), cell.inset(4.0), style);
    }
}
