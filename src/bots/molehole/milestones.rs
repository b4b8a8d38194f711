//! What a thorough test of MoleHole should reach.

use crate::sim::molehole::{Event, MoleHole, Power, State, Tuning, Verdict};
use crate::sim::{Game, Outcome, Seat};

/// Declares the list of names, and the function that finds them, from one table.
macro_rules! milestones {
    (|$tuning:ident, $state:ident, $events:ident| $($event:pat $(if $guard:expr)? => $name:literal,)*) => {
        pub const ALL: &[&str] = &[$($name),*];

        pub fn name(
            $tuning: &Tuning,
            $state: &State,
            $events: &[Event],
            reach: &mut dyn FnMut(&'static str),
        ) {
            for event in $events {
                $(if matches!(*event, $event $(if $guard)?) {
                    reach($name);
                })*
            }
        }
    };
}

milestones! { |tuning, state, events|
    Event::Blow { verdict: Verdict::Hit, .. } => "hit",
    Event::Blow { verdict: Verdict::Miss, .. } => "miss",
    Event::Dodged(_) => "dodge",
    Event::BoxVanished(_) => "box left",
    Event::CoinTossed => "box by coin",
    Event::Blow { verdict: Verdict::Trapped { occupied: false }, .. } => "trap, empty",
    Event::Blow { verdict: Verdict::Trapped { occupied: true }, .. } => "trap, with Pin",
    Event::Used(_, Power::Block) => "block",
    Event::Blow { verdict: Verdict::Blocked, .. } => "block stops a swing",
    Event::Used(_, Power::Block) if state.is_running(Power::Upgrade) => "block during upgrade",
    Event::Blow { verdict: Verdict::Slammed { occupied: false }, .. } => "slam, empty",
    Event::Blow { verdict: Verdict::Slammed { occupied: true }, .. } => "slam, with Pin",
    Event::Overruled(_, Power::Block) => "slam ends block",
    Event::Overruled(_, Power::Trap) => "slam ends marking",
    Event::TrapsCleared => "slam clears traps",
    Event::Refused(_, Power::Block) => "slam refuses block",
    Event::Refused(_, Power::Trap) => "slam refuses trap",
    Event::Refused(..) if starts_slam(events) => "slam wins a tie",
    Event::Blow { verdict: Verdict::UpgradedHit, .. } => "upgrade, hit",
    Event::Blow { verdict: Verdict::Miss, .. } if state.is_running(Power::Upgrade) => "upgrade, miss",
    Event::Blow { verdict: Verdict::Disarmed { occupied: false }, .. } => "upgrade on trap, empty",
    Event::Blow { verdict: Verdict::Disarmed { occupied: true }, .. } => "upgrade on trap, with Pin",
    Event::Used(_, Power::ExtraTime) => "extra time",
    Event::Used(_, Power::ExtraTime) if state.extra_times == tuning.max_extra_times => "last extra time",
    Event::HalfTime => "half time",
    Event::MatchEnded if MoleHole::outcome(state) == Some(Outcome::Won(Seat::First)) => "first seat wins",
    Event::MatchEnded if MoleHole::outcome(state) == Some(Outcome::Won(Seat::Second)) => "second seat wins",
    Event::MatchEnded if MoleHole::outcome(state) == Some(Outcome::Draw) => "draw",
}

fn starts_slam(events: &[Event]) -> bool {
    let is_slam = |event: &Event| matches!(event, Event::Used(_, Power::Slam));
    events.iter().any(is_slam)
}
