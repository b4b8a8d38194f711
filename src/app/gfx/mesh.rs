//! A frame's triangles, gathered into as few draw calls as their order allows.

use macroquad::math::Vec4;
use macroquad::models::Vertex;

use super::Rect;
use super::atlas::TextureId;

/// The most vertices in one draw call.
pub const MAX_VERTICES: usize = 4000;
/// The most indices in one draw call.
pub const MAX_INDICES: usize = 16_000;

/// One draw call. Positions are in pixels and colours are premultiplied.
pub struct Batch {
    /// The texture that the triangles read.
    pub texture: TextureId,
    /// Whether they replace what is behind them, which is quicker than blending.
    pub opaque: bool,
    /// Their corners.
    pub vertices: Vec<Vertex>,
    /// Three corners for each.
    pub indices: Vec<u16>,
}

#[derive(Default)]
pub struct Mesh {
    pub batches: Vec<Batch>,
}

impl Mesh {
    /// The page on which a plain shape would join the latest batch.
    pub fn page(&self) -> TextureId {
        match self.batches.last().map(|batch| batch.texture) {
            Some(page @ TextureId::Page(_)) => page,
            _ => TextureId::Page(0),
        }
    }

    /// Adds triangles, or the parts of them that lie in `clip`.
    pub fn add(
        &mut self,
        (texture, opaque): (TextureId, bool),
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
            return self.append(texture, opaque, vertices, indices);
        };
        for triangle in indices.chunks_exact(3) {
            let corners = triangle.iter().map(|&index| vertices[usize::from(index)]);
            let polygon = clipped(corners.collect(), clip);
            let fan: Vec<_> = (2..polygon.len() as u16)
                .flat_map(|i| [0, i - 1, i])
                .collect();
            self.append(texture, opaque, &polygon, &fan);
        }
    }

    fn append(&mut self, texture: TextureId, opaque: bool, vertices: &[Vertex], indices: &[u16]) {
        if indices.is_empty() {
            return;
        }
        let joins = self.batches.last().is_some_and(|batch| {
            (batch.texture, batch.opaque) == (texture, opaque)
                && batch.vertices.len() + vertices.len() < MAX_VERTICES
                && batch.indices.len() + indices.len() < MAX_INDICES
        });
        if !joins {
            self.batches.push(Batch {
                texture,
                opaque,
                vertices: Vec::new(),
                indices: Vec::new(),
            });
        }
        if let Some(batch) = self.batches.last_mut() {
            let base = batch.vertices.len() as u16;
            batch.vertices.extend_from_slice(vertices);
            batch
                .indices
                .extend(indices.iter().map(|index| base + index));
        }
    }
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
