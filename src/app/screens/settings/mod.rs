//! The settings screen. Every change takes effect at once.

mod form;
mod rebinding;

use super::scenery;
use crate::app::devices::Layout;
use crate::app::prelude::*;
use crate::app::settings::{MAX_SERVER_CHARS, Settings, parse_server};
use crate::app::text::Language;
use crate::net;
use crate::session::{MAX_INPUT_DELAY, MAX_NAME_CHARS};
use form::Form;
use rebinding::Rebinding;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    General,
    Senses,
    Online,
    Game(GameId),
}

impl Tab {
    fn all() -> Vec<Self> {
        let games = GameId::ALL.iter().copied().map(Self::Game);
        [Self::General, Self::Senses, Self::Online]
            .into_iter()
            .chain(games)
            .collect()
    }

    fn label(self) -> Phrase {
        match self {
            Self::General => tr!("settings-general"),
            Self::Senses => tr!("settings-senses"),
            Self::Online => tr!("settings-online"),
            Self::Game(game) => games::title(game),
        }
    }
}

/// The settings, on a tab for each topic and each game.
#[derive(Default)]
pub struct SettingsScreen {
    tab: Tab,
    /// Filled from the settings when they first show.
    name: Option<TextField>,
    server: Option<TextField>,
    rebinding: Rebinding,
}

impl SettingsScreen {
    /// The screen on each of its tabs, by name.
    pub fn every_tab() -> impl Iterator<Item = (&'static str, impl Fn() -> Self)> {
        let names = ["general", "senses", "online"]
            .into_iter()
            .chain(GameId::ALL.iter().map(|game| game.name()));
        names.zip(Tab::all()).map(|(name, tab)| {
            (name, move || Self {
                tab,
                ..Self::default()
            })
        })
    }

    fn tabs(&mut self, ui: &mut Ui, form: &Form) {
        let (tabs, before) = (Tab::all(), self.tab);
        for (index, &tab) in tabs.iter().enumerate() {
            if tab == before {
                ui.prefer_next();
            }
            let rect = form.tab(index, tabs.len(), tab == before);
            if ui.button_in(rect, tab.label(), if tab == before { ORANGE } else { PLUM }) {
                self.tab = tab;
            }
        }
        if self.tab != before {
            self.rebinding = Rebinding::default();
        }
    }

    fn general(&mut self, ui: &mut Ui, mut form: Form, app: &mut App) {
        let settings = &mut app.settings;
        let name = self.name.get_or_insert_with(|| {
            TextField::new(&settings.name, MAX_NAME_CHARS).hint(tr!("settings-name-hint"))
        });
        if ui.text_field(form.row(), tr!("settings-name"), name) == Edit::Changed {
            settings.name = name.text().trim().to_owned();
        }
        let languages = Language::ALL
            .iter()
            .map(|&language| (language, language.own_name().into()));
        automatic_or(
            ui,
            form.row(),
            tr!("settings-language"),
            languages,
            &mut settings.language,
        );
        if ui.is_touched() {
            ui.skip(1);
        } else {
            let layouts = Layout::ALL.map(|layout| (layout, layout.name().to_uppercase().into()));
            let label = tr!("settings-keyboard");
            automatic_or(ui, form.row(), label, layouts, &mut settings.keyboard);
        }
        if app.has_full_screen {
            let label = tr!("settings-full-screen");
            ui.toggle(form.row(), label, &mut settings.full_screen);
        }
        form.remark(ui, tr!("settings-general-help"), CREAM);
        onlookers(&mut ui.canvas, form.board, ["pom-idle", "pin-idle"], 100.0);
    }

    fn online(&mut self, ui: &mut Ui, mut form: Form, settings: &mut Settings) {
        let delays =
            (0..=MAX_INPUT_DELAY).map(|frames| (frames, tr!("settings-frames", n = frames)));
        automatic_or(
            ui,
            form.row(),
            tr!("settings-delay"),
            delays,
            &mut settings.input_delay,
        );
        form.remark(ui, tr!("settings-delay-help"), CREAM);
        if net::IN_PAGE {
            return;
        }
        let server = self.server.get_or_insert_with(|| {
            TextField::new(&settings.server_text(), MAX_SERVER_CHARS)
                .hint(tr!("settings-server-hint"))
        });
        let edit = ui.text_field(form.row(), tr!("settings-server"), server);
        match parse_server(&server.text()) {
            Ok(server) => {
                if edit == Edit::Changed {
                    settings.server = server;
                }
                form.remark(ui, tr!("settings-server-help"), CREAM);
            }
            Err(_) => form.remark(ui, tr!("settings-server-wrong"), PINK),
        }
        ui.toggle(
            form.row(),
            tr!("settings-port-mapping"),
            &mut settings.port_mapping,
        );
        form.remark(ui, tr!("settings-port-mapping-help"), CREAM);
    }
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let leaves = ui.page(tr!("settings-title"));
        let form = Form::of(ui);
        ui.canvas.panel(form.board, DUSK);
        self.tabs(ui, &form);
        match self.tab {
            Tab::General => self.general(ui, form, app),
            Tab::Senses => senses(ui, form, &mut app.settings),
            Tab::Online => self.online(ui, form, &mut app.settings),
            Tab::Game(game) => self.rebinding.frame(ui, app, game, form.room),
        }
        if leaves { Go::Back } else { Go::Stay }
    }
}

/// Pom and Pin look over the foot of a board that has `height` to spare.
fn onlookers(canvas: &mut Canvas, board: Rect, poses: [&str; 2], height: f32) {
    let ledge = board.bottom() - 3.0;
    let room = Rect {
        h: ledge - board.y,
        ..board
    };
    canvas.clipped(room, |canvas| {
        for (pose, side) in poses.into_iter().zip([-1.0, 1.0]) {
            let feet = vec2(
                board.center().x + side * height * 0.9,
                ledge + height * 0.52,
            );
            scenery::character(
                canvas,
                &format!("molehole/{pose}"),
                feet,
                height / 280.0,
                Mood::Idle,
            );
        }
    });
}

fn senses(ui: &mut Ui, mut form: Form, settings: &mut Settings) {
    ui.slider(
        form.row(),
        tr!("settings-master"),
        &mut settings.volumes.master,
    );
    ui.slider(
        form.row(),
        tr!("settings-music"),
        &mut settings.volumes.music,
    );
    ui.slider(
        form.row(),
        tr!("settings-effects"),
        &mut settings.volumes.effects,
    );
    ui.toggle(
        form.row(),
        tr!("settings-motion"),
        &mut settings.comfort.reduced_motion,
    );
    ui.toggle(
        form.row(),
        tr!("settings-flashing"),
        &mut settings.comfort.reduced_flashing,
    );
    form.remark(ui, tr!("settings-senses-help"), CREAM);
}

/// A chooser whose first choice, `None`, leaves it to the game.
fn automatic_or<T: Copy + PartialEq>(
    ui: &mut Ui,
    rect: Rect,
    label: Phrase,
    choices: impl IntoIterator<Item = (T, Phrase)>,
    chosen: &mut Option<T>,
) {
    let choices = choices
        .into_iter()
        .map(|(value, label)| (Some(value), label));
    let (values, labels): (Vec<_>, Vec<_>) = [(None, tr!("settings-automatic"))]
        .into_iter()
        .chain(choices)
        .unzip();
    let mut index = values.iter().position(|value| value == chosen).unwrap_or(0);
    ui.chooser(rect, label, &labels, &mut index);
    *chosen = values[index];
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::{EventHandler, KeyMods};

    use super::form::ROWS;
    use super::*;
    use crate::app::test_app::TestApp;

    fn row(index: usize) -> Rect {
        ROWS.inset(5.0).row(index, 6, 20.0)
    }

    fn app(tab: Tab) -> TestApp {
        TestApp::new(SettingsScreen {
            tab,
            ..SettingsScreen::default()
        })
    }

    #[test]
    fn a_volume_moves_by_keys_pad_or_mouse_alone() {
        let mut app = app(Tab::Senses);
        app.tap(&[Key(KeyCode::Right), Key(KeyCode::Up), Key(KeyCode::Left)]);
        assert_eq!(app.shell.app.settings.volumes.master, 0.95);
        app.tap(&[Pad(PadButton::StickDown), Pad(PadButton::Right)]);
        assert_eq!(app.shell.app.settings.volumes.music, 0.75);
        app.click(vec2(row(2).right() - 350.0, row(2).center().y));
        assert_eq!(app.shell.app.settings.volumes.effects, 0.0);
    }

    #[test]
    fn a_name_can_be_typed_cut_and_pasted() {
        let mut app = app(Tab::General);
        app.click(row(0).center());
        "Íñigo wasd"
            .chars()
            .for_each(|letter| app.devices().char_event(letter, KeyMods::default(), false));
        let command = |shift| KeyMods {
            ctrl: true,
            shift,
            ..KeyMods::default()
        };
        for (key, shift) in [
            (KeyCode::Left, true),
            (KeyCode::X, false),
            (KeyCode::Home, false),
            (KeyCode::V, false),
        ] {
            app.devices().key_down_event(key, command(shift), false);
            app.devices().key_up_event(key, command(shift));
        }
        app.wait(20);
        assert_eq!(app.shell.app.settings.name, "wasdÍñigo");
    }

    #[test]
    fn a_pad_types_on_the_screen() {
        use PadButton::*;
        let mut app = app(Tab::General);
        app.tap(
            &[
                Right, South, Down, South, Right, South, South, West, Start, Down, Right,
            ]
            .map(Pad),
        );
        let settings = &app.shell.app.settings;
        assert_eq!(
            (settings.name.as_str(), settings.language),
            ("qw", Some(Language::English))
        );
    }

    /// The place of one of Ghost Yard's actions, which come after its options.
    fn action_row(index: usize) -> Vec2 {
        let settings = Settings::default();
        let options = crate::app::screens::options::of(settings.setup(GameId::GhostYard), 2).len();
        ROWS.point() + vec2(200.0, 34.0 + 66.0 * (options + index) as f32)
    }

    #[test]
    fn an_action_takes_the_next_press_as_its_control() {
        let mut app = app(Tab::Game(GameId::GhostYard));
        app.click(action_row(0));
        app.tap(&[Key(KeyCode::P)]);
        let first = games::actions(GameId::GhostYard)[0].name;
        assert!(
            app.shell
                .app
                .settings
                .bindings(GameId::GhostYard)
                .of(first)
                .contains(&Key(KeyCode::P))
        );
    }

    #[test]
    fn a_double_click_on_an_action_does_not_bind_the_left_button() {
        let mut app = app(Tab::Game(GameId::GhostYard));
        app.double_click(action_row(0), 2);
        assert_eq!(app.shell.app.settings, Settings::default());
        app.tap(&[Mouse(MouseButton::Left)]);
        let bindings = app.shell.app.settings.bindings(GameId::GhostYard);
        assert!(bindings.of("up").contains(&Mouse(MouseButton::Left)));
    }

    #[test]
    fn rebinding_a_key_leaves_the_other_side_of_a_split_keyboard_alone() {
        let mut app = app(Tab::Game(GameId::GhostYard));
        app.devices().mouse_motion_event(CENTRE.x, CENTRE.y);
        for _ in 0..3 {
            app.devices().mouse_wheel_event(0.0, -120.0);
            app.wait(5);
        }
        let mut shove_keys_after = |key| {
            app.click(action_row(4) - Vec2::Y * 3.0 * 66.0);
            app.tap(&[Key(key)]);
            let bindings = app.shell.app.settings.bindings(GameId::GhostYard);
            let keys = bindings.of("shove").iter().copied();
            Vec::from_iter(keys.filter(|control| control.device() == DeviceKind::Keys))
        };
        use KeyCode::{Enter, F, Kp0};
        assert_eq!(shove_keys_after(F), [Enter, F].map(Key));
        assert_eq!(shove_keys_after(Kp0), [F, Kp0].map(Key));
    }
}
