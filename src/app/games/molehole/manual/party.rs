//! The party's pages of the manual.

use super::super::board::draw_hole;
use super::super::characters::{Character, Face};
use super::super::moles::Stance;
use super::super::{mallet, tide, treats};
use super::{page_of_powers, seconds, square};
use crate::app::prelude::*;
use crate::sim::Help;
use crate::sim::molehole::{Board, Power, Role, Treat, Tuning};

/// Where a picture's hole is.
const HOLE: Vec2 = vec2(0.0, 46.0);

pub fn pages(tuning: &Tuning) -> [Page; 4] {
    let party = Tuning {
        format: 2,
        ..*tuning
    };
    [rules(&party), extras(&party), boards(), powers(&party)]
}

fn mole(slot: Slot, face: Face) -> Stance {
    Stance::up(Character::dressed(slot, Role::Pin, face))
}

/// A hole of a board with these moles in it, and whatever `more` adds.
fn scene(board: Board, moles: Vec<Stance>, more: impl Fn(&mut Canvas) + 'static) -> Picture {
    square(200.0, move |canvas| {
        draw_hole(canvas, Some(board), HOLE, &moles);
        more(canvas);
    })
}

fn treat(canvas: &mut Canvas, board: Board, treat: Treat, x: f32, y: f32) {
    treats::draw_treat(canvas, board, treat, at((x, y)));
}

fn rules(tuning: &Tuning) -> Page {
    let [small, medium, large] = Treat::ALL.map(|treat| tuning.treat_points(treat));
    let eating = scene(
        Board::Meadow,
        vec![mole(Slot::THIRD, Face::Gloat)],
        |canvas| {
            treat(canvas, Board::Meadow, Treat::Large, 0.0, 58.0);
        },
    );
    let hit = scene(
        Board::Meadow,
        vec![mole(Slot::SECOND, Face::Hit)],
        |canvas| {
            let pose = mallet::pose(vec2(10.0, -6.0), 0.25, 0.55);
            mallet::draw_gavel(canvas, pose, Some(Slot::FIRST), false);
        },
    );
    let leaning = |slot, aside| Stance {
        aside,
        ..mole(slot, Face::Hit)
    };
    let bump = vec![leaning(Slot::FOURTH, -1.0), leaning(Slot::FIRST, 1.0)];
    Page::new(tr!("molehole-manual-party"))
        .entry(
            Character::dressed(Slot::FIRST, Role::Pom, Face::WindUp).picture(),
            tr!("molehole-manual-turns"),
            tr!(
                "molehole-manual-turns-text",
                full = seconds(tuning.party_round_frames),
                short = seconds(tuning.short_round_frames)
            ),
        )
        .entry(
            eating,
            tr!("molehole-manual-eat"),
            tr!(
                "molehole-manual-eat-text",
                small = small,
                medium = medium,
                large = large
            ),
        )
        .entry(
            hit,
            tr!("molehole-manual-bonk"),
            tr!(
                "molehole-manual-bonk-text",
                points = tuning.party_hit_points
            ),
        )
        .entry(
            scene(Board::Meadow, bump, |_| {}),
            tr!("molehole-manual-bump"),
            tr!("molehole-manual-bump-text"),
        )
}

fn extras(tuning: &Tuning) -> Page {
    let heap = square(150.0, |canvas| {
        treat(canvas, Board::Meadow, Treat::Medium, -32.0, -28.0);
        treat(canvas, Board::Meadow, Treat::Small, 38.0, -26.0);
        treat(canvas, Board::Meadow, Treat::Large, 0.0, 32.0);
    });
    let mut helped = mole(Slot::SECOND, Face::Idle);
    helped.character.has_hard_hat = true;
    let help = scene(Board::Meadow, vec![helped], |canvas| {
        canvas.helping_hand(Help::High, vec2(66.0, 40.0), 70.0);
    });
    Page::new(tr!("molehole-manual-party-more"))
        .entry(
            Picture::new(Canvas::device_icon),
            tr!("molehole-manual-one-way"),
            tr!("molehole-manual-one-way-text"),
        )
        .entry(
            heap,
            tr!("molehole-manual-frenzy"),
            tr!(
                "molehole-manual-frenzy-text",
                seconds = seconds(tuning.frenzy_frames),
                factor = tuning.frenzy_factor
            ),
        )
        .entry(
            Picture::art("molehole/box"),
            tr!("molehole-manual-boxes"),
            tr!(
                "molehole-manual-party-box-text",
                seconds = seconds(tuning.party_extra_time_frames)
            ),
        )
        .entry(help, tr!("party-help"), tr!("molehole-manual-help-text"))
}

fn boards() -> Page {
    let page = Page::new(tr!("molehole-manual-boards"));
    Board::ALL.into_iter().fold(page, |page, board| {
        let picture = square(200.0, move |canvas| {
            let ground = [GREEN, mix(GOLD, CREAM, 0.55), mix(PINK, WHITE, 0.6)][board as usize];
            canvas.rounded(centred(Vec2::ZERO, 270.0, 206.0), 14.0, ground);
            draw_hole(canvas, Some(board), HOLE, &[]);
            match board {
                Board::Meadow => {}
                Board::Beach => tide::draw_water(canvas, centred((0.0, 78.0), 270.0, 50.0)),
                Board::Factory => canvas.sprite("molehole/machine", at(HOLE - Vec2::Y * 20.0)),
            }
            treat(canvas, board, Treat::Large, 0.0, 10.0);
        });
        let name = tr!(format!("molehole-option-board-{}", board.name()));
        page.entry(
            picture,
            name,
            tr!(format!("molehole-manual-{}", board.name())),
        )
    })
}

fn powers(tuning: &Tuning) -> Page {
    let lasts = |power: Power| seconds(power.effect_frames(tuning));
    let texts = [
        tr!(
            "molehole-manual-party-trap",
            traps = tuning.max_traps,
            points = tuning.party_trap_points
        ),
        tr!("molehole-manual-party-block", seconds = lasts(Power::Block)),
        tr!(
            "molehole-manual-party-slam",
            seconds = lasts(Power::Slam),
            points = tuning.slam_points
        ),
        tr!(
            "molehole-manual-party-upgrade",
            seconds = lasts(Power::Upgrade),
            points = tuning.party_upgrade_points
        ),
    ];
    page_of_powers(tr!("molehole-manual-party-powers"), texts)
}
