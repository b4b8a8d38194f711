//! Menus in a window that is taller than wide: the frame to lay them out in, the way back to a
//! match's 16:9 canvas, and the checks that they suit a phone.

use super::pen::Pen;
use super::{Canvas, Divide, Fault, Rect, SCREEN, Viewport, centred};

/// The height to give a button upright: 44 CSS pixels on a phone 390 wide.
pub const BUTTON_HEIGHT: f32 = 68.0;
/// 36 CSS pixels on a phone 360 wide.
const LEAST_TARGET: f32 = 60.0;
/// 12 CSS pixels on the same phone. Sideways nothing is checked, and the smallest text is about 10.
const LEAST_TEXT: f32 = 20.0;
/// For errors of rounding.
const SLACK: f32 = 0.01;

impl Canvas {
    /// The room to lay a screen out in: [`SCREEN`], or an upright box with the
    /// same middle.
    pub fn frame(&self) -> Rect {
        self.viewport.frame
    }

    /// Whether the frame is taller than wide.
    pub fn is_upright(&self) -> bool {
        self.viewport.is_upright()
    }

    /// Whichever suits the frame.
    pub fn pick<T>(&self, wide: T, upright: T) -> T {
        if self.is_upright() { upright } else { wide }
    }

    /// A box of a wide layout, made no wider than leaves `margin` at each side of the frame.
    pub fn narrowed(&self, rect: Rect, margin: f32) -> Rect {
        let width = rect.w.min(self.frame().w - 2.0 * margin);
        centred(rect.center(), width, rect.h)
    }

    /// Where a box of this canvas is on a match's, which is also that of the devices.
    pub fn on_wide(&self, rect: Rect) -> Rect {
        self.viewport.rect_on(self.viewport.wide(), rect)
    }

    /// Where a match shows on this canvas.
    pub fn match_picture(&self) -> Rect {
        self.viewport.wide().rect_on(self.viewport, SCREEN)
    }

    /// Draws on a match's 16:9 canvas, whatever the window's shape. Call it outside any group.
    pub fn wide<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.through(self.viewport.wide(), draw)
    }

    /// Draws in another viewport's units. The atlas keeps what both need.
    pub(super) fn through<T>(
        &mut self,
        viewport: Viewport,
        draw: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = (self.viewport, self.pen);
        self.viewport = viewport;
        self.pen.transform = Pen::new(viewport).transform;
        let result = draw(self);
        (self.viewport, self.pen) = outer;
        result
    }

    /// Notes upright text that is too small to read or off the screen, unless it is in a picture.
    pub(super) fn check_text(&mut self, text: &str, rect: Rect, size: f32) {
        if !self.is_upright() || self.pen.is_picture || text.is_empty() {
            return;
        }
        if size * self.pen.zoom < LEAST_TEXT - SLACK {
            self.fault(Fault::TooSmall(format!("{text:?}")));
        }
        let ends = [rect.point(), rect.point() + rect.size()];
        let ends = ends.map(|end| self.pen.transform.transform_point2(end));
        let shows = |&end| self.visible().contains(self.viewport.to_canvas(end));
        if self.pen.clip.is_none() && !ends.iter().all(shows) {
            self.fault(Fault::Misplaced(format!("{text:?}")));
        }
    }

    /// Notes an upright target that is too small for a finger, off the screen, or on one of the
    /// `others`. One in a list is off the screen if it can't be scrolled into `window`.
    pub fn check_target(
        &mut self,
        rect: Rect,
        window: Option<Rect>,
        mut others: impl Iterator<Item = Rect>,
    ) {
        if !self.is_upright() {
            return;
        }
        let name = || {
            format!(
                "the target of {:.0} by {:.0} at {:.0}",
                rect.w,
                rect.h,
                rect.point()
            )
        };
        if rect.size().min_element() < LEAST_TARGET - SLACK {
            self.fault(Fault::TooSmall(name()));
        }
        let reach = window.map_or(rect, |it| Rect::new(rect.x, it.y, rect.w, it.h));
        let is_off = self.frame().combine_with(reach.inset(1.0)) != self.frame();
        if is_off || others.any(|other| other.overlaps(&rect.inset(1.0))) {
            self.fault(Fault::Misplaced(name()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::gfx::{CENTRE, Style, at, vec2};
    use crate::app::text::Language;

    fn begin_on_phone(canvas: &mut Canvas) {
        canvas.begin(Viewport::new(vec2(360.0, 640.0)).for_menus(), 0.0);
    }

    #[test]
    fn what_does_not_suit_a_phone_is_a_fault_in_a_menu_but_not_in_a_match() {
        let mut canvas = Canvas::dry(Language::English);
        begin_on_phone(&mut canvas);
        let (button, aside) = (centred(CENTRE, 200.0, 60.0), vec2(250.0, 0.0));
        canvas.text("Fine", button, Style::new(20.0));
        canvas.check_target(button, None, [].into_iter());
        canvas.wide(|canvas| canvas.text("12", SCREEN, Style::new(12.0)));
        assert!(canvas.take_faults().is_empty());

        canvas.text("Small", button, Style::new(19.0));
        canvas.text("Aside", button.offset(aside), Style::new(20.0));
        canvas.check_target(button.inset(1.0), None, [].into_iter());
        canvas.check_target(button.offset(aside), None, [].into_iter());
        canvas.check_target(button, None, [button].into_iter());
        let faults = Vec::from_iter(canvas.take_faults());
        use Fault::{Misplaced, TooSmall};
        assert!(
            matches!(
                faults[..],
                [
                    TooSmall(_),
                    TooSmall(_),
                    Misplaced(_),
                    Misplaced(_),
                    Misplaced(_)
                ]
            ),
            "{faults:?}"
        );
    }

    #[test]
    fn a_menu_over_a_match_is_rasterised_once_and_its_backdrop_fills_the_window() {
        let mut canvas = Canvas::new(Language::English);
        let frames = [(); 2].map(|()| {
            begin_on_phone(&mut canvas);
            canvas.backdrop("fair/menu");
            canvas.wide(|canvas| canvas.sprite("ui/bits#star", at(CENTRE)));
            canvas.text("Pause", centred(CENTRE, 200.0, 60.0), Style::new(30.0));
            let (changes, drawing) = canvas.finish();
            (changes.is_empty(), drawing.fills_window)
        });
        assert_eq!(frames, [(false, true), (true, true)]);
    }
}
