//! The button over a match that pauses it.

use crate::app::prelude::*;
use crate::app::ui::is_pause;

const FOR_A_MOUSE: Rect = Rect::new(1228.0, 668.0, 44.0, 44.0);

/// A finger's is as large as a finger, and in the window's own corner, which on most phones lies
/// outside the match.
fn place(ui: &Ui) -> Rect {
    if !ui.is_touched() && !ui.canvas.is_upright() {
        return FOR_A_MOUSE;
    }
    let least = ui.canvas.pick(FOR_A_MOUSE.w, BUTTON_HEIGHT);
    let side = ui.canvas.viewport().finger().max(least);
    let mut window = ui.canvas.visible().inset(ui.canvas.pick(8.0, 20.0));
    window.cut_bottom(side, 0.0).cut_right(side, 0.0)
}

/// Whether this frame has a press that pauses.
pub fn is_asked(ui: &Ui, app: &App) -> bool {
    let button = ui.canvas.on_wide(place(ui).inset(-6.0));
    let on_button = |&point: &Vec2| button.contains(point);
    app.devices.clicked().iter().any(on_button) || app.devices.events().iter().any(is_pause)
}

pub fn draw(ui: &mut Ui) {
    let rect = place(ui);
    let (canvas, scale) = (&mut ui.canvas, rect.w / FOR_A_MOUSE.w);
    canvas.circle(
        rect.center(),
        rect.w / 2.0,
        Paint::fill(PLUM).fade_to(DUSK).inked(),
    );
    for side in [-5.5, 5.5] {
        let middle = rect.center() + Vec2::X * side * scale;
        canvas.rounded(
            centred(middle, 6.0 * scale, 18.0 * scale),
            2.0 * scale,
            CREAM,
        );
    }
}
