//! A game's options, as rows of a menu.

use crate::app::prelude::*;
use crate::sim::GameOption;

const FORMAT: &str = "format";
/// These come first, since a list shows few rows, and the format decides which others there are.
const FOREMOST: [&str; 4] = [FORMAT, "teams", "length", "board"];

/// The options that mean something when so many play `setup`. A helping hand is chosen for each
/// person instead.
pub fn of(setup: &Setup, players: usize) -> Vec<&'static GameOption> {
    let mut options = games::offered(&played_by(setup, players));
    // Three or more have only the party format.
    options.retain(|it| !it.field.starts_with("help_") && (it.field != FORMAT || players <= 2));
    options.sort_by_key(|option| {
        FOREMOST
            .iter()
            .take_while(|&&it| it != option.field)
            .count()
    });
    options
}

/// Whether `setup` has a format that only two can play.
pub fn is_for_two(setup: &Setup) -> bool {
    played_by(setup, 3).get(FORMAT) != setup.get(FORMAT)
}

/// `setup` with the roles swapped, if they last when so many play it.
pub fn swapped(setup: &Setup, players: usize) -> Option<Setup> {
    let mut swapped = played_by(
        &games::swap_roles(&played_by(setup, players))?,
        setup.players(),
    );
    // The format that was chosen comes back when only two are left.
    if let Some(format) = setup.get(FORMAT) {
        swapped.set(FORMAT, format).ok()?;
    }
    Some(swapped)
}

/// `setup` for so many players, or for two while there are fewer.
fn played_by(setup: &Setup, players: usize) -> Setup {
    let mut setup = setup.clone();
    // A number that the game doesn't take changes nothing.
    let _ = setup.set_players(players.max(2));
    setup
}

/// An option's name, those of its choices, and which of them `setup` has.
fn words(option: &GameOption, setup: &Setup) -> (Phrase, Vec<Phrase>, usize) {
    let (game, name) = (setup.game(), format!("option-{}", option.field));
    let choices = option
        .choices
        .iter()
        .map(|choice| games::label(game, &format!("{name}-{choice}")));
    let index = (setup.get(option.field).unwrap_or(0) as usize).min(option.choices.len() - 1);
    (games::label(game, &name), choices.collect(), index)
}

/// A chooser for one option of `setup`. Gives the choice when it changes.
pub fn option_row(
    ui: &mut Ui,
    rect: Rect,
    option: &GameOption,
    setup: &mut Setup,
) -> Option<&'static str> {
    let (label, choices, mut index) = words(option, setup);
    let choice = ui
        .chooser(rect, label, &choices, &mut index)
        .then(|| option.choices[index])?;
    if setup.choose(option.field, choice).is_err() {
        ui.sound.play(Sfx::UI_ERROR);
        return None;
    }
    Some(choice)
}

/// The same row for someone who can't change it. It takes the focus, so that its list can scroll.
pub fn show(ui: &mut Ui, rect: Rect, option: &GameOption, setup: &Setup) {
    let (label, choices, index) = words(option, setup);
    show_value(ui, rect, label, choices[index].clone());
}

/// The same for any value.
pub fn show_value(ui: &mut Ui, rect: Rect, label: Phrase, value: Phrase) {
    let response = ui.area(rect);
    let room = ui.strip(rect, label, response, rect.w / 2.0);
    let style = Style::new((rect.h * 0.5).min(24.0))
        .color(GOLD)
        .outlined()
        .one_line();
    ui.canvas.text(value, room, style);
}
