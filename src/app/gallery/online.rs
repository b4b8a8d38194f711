//! The online menus, posed for the gallery with no network behind them.

use super::GalleryScene;
use crate::app::prelude::*;
use crate::app::screens::online::OnlineMenu;
use crate::app::screens::online::checkup::CheckupScreen;
use crate::app::screens::online::join::{Join, Purpose};
use crate::app::screens::online::lobby::{LobbyScreen, LobbyView, Matchmaking};
use crate::app::screens::online::other_ways::OtherWays;
use crate::net::lobby::{Account, Challenge, ChallengeState, ChatMessage, User, UserId};
use crate::net::{Finding, NetError, Options};
use crate::platform;

pub const SERVER: &str = "games.example.org:8080";

pub fn with_server() -> Options {
    Options {
        server: SERVER.parse().ok(),
        ..Options::default()
    }
}

pub fn all() -> Vec<GalleryScene> {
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
        GalleryScene::new("online", OnlineMenu::default),
        GalleryScene::new("online-join", || Join::new(Purpose::Play)),
        GalleryScene::new("online-other-ways", || OtherWays::new(true)),
        GalleryScene::new("online-checkup", move || CheckupScreen::posed(findings())),
        GalleryScene::new("lobby-door", || {
            LobbyScreen::at(with_server(), "Pin").expect("it has a server")
        }),
        GalleryScene::new("lobby", || PosedLobby::new(false)),
        GalleryScene::new("lobby-challenged", || PosedLobby::new(true)),
    ]
}

/// A lobby in which the games' own characters have gathered.
struct PosedLobby {
    matchmaking: Matchmaking,
    users: Vec<User>,
    chat: Vec<ChatMessage>,
    challenge: Option<Challenge>,
}

impl PosedLobby {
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
            matchmaking: Matchmaking::default(),
            users: users.collect(),
            chat: chat.collect(),
            challenge: is_challenged.then_some(challenge),
        }
    }
}

impl Screen for PosedLobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.page(tr!("online-lobby"));
        let (connected, disconnected) = self.users.split_at(4);
        let sights = LobbyView {
            me: UserId(0),
            connected,
            disconnected,
            chat: &self.chat,
            incoming: self.challenge.as_ref(),
            outgoing: None,
            is_searching: false,
            is_reachable: true,
        };
        self.matchmaking.frame(ui, &sights);
        Go::Stay
    }
}
