//! A server's lobby: the door, where a player logs in, and the hall behind it.

mod door;
mod hall;

use std::rc::Rc;

use super::contest::Contest;
use super::plan::{self, Plan, Way};
use super::{Meeting, words};
use crate::app::prelude::*;
use crate::net::Options;
use crate::net::lobby::{Action, Event, Lobby, Pairing};
use door::Door;
pub(super) use hall::{Hall, Sights};

pub struct LobbyScreen {
    options: Options,
    lobby: Lobby,
    door: Door,
    hall: Hall,
    pairing: Option<Pairing>,
    /// Whether the player has left for a match, and so shows as busy.
    is_away: bool,
}

impl LobbyScreen {
    /// `None` if no server is set.
    pub fn new(app: &mut App) -> Option<Self> {
        Self::at(plan::options(app), &app.settings.name)
    }

    pub(super) fn at(options: Options, name: &str) -> Option<Self> {
        let server = options.server.as_ref()?;
        Some(Self {
            lobby: Lobby::new(server, &options.trust),
            door: Door::new(server, name),
            hall: Hall::default(),
            pairing: None,
            is_away: false,
            options,
        })
    }

    fn listen(&mut self, app: &mut App) {
        while let Some(event) = self.lobby.poll(app.now) {
            match event {
                Event::Entered => {
                    self.hall = Hall::default();
                    self.door.forget_password();
                }
                Event::Left(cause) => self.door.complaint = cause.as_ref().map(words::refusal),
                Event::Paired(pairing) => self.pairing = Some(pairing),
                Event::Failed(Action::Register { .. } | Action::LogIn { .. }, error) => {
                    self.door.complaint = Some(words::refusal(&error))
                }
                Event::Failed(action, error) => {
                    if let Action::Say(text) = action {
                        self.hall.chat.restore(&text);
                    }
                    app.toast(words::refusal(&error));
                }
            }
        }
    }

    fn leave_for(&mut self, pairing: Pairing, app: &App) -> Go {
        self.is_away = true;
        let programme = Contest::named(&pairing.game)
            .unwrap_or_default()
            .programme(&app.settings);
        let name = self
            .lobby
            .visit()
            .map(|visit| visit.me().name.clone())
            .unwrap_or_default();
        Go::push(Meeting::new(Plan {
            adjust: Rc::new(move |profile| profile.name.clone_from(&name)),
            ..Plan::new(Way::Paired(pairing, programme), self.options.clone())
        }))
    }
}

impl Screen for LobbyScreen {
    fn name(&self) -> &'static str {
        match self.lobby.visit() {
            None if self.door.is_warning() => "lobby-warning",
            None => "lobby-door",
            Some(_) if self.hall.has_dialog() => "lobby-dialog",
            Some(_) if self.hall.awaits_answer() => "lobby-challenged",
            Some(_) => "lobby",
        }
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        if std::mem::take(&mut self.is_away) {
            self.lobby.ask(Action::SetBusy(false));
        }
        self.listen(app);
        ui.part(if self.lobby.visit().is_some() {
            "hall"
        } else {
            "door"
        });
        let leaves = ui.page(tr!("online-lobby"));
        let action = match self.lobby.visit() {
            Some(visit) => self.hall.frame(ui, &Sights::of(visit)),
            None => self.door.frame(ui, self.lobby.is_working()),
        };
        if let Some(visit) = self.lobby.visit_mut() {
            self.hall.fetch_more(visit);
        }
        if let Some(action) = action {
            self.lobby.ask(action);
        }
        match self.pairing.take() {
            Some(pairing) => self.leave_for(pairing, app),
            None if leaves => Go::Back,
            None => Go::Stay,
        }
    }

    /// The lobby's poll is also its heartbeat.
    fn covered(&mut self, app: &mut App) {
        self.listen(app);
    }
}
