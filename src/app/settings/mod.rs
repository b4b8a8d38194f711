//! What a player has chosen, and the file that remembers it.

mod document;
mod fields;
mod file;

pub use file::SettingsFile;

use super::devices::{Bindings, Layout};
use super::games;
use super::gfx::Comfort;
use super::sound::Volumes;
use super::text::Language;
use crate::net::{Brokers, NetError, Options, Page, Server, Stun, TurnAccount};
use crate::session::{Playlist, Terms};
use crate::sim::{GameId, GameOption, Setup};

const FORMAT: &str = "format";
/// The most that a field takes of a server's address.
pub const MAX_SERVER_CHARS: usize = 200;

/// Every setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// What rivals see; may be empty.
    pub name: String,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// The volume sliders.
    pub volumes: Volumes,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// What to be spared.
    pub comfort: Comfort,
    /// `None` finds out by itself.
    pub keyboard: Option<Layout>,
    /// In frames; `None` follows the connection.
    pub input_delay: Option<u32>,
    /// With `None` the menus make long codes.
    pub server: Option<Server>,
    /// Whom to ask for this machine's public address.
    pub stun: Stun,
    /// Who carries the handshake of a long code.
    pub brokers: Brokers,
    /// A relay for a long code's room.
    pub turn: Option<TurnAccount>,
    /// The browser client that a long code's link opens.
    pub page: Option<Page>,
    /// Whether to ask the router for a port.
    pub port_mapping: bool,
    /// What the last night was asked to be.
    pub night: Terms,
    /// Each game's options and controls, in the order of [`GameId::ALL`].
    games: Vec<(Setup, Bindings)>,
    /// In the same order: whether the player has finished a match of it.
    played: Vec<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        let usual = |&game: &GameId| (usual_setup(game), Bindings::new(games::actions(game)));
        Self {
            name: String::new(),
            language: None,
            volumes: Volumes {
                master: 1.0,
                music: 0.7,
                effects: 1.0,
            },
            full_screen: false,
            comfort: Comfort::default(),
            keyboard: None,
            input_delay: None,
            server: None,
            stun: Stun::Auto,
            brokers: Brokers::Auto,
            turn: None,
            // A release is built knowing where its own page is published.
            page: option_env!("VERBENA_PAGE").and_then(|page| page.parse().ok()),
            port_mapping: true,
            night: Terms::default(),
            games: GameId::ALL.iter().map(usual).collect(),
            played: vec![false; GameId::ALL.len()],
        }
    }
}

impl games::GameBindings for Settings {
    fn bindings(&self, game: GameId) -> &Bindings {
        Self::bindings(self, game)
    }
}

impl Settings {
    /// A game with the player's options.
    pub fn setup(&self, game: GameId) -> &Setup {
        &self.games[game as usize].0
    }

    /// The same for the command line, where the party format has to be asked for.
    pub fn command_setup(&self, game: GameId) -> Setup {
        let (mut setup, plain) = (self.setup(game).clone(), Setup::new(game, 0));
        if let Some(format) = plain.get(FORMAT)
            && setup.get(FORMAT) == usual_setup(game).get(FORMAT)
        {
            setup
                .set(FORMAT, format)
                .expect("it is the game's own default");
        }
        setup
    }

    /// The player's options, to change them.
    pub fn setup_mut(&mut self, game: GameId) -> &mut Setup {
        &mut self.games[game as usize].0
    }

    /// These games in a row, with the player's options.
    pub fn playlist(&self, games: &[GameId]) -> Playlist {
        Playlist::new(games.iter().map(|&game| self.setup(game).clone()).collect())
    }

    /// A night, as the player last asked for one.
    pub fn night_playlist(&self) -> Playlist {
        Playlist::night(self.night, |game| self.setup(game).clone())
    }

    /// The ways to other players that these settings name.
    pub fn network(&self) -> Options {
        Options {
            server: self.server.clone(),
            stun: self.stun.clone(),
            brokers: self.brokers.clone(),
            turn: self.turn.clone(),
            page: self.page.clone(),
            port_mapping: self.port_mapping,
            ..Options::default()
        }
    }

    /// The server as a player would write it: empty if there is none.
    pub fn server_text(&self) -> String {
        self.server
            .as_ref()
            .map(Server::to_string)
            .unwrap_or_default()
    }

    /// Which of an option's choices the player has made.
    pub fn choice(&self, game: GameId, option: &GameOption) -> usize {
        let value = self.setup(game).get(option.field).unwrap_or(0);
        (value as usize).min(option.choices.len() - 1)
    }

    /// Whether the player has finished a match of a game, and so needs no guide.
    pub fn has_played(&self, game: GameId) -> bool {
        self.played[game as usize]
    }

    /// Changes that.
    pub fn set_played(&mut self, game: GameId, has_played: bool) {
        self.played[game as usize] = has_played;
    }

    /// The player's controls for a game.
    pub fn bindings(&self, game: GameId) -> &Bindings {
        &self.games[game as usize].1
    }

    /// The same, to change them.
    pub fn bindings_mut(&mut self, game: GameId) -> &mut Bindings {
        &mut self.games[game as usize].1
    }
}

/// A game as the menus first offer it: in its party format, if it has one.
fn usual_setup(game: GameId) -> Setup {
    let mut party = Setup::new(game, 0);
    party
        .choose(FORMAT, "party")
        .map_or(Setup::new(game, 0), |()| party)
}

/// The server that a player wrote, or `None` if they wrote nothing.
pub fn parse_server(text: &str) -> Result<Option<Server>, NetError> {
    let text = text.trim();
    (!text.is_empty()).then(|| text.parse()).transpose()
}
