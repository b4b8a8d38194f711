//! Times the gallery's scenes in a real window, against one full-screen picture.

use std::time::Duration;

use macroquad::texture::{DrawTextureParams, Texture2D, draw_texture_ex};
use macroquad::window::next_frame;

use super::{Gallery, GalleryScene, scenes};
use crate::app::gfx::TextureChange;
use crate::app::prelude::*;
use crate::app::text::Language;
use crate::app::window::{self, NoDisplay, Painter};
use crate::platform;

/// Each scene is drawn this many times, turn about with the picture so that both meet the same
/// load. The first frames rasterise, and a median leaves them out.
const FRAMES: usize = 41;
const PICTURE: &str = "fair/menu";

/// How fast one scene draws.
#[derive(Clone, Debug)]
pub struct Speed {
    /// The scene.
    pub name: String,
    /// A whole frame, from one swap to the next.
    pub frame: Duration,
    /// The part of that spent in the view and the canvas.
    pub recording: Duration,
    /// A whole frame of one full-screen picture, drawn by macroquad's own `draw_texture_ex`.
    pub baseline: Duration,
}

/// The least that a screen can draw.
struct Backdrop;

impl Screen for Backdrop {
    fn name(&self) -> &'static str {
        "backdrop"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.canvas.backdrop(PICTURE);
        Go::Stay
    }
}

impl Gallery {
    /// The speed of a bare backdrop, and then of each scene.
    pub fn time(self) -> Result<Vec<Speed>, NoDisplay> {
        let mut conf = window::conf(self.viewport().size, false);
        conf.miniquad_conf.platform.swap_interval = Some(0);
        window::open(conf, async move {
            let picture = self
                .picture()
                .ok_or_else(|| NoDisplay(format!("{PICTURE} can't be drawn")))?;
            let chosen = scenes()
                .into_iter()
                .filter(|scene| scene.name.contains(&self.only));
            let mut speeds = Vec::new();
            for scene in [GalleryScene::new("backdrop", || Backdrop)]
                .into_iter()
                .chain(chosen)
            {
                speeds.extend(self.time_one(scene, &picture).await?);
            }
            Ok(speeds)
        })
    }

    /// A backdrop as an ordinary texture.
    fn picture(&self) -> Option<Texture2D> {
        let mut canvas = Canvas::new(Language::English);
        canvas.begin(self.viewport(), 0.0);
        canvas.backdrop(PICTURE);
        let TextureChange::Whole(_, pixmap) = canvas.finish().0.pop()? else {
            return None;
        };
        let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
        Some(Texture2D::from_rgba8(width, height, pixmap.data()))
    }

    async fn time_one(
        &self,
        scene: GalleryScene,
        picture: &Texture2D,
    ) -> Result<Option<Speed>, NoDisplay> {
        let ui = Ui::new(
            Canvas::new(Language::English),
            Sound::new(),
            Box::new(String::new()),
        );
        let ((mut shell, made), mut painter) = (scene.open(ui), Painter::new()?);
        shell.ui.canvas.set_dry(false);
        let mut times = [const { Vec::new() }; 3];
        let [recordings, frames, baselines] = &mut times;
        for _ in 0..FRAMES {
            let start = platform::now();
            shell.frame(self.viewport(), shell.app.now);
            recordings.push(platform::now() - start);
            painter.paint(&mut shell.ui.canvas, self.viewport().size, None);
            next_frame().await;
            frames.push(platform::now() - start);

            let start = platform::now();
            draw_plainly(picture);
            next_frame().await;
            baselines.push(platform::now() - start);
        }
        let [recording, frame, baseline] =
            times.map(|mut times| *times.select_nth_unstable(FRAMES / 2).1);
        Ok(made.ok().map(|()| Speed {
            name: scene.name,
            frame,
            recording,
            baseline,
        }))
    }
}

/// Fills the window as any macroquad program would.
fn draw_plainly(picture: &Texture2D) {
    macroquad::camera::set_default_camera();
    macroquad::material::gl_use_default_material();
    let params = DrawTextureParams {
        dest_size: Some(macroquad::miniquad::window::screen_size().into()),
        ..DrawTextureParams::default()
    };
    draw_texture_ex(picture, 0.0, 0.0, WHITE, params);
}
