//! The share panel: how friends get in, by a room's code, its link, or an invite and its reply.

mod layout;

use qrcodegen::{QrCode, QrCodeEcc};

use super::Way;
use crate::app::prelude::*;
use crate::app::screens::{net_words, scenery, servers};
use crate::net::{self, NetError, Options, Venue};
use crate::session::{Notice, Request, Role, Status};
use layout::{RoomLayout, buttons};

/// The most widgets that the panel has.
pub(super) const WIDGETS: usize = 3;

/// A room's web address, and its QR code unless it is too long for one.
type Link = (String, Option<QrCode>);

/// What there is to pass on.
enum Shown {
    Nothing,
    Room { code: String, link: Option<Link> },
    Invite(String),
    Reply(String),
}

/// What the host asks of the panel.
pub(super) enum ShareAction {
    OpenRoom,
    Ask(Request),
}

/// What is known of this machine's room.
pub struct SharePanel {
    shown: Shown,
    /// How a friend uses the code, or whom an invite asks.
    advice: Phrase,
    /// Whether a long code works only on the LAN for now.
    lacks_brokers: bool,
    /// Why there is no room, until that has been read.
    failure: Option<NetError>,
}

impl SharePanel {
    /// For a room that is yet to open.
    pub fn new(way: Option<&Way>, options: &Options) -> Self {
        let advice = match way {
            Some(Way::Host(hosting, _)) => match (hosting.venue, &options.server) {
                (Venue::Internet, _) => tr!("online-room-anywhere"),
                (Venue::Listening(_), _) => tr!("online-room-listening"),
                (Venue::Server, Some(server)) => {
                    tr!("online-room-server", server = server.to_string())
                }
                _ => tr!("online-room-lan"),
            },
            Some(Way::Invite(_) | Way::Join(_)) => net_words::stun_note(&options.stun),
            _ => tr!("online-room-as-before"),
        };
        Self {
            shown: Shown::Nothing,
            advice,
            lacks_brokers: false,
            failure: None,
        }
    }

    /// Takes a notice.
    pub fn hear(&mut self, notice: &Notice) {
        match notice.clone() {
            Notice::RoomOpened { code, url } => {
                let link = url.map(|url| {
                    let squares = QrCode::encode_text(&url, QrCodeEcc::Low).ok();
                    (url, squares)
                });
                self.shown = Shown::Room { code, link };
            }
            Notice::Invite(text) => self.shown = Shown::Invite(text),
            Notice::Reply(text) => self.shown = Shown::Reply(text),
            Notice::RoomFailed(error) => (self.shown, self.failure) = (Shown::Nothing, Some(error)),
            Notice::Warning(NetError::BrokersUnreachable(_)) => self.lacks_brokers = true,
            Notice::BrokersBack => self.lacks_brokers = false,
            _ => {}
        }
    }

    /// What scripts know a screen by that waits with this on show.
    pub(super) fn screen(&self) -> Option<&'static str> {
        match self.shown {
            Shown::Nothing => None,
            Shown::Room { .. } => Some("room"),
            Shown::Invite(_) | Shown::Reply(_) => Some("invite"),
        }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Explains a room that failed. True if the host wants another try.
    pub(super) fn explain_failure(&mut self, ui: &mut Ui) -> bool {
        let Some((heading, advice)) = self.failure.as_ref().map(net_words::failure) else {
            return false;
        };
        let choice = ui.dialog(
            heading,
            advice,
            &[tr!("online-retry"), tr!("online-play-here")],
        );
        self.failure.take_if(|_| choice.is_some());
        choice == Some(0)
    }

    /// The height that the panel needs on an upright page.
    pub(super) fn upright_height(&self, status: &Status) -> f32 {
        match (&self.shown, status.role) {
            (_, Role::Local) => 280.0,
            (Shown::Room { link: Some(_), .. }, Role::Host) => 346.0,
            (Shown::Room { .. }, Role::Host) => 264.0,
            (Shown::Invite(_), Role::Host) => 350.0,
            _ => 130.0,
        }
    }

    /// Draws the panel, with always [`WIDGETS`] widgets.
    pub(super) fn frame(
        &self,
        ui: &mut Ui,
        app: &App,
        rect: Rect,
        status: &Status,
    ) -> Option<ShareAction> {
        ui.canvas.panel(rect, DUSK);
        let (inside, party) = (rect.inset(16.0), status.party.as_ref()?);
        let has_company = party.everyone().any(|player| !player.is_here);
        let note = match (&self.shown, status.role) {
            (_, Role::Local) => return offer_room(ui, app, inside),
            (_, Role::Guest) => tr!("party-guest-note"),
            (_, Role::Spectator) => tr!("party-spectator-note"),
            (Shown::Room { code, link }, _) => {
                return self.room(ui, inside, (code, link), party.is_locked);
            }
            (Shown::Invite(text), _) if !has_company => return self.invite(ui, inside, text),
            _ if has_company => tr!("party-host-note"),
            _ => {
                scenery::waiting(&mut ui.canvas, inside.center(), tr!("online-connecting"));
                Phrase::from("")
            }
        };
        ui.canvas.text(note, inside, Style::new(24.0));
        ui.skip(WIDGETS);
        None
    }

    fn room(
        &self,
        ui: &mut Ui,
        room: Rect,
        (code, link): (&str, &Option<Link>),
        is_locked: bool,
    ) -> Option<ShareAction> {
        let squares = link.as_ref().and_then(|(_, squares)| squares.as_ref());
        let layout = RoomLayout::of(&ui.canvas, room, link.is_some(), squares.is_some());
        if let Some(squares) = squares {
            draw_squares(&mut ui.canvas, layout.squares, squares);
        }
        draw_code(&mut ui.canvas, layout.code, code);
        let (advice, color) = match link {
            _ if is_locked => (tr!("party-locked"), PINK),
            _ if self.lacks_brokers && net::IN_PAGE => (tr!("online-no-brokers-in-page"), PINK),
            _ if self.lacks_brokers => (tr!("online-no-brokers"), PINK),
            Some((url, _)) => (tr!("online-room-link", url = url.clone()), CREAM),
            None => (self.advice.clone(), CREAM),
        };
        ui.canvas
            .text(advice, layout.advice, Style::new(21.0).color(color).elide());
        ui.copy_button(layout.copy_code, tr!("online-copy-code"), code);
        match link {
            Some((url, _)) => ui.link_button(layout.pass_link, url),
            None => ui.skip(1),
        }
        let (label, color) = if is_locked {
            (tr!("party-unlock"), RED)
        } else {
            (tr!("party-lock"), PLUM)
        };
        ui.button_in(layout.lock, label, color).then(|| {
            // It is about to mean the opposite.
            ui.ignore_double_click();
            ShareAction::Ask(Request::Lock(!is_locked))
        })
    }

    fn invite(&self, ui: &mut Ui, room: Rect, text: &str) -> Option<ShareAction> {
        self.steps(
            &mut ui.canvas,
            room,
            [tr!("online-invite-send"), tr!("online-invite-receive")],
        );
        ui.copy_button(
            buttons(&ui.canvas, room).column(0, 2, 16.0),
            tr!("online-copy-invite"),
            text,
        );
        let pastes = ui.button_in(
            buttons(&ui.canvas, room).column(1, 2, 16.0),
            tr!("online-paste-reply"),
            DEEP_GREEN,
        );
        ui.skip(WIDGETS - 2);
        pastes.then(|| ShareAction::Ask(Request::AcceptReply(ui.paste().unwrap_or_default())))
    }

    /// Draws a guest's reply to an invite. False if there is none.
    pub(super) fn reply(&self, ui: &mut Ui, rect: Rect) -> bool {
        let Shown::Reply(text) = &self.shown else {
            return false;
        };
        ui.canvas.panel(rect, DUSK);
        let room = rect.inset(28.0);
        let row = buttons(&ui.canvas, room);
        self.steps(
            &mut ui.canvas,
            room,
            [tr!("online-reply-send"), tr!("online-reply-wait")],
        );
        ui.copy_button(
            centred(row.center(), ui.canvas.pick(row.w / 3.0, 340.0), row.h),
            tr!("online-copy-reply"),
            text,
        );
        true
    }

    fn steps(&self, canvas: &mut Canvas, room: Rect, steps: [Phrase; 2]) {
        let room = Rect {
            h: room.h - buttons(canvas, room).h - 10.0,
            ..room
        };
        for (index, step) in steps.into_iter().enumerate() {
            canvas.text(step, room.row(index, 3, 0.0), Style::new(22.0).left());
        }
        canvas.text(
            &self.advice,
            room.row(2, 3, 0.0),
            Style::new(canvas.pick(18.0, 20.0))
                .color(SKY)
                .left()
                .elide(),
        );
    }
}

fn offer_room(ui: &mut Ui, app: &App, room: Rect) -> Option<ShareAction> {
    let mut words = room;
    let picture = words.cut_left(ui.canvas.pick(190.0, 130.0), 16.0);
    let button = buttons(&ui.canvas, ui.canvas.pick(words, room));
    let picture = Rect {
        h: ui.canvas.pick(room.h, button.y - room.y),
        ..picture
    };
    ui.canvas.icon("online/host", picture);
    ui.canvas.text(
        tr!("party-invite-about"),
        words.cut_top(60.0, 4.0),
        Style::new(24.0),
    );
    let helpers = Rect {
        h: button.y - words.y - 12.0,
        ..words
    };
    ui.canvas.text(
        servers::helpers(&app.settings),
        helpers,
        Style::new(ui.canvas.pick(18.0, 20.0)).color(SKY).elide(),
    );
    let invites = ui.button_in(button, tr!("party-invite"), mix(TEAL, INK, 0.25));
    ui.skip(WIDGETS - 1);
    invites.then_some(ShareAction::OpenRoom)
}

/// A room's code in tiles, in two groups so that it is easy to read aloud.
fn draw_code(canvas: &mut Canvas, rect: Rect, code: &str) {
    const GROUP_GAP: f32 = 14.0;
    let length = code.chars().count() as f32;
    let pitch = ((rect.w - GROUP_GAP) / length).min(64.0);
    for (index, letter) in code.chars().enumerate() {
        let place = index as f32 - (length - 1.0) / 2.0;
        let across = place * pitch + place.signum() * GROUP_GAP / 2.0;
        let bob = canvas.sway(0.5, index as f32 * 0.7) * 2.0;
        let tile = centred(rect.center() + vec2(across, bob), pitch * 0.94, rect.h);
        canvas.rounded(tile, 10.0, Paint::fill(CREAM).outline(3.0, INK));
        canvas.text(
            letter.to_string(),
            tile,
            Style::new(pitch * 0.8).color(INK).one_line(),
        );
    }
}

/// The squares that a phone's camera reads.
pub(super) fn draw_squares(canvas: &mut Canvas, rect: Rect, squares: &QrCode) {
    canvas.rounded(rect, 12.0, Paint::fill(WHITE).inked());
    // Readers need a blank margin of a few squares.
    let side = rect.w / (squares.size() + 6) as f32;
    for y in 0..squares.size() {
        let mut x = 0;
        while x < squares.size() {
            let run = (x..squares.size())
                .take_while(|&x| squares.get_module(x, y))
                .count() as i32;
            if run > 0 {
                let corner = rect.point() + vec2(x as f32 + 3.0, y as f32 + 3.0) * side;
                canvas.rounded(
                    Rect::new(corner.x, corner.y, run as f32 * side, side).inset(-0.2),
                    0.0,
                    INK,
                );
            }
            x += run + 1;
        }
    }
}
