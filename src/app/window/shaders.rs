//! A shader for each way of [`Shading`](crate::app::gfx::Shading).

use macroquad::material::{Material, MaterialParams, load_material};
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource,
};

/// Software GL is slower at any lower precision, for which it rounds after every step.
const SHARED: &str = "#version 100
precision highp float;
varying vec2 uv;
varying vec4 color;
varying float flash;
varying vec4 box;
varying vec4 outline;";

/// Linking drops whatever a fragment shader doesn't read. `gfx::round_box` packs the last two.
const VERTEX: &str = "
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    uv = texcoord;
    color = color0 / 255.0;
    flash = normal.x;
    float width = floor(normal.w / 256.0) / 16.0;
    box = vec4(normal.xy, position.z + 0.5, width > 0.0 ? width + 1.0 : -1.0);
    outline = mod(floor(normal.zzzw / vec4(65536.0, 256.0, 1.0, 1.0)), 256.0) / 255.0;
}";

const FLAT: &str = "gl_FragColor = color;";
const ROUND_BOX: &str = "
    vec2 beyond = abs(uv) - box.xy;
    float depth = box.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    gl_FragColor = mix(color, outline, clamp(box.w - depth, 0.0, 1.0)) * clamp(depth, 0.0, 1.0);";
const GLOW: &str = "
    vec3 slopes = vec3(0.8, 0.67, 0.3) - vec3(1.2, 0.83, 0.3) * length(uv);
    gl_FragColor = color * max(max(slopes.x, slopes.y), max(slopes.z, 0.0));";
const COPIED: &str = "gl_FragColor = texture2D(Texture, uv);";
const TINTED: &str = "gl_FragColor = texture2D(Texture, uv) * color;";
const FLASHED: &str = "
    vec4 texel = texture2D(Texture, uv);
    vec4 tinted = texel * color;
    gl_FragColor = vec4(tinted.rgb + (texel.a - tinted.rgb) * flash, tinted.a);";

pub struct Shaders {
    pub flat: Material,
    pub round_box: Material,
    pub glow: Material,
    pub copied: Material,
    pub tinted: Material,
    pub flashed: Material,
}

impl Shaders {
    pub fn new() -> Result<Self, macroquad::Error> {
        // Colours are premultiplied, so that filtering leaves no dark fringe around art.
        let over = Some(BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        ));
        Ok(Self {
            flat: material(FLAT, over)?,
            round_box: material(ROUND_BOX, over)?,
            glow: material(GLOW, over)?,
            copied: material(COPIED, None)?,
            tinted: material(TINTED, over)?,
            flashed: material(FLASHED, over)?,
        })
    }
}

fn material(body: &str, color_blend: Option<BlendState>) -> Result<Material, macroquad::Error> {
    let source = ShaderSource::Glsl {
        vertex: &format!("{SHARED}{VERTEX}"),
        fragment: &format!("{SHARED}\nuniform highp sampler2D Texture;\nvoid main() {{ {body} }}"),
    };
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            color_blend,
            ..PipelineParams::default()
        },
        ..MaterialParams::default()
    };
    load_material(source, params)
}
