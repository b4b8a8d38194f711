//! A pause by consent: play stops only while both players want it to.

use std::time::Duration;

use crate::session::Phase;
use crate::sim::Seat;

/// Time for hands to get back to the controls.
const COUNT_IN: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Pause {
    #[default]
    Off,
    AskedBy(Seat),
    On,
    EndsAt(Duration),
}

impl Pause {
    /// The state after `seat` asks for a pause, or against one. Either player can end one.
    pub fn after(self, now: Duration, seat: Seat, wanted: bool) -> Self {
        match (self, wanted) {
            (Self::AskedBy(asker), true) if asker != seat => Self::On,
            // Nobody gets to skip the count-in by asking again.
            (Self::EndsAt(end), true) if now < end => Self::On,
            (Self::Off | Self::EndsAt(_), true) => Self::AskedBy(seat),
            (Self::AskedBy(_), false) => Self::Off,
            (Self::On, false) => Self::EndsAt(now + COUNT_IN),
            _ => self,
        }
    }

    pub fn phase(self, now: Duration) -> Phase {
        match self {
            Self::On => Phase::Paused,
            Self::EndsAt(end) if now < end => Phase::Resuming { left: end - now },
            Self::AskedBy(seat) => Phase::Playing {
                pause_asked_by: Some(seat),
            },
            Self::Off | Self::EndsAt(_) => Phase::Playing {
                pause_asked_by: None,
            },
        }
    }
}
