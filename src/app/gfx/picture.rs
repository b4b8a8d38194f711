//! A drawing kept for later: a portrait, or an illustration in the manual.

use std::rc::Rc;

use super::{Canvas, Rect};

type Draw = dyn Fn(&mut Canvas, Rect);

/// Something that can draw itself in any box.
#[derive(Clone)]
pub struct Picture(Rc<Draw>);

impl Picture {
    /// Whatever `draw` draws.
    pub fn new(draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self(Rc::new(draw))
    }

    /// One piece of art, fitted to the box.
    pub fn art(path: impl Into<String>) -> Self {
        let path = path.into();
        Self::new(move |canvas, rect| canvas.icon(&path, rect))
    }

    /// Draws it in `rect`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let outer = std::mem::replace(&mut canvas.pen.is_picture, true);
        (self.0)(canvas, rect);
        canvas.pen.is_picture = outer;
    }
}
