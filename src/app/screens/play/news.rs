//! Word of the other players and their links, over a match.

use std::time::Duration;

use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::app::screens::net_words;
use crate::session::{Notice, Party, Phase, Role, Status};

/// How long it is said that a player is back.
const WELCOME: Duration = Duration::from_secs(4);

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

    /// Draws what holds play up as a banner, and the rest small, along the bottom.
    pub fn draw(&self, canvas: &mut Canvas, status: &Status, now: Duration) {
        draw_banner(canvas, status);
        let Some(party) = &status.party else { return };
        let is_back = |slot| self.0.iter().any(|&(it, until)| it == slot && now < until);
        let of_players = party.by_slot().filter_map(|(slot, player)| {
            let name = name_of(slot, &player.person);
            if player.is_away && party.players.len() > 2 {
                Some(tr!("news-away", name = name))
            } else {
                is_back(slot).then(|| tr!("news-back", name = name))
            }
        });
        let waits = party.newcomers.iter().any(|player| player.is_here);
        let lines = (waits.then(|| tr!("news-newcomer")).into_iter())
            .chain(status.awaited.map(net_words::awaited))
            .chain(of_players);
        for (index, line) in lines.enumerate() {
            let width = canvas.text_width(&line, 20.0) + 36.0;
            let rect = centred((CENTRE.x, 700.0 - 34.0 * index as f32), width, 30.0);
            canvas.rounded(rect, 15.0, INK.with_alpha(0.82));
            canvas.text(line, rect, Style::new(20.0).one_line());
        }
    }
}

/// What holds play up, or is about to.
pub fn holdup(status: &Status) -> Option<Phrase> {
    let name =
        |party: &Party, slot: Slot| Some(name_of(slot, &party.players.get(slot.index())?.person));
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
    let rect = centred(
        (CENTRE.x, 140.0),
        canvas.text_width(&news, 26.0) + 64.0,
        60.0,
    );
    canvas.panel(rect, WOOD);
    canvas.text(news, rect, Style::new(26.0).outlined());
}
