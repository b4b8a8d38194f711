//! The typeface's measures and letter shapes.
//!
//! Letters are rasterised as paths, like the art, so that an outline is a true stroke with round joins.

use resvg::tiny_skia::{FillRule, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::Rect;
use super::atlas::Raster;

/// Lengths are in ems.
pub struct Font {
    face: Face<'static>,
    pairs: Vec<PairAdjustment<'static>>,
    ems_per_unit: f32,
}

impl Font {
    pub fn new() -> Self {
        let face = Face::parse(notosans::BOLD_TTF, 0).expect("the embedded font is valid");
        let lookups = face
            .tables()
            .gpos
            .into_iter()
            .flat_map(|table| table.lookups);
        let subtables =
            lookups.flat_map(|lookup| lookup.subtables.into_iter::<PositioningSubtable>());
        let pairs = subtables.filter_map(|subtable| match subtable {
            PositioningSubtable::Pair(pairs) => Some(pairs),
            _ => None,
        });
        Self {
            pairs: pairs.collect(),
            ems_per_unit: 1.0 / f32::from(face.units_per_em()),
            face,
        }
    }

    pub fn glyph(&self, letter: char) -> Option<GlyphId> {
        self.face.glyph_index(letter)
    }

    pub fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) * self.ems_per_unit
    }

    /// How much further apart than usual two letters stand.
    pub fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let found = self.pairs.iter().find_map(|pairs| match pairs {
            PairAdjustment::Format1 { coverage, sets } => sets.get(coverage.get(left)?)?.get(right),
            PairAdjustment::Format2 {
                coverage,
                classes,
                matrix,
            } => {
                coverage.get(left)?;
                matrix.get((classes.0.get(left), classes.1.get(right)))
            }
        });
        found.map_or(0.0, |(first, _)| {
            f32::from(first.x_advance) * self.ems_per_unit
        })
    }

    /// A white letter, grown by `outline_pixels`. Its bounds are in pixels from its origin.
    pub fn rasterise(
        &self,
        glyph: GlyphId,
        size_pixels: f32,
        outline_pixels: f32,
    ) -> Option<Raster> {
        let mut tracer = Tracer(PathBuilder::new());
        self.face.outline_glyph(glyph, &mut tracer)?;
        let scale = size_pixels * self.ems_per_unit;
        let path = tracer
            .0
            .finish()?
            .transform(Transform::from_scale(scale, -scale))?;
        let margin = outline_pixels + 1.0;
        let area = path.bounds().outset(margin, margin)?.round_out()?;
        let mut pixmap = Pixmap::new(area.width(), area.height())?;
        let (x, y) = (area.x() as f32, area.y() as f32);
        let (mut white, shift) = (Paint::default(), Transform::from_translate(-x, -y));
        white.set_color(resvg::tiny_skia::Color::WHITE);
        pixmap.fill_path(&path, &white, FillRule::Winding, shift, None);
        if outline_pixels > 0.0 {
            let stroke = Stroke {
                width: 2.0 * outline_pixels,
                line_join: LineJoin::Round,
                ..Stroke::default()
            };
            pixmap.stroke_path(&path, &white, &stroke, shift, None);
        }
        Some(Raster {
            pixmap,
            bounds: Rect::new(x, y, area.width() as f32, area.height() as f32),
        })
    }
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
