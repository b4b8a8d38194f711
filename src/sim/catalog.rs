//! The list of games: the one place that names them all.

use super::{Game, GameOption, Rules, Tuning, TuningField};

/// Declares [`GameId`] and `with_game!` from one list. `$d` passes a dollar sign inwards.
macro_rules! games {
    ($d:tt $($(#[$doc:meta])* $module:ident::$game:ident,)*) => {
        /// One of the games, chosen at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameId {
            $($(#[$doc])* $game,)*
        }

        impl GameId {
            /// Every game, in the order of the menus and the cup.
            pub const ALL: &'static [Self] = &[$(Self::$game,)*];
        }

        /// Evaluates `body` with `G` standing for the [`Game`] type that a [`GameId`] names:
        /// `with_game!(id, G => G::NAME)`.
        macro_rules! dispatch {
            ($d id:expr, $d alias:ident => $d body:expr) => {
                match $d id {
                    $(crate::sim::GameId::$game => {
                        type $d alias = crate::sim::$module::$game;
                        $d body
                    })*
                }
            };
        }
        pub(crate) use dispatch as with_game;
    };
}

games! { $
    /// A mallet against moles.
    molehole::MoleHole,
    /// A memory quiz with shoving.
    ghost_yard::GhostYard,
    /// Three survivors, three horrors and one die.
    trial::Trial,
}

impl GameId {
    /// The game with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.name() == name)
    }

    /// The game's name on the command line, in files and on the wire.
    pub fn name(self) -> &'static str {
        with_game!(self, G => G::NAME)
    }

    /// The rules version that [`Setup::new`](super::Setup::new) uses. An option that came later,
    /// or a third player, takes a later one.
    pub fn rules_version(self) -> u16 {
        self.rules()[0].version
    }

    /// Every version of the rules that this build plays.
    pub fn rules_versions(self) -> std::ops::RangeInclusive<u16> {
        let all = self.rules();
        all[0].version..=all[all.len() - 1].version
    }

    /// The numbers of [`rules_version`](Self::rules_version), with their defaults and limits.
    pub fn tuning_fields(self) -> &'static [TuningField] {
        self.rules()[0].fields
    }

    /// The numbers of every version, oldest first.
    pub(crate) fn all_tuning_fields(self) -> &'static [TuningField] {
        with_game!(self, G => <G as Game>::Tuning::FIELDS)
    }

    pub(super) fn rules(self) -> &'static [Rules] {
        with_game!(self, G => G::RULES)
    }

    /// What players may choose before a match.
    pub fn options(self) -> &'static [GameOption] {
        with_game!(self, G => G::OPTIONS)
    }

    /// The names of its boards.
    pub(crate) fn boards(self) -> impl Iterator<Item = &'static str> {
        let option = self.options().iter().filter(|it| it.field == "board");
        (option.flat_map(|it| it.choices).copied()).filter(|&name| name != "random")
    }
}

impl std::fmt::Display for GameId {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}
