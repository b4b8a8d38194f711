//! The ready card (P6): the goal, a practice match, and each person's controls.
//!
//! Presses here are for the practice, so only Enter, Start and the button say "ready". Each gamepad
//! or phone speaks for its player, and the desk for whoever sits there.

mod layout;
mod looping_match;
mod others;
mod phone;
mod practice;
#[cfg(test)]
mod tests;

use super::controls::{self, Footer, PlayerCard, Tryout};
use super::news;
use super::readiness::Lineup;
use crate::app::devices::{DeviceId, Seating};
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::session::Party;
use crate::sim::MAX_SLOTS;
use layout::{Layout, People};
use others::Other;
use practice::{Attempt, Practice};

const ENTERS: [Control; 2] = [Key(KeyCode::Enter), Key(KeyCode::KpEnter)];
const SWAP_KEY: Control = Key(KeyCode::Tab);
const SWAP_BUTTON: Control = Pad(PadButton::North);
/// While Enter plays in the practice, it says "ready" by being held for this long.
const HOLD_SECONDS: f32 = 1.0;
/// A start that takes longer is waiting for a far player's line.
const LATE_SECONDS: f32 = 2.0;

/// Until then, a press may have been meant for the page before.
const SETTLED_SECONDS: f32 = 0.7;

/// The player wants to go back to the party.
#[derive(PartialEq, Eq)]
pub struct Leave;

#[derive(Default)]
pub struct ReadyCard {
    lineup: Lineup,
    practice: Option<Practice>,
    /// By slot.
    tryouts: [Tryout; MAX_SLOTS],
    ready: Vec<Slot>,
    /// Whether someone practises by keyboard in a game that uses Enter, so that a tap is a move.
    enter_plays: bool,
    enter_held_s: f32,
    scroll: Scroll,
    age_s: f32,
    has_been_tried: bool,
    /// Its age when everyone had become ready.
    all_ready_at_s: Option<f32>,
}

impl ReadyCard {
    /// Starts afresh if the match or its players have changed.
    pub fn follow(&mut self, party: &Party, setup: &Setup, real: &Presenter, app: &App) {
        let lineup = Lineup::of(party);
        if self.lineup != lineup {
            *self = Self {
                lineup,
                practice: Some(Practice::new(setup, party, real, app)),
                // Or a tap that was meant as a move would say "ready".
                enter_plays: self.enter_plays,
                ..Self::default()
            };
        }
    }

    /// Seconds since it began to show this match.
    pub fn age_s(&self) -> f32 {
        self.age_s
    }

    /// Whether someone has pressed a control in the practice, and so wants longer.
    pub fn has_been_tried(&self) -> bool {
        self.has_been_tried
    }

    pub fn ready_everyone(&mut self) {
        self.ready = Slot::ALL.to_vec();
    }

    /// Whether everyone here has said so.
    pub fn is_ready(&self, seating: &Seating) -> bool {
        !self.ready.is_empty() && seating.seated().all(|(slot, _)| self.ready.contains(&slot))
    }

    pub fn frame(
        &mut self,
        ui: &mut Ui,
        app: &App,
        real: &Presenter,
        party: &Party,
    ) -> Option<Leave> {
        ui.sound.tune(Tune::Fair);
        ui.part("controls");
        self.age_s += ui.dt();
        let has_swap = self.practice.as_ref().is_some_and(Practice::has_other_role);
        let (seating, layout) = (
            &real.seating,
            Layout::of(ui, real.seating.seated().count(), has_swap),
        );
        let cards = self.listen(ui, app, real, layout.picture);
        let mut leaves = self.obey(ui, app, seating, party, &cards);
        leaves |= ui.page(games::title(party.game()));
        let has_pad = seating
            .seated()
            .any(|(_, holding)| holding.kind() == DeviceKind::Pad);
        if has_pad {
            let select = Pad(PadButton::Select).label(app.devices.layout());
            (ui.canvas).keycaps(&[select], layout.back_key);
        }
        if let Some(practice) = &mut self.practice {
            practice.play(ui.dt(), ui);
            draw_practice(&mut ui.canvas, practice, &layout, party.game(), &cards);
            if has_swap && swap_button(ui, app, seating, layout.swap) {
                practice.swap_roles(party);
            }
        }
        self.draw_people(ui, &layout.people, &cards, &others::of(seating, party));
        self.ready_button(ui, layout.ready, seating, party);
        leaves.then_some(Leave)
    }

    fn draw_people(
        &mut self,
        ui: &mut Ui,
        people: &People,
        cards: &[PlayerCard],
        others: &[Other],
    ) {
        let draw_cards = |canvas: &mut Canvas, places: &[Rect]| {
            for (card, &rect) in cards.iter().zip(places) {
                let (tryout, footer) = (&self.tryouts[card.slot.index()], self.footer(card));
                card.draw(canvas, rect, tryout, Some(footer));
            }
        };
        match people {
            People::Placed(places, room) => {
                draw_cards(&mut ui.canvas, places);
                others::draw(&mut ui.canvas, others, *room, others.len().max(3));
            }
            People::Stacked(window) => {
                let (mut scroll, others_height) = (self.scroll, 42.0 * others.len() as f32);
                let height = controls::stacked_height(cards) + 16.0 + others_height;
                ui.scrolled(*window, height, &mut scroll, |ui, mut all| {
                    let room = all.cut_bottom(others_height, 0.0);
                    draw_cards(&mut ui.canvas, &controls::stack(cards, all));
                    others::draw(&mut ui.canvas, others, room, others.len());
                });
                self.scroll = scroll;
            }
        }
    }

    /// Gives the frame's presses to the practice, and lights them on the cards, which it returns.
    fn listen(&mut self, ui: &Ui, app: &App, real: &Presenter, picture: Rect) -> Vec<PlayerCard> {
        let Some(practice) = &mut self.practice else {
            return Vec::new();
        };
        let plays = |control| self.enter_plays || !ENTERS.contains(&control);
        let picture = ui.canvas.on_wide(picture);
        let attempts = practice.listen(&app.devices.within(picture, plays), real, &ui.sound);
        let (mut cards, keyboard) = (controls::cards(practice.view()), app.devices.layout());
        // The goal's line then speaks to both sides, so each card says which is its own.
        let side = |card: &PlayerCard| practice.view().side(card.slot);
        if cards.iter().any(|card| side(card) != side(&cards[0])) {
            cards
                .iter_mut()
                .for_each(|card| card.briefing.role = side(card));
        }
        self.tryouts.iter_mut().for_each(|it| it.fade(ui.dt()));
        for Attempt {
            slot,
            source,
            event,
        } in attempts
        {
            let is_meant =
                !matches!(event, ControlEvent::Pointer(_)) && self.age_s > SETTLED_SECONDS;
            self.has_been_tried |= is_meant;
            self.enter_plays |=
                source == DeviceId::Keys && ENTERS.iter().any(|&it| is_used(&cards, it));
            let card = cards.iter().find(|card| card.slot == slot);
            let tried = match (event.pressed(), event) {
                _ if source == DeviceId::Touch => card.and_then(PlayerCard::first_control),
                (Some(control @ Control::Phone(_)), _) => {
                    card.and_then(|card| card.line_of(control.label(keyboard)))
                }
                (Some(control), _) => Some(control.label(keyboard)),
                (None, ControlEvent::Stick(_)) => Some(tr!("control-stick")),
                (None, _) => Some(tr!("control-mouse")),
            };
            if let Some(tried) = tried {
                self.tryouts[slot.index()].light(tried);
            }
        }
        if !self.enter_plays {
            // Nobody is invited to try a key that would start the match.
            let enter = ENTERS[0].label(keyboard);
            cards.iter_mut().for_each(|card| card.spare(&enter));
        }
        cards
    }

    /// Acts on the presses that are the card's own. True if one of them leaves.
    fn obey(
        &mut self,
        ui: &mut Ui,
        app: &App,
        seating: &Seating,
        party: &Party,
        cards: &[PlayerCard],
    ) -> bool {
        let is_enter_down = (app.devices.held().iter()).any(|(_, it)| ENTERS.contains(it));
        self.enter_held_s = if self.enter_plays && is_enter_down {
            self.enter_held_s + ui.dt()
        } else {
            0.0
        };
        if self.enter_held_s >= HOLD_SECONDS {
            self.say_ready(ui, seating, DeviceId::Keys);
        }
        let press = ui.press();
        let Some((source, control)) = press.filter(|&(_, it)| it != Mouse(MouseButton::Left))
        else {
            // The repeats of a held key or stick are no menu's either.
            ui.swallow_directions();
            return false;
        };
        ui.swallow();
        match control {
            _ if ENTERS.contains(&control) && self.enter_plays => {}
            Key(KeyCode::Enter | KeyCode::KpEnter) | Pad(PadButton::Start) => {
                self.say_ready(ui, seating, source)
            }
            Key(KeyCode::Escape) => return true,
            _ if is_used(cards, control) => {}
            Pad(PadButton::Select) => return true,
            SWAP_KEY | SWAP_BUTTON => {
                if let Some(practice) = self.practice.as_mut().filter(|it| it.has_other_role()) {
                    ui.sound.play(Sfx::UI_CONFIRM);
                    practice.swap_roles(party);
                }
            }
            _ => {}
        }
        false
    }

    /// A device that nobody holds speaks for everyone.
    fn say_ready(&mut self, ui: &Ui, seating: &Seating, source: DeviceId) {
        let slots: Vec<_> = match source {
            DeviceId::Pad(_) | DeviceId::Phone(_) => {
                seating.slot_of_device(source).into_iter().collect()
            }
            _ => {
                self.enter_plays = false;
                seating.at_desk().collect()
            }
        };
        if seating.lacks_device() {
            return ui.sound.play(Sfx::UI_ERROR);
        }
        ui.sound.play(Sfx::UI_READY);
        if slots.is_empty() {
            self.ready_everyone();
        }
        if let Some(practice) = &mut self.practice {
            slots.iter().for_each(|&slot| practice.hand_back(slot));
        }
        self.ready.retain(|slot| !slots.contains(slot));
        self.ready.extend(slots);
    }

    fn footer(&self, card: &PlayerCard) -> Footer {
        let (text, done) = match card.player.device {
            _ if self.ready.contains(&card.slot) => (tr!("party-ready"), 1.0),
            Some(DeviceKind::Pad) => (tr!("ready-by-pad"), 0.0),
            Some(DeviceKind::Keys) if self.enter_plays => {
                (tr!("ready-by-holding"), self.enter_held_s / HOLD_SECONDS)
            }
            Some(DeviceKind::Keys) => (tr!("ready-by-keys"), 0.0),
            Some(DeviceKind::Touch | DeviceKind::Phone) => (tr!("ready-by-touch"), 0.0),
            _ => (tr!("ready-by-pointer"), 0.0),
        };
        Footer { text, done }
    }

    fn ready_button(&mut self, ui: &mut Ui, rect: Rect, seating: &Seating, party: &Party) {
        let is_awaited = |player: &crate::session::Player| !player.is_here && !player.is_ready;
        // It keeps the focus from the other buttons.
        ui.focus_next();
        let missing = news::missing(seating, party, false).filter(|_| seating.lacks_device());
        let is_all_ready = self.is_ready(seating) && !party.players.iter().any(is_awaited);
        self.all_ready_at_s = is_all_ready.then(|| self.all_ready_at_s.unwrap_or(self.age_s));
        let is_late = (self.all_ready_at_s).is_some_and(|at_s| self.age_s > at_s + LATE_SECONDS);
        let waiting = match (missing, self.is_ready(seating)) {
            (Some(missing), _) => missing,
            (_, true) if !is_all_ready => tr!("play-waiting"),
            (_, true) if is_late => tr!("play-connecting"),
            (_, true) => tr!("play-starting"),
            (_, false) => {
                if ui.button_in(rect, tr!("play-start"), DEEP_GREEN) {
                    self.say_ready(ui, seating, DeviceId::Mouse);
                }
                return;
            }
        };
        ui.area(rect);
        (ui.canvas).rounded(rect, 18.0, INK.with_alpha(0.8));
        (ui.canvas).text(waiting, rect.inset(6.0), Style::new(24.0).color(GOLD));
    }
}

/// Whether a control does something in the game for someone here.
fn is_used(cards: &[PlayerCard], control: Control) -> bool {
    cards.iter().any(|card| card.player.uses(control))
}

/// The goal, and the picture in a frame that says what it is.
fn draw_practice(
    canvas: &mut Canvas,
    practice: &Practice,
    layout: &Layout,
    game: GameId,
    cards: &[PlayerCard],
) {
    // People on different sides get the game's own line, which has both.
    let mut goals = cards.iter().map(|card| practice.view().goal(card.slot));
    let goal = goals.next().flatten();
    let goal = goal.filter(|first| goals.all(|other| other.as_ref() == Some(first)));
    let style = canvas
        .pick(Style::new(28.0).one_line(), Style::new(25.0))
        .outlined();
    canvas.text(goal.unwrap_or(games::goal(game)), layout.goal, style);

    let (sign, is_watched) = (layout.sign, practice.taken_over().is_empty());
    let frame = layout.picture.combine_with(sign).inset(-10.0);
    let frame = Rect {
        h: frame.h - 7.0,
        ..frame
    };
    canvas.rounded(frame, 14.0, Paint::fill(GOLD).fade_to(ORANGE).inked());
    practice.draw(canvas, layout.picture);
    canvas.rounded(layout.picture.inset(-2.0), 4.0, Paint::stroke(3.0, INK));
    let tag = Rect::new(sign.x, sign.y + 4.0, 132.0, sign.h - 10.0);
    canvas.rounded(tag, 13.0, INK);
    canvas.text(
        tr!("ready-practice"),
        tag,
        Style::new(20.0).color(GOLD).one_line(),
    );
    let words = match cards {
        _ if !is_watched => tr!("ready-practising"),
        [only] if only.player.device.is_some_and(DeviceKind::points) => tr!("ready-try-picture"),
        _ => tr!("ready-try-controls"),
    };
    let room = Rect::new(
        tag.right() + 8.0,
        tag.y - 2.0,
        sign.w - tag.w - 12.0,
        tag.h + 4.0,
    );
    canvas.text(words, room, Style::new(22.0).color(INK));
}

/// True when it is clicked. It shows the key and the pad's button that do the same.
fn swap_button(ui: &mut Ui, app: &App, seating: &Seating, rect: Rect) -> bool {
    let holds = |kind| seating.seated().any(|(_, holding)| holding.kind() == kind);
    let shortcuts = [(DeviceKind::Keys, SWAP_KEY), (DeviceKind::Pad, SWAP_BUTTON)].into_iter();
    let shortcuts = shortcuts.filter(|&(kind, _)| holds(kind));
    let caps = Vec::from_iter(shortcuts.map(|(_, control)| control.label(app.devices.layout())));
    let mut response = ui.area(rect);
    // Enter is never its key, even under the pointer.
    response.focused = false;
    ui.raised(rect, PLUM, response, |canvas, face| {
        let inside = centred(Vec2::ZERO, face.w - 24.0, face.h - 10.0);
        let room = Rect {
            w: inside.w - canvas.keycaps(&caps, inside),
            ..inside
        };
        canvas.text(
            tr!("ready-other-role"),
            room,
            canvas
                .pick(Style::new(22.0).one_line(), Style::new(24.0))
                .outlined(),
        );
    });
    response.clicked
}
