//! Turns what a canvas recorded into draw calls.

use std::collections::HashMap;

use macroquad::camera::{Camera, set_camera};
use macroquad::material::gl_use_material;
use macroquad::math::Mat4;
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::{FilterMode, Image, RenderPass, RenderTarget, Texture2D};

use super::shaders::Shaders;
use crate::app::gfx::{Batch, Canvas, Drawing, Shading, TextureChange, TextureId, Vec2, palette};

/// Holds the canvas's textures on the graphics card.
pub struct Painter {
    textures: HashMap<TextureId, Texture2D>,
    unfiltered: Option<TextureId>,
    shaders: Shaders,
}

impl Painter {
    /// Needs an open window.
    pub fn new() -> Result<Self, macroquad::Error> {
        Ok(Self {
            textures: HashMap::new(),
            unfiltered: None,
            shaders: Shaders::new()?,
        })
    }

    /// Draws the canvas's frame, `size` pixels large, in the window or else on `target`.
    pub fn paint(&mut self, canvas: &mut Canvas, size: Vec2, target: Option<&RenderTarget>) {
        let (
            changes,
            Drawing {
                batches,
                fills_window,
            },
        ) = canvas.finish();
        changes.into_iter().for_each(|change| self.apply(change));
        let camera = Pixels {
            size,
            pass: target.map(|target| target.render_pass.clone()),
        };
        set_camera(&camera);
        if !fills_window {
            macroquad::window::clear_background(palette::INK);
        }
        self.choose_filters(&batches);
        for batch in batches {
            let (material, texture) = match batch.shading {
                Shading::Flat => (&self.shaders.flat, None),
                Shading::RoundBox => (&self.shaders.round_box, None),
                Shading::Glow => (&self.shaders.glow, None),
                Shading::Copied(id) => (&self.shaders.copied, self.textures.get(&id)),
                Shading::Tinted(id) => (&self.shaders.tinted, self.textures.get(&id)),
                Shading::Flashed(id) => (&self.shaders.flashed, self.textures.get(&id)),
            };
            gl_use_material(material);
            draw_mesh(&Mesh {
                vertices: batch.vertices,
                indices: batch.indices,
                texture: texture.cloned(),
            });
        }
        // Setting a camera is what sends the draw calls.
        set_camera(&Pixels { size, pass: None });
    }

    /// A texture has one filter for a whole frame, and one that is copied needs none.
    fn choose_filters(&mut self, batches: &[Batch]) {
        let copied = batches.iter().find_map(|batch| match batch.shading {
            Shading::Copied(id) => Some(id),
            _ => None,
        });
        let before = std::mem::replace(&mut self.unfiltered, copied);
        if before == copied {
            return;
        }
        for (id, filter) in [(before, FilterMode::Linear), (copied, FilterMode::Nearest)] {
            if let Some(texture) = id.and_then(|id| self.textures.get(&id)) {
                texture.set_filter(filter);
            }
        }
    }

    fn apply(&mut self, change: TextureChange) {
        match change {
            TextureChange::Blank(id, side) => {
                let clear = vec![0; (side * side * 4) as usize];
                self.textures
                    .insert(id, Texture2D::from_rgba8(side as u16, side as u16, &clear));
            }
            TextureChange::Whole(id, pixmap) => {
                let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
                self.textures
                    .insert(id, Texture2D::from_rgba8(width, height, pixmap.data()));
            }
            TextureChange::Part(id, [x, y], pixmap) => {
                let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
                let image = Image {
                    bytes: pixmap.take(),
                    width,
                    height,
                };
                if let Some(texture) = self.textures.get(&id) {
                    texture.update_part(&image, x as i32, y as i32, width.into(), height.into());
                }
            }
            TextureChange::Free(id) => drop(self.textures.remove(&id)),
        }
    }
}

/// A camera whose units are physical pixels.
struct Pixels {
    size: Vec2,
    pass: Option<RenderPass>,
}

impl Camera for Pixels {
    fn matrix(&self) -> Mat4 {
        Mat4::orthographic_rh_gl(0.0, self.size.x, self.size.y, 0.0, -1.0, 1.0)
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.pass.clone()
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        None
    }
}
