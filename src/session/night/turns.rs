//! Who plays a night's next match, when not everyone can (N2).

use std::cmp::Reverse;

use super::Night;
use crate::session::{Device, MemberId, Player};
use crate::sim::{MAX_SLOTS, Rng};

/// For each entrant, whether they play. Everyone who is `present` is an entrant.
pub(super) fn choose(night: &Night, present: &[Player]) -> Vec<bool> {
    let is_on_sofa = |it: &Player| it.member == MemberId::HOST && it.person.level().is_none();
    let borrows = |it: &Player| is_on_sofa(it) && it.person.device == Device::Shared;
    let equipped = || present.iter().filter(|it| !borrows(it));
    let places = equipped().count().min(MAX_SLOTS);
    let mut devices = equipped().filter(|it| is_on_sofa(it)).count();

    let mut queue = Vec::from_iter(
        present
            .iter()
            .filter_map(|it| Some((night.index_of(it)?, it))),
    );
    // The first match is for the first to come, so that it doesn't change as others join.
    if !night.played.is_empty() {
        Rng::new(!night.id ^ night.played.len() as u64).shuffle(&mut queue);
    }
    queue.sort_by_key(|&(index, _)| {
        let entrant = &night.entrants[index];
        // Two halves that simply took turns would never meet.
        let mixes = present.len() == 2 * places || night.is_finale;
        let rests = if mixes {
            entrant.rests / 2
        } else {
            entrant.rests
        };
        let tickets = night.is_finale.then_some(entrant.tickets);
        (entrant.turns, Reverse(rests), Reverse(tickets))
    });

    let has_device = |&(_, player): &(usize, &Player)| {
        !is_on_sofa(player) || devices.checked_sub(1).map(|left| devices = left).is_some()
    };
    let mut chosen = vec![false; night.entrants.len()];
    for (index, _) in queue.into_iter().filter(has_device).take(places) {
        chosen[index] = true;
    }
    chosen
}
