//! Plans that take no skill. The rules are sound only if none of them pays.

use super::Person;
use crate::bots::{Level, Sight, Strategy};
use crate::sim::molehole::{Controls, Hole, MoleHole, Role};
use crate::sim::{Input, Slot};

#[derive(Clone, Copy, Debug)]
pub enum Plan {
    PressNothing,
    ClickNonStop,
    CampAsPom,
    CampAsPin,
    CycleKeys,
}

impl Plan {
    pub const ALL: [Self; 5] = [
        Self::PressNothing,
        Self::ClickNonStop,
        Self::CampAsPom,
        Self::CampAsPin,
        Self::CycleKeys,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::PressNothing => "never pressing anything",
            Self::ClickNonStop => "clicking non-stop",
            Self::CampAsPom => "camping on one hole as Pom",
            Self::CampAsPin => "camping in one hole as Pin",
            Self::CycleKeys => "cycling the keys",
        }
    }
}

/// Follows a plan, and plays as a Normal bot in all that the plan leaves open, so that the plan
/// alone is what loses.
pub struct Lazy {
    plan: Plan,
    person: Person,
}

impl Lazy {
    pub fn new(plan: Plan, slot: Slot, seed: u64) -> Self {
        let person = Person::new(Level::Normal, slot, seed);
        Self { plan, person }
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
            _ => {}
        }
        controls.encode()
    }
}
