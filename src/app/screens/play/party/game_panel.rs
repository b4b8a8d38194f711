//! What the party plays, and by which options. The host chooses, and the others see it.

use super::Context;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::options::{self, option_row};
use crate::app::screens::scenery;
use crate::session::{Party, Playlist, Request};
use crate::sim::GameOption;

const UPRIGHT_ROW_HEIGHT: f32 = 78.0;

/// Each option, after the number of its match.
fn options_of(party: &Party) -> Vec<(usize, &'static GameOption)> {
    let setups = party.playlist.setups().iter().enumerate();
    let rows = setups.flat_map(|(leg, setup)| {
        let options = options::of(setup, party.players.len());
        options.into_iter().map(move |option| (leg, option))
    });
    rows.collect()
}

/// Upright it shows every option at once.
pub fn upright_height(party: &Party) -> f32 {
    24.0 + UPRIGHT_ROW_HEIGHT * (1 + options_of(party).len()) as f32
}

pub fn frame(ui: &mut Ui, app: &mut App, rect: Rect, context: &mut Context, scroll: &mut Scroll) {
    ui.canvas.panel(rect, DUSK);
    let (party, is_host, inside) = (context.party, context.is_host(), rect.inset(12.0));
    let (head_height, row_height) = ui
        .canvas
        .pick((56.0, 50.0), (BUTTON_HEIGHT, UPRIGHT_ROW_HEIGHT));
    let mut choice = GameChoice::of(&party.playlist);
    choice.emblem().draw(
        &mut ui.canvas,
        Rect::new(inside.x + 4.0, inside.y, 60.0, head_height + 4.0),
    );
    let head = Rect::new(
        inside.x + 74.0,
        inside.y + 2.0,
        inside.w - 79.0,
        head_height,
    );
    let mut proposal = None;
    if !is_host || party.leg > 0 {
        // Under way, a cup shows its next game and can't be changed by a slip.
        let title = match party.leg {
            0 => choice.title(),
            _ => tr!("party-cup-next", game = games::title(party.game())),
        };
        ui.canvas
            .text(title, head, Style::title(34.0).left().one_line());
        ui.skip(1);
    } else if choice.choose(ui, head) {
        proposal = Some(choice.playlist(&app.settings));
    }

    let mut setups = party.playlist.setups().to_vec();
    let rows = options_of(party);
    let shown = ui.canvas.pick(3, rows.len());
    let list = Rect::new(
        inside.x,
        inside.y + head_height + 8.0,
        inside.w,
        shown as f32 * row_height,
    );
    ui.list(
        list,
        row_height,
        rows.len(),
        scroll,
        |ui, index, mut row| {
            let (leg, option) = rows[index];
            let setup = &mut setups[leg];
            // A cup's games have options of the same names.
            if party.playlist.is_cup() {
                scenery::emblem(setup.game()).draw(&mut ui.canvas, row.cut_left(40.0, 10.0));
            }
            if !is_host || party.leg > 0 {
                options::show(ui, row, option, setup);
            } else if let Some(chosen) = option_row(ui, row, option, setup) {
                // The choice is kept for the next party too. `option_row` has shown that it is valid.
                let _ = app
                    .settings
                    .setup_mut(setup.game())
                    .choose(option.field, chosen);
                proposal = Some(Playlist::new(setups.clone()));
            }
        },
    );
    let limit = Some(party.playlist.frame_limit());
    context
        .requests
        .extend(proposal.map(|playlist| Request::Propose(playlist.with_frame_limit(limit))));
}
