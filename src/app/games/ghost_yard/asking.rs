//! A question and its answers, in pictures as well as words (G9), and the time to read them.

use super::pictures::{self, words};
use super::{Frame, layout, phase_frames};
use crate::app::prelude::*;
use crate::sim::ghost_yard::{Direction, Phase, Question, Topic};

/// The cards take this long to fly to their platforms, at the end of the reading.
const FLIGHT_FRAMES: f32 = 24.0;

/// One sign of a question's picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// The kind, colour or prop that the question is about.
    Subject,
    Icon(&'static str),
}

/// A question as a rebus, read from the left.
pub fn rebus(topic: Topic) -> &'static [Sign] {
    use Sign::{Icon, Subject};
    match topic {
        Topic::CountKind | Topic::CountColour | Topic::CountProp => {
            &[Subject, Icon("times"), Icon("question")]
        }
        Topic::First => &[Icon("first"), Icon("mystery")],
        Topic::Last => &[Icon("mystery"), Icon("last")],
        Topic::After => &[Subject, Icon("then"), Icon("mystery")],
        Topic::Before => &[Icon("mystery"), Icon("then"), Subject],
        Topic::Wore => &[Subject, Icon("hanger"), Icon("question")],
        Topic::Missing => &[Icon("never"), Icon("mystery")],
        Topic::Commonest => &[Icon("most"), Icon("palette"), Icon("question")],
        Topic::Went => &[Subject, Icon("compass"), Icon("question")],
        Topic::ColourOf => &[Subject, Icon("palette"), Icon("question")],
    }
}

pub fn sentence(topic: Topic, subject: u8) -> Phrase {
    let form = if topic == Topic::CountKind {
        "-how-many"
    } else {
        "-in-text"
    };
    let asked = match topic {
        Topic::CountKind => tr!("ghost-yard-ask-count-kind"),
        Topic::CountColour => tr!("ghost-yard-ask-count-colour"),
        Topic::CountProp => tr!("ghost-yard-ask-count-prop"),
        Topic::First => tr!("ghost-yard-ask-first"),
        Topic::Last => tr!("ghost-yard-ask-last"),
        Topic::After => tr!("ghost-yard-ask-after"),
        Topic::Before => tr!("ghost-yard-ask-before"),
        Topic::Wore => tr!("ghost-yard-ask-wore"),
        Topic::Missing => tr!("ghost-yard-ask-missing"),
        Topic::Commonest => tr!("ghost-yard-ask-commonest"),
        Topic::Went => tr!("ghost-yard-ask-went"),
        Topic::ColourOf => tr!("ghost-yard-ask-colour-of"),
    };
    match topic.subject_feature() {
        Some(feature) => asked.with("subject", words(feature, subject, form)),
        None => asked,
    }
}

/// A rebus, centred, with signs of this size.
pub fn draw_rebus(canvas: &mut Canvas, topic: Topic, subject: u8, centre: Vec2, size: f32) {
    let signs = rebus(topic);
    for (index, &sign) in signs.iter().enumerate() {
        let place =
            centre + Vec2::X * size * 0.96 * (index as f32 - (signs.len() - 1) as f32 / 2.0);
        match (sign, topic.subject_feature()) {
            (Sign::Icon(name), _) => pictures::icon(canvas, name, place, size * 0.88),
            (Sign::Subject, Some(feature)) => {
                pictures::feature(canvas, feature, subject, place, size)
            }
            (Sign::Subject, None) => {}
        }
    }
}

/// The question on its board, centred on the origin.
pub fn board(canvas: &mut Canvas, topic: Topic, subject: u8) {
    canvas.panel(centred(Vec2::ZERO, 740.0, 132.0), PLUM);
    let window = centred((-204.0, 1.0), 304.0, 106.0);
    canvas.rounded(window, 16.0, Paint::fill(NIGHT).fade_to(DUSK).inked());
    draw_rebus(canvas, topic, subject, window.center(), 94.0);
    canvas.text(
        sentence(topic, subject),
        centred((158.0, 2.0), 392.0, 112.0),
        Style::new(30.0).outlined(),
    );
}

/// The same for a party's column, with the picture above the words.
pub fn tall_board(canvas: &mut Canvas, topic: Topic, subject: u8, rect: Rect) {
    canvas.panel(rect, PLUM);
    let window = Rect::new(rect.x + 10.0, rect.y + 14.0, rect.w - 20.0, 104.0);
    canvas.rounded(window, 16.0, Paint::fill(NIGHT).fade_to(DUSK).inked());
    draw_rebus(canvas, topic, subject, window.center(), 90.0);
    let below = Rect::new(
        window.x + 4.0,
        window.bottom() + 4.0,
        window.w - 8.0,
        rect.h - 128.0,
    );
    canvas.text(sentence(topic, subject), below, Style::new(28.0).outlined());
}

/// An answer's picture or numeral.
pub fn answer(
    canvas: &mut Canvas,
    question: &Question,
    platform: Direction,
    centre: Vec2,
    size: f32,
) {
    let value = question.answers[platform as usize];
    match question.topic().answer_feature() {
        Some(feature) => pictures::feature(canvas, feature, value, centre, size),
        // Letters are made at one size and scaled, since these grow and shrink.
        None => canvas.group(at(centre).scale(size / 100.0), |canvas| {
            canvas.text(
                value,
                centred(Vec2::ZERO, 140.0, 130.0),
                Style::title(92.0).one_line(),
            );
        }),
    }
}

/// An answer in words, unless it is a numeral.
pub fn answer_words(question: &Question, platform: Direction) -> Option<Phrase> {
    Some(words(
        question.topic().answer_feature()?,
        question.answers[platform as usize],
        "",
    ))
}

/// The size of an answer's picture once it has landed.
pub const ON_PLATFORM: f32 = 90.0;

/// How far the answers have gone from their cards (0) to their platforms (1).
pub fn flight(frame: &Frame) -> f32 {
    match frame.predicted.phase() {
        Phase::Reading => ease::smooth(
            1.0 - (frame.predicted.ends_at as f32 - phase_frames(frame)) / FLIGHT_FRAMES,
        ),
        _ => 1.0,
    }
}

/// The classic format's question, across the top.
pub fn draw_board(canvas: &mut Canvas, frame: &Frame) {
    let (question, flown) = (frame.predicted.question(), flight(frame));
    let is_reading = frame.predicted.phase() == Phase::Reading;
    let dropped = if is_reading {
        ease::back(phase_frames(frame) / 16.0)
    } else {
        1.0
    };
    let y = ease::lerp(84.0, 58.0, flown) - 160.0 * (1.0 - dropped);
    canvas.group(
        at((CENTRE.x, y)).scale(ease::lerp(1.0, 0.76, flown)),
        |canvas| {
            board(canvas, question.topic(), question.subject);
        },
    );
}

/// The answers' cards and the clock, while hunches are made.
pub fn draw_cards(canvas: &mut Canvas, frame: &Frame) {
    if frame.predicted.phase() == Phase::Reading {
        let flown = flight(frame);
        canvas.group(at(Vec2::ZERO).alpha(1.0 - flown), |canvas| {
            hunch_clock(canvas, frame)
        });
        Direction::ALL
            .into_iter()
            .for_each(|platform| card(canvas, frame, platform, flown));
    }
}

fn hunch_clock(canvas: &mut Canvas, frame: &Frame) {
    let left = 1.0 - phase_frames(frame) / frame.predicted.ends_at as f32;
    let (middle, reach) = if frame.tuning.is_party() {
        (layout::BOARD, Vec2::splat(66.0))
    } else {
        (layout::HUB, layout::TAB_REACH)
    };
    pictures::dial(canvas, middle, 44.0, left, GOLD);
    pictures::icon(canvas, "hunch", middle, 54.0);
    Direction::ALL
        .into_iter()
        .for_each(|direction| pictures::direction_tab(canvas, direction, middle, reach));
}

fn card(canvas: &mut Canvas, frame: &Frame, platform: Direction, flown: f32) {
    let (question, rect) = (
        frame.predicted.question(),
        layout::answer_card(frame, platform),
    );
    let dealt = ease::back((phase_frames(frame) - 4.0 * platform as usize as f32) / 14.0);
    let centre = rect.center().lerp(layout::platform(frame, platform), flown);
    let label = answer_words(question, platform);
    canvas.group(
        at(centre).scale(0.5 + dealt / 2.0).alpha(dealt.min(1.0)),
        |canvas| {
            canvas.group(at(Vec2::ZERO).alpha(1.0 - flown), |canvas| {
                canvas.panel(centred(Vec2::ZERO, rect.w, rect.h), mix(DUSK, PLUM, 0.5));
                if let Some(label) = &label {
                    canvas.text(
                        label,
                        centred((0.0, 60.0), rect.w - 16.0, 32.0),
                        Style::new(22.0).outlined().one_line(),
                    );
                }
                for slot in frame.predicted.slots() {
                    if frame.predicted.player(slot).hunch() == Some(platform) {
                        canvas.rounded(
                            centred(Vec2::ZERO, rect.w, rect.h),
                            24.0,
                            Paint::stroke(6.0, canvas.slot_color(slot)),
                        );
                        pictures::icon(
                            canvas,
                            "hunch",
                            vec2((rect.w / 2.0 - 8.0) * [-1.0, 1.0][slot.index() % 2], -72.0),
                            56.0,
                        );
                    }
                }
            });
            let lift = if label.is_some() {
                ease::lerp(-14.0, 0.0, flown)
            } else {
                0.0
            };
            answer(
                canvas,
                question,
                platform,
                vec2(0.0, lift),
                ease::lerp(116.0, ON_PLATFORM, flown),
            );
        },
    );
}
