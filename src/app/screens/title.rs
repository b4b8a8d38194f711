//! The title screen: the fair by night, and the way to everything else.

use super::fairground::Fairground;
use super::manual::Manual;
use super::play::{Plan, Play, Way};
use super::records::RecordsScreen;
use super::scenery::{self, entrance};
use super::settings::SettingsScreen;
use super::story::Story;
use crate::app::prelude::*;

/// The first screen.
#[derive(Default)]
pub struct Title {
    /// The words for a party or a night to go back to. It is sought whenever the screen comes up,
    /// and its ticket is left for any game to take.
    way_back: Option<Option<Phrase>>,
}

impl Title {
    /// As if a ticket for this room had been found.
    pub fn with_way_back(code: &str) -> Self {
        Self {
            way_back: Some(Some(rejoin_label(Some(code)))),
        }
    }

    /// Draws the button that rejoins a party, if there is one to rejoin.
    fn rejoin(&mut self, ui: &mut Ui, app: &mut App, rect: Rect) -> Option<Go> {
        let seek = || {
            // Another game may have been playing meanwhile. What is wrong with the file has been said.
            let _ = app.people.refresh();
            let ticket = app.latest_ticket()?;
            Some(rejoin_label(ticket.room_key().map(|key| key.code.as_str())))
        };
        let label = self.way_back.get_or_insert_with(seek).clone()?;
        ui.prefer_next();
        ui.button_in(rect, label, RED).then_some(())?;
        self.way_back = None;
        let ticket = app.latest_ticket();
        if ticket.is_none() {
            app.toast(tr!("online-nothing-to-rejoin"));
        }
        Some(Go::push(Play::back_to(ticket?, app)))
    }
}

/// For a room with this code, or for a night with no room.
fn rejoin_label(code: Option<&str>) -> Phrase {
    match code {
        None => tr!("title-carry-on"),
        Some("") => tr!("title-rejoin"),
        Some(code) => tr!("title-rejoin-room", code = code),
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
        let layout = Layout::of(&ui.canvas);
        draw_logo(&mut ui.canvas, &layout, age_s, !has_button);
        let mut go = Go::Stay;
        for (choice, rect) in layout.buttons() {
            if choice.button(ui, rect) {
                go = choice.go(ui, app);
            }
        }
        self.rejoin(ui, app, layout.rejoin).unwrap_or(go)
    }

    fn covered(&mut self, _: &mut App) {
        self.way_back = None;
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Night,
    Local,
    Online,
    Manual,
    Story,
    Records,
    Replays,
    Settings,
    Quit,
}

struct Layout {
    logo_y: f32,
    logo_scale: f32,
    /// The tagline has its place while there is no party to rejoin.
    rejoin: Rect,
    night: Rect,
    /// The other two ways to play, and the rest in pairs under them.
    playing: Rect,
    pairs: Rect,
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        if !canvas.is_upright() {
            return Self {
                logo_y: 118.0,
                logo_scale: 0.74,
                rejoin: centred((CENTRE.x, 240.0), 536.0, 62.0),
                night: Rect::new(372.0, 290.0, 536.0, 96.0),
                playing: Rect::new(372.0, 404.0, 536.0, 76.0),
                pairs: Rect::new(372.0, 498.0, 536.0, 202.0),
            };
        }
        let frame = canvas.frame();
        let mut column = centred(CENTRE, 536.0, frame.h);
        column.cut_top(0.3 * (frame.h - 930.0), 0.0);
        Self {
            logo_y: column.cut_top(184.0, 0.0).center().y,
            logo_scale: 0.58,
            rejoin: column.cut_top(72.0, 24.0),
            night: column.cut_top(100.0, 20.0),
            playing: column.cut_top(84.0, 20.0),
            pairs: column.cut_top(238.0, 0.0),
        }
    }

    fn buttons(&self) -> impl Iterator<Item = (Choice, Rect)> {
        let paired = |row, side| self.pairs.row(row, 3, 17.0).column(side, 2, 20.0);
        let buttons = [
            (Choice::Night, self.night),
            (Choice::Local, self.playing.column(0, 2, 20.0)),
            (Choice::Online, self.playing.column(1, 2, 20.0)),
            (Choice::Manual, paired(0, 0)),
            (Choice::Story, paired(0, 1)),
            (Choice::Records, paired(1, 0)),
            (Choice::Replays, paired(1, 1)),
            (Choice::Settings, paired(2, 0)),
            (Choice::Quit, paired(2, 1)),
        ];
        // A page in a browser can't close itself.
        let in_browser = cfg!(target_arch = "wasm32");
        buttons
            .into_iter()
            .filter(move |&(choice, _)| !(in_browser && choice == Choice::Quit))
    }
}

impl Choice {
    fn go(self, ui: &Ui, app: &App) -> Go {
        match self {
            Self::Night => {
                let (way, plan) = (
                    app.settings.night_playlist(),
                    Plan::at_sofa(ui.source(), app),
                );
                Go::push(Play::new(Way::Local(way), plan, app))
            }
            Self::Records => Go::push(RecordsScreen::default()),
            Self::Local => Go::push(Fairground::new(|games, source, app| {
                let way = Way::Local(app.settings.playlist(&games));
                Go::push(Play::new(way, Plan::at_sofa(source, app).with_rival(), app))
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
            Self::Night => (tr!("game-night"), "fair/moon", DEEP_GREEN),
            Self::Records => (tr!("title-records"), "fair/medal", PLUM),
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
    let frame = canvas.frame();
    let place = |x: f32, y: f32| frame.point() + frame.size() * vec2(x, y);
    let (rockets, [pom_x, pin_x]) = canvas.pick(
        (
            [vec2(975.0, 280.0), vec2(1100.0, 310.0), vec2(70.0, 190.0)],
            [250.0, 1130.0],
        ),
        (
            [place(0.15, 0.06), place(0.8, 0.05), place(0.5, 0.03)],
            [frame.x + 104.0, frame.right() - 100.0],
        ),
    );
    scenery::fireworks(canvas, &rockets);
    if !canvas.is_upright() {
        scenery::wheel(canvas, vec2(170.0, 328.0));
    }
    // Every few seconds Pom goes for his gavel, and Pin sees it coming.
    let (pom, pin, mood) = match scenery::moving_time(canvas) % 7.0 {
        4.5..5.5 => ("molehole/pom-wind-up", "molehole/pin-alarm", Mood::Idle),
        5.5.. => ("molehole/pom-sulk", "molehole/pin-gloat", Mood::Gloat),
        _ => ("molehole/pom-idle", "molehole/pin-idle", Mood::Idle),
    };
    let ground = frame.bottom() - 16.0;
    scenery::character(canvas, pom, vec2(pom_x, ground), 0.56, Mood::Idle);
    scenery::character(canvas, pin, vec2(pin_x, ground), 0.54, mood);
}

fn draw_logo(canvas: &mut Canvas, layout: &Layout, age_s: f32, has_tagline: bool) {
    let unfurled = ease::back(entrance(canvas, age_s, 0.2, 0.4));
    if has_tagline {
        scenery::ribbon(
            canvas,
            tr!("title-tagline"),
            at(layout.rejoin.center() - Vec2::Y * 6.0).stretch(0.9 * unfurled, 0.9),
            27.0,
        );
    }
    let dropped = ease::bounce(entrance(canvas, age_s, 0.0, 0.7));
    let y = layout.logo_y - 90.0 * (1.0 - dropped) + 3.0 * canvas.sway(0.25, 0.0);
    canvas.sprite(
        "fair/logo",
        at((CENTRE.x, y))
            .scale(layout.logo_scale)
            .rotate(0.008 * canvas.sway(0.18, 0.3)),
    );
}
