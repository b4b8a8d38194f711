//! What a thorough test of MoleHole should reach.

use crate::sim::molehole::{Board, Event, Hole, MoleHole, Power, Role, State, Tuning, Verdict};
use crate::sim::{Game, Outcome, Seat, sole_winner};

pub const OF_DUELS: &[&str] = &["dodge", "box by coin"];
pub const OF_CROWDS: &[&str] = &[
    "heads bump",
    "hole taken",
    "treat stolen",
    "mole smashes a lid",
];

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
    Event::Blow { verdict: Verdict::Hat, .. } => "hard hat",
    Event::HatBack(_) => "hard hat back",
    Event::RoundStarted if state.board() == Some(Board::Meadow) => "board: meadow",
    Event::RoundStarted if state.board() == Some(Board::Beach) => "board: beach",
    Event::RoundStarted if state.board() == Some(Board::Factory) => "board: factory",
    Event::Ate { .. } => "treat",
    Event::Ate { .. } if state.is_frenzy() => "treat in the frenzy",
    Event::TreatVanished(_) => "treat left",
    Event::Popped(mole, hole) if state.eating(mole).is_some() && is_dazed_in(state, hole) => "treat stolen",
    Event::Bumped(..) => "heads bump",
    Event::Barred(_, hole) if state.mole_in(hole).is_some() => "hole taken",
    Event::Barred(_, hole) if state.is_flooded(hole) => "hole flooded",
    Event::Washed(..) => "washed down",
    Event::TreatGrew(..) => "treat grows",
    Event::Blow { verdict: Verdict::Fetched, .. } => "box by a blow",
    Event::TrapSprung(..) => "trap pays its owner",
    Event::LidSmashed(slot, _) if state.role(slot) == Role::Pom => "gavel smashes a lid",
    Event::LidSmashed(slot, _) if state.role(slot) == Role::Pin => "mole smashes a lid",
    Event::MatchEnded if MoleHole::outcome(state) == Some(Outcome::Won(Seat::First)) => "first seat wins",
    Event::MatchEnded if MoleHole::outcome(state) == Some(Outcome::Won(Seat::Second)) => "second seat wins",
    Event::MatchEnded if sole_winner(&MoleHole::ranks(state).unwrap_or_default()).is_none() => "draw",
}

fn is_dazed_in(state: &State, hole: Hole) -> bool {
    let mut pins = state.moles().map(|mole| state.pin(mole));
    pins.any(|pin| pin.daze_frames > 0 && pin.last_hole() == hole)
}

fn starts_slam(events: &[Event]) -> bool {
    let is_slam = |event: &Event| matches!(event, Event::Used(_, Power::Slam));
    events.iter().any(is_slam)
}
