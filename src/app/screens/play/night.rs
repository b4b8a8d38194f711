//! A night's pages, and the pace at which they follow each other.

use super::party::labels;
use super::{Page, Play};
use crate::app::devices::Seating;
use crate::app::games::name_of;
use crate::app::prelude::*;
use crate::app::screens::night::{Finale, Onward, Pacing, TableRow, lines_of};
use crate::session::{Night, Party, Role};

/// How long a night shows a match's results, and the next one's ready card, unless someone wants
/// longer. With the last frame and the interlude, that is under 15 s from match to match.
pub(super) const RESULTS_SECONDS: f32 = 3.0;
pub(super) const CARD_SECONDS: f32 = 3.5;

impl Play {
    /// Whether the latest match was one of a night.
    pub(super) fn played_night(&self) -> bool {
        (self.presenter.party()).is_some_and(|party| party.night.is_some())
    }

    /// The finale's results come first, if they are on show.
    pub(super) fn end_night(&mut self, night: &Night) {
        let finale = Box::new(Finale::new(night));
        match &mut self.page {
            Page::Results { then, .. } => *then = Some(finale),
            page => *page = Page::Finale(finale),
        }
    }

    pub(super) fn interlude(&mut self, ui: &mut Ui, party: &Party) {
        let pacing = match self.role() {
            Role::Spectator => Pacing::Watching,
            _ if self.is_brisk => Pacing::Brisk,
            _ => Pacing::Held,
        };
        let (Page::Interlude(interlude), Some(night)) = (&mut self.page, &party.night) else {
            return self.page = Page::Party;
        };
        let lines = lines_for_next(party, night, &self.presenter.seating);
        match interlude.frame(ui, night, &lines, pacing) {
            Some(Onward::Play) => self.page = Page::Ready(Box::default()),
            Some(Onward::Wait) => self.is_brisk = false,
            Some(Onward::Party) => self.page = Page::Party,
            None => {}
        }
        super::news::draw_banner(&mut ui.canvas, self.session.status());
    }

    /// The podium stays up, whatever becomes of the links afterwards.
    pub(super) fn finale(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        if let Some(failure) = self.failure.take() {
            app.toast(failure.heading);
        }
        let is_over = self.phase().is_ending();
        let label = if is_over {
            tr!("play-leave")
        } else {
            tr!("play-continue")
        };
        let Page::Finale(finale) = &mut self.page else {
            return Go::Stay;
        };
        match (finale.frame(ui, label), is_over) {
            (true, true) => return Go::Back,
            (true, false) => self.page = Page::Party,
            (false, _) => {}
        }
        Go::Stay
    }
}

/// The table, with who plays next, on which device and with what help (N2, N4).
pub fn lines_for_next(party: &Party, night: &Night, seating: &Seating) -> Vec<TableRow> {
    let mut lines = lines_of(night);
    for (line, entrant) in lines.iter_mut().zip(&night.entrants) {
        let player = party.everyone().find(|it| entrant.is(it));
        line.slot = player.and_then(|it| party.slot_of(it));
        line.note = Some(match (player, line.slot) {
            (None, _) => tr!("party-away"),
            (Some(_), None) => tr!("night-rests"),
            (Some(_), Some(slot)) => {
                line.help = night.help(entrant);
                device_note(party, seating, slot).unwrap_or(tr!("night-plays"))
            }
        });
    }
    lines
}

/// What someone here plays with. Phones look alike, so a borrowed one is known by its owner.
fn device_note(party: &Party, seating: &Seating, slot: Slot) -> Option<Phrase> {
    let (holding, owner) = (
        seating.holding_at(slot)?,
        party.here(seating.owner_at(slot)?)?,
    );
    let is_borrowed = party.slot_of(owner) != Some(slot);
    Some(match holding.kind() {
        DeviceKind::Phone if is_borrowed => tr!("night-phone-of", name = name_of(party, owner)),
        _ => labels::holding(holding),
    })
}
