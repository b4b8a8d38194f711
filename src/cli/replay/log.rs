//! `verbena replay log`: a match in words.

use serde_json::json;

use super::{Output, in_words};
use crate::cli::output::listed;
use crate::replay::{Ending, MatchLog};
use crate::sim::trial::{Board, Event, Map, Sentence, Trial, Word};
use crate::sim::{FRAMES_PER_SECOND, Help, PerSlot, Simulation, Slot};

/// The screen's own English, read here without Fluent so that no window is needed.
const TEXTS: &str = include_str!("../../../assets/text/en/trial.ftl");

/// Prints The Trial turn by turn, and any other game's changes of score.
pub fn print(log: &MatchLog, output: Output) {
    let mut simulation = log.setup().start();
    let names = PerSlot::from_fn(log.players(), |slot| name(log, &simulation, slot));
    let say = |simulation: &Simulation, text: String| {
        let (frame, seconds) = (simulation.frame(), simulation.frame() / FRAMES_PER_SECOND);
        output.event(
            json!({"event": "log", "game": simulation.name(), "frame": frame, "scores": simulation.slot_scores(), "text": text}),
            format_args!("{:>3}:{:02}  {text}", seconds / 60, seconds % 60),
        );
    };
    let board = |simulation: &Simulation| simulation.state::<Trial>().map(|state| state.board());
    let game = log.setup().game();
    let opening = match board(&simulation) {
        Some(board) => trial_opening(&names, &board),
        None => vec![format!("{game}: {}.", names.join(" against "))],
    };
    opening.into_iter().for_each(|line| say(&simulation, line));
    for inputs in log.inputs_from(0) {
        let (before, board) = (simulation.slot_scores(), board(&simulation));
        simulation.step_slots(&inputs);
        let lines = match board {
            Some(board) => {
                // Between two, the unit says whose turn it is.
                let mover = (log.players() > 2).then(|| plain_name(log, board.mover()));
                turn(board.map(), mover, simulation.events::<Trial>())
            }
            None => Vec::from_iter(scoring(&names, &before, &simulation.slot_scores())),
        };
        lines.into_iter().for_each(|line| say(&simulation, line));
    }
    say(&simulation, ending(&names, &simulation, log.ending()));
}

fn plain_name(log: &MatchLog, slot: Slot) -> String {
    match &log.slot_names()[slot] {
        name if name.is_empty() => format!("Player {}", slot.index() + 1),
        // A name comes from a file, and must not drive the terminal.
        name => name.replace(char::is_control, " "),
    }
}

fn name(log: &MatchLog, start: &Simulation, slot: Slot) -> String {
    let name = plain_name(log, slot);
    match start.state::<Trial>() {
        Some(state) => format!(
            "{name} ({})",
            text(state.side_of(slot).name()).to_lowercase()
        ),
        None => name,
    }
}

/// The sides and their help; and for a party, which begins in its first round, the map too.
fn trial_opening(names: &[String], board: &Board) -> Vec<String> {
    let team = |side| Vec::from_iter(board.people(side).map(|slot| &*names[slot.index()]));
    let first = board.side_of(Slot::FIRST);
    let sides = [first, first.rival()].map(|side| listed(&team(side)));
    let mut lines = vec![format!("trial: {}.", sides.join(" against "))];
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
fn turn(map: Map, mut mover: Option<String>, events: &[Event]) -> Vec<String> {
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
fn text(name: &str) -> String {
    let key = format!("trial-{name}");
    let text = TEXTS
        .lines()
        .find_map(|line| line.strip_prefix(&key)?.strip_prefix(" = "));
    text.unwrap_or(&key).to_owned()
}

fn scoring(names: &[String], before: &[i32], after: &[i32]) -> Option<String> {
    let pairs = before.iter().zip(after);
    let gains = pairs.map(|(&before, &after)| i64::from(after) - i64::from(before));
    let changes = names.iter().zip(gains).filter(|&(_, gain)| gain != 0);
    let changes = Vec::from_iter(changes.map(|(name, gain)| format!("{name} {gain:+}")));
    (!changes.is_empty()).then(|| format!("  {}: {}", changes.join(", "), in_words(after)))
}

fn result(names: &[String], ranks: &[u8]) -> String {
    let first = names.iter().zip(ranks).filter(|&(_, &rank)| rank == 1);
    match &Vec::from_iter(first.map(|(name, _)| name.as_str()))[..] {
        [winner] => format!("{winner} wins"),
        all if all.len() == names.len() => "A draw".into(),
        some => format!("{} share first place", listed(some)),
    }
}

fn ending(names: &[String], last: &Simulation, ending: Option<Ending>) -> String {
    let board = last.state::<Trial>().map(|state| state.board());
    let team = board.and_then(|board| {
        let winners = Vec::from_iter(board.people(board.winner()?).map(|it| &*names[it.index()]));
        (winners.len() > 1).then(|| format!("{} win together", listed(&winners)))
    });
    // A side's people share its score, which is told once.
    let scores = board.map_or(last.slot_scores(), |board| {
        let first = board.side_of(Slot::FIRST);
        [first, first.rival()].map(|side| board.score(side)).into()
    });
    let how = match (ending, last.ranks()) {
        (Some(Ending::Forfeit(seat)), _) => format!("{} gives up", names[seat.index()]),
        (_, Some(ranks)) => team.unwrap_or_else(|| result(names, &ranks)),
        (Some(Ending::FrameLimit), _) => "The match reaches its limit of frames".into(),
        (Some(Ending::Abandoned), _) => "A player leaves".into(),
        (Some(Ending::PeerLost), _) => "The link is lost".into(),
        (Some(Ending::Desync), _) => "The two machines disagree".into(),
        (Some(Ending::Played) | None, _) => "The recording stops".into(),
    };
    format!("{how}. The score is {}.", in_words(&scores))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::{Level, Playable, play};
    use crate::sim::trial::{Card, Side, Tuning, Unit, Verdict};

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
    fn four_players_are_told_by_name() {
        let names = ["Ana", "Bo", "Cy", "Di"].map(String::from);
        let told = scoring(&names, &[0, 1, 2, 3], &[0, 1, 4, 4]);
        assert_eq!(told.unwrap(), "  Cy +2, Di +1: 0 to 1 to 4 to 4");
        assert_eq!(result(&names, &[2, 3, 4, 1]), "Di wins");
        assert_eq!(result(&names, &[3, 1, 1, 4]), "Bo and Cy share first place");
        assert_eq!(result(&names, &[1; 4]), "A draw");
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
