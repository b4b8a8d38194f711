//! The night's table: the last match's tickets are counted in, and then the lines change places.

use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::app::screens::scenery::entrance;
use crate::session::Night;
use crate::sim::{Help, rank_among};

/// When the counting and the changing of places start, and how long each takes.
const COUNTING_S: (f32, f32) = (0.3, 0.9);
const SLIDING_S: (f32, f32) = (1.3, 0.6);

const MAX_LINE_HEIGHT: f32 = 112.0;

/// One person in the table.
#[derive(Clone)]
pub struct TableRow {
    /// What to call them.
    pub name: Phrase,
    /// Their colour and hat.
    pub outfit: Outfit,
    /// Their level, if they are a bot.
    pub bot: Option<Level>,
    /// In all.
    pub tickets: u16,
    /// Of those, from the last match.
    pub gained: u16,
    /// Their helping hand in the next match.
    pub help: Help,
    /// Their slot in it.
    pub slot: Option<Slot>,
    /// Whether they play it, and with what.
    pub note: Option<Phrase>,
}

/// A line for each of a night's entrants, with nothing about the next match.
pub fn lines_of(night: &Night) -> Vec<TableRow> {
    let entrants = night.entrants.iter().zip(night.colours()).enumerate();
    Vec::from_iter(entrants.map(|(number, (entrant, colour))| TableRow {
        name: games::numbered_name(&entrant.person, number),
        outfit: Outfit::new(colour, entrant.person.looks.hat),
        bot: entrant.person.level(),
        tickets: entrant.tickets,
        gained: entrant.gained,
        help: Help::Off,
        slot: None,
        note: None,
    }))
}

/// How many of each line's new tickets have been counted in, at most.
pub fn counted(canvas: &Canvas, lines: &[TableRow], age_s: f32) -> u16 {
    let most = lines.iter().map(|line| line.gained).max().unwrap_or(0);
    (f32::from(most) * entrance(canvas, age_s, COUNTING_S.0, COUNTING_S.1)) as u16
}

/// The row of each line, when these are their tickets.
fn rows(tickets: &[u16]) -> Vec<f32> {
    let tied_before = |index: usize| {
        tickets[..index]
            .iter()
            .filter(move |&&it| it == tickets[index])
    };
    let row =
        |index| usize::from(rank_among(tickets, &tickets[index])) + tied_before(index).count();
    Vec::from_iter((0..tickets.len()).map(|index| (row(index) - 1) as f32))
}

pub fn draw(canvas: &mut Canvas, board: Rect, lines: &[TableRow], age_s: f32) {
    canvas.panel(board, DUSK);
    let room = board.inset(12.0);
    let pitch = ((room.h + 5.0) / lines.len().max(1) as f32).min(MAX_LINE_HEIGHT);
    let top = room.center().y - (pitch * lines.len() as f32 - 5.0) / 2.0;
    let before = Vec::from_iter(lines.iter().map(|it| it.tickets - it.gained));
    let after = Vec::from_iter(lines.iter().map(|it| it.tickets));
    let slid = ease::smooth(entrance(canvas, age_s, SLIDING_S.0, SLIDING_S.1));
    let (counted, shown) = (
        counted(canvas, lines, age_s),
        [&before, &after][usize::from(slid > 0.5)],
    );
    let places = rows(&before).into_iter().zip(rows(&after));
    let mut places = Vec::from_iter(places.enumerate());
    // Whoever climbs passes in front.
    places.sort_by(|(_, one), (_, other)| (one.0 - one.1).total_cmp(&(other.0 - other.1)));
    for (index, (from, to)) in places {
        let rect = Rect::new(
            room.x,
            top + pitch * ease::lerp(from, to, slid),
            room.w,
            pitch - 5.0,
        );
        let has_places = shown.iter().any(|&it| it > 0);
        let rank = has_places.then(|| rank_among(shown, &shown[index]));
        let line = &lines[index];
        draw_line(
            canvas,
            rect,
            line,
            rank,
            before[index] + counted.min(line.gained),
        );
    }
}

fn draw_line(canvas: &mut Canvas, rect: Rect, line: &TableRow, rank: Option<u8>, tickets: u16) {
    let is_out = line.note.is_some() && line.slot.is_none();
    let paper = mix(NIGHT, line.outfit.color, if is_out { 0.0 } else { 0.22 });
    canvas.rounded(rect, 16.0, Paint::fill(paper).outline(3.0, INK));
    let mut room = centred(rect.center(), rect.w - 16.0, rect.h);
    let place = room.cut_left(40.0, 2.0);
    match rank {
        Some(1) => canvas.icon("fair/crown", place),
        Some(rank) => canvas.text(rank, place, Style::new(28.0).outlined()),
        None => {}
    }
    let face = room.cut_left(rect.h.min(80.0), 8.0);
    avatar::draw(canvas, line.outfit, line.bot, Mood::Idle, face.inset(1.0));

    canvas.text(
        tickets,
        room.cut_right(56.0, 2.0),
        Style::title(34.0).right().one_line(),
    );
    canvas.icon("fair/ticket", room.cut_right(42.0, 2.0));
    let gain = room.cut_right(46.0, 0.0);
    if line.gained > 0 {
        let style = Style::new(22.0).color(GREEN).outlined().one_line();
        canvas.text(format!("+{}", line.gained), gain, style);
    }
    if line.help != Help::Off {
        let hand = room.cut_right(46.0, 0.0).center() - Vec2::Y * 3.0;
        canvas.helping_hand(line.help, hand, 42.0);
    }

    let size = (rect.h * 0.36).clamp(23.0, 32.0);
    let mut words = centred(room.center(), room.w, size * 1.2 + 25.0);
    if let Some(note) = &line.note {
        let mut below = words.cut_bottom(25.0, 0.0);
        if let Some(slot) = line.slot {
            canvas.slot_badge(slot, below.cut_left(22.0, 6.0).center(), 8.0);
        }
        let style = Style::new(20.0).color(if is_out { SKY } else { GOLD });
        canvas.text(note, below, style.left().one_line().elide());
    }
    let style = Style::new(size).outlined().left().one_line().elide();
    canvas.text(&line.name, words, style);
}
