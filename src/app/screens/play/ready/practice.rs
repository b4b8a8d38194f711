//! The ready card's picture: a match between bots, in which whoever touches their controls takes
//! over their own character (P6).

use super::looping_match::LoopingMatch;
use crate::app::devices::{DeviceEvent, DeviceId, Devices};
use crate::app::games::{AnyView, Presenter};
use crate::app::gfx::Comfort;
use crate::app::phones::Panel;
use crate::app::prelude::*;
use crate::session::{Certainty, Frontend, Party};
use crate::sim::{MAX_SLOTS, Simulation};

/// While only bots play, the picture starts again after this long.
const LOOP_SECONDS: f32 = 40.0;
/// The end of a match shows for this long.
const END_SECONDS: f32 = 2.0;
/// Someone who touches nothing for this long no longer keeps the others waiting for a turn.
const IDLE_SECONDS: f32 = 15.0;
/// The picture fades in after a skip, so that the change isn't taken for the game's doing.
const FADE_SECONDS: f32 = 0.3;
/// Roles are slow to look up, so a skip compares them only once in so many frames.
const ROLE_CHECK_FRAMES: u32 = 10;

/// Something that a person did with one of the game's controls.
pub struct Attempt {
    pub slot: Slot,
    pub source: DeviceId,
    pub event: ControlEvent,
}

pub struct Practice {
    played: LoopingMatch,
    presenter: Presenter,
    /// By slot, for those who have taken over: the seconds since they touched a control.
    idle_s: [Option<f32>; MAX_SLOTS],
    /// Since the last skip, and since the match ended.
    shown_s: f32,
    ended_s: f32,
    /// It is never started, so that bots alone are not heard.
    silence: Sound,
}

impl Practice {
    /// A practice of the match that `real` is about to show.
    pub fn new(setup: &Setup, party: &Party, real: &Presenter, app: &App) -> Self {
        let setup = games::for_practice(setup).with_seed(1);
        let mut presenter = Presenter::new(real.seating.clone(), &app.settings);
        presenter.prepare_for(&setup, party);
        presenter.queue_presses(&Devices::default(), false);
        let mut practice = Self {
            played: LoopingMatch::new(setup),
            presenter,
            idle_s: [None; MAX_SLOTS],
            shown_s: 0.0,
            ended_s: 0.0,
            silence: Sound::new(),
        };
        practice.skip_to_action(&practice.people(), |_| true);
        practice
    }

    pub fn view(&self) -> &dyn AnyView {
        self.presenter.view().expect("a match has been prepared")
    }

    #[cfg(test)]
    pub fn simulation(&self) -> &Simulation {
        self.played.current()
    }

    /// What a slot's phone shows of it.
    pub fn panel(&self, slot: Slot) -> Panel {
        self.view().panel(slot, self.played.scene())
    }

    /// The slots that people have taken over.
    pub fn taken_over(&self) -> Vec<Slot> {
        let slots = Slot::ALL.into_iter();
        Vec::from_iter(slots.filter(|slot| self.idle_s[slot.index()].is_some()))
    }

    /// Lets a bot play a slot again, until its person next touches a control.
    pub fn hand_back(&mut self, slot: Slot) {
        self.idle_s[slot.index()] = None;
    }

    /// Takes a frame's presses, from `devices` as the picture has them. The view then knows every
    /// person here, until [`play`](Self::play).
    pub fn listen(&mut self, devices: &Devices, real: &Presenter, sound: &Sound) -> Vec<Attempt> {
        self.presenter.seating.clone_from(&real.seating);
        self.presenter.newcomers.clone_from(&real.newcomers);
        self.presenter.queue_presses(devices, true);
        let events = devices.events().iter();
        let attempts = Vec::from_iter(events.filter_map(|&heard| self.attempt(heard)));
        for &Attempt { slot, .. } in &attempts {
            let is_first = self.taken_over().is_empty();
            if self.idle_s[slot.index()].replace(0.0).is_none() {
                sound.play(Sfx::UI_TOGGLE.pitch(2.0 * slot.index() as f32));
            }
            // Once someone plays, the match is not taken from under them.
            if is_first && !games::can_practise(self.game(), self.played.current(), slot) {
                self.skip_to_action(&[slot], |_| true);
                // The press was aimed at another picture.
                self.presenter.queue_presses(devices, false);
            }
        }
        attempts
    }

    fn attempt(&self, heard: DeviceEvent) -> Option<Attempt> {
        let DeviceEvent::Play(source, event) = heard else {
            return None;
        };
        let slot = self.presenter.slot_for_press(source, event.pressed())?;
        let player = self.view().players().get(slot.index())?;
        let counts = match (event, event.pressed()) {
            (_, Some(Control::Phone(_))) => true,
            (_, Some(control)) => player.uses(control) || control == Mouse(MouseButton::Left),
            (ControlEvent::Stick(tilt), _) => tilt != Vec2::ZERO,
            // Someone at the keys may only have nudged the mouse.
            (ControlEvent::Pointer(_), _) => player.device.is_some_and(DeviceKind::points),
            _ => false,
        };
        counts.then_some(Attempt {
            slot,
            source,
            event,
        })
    }

    /// Whether the people here have another role to try. A side is theirs for the whole match.
    pub fn has_other_role(&self) -> bool {
        let view = self.view();
        let has_role =
            |&slot: &Slot| view.briefing(slot).role.is_some() && view.side(slot).is_none();
        self.people().iter().any(has_role)
    }

    /// Goes to where someone here has another role.
    pub fn swap_roles(&mut self, party: &Party) {
        let (game, people) = (self.game(), self.people());
        if let Some(swapped) = games::swap_roles(self.played.setup()) {
            self.presenter.prepare_for(&swapped, party);
            self.played = LoopingMatch::new(swapped);
            return self.skip_to_action(&people, |_| true);
        }
        let roles =
            |at: &Simulation| Vec::from_iter(people.iter().map(|&it| games::role(game, at, it)));
        let before = roles(self.played.current());
        self.skip_to_action(&people, |at| {
            at.frame().is_multiple_of(ROLE_CHECK_FRAMES) && roles(at) != before
        });
    }

    /// Plays on for `dt` seconds. Bots alone stand still for someone who asks for less motion.
    pub fn play(&mut self, dt: f32, ui: &Ui) {
        let taken_over = self.taken_over();
        let is_still = taken_over.is_empty() && ui.canvas.comfort().reduced_motion;
        let dt = if is_still { 0.0 } else { dt };
        self.keep_time(dt, &taken_over);
        self.presenter
            .show_as_bots(|slot| !taken_over.contains(&slot));
        for _ in 0..self.played.steps_in(dt) {
            self.played.step(|slot, scene| {
                (taken_over.contains(&slot)).then(|| self.presenter.input(slot, scene))
            });
            for certainty in [Certainty::Predicted, Certainty::Confirmed] {
                self.presenter.stepped(self.played.current(), certainty);
            }
        }
        let sound = if taken_over.is_empty() {
            &self.silence
        } else {
            &ui.sound
        };
        self.presenter.update(self.played.scene(), dt, sound);
        // The tune is the fair's, whatever happens in the match.
        ui.sound.hurry(false);
        ui.sound.duck(false);
    }

    fn keep_time(&mut self, dt: f32, taken_over: &[Slot]) {
        self.shown_s += dt;
        self.ended_s += if self.played.has_ended() { dt } else { 0.0 };
        self.idle_s
            .iter_mut()
            .flatten()
            .for_each(|idle| *idle += dt);
        if taken_over.len() > 1
            && let Some(idle) = (self.idle_s.iter_mut()).find(|it| **it > Some(IDLE_SECONDS))
        {
            *idle = None;
        }
        if self.ended_s > END_SECONDS || (taken_over.is_empty() && self.shown_s > LOOP_SECONDS) {
            self.played.restart();
            self.skip_to_action(&self.people(), |_| true);
        }
    }

    /// Draws the match in `rect`, which has the screen's shape.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let rect = canvas.on_wide(rect);
        canvas.wide(|canvas| {
            canvas.clipped(rect, |canvas| {
                canvas.group(at(rect.point()).scale(rect.w / WIDTH), |canvas| {
                    self.presenter.draw(canvas)
                });
                let dark = 1.0 - self.shown_s / FADE_SECONDS;
                if dark > 0.0 && canvas.comfort() == Comfort::default() {
                    canvas.dim(dark);
                }
            })
        });
    }

    fn game(&self) -> GameId {
        self.played.setup().game()
    }

    fn people(&self) -> Vec<Slot> {
        Vec::from_iter(self.presenter.seating.seated().map(|(slot, _)| slot))
    }

    /// Skips to the next moment that `suits`, and at which one of `slots` has something to do.
    fn skip_to_action(&mut self, slots: &[Slot], suits: impl Fn(&Simulation) -> bool) {
        let game = self.game();
        let slots = Some(slots).filter(|it| !it.is_empty());
        let slots = slots.unwrap_or(&[Slot::FIRST]);
        self.played.skip_until(|at| {
            slots
                .iter()
                .any(|&slot| games::can_practise(game, at, slot))
                && suits(at)
        });
        self.presenter.jumped();
        (self.presenter).update(self.played.scene(), 0.0, &self.silence);
        (self.shown_s, self.ended_s) = (0.0, 0.0);
    }
}
