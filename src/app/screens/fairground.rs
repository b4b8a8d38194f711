//! The fairground: a booth for each game, and one for the cup.

use super::scenery::{self, entrance};
use crate::app::devices::DeviceId;
use crate::app::prelude::*;
use crate::app::ui::Response;

/// Where the booths stand.
const GROUND_Y: f32 = 572.0;

type Onward = dyn FnMut(Vec<GameId>, DeviceId, &mut App) -> Go;

/// The choice of what to play.
pub struct Fairground(Box<Onward>);

impl Fairground {
    /// Hands the chosen games, and the device that chose them, to `onward`, which says where to go.
    pub fn new(onward: impl FnMut(Vec<GameId>, DeviceId, &mut App) -> Go + 'static) -> Self {
        Self(Box::new(onward))
    }
}

impl Screen for Fairground {
    fn name(&self) -> &'static str {
        "fairground"
    }

    fn frame(&mut self, ui: &mut Ui, app: &mut App) -> Go {
        ui.sound.tune(Tune::Fair);
        if ui.page_on("fair/square", tr!("fairground-title")) {
            return Go::Back;
        }
        booths(ui).map_or(Go::Stay, |games| (self.0)(games, ui.source(), app))
    }
}

/// Draws the booths, and returns the games of the one that was chosen.
fn booths(ui: &mut Ui) -> Option<Vec<GameId>> {
    let row = Rect::new(40.0, GROUND_Y - 420.0, 1200.0, 420.0);
    let booths = GameId::ALL.iter().copied().map(Some).chain([None]);
    let mut chosen = None;
    for (index, game) in booths.enumerate() {
        let count = GameId::ALL.len() + 1;
        let area = match ui.upright_page() {
            Some(page) => page.cell(index, [2, count.div_ceil(2)], 16.0),
            None => row.column(index, count, 16.0),
        };
        if index == 0 {
            ui.prefer_next();
        }
        let response = ui.area(area);
        let age_s = ui.age();
        let risen = ease::back(entrance(&ui.canvas, age_s, index as f32 * 0.05, 0.3));
        if ui.canvas.is_upright() {
            draw_on_sign(&mut ui.canvas, game, area, response, risen);
        } else {
            let (foot, scale) = (vec2(area.center().x, GROUND_Y), area.w / 288.0);
            let scale = scale * ease::lerp(0.95, 1.1, response.lift);
            draw_booth(&mut ui.canvas, game, foot, scale, response.lift, risen);
            if response.focused {
                draw_blurb(&mut ui.canvas, game, foot.x);
            }
        }
        if response.clicked {
            chosen = Some(game.map_or(GameId::ALL.to_vec(), |game| vec![game]));
        }
    }
    chosen
}

fn draw_booth(
    canvas: &mut Canvas,
    game: Option<GameId>,
    foot: Vec2,
    scale: f32,
    lift: f32,
    risen: f32,
) {
    canvas.shadow(foot - Vec2::Y * 8.0, vec2(canvas.pick(146.0, 120.0), 20.0));
    let light = mix(mix(WHITE, DUSK, 0.16), WHITE, lift);
    let pose = at(foot)
        .stretch(scale, scale * ease::lerp(0.7, 1.0, risen))
        .tint(light);
    canvas.group(pose, |canvas| scenery::booth(canvas, game, lift));
}

/// A finger can't point without choosing, so upright each booth stands on a sign of its own.
fn draw_on_sign(
    canvas: &mut Canvas,
    game: Option<GameId>,
    mut area: Rect,
    response: Response,
    risen: f32,
) {
    let sign = area.cut_bottom(124.0, 0.0);
    let scale = (area.size() / vec2(288.0, 410.0)).min_element();
    let foot = vec2(sign.center().x, sign.y + 4.0);
    Picture::new(move |canvas, _| draw_booth(canvas, game, foot, scale, response.lift, risen))
        .draw(canvas, area);
    let (paper, ink) = if response.focused {
        (GOLD, INK)
    } else {
        (DUSK, CREAM)
    };
    let (mut words, name) = (
        sign.inset(9.0),
        game.map_or(tr!("fairground-cup"), games::title),
    );
    canvas.panel(sign, paper);
    let heading = Style::new(26.0).color(if response.focused { INK } else { GOLD });
    canvas.text(name, words.cut_top(32.0, 0.0), heading.one_line());
    canvas.text(blurb(game), words, Style::new(20.0).color(ink));
}

fn blurb(game: Option<GameId>) -> Phrase {
    game.map_or(tr!("game-cup-blurb"), games::blurb)
}

/// A sign that points at the booth in focus.
fn draw_blurb(canvas: &mut Canvas, game: Option<GameId>, booth_x: f32) {
    let sign = centred((booth_x.clamp(400.0, 880.0), 646.0), 700.0, 76.0);
    canvas.arrow(
        vec2(booth_x, sign.y - 10.0),
        22.0,
        0,
        Paint::fill(GOLD).inked(),
    );
    canvas.panel(sign, GOLD);
    canvas.text(blurb(game), sign.inset(10.0), Style::new(25.0).color(INK));
}
