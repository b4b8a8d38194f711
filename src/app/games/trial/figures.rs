//! A match in numbers, for the results.

use crate::app::prelude::*;
use crate::sim::trial::{Side, Trial};

pub fn of(frame: &Frame<Trial>) -> Vec<Figure> {
    let state = &frame.confirmed;
    let (board, tally) = (state.board(), state.tally());
    // The survivors' figure, and the horrors' that answers it.
    let pairs = [
        [
            (tr!("trial-figure-repaired"), tally.repaired),
            (tr!("trial-figure-undone"), tally.regained),
        ],
        [
            (tr!("trial-figure-healed"), tally.healed),
            (tr!("trial-figure-damage"), tally.damage),
        ],
        [
            (tr!("trial-figure-sixes"), tally.great_checks),
            (tr!("trial-figure-caught"), tally.caught),
        ],
    ];
    let sides: Vec<Side> = Slot::up_to(frame.players.len())
        .map(|slot| frame.tuning.side_of(slot))
        .collect();
    let mut figures = Vec::new();
    if let [first, second] = sides[..] {
        // Two face each other across a label, so each one's word stands next to its own number.
        figures.extend(pairs.map(|pair| {
            let [(left, one), (right, other)] =
                [first, second].map(|side| pair[side as usize].clone());
            Figure::new(
                tr!("trial-figure-pair", left = left, right = right),
                [one, other],
            )
        }));
    } else {
        // More stand in columns, so each side's figures have rows of their own, and room for two.
        for side in Side::ALL {
            figures.extend(pairs[..2].iter().map(|pair| {
                let (label, number) = &pair[side as usize];
                let value = |&own: &Side| {
                    if own == side {
                        number.to_string()
                    } else {
                        "–".to_owned()
                    }
                };
                Figure::new(label.clone(), sides.iter().map(value))
            }));
        }
    }
    figures.push(Figure::new(
        tr!("trial-figure-rounds"),
        sides.iter().map(|_| board.round()),
    ));
    figures
}
