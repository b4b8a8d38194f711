//! The title screen: the fair by night, and the way to everything else.

use super::fairground::Fairground;
use super::manual::Manual;
use super::play::{Plan, Play, Way};
use super::scenery::{self, entrance};
use super::settings::SettingsScreen;
use super::story::Story;
use crate::app::prelude::*;

/// The first screen.
#[derive(Default)]
pub struct Title {
    /// The code of a party to go back to. It is sought whenever the screen comes up, and its ticket
    /// is left for any game to take.
    way_back: Option<Option<String>>,
}

impl Title {
    /// As if a ticket for this room had been found.
    pub fn with_way_back(code: &str) -> Self {
        Self {
            way_back: Some(Some(code.to_owned())),
        }
    }

    /// Draws the button that rejoins a party, if there is one to rejoin.
    fn rejoin(&mut self, ui: &mut Ui, app: &mut App) -> Option<Go> {
        let seek = || {
            app.latest_ticket()
                .map(|ticket| ticket.room_key().code.clone())
        };
        let label = match self.way_back.get_or_insert_with(seek).as_deref()? {
            "" => tr!("title-rejoin"),
            code => tr!("title-rejoin-room", code = code),
        };
        ui.prefer_next();
        ui.button_in(centred((640.0, 268.0), 536.0, 72.0), label, DEEP_GREEN)
            .then_some(())?;
        self.way_back = None;
        let ticket = app.latest_ticket();
        if ticket.is_none() {
            app.toast(tr!("online-nothing-to-rejoin"));
        }
        Some(Go::push(Play::back_to(ticket?, app)))
    }
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let age_s = ui.age();
        draw_fair(&mut ui.canvas);
        let has_button = matches!(self.way_back, Some(Some(_)));
        draw_logo(&mut ui.canvas, age_s, !has_button);
        let mut go = Go::Stay;
        for (choice, rect) in Choice::layout() {
            if choice.button(ui, rect) {
                go = choice.go();
            }
        }
        self.rejoin(ui, app).unwrap_or(go)
    }

    fn covered(&mut self, _: &mut App) {
        self.way_back = None;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Local,
    Online,
    Manual,
    Story,
    Replays,
    Settings,
    Quit,
}

impl Choice {
    /// Two large buttons for playing, and the rest in pairs under them.
    fn layout() -> impl Iterator<Item = (Self, Rect)> {
        let pair = |y, height, side| Rect::new(372.0, y, 536.0, height).column(side, 2, 20.0);
        let buttons = [
            (Self::Local, pair(326.0, 104.0, 0)),
            (Self::Online, pair(326.0, 104.0, 1)),
            (Self::Manual, pair(454.0, 64.0, 0)),
            (Self::Story, pair(454.0, 64.0, 1)),
            (Self::Replays, pair(540.0, 64.0, 0)),
            (Self::Settings, pair(540.0, 64.0, 1)),
            (Self::Quit, centred((640.0, 654.0), 190.0, 56.0)),
        ];
        // A page in a browser can't close itself.
        let in_browser = cfg!(target_arch = "wasm32");
        buttons
            .into_iter()
            .filter(move |&(choice, _)| !(in_browser && choice == Self::Quit))
    }

    fn go(self) -> Go {
        match self {
            Self::Local => Go::push(Fairground::new(|games, source, app| {
                let way = Way::Local(app.settings.playlist(&games));
                Go::push(Play::new(way, Plan::at_sofa(source, app), app))
            })),
            Self::Online => Go::push(super::online::OnlineMenu::default()),
            Self::Replays => Go::push(super::replays::ReplayList::new(
                crate::replay::Library::open(),
            )),
            Self::Settings => Go::push(SettingsScreen::default()),
            Self::Manual => Go::push(Manual::default()),
            Self::Story => Go::push(Story::default()),
            Self::Quit => Go::Quit,
        }
    }

    /// Draws its button. True when it is chosen.
    fn button(self, ui: &mut Ui, rect: Rect) -> bool {
        let (label, icon, color) = match self {
            Self::Local => (tr!("title-local"), "fair/local", ORANGE),
            Self::Online => (tr!("title-online"), "fair/device-online", TEAL),
            Self::Manual => (tr!("title-manual"), "fair/book", PLUM),
            Self::Story => (tr!("title-story"), "fair/theatre", PLUM),
            Self::Replays => (tr!("title-replays"), "fair/replay", PLUM),
            Self::Settings => (tr!("title-settings"), "fair/settings", PLUM),
            Self::Quit => (tr!("title-quit"), "fair/door", DUSK),
        };
        let response = ui.area(rect);
        ui.raised(rect, color, response, |canvas, face| {
            let side = face.h * 0.76;
            let wiggle = 0.12 * response.lift * canvas.sway(1.2, 0.0);
            let frame = centred((face.x + 14.0 + side / 2.0, 0.0), side, side);
            canvas.icon_with(icon, frame, |pose| pose.rotate(wiggle));
            let room = Rect::new(frame.right() + 4.0, face.y, face.w - side - 32.0, face.h);
            canvas.text(
                label,
                room,
                Style::new((face.h * 0.42).min(38.0)).outlined().one_line(),
            );
        });
        response.clicked
    }
}

fn draw_fair(canvas: &mut Canvas) {
    canvas.backdrop("fair/night");
    scenery::fireworks(
        canvas,
        &[vec2(975.0, 280.0), vec2(1100.0, 310.0), vec2(70.0, 190.0)],
    );
    scenery::wheel(canvas, vec2(170.0, 328.0));
    // Every few seconds Pom goes for his gavel, and Pin sees it coming.
    let (pom, pin, mood) = match scenery::moving_time(canvas) % 7.0 {
        4.5..5.5 => ("molehole/pom-wind-up", "molehole/pin-alarm", Mood::Idle),
        5.5.. => ("molehole/pom-sulk", "molehole/pin-gloat", Mood::Gloat),
        _ => ("molehole/pom-idle", "molehole/pin-idle", Mood::Idle),
    };
    scenery::character(canvas, pom, vec2(250.0, 704.0), 0.56, Mood::Idle);
    scenery::character(canvas, pin, vec2(1130.0, 704.0), 0.54, mood);
}

fn draw_logo(canvas: &mut Canvas, age_s: f32, has_tagline: bool) {
    let unfurled = ease::back(entrance(canvas, age_s, 0.2, 0.4));
    if has_tagline {
        scenery::ribbon(
            canvas,
            tr!("title-tagline"),
            at((640.0, 262.0)).stretch(0.9 * unfurled, 0.9),
            27.0,
        );
    }
    let dropped = ease::bounce(entrance(canvas, age_s, 0.0, 0.7));
    let y = 136.0 - 90.0 * (1.0 - dropped) + 3.0 * canvas.sway(0.25, 0.0);
    canvas.sprite(
        "fair/logo",
        at((640.0, y))
            .scale(0.84)
            .rotate(0.008 * canvas.sway(0.18, 0.3)),
    );
}
