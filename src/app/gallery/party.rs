//! An online party's pages, posed for the gallery with no session behind them.

use std::time::Duration;

use super::GalleryScene;
use super::online::{SERVER, with_server};
use crate::app::devices::Seating;
use crate::app::games::AnyView;
use crate::app::prelude::*;
use crate::app::screens::net_words;
use crate::app::screens::play::connecting::{self, Failure};
use crate::app::screens::play::party::{Context, PartyPage};
use crate::app::screens::play::share::SharePanel;
use crate::app::screens::play::{News, Way};
use crate::app::settings::Settings;
use crate::net::{Awaited, Hosting, NetError, Options, Tried, TryResult, Venue};
use crate::replay::Ending;
use crate::session::{
    self, Device, MatchResult, MemberId, Notice, Party, Person, Phase, Role, Status,
};
use crate::sim::Help;

const CODE: &str = "K7MQ2X";
const LONG_CODE: &str = "WM7Q2XBK4D";

/// A host alone with this game, or with `is_full` among a guest on each side of the world and a bot.
fn status(game: GameId, role: Role, is_full: bool) -> Status {
    let named = |name: &str, id, device| Person {
        name: name.into(),
        ..Person::new(id, device)
    };
    let playlist = Settings::default().playlist(&[game]);
    let mut party = Party::new(playlist, vec![named("Pin", 0, Device::Mouse)], 4);
    if is_full {
        let child = Person {
            help: Help::High,
            ..named("Pam", 0, Device::Touch)
        };
        let guests = [(1, child, 48), (2, named("Pom", 0, Device::Pad), 212)];
        party
            .players
            .extend(guests.map(|(member, person, rtt_ms)| session::Player {
                rtt_ms: Some(rtt_ms),
                is_ready: member == 2,
                ..session::Player::new(MemberId(member), person)
            }));
        party.players.push(session::Player::new(
            MemberId::HOST,
            Person::new(1, Device::Bot(Level::Easy)),
        ));
    }
    let own = match role {
        Role::Local | Role::Host => MemberId::HOST,
        Role::Guest => MemberId(1),
        Role::Spectator => MemberId(3),
    };
    party
        .players
        .iter_mut()
        .for_each(|player| player.is_here = player.member == own);
    Status {
        phase: Phase::Gathering,
        role,
        party: Some(party),
        link: None,
        awaited: None,
    }
}

/// The party page.
struct Gathering {
    status: Status,
    page: PartyPage,
    share: SharePanel,
}

impl Gathering {
    fn new(status: Status, venue: Option<Venue>, options: &Options, notices: &[Notice]) -> Self {
        let playlist = Settings::default().playlist(&[GameId::MoleHole]);
        let way = match venue {
            Some(venue) => Way::Host(
                Hosting {
                    venue,
                    ..Hosting::default()
                },
                playlist,
            ),
            None => Way::Invite(playlist),
        };
        let mut share = SharePanel::new(Some(&way), options);
        notices.iter().for_each(|notice| share.hear(notice));
        Self {
            status,
            page: PartyPage::default(),
            share,
        }
    }

    fn alone(venue: Option<Venue>, options: &Options, notices: &[Notice]) -> Self {
        Self::new(
            status(GameId::MoleHole, Role::Host, false),
            venue,
            options,
            notices,
        )
    }

    fn full(game: GameId, role: Role, change: impl FnOnce(&mut Party)) -> Self {
        let mut status = status(game, role, true);
        status.party.as_mut().map(change);
        Self::new(
            status,
            Some(Venue::Internet),
            &Options::default(),
            &[long_room(true)],
        )
    }
}

impl Screen for Gathering {
    fn name(&self) -> &'static str {
        "party"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let Some(party) = &self.status.party else {
            connecting::draw(ui, self.status.awaited, &self.share);
            return Go::Stay;
        };
        let mut seating = Seating::default();
        seating.assign_slots(party);
        let mut context = Context {
            status: &self.status,
            party,
            seating: &mut seating,
            share: &mut self.share,
            is_ready: party.is_ready_here(),
            requests: Vec::new(),
        };
        self.page.frame(ui, app, &mut context);
        Go::Stay
    }
}

impl Screen for Failure {
    fn name(&self) -> &'static str {
        "not-connected"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.canvas.backdrop("fair/menu");
        self.explain(ui, app);
        Go::Stay
    }
}

/// A match that stands still under its news.
struct Overlaid(Box<dyn AnyView>, Status, News);

impl Overlaid {
    fn new(phase: Phase) -> Self {
        let (_, still) = games::stills(GameId::GhostYard)
            .pop()
            .expect("every game has a scene");
        let mut status = Status {
            phase,
            awaited: Some(Awaited::Server),
            ..status(GameId::GhostYard, Role::Spectator, true)
        };
        if let Some(party) = &mut status.party {
            party.players[1].is_away = true;
            party.newcomers.push(session::Player {
                is_here: true,
                ..party.players[0].clone()
            });
        }
        let mut news = News::default();
        news.hear(
            &Notice::Returned {
                slot: Slot::THIRD,
                frame: 0,
            },
            Duration::ZERO,
        );
        Self(
            still().expect("the gallery's scenes come about"),
            status,
            news,
        )
    }
}

impl Screen for Overlaid {
    fn name(&self) -> &'static str {
        "match"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.canvas.wide(|canvas| self.0.draw(canvas));
        self.2.draw(
            &mut ui.canvas,
            &self.1,
            &Seating::default(),
            Duration::ZERO,
            self.0.news_corner(),
        );
        Go::Stay
    }
}

fn long_room(has_link: bool) -> Notice {
    let url = has_link.then(|| format!("https://example.org/fair/#{LONG_CODE}"));
    Notice::RoomOpened {
        code: LONG_CODE.into(),
        url,
    }
}

pub fn all() -> Vec<GalleryScene> {
    [rooms(), parties(), troubles()]
        .into_iter()
        .flatten()
        .collect()
}

fn rooms() -> Vec<GalleryScene> {
    let short_room = |url| Notice::RoomOpened {
        code: CODE.into(),
        url,
    };
    let (anywhere, nearby) = (Some(Venue::Internet), Some(Venue::Lan));
    let no_brokers = Notice::Warning(NetError::BrokersUnreachable(String::new()));
    let rooms = [
        ("long-code", anywhere, vec![long_room(false)]),
        ("long-code-link", anywhere, vec![long_room(true)]),
        ("no-brokers", anywhere, vec![long_room(true), no_brokers]),
        ("opening", anywhere, vec![]),
        ("room", nearby, vec![short_room(None)]),
        ("room-server", Some(Venue::Server), vec![short_room(None)]),
        (
            "room-link",
            Some(Venue::Server),
            vec![short_room(Some(format!("https://{SERVER}/r/{CODE}")))],
        ),
        (
            "room-failed",
            nearby,
            vec![Notice::RoomFailed(NetError::ServerUnreachable(
                SERVER.into(),
            ))],
        ),
        ("invite", None, vec![Notice::Invite(String::new())]),
    ];
    let scenes = rooms.map(|(name, venue, notices)| {
        GalleryScene::new(format!("online-{name}"), move || {
            Gathering::alone(venue, &with_server(), &notices)
        })
    });
    scenes.into()
}

fn parties() -> Vec<GalleryScene> {
    use GameId::{GhostYard, Trial};
    let after_a_match = |party: &mut Party| {
        let last = party.playlist.setups()[0].start();
        party
            .results
            .push(MatchResult::new(GhostYard, &last, Ending::Played));
        (
            party.players[0].is_ready,
            party.players[1].is_away,
            party.is_locked,
        ) = (true, true, true);
    };
    vec![
        GalleryScene::new("party-host", || {
            Gathering::full(GhostYard, Role::Host, |_| {})
        }),
        GalleryScene::new("party-guest", || {
            Gathering::full(GhostYard, Role::Guest, |_| {})
        }),
        GalleryScene::new("party-spectator", || {
            Gathering::full(GhostYard, Role::Spectator, |_| {})
        }),
        GalleryScene::new("party-teams", || Gathering::full(Trial, Role::Host, |_| {})),
        GalleryScene::new("party-rematch", move || {
            Gathering::full(GhostYard, Role::Host, after_a_match)
        }),
        GalleryScene::new("party-leave", || {
            Gathering::full(GhostYard, Role::Host, |_| {})
        })
        .after(&[Key(KeyCode::Escape)]),
        GalleryScene::new("party-news", || {
            Overlaid::new(Phase::Interrupted {
                left: Duration::from_secs(42),
            })
        }),
    ]
}

fn troubles() -> Vec<GalleryScene> {
    let waiting = |awaited, notices: &[Notice]| {
        let status = Status {
            party: None,
            awaited,
            ..status(GameId::MoleHole, Role::Guest, false)
        };
        Gathering::new(status, None, &Options::default(), notices)
    };
    let strict_routers = NetError::NoPath(Tried {
        stun: TryResult::Worked,
        port_mapping: TryResult::Failed,
        relay: TryResult::Untried,
        peer_had_public_address: true,
    });
    let mut scenes = vec![
        GalleryScene::new("online-reply", move || {
            waiting(None, &[Notice::Reply(String::new())])
        }),
        GalleryScene::new("online-awaits-host", move || {
            waiting(Some(Awaited::Host), &[])
        }),
        GalleryScene::new("online-guest-failed", move || {
            let mut scene = Gathering::alone(
                Some(Venue::Internet),
                &Options::default(),
                &[long_room(false)],
            );
            scene.page.message = Some(net_words::guest_failed(&strict_routers));
            scene
        }),
    ];
    let errors = [
        NetError::RoomFull {
            code: CODE.into(),
            can_watch: true,
        },
        NetError::NoSuchRoom(CODE.into()),
        NetError::VersionMismatch {
            ours: "0.1.0".into(),
            theirs: "0.2.0".into(),
        },
        NetError::HostAway,
    ];
    scenes.extend(errors.map(|error| {
        GalleryScene::new(format!("online-{}", error.kind()), move || {
            let way = Way::Join(CODE.parse().expect("it is a code"));
            Failure::new(&error, Some(&way), false)
        })
    }));
    scenes
}
