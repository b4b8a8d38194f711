//! A second opinion on every question (G8), from someone who only watches the film.
//!
//! It shares no code with the generator. It gets each frame's sprites, follows them from one frame
//! to the next, and works out their order and their ways from where they are drawn.

use crate::sim::ghost_yard::{Direction, GHOST_SIZE_PX, Ghost, Question, SCREEN_PX, Sprite, Topic};

/// Why a question is unfair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    GhostNotInClearView,
    RepeatedAnswer,
    NoTrueAnswer,
    SeveralTrueAnswers,
    WrongPlatformScores,
}

/// One ghost, followed across the screen.
struct Track {
    first: Sprite,
    latest: Sprite,
    latest_frame: usize,
    clear_frames: i32,
    longest_clear_frames: i32,
}

/// The ghosts of a film, in the order in which they came into view.
pub(super) fn watch<Frame: IntoIterator<Item = Sprite>>(
    film: impl Iterator<Item = Frame>,
    clear_view_frames: i32,
) -> Result<Vec<Ghost>, Flaw> {
    let mut tracks: Vec<Track> = Vec::new();
    let mut sprites = Vec::new();
    for (frame, drawn) in film.enumerate() {
        sprites.clear();
        sprites.extend(drawn);
        for &sprite in &sprites {
            let track = follow(&mut tracks, sprite, frame);
            let overlapping = sprites
                .iter()
                .filter(|other| distance(**other, sprite) < GHOST_SIZE_PX);
            let clear = is_all_on_screen(sprite) && overlapping.count() == 1;
            track.clear_frames = if clear { track.clear_frames + 1 } else { 0 };
            track.longest_clear_frames = track.longest_clear_frames.max(track.clear_frames);
        }
    }
    if tracks
        .iter()
        .any(|track| track.longest_clear_frames < clear_view_frames)
    {
        return Err(Flaw::GhostNotInClearView);
    }
    let seen = |track: &Track| Ghost {
        way: way(track) as u8,
        ..track.first.ghost
    };
    Ok(tracks.iter().map(seen).collect())
}

/// The track of a like ghost that was close by a frame ago, or else a new one.
fn follow(tracks: &mut Vec<Track>, sprite: Sprite, frame: usize) -> &mut Track {
    let look = |Sprite { ghost, .. }| (ghost.kind, ghost.colour, ghost.prop);
    let known = tracks.iter().rposition(|track| {
        track.latest_frame + 1 == frame
            && look(track.latest) == look(sprite)
            && distance(track.latest, sprite) < GHOST_SIZE_PX / 2
    });
    let index = known.unwrap_or_else(|| {
        tracks.push(Track {
            first: sprite,
            latest: sprite,
            latest_frame: frame,
            clear_frames: 0,
            longest_clear_frames: 0,
        });
        tracks.len() - 1
    });
    let track = &mut tracks[index];
    (track.latest, track.latest_frame) = (sprite, frame);
    track
}

fn distance(a: Sprite, b: Sprite) -> i32 {
    let apart = |axis: usize| (a.centre_px[axis] - b.centre_px[axis]).abs();
    apart(0).max(apart(1))
}

fn is_all_on_screen(sprite: Sprite) -> bool {
    let half = GHOST_SIZE_PX / 2;
    (0..2).all(|axis| (half..=SCREEN_PX[axis] - half).contains(&sprite.centre_px[axis]))
}

fn way(track: &Track) -> Direction {
    let [x, y] = [0, 1].map(|axis| track.latest.centre_px[axis] - track.first.centre_px[axis]);
    match (x.abs() > y.abs(), x > 0, y > 0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

/// Whether an answer is true of these ghosts. A question about "the" ghost that fits none or
/// several has no true answer.
pub(super) fn is_true(question: &Question, answer: u8, ghosts: &[Ghost]) -> bool {
    type Read = fn(&Ghost) -> u8;
    let (kind, colour, prop, way): (Read, Read, Read, Read) = (
        |ghost| ghost.kind,
        |ghost| ghost.colour,
        |ghost| ghost.prop,
        |ghost| ghost.way,
    );
    let count = |read: Read, value| ghosts.iter().filter(|ghost| read(ghost) == value).count();
    let the = |read: Read| {
        let place = ghosts
            .iter()
            .position(|ghost| read(ghost) == question.subject);
        place.filter(|_| count(read, question.subject) == 1)
    };
    let has = |place: Option<usize>, read: Read| {
        place.and_then(|place| ghosts.get(place)).map(read) == Some(answer)
    };
    match question.topic() {
        Topic::CountKind => count(kind, question.subject) == usize::from(answer),
        Topic::CountColour => count(colour, question.subject) == usize::from(answer),
        Topic::CountProp => count(prop, question.subject) == usize::from(answer),
        Topic::First => has(Some(0), kind),
        Topic::Last => has(ghosts.len().checked_sub(1), kind),
        Topic::After => has(the(kind).map(|place| place + 1), kind),
        Topic::Before => has(the(colour).and_then(|place| place.checked_sub(1)), kind),
        Topic::Wore => has(the(kind), prop),
        Topic::Went => has(the(prop), way),
        Topic::ColourOf => has(the(prop), colour),
        Topic::Missing => count(kind, answer) == 0,
        Topic::Commonest => (ghosts.iter().filter(|ghost| ghost.colour != answer))
            .all(|other| count(colour, other.colour) < count(colour, answer)),
    }
}

/// Checks that exactly one of four different answers is true, and that it is the one that scores.
pub(super) fn check(question: &Question, ghosts: &[Ghost]) -> Result<(), Flaw> {
    let answers = question.answers;
    if (1..answers.len()).any(|index| answers[..index].contains(&answers[index])) {
        return Err(Flaw::RepeatedAnswer);
    }
    let mut true_ones = (Direction::ALL.into_iter())
        .filter(|&platform| is_true(question, answers[platform as usize], ghosts));
    match (true_ones.next(), true_ones.next()) {
        (None, _) => Err(Flaw::NoTrueAnswer),
        (Some(_), Some(_)) => Err(Flaw::SeveralTrueAnswers),
        (found, None) if found != question.truth() => Err(Flaw::WrongPlatformScores),
        _ => Ok(()),
    }
}
