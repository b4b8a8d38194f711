//! Ghost Yard in words: the card of controls, the figures for the results, and the manual.

use super::asking;
use super::pictures::{self, Face};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Ability, Board, Ghost, Hunter, ROUNDS, State, Topic, Tuning};
use crate::sim::{FRAMES_PER_SECOND, Help};

pub fn card(device: DeviceKind, ability: Ability) -> ControlsCard {
    let by_keys = |label| Hint::actions(label, &["up", "left", "down", "right"]);
    let steer = |label| match device {
        DeviceKind::Keys => by_keys(label),
        DeviceKind::Pad | DeviceKind::Phone => Hint::fixed(label, tr!("control-stick")),
        // The mouse's slot has keys too, which is how two share one keyboard.
        DeviceKind::Mouse => Hint {
            fixed: Some(tr!("control-mouse")),
            ..by_keys(label)
        },
        DeviceKind::Touch => Hint::fixed(label, tr!("ghost-yard-touch")),
    };
    let press = |label, action, icon, color| match device {
        DeviceKind::Touch => Hint {
            button: Some(touch_button(icon, color)),
            ..Hint::fixed(label, tr!("ghost-yard-touch-button"))
        },
        DeviceKind::Phone => Hint {
            button: Some(touch_button(icon, color)),
            ..Hint::actions(label, &[action])
        },
        _ => Hint::actions(label, &[action]),
    };
    let hunch = match device {
        DeviceKind::Mouse => Hint {
            fixed: Some(tr!("control-mouse-left")),
            ..by_keys(tr!("ghost-yard-hint-hunch"))
        },
        DeviceKind::Phone => Hint::fixed(tr!("ghost-yard-hint-hunch"), tr!("ghost-yard-tap-card")),
        _ => steer(tr!("ghost-yard-hint-hunch")),
    };
    let hints = vec![
        steer(tr!("ghost-yard-hint-move")),
        press(tr!("ghost-yard-hint-shove"), "shove", "shove", RED),
        press(
            tr!(
                "ghost-yard-hint-ability",
                ability = pictures::text(ability.name(), "")
            ),
            "ability",
            ability.name(),
            GREEN,
        ),
        hunch,
    ];
    ControlsCard { role: None, hints }
}

fn touch_button(icon: &'static str, color: Color) -> Picture {
    Picture::new(move |canvas, rect| {
        let radius = rect.h / 2.0;
        pictures::dial(canvas, rect.center(), radius, 1.0, color);
        pictures::icon(canvas, icon, rect.center(), radius * 1.25);
    })
}

pub fn figures(state: &State) -> Vec<Figure> {
    let tallies: PerSlot<_> = state.slots().map(|slot| state.player(slot).tally).collect();
    let of_all = |count: u16| format!("{count}/{}", state.questions_scored);
    let last = match state.board() {
        None => Figure::new(
            tr!("ghost-yard-figure-abilities"),
            tallies.map(|tally| tally.abilities_used),
        ),
        Some(_) => Figure::new(
            tr!("ghost-yard-figure-sweets"),
            state.slots().map(|slot| state.sweets_taken(slot)),
        ),
    };
    vec![
        Figure::new(
            tr!("ghost-yard-figure-platforms"),
            tallies.map(|tally| of_all(tally.right_platforms)),
        ),
        Figure::new(
            tr!("ghost-yard-figure-hunches"),
            tallies.map(|tally| of_all(tally.right_hunches)),
        ),
        Figure::new(
            tr!("ghost-yard-figure-alone"),
            tallies.map(|tally| tally.alone),
        ),
        Figure::new(
            tr!("ghost-yard-figure-shoves"),
            tallies.map(|tally| tally.shoves_landed),
        ),
        last,
    ]
}

/// Which of the [`pages`] has the rules of this format.
pub fn rules_page(tuning: &Tuning) -> usize {
    usize::from(!tuning.is_party())
}

pub fn pages(tuning: &Tuning) -> Vec<Page> {
    vec![
        party_rules(&Tuning {
            format: 1,
            ..*tuning
        }),
        classic_rules(tuning),
        boards(),
        fighting(tuning),
        hunters(tuning),
        abilities(tuning),
        questions(),
    ]
}

fn seconds(frames: i32) -> f64 {
    f64::from(frames) / f64::from(FRAMES_PER_SECOND)
}

fn icon(name: &str) -> Picture {
    Picture::art(format!("ghost-yard/icons#{name}"))
}

/// An entry whose heading has this name, and whose text is `text` of the message named after it.
fn entry(page: Page, picture: Picture, name: &str, text: impl FnOnce(Phrase) -> Phrase) -> Page {
    page.entry(
        picture,
        pictures::text(name, ""),
        text(pictures::text(name, "-manual")),
    )
}

fn classic_rules(tuning: &Tuning) -> Page {
    let parade = Picture::new(|canvas, rect| {
        let size = (rect.w * 0.6).min(rect.h * 0.8);
        for (side, features) in [(-1.0, [1, 1, 0, 0]), (1.0, [3, 3, 3, 0])] {
            let centre = rect.center() + vec2(0.33, 0.1) * side * size;
            pictures::ghost(canvas, Ghost::from_features(features), centre, size);
        }
    });
    let page = Page::new(tr!("ghost-yard-page-rules"));
    let page = entry(page, parade, "parade", |text| {
        text.with("rounds", ROUNDS)
            .with("questions", tuning.questions_per_round)
    });
    let page = entry(page, icon("hunch"), "hunch", |text| {
        text.with("seconds", seconds(tuning.read_frames))
            .with("points", tuning.hunch_points)
    });
    let page = entry(page, icon("bell"), "bell", |text| {
        let text = text.with("seconds", seconds(tuning.bell_window_frames));
        text.with("shared", tuning.shared_points)
            .with("alone", tuning.alone_points)
    });
    entry(page, icon("first"), "winning", |text| {
        text.with("extra", tuning.extra_questions)
    })
}

fn party_rules(tuning: &Tuning) -> Page {
    let page = Page::new(tr!("ghost-yard-page-party"));
    let page = entry(
        page,
        Picture::art("ghost-yard/sweets#toffee"),
        "sweets",
        |text| {
            text.with("points", tuning.sweet_points)
                .with("questions", tuning.questions_in(0))
        },
    );
    let page = entry(page, icon("hunch"), "party-hunch", |text| {
        text.with("seconds", seconds(tuning.pace().read_frames))
            .with("points", tuning.right_hunch_points())
    });
    let page = entry(page, icon("bell"), "stand", |text| {
        text.with("alone", tuning.platform_points(1))
            .with("crowded", tuning.platform_points(4))
            .with("thrown", tuning.thrown_off_points)
    });
    let hand = Picture::new(|canvas, rect| {
        canvas.helping_hand(Help::High, rect.center() - vec2(0.0, 4.0), rect.h * 0.9);
    });
    entry(page, hand, "helping-hand", |text| text)
}

fn boards() -> Page {
    let page = Page::new(tr!("ghost-yard-page-boards"));
    Board::ALL.into_iter().fold(page, |page, board| {
        let picture = Picture::new(move |canvas, rect| {
            let pose = at(rect.center()).scale(rect.h / HEIGHT);
            let art = format!("ghost-yard/board-{}", board.name());
            canvas.clipped(rect, |canvas| canvas.sprite(&art, pose));
        });
        entry(
            page,
            picture,
            &format!("option-board-{}", board.name()),
            |text| text,
        )
    })
}

fn fighting(tuning: &Tuning) -> Page {
    let page = Page::new(tr!("ghost-yard-page-controls"));
    let page = entry(page, icon("compass"), "moving", |text| text);
    let page = entry(page, icon("shove"), "shoving", |text| {
        text.with("cooldown", seconds(tuning.shove_cooldown_frames))
            .with("immune", seconds(tuning.immune_frames))
            .with("party", seconds(tuning.party_immune_frames))
    });
    entry(
        page,
        Picture::art(DeviceKind::Keys.icon()),
        "sharing",
        |text| text,
    )
    .only_if_touch(false)
}

fn hunters(tuning: &Tuning) -> Page {
    Hunter::ALL
        .into_iter()
        .fold(Page::new(tr!("ghost-yard-page-hunters")), |page, hunter| {
            let slot = Slot::ALL[hunter as usize];
            let picture = Picture::new(move |canvas, rect| {
                pictures::portrait(canvas, hunter, slot, Face::Idle, rect)
            });
            let build = tuning.build(hunter);
            let text = tr!(
                "ghost-yard-hunter-manual",
                about = pictures::text(hunter.name(), "-about"),
                speed = build.speed_percent,
                weight = build.mass_percent,
                cooldown = build.cooldown_percent,
            );
            page.entry(picture, pictures::text(hunter.name(), ""), text)
        })
}

fn abilities(tuning: &Tuning) -> Page {
    let page = entry(
        Page::new(tr!("ghost-yard-page-abilities")),
        icon("star"),
        "ordering",
        |text| {
            let text = text.with("windup", seconds(tuning.ability_wind_up_frames));
            text.with("cooldown", seconds(tuning.ability_cooldown_frames))
        },
    );
    Ability::ALL.into_iter().fold(page, |page, ability| {
        entry(
            page,
            icon(ability.name()),
            ability.name(),
            |text| match ability {
                Ability::Blast => text,
                Ability::Snare => text
                    .with("root", seconds(tuning.root_frames))
                    .with("wait", seconds(tuning.snare_wait_frames)),
                Ability::Wall => text.with("seconds", seconds(tuning.wall_frames)),
            },
        )
    })
}

fn questions() -> Page {
    let groups = [
        (Topic::CountKind, "counting"),
        (Topic::After, "order"),
        (Topic::Went, "details"),
        (Topic::Missing, "crowd"),
    ];
    groups.into_iter().fold(
        Page::new(tr!("ghost-yard-page-questions")),
        |page, (topic, name)| {
            let picture = Picture::new(move |canvas, rect| {
                asking::draw_rebus(canvas, topic, 1, rect.center(), (rect.w / 3.0).min(rect.h))
            });
            entry(page, picture, name, |text| text)
        },
    )
}
