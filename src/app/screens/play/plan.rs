//! How a party comes about, kept so that a failed try can be made again.

use std::rc::Rc;
use std::sync::mpsc::Receiver;

use crate::app::devices::{DeviceId, Holding, Seating};
use crate::app::prelude::*;
use crate::net::lobby::{self, Pairing};
use crate::net::{self, Hosting, Options, Room, Target};
use crate::session::{
    Device, Party, Person, Playlist, Profile, RejoinTicket, Request, Session, tidy_name,
};
use crate::sim::MAX_SLOTS;

/// How to meet.
#[derive(Clone)]
pub enum Way {
    /// Play this at one machine.
    Local(Playlist),
    /// Open a room, and propose this.
    Host(Hosting, Playlist),
    /// Make a direct invite, and propose this.
    Invite(Playlist),
    /// Join someone's party, or go back to a place in it.
    Join(Target),
    /// Watch.
    Watch(Target),
    /// Go where the lobby says; its host proposes this.
    Paired(Pairing, Playlist),
}

impl Way {
    /// Opens or seeks its room.
    pub(super) fn room(&self, options: &Options) -> Option<Box<dyn Room>> {
        Some(match self {
            Self::Local(_) => return None,
            Self::Host(hosting, _) => net::host(options, hosting),
            Self::Invite(_) => net::host_invite(options),
            Self::Join(target) => net::join(options, target),
            Self::Watch(target) => net::watch(options, target),
            Self::Paired(pairing, _) => lobby::meet(options, pairing),
        })
    }

    /// What is played, if the party is hosted here.
    fn playlist(&self) -> Option<&Playlist> {
        match self {
            Self::Local(playlist) | Self::Host(_, playlist) | Self::Invite(playlist) => {
                Some(playlist)
            }
            Self::Paired(pairing, playlist) => pairing.host.then_some(playlist),
            Self::Join(_) | Self::Watch(_) => None,
        }
    }
}

/// Who comes to a party from this machine, and how they play.
#[derive(Clone)]
pub struct Plan {
    /// The people and bots.
    pub people: Vec<Person>,
    /// Their devices, where more is known than the sort.
    pub seating: Seating,
    /// The most players that a party hosted here takes.
    pub capacity: usize,
    /// The servers that it is reached through.
    pub options: Options,
    /// For the command line: the first match starts by itself once it has this many players.
    pub starts_with: Option<usize>,
    /// Whether the app closes once the playlist has been played.
    pub quits_at_end: bool,
    /// Requests from outside the window: a reply that is pasted at the terminal.
    pub requests: Option<Rc<Receiver<Request>>>,
    /// Changes the profile that the settings give.
    pub adjust: Rc<dyn Fn(&mut Profile)>,
}

impl Plan {
    /// These people's plan, with nothing adjusted.
    pub fn new(people: Vec<Person>, options: Options) -> Self {
        Self {
            people,
            seating: Seating::default(),
            capacity: MAX_SLOTS,
            options,
            starts_with: None,
            quits_at_end: false,
            requests: None,
            adjust: Rc::new(|_| {}),
        }
    }

    /// For whoever works the menus with `source`.
    pub fn alone(source: DeviceId, options: Options, app: &App) -> Self {
        let holding = Holding::Device(source);
        let person = Person {
            name: tidy_name(app.phones.name(source).unwrap_or(&app.settings.name)),
            ..Person::new(0, holding.device())
        };
        let mut plan = Self::new(vec![person], options);
        plan.seating.give(plan.people[0].id, holding);
        plan
    }

    /// For a local party. Several people keep their seats from the last. One alone keeps their
    /// bots, on whatever device they now hold.
    pub fn at_sofa(source: DeviceId, app: &App) -> Self {
        let mut plan = Self::alone(source, Options::default(), app);
        let last = app.last_sofa.clone();
        if let Some((people, mut seating)) = last.filter(|(_, it)| it.owners().next().is_some()) {
            if let [lone] = Vec::from_iter(seating.owners())[..] {
                seating.give(lone, Holding::Device(source));
            }
            (plan.people, plan.seating) = (people, seating);
        }
        plan
    }

    /// With a bot for someone who would be alone.
    #[must_use]
    pub fn with_rival(mut self) -> Self {
        if let [lone] = &self.people[..] {
            let id = u32::from(lone.id.0 == 0);
            self.people
                .push(Person::new(id, Device::Bot(Level::Normal)));
        }
        self
    }

    pub(super) fn profile(&self, app: &App) -> Profile {
        let mut profile = Profile {
            input_delay: app.settings.input_delay,
            recording: app.recording(),
            tickets: app.tickets.clone(),
            ..Profile::default()
        };
        (self.adjust)(&mut profile);
        profile
    }

    pub(super) fn start(&self, way: &Way, app: &App) -> Session {
        let people = self.people.iter().cloned();
        let people = Vec::from_iter(people.map(|it| app.people.people().recognise(it)));
        let profile = self.profile(app);
        if let (Way::Join(target), Some(folder)) = (way, &app.tickets)
            && let Some(mut ticket) = RejoinTicket::for_room(&**folder, |key| key.is_for(target))
        {
            if let (Some(first), Some(bot)) = (
                ticket.people_mut().first_mut(),
                people.first().and_then(Person::level),
            ) {
                first.device = Device::Bot(bot);
            }
            let enter = |key: &_| net::rejoin(&self.options, target, key);
            return Session::rejoin(ticket, enter, profile);
        }
        let party =
            |playlist: &Playlist| Party::new(playlist.clone(), people.clone(), self.capacity);
        match (way.room(&self.options), way.playlist().map(party)) {
            (Some(room), Some(party)) => Session::host(room, party, profile),
            (Some(room), None) if matches!(way, Way::Watch(_)) => Session::watch(room),
            (Some(room), None) => Session::join(room, people, profile),
            (None, party) => Session::local(party.expect("a local way has a playlist"), profile),
        }
    }
}
