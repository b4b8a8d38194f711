//! Draws text, fitted to a box.

use ttf_parser::GlyphId;

use super::atlas::Key;
use super::layout::{LINE_EMS, Layout};
use super::palette::{CREAM, GOLD, INK};
use super::{Canvas, Color, Fault, Rect, Vec2, vec2};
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
        if !style.elide {
            if let Some(letter) = layout.missing {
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
            self.letters(&layout, below, style.align, width, faded(INK));
        }
        if width > 0.0 {
            self.letters(&layout, rect, style.align, width, faded(outline));
        }
        self.letters(&layout, rect, style.align, 0.0, style.color);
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

    fn letters(&mut self, layout: &Layout, rect: Rect, align: Vec2, outline: f32, color: Color) {
        let scale = self.raster_scale();
        // Text that is only moved is crispest on whole pixels.
        let turn = self.pen.transform.matrix2;
        let upright = turn.x_axis == vec2(scale, 0.0) && turn.y_axis == vec2(0.0, scale);
        let shift = self.pen.transform.translation;
        let top = rect.y + (rect.h - layout.height()) * align.y;
        for (row, line) in layout.lines.iter().enumerate() {
            let left = rect.x + (rect.w - line.width_ems * layout.size) * align.x;
            let mut start = vec2(
                left,
                top + (BASELINE_EMS + LINE_EMS * row as f32) * layout.size,
            );
            if upright {
                start = ((start * scale + shift).round() - shift) / scale;
            }
            for &(glyph, ems) in &line.glyphs {
                let along = ems * layout.size;
                let along = if upright {
                    (along * scale).round() / scale
                } else {
                    along
                };
                self.letter(
                    glyph,
                    vec2(start.x + along, start.y),
                    [layout.size, outline],
                    scale,
                    color,
                );
            }
        }
    }

    fn letter(
        &mut self,
        glyph: GlyphId,
        origin: Vec2,
        [size, outline]: [f32; 2],
        scale: f32,
        color: Color,
    ) {
        let quarters = |units: f32| (units * scale * 4.0).round() as u32;
        let (quarter_pixels, outline_quarter_pixels) = (quarters(size), quarters(outline));
        let key = Key::Glyph {
            glyph: glyph.0,
            quarter_pixels,
            outline_quarter_pixels,
        };
        let font = &self.typesetter.font;
        let rasterise = || {
            font.rasterise(
                glyph,
                quarter_pixels as f32 / 4.0,
                outline_quarter_pixels as f32 / 4.0,
            )
        };
        if let Some(slot) = self.atlas.slot(key, rasterise) {
            let Rect { x, y, w, h } = slot.bounds;
            let rect = Rect::new(
                origin.x + x / scale,
                origin.y + y / scale,
                w / scale,
                h / scale,
            );
            self.stamp(slot, rect, color);
        }
    }
}
