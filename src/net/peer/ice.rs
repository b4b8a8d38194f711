//! The STUN and relay servers of a dial.

use verbena_signaling::protocol::{IceServers, Secret};

use crate::net::{Options, Server, Stun, StunServer};

/// Each server costs packets from every network interface.
const MAX_SERVERS: usize = 4;

/// Servers that WebRTC can use as they are. It takes one credential for them all.
#[derive(Clone, Debug, Default)]
pub struct Ice {
    pub stun: Vec<StunServer>,
    pub relays: Vec<StunServer>,
    pub username: Option<String>,
    pub credential: Option<String>,
    /// Whether to ask this machine's router for a port too.
    pub port_mapping: bool,
}

impl Ice {
    /// What a player brings to a long code's room. A relay answers STUN too.
    pub fn own(options: &Options) -> Self {
        let account = options.turn.as_ref();
        let relays: Vec<_> = account
            .map(|account| account.server.clone())
            .into_iter()
            .collect();
        let mut stun: Vec<_> = options
            .stun
            .or_public()
            .into_iter()
            .chain(relays.clone())
            .collect();
        stun.dedup();
        Self {
            stun,
            relays,
            username: account.map(|account| account.user.clone()),
            credential: account.map(|account| account.password.expose().into()),
            port_mapping: options.port_mapping,
        }
    }

    /// These servers, as a long code's host tells its guests.
    pub fn offer(&self) -> IceServers {
        let mut offer = IceServers::default();
        offer.urls = self.urls();
        offer.username.clone_from(&self.username);
        offer.credential = self.credential.as_ref().map(Secret::new);
        offer
    }

    /// What a long code's host has offered, filled out with the guest's own.
    pub fn from_host(offer: &IceServers, options: &Options) -> Self {
        let mut ice = Self::own(options);
        let offered = Self::offered(offer, None, &options.stun);
        if !offered.stun.is_empty() {
            ice.stun = offered.stun;
        }
        if !offered.relays.is_empty() {
            ice.relays = offered.relays;
            (ice.username, ice.credential) = (offered.username, offered.credential);
        }
        ice
    }

    /// What a room has offered, as far as it is sound and the player's `choice` allows.
    /// matchbox panics on a malformed address, and on a relay without credentials.
    pub fn offered(offer: &IceServers, server: Option<&Server>, choice: &Stun) -> Self {
        let named = |scheme: &'static str| {
            let urls = offer
                .urls
                .iter()
                .filter_map(move |url| url.strip_prefix(scheme));
            urls.filter_map(|rest| {
                rest.trim_end_matches("?transport=udp")
                    .parse::<StunServer>()
                    .ok()
            })
            .take(MAX_SERVERS)
        };
        let username = offer.username.clone().filter(|name| !name.is_empty());
        let credential = offer
            .credential
            .as_ref()
            .map(|secret| secret.expose().to_owned());
        let credential = credential.filter(|secret| !secret.is_empty());
        let may_relay = username.is_some() && credential.is_some();
        let relays: Vec<_> = named("turn:").filter(|_| may_relay).collect();
        // The room's own machines learn nothing new from a STUN request, so they are always asked.
        let is_the_rooms = |stun: &StunServer| {
            server.is_some_and(|server| server.host() == stun.host())
                || relays.iter().any(|relay| relay.host() == stun.host())
        };
        let mut stun: Vec<_> = named("stun:")
            .filter(|stun| *choice == Stun::Auto || is_the_rooms(stun))
            .collect();
        if let Stun::Server(chosen) = choice
            && !stun.contains(chosen)
        {
            stun.push(chosen.clone());
        }
        Self {
            stun,
            relays,
            username,
            credential,
            port_mapping: false,
        }
    }

    pub fn urls(&self) -> Vec<String> {
        let stun = self.stun.iter().map(|server| format!("stun:{server}"));
        stun.chain(self.relays.iter().map(|relay| format!("turn:{relay}")))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(offered: &[&str], credential: Option<&str>, choice: &str) -> Vec<String> {
        let mut offer = IceServers::default();
        offer.urls = offered.iter().map(|url| url.to_string()).collect();
        offer.username = Some("seat".into());
        offer.credential = credential.map(Secret::new);
        Ice::offered(
            &offer,
            Some(&"fair.test".parse().unwrap()),
            &choice.parse().unwrap(),
        )
        .urls()
    }

    #[test]
    fn what_would_make_matchbox_panic_is_left_out() {
        let offered = [
            "stun:a.test",
            "stun:",
            "http://a.test",
            "turn:b.test:99?transport=udp",
            "turn:b.test?transport=tcp",
        ];
        assert_eq!(
            urls(&offered, Some("key"), "auto"),
            ["stun:a.test:3478", "turn:b.test:99"]
        );
        assert_eq!(urls(&offered, None, "auto"), ["stun:a.test:3478"]);
        assert_eq!(urls(&offered, Some(""), "auto"), ["stun:a.test:3478"]);
    }

    #[test]
    fn a_guest_takes_the_hosts_servers_and_asks_no_public_one_besides() {
        let host = Options {
            stun: "stun.test".parse().unwrap(),
            turn: "turn:ana:key@relay.test".parse().ok(),
            ..Options::default()
        };
        let offer = Ice::own(&host).offer();
        let guest = Ice::from_host(&offer, &Options::default());
        assert_eq!(
            guest.urls(),
            [
                "stun:stun.test:3478",
                "stun:relay.test:3478",
                "turn:relay.test:3478"
            ]
        );
        assert_eq!(guest.credential.as_deref(), Some("key"));
        let private = Options {
            stun: Stun::None,
            ..Options::default()
        };
        assert_eq!(Ice::from_host(&offer, &private).urls(), guest.urls()[1..]);
    }

    #[test]
    fn a_players_choice_replaces_outside_stun_servers_only() {
        let offered = ["stun:fair.test:1", "stun:outside.test:2"];
        assert_eq!(urls(&offered, None, "none"), ["stun:fair.test:1"]);
        assert_eq!(
            urls(&offered, None, "mine.test:3"),
            ["stun:fair.test:1", "stun:mine.test:3"]
        );
        assert!(urls(&[], None, "auto").is_empty());
    }
}
