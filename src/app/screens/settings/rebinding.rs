//! A game's tab of the settings: its options, and the controls of each action.

use crate::app::devices::{Bindings, DeviceId};
use crate::app::prelude::*;
use crate::app::screens::options::{self, option_row};

const PAD_WIDTH: f32 = 170.0;
/// Every button of a pad or mouse is a fair answer, so their way to cancel is to wait.
const LISTEN_SECONDS: f32 = 6.0;

#[derive(Default)]
pub struct Rebinding {
    scroll: Scroll,
    /// The action that the next press is for.
    listening: Option<&'static str>,
}

impl Rebinding {
    pub fn frame(&mut self, ui: &mut Ui, app: &mut App, game: GameId, rect: Rect) {
        let (options, actions) = (
            options::of(app.settings.setup(game), 2),
            games::actions(game),
        );
        // A finger has nothing to rebind.
        let controls = if ui.is_touched() {
            0
        } else {
            actions.len() + 1
        };
        // Upright, an action's controls go under its name.
        let row_height = ui
            .canvas
            .pick(66.0, if controls == 0 { 90.0 } else { 104.0 });
        ui.list(
            rect,
            row_height,
            options.len() + controls,
            &mut self.scroll,
            |ui, index, rect| {
                if let Some(option) = options.get(index) {
                    option_row(ui, rect, option, app.settings.setup_mut(game));
                } else if let Some(action) = actions.get(index - options.len()) {
                    if action_row(ui, app, game, action, rect) {
                        self.listening = Some(action.name);
                    }
                } else if ui.button(
                    centred(rect.center() - Vec2::Y * 4.0, 440.0, rect.h - 12.0),
                    tr!("settings-restore"),
                ) {
                    *app.settings.bindings_mut(game) = Bindings::new(actions);
                }
            },
        );
        if let Some(action) = self.listening {
            self.listening = self.listening.filter(|_| !listen(ui, app, game, action));
        }
    }
}

fn name(game: GameId, action: &str) -> Phrase {
    games::label(game, &format!("action-{action}"))
}

/// True when it is chosen.
fn action_row(ui: &mut Ui, app: &App, game: GameId, action: &Action, rect: Rect) -> bool {
    let (bindings, response) = (app.settings.bindings(game), ui.area(rect));
    let controls = bindings.of(action.name);
    let rival = controls
        .iter()
        .find_map(|&control| bindings.conflict(action, control));
    let label = match rival {
        Some(rival) => tr!(
            "settings-conflict",
            action = name(game, action.name),
            other = name(game, rival.name)
        ),
        None => name(game, action.name),
    };
    // A clash takes more words.
    let share = if rival.is_some() { 0.56 } else { 0.68 };
    let room = if ui.canvas.is_upright() {
        let mut room = ui.strip(rect, "".into(), response, rect.w);
        let name = room.cut_top(36.0, 0.0).offset(Vec2::X * 12.0);
        ui.canvas.text(label, name, Style::new(24.0).left());
        room
    } else {
        ui.strip(rect, label, response, rect.w * share)
    };
    // A pad's A and arrows look like the keyboard's, so they have a column and an icon of their own.
    let names = |on_pad| {
        let here = controls
            .iter()
            .filter(|control| matches!(control, Pad(_)) == on_pad);
        Vec::from_iter(
            here.take(6)
                .map(|control| control.label(app.devices.layout())),
        )
    };
    let mut desk = Rect {
        x: room.x + 36.0,
        w: room.w - 36.0,
        ..room
    };
    let width = ui.canvas.pick(PAD_WIDTH, desk.w);
    let widest = Rect {
        x: desk.right() - width,
        w: width,
        ..desk
    };
    let used = ui.canvas.keycaps(&names(true), widest);
    let pad = desk.cut_right(ui.canvas.pick(PAD_WIDTH, used), 48.0);
    ui.canvas.keycaps(&names(false), desk);
    let icon = centred((pad.x - 20.0, room.center().y), 36.0, 36.0);
    ui.canvas.icon(DeviceKind::Pad.icon(), icon);
    if rival.is_some() {
        let sign = centred((room.x + 14.0, room.center().y), 38.0, 38.0);
        ui.canvas
            .circle(sign.center(), 19.0, Paint::fill(RED).inked());
        ui.canvas.text("!", sign, Style::new(26.0));
    }
    response.clicked
}

/// Waits for a press. True once there has been one, or none is coming.
fn listen(ui: &mut Ui, app: &mut App, game: GameId, action: &str) -> bool {
    let board = ui.canvas.narrowed(centred(CENTRE, 720.0, 260.0), 14.0);
    ui.board("listening", board, name(game, action), |ui| {
        ui.canvas.text(
            tr!("settings-press"),
            centred(CENTRE + Vec2::Y * 8.0, board.w - 80.0, 84.0),
            Style::new(25.0),
        );
        ui.canvas.bar(
            centred(CENTRE + Vec2::Y * 84.0, board.w - 160.0, 22.0),
            1.0 - ui.age() / LISTEN_SECONDS,
            GOLD,
        );
        let Some((source, control)) = ui.press() else {
            return ui.age() > LISTEN_SECONDS;
        };
        ui.swallow();
        // A phone's menu buttons pass for a gamepad's.
        let can_bind = !matches!(source, DeviceId::Touch | DeviceId::Phone(_));
        if can_bind && Control::bindable().any(|known| known == control) {
            let bindings = app.settings.bindings_mut(game);
            bindings.rebind(action, control, games::splits_keyboard(game));
        }
        true
    })
}
