//! What the beach and the factory do by themselves (P4).

use super::step::{Step, count_down};
use super::{Board, Event, Hole, Holes, Spot, Tide, Treat, Tuning};

impl Board {
    /// How long a round runs before the board first does anything.
    pub(super) fn first_wait_frames(self, tuning: &Tuning) -> i32 {
        match self {
            Self::Meadow => 0,
            Self::Beach => tuning.tide_calm_frames,
            Self::Factory => tuning.belt_frames,
        }
    }
}

impl Step<'_> {
    pub fn run_board(&mut self) {
        if !count_down(&mut self.state.party.field.board_frames) {
            return;
        }
        self.state.party.field.board_frames = match (self.state.board(), self.state.tide()) {
            (Some(Board::Beach), None) => self.announce_tide(),
            (Some(Board::Beach), Some(Tide { row, is_in, .. })) if !is_in => self.flood(row),
            (Some(Board::Beach), Some(Tide { row, .. })) => self.ebb(row),
            (Some(Board::Factory), _) => self.move_belt(),
            (Some(Board::Meadow) | None, _) => 0,
        };
    }

    // Each of these gives the time until the next.

    fn announce_tide(&mut self) -> i32 {
        let party = &mut self.state.party;
        party.field.tide_row = Holes::ROWS[party.rng.below(3) as usize];
        self.events.push(Event::TideComing(party.field.tide_row));
        self.tuning.tide_warning_frames
    }

    fn flood(&mut self, row: Holes) -> i32 {
        self.state.party.field.is_tide_in = true.into();
        self.events.push(Event::TideIn(row));
        let mut treats = [Treat::Large, Treat::Medium, Treat::Medium];
        self.state.party.rng.shuffle(&mut treats);
        for (hole, treat) in row.iter().zip(treats) {
            if let Some(mole) = self.state.mole_in(hole) {
                self.daze_in(mole, hole, self.tuning.bump_daze_frames);
                self.events.push(Event::Washed(mole, hole));
            }
            self.announce_treat(hole, treat, self.tuning.tide_flood_frames);
        }
        self.tuning.tide_flood_frames
    }

    fn ebb(&mut self, row: Holes) -> i32 {
        let field = &mut self.state.party.field;
        field.tide_row = Holes::NONE;
        field.is_tide_in = false.into();
        self.events.push(Event::TideOut(row));
        self.tuning.tide_calm_frames
    }

    fn move_belt(&mut self) -> i32 {
        let mut moved = [Spot::default(); 9];
        for hole in Hole::ALL {
            moved[hole.next_on_belt().index()] = *self.state.spot(hole);
        }
        self.state.party.field.spots = moved;
        self.events.push(Event::BeltMoved);
        for hole in Hole::MACHINES {
            let spot = self.state.spot_mut(hole);
            if let Some(bigger) = spot.lying().and_then(Treat::bigger) {
                spot.treat = bigger.into();
                spot.frames_left = self.tuning.treat_frames;
                self.events.push(Event::TreatGrew(hole, bigger));
            }
        }
        self.tuning.belt_frames
    }
}

impl Treat {
    /// What a machine of the factory makes of it, unless it is the biggest.
    pub fn bigger(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
