//! What a unit can act on, with every way of doing so, and why it can't act on the rest.

use crate::bots::trial::{Aim, aims, plans};
use crate::sim::trial::{
    Action, Board, Card, Command, Refusal, Tuning, Unit, Zone, amounts, check, passage, repertoire,
};

/// Something to act on.
pub struct Offer {
    pub aim: Aim,
    /// Best first, and never empty.
    pub plans: Vec<Command>,
}

/// A part of a plan that can be changed. Each leaves those before it as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Action,
    Card,
    Place,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Action, Self::Card, Self::Place];

    fn is_alike(self, board: &Board, one: Command, other: Command) -> bool {
        match self {
            Self::Action => one.action == other.action,
            Self::Card => one.card == other.card,
            Self::Place => one.destination(board) == other.destination(board),
        }
    }
}

impl Offer {
    /// `plan` with the next choice for one part, if there is another. Going round comes to them all.
    pub fn changed(&self, board: &Board, plan: Command, part: Part) -> Option<Command> {
        let mut choices: Vec<Command> = Vec::new();
        for &other in &self.plans {
            let mut kept = Part::ALL.into_iter().filter(|&earlier| earlier < part);
            if kept.all(|earlier| earlier.is_alike(board, plan, other))
                && !choices.iter().any(|&it| part.is_alike(board, it, other))
            {
                choices.push(other);
            }
        }
        let now = choices
            .iter()
            .position(|&it| part.is_alike(board, it, plan))?;
        (choices.len() > 1).then(|| choices[(now + 1) % choices.len()])
    }
}

/// The generator or the Totem that stands in a zone.
pub fn fixture(board: &Board, zone: Zone) -> Option<Aim> {
    let totem = &board[Unit::Totem];
    match board.map().generator(zone) {
        Some(_) => Some(Aim::Generator(zone)),
        None => (totem.in_play() && totem.zone() == zone).then_some(Aim::Unit(Unit::Totem)),
    }
}

/// All that a unit can act on. Merely going to something that it could work on is one more way of
/// acting on that, so that a zone has one bubble.
pub fn of(tuning: &Tuning, board: &Board, unit: Unit) -> Vec<Offer> {
    let offer = |aim| Offer {
        aim,
        plans: plans(tuning, board, unit, aim),
    };
    let mut offers = Vec::from_iter(aims(tuning, board, unit).into_iter().map(offer));
    for zone in Zone::all().filter(|_| board.walks(unit)) {
        let place = |aim| offers.iter().position(|offer| offer.aim == aim);
        if let Some((work, walk)) = fixture(board, zone)
            .and_then(place)
            .zip(place(Aim::Zone(zone)))
        {
            let walks = std::mem::take(&mut offers[walk].plans);
            offers[work].plans.extend(walks);
        }
    }
    offers.retain(|offer| !offer.plans.is_empty());
    offers
}

/// Why a unit can't act on something that isn't on offer.
pub fn refusal(tuning: &Tuning, board: &Board, unit: Unit, aim: Aim) -> Refusal {
    let actions = repertoire(board, unit);
    let zone = match aim {
        Aim::Generator(zone) | Aim::Zone(zone) => Some(zone),
        Aim::Unit(Unit::Totem) if actions.contains(&Action::Cleanse) => {
            Some(board[Unit::Totem].zone())
        }
        _ => None,
    };
    if let Some(zone) = zone.filter(|_| board.walks(unit)) {
        return why_unreachable(tuning, board, unit, zone);
    }
    let commands = actions
        .into_iter()
        .map(|action| Command::in_place(unit, action));
    let mut aimed = commands.filter(|&command| Aim::of(board, command) == aim);
    let refusal = aimed.find_map(|command| check(tuning, board, command).err());
    refusal.unwrap_or(Refusal::Unable)
}

fn why_unreachable(tuning: &Tuning, board: &Board, unit: Unit, zone: Zone) -> Refusal {
    let (map, here) = (board.map(), board[unit].zone());
    let closed = map
        .path_between(here, zone)
        .and_then(|path| passage(board, unit, path).err());
    let distance = map.distance(unit.row().side, board.round(), here, zone) as usize;
    closed.unwrap_or(
        if distance > amounts::paths(tuning, board, unit, Card::Sprint) {
            Refusal::TooFar
        } else {
            Refusal::Blocked
        },
    )
}
