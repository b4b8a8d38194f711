//! Word of the other players and their links, over a match.

use std::time::Duration;

use crate::app::devices::Seating;
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::app::screens::net_words;
use crate::session::{Notice, Party, Phase, Role, Status};

/// How long it is said that a player is back.
const WELCOME: Duration = Duration::from_secs(4);
const LINE_PITCH: f32 = 34.0;

/// Who has lately taken their slot back, and until when that shows.
#[derive(Default)]
pub struct News(Vec<(Slot, Duration)>);

impl News {
    /// Takes a notice.
    pub fn hear(&mut self, notice: &Notice, now: Duration) {
        if let Notice::Returned { slot, .. } = *notice {
            self.0.retain(|&(other, _)| other != slot);
            self.0.push((slot, now + WELCOME));
        }
    }

    /// Draws what holds play up as a banner, and the rest small, along the bottom. If the view
    /// allows only a `corner`, all of it goes there. Upright there is room above the match.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        status: &Status,
        seating: &Seating,
        now: Duration,
        corner: Option<Rect>,
    ) {
        let lines = self.lines(status, seating, now);
        if canvas.is_upright() {
            return draw_above_match(canvas, holdup(status).into_iter().chain(lines));
        }
        if let Some(corner) = corner {
            return draw_in_corner(canvas, corner, holdup(status), lines);
        }
        draw_banner(canvas, status);
        for (index, line) in lines.into_iter().enumerate() {
            let width = canvas.text_width(&line, 20.0) + 36.0;
            let y = 700.0 - LINE_PITCH * index as f32;
            draw_line(
                canvas,
                line,
                centred((CENTRE.x, y), width, LINE_PITCH - 4.0),
            );
        }
    }

    fn lines(&self, status: &Status, seating: &Seating, now: Duration) -> Vec<Phrase> {
        let Some(party) = &status.party else {
            return Vec::new();
        };
        let is_back = |slot| self.0.iter().any(|&(it, until)| it == slot && now < until);
        // Online the match goes on without a missing device.
        let lacks = |slot, kind| {
            seating
                .lacking()
                .any(|(whose, it)| whose == slot && it.kind() == kind)
        };
        let of_players = party.by_slot().filter_map(|(slot, player)| {
            let name = name_of(party, player);
            if player.is_away && party.players.len() > 2 {
                Some(tr!("news-away", name = name))
            } else if lacks(slot, DeviceKind::Phone) {
                Some(tr!("news-no-phone", name = name))
            } else if lacks(slot, DeviceKind::Pad) {
                Some(tr!("news-no-pad", name = name))
            } else {
                is_back(slot).then(|| tr!("news-back", name = name))
            }
        });
        let waits = party.newcomers.iter().any(|player| player.is_here);
        (waits.then(|| tr!("news-newcomer")).into_iter())
            .chain(status.awaited.map(net_words::awaited))
            .chain(of_players)
            .collect()
    }
}

fn draw_line(canvas: &mut Canvas, line: Phrase, rect: Rect) {
    canvas.rounded(rect, rect.h / 2.0, INK.with_alpha(0.82));
    let room = centred(rect.center(), rect.w - 16.0, rect.h);
    canvas.text(line, room, Style::new(20.0).one_line().elide());
}

/// Upwards from the match's top edge, for as many as there is room.
fn draw_above_match(canvas: &mut Canvas, lines: impl Iterator<Item = Phrase>) {
    let mut room = canvas.frame().inset(14.0);
    room.h = canvas.match_picture().y - 12.0 - room.y;
    for line in lines {
        let height = canvas.text_height(&line, room.w - 24.0, 22.0) + 18.0;
        if height > room.h {
            return;
        }
        let rect = room.cut_bottom(height, 8.0);
        canvas.rounded(rect, 16.0, Paint::fill(WOOD).outline(3.0, INK));
        let inside = centred(rect.center(), rect.w - 24.0, rect.h);
        canvas.text(line, inside, Style::new(22.0).outlined().elide());
    }
}

/// Lines that find no room wait until the view allows more.
fn draw_in_corner(canvas: &mut Canvas, corner: Rect, holdup: Option<Phrase>, lines: Vec<Phrase>) {
    let mut y = corner.y;
    if let Some(news) = holdup {
        let rect = Rect { h: 60.0, ..corner };
        canvas.panel(rect, WOOD);
        canvas.text(news, rect.inset(6.0), Style::new(22.0).outlined().elide());
        y = rect.bottom() + 8.0;
    }
    let room_for = ((corner.bottom() - y + 4.0) / LINE_PITCH) as usize;
    for line in lines.into_iter().take(room_for) {
        let width = (canvas.text_width(&line, 20.0) + 36.0).min(corner.w);
        draw_line(
            canvas,
            line,
            Rect::new(corner.x, y, width, LINE_PITCH - 4.0),
        );
        y += LINE_PITCH;
    }
}

/// Whose gamepad or phone is missing, and what to do about it on a page that `shows_code` or not.
pub fn missing(seating: &Seating, party: &Party, shows_code: bool) -> Option<Phrase> {
    let (slot, holding) = seating.lacking().next()?;
    Some(match holding.kind() {
        DeviceKind::Phone => {
            let name = name_of(party, party.here(seating.owner_at(slot)?)?);
            match shows_code {
                true => tr!("phone-away", name = name),
                false => tr!("phone-away-early", name = name),
            }
        }
        _ => tr!("play-plug-pad"),
    })
}

/// What holds play up, or is about to.
pub fn holdup(status: &Status) -> Option<Phrase> {
    let name = |party: &Party, slot: Slot| Some(name_of(party, party.players.get(slot.index())?));
    let (party, seconds) = (status.party.as_ref()?, |left: Duration| {
        left.as_secs_f32().ceil()
    });
    Some(match status.phase {
        Phase::Playing {
            pause_asked_by: Some(slot),
        } => {
            let plays = party.players.iter().any(|player| player.is_here);
            party
                .players
                .get(slot.index())
                .filter(|it| plays && !it.is_here)?;
            tr!("pause-asked", name = name(party, slot)?)
        }
        Phase::Resuming { left } => tr!("pause-resuming", seconds = seconds(left)),
        Phase::Interrupted { left } if status.role == Role::Host => {
            tr!("pause-interrupted", seconds = seconds(left))
        }
        Phase::Interrupted { left } => tr!("pause-host-silent", seconds = seconds(left)),
        _ => return None,
    })
}

pub fn draw_banner(canvas: &mut Canvas, status: &Status) {
    let Some(news) = holdup(status) else { return };
    let width = canvas.text_width(&news, 26.0) + 64.0;
    let rect = centred(
        (CENTRE.x, canvas.frame().y + 140.0),
        width,
        canvas.pick(60.0, 80.0),
    );
    let rect = canvas.narrowed(rect, 14.0);
    canvas.panel(rect, WOOD);
    canvas.text(news, rect.inset(8.0), Style::new(26.0).outlined());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::gfx::Viewport;
    use crate::app::text::Language;
    use crate::net::Awaited;
    use crate::session::{Device, Person, Playlist};

    #[test]
    fn however_much_news_there_is_it_stays_in_the_corner() {
        let people = (0..4).map(|id| Person::new(id, Device::Pad)).collect();
        let playlist = Playlist::single(Setup::new(GameId::GhostYard, 0));
        let mut party = Party::new(playlist, people, 4);
        party.players.iter_mut().for_each(|it| it.is_away = true);
        let status = Status {
            phase: Phase::Resuming { left: WELCOME },
            role: Role::Host,
            party: Some(party),
            link: None,
            awaited: Some(Awaited::Server),
        };
        let (corner, mut canvas) = (
            Rect::new(8.0, 6.0, 420.0, 164.0),
            Canvas::new(Language::English),
        );
        canvas.begin(Viewport::default(), 0.0);
        News::default().draw(
            &mut canvas,
            &status,
            &Seating::default(),
            Duration::ZERO,
            Some(corner),
        );
        let batches = canvas.finish().1.batches;
        let vertices = Vec::from_iter(batches.iter().flat_map(|batch| &batch.vertices));
        assert!(!vertices.is_empty());
        for point in vertices.iter().map(|vertex| vertex.position.truncate()) {
            assert!(corner.inset(-8.0).contains(point), "{point}");
        }
    }
}
