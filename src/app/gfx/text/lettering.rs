//! Draws text, fitted to a box.

use std::f32::consts::TAU;
use std::rc::Rc;

use resvg::tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::fonts::{Brush, Shape};
use super::layout::{LINE_EMS, Layout};
use super::line::Line;
use super::words::{Piece, Word};
use crate::app::gfx::atlas::{Key, Raster};
use crate::app::gfx::palette::{CREAM, GOLD, INK, WHITE};
use crate::app::gfx::{Canvas, Color, Divide, Fault, Rect, Vec2, vec2};
use crate::app::text::Phrase;

/// From the top of a line to its baseline, so that capitals and numerals look centred.
const BASELINE_EMS: f32 = 0.85;

/// How text looks, and sits in its box.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Style {
    size: f32,
    color: Color,
    outline: Option<(f32, Color)>,
    shadow: bool,
    /// The fractions of the spare room that go to the left and above.
    align: Vec2,
    wrap: bool,
    elide: bool,
}

impl Style {
    /// Cream, centred and wrapped, with letters `size` units to the em.
    pub fn new(size: f32) -> Self {
        let align = Vec2::splat(0.5);
        Self {
            size,
            color: CREAM,
            outline: None,
            shadow: false,
            align,
            wrap: true,
            elide: false,
        }
    }

    /// A heading: gold, outlined and raised.
    pub fn title(size: f32) -> Self {
        Self::new(size).color(GOLD).outlined().shadow()
    }

    /// In this colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With an outline of ink that suits its size.
    pub fn outlined(self) -> Self {
        self.outline(1.0 + self.size * 0.075, INK)
    }

    /// With this outline.
    pub fn outline(self, width: f32, color: Color) -> Self {
        Self {
            outline: Some((width, color)),
            ..self
        }
    }

    /// With a shadow below.
    pub fn shadow(self) -> Self {
        Self {
            shadow: true,
            ..self
        }
    }

    /// Against the left of its box.
    pub fn left(self) -> Self {
        Self {
            align: vec2(0.0, self.align.y),
            ..self
        }
    }

    /// Against the right of its box.
    pub fn right(self) -> Self {
        Self {
            align: vec2(1.0, self.align.y),
            ..self
        }
    }

    /// Against the top of its box.
    pub fn top(self) -> Self {
        Self {
            align: vec2(self.align.x, 0.0),
            ..self
        }
    }

    /// Never wrapped.
    pub fn one_line(self) -> Self {
        Self {
            wrap: false,
            ..self
        }
    }

    /// For what people wrote themselves: too much is cut short, and is no fault.
    pub fn elide(self) -> Self {
        Self {
            elide: true,
            ..self
        }
    }
}

impl Canvas {
    /// Draws text in `rect`, wrapped and if need be shrunk. What still doesn't fit is a [`Fault`].
    pub fn text(&mut self, phrase: impl Into<Phrase>, rect: Rect, style: Style) {
        let text = self.say(&phrase.into());
        let layout = self
            .typesetter
            .fit(&text, rect.size(), style.size, style.wrap);
        self.check_text(&text, rect, layout.size);
        if !style.elide {
            if let Some(letter) = layout.foreign {
                self.fault(Fault::MissingGlyph(letter));
            }
            if layout.cut {
                self.fault(Fault::Overflow(text));
            }
        }
        if self.is_unseen() {
            return;
        }
        let faded = |color: Color| color.with_alpha(color.a * style.color.a);
        let (width, outline) = style.outline.unwrap_or((0.0, INK));
        if style.shadow {
            let below = rect.offset(vec2(0.0, layout.size * 0.07));
            self.letters(&layout, below, style.align, Some(width), faded(INK));
        }
        if width > 0.0 {
            self.letters(&layout, rect, style.align, Some(width), faded(outline));
        }
        self.letters(&layout, rect, style.align, None, style.color);
    }

    /// The width of text that isn't wrapped.
    pub fn text_width(&mut self, phrase: impl Into<Phrase>, size: f32) -> f32 {
        let text = self.say(&phrase.into());
        let layout = self.typesetter.fit(&text, Vec2::splat(1e6), size, true);
        layout
            .lines
            .iter()
            .map(|line| line.width_ems * size)
            .fold(0.0, f32::max)
    }

    /// The height of text that is wrapped to `width`.
    pub fn text_height(&mut self, phrase: impl Into<Phrase>, width: f32, size: f32) -> f32 {
        let text = self.say(&phrase.into());
        self.typesetter
            .fit(&text, vec2(width, 1e6), size, true)
            .height()
    }

    /// The lines of what somebody wrote, each to be drawn by itself.
    pub fn wrapped(&mut self, text: &str, width: f32, size: f32) -> Vec<String> {
        self.typesetter.wrap(text, width / size)
    }

    /// Text on one line, to find where its characters are.
    pub fn text_line(&mut self, text: &str) -> Rc<Line> {
        self.typesetter
            .fit(text, Vec2::splat(1e6), 1.0, false)
            .lines[0]
            .clone()
    }

    /// From now on no frame waits for the system's fonts. Words that need them show once they
    /// have been read.
    pub fn never_wait_for_fonts(&mut self) {
        self.typesetter.words.fonts.never_wait();
    }

    /// When this changes, text that was measured before must be measured again.
    pub fn got_fonts_late(&self) -> bool {
        self.typesetter.got_fonts_late
    }

    /// With an `outline`, even of no width, it draws a shape to go behind the letters.
    fn letters(
        &mut self,
        layout: &Layout,
        rect: Rect,
        align: Vec2,
        outline: Option<f32>,
        color: Color,
    ) {
        let scale = self.raster_scale();
        // Text that is only moved is crispest on whole pixels.
        let turn = self.pen.transform.matrix2;
        let upright = turn.x_axis == vec2(scale, 0.0) && turn.y_axis == vec2(0.0, scale);
        let shift = self.pen.transform.translation;
        let snapped = |units: f32| match upright {
            true => (units * scale).round() / scale,
            false => units,
        };
        let clip = self.pen.clip.filter(|_| upright);
        let (size, top) = (layout.size, rect.y + (rect.h - layout.height()) * align.y);
        for (row, line) in layout.lines.iter().enumerate() {
            let left = rect.x + (rect.w - line.width_ems * size) * align.x;
            let mut start = vec2(left, top + (BASELINE_EMS + LINE_EMS * row as f32) * size);
            if upright {
                start = ((start * scale + shift).round() - shift) / scale;
            }
            for (from, Piece { word, .. }) in &line.pieces {
                // Most of a long invite lies outside its field.
                let pixel = |ems: f32| (start.x + (from + ems) * size) * scale + shift.x;
                let is_outside =
                    |clip: Rect| pixel(-1.0) > clip.right() || pixel(word.width_ems + 1.0) < clip.x;
                if clip.is_some_and(is_outside) {
                    continue;
                }
                let mut ems = *from;
                for glyph in &word.glyphs {
                    let (x, y) = ((ems + glyph.offset.x) * size, glyph.offset.y * size);
                    let origin = vec2(start.x + snapped(x), start.y + snapped(y));
                    self.letter(word, &glyph.shape, origin, (size, outline), scale, color);
                    ems += glyph.advance;
                }
            }
        }
    }

    fn letter(
        &mut self,
        word: &Word,
        shape: &Shape,
        origin: Vec2,
        (size, outline): (f32, Option<f32>),
        scale: f32,
        color: Color,
    ) {
        let quarters = |units: f32| (units * scale * 4.0).round() as u32;
        let (quarter_pixels, outline_quarter_pixels) = (quarters(size), outline.map(quarters));
        // Letters are white and then tinted, which would spoil an emoji's own colours.
        let is_emoji = word.spelling.is_emoji;
        let (paint, tint) = match is_emoji && outline.is_none() {
            true => (color, WHITE.with_alpha(color.a)),
            false => (WHITE, color),
        };
        let rgb = [paint.r, paint.g, paint.b].map(|part| (part * 255.0) as u8);
        let key = Key::Glyph {
            shape: shape.id(),
            quarter_pixels,
            outline_quarter_pixels,
            rgb,
        };
        let fonts = &mut self.typesetter.words.fonts;
        let rasterise = || {
            let mut brush = Brush {
                size_pixels: (quarter_pixels > 0).then_some(quarter_pixels as f32 / 4.0)?,
                outline_pixels: outline_quarter_pixels.unwrap_or(0) as f32 / 4.0,
                rgb,
            };
            if !is_emoji || outline.is_none() {
                return fonts.rasterise(shape, brush);
            }
            let radius = std::mem::take(&mut brush.outline_pixels);
            silhouette(fonts.rasterise(shape, brush)?, radius)
        };
        if let Some(slot) = self.atlas.slot(key, rasterise) {
            let Rect { x, y, w, h } = slot.bounds;
            let rect = Rect::new(
                origin.x + x / scale,
                origin.y + y / scale,
                w / scale,
                h / scale,
            );
            self.stamp(slot, rect, tint);
        }
    }
}

/// A picture in white, grown by `radius` pixels. An emoji has no path to stroke.
fn silhouette(Raster { pixmap, bounds }: Raster, radius: f32) -> Option<Raster> {
    const STEPS: u8 = 12;
    let margin = radius.ceil() + 1.0;
    let [width, height] = [pixmap.width(), pixmap.height()].map(|side| side + 2 * margin as u32);
    let mut grown = Pixmap::new(width, height)?;
    let smooth = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    for step in 0..STEPS {
        let way = Vec2::from_angle(f32::from(step) / f32::from(STEPS) * TAU);
        // Overlapping copies harden the edge, which adds about half a pixel.
        let Vec2 { x, y } = way * (radius - 0.5).max(0.5) + margin;
        let shift = Transform::from_translate(x, y);
        grown.draw_pixmap(0, 0, pixmap.as_ref(), &smooth, shift, None);
    }
    for pixel in grown.data_mut().as_chunks_mut::<4>().0 {
        *pixel = [pixel[3]; 4];
    }
    Some(Raster {
        pixmap: grown,
        bounds: bounds.inset(-margin),
    })
}
