//! The less usual ways to meet, the choice of a server, and the check of the connection.

use super::checkup::CheckupScreen;
use super::menu::set_out;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::play::Way;
use crate::app::screens::{net_words, servers};
use crate::app::settings::{MAX_SERVER_CHARS, parse_server};
use crate::net::{Hosting, Venue};

const BOARD: Rect = Rect::new(90.0, 116.0, 1100.0, 560.0);
const BUTTON_WIDTH: f32 = 330.0;

pub struct OtherWays {
    spectators: bool,
    server: Option<TextField>,
}

fn row(ui: &Ui, index: usize) -> Rect {
    let Some(page) = ui.upright_page() else {
        return BOARD.inset(28.0).row(index, 4, 14.0);
    };
    let mut room = page.inset(18.0);
    [176.0, 226.0, 176.0, 160.0].map(|height| room.cut_top(height, 14.0))[index]
}

/// A button, with what it does beside or under it. True when it is chosen.
fn way(ui: &mut Ui, index: usize, label: Phrase, about: Phrase) -> bool {
    let mut row = row(ui, index);
    let (button, style) = if ui.canvas.is_upright() {
        (row.cut_top(BUTTON_HEIGHT, 14.0), Style::new(22.0).top())
    } else {
        let middle = row.cut_left(BUTTON_WIDTH, 28.0).center();
        (centred(middle, BUTTON_WIDTH, 68.0), Style::new(22.0).left())
    };
    ui.canvas.text(about, row, style.elide());
    ui.button(button, label)
}

impl OtherWays {
    pub fn new(spectators: bool) -> Self {
        Self {
            spectators,
            server: None,
        }
    }

    /// The settings take the address whenever it is one.
    fn server_field(&mut self, ui: &mut Ui, app: &mut App) {
        let field = self.server.get_or_insert_with(|| {
            TextField::new(&app.settings.server_text(), MAX_SERVER_CHARS)
                .hint(tr!("online-server-none"))
        });
        let row = row(ui, 3);
        let edit = ui.text_field(Rect { h: 62.0, ..row }, tr!("online-server"), field);
        let server = parse_server(&field.text());
        let (note, color) = match &server {
            Ok(Some(_)) => (tr!("online-server-set"), CREAM),
            Ok(None) => (tr!("online-server-unset"), CREAM),
            Err(_) => (tr!("online-bad-server"), PINK),
        };
        let below = Rect::new(row.x, row.y + 72.0, row.w, row.h - 72.0);
        ui.canvas.text(note, below, Style::new(22.0).color(color));
        if let Some(server) = server.ok().filter(|_| edit != Edit::None) {
            app.settings.server = server;
        }
    }
}

impl Screen for OtherWays {
    fn name(&self) -> &'static str {
        "other-ways"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        let leaves = ui.page(tr!("online-other-ways"));
        ui.canvas.panel(ui.upright_page().unwrap_or(BOARD), DUSK);
        let about_invites = tr!(
            "online-invite-about",
            stun = net_words::stun_note(&app.settings.stun)
        );
        let lan = way(ui, 0, tr!("online-lan-only"), tr!("online-lan-only-about"));
        let invite = way(ui, 1, tr!("online-invite"), about_invites);
        let check = way(ui, 2, tr!("checkup-title"), tr!("checkup-about"));
        self.server_field(ui, app);
        if leaves {
            Go::Back
        } else if lan {
            let hosting = Hosting {
                venue: Venue::Lan,
                spectators: self.spectators,
                ..servers::hosting(&app.settings)
            };
            let playlist = GameChoice::default().playlist(&app.settings);
            set_out(Way::Host(hosting, playlist), ui, app)
        } else if invite {
            let way = Way::Invite(GameChoice::default().playlist(&app.settings));
            set_out(way, ui, app)
        } else if check {
            Go::push(CheckupScreen::new(&servers::options(app)))
        } else {
            Go::Stay
        }
    }
}
