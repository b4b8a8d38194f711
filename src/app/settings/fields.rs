//! Each setting's key and value in the file.

use std::str::FromStr;

use toml_edit::Value;

use super::document::plain;
use super::{Settings, parse_server};
use crate::app::devices::{Control, Layout};
use crate::app::text::Language;
use crate::net::{Brokers, Page, TurnAccount};
use crate::session::{MAX_INPUT_DELAY, MAX_NAME_CHARS, Terms};
use crate::sim::GameId;

const AUTO: &str = "auto";
const PLAYED: &str = "played";
/// More controls than this for one action is a mistake.
const MAX_CONTROLS: usize = 12;

/// Why a value was not taken.
pub enum Refusal {
    UnknownKey,
    /// What it should have been.
    Expected(String),
}

fn expected(what: impl Into<String>) -> Refusal {
    Refusal::Expected(what.into())
}

impl Settings {
    /// Every setting's dotted path and value.
    pub(super) fn fields(&self) -> Vec<(String, Value)> {
        let volume = |volume: f32| Value::from((f64::from(volume) * 100.0).round() / 100.0);
        let general = [
            ("name", self.name.as_str().into()),
            (
                "language",
                self.language.map_or(AUTO, Language::code).into(),
            ),
            ("keyboard", self.keyboard.map_or(AUTO, Layout::name).into()),
            ("sound.master", volume(self.volumes.master)),
            ("sound.music", volume(self.volumes.music)),
            ("sound.effects", volume(self.volumes.effects)),
            ("display.full_screen", self.full_screen.into()),
            ("display.reduced_motion", self.comfort.reduced_motion.into()),
            (
                "display.reduced_flashing",
                self.comfort.reduced_flashing.into(),
            ),
            (
                "online.input_delay",
                self.input_delay
                    .map_or(AUTO.into(), |frames| i64::from(frames).into()),
            ),
            ("online.server", self.server_text().into()),
            ("online.stun", self.stun.to_string().into()),
            (
                "online.brokers",
                match &self.brokers {
                    Brokers::Auto => AUTO.into(),
                    Brokers::Named(named) => named.iter().map(ToString::to_string).collect(),
                },
            ),
            (
                "online.turn",
                self.turn.as_ref().map_or("", TurnAccount::written).into(),
            ),
            (
                "online.page",
                self.page
                    .as_ref()
                    .map(Page::to_string)
                    .unwrap_or_default()
                    .into(),
            ),
            ("online.port_mapping", self.port_mapping.into()),
            ("night.minutes", i64::from(self.night.minutes).into()),
            ("night.help_trailers", self.night.helps_trailers.into()),
        ];
        let mut fields: Vec<_> = general
            .into_iter()
            .map(|(path, value)| (path.to_owned(), value))
            .collect();
        for &game in GameId::ALL {
            for option in game.options() {
                let choice = option.choices[self.choice(game, option)];
                fields.push((format!("{game}.{}", option.field), choice.into()));
            }
            fields.push((format!("{game}.{PLAYED}"), self.has_played(game).into()));
            for (action, controls) in self.bindings(game).iter() {
                let names = controls.iter().map(Control::to_string);
                fields.push((format!("{game}.controls.{}", action.name), names.collect()));
            }
        }
        fields
    }

    /// Takes one value from the file, or changes nothing.
    pub(super) fn set(&mut self, path: &str, words: &[String]) -> Result<(), Refusal> {
        let text = words.join(", ");
        let (text, word) = (text.trim(), plain(&text));
        let is_auto = matches!(word.as_str(), AUTO | "automatic" | "system" | "");
        match path {
            "name" => self.name = name(text)?,
            "language" => self.language = (!is_auto).then(|| language(&word)).transpose()?,
            "keyboard" => self.keyboard = (!is_auto).then(|| layout(&word)).transpose()?,
            "sound.master" => self.volumes.master = volume(text)?,
            "sound.music" => self.volumes.music = volume(text)?,
            "sound.effects" => self.volumes.effects = volume(text)?,
            "display.full_screen" | "display.fullscreen" => self.full_screen = truth(&word)?,
            "display.reduced_motion" => self.comfort.reduced_motion = truth(&word)?,
            "display.reduced_flashing" => self.comfort.reduced_flashing = truth(&word)?,
            "online.input_delay" => {
                self.input_delay = (!is_auto).then(|| delay(text)).transpose()?
            }
            "online.server" => {
                self.server = parse_server(text).map_err(|_| expected("a URL or host:port"))?;
            }
            "online.stun" => {
                self.stun = text
                    .parse()
                    .map_err(|_| expected("auto, none or host:port"))?
            }
            "online.brokers" => {
                let what = "auto, none, or a list of addresses that start with mqtt+wss:// or tracker+wss://";
                self.brokers = text.parse().map_err(|_| expected(what))?;
            }
            "online.turn" => self.turn = optional(text, "turn:USER:PASSWORD@HOST:PORT")?,
            "online.page" => self.page = optional(text, "a URL")?,
            "online.port_mapping" => self.port_mapping = truth(&word)?,
            "night.minutes" => self.night.minutes = minutes(text)?,
            "night.help_trailers" => self.night.helps_trailers = truth(&word)?,
            _ => return self.set_for_game(path, text),
        }
        Ok(())
    }

    fn set_for_game(&mut self, path: &str, text: &str) -> Result<(), Refusal> {
        let (table, key) = path.split_once('.').ok_or(Refusal::UnknownKey)?;
        let &game = GameId::ALL
            .iter()
            .find(|game| plain(game.name()) == table)
            .ok_or(Refusal::UnknownKey)?;
        if let Some(key) = key.strip_prefix("controls.") {
            let action = crate::app::games::actions(game)
                .iter()
                .find(|action| plain(action.name) == key);
            self.bindings_mut(game)
                .set(action.ok_or(Refusal::UnknownKey)?.name, controls(text)?);
            return Ok(());
        }
        if key == PLAYED {
            self.set_played(game, truth(&plain(text))?);
            return Ok(());
        }
        let option = game
            .options()
            .iter()
            .find(|option| option.field == key)
            .ok_or(Refusal::UnknownKey)?;
        let word = plain(text);
        let switch = truth(&word).ok().map(|on| if on { "on" } else { "off" });
        let choice = option
            .choices
            .iter()
            .find(|&&choice| plain(choice) == word || Some(choice) == switch);
        let chosen = choice.and_then(|choice| self.setup_mut(game).choose(key, choice).ok());
        chosen.ok_or_else(|| expected(format!("one of {}", option.choices.join(", "))))
    }
}

fn optional<T: FromStr>(text: &str, what: &str) -> Result<Option<T>, Refusal> {
    let is_given = !matches!(plain(text).as_str(), "" | "none");
    is_given
        .then(|| text.parse().map_err(|_| expected(what)))
        .transpose()
}

fn name(text: &str) -> Result<String, Refusal> {
    let fits = text.chars().count() <= MAX_NAME_CHARS && !text.contains(char::is_control);
    fits.then(|| text.to_owned())
        .ok_or_else(|| expected(format!("one line of at most {MAX_NAME_CHARS} letters")))
}

fn language(word: &str) -> Result<Language, Refusal> {
    let named = |language: &Language| {
        plain(language.own_name()) == word || plain(&format!("{language:?}")) == word
    };
    let language = Language::of_locale(word).or_else(|| Language::ALL.iter().copied().find(named));
    language.ok_or_else(|| expected("auto, en or es"))
}

fn layout(word: &str) -> Result<Layout, Refusal> {
    let layout = Layout::ALL.into_iter().find(|layout| layout.name() == word);
    layout.ok_or_else(|| expected("auto, qwerty, azerty or qwertz"))
}

pub(super) fn number(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok()
}

fn volume(text: &str) -> Result<f32, Refusal> {
    let volume = text
        .strip_suffix('%')
        .map_or(number(text), |percent| Some(number(percent)? / 100.0));
    volume
        .filter(|volume| (0.0..=1.0).contains(volume))
        .ok_or_else(|| expected("a number from 0 to 1"))
}

fn delay(text: &str) -> Result<u32, Refusal> {
    let frames = (0..=MAX_INPUT_DELAY).find(|&frames| number(text) == Some(frames as f32));
    frames.ok_or_else(|| {
        expected(format!(
            "auto, or a whole number from 0 to {MAX_INPUT_DELAY}"
        ))
    })
}

fn minutes(text: &str) -> Result<u8, Refusal> {
    let (least, most) = Terms::MINUTES.into_inner();
    let minutes = (least..=most).find(|&minutes| number(text) == Some(minutes.into()));
    minutes.ok_or_else(|| expected(format!("a whole number from {least} to {most}")))
}

fn truth(word: &str) -> Result<bool, Refusal> {
    match word {
        "true" | "yes" | "y" | "on" | "1" | "sí" | "si" => Ok(true),
        "false" | "no" | "n" | "off" | "0" => Ok(false),
        _ => Err(expected("true or false")),
    }
}

fn controls(text: &str) -> Result<Vec<Control>, Refusal> {
    let names = text
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty());
    let controls: Option<Vec<_>> = names.map(Control::named).collect();
    let controls = controls.filter(|controls| controls.len() <= MAX_CONTROLS);
    controls
        .ok_or_else(|| expected("a list of controls such as w, keypad-7, mouse-left or pad-south"))
}
