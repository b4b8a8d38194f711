//! A server's lobby: its login, and the matchmaking behind it.

mod layout;
mod login;
mod matchmaking;
mod password;
mod saved;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use crate::app::devices::DeviceId;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::screens::{net_words, servers};
use crate::net::lobby::{Action, Event, Lobby, Pairing};
use crate::net::{Options, Server};
use crate::platform::{self, Folder, MemoryFolder, Shelf};
use login::LoginForm;
pub use matchmaking::{LobbyView, Matchmaking};
use password::{Answer, PasswordForm};
use saved::{SavedVisit, VisitFile};

/// A draft that is being typed is saved this often, and on leaving.
const SAVE_EVERY: Duration = Duration::from_secs(2);
/// A saved login is tried again this long after its server failed to answer.
const RETRY_AFTER: Duration = Duration::from_secs(3);

pub struct LobbyScreen {
    options: Options,
    lobby: Lobby,
    login: LoginForm,
    matchmaking: Matchmaking,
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
        Self::saved_in(folder, servers::options(app), &app.settings.name)
    }

    /// With no last visit.
    pub fn at(options: Options, name: &str) -> Option<Self> {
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
            login: LoginForm::new(server, login.map_or(name, |login| &login.name)),
            matchmaking: Matchmaking::default(),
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
                    self.matchmaking = Matchmaking::default();
                    self.login.forget_password();
                    (self.login.complaint, self.retry) = (None, None);
                    self.restore_draft();
                    self.save(app);
                }
                Event::Left(cause) => {
                    (self.login.complaint, self.password) =
                        (cause.as_ref().map(net_words::refusal), None);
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
                    self.login.complaint = Some(net_words::refusal(&error));
                    self.retry = Some((app.now + RETRY_AFTER, resume));
                }
                Event::Failed(
                    Action::Register { .. } | Action::LogIn { .. } | Action::Resume(_),
                    error,
                ) => self.login.complaint = Some(net_words::refusal(&error)),
                Event::Failed(Action::ChangePassword { .. }, error) if self.password.is_some() => {
                    self.password
                        .iter_mut()
                        .for_each(|form| form.refuse(&error));
                }
                Event::Failed(action, error) => {
                    self.matchmaking.give_back(&action);
                    app.toast(net_words::refusal(&error));
                }
            }
        }
    }

    fn restore_draft(&mut self) {
        if let (Some(saved), Some(visit)) = (self.file.visit(), self.lobby.visit())
            && saved.login.id == visit.me().id
        {
            self.matchmaking.chat.restore(&saved.draft);
        }
    }

    fn save(&mut self, app: &mut App) {
        self.save_at = app.now + SAVE_EVERY;
        if let Some(visit) = self.lobby.visit() {
            let (login, draft) = (visit.login().clone(), self.matchmaking.chat.draft());
            self.write(Some(SavedVisit { login, draft }), app);
        }
    }

    fn write(&mut self, visit: Option<SavedVisit>, app: &mut App) {
        if let Err(error) = self.file.save(visit) {
            app.toast(tr!("lobby-not-saved", cause = error.to_string()));
        }
    }

    fn change_password(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.matchmaking.wants_password_form) {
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

    fn leave_for(&mut self, pairing: Pairing, source: DeviceId, app: &App) -> Go {
        self.is_away = true;
        let playlist = GameChoice::named(&pairing.game)
            .unwrap_or_default()
            .playlist(&app.settings);
        let mut plan = Plan {
            capacity: 2,
            ..Plan::alone(source, self.options.clone(), app)
        };
        if let Some(visit) = self.lobby.visit() {
            plan.people[0].name.clone_from(&visit.me().name);
        }
        Go::push(Play::new(Way::Paired(pairing, playlist), plan, app))
    }
}

impl Screen for LobbyScreen {
    fn name(&self) -> &'static str {
        match self.lobby.visit() {
            None if self.login.is_warning() => "lobby-warning",
            None => "lobby-door",
            Some(_) if self.password.is_some() => "lobby-password",
            Some(_) if self.matchmaking.has_dialog() => "lobby-dialog",
            Some(_) if self.matchmaking.awaits_answer() => "lobby-challenged",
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
            "matchmaking"
        } else {
            "login"
        });
        let leaves = ui.page(tr!("online-lobby"));
        let action = match self.lobby.visit() {
            Some(visit) => self.matchmaking.frame(ui, &LobbyView::of(visit)),
            None => {
                // A saved login is tried again behind its complaint, and the form stays free.
                let is_entering = self.lobby.is_entering() && self.login.complaint.is_none();
                self.login.frame(ui, is_entering)
            }
        };
        if let Some(visit) = self.lobby.visit_mut() {
            self.matchmaking.fetch_more(visit);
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
            Some(pairing) => self.leave_for(pairing, ui.source(), app),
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
