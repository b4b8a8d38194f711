//! What the party plays, and by which options. The host chooses, and the others see it.

use super::Context;
use crate::app::prelude::*;
use crate::app::screens::game_choice::GameChoice;
use crate::app::screens::options::{self, option_row};
use crate::session::{Party, Playlist, Request, Terms};
use crate::sim::GameOption;

const UPRIGHT_ROW_HEIGHT: f32 = 78.0;

#[derive(Clone, Copy)]
enum Row {
    Minutes(Terms),
    CatchUp(Terms),
    /// Of the playlist's game at this place.
    Option(usize, &'static GameOption),
}

fn rows_of(party: &Party) -> Vec<Row> {
    let terms = party.playlist.terms();
    let is_open = |it: &&GameOption| terms.is_none() || !Terms::OWN_OPTIONS.contains(&it.field);
    // A night is always in the party format, as three are.
    let players = terms.map_or(party.players.len(), |_| 3);
    let setups = party.playlist.setups().iter().enumerate();
    let options = setups.flat_map(|(leg, setup)| {
        let options = options::of(setup, players).into_iter().filter(is_open);
        options.map(move |option| Row::Option(leg, option))
    });
    let night = terms
        .into_iter()
        .flat_map(|it| [Row::Minutes(it), Row::CatchUp(it)]);
    night.chain(options).collect()
}

/// Upright it shows every option at once.
pub fn upright_height(party: &Party) -> f32 {
    24.0 + UPRIGHT_ROW_HEIGHT * (1 + rows_of(party).len()) as f32
}

pub fn frame(ui: &mut Ui, app: &mut App, rect: Rect, context: &mut Context, scroll: &mut Scroll) {
    ui.canvas.panel(rect, DUSK);
    let (party, inside) = (context.party, rect.inset(12.0));
    // Under way, a cup or a night can't be changed by a slip.
    let may_change = context.is_host() && party.leg == 0;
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
    // Only a night has room for people who take turns.
    if !may_change || !party.resting.is_empty() {
        let title = match (party.leg, &party.night) {
            (0, _) => choice.title(),
            (played, Some(_)) => tr!("party-night-so-far", count = played),
            (_, None) => tr!("party-cup-next", game = games::title(party.game())),
        };
        (ui.canvas).text(title, head, Style::title(34.0).left().one_line());
        ui.skip(1);
    } else if choice.choose_with_night(ui, head) {
        proposal = Some(choice.playlist(&app.settings));
    }

    let rows = rows_of(party);
    let height = ui.canvas.pick(3, rows.len()) as f32 * row_height;
    let list = Rect::new(inside.x, inside.y + head_height + 8.0, inside.w, height);
    ui.list(list, row_height, rows.len(), scroll, |ui, index, rect| {
        let playlist = &party.playlist;
        let changed = match may_change {
            true => change_row(ui, app, rect, rows[index], playlist),
            false => return show_row(ui, rect, rows[index], playlist),
        };
        proposal = changed.or(proposal.take());
    });
    let limit = Some(party.playlist.frame_limit());
    (context.requests).extend(proposal.map(|it| Request::Propose(it.with_frame_limit(limit))));
}

fn minutes_label(minutes: u8) -> Phrase {
    tr!("night-minutes", count = minutes)
}

fn switch_label(is_on: bool) -> Phrase {
    if is_on { tr!("ui-on") } else { tr!("ui-off") }
}

/// Several games have options of the same names, so each then stands after its game's emblem.
fn option_room(ui: &mut Ui, mut rect: Rect, playlist: &Playlist, leg: usize) -> Rect {
    if let setups @ [_, _, ..] = playlist.setups() {
        games::emblem(setups[leg].game()).draw(&mut ui.canvas, rect.cut_left(40.0, 10.0));
    }
    rect
}

fn show_row(ui: &mut Ui, rect: Rect, row: Row, playlist: &Playlist) {
    match row {
        Row::Minutes(it) => {
            options::show_value(ui, rect, tr!("night-length"), minutes_label(it.minutes))
        }
        Row::CatchUp(it) => options::show_value(
            ui,
            rect,
            tr!("night-catch-up"),
            switch_label(it.helps_trailers),
        ),
        Row::Option(leg, option) => {
            let room = option_room(ui, rect, playlist, leg);
            options::show(ui, room, option, &playlist.setups()[leg]);
        }
    }
}

/// Gives the playlist when it changes. The choice is kept for the next party too.
fn change_row(
    ui: &mut Ui,
    app: &mut App,
    rect: Rect,
    row: Row,
    playlist: &Playlist,
) -> Option<Playlist> {
    let terms = match row {
        Row::Minutes(mut terms) => {
            let mut lengths = Vec::from(Terms::OFFERED_MINUTES);
            lengths.extend(Some(terms.minutes).filter(|it| !Terms::OFFERED_MINUTES.contains(it)));
            let label = tr!("night-length");
            ui.choose(rect, label, &mut terms.minutes, lengths, minutes_label);
            terms
        }
        Row::CatchUp(mut terms) => {
            ui.toggle(rect, tr!("night-catch-up"), &mut terms.helps_trailers);
            terms
        }
        Row::Option(leg, option) => {
            let room = option_room(ui, rect, playlist, leg);
            let mut changed = playlist.setups()[leg].clone();
            let chosen = option_row(ui, room, option, &mut changed)?;
            // `option_row` has shown that it is valid.
            let _ = (app.settings.setup_mut(changed.game())).choose(option.field, chosen);
            return Some(playlist.clone().with_setup(leg, changed));
        }
    };
    (playlist.terms() != Some(terms)).then(|| {
        app.settings.night = terms;
        Playlist::night(terms, |game| playlist.setups()[game as usize].clone())
    })
}
