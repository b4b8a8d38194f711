//! The ready card: the goal, a picture of the game, and each person's controls to try out.
//!
//! Presses here are for trying, so only Enter, Start and the button say "ready". Each gamepad
//! speaks for its player, and the desk for whoever sits there.

use super::controls::{self, Spot, Tryout};
use super::demo::Demo;
use super::readiness::Lineup;
use crate::app::devices::{DeviceEvent, Seating, Source};
use crate::app::games::Presenter;
use crate::app::prelude::*;
use crate::session::Party;
use crate::sim::MAX_SLOTS;

const PICTURE: Rect = Rect::new(40.0, 154.0, 384.0, 216.0);
const OTHERS: Rect = Rect::new(32.0, 398.0, 400.0, 216.0);
const CARDS: Rect = Rect::new(452.0, 146.0, 796.0, 468.0);
const BUTTON: Rect = Rect::new(470.0, 634.0, 340.0, 62.0);
const GLOW_SECONDS: f32 = 0.4;

/// The player wants to go back to the party.
#[derive(PartialEq, Eq)]
pub struct Leave;

#[derive(Default)]
pub struct ReadyCard {
    lineup: Lineup,
    demo: Option<Demo>,
    /// By slot.
    tryouts: [Tryout; MAX_SLOTS],
    ready: Vec<Slot>,
}

impl ReadyCard {
    /// Starts afresh if the match or its players have changed. True if so.
    pub fn follow(&mut self, party: &Party, setup: &Setup, app: &App) -> bool {
        let lineup = Lineup::of(party);
        let is_new = self.lineup != lineup;
        if is_new {
            *self = Self {
                lineup,
                demo: Some(Demo::new(setup, app)),
                ..Self::default()
            };
        }
        is_new
    }

    /// The names of the controls that a person has tried.
    #[cfg(test)]
    pub fn tried(&self, slot: Slot) -> Vec<Phrase> {
        let tried = self.tryouts[slot.index()].tried.iter();
        tried.map(|(name, _)| name.clone()).collect()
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
        presenter: &Presenter,
        party: &Party,
    ) -> Option<Leave> {
        let (seating, game, dt) = (&presenter.seating, party.game(), ui.dt());
        ui.sound.tune(Tune::Fair);
        ui.part("controls");
        // On a split keyboard Enter is the mouse's player's, who gets to try it once.
        let enter = Key(KeyCode::Enter);
        let is_untried = |slot: Slot| {
            self.tryouts[slot.index()]
                .glow(&[enter.label(app.devices.layout())])
                .is_none()
        };
        let is_enter_for_trying =
            (presenter.owner(Source::Keys, Some(enter))).is_some_and(|slot| {
                Some(slot) != presenter.owner(Source::Keys, None) && is_untried(slot)
            });
        let is_tryout = self.try_out(ui, app, presenter);
        let mut leaves = false;
        match ui.press() {
            Some((_, Mouse(MouseButton::Left))) | None => {}
            Some((source, control)) => {
                ui.swallow();
                match control {
                    Key(KeyCode::Enter) if is_tryout && is_enter_for_trying => {}
                    Key(KeyCode::Enter | KeyCode::KpEnter) | Pad(PadButton::Start) => {
                        self.say_ready(ui, seating, source)
                    }
                    Key(KeyCode::Escape) | Pad(PadButton::Select) => leaves = true,
                    Mouse(MouseButton::Right) | Pad(PadButton::East) => leaves = !is_tryout,
                    _ => {}
                }
            }
        }
        leaves |= ui.page(games::title(game));
        if seating.seated().any(|(_, holding)| !holding.is_at_desk()) {
            let select = Pad(PadButton::Select).label(app.devices.layout());
            ui.canvas
                .keycaps(&[select], Rect::new(196.0, 38.0, 76.0, 34.0));
        }
        let goal = Style::new(28.0).outlined().one_line();
        ui.canvas.text(
            games::goal(game),
            centred((CENTRE.x, 114.0), 1200.0, 40.0),
            goal,
        );
        if let Some(demo) = &mut self.demo {
            demo.frame(&mut ui.canvas, PICTURE, dt);
        }
        draw_others(&mut ui.canvas, presenter, party);
        let spots = controls::draw_cards(&mut ui.canvas, presenter, CARDS, |slot| Tryout {
            footer: Some(self.footer(seating, slot)),
            ..self.tryouts[slot.index()].clone()
        });
        self.try_by_touch(ui, app, presenter, spots);
        self.button(ui, seating, party);
        leaves.then_some(Leave)
    }

    /// Lights up the controls that are pressed. True if the frame's press is on its owner's card.
    fn try_out(&mut self, ui: &Ui, app: &App, presenter: &Presenter) -> bool {
        for (_, glow) in self.tryouts.iter_mut().flat_map(|tryout| &mut tryout.tried) {
            *glow = (*glow - ui.dt() / GLOW_SECONDS).max(0.0);
        }
        let on_card = |source, control, name: &Phrase| {
            let slot = presenter.owner(source, control)?;
            let lines = presenter.view()?.briefing(slot).lines;
            lines
                .iter()
                .any(|line| line.controls.contains(name))
                .then_some(slot)
        };
        let name_of = |control: Control| control.label(app.devices.layout());
        for &event in app.devices.events() {
            let DeviceEvent::Play(source, event) = event else {
                continue;
            };
            let name = match event {
                Event::Stick(tilt) if tilt != Vec2::ZERO => tr!("control-stick"),
                Event::Pointer(_) => tr!("control-mouse"),
                _ => match event.pressed() {
                    Some(control) => name_of(control),
                    None => continue,
                },
            };
            if let Some(slot) = on_card(source, event.pressed(), &name) {
                if event.pressed().is_some() {
                    chime(ui, slot);
                }
                self.tryouts[slot.index()].light(name);
            }
        }
        let press = ui.press();
        press.is_some_and(|(source, control)| {
            on_card(source, Some(control), &name_of(control)).is_some()
        })
    }

    /// A finger's controls are places on the screen, so it tries the lines of its card themselves.
    fn try_by_touch(&mut self, ui: &Ui, app: &App, presenter: &Presenter, spots: Vec<Spot>) {
        let Some(view) = presenter.view() else { return };
        for Spot { slot, label, rect } in spots {
            if view.players()[slot.index()].device != Some(DeviceKind::Touch) {
                continue;
            }
            let is_tapped = app.devices.clicked().iter().any(|&at| rect.contains(at));
            if is_tapped {
                chime(ui, slot);
            }
            if is_tapped || app.devices.touches().any(|touch| rect.contains(touch.at)) {
                self.tryouts[slot.index()].light(label);
            }
        }
    }

    /// A device that nobody holds speaks for everyone.
    fn say_ready(&mut self, ui: &Ui, seating: &Seating, source: Source) {
        if seating.lacks_pad() {
            return ui.sound.play(Sfx::UiError);
        }
        let slots: Vec<_> = match source {
            Source::Pad(_) => seating.holder(source).into_iter().collect(),
            _ => seating.at_desk().collect(),
        };
        ui.sound.play(Sfx::UiReady);
        if slots.is_empty() {
            self.ready_everyone();
        }
        self.ready.retain(|slot| !slots.contains(slot));
        self.ready.extend(slots);
    }

    fn footer(&self, seating: &Seating, slot: Slot) -> (Phrase, Color) {
        let how = match seating.of(slot).map(|holding| holding.kind()) {
            _ if self.ready.contains(&slot) => return (tr!("party-ready"), DEEP_GREEN),
            Some(DeviceKind::Pad) => tr!("ready-by-pad"),
            Some(DeviceKind::Keys) => tr!("ready-by-keys"),
            Some(DeviceKind::Touch) => tr!("ready-by-touch"),
            _ => tr!("ready-by-pointer"),
        };
        (how, PLUM)
    }

    fn button(&mut self, ui: &mut Ui, seating: &Seating, party: &Party) {
        let is_awaited = |player: &crate::session::Player| !player.is_here && !player.is_ready;
        let waiting = match self.is_ready(seating) {
            _ if seating.lacks_pad() => tr!("play-plug-pad"),
            true if party.players.iter().any(is_awaited) => tr!("play-waiting"),
            true => tr!("play-starting"),
            false => {
                ui.focus_next();
                if ui.button_in(BUTTON, tr!("play-start"), DEEP_GREEN) {
                    self.say_ready(ui, seating, Source::Mouse);
                }
                return;
            }
        };
        // It keeps the focus from the Back button.
        ui.focus_next();
        ui.area(BUTTON);
        ui.canvas.text(
            waiting,
            centred(BUTTON.center(), 1000.0, 60.0),
            Style::title(28.0),
        );
    }
}

/// Each slot has a note of its own.
fn chime(ui: &Ui, slot: Slot) {
    ui.sound
        .play(Sfx::UiToggle.pitch(2.0 * slot.index() as f32));
}

/// The bots and the people elsewhere, and whether they are ready.
fn draw_others(canvas: &mut Canvas, presenter: &Presenter, party: &Party) {
    let Some(view) = presenter.view() else { return };
    let others = party
        .by_slot()
        .filter(|&(slot, _)| presenter.seating.of(slot).is_none());
    let others: Vec<_> = others.collect();
    for (index, &(slot, player)) in others.iter().enumerate() {
        let row = OTHERS.row(index, others.len().max(3), 8.0);
        canvas.rounded(row, 14.0, Paint::fill(NIGHT).outline(3.0, INK));
        canvas.seat_badge(slot, vec2(row.x + 26.0, row.center().y), 13.0);
        let mut name = Rect::new(row.x + 52.0, row.y + 3.0, row.w - 170.0, row.h - 6.0);
        if let Some(role) = view.briefing(slot).role {
            name.h /= 2.0;
            let style = Style::new(19.0).color(GOLD).left().one_line();
            canvas.text(role, name.offset(Vec2::Y * name.h), style);
        }
        canvas.text(
            &view.players()[slot.index()].name,
            name,
            Style::new(23.0).left().one_line().elide(),
        );
        let (state, color) = if player.is_ready || player.person.level().is_some() {
            (tr!("party-ready"), GREEN)
        } else {
            (tr!("party-not-ready"), PINK)
        };
        let room = Rect::new(row.right() - 116.0, row.y, 104.0, row.h);
        canvas.text(state, room, Style::new(20.0).color(color).right());
    }
}
