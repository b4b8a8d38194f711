//! A game's options, as rows of a menu.

use crate::app::prelude::*;
use crate::sim::GameOption;

/// The options that are chosen for a whole match. A helping hand is chosen for each person.
pub fn of(game: GameId) -> impl Iterator<Item = &'static GameOption> {
    (game.options().iter()).filter(|option| !option.field.starts_with("help_"))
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
        ui.sound.play(Sfx::UiError);
        return None;
    }
    Some(choice)
}

/// The same row for someone who can't change it. It takes the focus, so that its list can scroll.
pub fn show(ui: &mut Ui, rect: Rect, option: &GameOption, setup: &Setup) {
    let (label, choices, index) = words(option, setup);
    let response = ui.area(rect);
    let room = ui.strip(rect, label, response, rect.w / 2.0);
    let style = Style::new((rect.h * 0.5).min(24.0))
        .color(GOLD)
        .outlined()
        .one_line();
    ui.canvas.text(&choices[index], room, style);
}
