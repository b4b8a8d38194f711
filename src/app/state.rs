//! What all screens share.

use std::sync::Arc;
use std::time::Duration;

use super::devices::{Devices, Seating};
use super::games::Cursor;
use super::phones::Phones;
use super::settings::Settings;
use super::sound::Sound;
use super::text::{Language, Phrase, tr};
use super::ui::{Toast, ToastPlace};
use crate::people::{People, PeopleFile};
use crate::platform::Folder;
use crate::session::{Notice, Person, PersonId, Recording, RejoinTicket, is_same_name};
use crate::sim::GameId;

/// What the app tells whoever launched it.
#[derive(Clone, Copy, Debug)]
pub enum Report<'a> {
    /// This screen is now showing.
    Screen(&'static str),
    /// A session said this.
    Notice(&'a Notice),
    /// A phone that opens this address becomes a controller.
    PhoneAddress(&'a str),
}

/// What all screens share.
pub struct App {
    /// Changes take effect at once, and are saved.
    pub settings: Settings,
    /// The people whom this machine remembers.
    pub people: PeopleFile,
    /// The mouse, keyboard and pads.
    pub devices: Devices,
    /// The phones that are controllers.
    pub phones: Phones,
    /// The time of this frame, for sessions.
    pub now: Duration,
    /// What the pointer should do. It is freed before each frame.
    pub cursor: Cursor,
    /// Where a toast shows. It is reset before each frame.
    pub toast_place: ToastPlace,
    /// Hears what happens.
    pub report: Box<dyn FnMut(Report<'_>)>,
    /// Whether matches are recorded.
    pub records: bool,
    /// The language to use unless the settings choose one.
    pub system_language: Language,
    /// The speakers, for screens that are covered and so have no [`Ui`].
    pub sound: Sound,
    /// Who was in the last local party, and with which devices.
    pub last_sofa: Option<(Vec<Person>, Seating)>,
    /// The games that people other than this machine's own player have played since it opened.
    pub visitors_played: Vec<(PersonId, GameId)>,
    /// Where the tickets back to parties are kept, if anywhere.
    pub tickets: Option<Arc<dyn Folder>>,
    /// Whether `now` is the machine's own time, so that sessions can be served between frames.
    pub has_real_clock: bool,
    /// Whether the window can fill the screen.
    pub has_full_screen: bool,
    pub(super) toast: Option<Toast>,
}

impl App {
    /// An app that records nothing and reports to nobody.
    pub fn new(settings: Settings, devices: Devices) -> Self {
        Self {
            settings,
            people: PeopleFile::default(),
            devices,
            phones: Phones::default(),
            now: Duration::ZERO,
            cursor: Cursor::Free,
            toast_place: ToastPlace::default(),
            report: Box::new(|_| {}),
            records: false,
            system_language: Language::English,
            sound: Sound::new(),
            last_sofa: None,
            visitors_played: Vec::new(),
            tickets: None,
            has_real_clock: false,
            has_full_screen: true,
            toast: None,
        }
    }

    /// Where a match that starts now is recorded.
    pub fn recording(&self) -> Recording {
        if self.records {
            Recording::Automatic
        } else {
            Recording::Off
        }
    }

    /// The way back to the last party, unless another running game has it.
    pub fn latest_ticket(&self) -> Option<RejoinTicket> {
        RejoinTicket::latest(self.tickets.as_deref()?)
    }

    /// Changes the people here and in their file, or says why that failed.
    pub fn change_people(&mut self, change: impl Fn(&mut People) + 'static) {
        if let Err(error) = self.people.change(change) {
            self.toast(tr!("records-not-saved", cause = error.to_string()));
        }
    }

    /// Gives the person called `from` the name and favourites of `person`.
    pub fn rename_person(&mut self, from: &str, person: Person) {
        self.follow_name(from, &person.name);
        let from = from.to_owned();
        self.change_people(move |people| {
            people.rename(&from, &person.name);
            people.remember(&person);
        });
    }

    /// Deletes a person and their records.
    pub fn forget_person(&mut self, name: &str) {
        self.follow_name(name, "");
        let name = name.to_owned();
        self.change_people(move |people| people.forget(&name));
    }

    /// Or the old name would come back with the next party.
    fn follow_name(&mut self, from: &str, to: &str) {
        let sofa = self.last_sofa.iter_mut().flat_map(|(people, _)| people);
        for person in sofa.filter(|it| it.is_called(from)) {
            (person.name, person.looks) = (to.to_owned(), Default::default());
        }
        if is_same_name(&self.settings.name, from) {
            to.clone_into(&mut self.settings.name);
        }
        let tickets = self.tickets.as_deref();
        if let Some(Err(error)) = tickets.map(|folder| RejoinTicket::rename(folder, from, to)) {
            self.toast(tr!("records-not-saved", cause = error.to_string()));
        }
    }

    /// Shows a short message for a few seconds, or until the screen changes. One that comes with a
    /// change of screen shows on the new one.
    pub fn toast(&mut self, message: Phrase) {
        self.toast = Some(Toast {
            message,
            age_s: 0.0,
        });
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new(Settings::default(), Devices::default())
    }
}
