//! A server's lobby: the door, where a player logs in, and the hall behind it.

mod door;
mod hall;
mod password;
mod saved;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::contest::Contest;
use super::plan::{self, Plan, Way};
use super::{Meeting, words};
use crate::app::prelude::*;
use crate::net::lobby::{Action, Event, Lobby, Pairing};
use crate::net::{Options, Server};
use crate::platform::{self, Folder, MemoryFolder, Shelf};
use door::Door;
pub(super) use hall::{Hall, Sights};
use password::{Answer, PasswordForm};
use saved::{SavedVisit, VisitFile};

/// A draft that is being typed is saved this often, and on leaving.
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// A saved login is tried again this long after its server failed to answer.
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub struct LobbyScreen {
    options: Options,
    lobby: Lobby,
    door: Door,
    hall: Hall,
    password: Option<PasswordForm>,
    file: VisitFile,
    save_at: Duration,
    retry: Option<(Duration, Action)>,
    pairing: Option<Pairing>,
    /// Whether the player has left for a match, and so shows as busy.
    is_away: bool,
}

impl LobbyScreen {
    /// Goes on from the last visit, if that is saved. `None` if no server is set.
    pub fn new(app: &mut App) -> Option<Self> {
        let folder = platform::folder(Shelf::Settings);
        Self::saved_in(folder, plan::options(app), &app.settings.name)
    }

    /// With no last visit.
    pub(super) fn at(options: Options, name: &str) -> Option<Self> {
        Self::saved_in(Arc::new(MemoryFolder::default()), options, name)
    }

    fn saved_in(folder: Arc<dyn Folder>, options: Options, name: &str) -> Option<Self> {
        let server = options.server.as_ref()?;
        let file = VisitFile::open(folder, server);
        let login = file.visit().map(|visit| &visit.login);
        let mut lobby = Lobby::new(server, &options.trust);
        if let Some(login) = login {
            lobby.ask(Action::Resume(login.clone()));
        }
        Some(Self {
            lobby,
            door: Door::new(server, login.map_or(name, |login| &login.name)),
            hall: Hall::default(),
            password: None,
            file,
            save_at: Duration::ZERO,
            retry: None,
            pairing: None,
            is_away: false,
            options,
        })
    }

    fn listen(&mut self, app: &mut App) {
        if let Some((_, action)) = self.retry.take_if(|(due, _)| app.now >= *due) {
            self.lobby.ask(action);
        }
        while let Some(event) = self.lobby.poll(app.now) {
            match event {
                Event::Entered => {
                    self.hall = Hall::default();
                    self.door.forget_password();
                    (self.door.complaint, self.retry) = (None, None);
                    self.restore_draft();
                    self.save(app);
                }
                Event::Left(cause) => {
                    (self.door.complaint, self.password) =
                        (cause.as_ref().map(words::refusal), None);
                    // A login that ended by itself keeps its name and draft for the next.
                    if cause.is_none() {
                        self.write(None, app);
                    }
                }
                Event::PasswordChanged => {
                    self.password = None;
                    app.toast(tr!("lobby-password-changed"));
                    self.save(app);
                }
                Event::Paired(pairing) => self.pairing = Some(pairing),
                Event::Failed(resume @ Action::Resume(_), error) if error.kind.is_none() => {
                    self.door.complaint = Some(words::refusal(&error));
                    self.retry = Some((app.now + RETRY_AFTER, resume));
                }
                Event::Failed(
                    Action::Register { .. } | Action::LogIn { .. } | Action::Resume(_),
                    error,
                ) => self.door.complaint = Some(words::refusal(&error)),
                Event::Failed(Action::ChangePassword { .. }, error) if self.password.is_some() => {
                    self.password
                        .iter_mut()
                        .for_each(|form| form.refuse(&error));
                }
                Event::Failed(action, error) => {
                    self.hall.give_back(&action);
                    app.toast(words::refusal(&error));
                }
            }
        }
    }

    fn restore_draft(&mut self) {
        if let (Some(saved), Some(visit)) = (self.file.visit(), self.lobby.visit())
            && saved.login.id == visit.me().id
        {
            self.hall.chat.restore(&saved.draft);
        }
    }

    fn save(&mut self, app: &mut App) {
        self.save_at = app.now + SAVE_EVERY;
        if let Some(visit) = self.lobby.visit() {
            let (login, draft) = (visit.login().clone(), self.hall.chat.draft());
            self.write(Some(SavedVisit { login, draft }), app);
        }
    }

    fn write(&mut self, visit: Option<SavedVisit>, app: &mut App) {
        if let Err(error) = self.file.save(visit) {
            app.toast(tr!("lobby-not-saved", cause = error.to_string()));
        }
    }

    fn change_password(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.hall.wants_password_form) {
            let server = self.options.server.as_ref();
            self.password = Some(PasswordForm::new(
                server.is_some_and(Server::exposes_passwords),
            ));
        }
        let Some(form) = &mut self.password else {
            return;
        };
        match form.frame(ui, self.lobby.is_working()) {
            Some(Answer::Send(action)) => self.lobby.ask(action),
            Some(Answer::Cancel) => self.password = None,
            None => {}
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
            Some(_) if self.password.is_some() => "lobby-password",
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
            None => {
                // A saved login is tried again behind its complaint, and the form stays free.
                let is_entering = self.lobby.is_entering() && self.door.complaint.is_none();
                self.door.frame(ui, is_entering)
            }
        };
        if let Some(visit) = self.lobby.visit_mut() {
            self.hall.fetch_more(visit);
        }
        if let Some(action) = action {
            self.retry = None;
            self.lobby.ask(action);
            // Logging out takes effect at once, and so must on the disk.
            self.listen(app);
        }
        self.change_password(ui);
        if leaves || self.pairing.is_some() || app.now >= self.save_at {
            self.save(app);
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

    fn close(&mut self, app: &mut App) -> bool {
        self.save(app);
        true
    }
}
