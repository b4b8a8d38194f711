//! Keeps rasterised art and letters in a bounded set of textures.
//!
//! Small pictures share pages, so that a whole scene takes a few draw calls. Large ones get a
//! texture each, and the longest unused goes first.

use std::collections::HashMap;

use resvg::tiny_skia::Pixmap;

use super::{Rect, vec2};

/// Every WebGL device takes textures of this side.
const PAGE_PIXELS: u32 = 2048;
/// 16 MB each. Past this many, the pages are emptied and refill with what is still in use.
const MAX_PAGES: usize = 4;
/// A picture with a longer side than this has its own texture.
const SHARED_PIXELS: u32 = 900;
/// Large pictures that are not on screen are dropped beyond this.
const LARGE_BYTES: usize = 48 << 20;

/// One of the textures that the window keeps for the canvas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureId {
    /// A shared page.
    Page(usize),
    /// One large picture.
    Large(u64),
}

/// What the window must do to its textures before it draws a frame.
pub enum TextureChange {
    /// Make an empty square texture with this side.
    Blank(TextureId, u32),
    /// Make a texture of these pixels.
    Whole(TextureId, Pixmap),
    /// Write these pixels at this corner.
    Part(TextureId, [u32; 2], Pixmap),
    /// Forget the texture.
    Free(TextureId),
}

/// All that decides a raster's pixels. Lengths are whole numbers so that they can be hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Sprite {
        art: usize,
        scale_bits: u32,
    },
    Backdrop {
        art: usize,
        window: [u32; 2],
    },
    Glyph {
        shape: u64,
        quarter_pixels: u32,
        outline_quarter_pixels: Option<u32>,
        rgb: [u8; 3],
    },
}

/// Premultiplied pixels, and the box that they cover in their owner's units.
pub struct Raster {
    pub pixmap: Pixmap,
    pub bounds: Rect,
}

/// Where a raster is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub texture: TextureId,
    pub uv: Rect,
    pub bounds: Rect,
}

/// A row of a page, for pictures of about one height.
struct Shelf {
    page: usize,
    top: u32,
    height: u32,
    used_width: u32,
}

struct Large {
    slot: Slot,
    bytes: usize,
    last_frame: u64,
}

#[derive(Default)]
pub struct Atlas {
    /// `None` for a picture with no pixels, such as a space.
    shared: HashMap<Key, Option<Slot>>,
    large: HashMap<Key, Large>,
    shelves: Vec<Shelf>,
    used_heights: Vec<u32>,
    frame: u64,
    large_count: u64,
    pub changes: Vec<TextureChange>,
}

impl Atlas {
    /// Evicts between frames, when no triangle refers to what goes.
    pub fn begin_frame(&mut self) {
        self.frame += 1;
        if self.used_heights.len() > MAX_PAGES {
            self.empty_pages();
        }
        while self.large.values().map(|large| large.bytes).sum::<usize>() > LARGE_BYTES {
            let idle = self
                .large
                .iter()
                .filter(|(_, large)| large.last_frame + 1 < self.frame);
            let Some((&key, large)) = idle.min_by_key(|(_, large)| large.last_frame) else {
                break;
            };
            self.changes.push(TextureChange::Free(large.slot.texture));
            self.large.remove(&key);
        }
    }

    /// Drops the shared pictures, which are the wrong size once the window's has changed.
    pub fn empty_pages(&mut self) {
        let pages = (0..self.used_heights.len()).map(TextureId::Page);
        self.changes.extend(pages.map(TextureChange::Free));
        self.shared.clear();
        self.shelves.clear();
        self.used_heights.clear();
    }

    /// The slot of `key`, rasterising it if it isn't kept.
    pub fn slot(&mut self, key: Key, rasterise: impl FnOnce() -> Option<Raster>) -> Option<Slot> {
        if let Some(&slot) = self.shared.get(&key) {
            return slot;
        }
        if let Some(large) = self.large.get_mut(&key) {
            large.last_frame = self.frame;
            return Some(large.slot);
        }
        let backdrop = matches!(key, Key::Backdrop { .. });
        let side = |raster: &Raster| raster.pixmap.width().max(raster.pixmap.height());
        match rasterise() {
            Some(raster) if backdrop || side(&raster) > SHARED_PIXELS => {
                Some(self.keep_large(key, raster))
            }
            raster => {
                let slot = raster.map(|raster| self.keep_shared(raster));
                self.shared.insert(key, slot);
                slot
            }
        }
    }

    fn keep_large(&mut self, key: Key, Raster { pixmap, bounds }: Raster) -> Slot {
        self.large_count += 1;
        let texture = TextureId::Large(self.large_count);
        let slot = Slot {
            texture,
            uv: Rect::new(0.0, 0.0, 1.0, 1.0),
            bounds,
        };
        let (bytes, last_frame) = (pixmap.data().len(), self.frame);
        self.large.insert(
            key,
            Large {
                slot,
                bytes,
                last_frame,
            },
        );
        self.changes.push(TextureChange::Whole(texture, pixmap));
        slot
    }

    fn keep_shared(&mut self, Raster { pixmap, bounds }: Raster) -> Slot {
        // A spare pixel each way keeps filtering from reading the neighbours.
        let (page, [x, y]) = self.allocate(pixmap.width() + 1, pixmap.height() + 1);
        let corner = vec2(x as f32, y as f32) / PAGE_PIXELS as f32;
        let size = vec2(pixmap.width() as f32, pixmap.height() as f32) / PAGE_PIXELS as f32;
        let texture = TextureId::Page(page);
        self.changes
            .push(TextureChange::Part(texture, [x, y], pixmap));
        Slot {
            texture,
            uv: Rect::new(corner.x, corner.y, size.x, size.y),
            bounds,
        }
    }

    fn allocate(&mut self, width: u32, height: u32) -> (usize, [u32; 2]) {
        let height = height.next_multiple_of((height.next_power_of_two() / 4).clamp(8, 64));
        let fits =
            |shelf: &Shelf| shelf.height == height && shelf.used_width + width <= PAGE_PIXELS;
        let index = self.shelves.iter().position(fits).unwrap_or_else(|| {
            let roomy = self
                .used_heights
                .iter()
                .position(|used| used + height <= PAGE_PIXELS);
            let page = roomy.unwrap_or_else(|| self.add_page());
            let top = self.used_heights[page];
            self.used_heights[page] += height;
            self.shelves.push(Shelf {
                page,
                top,
                height,
                used_width: 0,
            });
            self.shelves.len() - 1
        });
        let shelf = &mut self.shelves[index];
        shelf.used_width += width;
        (shelf.page, [shelf.used_width - width, shelf.top])
    }

    fn add_page(&mut self) -> usize {
        let page = self.used_heights.len();
        self.used_heights.push(0);
        self.changes
            .push(TextureChange::Blank(TextureId::Page(page), PAGE_PIXELS));
        page
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keep(atlas: &mut Atlas, art: usize, side: u32) -> Slot {
        let raster = || {
            Some(Raster {
                pixmap: Pixmap::new(side, side)?,
                bounds: Rect::default(),
            })
        };
        atlas
            .slot(Key::Sprite { art, scale_bits: 0 }, raster)
            .unwrap()
    }

    #[test]
    fn pictures_never_overlap_and_are_rasterised_once() {
        let mut atlas = Atlas::default();
        let slots: Vec<_> = (0..120)
            .map(|art| keep(&mut atlas, art, 9 + 3 * art as u32))
            .collect();
        for (art, slot) in slots.iter().enumerate() {
            let key = Key::Sprite { art, scale_bits: 0 };
            assert_eq!(atlas.slot(key, || panic!("it was kept")), Some(*slot));
            assert!(slot.uv.right() <= 1.0 && slot.uv.bottom() <= 1.0);
            let overlaps =
                |other: &Slot| other.texture == slot.texture && other.uv.overlaps(&slot.uv);
            assert!(!slots[..art].iter().any(overlaps));
        }
    }

    #[test]
    fn memory_stays_bounded_however_much_is_drawn() {
        let mut atlas = Atlas::default();
        for art in 0..100 {
            keep(&mut atlas, art, [800, 1200][art % 2]);
            atlas.begin_frame();
            atlas.changes.clear();
            assert!(atlas.used_heights.len() <= MAX_PAGES);
            assert!(atlas.large.len() * 1200 * 1200 * 4 <= LARGE_BYTES);
        }
    }
}
