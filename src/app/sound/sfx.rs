//! The names of sound effects. Those that all games share are here, and each game declares its own.

/// A sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sfx {
    /// The name of its patch in `assets/sound/effects/`.
    pub patch: &'static str,
}

/// Declares the effects of one file of patches as constants of [`Sfx`], and a test that the two agree.
macro_rules! effects {
    (in $file:literal; $($(#[$doc:meta])* $name:ident = $patch:literal,)*) => {
        impl $crate::app::sound::Sfx {
            $($(#[$doc])* pub const $name: Self = Self { patch: $patch };)*
        }

        #[test]
        fn every_effect_has_a_patch_and_every_patch_an_effect() {
            let declared = std::collections::BTreeSet::from([$($patch),*]);
            assert_eq!(declared, $crate::app::sound::patches_in($file));
        }
    };
}
pub(crate) use effects;

effects! {
    in "fair";
    /// The focus moves.
    UI_MOVE = "ui-move",
    /// A button is pressed.
    UI_CONFIRM = "ui-confirm",
    /// A screen is left.
    UI_BACK = "ui-back",
    /// A switch flips or a choice turns.
    UI_TOGGLE = "ui-toggle",
    /// A slider moves one step.
    UI_SLIDE = "ui-slide",
    /// A letter is typed.
    UI_TYPE = "ui-type",
    /// A letter is deleted.
    UI_ERASE = "ui-erase",
    /// Something is refused.
    UI_ERROR = "ui-error",
    /// A page turns.
    UI_PAGE = "ui-page",
    /// One screen gives way to another.
    UI_WHOOSH = "ui-whoosh",
    /// The pause menu opens.
    UI_PAUSE = "ui-pause",
    /// A player or device arrives.
    UI_JOIN = "ui-join",
    /// A player, device or link is lost.
    UI_LEAVE = "ui-leave",
    /// A message or invitation arrives.
    UI_CHAT = "ui-chat",
    /// A player is ready.
    UI_READY = "ui-ready",
    /// One number of a countdown.
    COUNT = "count",
    /// A countdown ends.
    GO = "go",
    /// One of the clock's last seconds.
    CLOCK_TICK = "clock-tick",
    /// A round ends.
    BELL = "bell",
    /// A point is won.
    SCORE_UP = "score-up",
    /// A popper bursts.
    CONFETTI = "confetti",
    /// The crowd cheers.
    CHEER = "cheer",
    /// A ticket is counted in.
    TICKET = "ticket",
    /// A wedge of the wheel passes its pointer.
    WHEEL_TICK = "wheel-tick",
    /// The wheel stops.
    WHEEL_STOP = "wheel-stop",
    /// An award or a hat is won.
    AWARD = "award",
}
