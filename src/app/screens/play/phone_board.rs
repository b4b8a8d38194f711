//! The board that shows phones the way in, and opens their port.

use qrcodegen::{QrCode, QrCodeEcc};

use super::share::draw_squares;
use crate::app::Report;
use crate::app::devices::{Holding, Seating};
use crate::app::games::{name_of, outfit_of};
use crate::app::prelude::*;
use crate::app::screens::avatar;
use crate::net::NetError;
use crate::session::Party;
use crate::sim::MAX_SLOTS;

/// Where the board's parts are.
struct Layout {
    board: Rect,
    address: Rect,
    steps: Rect,
    joined: Rect,
    buttons: Rect,
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        let board = canvas.pick(centred(CENTRE, 980.0, 610.0), centred(CENTRE, 570.0, 930.0));
        let mut room = board.inset(34.0);
        room.cut_top(62.0, 0.0);
        let address = match canvas.is_upright() {
            true => room.cut_top(320.0, 6.0),
            false => room.cut_left(424.0, 36.0),
        };
        Self {
            board,
            address,
            buttons: room.cut_bottom(62.0, 18.0),
            joined: room.cut_bottom(172.0, 10.0),
            steps: room,
        }
    }
}

/// The phones' address, and whether it is on show.
#[derive(Default)]
pub struct PhoneBoard {
    is_open: bool,
    /// Whether a slot was waiting for its first phone in the last frame.
    awaited_phone: bool,
    /// The address as it is typed, and its QR code.
    address: Option<(String, QrCode)>,
    /// Why no port could be opened, until that has been read.
    failure: Option<Phrase>,
}

impl PhoneBoard {
    /// Shows the board, opening the port if need be.
    pub fn open(&mut self, app: &mut App) {
        if !app.phones.can_be_reached() {
            self.address = None;
            match app.phones.open() {
                Ok(url) => (app.report)(Report::PhoneAddress(url)),
                Err(error) => {
                    tracing::warn!(%error, "phones can't join");
                    self.failure = Some(match error {
                        NetError::CannotListen(cause) => tr!("phone-no-port", cause = cause),
                        _ => tr!("phone-no-network"),
                    });
                }
            }
        }
        self.is_open = app.phones.url().is_some();
        self.follow_address(app);
    }

    /// Opens by itself for slots that the command line or a ticket gives to phones, and closes
    /// when they have all come.
    pub(super) fn follow(&mut self, awaits_phone: bool, app: &mut App) {
        match (
            std::mem::replace(&mut self.awaited_phone, awaits_phone),
            awaits_phone,
        ) {
            (false, true) => self.open(app),
            (true, false) => self.is_open = false,
            _ => self.follow_address(app),
        }
    }

    fn follow_address(&mut self, app: &App) {
        let Some(url) = app.phones.url() else {
            return self.address = None;
        };
        if self.address.is_none() {
            let typed = url.trim_start_matches("http://").to_owned();
            let squares = QrCode::encode_text(url, QrCodeEcc::Medium).ok();
            self.address = Some(typed).zip(squares);
        }
    }

    /// Draws the board over the party page, if it is open. True if phones are to be turned off.
    pub fn frame(&mut self, ui: &mut Ui, app: &mut App, party: &Party, seating: &Seating) -> bool {
        (self.failure).take_if(|why| {
            ui.dialog(tr!("phone-failed"), &*why, &[tr!("ui-ok")])
                .is_some()
        });
        if !self.is_open {
            return false;
        }
        let mut turns_off = false;
        let mut layout = Layout::of(&ui.canvas);
        let is_done = ui.board("phones", layout.board, tr!("phone-title"), |ui| {
            self.draw_address(&mut ui.canvas, layout.address);
            for (index, step) in ["network", "scan", "name"].into_iter().enumerate() {
                let (step, style) = (tr!(format!("phone-step-{step}")), Style::new(24.0).left());
                ui.canvas.text(step, layout.steps.row(index, 3, 6.0), style);
            }
            draw_joined(&mut ui.canvas, party, seating, layout.joined);
            let done = layout.buttons.cut_left(170.0, 22.0);
            let is_done = ui.button_in(done, tr!("ui-done"), DEEP_GREEN);
            turns_off = ui.button(layout.buttons, tr!("phone-turn-off"));
            // The board is up just when a child first gets arrows and an OK to try.
            if turns_off && ui.source().kind() == DeviceKind::Phone {
                turns_off = false;
                app.toast(tr!("phone-not-by-phone"));
            }
            is_done || turns_off || ui.back()
        });
        self.is_open = !is_done;
        turns_off
    }

    /// The QR code, and the address under it.
    pub(super) fn draw_address(&self, canvas: &mut Canvas, mut rect: Rect) {
        let Some((typed, squares)) = &self.address else {
            return canvas.text(tr!("phone-no-network"), rect, Style::new(24.0));
        };
        let below = rect.cut_bottom(44.0, 6.0);
        let side = rect.w.min(rect.h);
        draw_squares(canvas, centred(rect.center(), side, side), squares);
        let style = Style::new(30.0).color(GOLD).outlined().one_line();
        canvas.text(
            typed,
            centred(below.center(), below.w + 24.0, below.h),
            style,
        );
    }
}

/// The players who have phones.
fn draw_joined(canvas: &mut Canvas, party: &Party, seating: &Seating, rect: Rect) {
    let players = party.present().into_iter().filter(|it| it.is_here);
    let players = players.filter_map(|it| Some((it, seating.holding_of(it.person.id)?)));
    let players = Vec::from_iter(players.filter(|(_, it)| it.kind() == DeviceKind::Phone));
    canvas.rounded(rect, 16.0, NIGHT);
    if players.is_empty() {
        canvas.text(tr!("phone-awaited"), rect, Style::new(24.0).color(SKY));
    }
    let columns = players.len().div_ceil(MAX_SLOTS);
    for (index, &(player, holding)) in players.iter().enumerate() {
        let mut room = rect.inset(6.0).cell(index, [columns, MAX_SLOTS], 0.0);
        let outfit = outfit_of(party, player);
        avatar::draw(canvas, outfit, None, Mood::Idle, room.cut_left(44.0, 8.0));
        let name = match holding {
            Holding::Device(_) => name_of(party, player),
            _ if player.person.name.is_empty() => tr!("phone-awaited"),
            // It is the name that they must type.
            _ => tr!("phone-awaited-named", name = &player.person.name),
        };
        let style = Style::new(26.0).color(outfit.color).outlined();
        canvas.text(name, room, style.left().one_line().elide());
    }
}

/// The party page's button that asks for the board. True when it is chosen.
pub(super) fn button(ui: &mut Ui, rect: Rect) -> bool {
    let response = ui.area(rect);
    ui.raised(rect, PLUM, response, |canvas, face| {
        let mut room = face.inset(4.0);
        canvas.icon(DeviceKind::Phone.icon(), room.cut_left(face.h, 0.0));
        room.cut_right(8.0, 0.0);
        canvas.text(
            tr!("phone-add"),
            room,
            Style::new(25.0).outlined().one_line(),
        );
    });
    response.clicked
}
