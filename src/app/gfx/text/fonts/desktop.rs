//! Shapes words with HarfBuzz's rules, in the game's font or else the system's.
//!
//! Letters are rasterised as paths, like the art, so that an outline is a true stroke with round joins.

use std::ops::Range;
use std::ptr;

use cosmic_text::harfrust::{Direction, Feature, Tag, UnicodeBuffer};
use resvg::tiny_skia::{
    ColorU8, FillRule, IntSize, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform,
};
use swash::scale::{Render, ScaleContext, Scaler, Source, StrikeWith};
use swash::zeno::{Command, PathData};
use unicode_segmentation::UnicodeSegmentation;

use super::faces::{EMBEDDED, Face, Faces};
use super::{Brush, Glyph, Spelling};
use crate::app::gfx::atlas::Raster;
use crate::app::gfx::{Rect, vec2};

/// One glyph of one face.
pub struct Shape {
    face: &'static Face,
    glyph: u16,
}

impl Shape {
    /// Equal for shapes that look the same.
    pub fn id(&self) -> u64 {
        (ptr::from_ref(self.face).addr() as u64) << 16 | u64::from(self.glyph)
    }
}

#[derive(Default)]
pub struct Fonts {
    /// The system's, once a word has needed them.
    installed: Option<&'static Faces>,
    never_waits: bool,
    is_waiting: bool,
    context: ScaleContext,
}

impl Fonts {
    /// As on a machine that has no fonts.
    #[cfg(test)]
    pub fn embedded_only() -> Self {
        Self {
            installed: Some(Box::leak(Box::default())),
            ..Self::default()
        }
    }

    /// From now on, letters that need the system's fonts are left out until those have been read.
    pub fn never_wait(&mut self) {
        self.never_waits = true;
    }

    /// True once, when letters that were left out can be shaped.
    pub fn have_arrived(&mut self) -> bool {
        let arrived = self.is_waiting && Faces::installed_later().is_some();
        self.is_waiting &= !arrived;
        arrived
    }

    /// Its glyphs from left to right.
    pub fn shape(&mut self, spelling: &Spelling) -> Vec<Glyph> {
        let mut runs: Vec<(&'static Face, Range<usize>)> = Vec::new();
        for (start, cluster) in spelling.text.grapheme_indices(true) {
            let before = runs.last().map(|&(face, _)| face);
            let Some(face) = self.face(cluster, spelling.is_emoji, before) else {
                return Vec::new();
            };
            let end = start + cluster.len();
            match runs.last_mut() {
                Some((same, bytes)) if ptr::eq(*same, face) => bytes.end = end,
                _ => runs.push((face, start..end)),
            }
        }
        if spelling.is_rtl {
            runs.reverse();
        }
        let shaped = |(face, bytes)| shape_run(face, spelling, bytes);
        runs.into_iter().flat_map(shaped).collect()
    }

    /// `None` while the system's fonts are being read. What no font has is the game's empty box.
    fn face(
        &mut self,
        cluster: &str,
        is_emoji: bool,
        before: Option<&'static Face>,
    ) -> Option<&'static Face> {
        if !is_emoji && EMBEDDED.has(cluster) {
            return Some(&EMBEDDED);
        }
        self.installed = self.installed.or_else(|| match self.never_waits {
            true => Faces::installed_later(),
            false => Some(Faces::installed()),
        });
        self.is_waiting |= self.installed.is_none();
        let found = self.installed?.find(cluster, is_emoji, before);
        Some(found.unwrap_or(&EMBEDDED))
    }

    /// Its bounds are in pixels from the shape's origin.
    pub fn rasterise(&mut self, shape: &Shape, brush: Brush) -> Option<Raster> {
        let font = shape.face.font.as_swash();
        let builder = self.context.builder(font).size(brush.size_pixels);
        if let Some(raster) = in_colour(&mut builder.build(), shape.glyph) {
            return Some(raster);
        }
        // With no size, points come in the font's own units and are not rounded.
        let builder = self.context.builder(font).variations([("wght", 700.0)]);
        let scale = brush.size_pixels / shape.face.font.shaper().units_per_em() as f32;
        let path = trace(&mut builder.build(), shape.glyph)?;
        fill(
            &path.transform(Transform::from_scale(scale, -scale))?,
            brush,
        )
    }
}

fn shape_run(face: &'static Face, spelling: &Spelling, bytes: Range<usize>) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(&spelling.text[bytes.clone()]);
    buffer.set_direction(match spelling.is_rtl {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    });
    buffer.guess_segment_properties();
    let is_embedded = ptr::eq(face, &*EMBEDDED);
    // Under an outline, the ligature of f and i is a blot.
    let ligatures = Feature::new(Tag::new(b"liga"), u32::from(!is_embedded), ..);
    let shaper = face.font.shaper();
    let shaped = shaper.shape(buffer, &[ligatures]);
    let ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions());
    let glyphs = glyphs.map(|(info, position)| Glyph {
        shape: Shape {
            face,
            glyph: info.glyph_id as u16,
        },
        start: bytes.start + info.cluster as usize,
        offset: vec2(ems(position.x_offset), -ems(position.y_offset)),
        advance: ems(position.x_advance),
        is_foreign: !is_embedded || info.glyph_id == 0,
    });
    // A pile of accents must not climb over other lines.
    glyphs.filter(|glyph| glyph.offset.y.abs() < 0.8).collect()
}

fn in_colour(scaler: &mut Scaler<'_>, glyph: u16) -> Option<Raster> {
    let sources = [
        Source::ColorOutline(0),
        Source::ColorBitmap(StrikeWith::BestFit),
    ];
    let image = Render::new(&sources).render(scaler, glyph)?;
    let (place, mut pixels) = (image.placement, image.data);
    if let Source::ColorBitmap(_) = image.source {
        for pixel in pixels.as_chunks_mut().0 {
            let [r, g, b, a] = *pixel;
            let color = ColorU8::from_rgba(r, g, b, a).premultiply();
            *pixel = [color.red(), color.green(), color.blue(), a];
        }
    }
    let (width, height) = (place.width as f32, place.height as f32);
    Some(Raster {
        pixmap: Pixmap::from_vec(pixels, IntSize::from_wh(place.width, place.height)?)?,
        bounds: Rect::new(place.left as f32, -place.top as f32, width, height),
    })
}

fn trace(scaler: &mut Scaler<'_>, glyph: u16) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in scaler.scale_outline(glyph)?.path().commands() {
        match command {
            Command::MoveTo(to) => path.move_to(to.x, to.y),
            Command::LineTo(to) => path.line_to(to.x, to.y),
            Command::QuadTo(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
            Command::CurveTo(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            Command::Close => path.close(),
        }
    }
    path.finish()
}

fn fill(path: &Path, brush: Brush) -> Option<Raster> {
    let margin = brush.outline_pixels + 1.0;
    let area = path.bounds().outset(margin, margin)?.round_out()?;
    let mut pixmap = Pixmap::new(area.width(), area.height())?;
    let (x, y) = (area.x() as f32, area.y() as f32);
    let (mut paint, shift) = (Paint::default(), Transform::from_translate(-x, -y));
    let [r, g, b] = brush.rgb;
    paint.set_color_rgba8(r, g, b, u8::MAX);
    pixmap.fill_path(path, &paint, FillRule::Winding, shift, None);
    if brush.outline_pixels > 0.0 {
        let stroke = Stroke {
            width: 2.0 * brush.outline_pixels,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        pixmap.stroke_path(path, &paint, &stroke, shift, None);
    }
    Some(Raster {
        pixmap,
        bounds: Rect::new(x, y, area.width() as f32, area.height() as f32),
    })
}
