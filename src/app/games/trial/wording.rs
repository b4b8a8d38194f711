//! The words for things, plans and events.

use super::offers::Part;
use super::pieces;
use crate::app::prelude::*;
use crate::bots::trial::Aim;
use crate::sim::Tuning as _;
use crate::sim::trial::{
    Action, Board, Card, Command, Event, Haunt, Map, Refusal, Route, Side, Trial, Tuning, Unit,
    Word, amounts,
};

/// The name of a unit, tool, effect, zone or action.
pub fn name(name: &str) -> Phrase {
    tr!(format!("trial-{name}"))
}

/// The name of whoever is in a slot. A damaged board may name a slot that nobody is in.
pub fn player(frame: &Frame<Trial>, slot: Slot) -> Phrase {
    let player = frame.players.get(slot.index());
    player.map_or_else(|| Player::nameless(slot).name, |it| it.name.clone())
}

/// What that thing does, with this match's numbers.
pub fn about(name: &str, tuning: &Tuning) -> Phrase {
    let name = if name == "collapse" && tuning.is_short() {
        "short"
    } else {
        name
    };
    let values: &[i32] = bytemuck::cast_slice(std::slice::from_ref(tuning));
    let fields = Tuning::FIELDS.iter().zip(values);
    let phrase = tr!(format!("trial-about-{name}"))
        .with("first_collapse", tuning.first_collapse())
        .with("might", amounts::might(tuning));
    fields.fold(phrase, |phrase, (field, &value)| {
        phrase.with(field.name, value)
    })
}

/// What a plan's card does for the unit that plays it.
pub fn about_card(tuning: &Tuning, board: &Board, plan: Command) -> Phrase {
    let (unit, card) = (plan.unit, plan.card);
    let text = match unit {
        Unit::Trapper => about(&format!("trapper-{}", card.name()), tuning),
        _ => about(card.name(), tuning),
    };
    let paths = |card| amounts::paths(tuning, board, unit, card) as i32;
    let evasion = unit.row().evasion[Card::Crouch as usize](tuning);
    text.with("sprint_paths", paths(Card::Sprint))
        .with("crouch_paths", paths(Card::Crouch))
        .with("crouch_evasion", evasion)
}

/// A thing's name, and what it does.
pub fn explained(thing: &str, tuning: &Tuning) -> Phrase {
    labelled(name(thing), about(thing, tuning))
}

pub fn labelled(what: Phrase, text: Phrase) -> Phrase {
    tr!("trial-explained", what = what, text = text)
}

/// What a unit is now, as the name of its texts.
pub fn kind(board: &Board, unit: Unit) -> &'static str {
    match (board.is_spirit(unit), unit.row().side) {
        (false, _) => unit.name(),
        (true, Side::Survivors) => "ghost",
        (true, Side::Horrors) => "wisp",
    }
}

/// Whom a slot plays now, in the same words in every round.
pub fn role(board: &Board, slot: Slot) -> Phrase {
    let side = board.side_of(slot);
    let own = side
        .units()
        .find(|&unit| !board.is_shared(unit) && board.owner(unit) == slot);
    let called = |unit| name(kind(board, unit));
    match (own, side.units().find(|&unit| board.is_shared(unit))) {
        (Some(own), Some(shared)) => tr!(
            "trial-role-pair",
            own = called(own),
            shared = called(shared)
        ),
        (Some(own), None) if board.people(side).count() > 1 => called(own),
        _ => name(side.name()),
    }
}

/// What a command does, without its target, as the name of its icon and texts.
pub fn verb(command: Command) -> &'static str {
    match command.action {
        Action::Wait if command.route != Route::STAY => "walk",
        Action::Wait | Action::Share(_) => "wait",
        Action::Repair => "repair",
        Action::Cleanse => "cleanse",
        Action::SetTrap => "trap",
        Action::Block(_) => "block",
        Action::Hex(hex) => hex.name(),
        Action::Use(tool, _) => tool.name(),
        Action::Haunt(haunt) => haunt.name(),
    }
}

/// What a command does, and to what.
pub fn plan(board: &Board, command: Command) -> Phrase {
    let place = |zone| name(board.map().zone_name(zone));
    let phrase = tr!(format!("trial-plan-{}", verb(command)));
    if let Action::Haunt(Haunt::Spook(zone) | Haunt::Beckon(zone)) = command.action {
        return phrase.with("zone", place(zone));
    }
    match Aim::of(board, command) {
        Aim::Generator(zone) | Aim::Zone(zone) => phrase.with("zone", place(zone)),
        Aim::Unit(unit) => phrase.with("target", name(unit.name())),
        Aim::Path(path) => {
            let [one, other] = board.map().ends(path).map(place);
            phrase.with("zone", one).with("other", other)
        }
        Aim::Hex(_) => phrase,
    }
}

/// One part of a plan: the name of its icon, and its words.
pub fn part(board: &Board, command: Command, part: Part) -> (&'static str, Phrase) {
    let (card, verb) = (command.card.name(), verb(command));
    match part {
        Part::Card => (card, name(card)),
        Part::Place => (
            "place",
            name(board.map().zone_name(command.destination(board))),
        ),
        Part::Action if board.walks(command.unit) => (verb, name(verb)),
        Part::Action => (verb, plan(board, command)),
    }
}

/// Why a choice is refused.
pub fn reason(refusal: Refusal) -> Phrase {
    tr!(format!("trial-refused-{}", refusal.name()))
}

/// An event in words.
pub fn sentence(map: Map, event: Event) -> Option<Phrase> {
    let sentence = event.sentence(map)?;
    let fill = |phrase: Phrase, (gap, word)| match word {
        Word::Number(number) => phrase.with(gap, i32::from(number)),
        Word::Name(text) => phrase.with(gap, name(text)),
    };
    Some(
        sentence
            .words
            .into_iter()
            .fold(tr!(format!("trial-log-{}", sentence.key)), fill),
    )
}

/// How a roll went, in a word, and its colour.
pub fn verdict(roll: Event) -> Option<(Phrase, Color)> {
    match roll {
        Event::SkillCheck(_, _, verdict) => Some((
            name(verdict.name()),
            [pieces::alarm(), GREEN, GOLD][verdict as usize],
        )),
        Event::Evasion { face, needed, .. } if face >= needed => Some((tr!("trial-evaded"), SKY)),
        Event::Evasion { .. } => Some((tr!("trial-hit"), pieces::alarm())),
        Event::Retried { .. } => Some((tr!("trial-retried"), GREEN)),
        _ => None,
    }
}
