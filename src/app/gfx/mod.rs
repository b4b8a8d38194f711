//! The drawing kit: art, shapes and text on a 1280×720 canvas that fits any window. Menus
//! have an upright one in a window that is taller than wide.
//!
//! A [`Canvas`] only records triangles and the pictures that they need. The window turns those into
//! draw calls, so every scene can also be drawn, and its texts checked, with no display.

mod art;
mod atlas;
mod backdrop;
mod canvas;
pub mod ease;
mod effects;
mod geometry;
mod mesh;
mod outfit;
pub mod palette;
mod panels;
mod pen;
mod picture;
mod pose;
mod round_box;
mod shapes;
mod showing;
mod sprites;
mod text;
mod upright;

pub use art::{art_file, square_pixels};
pub use atlas::{TextureChange, TextureId};
pub use canvas::{Canvas, Comfort, Fault};
pub use effects::{Burst, Effects};
pub use geometry::{CENTRE, Divide, HEIGHT, SCREEN, Viewport, WIDTH, centred};
pub use macroquad::color::Color;
pub use macroquad::math::{Rect, Vec2, vec2};
pub use mesh::{Batch, Drawing, MAX_INDICES, MAX_VERTICES, Shading};
pub use outfit::{BRIM, Outfit};
pub use picture::Picture;
pub use pose::{Pose, at};
pub use shapes::Paint;
pub use text::Style;
pub use upright::BUTTON_HEIGHT;
