//! `verbena replay log`: a match in words.

use serde_json::json;

use super::{Output, in_words};
use crate::cli::output::listed;
use crate::replay::{Ending, MatchLog};
use crate::sim::{FRAMES_PER_SECOND, Game, PerSlot, Simulation, Slot, with_game};

/// Prints each step as its game tells it, or else each change of score.
pub fn print(log: &MatchLog, output: Output) {
    with_game!(log.setup().game(), G => print_game::<G>(log, output));
}

fn print_game<G: Game>(log: &MatchLog, output: Output) {
    let mut simulation = log.setup().start();
    let state = |now: &Simulation| *now.state::<G>().expect("the log is of this game");
    let start = state(&simulation);
    let plain_names = PerSlot::from_fn(log.players(), |slot| plain_name(log, slot));
    let names = PerSlot::from_fn(log.players(), |slot| match G::tell_role(&start, slot) {
        Some(role) => format!("{} ({role})", plain_names[slot]),
        None => plain_names[slot].clone(),
    });
    let say = |simulation: &Simulation, text: String| {
        let (frame, seconds) = (simulation.frame(), simulation.frame() / FRAMES_PER_SECOND);
        output.event(
            json!({"event": "log", "game": simulation.name(), "frame": frame, "scores": simulation.slot_scores(), "text": text}),
            format_args!("{:>3}:{:02}  {text}", seconds / 60, seconds % 60),
        );
    };
    let sides = simulation.sides();
    let teams = Vec::from_iter(sides.iter().map(|side| team(&names, side)));
    let heading = format!("{}: {}.", G::NAME, teams.join(" against "));
    say(&simulation, heading);
    for line in G::tell_opening(&start, &names) {
        say(&simulation, line);
    }
    for inputs in log.inputs_from(0) {
        let before = state(&simulation);
        simulation.step_slots(&inputs);
        let told = G::tell_step(&before, simulation.events::<G>(), &plain_names);
        let scored = || scoring(&names, &G::scores(&before), &simulation.slot_scores());
        for line in told.unwrap_or_else(|| Vec::from_iter(scored())) {
            say(&simulation, line);
        }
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

fn team(names: &[String], side: &[Slot]) -> String {
    let names = side.iter().map(|slot| &*names[slot.index()]);
    listed(&Vec::from_iter(names))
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
    let sides = last.sides();
    let together = |ranks: &[u8]| {
        let has_won = |side: &&Vec<Slot>| side.len() > 1 && ranks[side[0].index()] == 1;
        let winners = sides.iter().find(has_won)?;
        Some(format!("{} win together", team(names, winners)))
    };
    // A side's people share its score, which is told once.
    let scores = Vec::from_iter(sides.iter().map(|side| last.slot_scores()[side[0]]));
    let how = match (ending, last.ranks()) {
        (Some(Ending::Forfeit(seat)), _) => format!("{} gives up", names[seat.index()]),
        (_, Some(ranks)) => together(&ranks).unwrap_or_else(|| result(names, &ranks)),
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

    #[test]
    fn four_players_are_told_by_name() {
        let names = ["Ana", "Bo", "Cy", "Di"].map(String::from);
        let told = scoring(&names, &[0, 1, 2, 3], &[0, 1, 4, 4]);
        assert_eq!(told.unwrap(), "  Cy +2, Di +1: 0 to 1 to 4 to 4");
        assert_eq!(result(&names, &[2, 3, 4, 1]), "Di wins");
        assert_eq!(result(&names, &[3, 1, 1, 4]), "Bo and Cy share first place");
        assert_eq!(result(&names, &[1; 4]), "A draw");
    }
}
