//! A phone's stick and two buttons, or four cards while there is something to choose. Its hunch
//! shows nowhere else.

use super::pictures::{self, Face};
use super::{Frame, asking, hud, input, reveal};
use crate::app::phones::{Art, Button, Layout, Panel};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Ability, Direction, Event, Feature, Hunter, Phase};

/// The actions, in the order of [`Direction::ALL`].
const DIRECTIONS: [&str; 4] = ["up", "left", "right", "down"];

pub fn panel(frame: &Frame, slot: Slot, buzz: u32) -> Panel {
    let state = &frame.predicted;
    let panel = match state.phase() {
        Phase::Hunters | Phase::Abilities => choosing(frame, slot),
        Phase::Reading if !input::is_opening(state) => answers(frame, slot),
        _ => steering(frame, slot),
    };
    Panel {
        role: Some(pictures::text(state.player(slot).hunter().name(), "")),
        score: Some(reveal::shown_score(frame, slot)),
        buzz,
        ..panel
    }
}

fn icon(name: &str) -> Art {
    Art::new(pictures::icon_art(name))
}

fn ability_button(name: &str, ability: Ability) -> Button {
    Button::new(name, [icon(ability.name())]).label(pictures::text(ability.name(), ""))
}

fn steering(frame: &Frame, slot: Slot) -> Panel {
    let state = &frame.predicted;
    let note = match (state.phase(), state.player(slot).hunch()) {
        (Phase::Title | Phase::Parade, _) => tr!("ghost-yard-watch"),
        (Phase::Over, _) => tr!("phone-menu"),
        (_, Some(hunch)) => tr!("ghost-yard-your-hunch", answer = answer(frame, hunch)),
        (_, None) => tr!("ghost-yard-stand"),
    };
    let charge = match state.phase() {
        Phase::Arena => hud::charge(frame, slot),
        _ => 0.0,
    };
    let ability = ability_button("ability", state.ability(slot));
    let shove = Button::new("shove", [icon("shove")]).label(tr!("ghost-yard-hint-shove"));
    Panel {
        note: Some(note),
        layout: Layout::Stick,
        side: vec![ability.color(DEEP_GREEN).charged(charge), shove.color(RED)],
        ..Panel::default()
    }
}

fn answer(frame: &Frame, platform: Direction) -> Phrase {
    let question = frame.predicted.question();
    asking::answer_words(question, platform).unwrap_or(question.answers[platform as usize].into())
}

fn answers(frame: &Frame, slot: Slot) -> Panel {
    let question = frame.predicted.question();
    let card = |platform: Direction| {
        let value = question.answers[platform as usize];
        let art = question.topic().answer_feature().map(|it| match it {
            Feature::Way => Art::arrow(value.into()),
            feature => Art::new(pictures::feature_art(feature, value)),
        });
        let is_marked = frame.predicted.player(slot).hunch() == Some(platform);
        Button {
            is_marked,
            badge: is_marked.then(|| icon("hunch")),
            ..Button::new(DIRECTIONS[platform as usize], art).label(answer(frame, platform))
        }
    };
    Panel {
        note: Some(asking::sentence(question.topic(), question.subject)),
        layout: Layout::Cross,
        main: Direction::ALL.map(card).into(),
        ..Panel::default()
    }
}

fn hunter_art(hunter: Hunter, face: Face) -> [Art; 2] {
    let [body, face] = pictures::hunter_art(hunter, face).map(Art::new);
    [body.painted(), face]
}

fn choosing(frame: &Frame, slot: Slot) -> Panel {
    let (state, player) = (&frame.predicted, frame.predicted.player(slot));
    let undo = Button::worded("ability", tr!("ghost-yard-undo"), DUSK);
    if state.has_chosen(slot) {
        return Panel {
            note: Some(tr!("ghost-yard-ready")),
            picture: hunter_art(player.hunter(), Face::Gloat).into(),
            side: vec![undo],
            ..Panel::default()
        };
    }
    let confirm = Button::worded("shove", tr!("ghost-yard-confirm"), DEEP_GREEN);
    if state.phase() == Phase::Abilities {
        let open = &player.abilities()[usize::from(player.locked)..];
        let card = |&ability: &Ability| Button {
            is_marked: open.first() == Some(&ability),
            detail: Some(pictures::text(ability.name(), "-about")),
            ..ability_button(DIRECTIONS[ability as usize], ability)
        };
        let cards = Ability::ALL.iter().filter(|ability| open.contains(ability));
        return Panel {
            note: Some(tr!("ghost-yard-round", n = player.locked + 1)),
            layout: Layout::List,
            main: cards.map(card).collect(),
            side: vec![undo, confirm],
            ..Panel::default()
        };
    }
    let card = |hunter: Hunter| Button {
        is_marked: hunter == player.hunter(),
        label: Some(pictures::text(hunter.name(), "")),
        ..Button::new(DIRECTIONS[hunter as usize], hunter_art(hunter, Face::Idle))
    };
    let swap = Button {
        detail: Some(tr!("ghost-yard-swap")),
        ..ability_button("ability", player.abilities()[0])
    };
    let swap = frame.tuning.is_party().then_some(swap);
    Panel {
        note: Some(tr!("ghost-yard-choose-hunter")),
        layout: Layout::Cross,
        main: Hunter::ALL.map(card).into(),
        side: swap.into_iter().chain([confirm]).collect(),
        ..Panel::default()
    }
}

/// Whose phones buzz: those who are struck or caught, and everyone's when the cards come.
pub fn felt_by(event: Event, frame: &Frame) -> Vec<Slot> {
    match event {
        Event::Shoved(slot, _) | Event::Blasted(slot) | Event::Snared(slot) => vec![slot],
        Event::Clashed(one, other) => vec![one, other],
        Event::Began(Phase::Reading) => frame.predicted.slots().collect(),
        _ => Vec::new(),
    }
}
