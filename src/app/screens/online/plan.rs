//! All that is needed to meet a rival, kept so that a failed try can be made again.

use std::rc::Rc;
use std::sync::mpsc::Receiver;

use super::contest::Contest;
use crate::app::prelude::*;
use crate::app::settings::Settings;

use crate::net::lobby::{self, Pairing};
use crate::net::{self, Hosting, Options, Server, Target, Trust};
use crate::platform::{self, Cause, Shelf};
use crate::session::{OnlineSession, Profile, Programme, Request, Session, SpectatorSession};

const CA_FILE: &str = "ca.pem";

/// How to meet.
#[derive(Clone)]
pub enum Way {
    /// Open a room, and propose this.
    Host(Hosting, Programme),
    /// Make a direct invite, and propose this.
    Invite(Programme),
    /// Take the second seat.
    Join(Target),
    /// Watch.
    Watch(Target),
    /// Go where the lobby says; its host proposes this.
    Paired(Pairing, Programme),
}

/// A way to meet, and how to play once met.
#[derive(Clone)]
pub struct Plan {
    /// How to meet.
    pub way: Way,
    /// Through which servers.
    pub options: Options,
    /// A bot that takes this player's seat.
    pub bot: Option<Level>,
    /// Whether the app closes once the programme has been played.
    pub quits_at_end: bool,
    /// Requests from outside the window: a reply that is pasted at the terminal.
    pub requests: Option<Rc<Receiver<Request>>>,
    /// Changes the profile that the settings give.
    pub adjust: Rc<dyn Fn(&mut Profile)>,
}

/// The server that the menus use. A page can use only the one that it came from.
pub(super) fn server(settings: &Settings) -> Option<Server> {
    net::page_server().or_else(|| settings.server.clone().filter(|_| !net::IN_PAGE))
}

/// The servers that the settings name, and any private certificate authority kept beside them.
pub(super) fn options(app: &mut App) -> Options {
    let trust = match platform::folder(Shelf::Settings).read(CA_FILE, Trust::MAX_PEM_BYTES) {
        Ok(pem) => Trust::from_pem(&pem).map_err(|error| error.to_string()),
        Err(error) if error.cause == Cause::Missing => Ok(Trust::default()),
        Err(error) => Err(error.to_string()),
    };
    let trust =
        trust.map_err(|cause| app.toast(tr!("online-bad-ca", file = CA_FILE, cause = cause)));
    Options {
        server: server(&app.settings),
        // A host with the same settings may have chosen their own network.
        lan_too: true,
        page: net::page_address().or_else(|| app.settings.page.clone()),
        trust: trust.unwrap_or_default(),
        ..app.settings.network()
    }
}

impl Plan {
    /// A person's plan, with nothing adjusted.
    pub fn new(way: Way, options: Options) -> Self {
        Self {
            way,
            options,
            bot: None,
            quits_at_end: false,
            requests: None,
            adjust: Rc::new(|_| {}),
        }
    }

    /// A room that the menus open, with the usual game.
    pub(super) fn hosting(hosting: Hosting, app: &mut App) -> Self {
        let way = Way::Host(hosting, Contest::default().programme(&app.settings));
        Self::new(way, options(app))
    }

    pub(super) fn start(&self, app: &App) -> Box<dyn Session> {
        let mut profile = Profile {
            name: app.settings.name.clone(),
            input_delay: app.settings.input_delay,
            recording: app.recording(),
            ..Profile::default()
        };
        (self.adjust)(&mut profile);
        let options = &self.options;
        let (room, programme) = match &self.way {
            Way::Host(hosting, programme) => (net::host(options, hosting), Some(programme)),
            Way::Invite(programme) => (net::host_invite(options), Some(programme)),
            Way::Join(target) => (net::join(options, target), None),
            Way::Paired(pairing, programme) => (
                lobby::meet(options, pairing),
                pairing.host.then_some(programme),
            ),
            Way::Watch(target) => {
                return Box::new(SpectatorSession::new(net::watch(options, target)));
            }
        };
        Box::new(match programme {
            Some(programme) => OnlineSession::host(room, programme.clone(), profile),
            None => OnlineSession::join(room, profile),
        })
    }

    /// Whether this is either end of a direct invite.
    pub(super) fn is_invite(&self) -> bool {
        matches!(&self.way, Way::Invite(_))
            || matches!(&self.way, Way::Join(target) if target.is_invite())
    }
}
