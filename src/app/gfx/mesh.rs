//! A frame's triangles, gathered into as few draw calls as their order allows.
//!
//! Software GL pays for every step of a shader at every pixel, so each triangle gets the least
//! [`Shading`] that will do. To keep that from costing a draw call at each change, triangles move
//! back into an earlier call of their kind when they overlap nothing drawn since.

use macroquad::math::Vec4;
use macroquad::models::Vertex;

use super::atlas::TextureId;
use super::showing::Showing;
use super::{Rect, SCREEN, Vec2, vec2};

/// The most vertices in one draw call.
pub const MAX_VERTICES: usize = 4000;
/// The most indices in one draw call.
pub const MAX_INDICES: usize = 16_000;

/// Overlaps are found on a grid of this many cells across the window, and down it.
const CELLS: usize = 64;

/// How triangles get their colour, from the cheapest way to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// From their corners alone.
    Flat,
    /// As a box with round corners, which its vertices describe.
    RoundBox,
    /// As a pool of light, which ends where `uv` is 1 long.
    Glow,
    /// From a texture, pixel for pixel, in place of what is behind. Only for upright boxes.
    Copied(TextureId),
    /// From a filtered texture, multiplied by the corners' colours.
    Tinted(TextureId),
    /// The same, and then moved towards white.
    Flashed(TextureId),
}

/// One draw call. Positions are in pixels and colours are premultiplied.
pub struct Batch {
    /// How its triangles get their colour.
    pub shading: Shading,
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Three corners for each.
    pub indices: Vec<u16>,
}

impl Batch {
    fn new(shading: Shading) -> Self {
        Self {
            shading,
            vertices: Vec::new(),
            indices: Vec::new(),
        }
    }

    fn extend(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let base = self.vertices.len() as u16;
        self.vertices.extend_from_slice(vertices);
        self.indices
            .extend(indices.iter().map(|index| base + index));
    }
}

/// All that a frame draws.
pub struct Drawing {
    /// The draw calls, in order.
    pub batches: Vec<Batch>,
    /// Whether they set every pixel, so that the window needs no clearing.
    pub fills_window: bool,
}

pub struct Mesh {
    batches: Vec<Batch>,
    pub showing: Showing,
    /// In pixels.
    window: Vec2,
    /// For each cell, row by row, the last batch that draws in it.
    topmost: Vec<u32>,
}

impl Default for Mesh {
    fn default() -> Self {
        Self::new(SCREEN.size())
    }
}

impl Mesh {
    /// An empty frame for a window of this many pixels.
    pub fn new(window: Vec2) -> Self {
        Self {
            batches: Vec::new(),
            showing: Showing::all(window),
            window,
            topmost: vec![0; CELLS * CELLS],
        }
    }

    /// Ends the frame, cutting what is hidden out of its backdrop.
    pub fn finish(mut self) -> Drawing {
        let backdrop = self.batches.first_mut().filter(|batch| {
            matches!(batch.shading, Shading::Copied(_)) && batch.vertices.len() == 4
        });
        let mut fills_window = false;
        if let Some(batch) = backdrop {
            let quad = std::mem::replace(batch, Batch::new(batch.shading)).vertices;
            let (low, high) = extent(&quad);
            fills_window = low.max(self.window - high).max_element() < 0.5;
            for &part in self.showing.parts() {
                let polygon = clipped(quad.clone(), part);
                batch.extend(&polygon, &fan(&polygon));
            }
        }
        self.batches.retain(|batch| !batch.indices.is_empty());
        Drawing {
            batches: self.batches,
            fills_window,
        }
    }

    /// Adds triangles, or the parts of them that lie in `clip`.
    pub fn add(
        &mut self,
        shading: Shading,
        clip: Option<Rect>,
        vertices: &[Vertex],
        indices: &[u16],
    ) {
        let cuts = |clip: &Rect| {
            vertices
                .iter()
                .any(|v| !clip.contains(v.position.truncate()))
        };
        let Some(clip) = clip.filter(cuts) else {
            return self.append(shading, vertices, indices);
        };
        for triangle in indices.chunks_exact(3) {
            let corners = triangle.iter().map(|&index| vertices[usize::from(index)]);
            let polygon = clipped(corners.collect(), clip);
            self.append(shading, &polygon, &fan(&polygon));
        }
    }

    fn append(&mut self, shading: Shading, vertices: &[Vertex], indices: &[u16]) {
        let (low, high) = extent(vertices);
        if indices.is_empty() || high.min_element() <= 0.0 || low.cmpge(self.window).any() {
            return;
        }
        let [[left, top], [right, bottom]] = [low, high].map(|point| {
            let cell = point / self.window * CELLS as f32;
            cell.to_array().map(|cell| (cell as usize).min(CELLS - 1))
        });
        let rows = (top..=bottom).map(|row| row * CELLS + left..=row * CELLS + right);
        let beneath = rows.clone().flat_map(|row| &self.topmost[row]).max();
        let takes = |batch: &Batch| {
            batch.shading == shading
                && batch.vertices.len() + vertices.len() < MAX_VERTICES
                && batch.indices.len() + indices.len() < MAX_INDICES
        };
        let number = (beneath.map_or(0, |&number| number as usize)..self.batches.len())
            .find(|&number| takes(&self.batches[number]))
            .unwrap_or(self.batches.len());
        if number == self.batches.len() {
            self.batches.push(Batch::new(shading));
        }
        rows.for_each(|row| self.topmost[row].fill(number as u32));
        self.batches[number].extend(vertices, indices);
    }
}

/// The triangles of a convex polygon.
fn fan(polygon: &[Vertex]) -> Vec<u16> {
    (2..polygon.len() as u16)
        .flat_map(|i| [0, i - 1, i])
        .collect()
}

/// The least and greatest corners of the box around some vertices.
fn extent(vertices: &[Vertex]) -> (Vec2, Vec2) {
    let (mut low, mut high) = (Vec2::MAX, Vec2::MIN);
    for Vertex { position, .. } in vertices {
        low = vec2(low.x.min(position.x), low.y.min(position.y));
        high = vec2(high.x.max(position.x), high.y.max(position.y));
    }
    (low, high)
}

/// Cuts a convex polygon by each side of a box in turn.
fn clipped(mut polygon: Vec<Vertex>, clip: Rect) -> Vec<Vertex> {
    let sides = [
        (0, clip.x, 1.0),
        (0, clip.right(), -1.0),
        (1, clip.y, 1.0),
        (1, clip.bottom(), -1.0),
    ];
    for (axis, edge, inward) in sides {
        let depth = |vertex: &Vertex| (vertex.position[axis] - edge) * inward;
        if polygon.iter().all(|vertex| depth(vertex) >= 0.0) {
            continue;
        }
        let mut kept = Vec::with_capacity(polygon.len() + 1);
        for (index, from) in polygon.iter().enumerate() {
            let to = &polygon[(index + 1) % polygon.len()];
            if depth(from) >= 0.0 {
                kept.push(*from);
            }
            if (depth(from) >= 0.0) != (depth(to) >= 0.0) {
                kept.push(between(from, to, depth(from) / (depth(from) - depth(to))));
            }
        }
        polygon = kept;
    }
    polygon
}

fn between(from: &Vertex, to: &Vertex, t: f32) -> Vertex {
    let color = |vertex: &Vertex| Vec4::from(vertex.color.map(f32::from));
    Vertex {
        position: from.position.lerp(to.position, t),
        uv: from.uv.lerp(to.uv, t),
        color: color(from)
            .lerp(color(to), t)
            .to_array()
            .map(|part| part.round() as u8),
        normal: from.normal,
    }
}
