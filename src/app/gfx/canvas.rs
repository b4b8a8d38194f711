//! The surface that everything draws on.

use std::collections::BTreeSet;
use std::f32::consts::TAU;
use std::fmt;

use super::art::Library;
use super::atlas::{Atlas, Slot, TextureChange};
use super::geometry::corners;
use super::mesh::{Drawing, Mesh};
use super::pen::Pen;
use super::pose::multiply;
use super::text::Typesetter;
use super::{Color, Outfit, Pose, Rect, Vec2, Viewport};
use crate::app::text::{Language, Phrase, Translator};
use crate::sim::{self, MAX_SLOTS};

/// Names and chat can make faults without end, so only so many are kept.
const MAX_FAULTS: usize = 256;

/// What a player would rather be spared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Comfort {
    /// No shaking, swaying or flying particles.
    pub reduced_motion: bool,
    /// No flashes or blinking.
    pub reduced_flashing: bool,
}

/// Something that could not be drawn as it was meant.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// No art has this path.
    MissingArt(String),
    /// This text, or one of its arguments, is not in the language.
    MissingText(String),
    /// The game's own font has no such letter, and another machine may have none.
    MissingGlyph(char),
    /// This text doesn't fit its box, even shrunk.
    Overflow(String),
    /// This text or target is too small for an upright phone.
    TooSmall(String),
    /// This text or target is off an upright screen, or on another target.
    Misplaced(String),
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingArt(path) => write!(formatter, "the art {path} is missing"),
            Self::MissingText(key) => write!(formatter, "the text {key} is missing"),
            Self::MissingGlyph(letter) => write!(formatter, "the font has no {letter:?}"),
            Self::Overflow(text) => write!(formatter, "{text:?} overflows its box"),
            Self::TooSmall(what) => write!(formatter, "{what} is too small for a phone"),
            Self::Misplaced(what) => write!(formatter, "{what} is off the screen or on another"),
        }
    }
}

/// Records one frame's drawing, and keeps the art and letters that it needs.
pub struct Canvas {
    pub(super) viewport: Viewport,
    pub(super) pen: Pen,
    pub(super) mesh: Mesh,
    pub(super) atlas: Atlas,
    pub(super) typesetter: Typesetter,
    /// Whether to find faults only, and make no pixels or triangles.
    pub(super) dry: bool,
    pub(super) library: Library,
    /// Every text so far, and the path of every piece of art.
    #[cfg(test)]
    pub shown: BTreeSet<String>,
    /// By slot.
    pub(super) outfits: [Outfit; MAX_SLOTS],
    translator: Translator,
    faults: BTreeSet<Fault>,
    comfort: Comfort,
    time: f32,
}

impl Canvas {
    /// An empty canvas that speaks `language`.
    pub fn new(language: Language) -> Self {
        Self {
            viewport: Viewport::default(),
            pen: Pen::new(Viewport::default()),
            mesh: Mesh::default(),
            atlas: Atlas::default(),
            typesetter: Typesetter::default(),
            dry: false,
            library: Library::default(),
            #[cfg(test)]
            shown: BTreeSet::new(),
            outfits: sim::Slot::ALL.map(Outfit::plain),
            translator: Translator::new(language),
            faults: BTreeSet::new(),
            comfort: Comfort::default(),
            time: 0.0,
        }
    }

    /// A canvas that draws nothing, and only finds [faults](Self::take_faults).
    #[cfg(test)]
    pub fn dry(language: Language) -> Self {
        Self {
            dry: true,
            ..Self::new(language)
        }
    }

    /// A dry canvas draws nothing, and only finds faults.
    pub fn set_dry(&mut self, dry: bool) {
        self.dry = dry;
    }

    /// Starts a frame at `time` seconds.
    pub fn begin(&mut self, viewport: Viewport, time: f32) {
        if viewport.scale != self.viewport.scale {
            self.atlas.empty_pages();
        }
        (self.viewport, self.time, self.pen) = (viewport, time, Pen::new(viewport));
        self.mesh = Mesh::new(viewport.size);
        self.dress([]);
        self.atlas.begin_frame();
        self.typesetter.begin_frame();
    }

    /// Hands over the frame: what to do to the textures, and then what to draw.
    pub fn finish(&mut self) -> (Vec<TextureChange>, Drawing) {
        (
            std::mem::take(&mut self.atlas.changes),
            std::mem::take(&mut self.mesh).finish(),
        )
    }

    /// Follows the player's settings.
    pub fn configure(&mut self, language: Language, comfort: Comfort) {
        if language != self.translator.language() {
            self.translator = Translator::new(language);
        }
        self.comfort = comfort;
    }

    /// Words its texts for the device of this name.
    pub fn set_device(&mut self, name: &'static str) {
        self.translator.device = name;
    }

    /// Draws the device that its texts are worded for.
    pub fn device_icon(&mut self, rect: Rect) {
        self.icon(&format!("fair/device-{}", self.translator.device), rect);
    }

    /// What went wrong since the last call.
    pub fn take_faults(&mut self) -> BTreeSet<Fault> {
        std::mem::take(&mut self.faults)
    }

    pub(super) fn fault(&mut self, fault: Fault) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.insert(fault);
        }
    }

    /// The player's language.
    pub fn language(&self) -> Language {
        self.translator.language()
    }

    /// A phrase in the player's language.
    pub fn say(&mut self, phrase: &Phrase) -> String {
        let text = self.translator.say(phrase).unwrap_or_else(|key| {
            self.fault(Fault::MissingText(key.clone()));
            key
        });
        #[cfg(test)]
        self.shown.insert(text.clone());
        text
    }

    /// Where the canvas is in the window.
    pub fn viewport(&self) -> Viewport {
        self.viewport
    }

    /// Seconds since the window opened.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// What the player would rather be spared.
    pub fn comfort(&self) -> Comfort {
        self.comfort
    }

    /// A wave from -1 to 1 for idle motion; 0 with reduced motion. `phase` is in radians.
    pub fn sway(&self, hertz: f32, phase: f32) -> f32 {
        if self.comfort.reduced_motion {
            0.0
        } else {
            (self.time * hertz * TAU + phase).sin()
        }
    }

    /// A wave from 0 to 1 for blinking; 1 with reduced flashing.
    pub fn blink(&self, hertz: f32) -> f32 {
        if self.comfort.reduced_flashing {
            1.0
        } else {
            0.5 + 0.5 * (self.time * hertz * TAU).cos()
        }
    }

    /// All that the window shows, which is more than the canvas unless it is 16:9.
    pub fn visible(&self) -> Rect {
        self.viewport.visible()
    }

    /// Draws with the origin at the pose's position, and all else of it applied too.
    pub fn group<T>(&mut self, pose: Pose, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enter(pose);
        let result = draw(self);
        self.leave(outer);
        result
    }

    /// Draws only what falls within `rect`.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.enter_clip(rect);
        let result = draw(self);
        self.leave(outer);
        result
    }

    /// Starts a [`group`](Self::group), for callers that can't lend the canvas to a closure.
    pub fn enter(&mut self, pose: Pose) -> Pen {
        let outer = self.pen;
        let flash = pose.flash
            * if self.comfort.reduced_flashing {
                0.2
            } else {
                1.0
            };
        self.pen = Pen {
            transform: outer.transform * pose.transform(),
            zoom: outer.zoom * pose.scale.abs().max_element(),
            tint: multiply(outer.tint, pose.tint),
            flash: outer.flash.max(flash),
            ..outer
        };
        outer
    }

    /// Likewise starts [`clipped`](Self::clipped).
    pub fn enter_clip(&mut self, rect: Rect) -> Pen {
        let outer = self.pen;
        let pixels = corners(rect).map(|corner| outer.transform.transform_point2(corner));
        let low = pixels.into_iter().fold(Vec2::MAX, Vec2::min);
        let size = pixels.into_iter().fold(Vec2::MIN, Vec2::max) - low;
        let clip = Rect::new(low.x, low.y, size.x, size.y);
        self.pen.clip = Some(
            outer
                .clip
                .map_or(clip, |outer| outer.intersect(clip).unwrap_or_default()),
        );
        outer
    }

    /// Ends either.
    pub fn leave(&mut self, outer: Pen) {
        self.pen = outer;
    }

    pub(super) fn is_unseen(&self) -> bool {
        self.dry || self.pen.tint.a < 0.004 || self.pen.zoom < 0.004 || !self.pen.zoom.is_finite()
    }

    /// Pixels to a unit at which to rasterise now. Zoom goes in steps of √2, so that a growing
    /// sprite needs few rasters, and none is shrunk enough to look jagged.
    pub(super) fn raster_scale(&self) -> f32 {
        let half_octaves = (self.pen.zoom.log2() * 2.0 - 0.3).ceil().clamp(-8.0, 6.0);
        self.viewport.scale * (half_octaves / 2.0).exp2()
    }

    /// Draws a kept raster over `rect`.
    pub(super) fn stamp(&mut self, slot: Slot, rect: Rect, color: Color) {
        let (points, uvs, color) = (corners(rect), corners(slot.uv), self.pen.shade(color));
        let vertices =
            [0, 1, 2, 3].map(|corner| self.pen.vertex(points[corner], uvs[corner], color));
        self.mesh.add(
            self.pen.shading(slot.texture),
            self.pen.clip,
            &vertices,
            &QUAD,
        );
    }
}

/// The two triangles between four corners.
pub(super) const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

#[cfg(test)]
mod tests {
    use macroquad::models::Vertex;

    use super::*;
    use crate::app::gfx::palette::WHITE;
    use crate::app::gfx::{Batch, CENTRE, Shading, Style, at, centred};

    fn drawn(draw: impl FnOnce(&mut Canvas)) -> Vec<Batch> {
        recorded(draw).batches
    }

    fn recorded(draw: impl FnOnce(&mut Canvas)) -> Drawing {
        let mut canvas = Canvas::new(Language::English);
        canvas.begin(Viewport::default(), 0.0);
        draw(&mut canvas);
        canvas.finish().1
    }

    fn badge(canvas: &mut Canvas, centre: Vec2) {
        canvas.circle(centre, 20.0, WHITE);
        canvas.sprite("ui/bits#star", at(centre));
        canvas.text("12", centred(centre, 90.0, 50.0), Style::title(30.0));
    }

    #[test]
    fn things_that_lie_apart_share_their_draw_calls() {
        let places = (1..9).map(|place| Vec2::new(140.0 * place as f32, 300.0));
        let batches = drawn(|canvas| places.for_each(|place| badge(canvas, place)));
        assert_eq!(batches.len(), 2);
    }

    #[test]
    fn things_that_overlap_keep_their_order() {
        let batches = drawn(|canvas| (0..2).for_each(|_| badge(canvas, CENTRE)));
        let discs = batches
            .iter()
            .map(|batch| batch.shading == Shading::RoundBox);
        assert_eq!(discs.collect::<Vec<_>>(), [true, false, true, false]);
    }

    #[test]
    fn a_backdrop_is_copied_only_while_that_looks_the_same() {
        let covers = |pose| {
            recorded(|canvas| canvas.group(pose, |canvas| canvas.backdrop("fair/menu")))
                .fills_window
        };
        let still = at(Vec2::ZERO);
        assert!(covers(still));
        for changed in [
            still.scale(1.1),
            still.alpha(0.5),
            still.flash(0.5),
            at((9.0, 0.0)),
        ] {
            assert!(!covers(changed));
        }
    }

    #[test]
    fn only_a_solid_box_is_cut_out_of_the_backdrop() {
        let cuts = |pose, color| {
            let batches = drawn(|canvas| {
                canvas.backdrop("fair/menu");
                let rect = centred(Vec2::ZERO, 400.0, 300.0);
                canvas.group(pose, |canvas| canvas.rounded(rect, 20.0, color));
            });
            batches[0].vertices.len() > 4
        };
        let still = at(CENTRE);
        assert!(cuts(still, WHITE));
        assert!(!cuts(still, WHITE.with_alpha(0.9)));
        for changed in [still.rotate(0.3), still.alpha(0.9)] {
            assert!(!cuts(changed, WHITE));
        }
    }

    #[test]
    fn nothing_is_drawn_outside_a_clip() {
        let clip = centred(CENTRE, 30.0, 30.0);
        let batches =
            drawn(|canvas| canvas.clipped(clip, |canvas| canvas.circle(CENTRE, 90.0, WHITE)));
        let inside =
            |vertex: &Vertex| (vertex.position.truncate() - CENTRE).abs().max_element() < 15.01;
        assert!(batches[0].vertices.iter().all(inside));
    }

    #[test]
    fn what_cannot_be_drawn_is_recorded() {
        let mut canvas = Canvas::dry(Language::English);
        let (rect, style) = (centred(CENTRE, 100.0, 30.0), Style::new(24.0));
        canvas.text("Fits", rect, style);
        canvas.text("Someone's very long name", rect, style.elide());
        assert_eq!(canvas.take_faults(), BTreeSet::new());
        canvas.sprite("no/such", at(CENTRE));
        canvas.text(Phrase::key("none"), rect, style);
        canvas.text("★", rect, style);
        canvas.text("Far too long to fit in there", rect, style);
        let expected = [
            Fault::MissingArt("no/such".into()),
            Fault::MissingText("none".into()),
            Fault::MissingGlyph('★'),
            Fault::Overflow("Far too long to fit in there".into()),
        ];
        assert_eq!(canvas.take_faults(), expected.into());
    }
}
