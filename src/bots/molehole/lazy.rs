//! Plans that take no skill. The rules are sound only if none of them pays.

use super::Person;
use super::body::{Noticed, Reach};
use crate::bots::{Level, Sight, Strategy};
use crate::sim::molehole::{Controls, Hole, MoleHole, Point, Role, State};
use crate::sim::{Input, Slot};

#[derive(Clone, Copy, Debug)]
pub enum Plan {
    PressNothing,
    ClickNonStop,
    CampAsPom,
    CampAsPin,
    CycleKeys,
    /// Go to the hole where another mole, or else the gavel, was seen last.
    FollowAsPin,
    /// Strike wherever one mole was seen last, whether there is time or not.
    FollowAsPom,
}

impl Plan {
    pub const ALL: [Self; 7] = [
        Self::PressNothing,
        Self::ClickNonStop,
        Self::CampAsPom,
        Self::CampAsPin,
        Self::CycleKeys,
        Self::FollowAsPin,
        Self::FollowAsPom,
    ];

    /// Those that a duel is measured by, where following is all that Pom can do.
    pub const OF_DUEL: &[Self] = Self::ALL.as_slice().split_at(5).0;

    pub fn name(self) -> &'static str {
        match self {
            Self::PressNothing => "never pressing anything",
            Self::ClickNonStop => "clicking non-stop",
            Self::CampAsPom => "camping on one hole as Pom",
            Self::CampAsPin => "camping in one hole as Pin",
            Self::CycleKeys => "cycling the keys",
            Self::FollowAsPin => "following a rival as Pin",
            Self::FollowAsPom => "following one mole as Pom",
        }
    }
}

/// Follows a plan, and plays as a Normal bot in all that the plan leaves open, so that the plan
/// alone is what loses.
pub struct Lazy {
    plan: Plan,
    person: Person,
    followed: Noticed<Option<Hole>>,
    chase: Option<Reach>,
    hand: Point,
}

impl Lazy {
    pub fn new(plan: Plan, slot: Slot, seed: u64) -> Self {
        Self {
            plan,
            person: Person::new(Level::Normal, slot, seed),
            followed: Noticed::default(),
            chase: None,
            hand: Point::default(),
        }
    }

    /// Where the rival is whom it follows, a reaction late.
    fn followed(&mut self, state: &State) -> Option<Hole> {
        let rival = state.moles().find(|&mole| mole != self.person.slot);
        let gavel = state.mallet.target.hole_within(100);
        let shown = rival.map_or(gavel, |mole| Some(state.pin(mole).last_hole()));
        self.followed.watch(&mut self.person.body, shown);
        self.followed.get()
    }

    /// Moves the hand to the followed mole, and says whether it has got there.
    fn chase(&mut self, state: &State) -> bool {
        let (before, now) = (self.followed.get(), self.person.body.now);
        if let Some(hole) = self.followed(state).filter(|&hole| Some(hole) != before) {
            self.chase = Some(self.person.body.reach(self.hand, hole.centre()));
        }
        self.hand = self.chase.map_or(self.hand, |reach| reach.at(now));
        self.chase.take_if(|reach| reach.is_done(now)).is_some()
    }
}

impl Strategy<MoleHole> for Lazy {
    fn input(&mut self, sight: &Sight<MoleHole>) -> Input {
        let state = &sight.predicted;
        let mut controls = Controls::decode(self.person.input(sight));
        let frame = self.person.body.now as usize;
        let tap = frame.is_multiple_of(2);
        // A corner is as far from the mallet's rest as a hole can be.
        let corner = Hole::ALL[0];
        match (self.plan, state.role(self.person.slot)) {
            (Plan::PressNothing, _) => controls = Controls::default(),
            (Plan::ClickNonStop, Role::Pom) => controls.swing = tap,
            (Plan::CampAsPom, Role::Pom) => {
                controls.pointer = Some(corner.centre());
                controls.swing = tap && state.mole_in(corner).is_some();
            }
            (Plan::CampAsPin, Role::Pin) => controls.hole = tap.then_some(corner),
            (Plan::CycleKeys, Role::Pin) => controls.hole = Some(Hole::ALL[frame % 9]),
            (Plan::FollowAsPin, Role::Pin) => controls.hole = self.followed(state).filter(|_| tap),
            (Plan::FollowAsPom, Role::Pom) => {
                controls.swing = self.chase(state);
                controls.pointer = Some(self.hand);
            }
            _ => {}
        }
        controls.encode()
    }
}
