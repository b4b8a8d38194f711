//! Turns what a canvas recorded into draw calls.

use std::collections::HashMap;

use macroquad::camera::{Camera, set_camera};
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::math::Mat4;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};
use macroquad::models::{Mesh, draw_mesh};
use macroquad::texture::{Image, RenderPass, RenderTarget, Texture2D};

use crate::app::gfx::{Batch, Canvas, TextureChange, TextureId, Vec2, palette};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
varying lowp vec4 color;
varying lowp float flash;
void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
    flash = normal.x;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision mediump float;
uniform sampler2D Texture;
varying highp vec2 uv;
varying lowp vec4 color;
varying lowp float flash;
void main() {
    vec4 texel = texture2D(Texture, uv);
    vec4 tinted = texel * color;
    gl_FragColor = vec4(tinted.rgb + (texel.a - tinted.rgb) * flash, tinted.a);
}";

/// Holds the canvas's textures on the graphics card.
pub struct Painter {
    textures: HashMap<TextureId, Texture2D>,
    /// Colours are premultiplied, so that filtering leaves no dark fringe around art.
    blended: Material,
    opaque: Material,
}

impl Painter {
    /// Needs an open window.
    pub fn new() -> Result<Self, macroquad::Error> {
        let material = |color_blend| {
            let pipeline_params = PipelineParams {
                color_blend,
                ..PipelineParams::default()
            };
            let source = ShaderSource::Glsl {
                vertex: VERTEX_SHADER,
                fragment: FRAGMENT_SHADER,
            };
            load_material(
                source,
                MaterialParams {
                    pipeline_params,
                    ..MaterialParams::default()
                },
            )
        };
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Ok(Self {
            textures: HashMap::new(),
            blended: material(Some(over))?,
            opaque: material(None)?,
        })
    }

    /// Draws the canvas's frame, `size` pixels large, in the window or else on `target`.
    pub fn paint(&mut self, canvas: &mut Canvas, size: Vec2, target: Option<&RenderTarget>) {
        let (changes, batches) = canvas.finish();
        changes.into_iter().for_each(|change| self.apply(change));
        let camera = Pixels {
            size,
            pass: target.map(|target| target.render_pass.clone()),
        };
        set_camera(&camera);
        macroquad::window::clear_background(palette::INK);
        for Batch {
            texture,
            opaque,
            vertices,
            indices,
        } in batches
        {
            gl_use_material(if opaque { &self.opaque } else { &self.blended });
            draw_mesh(&Mesh {
                vertices,
                indices,
                texture: self.textures.get(&texture).cloned(),
            });
        }
        // Setting a camera is what sends the draw calls.
        set_camera(&Pixels { size, pass: None });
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
