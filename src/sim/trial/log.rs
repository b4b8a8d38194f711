//! A match in English, turn by turn, for `replay log`.

use super::words::{Sentence, Word};
use super::{Board, Event, Map};
use crate::sim::Help;

/// The screen's own English, read here without Fluent so that no window is needed.
const TEXTS: &str = include_str!("../../../assets/text/en/trial.ftl");

/// Who has help; and for a party, which begins in its first round, the map too.
pub fn opening(board: &Board, names: &[String]) -> Vec<String> {
    let mut lines = Vec::new();
    for (slot, name) in board.slots().zip(names) {
        if board.help(slot) > Help::Off {
            lines.push(format!("{name} has {} help.", board.help(slot).name()));
        }
    }
    if board.round() > 0 {
        lines.push(format!("The board is the {}.", board.map().name()));
        lines.extend(turn(board.map(), None, &[Event::RoundBegan(1)]));
    }
    lines
}

/// One line for the turn, one for the end of its round, and one for the start of the next.
pub fn turn(map: Map, mut mover: Option<String>, events: &[Event]) -> Vec<String> {
    let lines = events.chunk_by(|before, next| {
        !matches!(before, Event::RoundBegan(_))
            && !matches!(next, Event::RoundEnded(_) | Event::RoundBegan(_))
    });
    let line = |events: &[Event]| {
        let sentences: Vec<_> = events
            .iter()
            .filter_map(|event| event.sentence(map))
            .map(fill)
            .collect();
        let indent = if matches!(events, [Event::RoundBegan(_)]) {
            ""
        } else {
            "  "
        };
        let who = mover.take().map(|name| name + ": ").unwrap_or_default();
        (!sentences.is_empty()).then(|| format!("{indent}{who}{}", sentences.join(" ")))
    };
    lines.filter_map(line).collect()
}

fn fill(Sentence { key, words }: Sentence) -> String {
    words
        .into_iter()
        .fold(text(&format!("log-{key}")), |line, (gap, word)| {
            let word = match word {
                Word::Number(number) => number.to_string(),
                Word::Name(name) => text(name),
            };
            line.replace(&format!("{{ ${gap} }}"), &word)
        })
}

/// The text `trial-NAME`, or its name if there is none.
pub fn text(name: &str) -> String {
    let key = format!("trial-{name}");
    let text = TEXTS
        .lines()
        .find_map(|line| line.strip_prefix(&key)?.strip_prefix(" = "));
    text.unwrap_or(&key).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::{Level, Playable, play};
    use crate::sim::Slot;
    use crate::sim::trial::{Card, Side, Trial, Tuning, Unit, Verdict};

    #[test]
    fn a_turn_and_the_end_of_its_round_each_get_a_line() {
        let events = [
            Event::Began(Unit::Runner, Some(Card::Sprint)),
            Event::SkillCheck(Unit::Runner, 6, Verdict::Great),
            Event::Repaired(Map::Woods.generators()[0], 6),
            Event::RoundEnded(1),
            Event::CountedDown,
            Event::RoundBegan(2),
            Event::TurnOf(Side::Survivors),
        ];
        let played = "  Runner sprints. Runner rolls 6: double progress! The Mill generator is repaired by 6.";
        assert_eq!(
            turn(Map::Woods, None, &events),
            [played, "  Round 1 ends.", "Round 2"]
        );
    }

    #[test]
    fn every_sentence_of_many_matches_is_found_and_filled() {
        for seed in 0..24 {
            let tuning = Tuning {
                format: seed as i32 % 2,
                board: Map::COUNT as i32,
                help_first: seed as i32 % 4,
                help_second: seed as i32 / 6,
                ..Tuning::default()
            };
            let [mut first, mut second] =
                [Slot::FIRST, Slot::SECOND].map(|slot| Trial::bot(Level::Easy, slot, seed));
            play::<Trial>(
                &tuning,
                seed,
                &mut [&mut *first, &mut *second],
                |state, events| {
                    for line in turn(state.board().map(), None, events) {
                        assert!(!line.contains("trial-") && !line.contains('{'), "{line}");
                    }
                },
            );
        }
    }
}
