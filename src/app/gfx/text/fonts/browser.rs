//! Has the browser measure and draw each word whole. Its script is `web/page/fonts.js`.

use resvg::tiny_skia::{IntSize, Pixmap};
use wasm_bindgen::prelude::wasm_bindgen;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Brush, Glyph, Spelling};
use crate::app::gfx::atlas::Raster;
use crate::app::gfx::{Rect, Vec2};

#[wasm_bindgen(raw_module = "./fonts.js")]
extern "C" {
    type Drawn;

    fn measure(text: &str, is_rtl: bool) -> f32;
    fn draw(text: &str, is_rtl: bool, size: f32, outline: f32, rgb: &[u8]) -> Option<Drawn>;
    #[wasm_bindgen(method, getter)]
    fn pixels(this: &Drawn) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn columns(this: &Drawn) -> u32;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &Drawn) -> u32;
    #[wasm_bindgen(method, getter)]
    fn bounds(this: &Drawn) -> Vec<f32>;
}

/// A whole word.
pub struct Shape {
    spelling: Spelling,
    id: u64,
}

impl Shape {
    /// Equal for shapes that look the same.
    pub fn id(&self) -> u64 {
        self.id
    }
}

#[derive(Default)]
pub struct Fonts {}

impl Fonts {
    /// A browser's fonts are never waited for.
    pub fn never_wait(&mut self) {}

    /// So none come late.
    pub fn have_arrived(&mut self) -> bool {
        false
    }

    /// Its one glyph.
    pub fn shape(&mut self, spelling: &Spelling) -> Vec<Glyph> {
        let shape = Shape {
            spelling: spelling.clone(),
            id: xxh3_64_with_seed(spelling.text.as_bytes(), spelling.is_rtl.into()),
        };
        vec![Glyph {
            shape,
            start: 0,
            offset: Vec2::ZERO,
            advance: measure(&spelling.text, spelling.is_rtl),
            is_foreign: false,
        }]
    }

    /// Its bounds are in pixels from the shape's origin.
    pub fn rasterise(&mut self, shape: &Shape, brush: Brush) -> Option<Raster> {
        let Spelling { text, is_rtl, .. } = &shape.spelling;
        let (size, outline) = (brush.size_pixels, brush.outline_pixels);
        let drawn = draw(text, *is_rtl, size, outline, &brush.rgb)?;
        let size = IntSize::from_wh(drawn.columns(), drawn.rows())?;
        let [x, y, w, h] = drawn.bounds().try_into().ok()?;
        Some(Raster {
            pixmap: Pixmap::from_vec(drawn.pixels(), size)?,
            bounds: Rect::new(x, y, w, h),
        })
    }
}
