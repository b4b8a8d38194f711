//! Times the gallery's scenes in a real window, against one full-screen picture.

use std::time::Duration;

use super::{Exhibit, Gallery, exhibits};
use crate::app::prelude::*;
use crate::app::text::Language;
use crate::app::window::{self, NoDisplay, Painter};
use crate::platform;

/// The first frames rasterise, and a median of this many leaves them out.
const FRAMES: usize = 31;

/// How fast one scene draws.
#[derive(Clone, Debug)]
pub struct Speed {
    /// The scene.
    pub name: String,
    /// A whole frame, from one swap to the next.
    pub frame: Duration,
    /// The part of that spent in the view and the canvas.
    pub recording: Duration,
}

struct Baseline;

impl Screen for Baseline {
    fn name(&self) -> &'static str {
        "baseline"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.canvas.backdrop("fair/menu");
        Go::Stay
    }
}

impl Gallery {
    /// The speed of one full-screen picture, and then of each scene.
    pub fn time(self) -> Result<Vec<Speed>, NoDisplay> {
        let mut conf = window::conf(self.viewport().size, false);
        conf.miniquad_conf.platform.swap_interval = Some(0);
        window::open(conf, async move {
            let chosen = exhibits()
                .into_iter()
                .filter(|exhibit| exhibit.name.contains(&self.only));
            let mut speeds = Vec::new();
            for exhibit in [Exhibit::new("baseline", || Baseline)]
                .into_iter()
                .chain(chosen)
            {
                speeds.extend(self.time_one(exhibit).await?);
            }
            Ok(speeds)
        })
    }

    async fn time_one(&self, exhibit: Exhibit) -> Result<Option<Speed>, NoDisplay> {
        let ui = Ui::new(
            Canvas::new(Language::English),
            Sound::new(),
            Box::new(String::new()),
        );
        let ((mut shell, made), mut painter) = (exhibit.open(ui), Painter::new()?);
        shell.ui.canvas.set_dry(false);
        let mut times = [[Duration::ZERO; FRAMES]; 2];
        for index in 0..FRAMES {
            let start = platform::now();
            shell.frame(self.viewport(), shell.app.now);
            times[0][index] = platform::now() - start;
            painter.paint(&mut shell.ui.canvas, self.viewport().size, None);
            macroquad::window::next_frame().await;
            times[1][index] = platform::now() - start;
        }
        let [recording, frame] = times.map(|mut times| *times.select_nth_unstable(FRAMES / 2).1);
        Ok(made.ok().map(|()| Speed {
            name: exhibit.name,
            frame,
            recording,
        }))
    }
}
