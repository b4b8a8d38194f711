//! The moles' moves (M4 to M6, M32), a duel's points for dodging (M9), and hard hats (P5).

use super::step::{Pressed, Step, count_down, count_up};
use super::{Event, Hole, Holes, Power};
use crate::sim::{Help, MAX_SLOTS, Slot};

/// A mole's try at coming up.
#[derive(Clone, Copy)]
struct Move {
    hole: Hole,
    /// How long ago it was settled.
    notice_frames: i32,
    /// Whether a key asked for it, rather than M6.
    is_chosen: bool,
}

impl Step<'_> {
    /// All leave their holes before any comes up, and all meet the same board, so that the order
    /// of the slots decides nothing.
    pub fn move_moles(&mut self, pressed: &Pressed) {
        let mut moves = [None; MAX_SLOTS];
        for mole in self.state.moles() {
            moves[mole.index()] = self.next_move(mole, pressed[mole.index()].hole);
        }
        let lids = self.state.lids();
        for mole in self.state.moles() {
            moves[mole.index()].take_if(|&mut it| self.is_stopped(mole, it, lids));
        }
        for mole in self.state.moles() {
            if let Some(own) = moves[mole.index()] {
                let here = moves.iter().flatten().filter(|it| it.hole == own.hole);
                match here.count() {
                    1 => self.surface(mole, own),
                    _ => self.bump(mole, own.hole),
                }
            }
            self.take_treat(mole);
        }
    }

    /// Ends a mole's appearance if it is over, and says where he goes.
    fn next_move(&mut self, mole: Slot, key: Option<Hole>) -> Option<Move> {
        count_down(&mut self.state.pin_mut(mole).daze_frames);
        if self.state.runs(mole, Power::Trap) {
            self.mark(mole, key?);
            return None;
        }
        if self.state.runs(mole, Power::Block) && !self.tuning.is_party() {
            return None;
        }
        let lids = self.state.lids();
        if (self.state.pin(mole).up_in()).is_some_and(|hole| self.is_lidded(mole, hole, lids)) {
            self.duck(mole);
        }

        let pace = self.tuning.pace();
        let pin = self.state.pin_mut(mole);
        count_up(&mut pin.frames);
        let held_frames = pin.held_frames();
        if let Some(hole) = key.filter(|&hole| pin.up_in() != Some(hole))
            && held_frames <= pace.key_buffer_frames
        {
            pin.kept_key = hole.into();
            pin.kept_early_frames = held_frames;
        }

        let pin = *pin;
        if held_frames == 0 {
            self.eat(mole);
        }
        if held_frames == 0
            && let Some(hole) = pin.kept_key.get()
        {
            self.duck(mole);
            self.forget_key(mole);
            return Some(Move {
                hole,
                notice_frames: pin.kept_early_frames,
                is_chosen: true,
            });
        }
        if pin.up.get() && pin.frames >= pin.sink_frames {
            self.duck(mole);
        }
        (!pin.up.get() && pin.frames >= pace.hide_frames).then_some(Move {
            hole: pin.last_hole(),
            notice_frames: pace.hide_frames,
            is_chosen: false,
        })
    }

    fn is_lidded(&self, mole: Slot, hole: Hole, lids: Holes) -> bool {
        lids.contains(hole) && !self.state.runs(mole, Power::Block)
    }

    /// Whether water, another mole or a lid keeps him down. His key smashes the lid (M34).
    fn is_stopped(&mut self, mole: Slot, tried: Move, lids: Holes) -> bool {
        let hole = tried.hole;
        let is_barred = self.state.is_flooded(hole) || self.state.mole_in(hole).is_some();
        let is_lidded = self.is_lidded(mole, hole, lids);
        if tried.is_chosen && is_barred {
            self.events.push(Event::Barred(mole, hole));
        } else if tried.is_chosen && is_lidded {
            self.daze_in(mole, hole, self.tuning.lid_daze_frames);
            self.smash_lid(mole, hole);
        }
        is_barred || is_lidded
    }

    fn surface(&mut self, mole: Slot, made: Move) {
        let late_frames = self.frames_pom_loses(mole, made.notice_frames);
        self.state.extras_mut(mole).late_frames = late_frames;
        self.go_underground(mole);
        let pin = self.state.pin_mut(mole);
        pin.hole = made.hole.into();
        pin.up = true.into();
        pin.daze_frames = 0;
        self.commit(mole);
        count_up(&mut self.state.player_mut(mole).tally.appearances);
        self.events.push(Event::Popped(mole, made.hole));
        self.take_box_at(mole, made.hole);
    }

    /// Holds a mole up from now on, or from when Pom sees him, for as long as his treat takes.
    pub fn commit(&mut self, mole: Slot) {
        let late_frames = self.state.extras(mole).late_frames;
        let frames = (self.tuning).commitment_frames(self.state.pom(), self.state.eating(mole));
        let pin = self.state.pin_mut(mole);
        let start = pin.frames.max(late_frames);
        pin.commitment_frames = start.saturating_add(frames);
        pin.sink_frames = start.saturating_add(self.tuning.pace().sink_frames.max(frames));
    }

    /// M32.
    fn bump(&mut self, mole: Slot, hole: Hole) {
        self.daze_in(mole, hole, self.tuning.bump_daze_frames);
        self.events.push(Event::Bumped(mole, hole));
    }

    /// Ends an appearance in which a mole wasn't hit, if he is up.
    pub fn duck(&mut self, mole: Slot) {
        let Some(hole) = self.state.pin(mole).up_in() else {
            return;
        };
        self.go_underground(mole);
        self.events.push(Event::Sank(mole, hole));
        if self.state.is_running(Power::Slam) {
            return;
        }
        count_up(&mut self.state.pin_mut(mole).streak);
        let streak = self.state.pin(mole).streak;
        let best = &mut self.state.player_mut(mole).tally.best_streak;
        *best = streak.max(*best);
        if !self.tuning.is_party() && streak % self.tuning.dodges_per_point == 0 {
            self.events.push(Event::Dodged(hole));
            let points = 1 + self.dodge_points_lost_to_lag(mole);
            self.award(mole, points);
        }
    }

    /// Ends an appearance with a hit.
    pub fn knock_down(&mut self, mole: Slot, daze_frames: i32) {
        self.daze_in(mole, self.state.pin(mole).last_hole(), daze_frames);
        self.state.pin_mut(mole).streak = 0;
        count_up(&mut self.state.extras_mut(mole).record.times_hit);
        count_up(&mut self.state.player_mut(self.state.pom()).tally.hits);
    }

    pub fn daze_in(&mut self, mole: Slot, hole: Hole, daze_frames: i32) {
        self.go_underground(mole);
        let pin = self.state.pin_mut(mole);
        pin.hole = hole.into();
        pin.daze_frames = daze_frames;
    }

    fn go_underground(&mut self, mole: Slot) {
        self.drop_treat(mole);
        let pin = self.state.pin_mut(mole);
        pin.up = false.into();
        pin.frames = 0;
        self.forget_key(mole);
    }

    pub fn forget_key(&mut self, mole: Slot) {
        let pin = self.state.pin_mut(mole);
        pin.kept_key.take();
        pin.kept_early_frames = 0;
    }

    pub fn knock_hat_off(&mut self, mole: Slot) {
        let extras = self.state.extras_mut(mole);
        extras.has_hat = false.into();
        extras.hat_frames = self.tuning.hat_frames(mole);
    }

    pub fn age_hats(&mut self) {
        for mole in self.state.moles() {
            let extras = self.state.extras_mut(mole);
            if self.tuning.help(mole) != Help::Off
                && !extras.has_hat.get()
                && count_down(&mut extras.hat_frames)
            {
                extras.has_hat = true.into();
                self.events.push(Event::HatBack(mole));
            }
        }
    }
}
