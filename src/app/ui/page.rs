//! What every page has: a backdrop, a heading, and a button to go back.

use super::Ui;
use crate::app::prelude::*;

const BACK_BUTTON: Rect = Rect::new(28.0, 26.0, 160.0, 56.0);
/// Around an upright page, and under its heading.
const MARGIN: f32 = 16.0;
const CORNER_WIDTH: f32 = 120.0;

impl Ui {
    /// The menu backdrop with a heading and a Back button. True if the player wants to leave.
    pub fn page(&mut self, title: impl Into<Phrase>) -> bool {
        self.page_on("fair/menu", title)
    }

    /// The same on another backdrop.
    pub fn page_on(&mut self, backdrop: &str, title: impl Into<Phrase>) -> bool {
        self.canvas.backdrop(backdrop);
        let mut top = self.top_strip();
        if self.canvas.is_upright() {
            // The backdrop's bunting runs right behind an upright heading.
            let mut sky = self.canvas.visible().inset(-2.0);
            let shade = INK.with_alpha(0.7);
            self.canvas
                .rounded(sky.cut_top(top.bottom() - sky.y, 0.0), 0.0, shade);
            let fading = Paint::fill(shade).fade_to(INK.with_alpha(0.0));
            self.canvas.rounded(sky.cut_top(160.0, 0.0), 0.0, fading);
        }
        let between = centred(top.center(), top.w - 2.0 * (CORNER_WIDTH + 8.0), 80.0);
        let (heading, style, back) = self.canvas.pick(
            (
                centred((CENTRE.x, 56.0), 820.0, 70.0),
                Style::title(52.0).one_line(),
                BACK_BUTTON,
            ),
            (between, Style::title(40.0), top.cut_left(88.0, 0.0)),
        );
        self.canvas.text(title, heading, style);
        let response = self.target(back);
        // The focus starts on the page's own first widget, unless another is preferred.
        self.layers[self.depth].first_choice = 1;
        self.raised(back, DUSK, response, draw_back);
        if response.clicked {
            self.sound.play(Sfx::UI_BACK);
        }
        response.clicked || self.back()
    }

    /// The room under the heading, if the page is upright.
    pub fn upright_page(&self) -> Option<Rect> {
        let mut page = self.canvas.frame().inset(MARGIN);
        page.cut_top(BUTTON_HEIGHT, MARGIN + 6.0);
        page.cut_bottom(6.0, 0.0);
        self.canvas.is_upright().then_some(page)
    }

    /// The place of a button to the right of the heading, which in a wide window is `wide`.
    pub fn corner(&self, wide: Rect) -> Rect {
        (self.canvas).pick(wide, self.top_strip().cut_right(CORNER_WIDTH, 0.0))
    }

    fn top_strip(&self) -> Rect {
        (self.canvas.frame().inset(MARGIN)).cut_top(BUTTON_HEIGHT, 0.0)
    }
}

fn draw_back(canvas: &mut Canvas, face: Rect) {
    let paint = Paint::fill(CREAM).outline(3.0, INK);
    if canvas.is_upright() {
        return canvas.arrow(Vec2::ZERO, 19.0, 3, paint);
    }
    canvas.arrow(vec2(face.x + 30.0, 0.0), 13.0, 3, paint);
    let label = Rect::new(face.x + 46.0, face.y, face.w - 60.0, face.h);
    canvas.text(
        tr!("ui-back"),
        label,
        Style::new(26.0).outlined().one_line(),
    );
}
