//! The servers through which the menus reach other players.

use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::net::{self, Hosting, Options, Server, Trust, Venue};
use crate::platform::{self, Cause, Shelf};
use crate::sim::MAX_SLOTS;

const CA_FILE: &str = "ca.pem";

/// The server that the menus use. A page can use only the one that it came from.
pub fn server(settings: &Settings) -> Option<Server> {
    net::page_server().or_else(|| settings.server.clone().filter(|_| !net::IN_PAGE))
}

/// The room that the menus open: on that server, or else under a long code.
pub fn hosting(settings: &Settings) -> Hosting {
    Hosting {
        venue: server(settings).map_or(Venue::Internet, |_| Venue::Server),
        guests: MAX_SLOTS - 1,
        ..Hosting::default()
    }
}

/// Says who is asked for that room, and what they learn.
pub fn helpers(settings: &Settings) -> Phrase {
    match server(settings) {
        Some(server) => tr!("online-helped-by-server", server = server.to_string()),
        None => tr!("online-helped-by-brokers"),
    }
}

/// The servers that the settings name, and any private certificate authority kept beside them.
pub fn options(app: &mut App) -> Options {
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
