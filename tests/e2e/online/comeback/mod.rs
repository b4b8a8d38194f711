//! Rooms that outlive a crash, a sleep, an outage or a restart of anyone, the server included.

mod games;
mod invites;
mod keys;
mod probe;
mod waiting;

use serde_json::{Value, json};

use crate::lab::Nat::Cone;
use crate::lab::{BrokerKind, Lab, Machine, Service};
use probe::Probe;

#[derive(Clone, Copy)]
enum Kind {
    Server,
    /// A server that forwards nothing.
    WebRtcOnly,
    /// The server inside a released game, which takes other rooms than its own too.
    ReleasedServer,
    Lan,
    LongCode(BrokerKind),
    LongCodeOnLan,
}

/// A host's machine and its visitors', and whatever lets them meet.
struct Scene<'lab> {
    here: Machine<'lab>,
    there: Machine<'lab>,
    cloud: Machine<'lab>,
    services: Vec<Service>,
    way: Value,
}

impl<'lab> Scene<'lab> {
    fn new(lab: &'lab Lab, kind: Kind) -> Self {
        let cloud = lab.machine();
        let on_server = |server: Service| (json!({"server": server.url}), vec![server]);
        let (way, services) = match kind {
            Kind::Server => on_server(cloud.signaling_with_relay()),
            Kind::WebRtcOnly => on_server(cloud.signaling_with_relay_only()),
            Kind::ReleasedServer => {
                let mut program = cloud.released_player("host --listen 8080");
                program.event("room");
                let url = format!("ws://{}:8080", cloud.ip());
                let stun = cloud.coturn("unused");
                (
                    json!({"server": url, "stun": cloud.ip()}),
                    vec![Service { program, url }, stun],
                )
            }
            Kind::Lan => (json!({}), Vec::new()),
            Kind::LongCodeOnLan => (json!({"brokers": "none"}), Vec::new()),
            Kind::LongCode(kind) => {
                let broker = cloud.broker(kind);
                let way = json!({"brokers": broker.url, "stun": cloud.ip()});
                (way, vec![broker, cloud.coturn("unused")])
            }
        };
        let [here, there] = [(); 2].map(|()| match services.is_empty() {
            true => lab.machine(),
            false => lab.home(Cone),
        });
        Self {
            here,
            there,
            cloud,
            services,
            way,
        }
    }

    /// A room for one guest, and its code.
    fn host(&self) -> (Probe, String) {
        let mut host = Probe::start(&self.here, "host", &self.way, json!({"host": 1}));
        let code = host.code();
        (host, code)
    }

    /// The options of a real game.
    fn flags(&self) -> String {
        let flags = [
            ("server", "--server"),
            ("brokers", "--broker"),
            ("stun", "--stun"),
        ];
        let given = flags.into_iter().filter_map(|(name, flag)| {
            let value = self.way[name].as_str().filter(|&value| value != "none")?;
            Some(format!(" {flag} {value}"))
        });
        given.collect()
    }

    fn visitor(&self, name: &str, orders: Value) -> Probe {
        Probe::start(&self.there, name, &self.way, orders)
    }

    fn guest(&self, name: &str, code: &str) -> Probe {
        self.visitor(name, json!({"join": code}))
    }
}
