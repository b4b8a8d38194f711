//! The story of Pin and Pom, played in the fair's puppet theatre.

use super::scenery::{self, entrance};
use crate::app::prelude::*;

const STAGE: Rect = Rect {
    x: 190.0,
    y: 52.0,
    w: 900.0,
    h: 420.0,
};

struct Layout {
    /// Puts the theatre in its place.
    theatre: Pose,
    caption: Rect,
    lights: Vec2,
    /// Skip, Previous and Next.
    buttons: [Rect; 3],
}

impl Layout {
    fn of(canvas: &Canvas) -> Self {
        if !canvas.is_upright() {
            let button = |(x, width)| Rect::new(x, 636.0, width, 60.0);
            return Self {
                theatre: at(Vec2::ZERO),
                caption: Rect::new(150.0, 486.0, 980.0, 122.0),
                lights: vec2(510.0, 668.0),
                buttons: [(170.0, 190.0), (660.0, 190.0), (870.0, 240.0)].map(button),
            };
        }
        let mut page = canvas.frame().inset(20.0);
        let buttons = page.cut_bottom(72.0, 0.0);
        let scale = page.w / 950.0;
        let mut middle = centred(page.center(), page.w, 486.0 * scale + 380.0);
        let top = middle.cut_top(486.0 * scale, 0.0).y;
        Self {
            theatre: at((CENTRE.x * (1.0 - scale), top)).scale(scale),
            caption: middle.cut_top(300.0, 0.0),
            lights: middle.center(),
            buttons: [0, 1, 2].map(|index| buttons.column(index, 3, 16.0)),
        }
    }
}

/// A scene in `assets/art/story/`, whose caption has its name too.
struct Act {
    name: &'static str,
    /// Whether the scene has a `#front` layer, which goes before the cast.
    has_front: bool,
    cast: &'static [Role],
}

/// A picture, where its feet are on the stage, its scale and its manner.
type Role = (&'static str, (f32, f32), f32, Mood);

const ACTS: &[Act] = &[
    Act {
        name: "meadow",
        has_front: false,
        cast: &[
            ("story/pin-happy", (296.0, 392.0), 0.42, Mood::Gloat),
            ("story/pom-happy", (612.0, 392.0), 0.42, Mood::Gloat),
            ("story/pam", (444.0, 384.0), 0.44, Mood::Idle),
        ],
    },
    Act {
        name: "street",
        has_front: true,
        cast: &[
            ("story/pom-sad", (196.0, 396.0), 0.44, Mood::Sulk),
            ("story/pin-sad", (322.0, 402.0), 0.44, Mood::Sulk),
        ],
    },
    Act {
        name: "office",
        has_front: false,
        cast: &[
            ("molehole/pin-gloat", (350.0, 400.0), 0.52, Mood::Gloat),
            ("story/pom-happy", (556.0, 400.0), 0.52, Mood::Gloat),
        ],
    },
    Act {
        name: "court",
        has_front: true,
        cast: &[
            ("molehole/pin-alarm", (236.0, 392.0), 0.58, Mood::Idle),
            ("story/pom-sly", (650.0, 398.0), 0.58, Mood::Idle),
        ],
    },
    Act {
        name: "apart",
        has_front: false,
        cast: &[
            ("molehole/pin-sulk", (330.0, 404.0), 0.46, Mood::Sulk),
            ("story/pom-happy", (670.0, 392.0), 0.6, Mood::Gloat),
        ],
    },
    Act {
        name: "bench",
        has_front: true,
        cast: &[
            ("molehole/pom-idle", (590.0, 316.0), 0.6, Mood::Idle),
            ("molehole/pin-alarm", (270.0, 404.0), 0.44, Mood::Idle),
        ],
    },
    Act {
        name: "chase",
        has_front: true,
        cast: &[
            ("molehole/pom-wind-up", (340.0, 404.0), 0.6, Mood::Gloat),
            ("molehole/pin-gloat", (620.0, 440.0), 0.52, Mood::Idle),
        ],
    },
];

/// The story, one act at a time.
#[derive(Default)]
pub struct Story {
    act: usize,
    /// The screen's age when this act began.
    began_s: f32,
}

impl Story {
    /// The names of the acts, in order.
    pub fn act_names() -> impl Iterator<Item = &'static str> {
        ACTS.iter().map(|act| act.name)
    }

    /// The story, starting at one of its acts.
    pub fn at_act(act: usize) -> Self {
        Self {
            act: act.min(ACTS.len() - 1),
            began_s: 0.0,
        }
    }

    /// Draws the buttons, and returns how many acts to go on by, unless it is time to leave.
    fn buttons(&self, ui: &mut Ui, [skip, previous, onward]: [Rect; 3]) -> Option<i32> {
        let last = self.act + 1 == ACTS.len();
        let mut turn = ui.page_turn() + ui.page_swipe();
        ui.prefer_next();
        let next = if last {
            tr!("story-end")
        } else {
            tr!("fair-next")
        };
        let onward = ui.button_in(onward, next, GREEN);
        turn += i32::from(onward);
        let skip = ui.button(skip, tr!("story-skip"));
        if self.act > 0 {
            turn -= i32::from(ui.button(previous, tr!("fair-previous")));
        }
        (!(skip || ui.back() || onward && last)).then_some(turn)
    }
}

impl Screen for Story {
    fn name(&self) -> &'static str {
        "story"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        let (act, age_s) = (&ACTS[self.act], ui.age() - self.began_s);
        ui.canvas.backdrop("fair/menu");
        let layout = Layout::of(&ui.canvas);
        (ui.canvas).group(layout.theatre, |canvas| draw_theatre(canvas, act, age_s));
        let caption = layout.caption;
        scenery::paper(&mut ui.canvas, caption);
        let words = tr!(format!("story-{}", act.name));
        ui.canvas.text(
            words,
            centred(caption.center(), caption.w - 60.0, caption.h - 14.0),
            Style::new(ui.canvas.pick(26.0, 29.0)).color(INK),
        );
        scenery::page_lights(&mut ui.canvas, layout.lights, self.act, ACTS.len());

        let Some(turn) = self.buttons(ui, layout.buttons) else {
            return Go::Back;
        };
        let act = self
            .act
            .saturating_add_signed(turn as isize)
            .min(ACTS.len() - 1);
        if act != self.act {
            ui.sound.play(Sfx::UI_PAGE);
            *self = Self {
                act,
                began_s: ui.age(),
            };
        }
        Go::Stay
    }
}

fn draw_theatre(canvas: &mut Canvas, act: &Act, age_s: f32) {
    let open = ease::smooth(entrance(canvas, age_s, 0.0, 0.55));
    canvas.clipped(STAGE, |canvas| {
        canvas.group(at(STAGE.point()), |canvas| draw_act(canvas, act));
        let gap = 410.0 * open;
        for side in [-1.0, 1.0] {
            let hem = STAGE.center() + Vec2::X * side * gap;
            canvas.sprite("story/curtain", at(hem).anchor(0.98, 0.5).flip(side > 0.0));
        }
    });
    for x in [STAGE.x - 6.0, STAGE.right() + 6.0] {
        canvas.sprite("story/pillar", at((x, STAGE.y - 4.0)).anchor(0.5, 0.0));
    }
    canvas.rounded(
        Rect::new(STAGE.x, STAGE.bottom() - 2.0, STAGE.w, 24.0),
        4.0,
        Paint::fill(WOOD).inked(),
    );
    canvas.sprite("story/valance", at((640.0, STAGE.y + 8.0)));
}

fn draw_act(canvas: &mut Canvas, act: &Act) {
    let corner = at(Vec2::ZERO).anchor(0.0, 0.0);
    canvas.sprite(&format!("story/{}#back", act.name), corner);
    for &(art, feet, scale, mood) in act.cast {
        scenery::character(canvas, art, feet.into(), scale, mood);
    }
    if act.has_front {
        canvas.sprite(&format!("story/{}#front", act.name), corner);
    }
}

#[cfg(test)]
mod tests {
    use macroquad::miniquad::EventHandler;

    use super::*;
    use crate::app::test_app::TestApp;

    #[test]
    fn the_wheel_turns_pages_by_distance_and_not_by_events() {
        let (mut app, story) = TestApp::watching(Story::at_act(0));
        let mut scroll = |events, pixels: f32| {
            for _ in 0..events {
                app.devices().mouse_wheel_event(0.0, -pixels);
                app.wait(1);
            }
            story.borrow().act
        };
        assert_eq!(scroll(15, 4.0), 0);
        assert_eq!(scroll(15, 4.0), 1);
        assert_eq!(scroll(2, 120.0), 3);
        assert_eq!(scroll(1, -120.0), 2);
    }

    #[test]
    fn a_sweep_of_a_finger_turns_a_page() {
        let (mut app, story) = TestApp::watching(Story::at_act(2));
        app.resize(390.0, 844.0);
        let acts = [(-200.0, 20.0), (-40.0, 0.0), (-100.0, 300.0), (200.0, 0.0)].map(|by| {
            app.swipe(CENTRE, by.into(), 0);
            app.wait(2);
            story.borrow().act
        });
        assert_eq!(acts, [3, 3, 3, 2]);
    }

    #[test]
    fn a_double_click_on_a_button_that_stays_counts_twice() {
        let (mut app, story) = TestApp::watching(Story::at_act(0));
        app.double_click(vec2(990.0, 666.0), 2);
        assert_eq!(story.borrow().act, 2);
    }
}
