//! `verbena records`.

use serde_json::json;

use super::output::escaped;
use super::{Failure, Output};
use crate::people::{PeopleFile, Regular};

pub fn run(output: Output) -> Result<(), Failure> {
    let mut file = PeopleFile::open();
    let location = file.location();
    let bad_file = |error| Failure::new("bad-file", escaped(format!("{location}: {error}")));
    file.refresh().map_err(bad_file)?;
    let people = file.people().all();
    if people.is_empty() {
        output.remark("nobody has played here under a name yet");
    }
    people.iter().for_each(|regular| print(regular, output));
    Ok(())
}

fn print(regular: &Regular, output: Output) {
    let (Regular { name, records, .. }, looks) = (regular, json!(regular.looks));
    let feats = Vec::from_iter(records.feats().map(|feat| feat.name()));
    let mut lines = vec![format!(
        "{name}: won {} of {} nights, and {} of {} matches",
        records.nights_won, records.nights, records.matches_won, records.matches
    )];
    let mut bests = records.bests.clone();
    bests.sort_by_key(|it| (it.game.clone(), it.board.clone(), it.length.clone()));
    lines.extend(bests.iter().map(|it| {
        let (game, board, length) = (&it.game, &it.board, &it.length);
        format!("  best     {game:<11}{board:<9}{length:<6}{:>4}", it.score)
    }));
    lines.extend((records.rivals.iter()).map(|it| {
        format!(
            "  against  {}: {} ahead, {} behind",
            it.name, it.ahead, it.behind
        )
    }));
    lines.extend((!feats.is_empty()).then(|| format!("  feats    {}", feats.join(", "))));
    output.event(
        json!({
            "event": "person", "name": name, "help": regular.help.name(),
            "colour": looks["colour"], "hat": looks["hat"], "hunter": looks["hunter"],
            "nights": records.nights, "nights_won": records.nights_won,
            "matches": records.matches, "matches_won": records.matches_won,
            "bests": bests, "rivals": records.rivals, "feats": feats,
        }),
        Vec::from_iter(lines.iter().map(escaped)).join("\n"),
    );
}
