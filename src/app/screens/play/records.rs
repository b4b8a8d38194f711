//! Keeps the records of the people here, and shows the hats that they win.

use std::collections::VecDeque;

use super::Play;
use crate::app::games::outfit_of;
use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::app::screens::scenery::entrance;
use crate::people::{Feat, People, PlayedMatch};
use crate::session::{MatchResult, Night, Request};

const SHOWN_SECONDS: f32 = 2.4;

/// Someone's new hat, and how many more came with it.
pub struct NewHat {
    pub name: String,
    pub color: Color,
    pub feat: Feat,
    pub more: usize,
}

/// Hats that are yet to be shown, one person's at a time.
#[derive(Default)]
pub struct NewHats {
    waiting: VecDeque<NewHat>,
    shown_s: f32,
}

impl NewHats {
    pub fn push(&mut self, hat: NewHat) {
        self.waiting.push_back(hat);
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let Some(hat) = self.waiting.front() else {
            return;
        };
        if self.shown_s == 0.0 {
            ui.sound.play(Sfx::AWARD.pitch(5.0).gain(0.7));
        }
        self.shown_s += ui.dt();
        let canvas = &mut ui.canvas;
        let frame = canvas.frame().inset(14.0);
        let card = canvas.pick(
            Rect::new(12.0, 624.0, 300.0, 84.0),
            Rect::new(frame.x, frame.y, frame.w, 96.0),
        );
        let shown = ease::back(entrance(canvas, self.shown_s, 0.0, 0.3));
        canvas.group(at(card.center()).scale(shown), |canvas| {
            let mut room = centred(Vec2::ZERO, card.w, card.h);
            canvas.panel(room, GOLD);
            let (hat_art, color) = (Some(hat.feat.hat()), hat.color);
            let outfit = Outfit {
                color,
                hat: hat_art,
            };
            let face = room
                .cut_left(84.0, 0.0)
                .inset(-8.0)
                .offset(Vec2::NEG_Y * 12.0);
            avatar::draw(canvas, outfit, None, Mood::Gloat, face);
            let room = room.inset(6.0);
            let style = Style::new(canvas.pick(19.0, 23.0)).color(INK).elide();
            let news = tr!("records-new-hats", name = &hat.name, count = hat.more + 1);
            canvas.text(news, room.row(0, 3, 0.0), style.one_line());
            let reason = tr!(format!("feat-{}", hat.feat.name()));
            let below = Rect {
                y: room.y + room.h / 3.0,
                h: room.h * 2.0 / 3.0,
                ..room
            };
            canvas.text(reason, below, style.color(DUSK));
        });
        if self.shown_s >= SHOWN_SECONDS {
            (_, self.shown_s) = (self.waiting.pop_front(), 0.0);
        }
    }
}

impl Play {
    pub(super) fn record_match(&mut self, result: &MatchResult, app: &mut App) {
        let party = self.presenter.party();
        if let Some((party, scene)) = party.zip(self.session.scene()) {
            let played = PlayedMatch::new(party, result, scene.confirmed);
            self.record(app, move |people| people.note_match(&played));
        }
    }

    pub(super) fn record_night(&mut self, night: &Night, app: &mut App) {
        let present = self.party().into_iter().flat_map(|party| party.everyone());
        let (night, present) = (night.clone(), Vec::from_iter(present.cloned()));
        self.record(app, move |people| people.note_night(&night, &present));
    }

    /// Makes the change, and puts any hat that it wins on its winner.
    fn record(&mut self, app: &mut App, change: impl Fn(&mut People) + 'static) {
        let Some(party) = self.party().cloned() else {
            return;
        };
        let here = party.everyone().filter(|it| it.is_here);
        let named = Vec::from_iter(here.filter(|it| it.person.is_named_person()));
        if named.is_empty() {
            return;
        }
        let feats = |app: &App, name: &str| {
            let regular = app.people.people().named(name);
            Vec::from_iter(regular.into_iter().flat_map(|it| it.records.feats()))
        };
        let before = Vec::from_iter(named.iter().map(|it| feats(app, &it.person.name)));
        app.change_people(change);
        for (player, before) in named.into_iter().zip(before) {
            let mut won = feats(app, &player.person.name);
            won.retain(|feat| !before.contains(feat));
            let person = app.people.people().recognise(player.person.clone());
            if let Some(&feat) = won.iter().find(|it| Some(it.hat()) == person.looks.hat) {
                self.new_hats.push(NewHat {
                    name: person.name.clone(),
                    color: outfit_of(&party, player).color,
                    feat,
                    more: won.len() - 1,
                });
                self.session.request(Request::Seat(person));
            }
        }
    }
}
