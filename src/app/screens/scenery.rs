//! The moving parts of the fair that several screens share.

use std::f32::consts::TAU;

use crate::app::prelude::*;

const LIGHTS: [Color; 5] = [GOLD, PINK, TEAL, ORANGE, SKY];

/// The canvas's time, stopped for those who ask for less motion.
pub fn moving_time(canvas: &Canvas) -> f32 {
    if canvas.comfort().reduced_motion {
        0.0
    } else {
        canvas.time()
    }
}

/// How far an entrance that starts at `from_s` and takes `length_s` has come at `age_s`.
pub fn entrance(canvas: &Canvas, age_s: f32, from_s: f32, length_s: f32) -> f32 {
    if canvas.comfort().reduced_motion {
        1.0
    } else {
        ((age_s - from_s) / length_s).clamp(0.0, 1.0)
    }
}

/// The pose of a character standing at `feet`, who breathes, hops for joy or droops.
/// `phase` keeps neighbours out of step.
pub fn acting(canvas: &Canvas, feet: Vec2, mood: Mood, phase: f32) -> Pose {
    match mood {
        Mood::Idle => at(feet).squash(0.018 * canvas.sway(0.55, phase)),
        Mood::Sulk => at(feet)
            .squash(0.04)
            .rotate(0.025 * canvas.sway(0.3, phase)),
        Mood::Gloat => {
            let hop = canvas.sway(0.9, phase).abs();
            at(feet - Vec2::Y * 18.0 * hop).squash(0.05 - 0.09 * hop)
        }
    }
}

/// One of Pin's and Pom's pictures, or another that has its feet at the bottom.
pub fn character(canvas: &mut Canvas, art: &str, feet: Vec2, scale: f32, mood: Mood) {
    canvas.shadow(feet, vec2(150.0, 26.0) * scale);
    let pose = acting(canvas, feet, mood, feet.x * 0.013);
    canvas.sprite(art, pose.anchor(0.5, 0.958).scale(scale));
}

/// The big wheel, turning about `hub`.
pub fn wheel(canvas: &mut Canvas, hub: Vec2) {
    const CABINS: usize = 10;
    const RADIUS: f32 = 180.0;
    let turn = moving_time(canvas) * 0.11;
    canvas.sprite("fair/wheel", at(hub).rotate(turn));
    canvas.sprite("fair/wheel-stand", at(hub).anchor(0.5, 0.138));
    for cabin in 0..CABINS {
        let hook = hub + Vec2::from_angle(turn + TAU * cabin as f32 / CABINS as f32) * RADIUS;
        let swing = 0.07 * canvas.sway(0.4, cabin as f32 * 0.3);
        let color = LIGHTS[cabin % LIGHTS.len()];
        canvas.sprite(
            "fair/cabin",
            at(hook).anchor(0.5, 0.09).rotate(swing).paint(color),
        );
    }
}

/// Rockets that burst at each of `places` in turn.
pub fn fireworks(canvas: &mut Canvas, places: &[Vec2]) {
    const BURST_S: f32 = 1.9;
    const GAP_S: f32 = 1.1;
    const SPARKS: usize = 14;
    if canvas.comfort().reduced_motion || canvas.comfort().reduced_flashing {
        return;
    }
    for (index, &place) in places.iter().enumerate() {
        let turns = (canvas.time() + GAP_S * index as f32) / (GAP_S * places.len() as f32);
        let t = turns.fract() * GAP_S * places.len() as f32 / BURST_S;
        if t >= 1.0 {
            continue;
        }
        let color = LIGHTS[(index + turns as usize) % LIGHTS.len()].with_alpha(ease::out(1.0 - t));
        let centre = place + Vec2::Y * 26.0 * t * t;
        for spark in 0..SPARKS {
            let ray = Vec2::from_angle(TAU * spark as f32 / SPARKS as f32) * 74.0 * ease::out(t);
            let ray = ray * if spark % 2 == 0 { 1.0 } else { 0.72 };
            canvas.line(
                centre + ray * (0.45 + 0.4 * t),
                centre + ray * 0.88,
                3.0,
                color,
            );
            canvas.sprite("fair/spark", at(centre + ray).scale(0.6).tint(color));
        }
    }
}

/// A slowly turning sunburst behind a winner.
pub fn rays(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let pose = at(centre).rotate(moving_time(canvas) * 0.25);
    canvas.sprite("fair/rays", pose.scale(radius / 200.0));
}

/// Draws a drum at a fraction of its full height, and returns the middle of its top.
pub fn drum(canvas: &mut Canvas, foot: Vec2, height: f32, color: Color) -> Vec2 {
    canvas.shadow(foot - Vec2::Y * 12.0, vec2(140.0, 22.0));
    canvas.sprite(
        "fair/podium",
        at(foot).anchor(0.5, 1.0).stretch(1.08, height).paint(color),
    );
    foot - Vec2::Y * 168.0 * height
}

/// Confetti from both sides of a podium.
pub fn poppers(effects: &mut Effects, sound: &Sound) {
    for (x, aim) in [(30.0, 0.5), (650.0, -0.5)] {
        let burst = Burst::confetti().count(26).speed(1500.0).aim(aim, 0.9);
        effects.burst(vec2(x, 560.0), burst.life(2.6));
    }
    sound.play(Sfx::CONFETTI.gain(0.7).pan(-0.3));
}

/// A line along the screen's foot, which shrinks until its page goes on by itself.
pub fn time_left(canvas: &mut Canvas, share: f32) {
    let foot = canvas.frame().cut_bottom(8.0, 0.0);
    let line = centred(foot.center(), foot.w * share.clamp(0.0, 1.0), foot.h);
    canvas.rounded(line, 4.0, GOLD);
}

/// Words on a red ribbon, 580 units wide at a `scale` of one.
pub fn ribbon(canvas: &mut Canvas, words: impl Into<Phrase>, pose: Pose, size: f32) {
    canvas.group(pose, |canvas| {
        canvas.sprite("fair/ribbon", at((0.0, 8.0)));
        let style = Style::new(size).outlined().one_line().elide();
        canvas.text(words, centred((0.0, -4.0), 450.0, 58.0), style);
    });
}

/// A game's booth, or with none the cup's: 280 by 420 units, standing on the origin.
/// `excitement` goes from 0 to 1 as a player comes near.
pub fn booth(canvas: &mut Canvas, game: Option<GameId>, excitement: f32) {
    let art = games::booth_art(game.map_or("cup", GameId::name));
    let whole = at(Vec2::ZERO).anchor(0.5, 1.0);
    canvas.sprite(&format!("{art}#back"), whole);
    let hop = canvas.sway(0.3, 0.0) * 3.0 - excitement * canvas.sway(0.9, 0.0).abs() * 12.0;
    match game {
        None => canvas.sprite("fair/trophy", at((0.0, -156.0 + hop)).scale(0.46)),
        Some(game) => games::draw_mascot(canvas, game, excitement, hop),
    }
    canvas.sprite(&format!("{art}#front"), whole);
    let name = game.map_or(tr!("fairground-cup"), games::title);
    let style = Style::new(27.0)
        .color(mix(CREAM, GOLD, excitement))
        .one_line();
    canvas.text(name, centred((0.0, -336.0), 204.0, 40.0), style);
}

/// A sheet of paper on a wooden board, for longer texts.
pub fn paper(canvas: &mut Canvas, rect: Rect) {
    canvas.rounded(rect.offset(Vec2::Y * 8.0), 24.0, Paint::fill(WOOD).inked());
    canvas.rounded(rect, 24.0, Paint::fill(CREAM).inked());
}

/// A bulb for each page, with the open one lit and larger.
pub fn page_lights(canvas: &mut Canvas, centre: Vec2, open: usize, count: usize) {
    for page in 0..count {
        let place = centre + Vec2::X * 30.0 * (page as f32 - (count - 1) as f32 / 2.0);
        let (radius, color) = if page == open {
            (13.0, GOLD)
        } else {
            (9.0, PLUM)
        };
        canvas.circle(place, radius, Paint::fill(color).outline(3.0, INK));
    }
}

/// Three lanterns that take turns to hop, beside what is being waited for.
pub fn waiting(canvas: &mut Canvas, centre: Vec2, text: Phrase) {
    let (most, height, style) = canvas.pick(
        (900.0, 44.0, Style::new(28.0).one_line()),
        (420.0, 100.0, Style::new(28.0)),
    );
    let width = canvas.text_width(&text, 28.0).min(most);
    canvas.text(
        text,
        centred(centre + Vec2::X * 45.0, width + 10.0, height),
        style.outlined().elide(),
    );
    for (index, color) in [ORANGE, GOLD, TEAL].into_iter().enumerate() {
        let hop = canvas.sway(1.0, index as f32 * -0.9).max(0.0) * 10.0;
        let place = centre + vec2(index as f32 * 26.0 - width / 2.0 - 36.0, 4.0 - hop);
        canvas.circle(place, 10.0, Paint::fill(color).outline(3.0, INK));
    }
}
