//! Every screen and game phase, drawn in every language, to be looked at and checked.

mod fair;
mod flow;
mod night;
mod online;
mod party;
#[cfg(test)]
mod prompt_tests;
mod replays;
mod scripts;
mod speed;

use std::path::{Path, PathBuf};
use std::time::Duration;

use macroquad::miniquad::{EventHandler, TouchPhase};
#[cfg(test)]
pub use scripts::SCRIPTS;

use super::devices::PadId;
use super::games::AnyView;
use super::gfx::Viewport;
use super::phones::Phones;
use super::prelude::*;
use super::screens::title::Title;
use super::shell::Shell;
use super::text::Language;
use super::window::{self, NoDisplay, Painter};

/// A screen is given this many frames of this length for its entrance to end.
const SETTLING: (u32, Duration) = (40, Duration::from_millis(100));

type Make = Box<dyn Fn() -> Result<Box<dyn Screen>, String>>;

/// One picture of the gallery.
pub struct GalleryScene {
    name: String,
    make: Make,
    keys: Vec<Control>,
    pads: usize,
    prepare: Box<dyn Fn(&mut App)>,
    by_touch: bool,
}

impl GalleryScene {
    /// A screen as it is a few seconds after it opens.
    pub fn new<S: Screen + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> S + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            make: Box::new(move || Ok(Box::new(make()))),
            keys: Vec::new(),
            pads: 0,
            prepare: Box::new(|_| {}),
            by_touch: false,
        }
    }

    /// In an app that has had this done to it.
    #[must_use]
    pub fn with_app(self, prepare: impl Fn(&mut App) + 'static) -> Self {
        Self {
            prepare: Box::new(prepare),
            ..self
        }
    }

    /// As a finger finds it, once the keys have led there.
    #[must_use]
    pub fn by_touch(self) -> Self {
        Self {
            by_touch: true,
            ..self
        }
    }

    /// With so many gamepads plugged in.
    #[must_use]
    pub fn with_pads(self, pads: usize) -> Self {
        Self { pads, ..self }
    }

    /// After these keys or pad buttons have been tapped.
    #[must_use]
    pub fn after(self, keys: &[Control]) -> Self {
        Self {
            keys: keys.to_vec(),
            ..self
        }
    }

    /// Puts the screen on a shell of its own, and lets it settle without drawing.
    fn open(&self, mut ui: Ui) -> (Shell, Result<(), String>) {
        ui.canvas.set_dry(true);
        let mut shell = Shell::new(ui, App::default());
        shell.app.devices.viewport = shell.ui.canvas.viewport().wide();
        shell.app.phones = Phones::pretending("http://192.168.100.123:7780/K7MQ2X");
        (0..self.pads).for_each(|pad| shell.app.devices.pad_plugged(PadId(pad), true));
        (self.prepare)(&mut shell.app);
        let made = (self.make)().map(|screen| shell.go(Go::Push(screen)));
        for frame in 0..SETTLING.0 + 2 * self.keys.len() as u32 {
            let key = (frame >= 4 && frame % 2 == 0).then(|| self.keys.get(frame as usize / 2 - 2));
            key.flatten()
                .into_iter()
                .for_each(|&key| shell.app.devices.tap(key));
            if self.by_touch && frame == SETTLING.0 {
                for phase in [TouchPhase::Started, TouchPhase::Ended] {
                    shell.app.devices.touch_event(phase, 0, 0.0, 0.0);
                }
            }
            shell.frame(shell.ui.canvas.viewport(), shell.app.now + SETTLING.1);
        }
        (shell, made)
    }
}

/// A match that stands still.
struct Frozen(Box<dyn AnyView>);

impl Screen for Frozen {
    fn name(&self) -> &'static str {
        "match"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        // Nothing in it moves, so the frames in which other screens settle can be skipped.
        if ui.dt() == 0.0 {
            ui.canvas.wide(|canvas| self.0.draw(canvas));
        }
        Go::Stay
    }
}

fn scenes() -> Vec<GalleryScene> {
    let mut scenes = vec![
        GalleryScene::new("title", Title::default),
        GalleryScene::new("title-rejoin", || Title::with_way_back("WM7Q2XBK4D")),
    ];
    scenes.extend(online::all());
    scenes.extend(scripts::all());
    scenes.extend(replays::all());
    scenes.extend(fair::all());
    scenes.extend(flow::all());
    scenes.extend(party::all());
    scenes.extend(night::all());
    for &game in GameId::ALL {
        scenes.extend(
            games::stills(game)
                .into_iter()
                .map(|(name, still)| GalleryScene {
                    name: format!("{game}-{name}"),
                    make: Box::new(move || Ok(Box::new(Frozen(still()?)))),
                    keys: Vec::new(),
                    pads: 0,
                    prepare: Box::new(|_| {}),
                    by_touch: false,
                }),
        );
    }
    scenes
}

/// Which pictures to make.
#[derive(Clone, Debug)]
pub struct Gallery {
    /// Only those whose names contain this.
    pub only: String,
    /// In these languages.
    pub languages: Vec<Language>,
    /// In pixels.
    pub size: [u16; 2],
}

/// How a visit to the gallery went.
#[derive(Clone, Debug, Default)]
pub struct Visit {
    /// How many pictures were drawn.
    pub pictures: usize,
    /// What was missing, overflowed or could not be written, each naming its picture.
    pub faults: Vec<String>,
}

impl Gallery {
    /// Draws every picture with no window, only to find its faults.
    pub fn check(&self) -> Visit {
        self.visit(true, |_, _, _| Ok(()))
    }

    /// Writes every picture as `LANGUAGE/NAME.png` in `folder`.
    pub fn write(self, folder: PathBuf) -> Result<Visit, NoDisplay> {
        window::open(window::conf(vec2(320.0, 180.0), false), async move {
            let mut painter = Painter::new()?;
            let target =
                macroquad::texture::render_target(self.size[0].into(), self.size[1].into());
            Ok(self.visit(false, |shell, language, name| {
                painter.paint(&mut shell.ui.canvas, self.viewport().size, Some(&target));
                let path = folder.join(language.code()).join(format!("{name}.png"));
                let text =
                    writable(&path).map_err(|error| format!("{}: {error}", path.display()))?;
                target.texture.get_texture_data().export_png(text);
                Ok(())
            }))
        })
    }

    fn viewport(&self) -> Viewport {
        Viewport::new(Vec2::from(self.size.map(f32::from)))
    }

    fn visit(
        &self,
        dry: bool,
        mut keep: impl FnMut(&mut Shell, Language, &str) -> Result<(), String>,
    ) -> Visit {
        let mut visit = Visit::default();
        let mut canvas = Canvas::new(Language::English);
        canvas.begin(self.viewport(), 0.0);
        for scene in scenes()
            .iter()
            .filter(|scene| scene.name.contains(&self.only))
        {
            let name = &scene.name;
            let (mut shell, made) =
                scene.open(Ui::new(canvas, Sound::new(), Box::new(String::new())));
            shell.ui.canvas.set_dry(dry);
            for &language in self.languages.iter().filter(|_| made.is_ok()) {
                shell.app.system_language = language;
                shell.ui.canvas.take_faults();
                shell.frame(self.viewport(), shell.app.now);
                let faults = shell
                    .ui
                    .canvas
                    .take_faults()
                    .into_iter()
                    .map(|fault| fault.to_string());
                let faults = faults.chain(keep(&mut shell, language, name).err());
                visit
                    .faults
                    .extend(faults.map(|fault| format!("{}/{name}: {fault}", language.code())));
                visit.pictures += 1;
            }
            visit
                .faults
                .extend(made.err().map(|cause| format!("{name}: {cause}")));
            canvas = shell.ui.canvas;
        }
        visit
    }
}

/// Makes the file first, since macroquad panics if it can't.
fn writable(path: &Path) -> std::io::Result<&str> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    std::fs::File::create(path)?;
    path.to_str()
        .ok_or_else(|| std::io::Error::other("the path is not UTF-8"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_screen_has_a_missing_or_overflowing_text() {
        assert_faultless([1280, 720]);
    }

    #[test]
    fn every_menu_suits_a_tall_phone() {
        assert_faultless([390, 844]);
    }

    /// Its menus get the least room that they ever do.
    #[test]
    fn every_menu_suits_a_small_phone_under_a_browsers_bars() {
        assert_faultless([360, 576]);
    }

    fn assert_faultless(size: [u16; 2]) {
        let visit = Gallery {
            only: String::new(),
            languages: Language::ALL.to_vec(),
            size,
        }
        .check();
        assert!(visit.faults.is_empty(), "{}", visit.faults.join("\n"));
        assert_eq!(visit.pictures, scenes().len() * Language::ALL.len());
    }
}
