//! MoleHole's pages of the manual, and its figures for the results. Every number in the pages comes
//! from the tuning.

mod party;

use super::board::draw_hole;
use super::characters::{Character, Face};
use super::layout::{power_art, power_name};
use super::moles::Stance;
use super::{Frame, mallet};
use crate::app::prelude::*;
use crate::sim::FRAMES_PER_SECOND;
use crate::sim::molehole::{Power, Role, Tuning};

/// The party's pages follow these.
const DUEL_PAGES: usize = 5;

pub fn pages(tuning: &Tuning) -> Vec<Page> {
    let duel: [_; DUEL_PAGES] = [
        rules(tuning),
        scoring(tuning),
        controls(),
        boxes(tuning),
        powers(tuning),
    ];
    duel.into_iter().chain(party::pages(tuning)).collect()
}

pub fn rules_page(tuning: &Tuning) -> usize {
    if tuning.is_party() { DUEL_PAGES } else { 0 }
}

pub fn figures(frame: &Frame) -> Vec<Figure> {
    let state = &frame.confirmed;
    let tallies = || state.slots().map(|slot| state.player(slot).tally);
    let records = || state.slots().map(|slot| state.record(slot));
    let hits = Figure::new(tr!("molehole-hits"), tallies().map(|it| it.hits));
    if frame.tuning.is_party() {
        return vec![
            Figure::new(
                tr!("molehole-pom-points"),
                records().map(|it| it.pom_points),
            ),
            Figure::new(
                tr!("molehole-pin-points"),
                records().map(|it| it.pin_points),
            ),
            hits,
            Figure::new(tr!("molehole-treats"), records().map(|it| it.treats)),
            Figure::new(tr!("molehole-times-hit"), records().map(|it| it.times_hit)),
        ];
    }
    vec![
        hits,
        Figure::new(tr!("molehole-misses"), tallies().map(|it| it.misses)),
        Figure::new(
            tr!("molehole-best-streak"),
            tallies().map(|it| it.best_streak),
        ),
        Figure::new(tr!("molehole-boxes"), tallies().map(|it| it.boxes)),
        Figure::new(
            tr!("molehole-traps-sprung"),
            tallies().map(|it| it.traps_sprung),
        ),
    ]
}

/// To the nearest tenth.
fn seconds(frames: i32) -> f64 {
    (f64::from(frames) * 10.0 / f64::from(FRAMES_PER_SECOND)).round() / 10.0
}

fn rules(tuning: &Tuning) -> Page {
    let round = seconds(tuning.round_frames);
    let (held, hidden) = (seconds(tuning.normal_frames), seconds(tuning.hide_frames));
    Page::new(tr!("molehole-manual-rules"))
        .entry(
            Picture::art("molehole/logo"),
            tr!("molehole-manual-match"),
            tr!(
                "molehole-manual-match-text",
                round = round,
                classic = 2.0 * round
            ),
        )
        .entry(
            Picture::art("molehole/pom-wind-up"),
            tr!("molehole-manual-pom"),
            tr!(
                "molehole-manual-pom-text",
                rest = seconds(tuning.recovery_frames)
            ),
        )
        .entry(
            Picture::art("molehole/pin-idle"),
            tr!("molehole-manual-pin"),
            tr!("molehole-manual-pin-text", held = held, hidden = hidden),
        )
}

fn scoring(tuning: &Tuning) -> Page {
    let [relaxed, normal, frantic] = [
        tuning.relaxed_frames,
        tuning.normal_frames,
        tuning.frantic_frames,
    ]
    .map(seconds);
    let daze = seconds(tuning.daze_frames);
    Page::new(tr!("molehole-manual-scoring"))
        .entry(
            vignette(Some(Face::Hit), Some(0.75)),
            tr!("molehole-manual-hit"),
            tr!(
                "molehole-manual-hit-text",
                points = tuning.hit_points,
                daze = daze
            ),
        )
        .entry(
            vignette(None, Some(0.0)),
            tr!("molehole-manual-miss"),
            tr!("molehole-manual-miss-text", points = tuning.miss_points),
        )
        .entry(
            vignette(Some(Face::Gloat), None),
            tr!("molehole-manual-dodge"),
            tr!(
                "molehole-manual-dodge-text",
                dodges = tuning.dodges_per_point
            ),
        )
        .entry(
            vignette(Some(Face::WindUp), None),
            tr!("molehole-manual-pace"),
            tr!(
                "molehole-manual-pace-text",
                relaxed = relaxed,
                normal = normal,
                frantic = frantic
            ),
        )
}

fn controls() -> Page {
    Page::new(tr!("molehole-manual-controls"))
        .entry(
            Picture::art("fair/device-touch"),
            tr!("molehole-manual-touch"),
            tr!("molehole-manual-touch-text"),
        )
        .only_if_touch(true)
        .entry(
            Picture::art("fair/device-mouse"),
            tr!("molehole-manual-mouse"),
            tr!("molehole-manual-mouse-text"),
        )
        .only_if_touch(false)
        .entry(
            keypad(),
            tr!("molehole-manual-keys"),
            tr!("molehole-manual-keys-text"),
        )
        .only_if_touch(false)
        .entry(
            Picture::art("fair/device-pad"),
            tr!("molehole-manual-pad"),
            tr!("molehole-manual-pad-text"),
        )
}

fn boxes(tuning: &Tuning) -> Page {
    let [min, max, stay, cooldown, extra] = [
        tuning.box_gap_min_frames,
        tuning.box_gap_max_frames,
        tuning.box_frames,
        tuning.cooldown_frames,
        tuning.extra_time_frames,
    ]
    .map(seconds);
    let page = Page::new(tr!("molehole-manual-duel-boxes"))
        .entry(
            Picture::art("molehole/box"),
            tr!("molehole-manual-box"),
            tr!(
                "molehole-manual-box-text",
                min = min,
                max = max,
                stay = stay
            ),
        )
        .entry(
            Picture::art("molehole/pom-gloat"),
            tr!("molehole-manual-hand"),
            tr!("molehole-manual-hand-text", cooldown = cooldown),
        );
    let text = tr!(
        "molehole-manual-extra-time",
        seconds = extra,
        times = tuning.max_extra_times
    );
    with_power(page, Power::ExtraTime, text)
}

fn powers(tuning: &Tuning) -> Page {
    let lasts = |power: Power| seconds(power.effect_frames(tuning));
    let texts = [
        tr!(
            "molehole-manual-trap",
            seconds = lasts(Power::Trap),
            traps = tuning.max_traps,
            points = tuning.trap_points,
            occupied = tuning.occupied_trap_points
        ),
        tr!(
            "molehole-manual-block",
            seconds = lasts(Power::Block),
            points = tuning.block_frames / tuning.block_point_frames
        ),
        tr!(
            "molehole-manual-slam",
            seconds = lasts(Power::Slam),
            points = tuning.slam_points
        ),
        tr!(
            "molehole-manual-upgrade",
            seconds = lasts(Power::Upgrade),
            points = tuning.upgrade_points
        ),
    ];
    page_of_powers(tr!("molehole-manual-powers"), texts)
}

/// Trap, Block, Slam and Upgrade, with these texts.
fn page_of_powers(title: Phrase, texts: [Phrase; 4]) -> Page {
    let page = Page::new(title);
    let entries = Power::ALL.into_iter().zip(texts);
    entries.fold(page, |page, (power, text)| with_power(page, power, text))
}

fn with_power(page: Page, power: Power, text: Phrase) -> Page {
    let icon = Picture::new(move |canvas, rect| canvas.icon(&power_art(power), rect));
    page.entry(icon, power_name(power), text)
}

/// A picture that is drawn in a square of this side about the origin.
fn square(side: f32, draw: impl Fn(&mut Canvas) + 'static) -> Picture {
    Picture::new(move |canvas, rect| {
        canvas.group(at(rect.center()).scale(rect.w.min(rect.h) / side), &draw);
    })
}

/// A hole, perhaps with Pin in it, perhaps under a gavel at some angle.
fn vignette(face: Option<Face>, gavel_radians: Option<f32>) -> Picture {
    square(250.0, move |canvas| {
        let hole = vec2(if gavel_radians.is_some() { -34.0 } else { 0.0 }, 66.0);
        let stance = face.map(|face| Stance::up(Character::plain(Role::Pin, face)));
        draw_hole(canvas, None, hole, stance.as_slice());
        if let Some(radians) = gavel_radians {
            mallet::draw_gavel(canvas, mallet::pose(hole, radians, 1.0), None, false);
        }
    })
}

fn keypad() -> Picture {
    square(132.0, |canvas| {
        for hole in crate::sim::molehole::Hole::ALL {
            let place = super::layout::hole_centre(hole) - super::layout::BOARD_CENTRE;
            canvas.keycap(hole.number().to_string(), centred(place / 4.0, 40.0, 40.0));
        }
    })
}
