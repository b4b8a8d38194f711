//! Where the parts of the party page are.

use super::{Context, game_panel, regulars, tiles};
use crate::app::prelude::*;
use crate::session::Role;

const GAP: f32 = 22.0;

/// The people to pick, the tiles, the two panels, and the button that adds a phone.
pub struct Panels {
    pub regulars: Rect,
    pub tiles: Rect,
    pub game: Rect,
    pub share: Rect,
    pub phones: Rect,
}

impl Panels {
    /// Any people to pick take their room from the tiles.
    pub fn wide(has_regulars: bool) -> Self {
        let mut tiles = Rect::new(32.0, 106.0, 1216.0, tiles::HEIGHT);
        Self {
            regulars: Self::regulars(&mut tiles, has_regulars.then_some(regulars::HEIGHTS.0)),
            tiles,
            game: Rect::new(32.0, 374.0, 540.0, 236.0),
            share: Rect::new(590.0, 374.0, 658.0, 236.0),
            phones: Rect::new(32.0, 636.0, 250.0, 56.0),
        }
    }

    fn regulars(room: &mut Rect, height: Option<f32>) -> Rect {
        room.cut_top(height.unwrap_or(0.0), height.map_or(0.0, |_| 16.0))
    }

    /// One under another from the top of `room`, however far down that goes.
    pub fn upright(mut room: Rect, context: &Context, has_regulars: bool) -> Self {
        let regulars = Self::regulars(&mut room, has_regulars.then_some(regulars::HEIGHTS.1));
        let tiles = room.cut_top(tiles::upright_height(context.party), GAP);
        let mut panel = |height| room.cut_top(height, GAP);
        let phones = context.takes_phones().then(|| panel(BUTTON_HEIGHT));
        let phones = phones.unwrap_or_default();
        let (game, share) = (
            game_panel::upright_height(context.party),
            context.share.upright_height(context.status),
        );
        // A room's code matters most to its host, and the game to everyone else.
        if context.status.role == Role::Host {
            let share = panel(share);
            Self {
                regulars,
                tiles,
                phones,
                share,
                game: panel(game),
            }
        } else {
            Self {
                regulars,
                tiles,
                phones,
                game: panel(game),
                share: panel(share),
            }
        }
    }

    pub fn height(&self) -> f32 {
        self.game.bottom().max(self.share.bottom()) - self.regulars.y
    }
}

/// The foot of the page, which never scrolls.
pub struct Foot {
    /// The button that goes on.
    pub button: Rect,
    /// Why there is none.
    pub sign: Rect,
    /// What is being waited for.
    pub note: Rect,
}

impl Foot {
    /// `upright` is its room on an upright page.
    pub fn of(upright: Option<Rect>, has_note: bool) -> Self {
        let Some(sign) = upright else {
            let button = Rect::new(470.0, 632.0, 340.0, 64.0);
            return Self {
                button,
                sign: centred(button.center(), 680.0, 64.0),
                note: Rect::new(button.right() + 24.0, button.y, 414.0, button.h),
            };
        };
        let mut note = sign;
        let button = note.cut_left(if has_note { 230.0 } else { sign.w }, 20.0);
        Self { button, sign, note }
    }
}
