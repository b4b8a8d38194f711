//! What a page can't do. The menus offer none of it, and whatever asks anyway is refused.

use std::net::{IpAddr, SocketAddr, SocketAddrV4};

use crate::net::invite_text::InviteText;
use crate::net::key::WayBack;
use crate::net::{Code, Finding, NetError, Options, PageFiles, PhoneLink, Room, Server, Stun};

pub fn open_invite(_: &Stun, _: Option<&InviteText>) -> Result<Box<dyn Room>, NetError> {
    Err(NetError::BadInvite(
        "a direct invite needs the desktop game; ask for a room's code or link".into(),
    ))
}

pub fn reopen_invite(_: &WayBack) -> Result<Box<dyn Room>, NetError> {
    Err(NetError::NothingToRejoin)
}

pub fn is_key_to_invite(_: &WayBack, _: &InviteText) -> bool {
    false
}

pub enum EmbeddedServer {}

impl EmbeddedServer {
    pub fn start(_: Option<SocketAddr>, _: Code) -> Result<Self, NetError> {
        Err(NetError::CannotListen("a page can't be a server".into()))
    }

    pub fn start_again(_port: u16, code: Code) -> Result<Self, NetError> {
        Self::start(None, code)
    }

    pub fn server(&self) -> Server {
        match *self {}
    }
}

/// A port for phones, which a page can't open.
pub enum PhoneServer {}

impl PhoneServer {
    /// Always fails.
    pub fn open(_: PageFiles) -> Result<Self, NetError> {
        Err(NetError::CannotListen("a page can't be a server".into()))
    }

    /// There is none.
    pub fn url(&self) -> &str {
        match *self {}
    }

    /// Nor an address.
    pub fn has_moved(&self) -> bool {
        match *self {}
    }

    /// Nor any phone.
    pub fn poll(&mut self) -> Option<PhoneLink> {
        match *self {}
    }
}

/// A search of the LAN, which ends at once with nothing found.
pub struct Search;

impl Search {
    pub fn start(_: Code) -> Self {
        Self
    }

    pub fn poll(&mut self) -> Option<Result<Server, NetError>> {
        Some(Err(NetError::ShortCodeInPage))
    }
}

pub fn routable_addresses() -> Vec<IpAddr> {
    Vec::new()
}

pub enum PortMapping {}

impl PortMapping {
    pub fn request(_: SocketAddrV4) -> Option<Self> {
        None
    }

    pub fn poll(&mut self) -> Option<Option<SocketAddr>> {
        match *self {}
    }
}

/// Checks of the network, of which a page can make none.
pub struct Checkup;

impl Checkup {
    /// Starts nothing.
    pub fn start(_: &Options, _long_codes: bool) -> Self {
        Self
    }

    /// There is never a finding.
    pub fn poll(&mut self) -> Option<Finding> {
        None
    }

    /// It always is.
    pub fn is_done(&self) -> bool {
        true
    }
}

/// Whose certificates to believe, which is the browser's decision.
#[derive(Clone, Debug, Default)]
pub struct Trust(());

impl Trust {
    /// No file of certificates is read.
    pub const MAX_PEM_BYTES: usize = 0;

    pub(in crate::net) fn to_pem(&self) -> String {
        String::new()
    }

    /// Refuses every private authority.
    pub fn from_pem(_: &[u8]) -> Result<Self, NetError> {
        Err(NetError::BadAddress(
            "add a private authority in the browser's own settings".into(),
        ))
    }
}
