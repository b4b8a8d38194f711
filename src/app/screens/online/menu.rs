//! The usual ways to play online.

use super::join::{Join, Purpose};
use super::lobby::LobbyScreen;
use super::other_ways::OtherWays;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::play::{Plan, Play, Way};
use crate::app::screens::servers;
use crate::net::{self, Hosting};

const CARDS: Rect = Rect::new(110.0, 118.0, 1060.0, 330.0);
const HELPERS: Rect = Rect::new(110.0, 484.0, 1060.0, 56.0);
const BUTTONS: Rect = Rect::new(110.0, 576.0, 1060.0, 64.0);

struct Layout {
    cards: Vec<Rect>,
    helpers: Rect,
    buttons: Vec<Rect>,
}

impl Layout {
    fn of(ui: &Ui, cards: usize, buttons: usize) -> Self {
        let Some(mut page) = ui.upright_page() else {
            return Self {
                cards: Vec::from_iter((0..cards).map(|it| CARDS.column(it, cards, 30.0))),
                helpers: HELPERS,
                buttons: Vec::from_iter((0..buttons).map(|it| BUTTONS.column(it, buttons, 30.0))),
            };
        };
        const GAP: f32 = 18.0;
        const HELPERS_HEIGHT: f32 = 104.0;
        let spare = page.h - HELPERS_HEIGHT - buttons as f32 * (BUTTON_HEIGHT + GAP);
        let height = (spare / cards as f32 - GAP).min(250.0);
        Self {
            cards: Vec::from_iter((0..cards).map(|_| page.cut_top(height, GAP))),
            helpers: page.cut_top(HELPERS_HEIGHT, GAP),
            buttons: Vec::from_iter((0..buttons).map(|_| page.cut_top(BUTTON_HEIGHT, GAP))),
        }
    }
}

/// Host, join, watch, and the lobby if there is a server.
#[derive(Default)]
pub struct OnlineMenu {
    bars_spectators: bool,
}

impl Screen for OnlineMenu {
    fn name(&self) -> &'static str {
        "online"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let leaves = ui.page(tr!("online-title"));
        let server = servers::server(&app.settings);
        // A page has no sockets for any other way.
        let (cards, buttons) = (
            2 + usize::from(server.is_some()),
            3 - usize::from(net::IN_PAGE),
        );
        let layout = Layout::of(ui, cards, buttons);
        let place = |index: usize| layout.cards[index];
        let host = card(ui, place(0), "host", ORANGE);
        let join = card(ui, place(1), "join", TEAL);
        let lobby = server.is_some() && card(ui, place(2), "lobby", PINK);

        let helpers = servers::helpers(&app.settings);
        ui.canvas.rounded(layout.helpers, 18.0, INK.with_alpha(0.7));
        ui.canvas.text(
            helpers,
            layout.helpers.inset(10.0),
            Style::new(22.0).elide(),
        );

        let place = |index: usize| layout.buttons[index];
        let watch = ui.button(place(0), tr!("online-watch"));
        let mut spectators = !self.bars_spectators;
        ui.toggle(place(1), tr!("online-spectators"), &mut spectators);
        self.bars_spectators = !spectators;
        let other = !net::IN_PAGE && ui.button(place(2), tr!("online-other-ways"));

        if leaves {
            Go::Back
        } else if host {
            let hosting = Hosting {
                spectators,
                ..servers::hosting(&app.settings)
            };
            let playlist = GameChoice::default().playlist(&app.settings);
            set_out(Way::Host(hosting, playlist), ui, app)
        } else if join || watch {
            Go::push(Join::new(if watch {
                Purpose::Watch
            } else {
                Purpose::Play
            }))
        } else if other {
            Go::push(OtherWays::new(spectators))
        } else {
            lobby
                .then(|| LobbyScreen::new(app))
                .flatten()
                .map_or(Go::Stay, Go::push)
        }
    }
}

/// Leaves the menus by `way`, with whoever is working them.
pub(super) fn set_out(way: Way, ui: &Ui, app: &mut App) -> Go {
    let plan = Plan::alone(ui.source(), servers::options(app), app);
    Go::push(Play::new(way, plan, app))
}

/// A large picture button. True when it is chosen.
fn card(ui: &mut Ui, rect: Rect, name: &str, color: Color) -> bool {
    let response = ui.area(rect);
    ui.raised(rect, mix(DUSK, color, 0.18), response, |canvas, face| {
        let [picture, heading, blurb] = if canvas.is_upright() {
            let mut inside = face.inset(10.0);
            let picture = inside.cut_left(196.0, 8.0);
            let mut words = centred(inside.center(), inside.w, 130.0);
            [picture, words.cut_top(50.0, 0.0), words]
        } else {
            [
                centred((0.0, face.y + 108.0), 250.0, 180.0),
                centred((0.0, face.y + 228.0), face.w - 30.0, 52.0),
                centred((0.0, face.y + 286.0), face.w - 36.0, 58.0),
            ]
        };
        canvas.glow(
            picture.center(),
            0.52 * picture.w,
            color.with_alpha(0.25 + 0.3 * response.lift),
        );
        let tilt = canvas.sway(0.8, 0.0) * 0.04 * response.lift;
        canvas.icon_with(&format!("online/{name}"), picture, |pose| pose.rotate(tilt));
        canvas.text(
            tr!(format!("online-{name}")),
            heading,
            Style::title(42.0).one_line(),
        );
        canvas.text(tr!(format!("online-{name}-blurb")), blurb, Style::new(21.0));
    });
    response.clicked
}
