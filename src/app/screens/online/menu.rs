//! The ways to play online.

use super::checkup::CheckupScreen;
use super::contest::Contest;
use super::join::{Join, Purpose};
use super::lobby::LobbyScreen;
use super::plan::{self, Plan, Way};
use super::{Meeting, words};
use crate::app::prelude::*;

use crate::app::settings::{MAX_SERVER_CHARS, parse_server};
use crate::net::{self, Hosting};

const CARDS: Rect = Rect::new(110.0, 118.0, 1060.0, 330.0);
const BUTTONS: Rect = Rect::new(110.0, 480.0, 1060.0, 64.0);
const SETTINGS: Rect = Rect::new(110.0, 576.0, 1060.0, 62.0);

enum Dialog {
    Invite,
    Message(Phrase, Phrase),
}

/// Host, join, the lobby, and the less usual ways.
#[derive(Default)]
pub struct OnlineMenu {
    server: Option<TextField>,
    bars_spectators: bool,
    dialog: Option<Dialog>,
}

impl Screen for OnlineMenu {
    fn name(&self) -> &'static str {
        "online"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let leaves = ui.page(tr!("online-title"));
        let [host, join, lobby] = [("host", ORANGE), ("join", TEAL), ("lobby", PINK)];
        let cards = [host, join, lobby].into_iter().enumerate();
        let chosen: Vec<_> = cards
            .map(|(index, (name, color))| card(ui, CARDS.column(index, 3, 30.0), name, color))
            .collect();
        // A page has its own server, and no sockets for an invite or a checkup.
        let is_page = net::fixed_server().is_some();
        let place = |index| BUTTONS.column(index, if is_page { 2 } else { 3 }, 30.0);
        let watch = ui.button(place(0), tr!("online-watch"));
        let invite = !is_page && ui.button(place(1), tr!("online-invite"));
        let check = !is_page && ui.button(place(2), tr!("checkup-title"));
        let is_valid = is_page || self.server_field(ui, app);
        let mut welcome = !self.bars_spectators;
        let switch = if is_page {
            place(1)
        } else {
            SETTINGS.column(2, 3, 30.0)
        };
        ui.toggle(switch, tr!("online-spectators"), &mut welcome);
        self.bars_spectators = !welcome;

        if leaves {
            return Go::Back;
        }
        if !is_valid && (chosen.contains(&true) || watch || check) {
            self.dialog = Some(Dialog::Message(
                tr!("online-failed"),
                tr!("online-bad-server"),
            ));
        } else if chosen[0] {
            let hosting = Hosting {
                spectators: !self.bars_spectators,
                ..Hosting::default()
            };
            let way = Way::Host(hosting, Contest::default().programme(&app.settings));
            return Go::push(Meeting::new(Plan::new(way, plan::options(app))));
        } else if chosen[1] || watch {
            return Go::push(Join::new(if watch {
                Purpose::Watch
            } else {
                Purpose::Play
            }));
        } else if chosen[2] {
            match LobbyScreen::new(app) {
                Some(screen) => return Go::push(screen),
                None => {
                    self.dialog = Some(Dialog::Message(
                        tr!("online-lobby"),
                        tr!("lobby-needs-server"),
                    ))
                }
            }
        } else if check {
            return Go::push(CheckupScreen::new(&plan::options(app)));
        } else if invite {
            self.dialog = Some(Dialog::Invite);
        }
        self.show_dialog(ui, app)
    }
}

impl OnlineMenu {
    /// The server's address. False while it is no address.
    fn server_field(&mut self, ui: &mut Ui, app: &mut App) -> bool {
        let field = self.server.get_or_insert_with(|| {
            TextField::new(&app.settings.server_text(), MAX_SERVER_CHARS)
                .hint(tr!("online-server-none"))
        });
        let edit = ui.text_field(
            Rect {
                w: 697.0,
                ..SETTINGS
            },
            tr!("online-server"),
            field,
        );
        let server = parse_server(&field.text());
        let note = match &server {
            Ok(Some(_)) => tr!("online-server-set"),
            Ok(None) => tr!("online-server-unset"),
            Err(_) => tr!("online-bad-server"),
        };
        let room = Rect::new(SETTINGS.x, SETTINGS.bottom() + 10.0, SETTINGS.w, 40.0);
        ui.canvas.text(
            note,
            room,
            Style::new(22.0)
                .outlined()
                .color(if server.is_ok() { CREAM } else { PINK }),
        );
        server
            .map(|server| {
                if edit != Edit::None {
                    app.settings.server = server
                }
            })
            .is_ok()
    }

    fn show_dialog(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let choice = match &self.dialog {
            None => None,
            Some(Dialog::Message(title, body)) => ui.dialog(title, body, &[tr!("ui-back")]),
            Some(Dialog::Invite) => {
                let body = tr!(
                    "online-invite-about",
                    stun = words::stun_note(&app.settings.stun)
                );
                ui.dialog(
                    tr!("online-invite"),
                    body,
                    &[tr!("online-invite-make"), tr!("ui-back")],
                )
            }
        };
        match (choice, self.dialog.take_if(|_| choice.is_some())) {
            (Some(0), Some(Dialog::Invite)) => {
                let way = Way::Invite(Contest::default().programme(&app.settings));
                Go::push(Meeting::new(Plan::new(way, plan::options(app))))
            }
            _ => Go::Stay,
        }
    }
}

/// A large picture button. True when it is chosen.
fn card(ui: &mut Ui, rect: Rect, name: &str, color: Color) -> bool {
    let response = ui.area(rect);
    ui.raised(rect, mix(DUSK, color, 0.18), response, |canvas, face| {
        let picture = centred((0.0, face.y + 108.0), 250.0, 180.0);
        canvas.glow(
            picture.center(),
            130.0,
            color.with_alpha(0.25 + 0.3 * response.lift),
        );
        let tilt = canvas.sway(0.8, 0.0) * 0.04 * response.lift;
        canvas.icon_with(&format!("online/{name}"), picture, |pose| pose.rotate(tilt));
        let heading = centred((0.0, face.y + 228.0), face.w - 30.0, 52.0);
        canvas.text(
            tr!(format!("online-{name}")),
            heading,
            Style::title(42.0).one_line(),
        );
        let blurb = centred((0.0, face.y + 286.0), face.w - 36.0, 58.0);
        canvas.text(tr!(format!("online-{name}-blurb")), blurb, Style::new(21.0));
    });
    response.clicked
}
