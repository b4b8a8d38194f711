//! The online screens, posed for the gallery with no network behind them.

use super::checkup::CheckupScreen;
use super::contest::Contest;
use super::join::{Join, Purpose};
use super::lobby::{Hall, LobbyScreen, Sights};
use super::meeting::Shown;
use super::other_ways::OtherWays;
use super::poster::RoomLink;
use super::{Meeting, OnlineMenu, Plan, Way};
use crate::app::gallery::Exhibit;
use crate::app::prelude::*;
use crate::app::settings::Settings;
use crate::net::lobby::{Account, Challenge, ChallengeState, ChatMessage, User, UserId};
use crate::net::{Finding, Hosting, NetError, Options, Tried, TryResult, Venue};
use crate::platform;

const CODE: &str = "K7MQ2X";
const LONG_CODE: &str = "WM7Q2XBK4D";
const SERVER: &str = "games.example.org:8080";

fn with_server() -> Options {
    Options {
        server: SERVER.parse().ok(),
        ..Options::default()
    }
}

fn hosting(options: Options) -> Plan {
    Plan::new(
        Way::Host(
            Hosting::default(),
            Contest::default().programme(&Settings::default()),
        ),
        options,
    )
}

fn room(options: Options, url: Option<String>) -> Meeting {
    Meeting::posed(
        hosting(options),
        Shown::Room {
            code: CODE.into(),
            link: url.map(RoomLink::new),
        },
        None,
    )
}

fn long_room(url: Option<String>, warning: Option<NetError>) -> Meeting {
    let mut plan = hosting(Options::default());
    if let Way::Host(hosting, _) = &mut plan.way {
        hosting.venue = Venue::Internet;
    }
    let (code, link) = (LONG_CODE.into(), url.map(RoomLink::new));
    let mut meeting = Meeting::posed(plan, Shown::Room { code, link }, None);
    warning
        .into_iter()
        .for_each(|warning| meeting.warn(warning));
    meeting
}

fn full_room() -> Meeting {
    let plan = Plan::new(
        Way::Join(CODE.parse().expect("it is a code")),
        Options::default(),
    );
    let (code, can_watch) = (CODE.into(), true);
    Meeting::posed(
        plan,
        Shown::Nothing,
        Some(NetError::RoomFull { code, can_watch }),
    )
}

fn letter(shown: fn(String) -> Shown) -> Meeting {
    let plan = Plan::new(
        Way::Invite(Contest::default().programme(&Settings::default())),
        Options::default(),
    );
    Meeting::posed(plan, shown("7Q2MKX0B4T9W".repeat(14)), None)
}

/// Every online screen.
pub fn exhibits() -> Vec<Exhibit> {
    let failed =
        |error: NetError| Meeting::posed(hosting(Options::default()), Shown::Nothing, Some(error));
    let mismatch = || NetError::VersionMismatch {
        ours: "0.1.0".into(),
        theirs: "0.2.0".into(),
    };
    let strict_routers = NetError::NoPath(Tried {
        stun: TryResult::Worked,
        port_mapping: TryResult::Failed,
        relay: TryResult::Untried,
        peer_had_public_address: true,
    });
    let findings = || {
        vec![
            Finding::OnNetwork(vec![[192, 0, 2, 7].into()]),
            Finding::LanSilent,
            Finding::ServerFails(NetError::ServerUnreachable(SERVER.into())),
            Finding::NoStun,
            Finding::NoRelay,
            Finding::RouterGivesNoPort,
            Finding::NoBrokerWorks,
        ]
    };
    vec![
        Exhibit::new("online", OnlineMenu::default),
        Exhibit::new("online-join", || Join::new(Purpose::Play)),
        Exhibit::new("online-other-ways", || OtherWays::new(true)),
        Exhibit::new("online-long-code", || long_room(None, None)),
        Exhibit::new("online-long-code-link", || {
            long_room(Some(format!("https://example.org/fair/#{LONG_CODE}")), None)
        }),
        Exhibit::new("online-no-brokers", || {
            long_room(None, Some(NetError::BrokersUnreachable(String::new())))
        }),
        Exhibit::new("online-guest-failed", move || {
            long_room(None, Some(strict_routers.clone()))
        }),
        Exhibit::new("online-room-full", full_room),
        Exhibit::new("online-room", || room(Options::default(), None)),
        Exhibit::new("online-room-link", || {
            room(with_server(), Some(format!("https://{SERVER}/r/{CODE}")))
        }),
        Exhibit::new("online-invite", || letter(Shown::Invite)),
        Exhibit::new("online-reply", || letter(Shown::Reply)),
        Exhibit::new("online-no-such-room", move || {
            failed(NetError::NoSuchRoom(CODE.into()))
        }),
        Exhibit::new("online-version-mismatch", move || failed(mismatch())),
        Exhibit::new("online-checkup", move || CheckupScreen::posed(findings())),
        Exhibit::new("lobby-door", || {
            LobbyScreen::at(with_server(), "Pin").expect("it has a server")
        }),
        Exhibit::new("lobby", || PosedHall::new(false)),
        Exhibit::new("lobby-challenged", || PosedHall::new(true)),
    ]
}

/// A lobby in which the games' own characters have gathered.
struct PosedHall {
    hall: Hall,
    users: Vec<User>,
    chat: Vec<ChatMessage>,
    challenge: Option<Challenge>,
}

impl PosedHall {
    fn new(is_challenged: bool) -> Self {
        let names = ["Pin", "Pom", "Botanist", "Runner", "Trapper", "Totem"];
        let account = |id: usize| Account {
            id: UserId(id as i64),
            name: names[id].into(),
        };
        let users = (0..names.len()).map(|id| {
            let Account {
                id: UserId(number),
                name,
            } = account(id);
            let last_seen = platform::unix_seconds().cast_signed() - number.pow(6);
            User {
                id: UserId(number),
                name,
                last_seen,
                busy: number == 2,
                muted: false,
            }
        });
        let said = [
            (1, "Order! Who dares to face my gavel?"),
            (3, "¡Yo no, que me pillas!"),
            (
                0,
                "Objection. You missed me eleven times running in the last match, and I have the replay to prove it.",
            ),
            (1, "Overruled. Rematch?"),
        ];
        let chat = said.into_iter().zip(1..).map(|((user, text), id)| {
            let Account { id: user, name } = account(user);
            ChatMessage {
                id,
                user,
                name,
                text: text.into(),
                at: 0,
            }
        });
        let challenge = Challenge {
            id: 1,
            from: account(1),
            to: account(0),
            game: "molehole".into(),
            state: ChallengeState::Open,
        };
        Self {
            hall: Hall::default(),
            users: users.collect(),
            chat: chat.collect(),
            challenge: is_challenged.then_some(challenge),
        }
    }
}

impl Screen for PosedHall {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.page(tr!("online-lobby"));
        let (connected, disconnected) = self.users.split_at(4);
        let sights = Sights {
            me: UserId(0),
            connected,
            disconnected,
            chat: &self.chat,
            incoming: self.challenge.as_ref(),
            outgoing: None,
            is_searching: false,
            is_reachable: true,
        };
        self.hall.frame(ui, &sights);
        Go::Stay
    }
}
