//! Records, feats, and the file that keeps them.

use std::sync::Arc;

use super::*;
use crate::bots::Level;
use crate::platform::{Directory, Folder, MemoryFolder};
use crate::replay::Ending;
use crate::session::{Colour, Device, Fixture, MatchResult, Party, Playlist, Terms};
use crate::sim::{GameId, Seat, Setup};

const FILE: &str = "people.json";

fn person(id: u32, name: &str) -> Person {
    Person {
        name: name.into(),
        ..Person::new(id, Device::Pad)
    }
}

/// Pin, Pom, someone nameless and a Hard bot.
fn family(playlist: Playlist) -> Party {
    let bot = Person::new(3, Device::Bot(Level::Hard));
    let people = vec![person(0, "Pin"), person(1, "Pom"), person(2, ""), bot];
    Party::new(playlist, people, 4)
}

fn result(party: &Party, ranks: [u8; 4]) -> MatchResult {
    let setup = party.setup().unwrap();
    MatchResult {
        ranks: ranks.into(),
        scores: ranks.map(|rank| 50 - 10 * i32::from(rank)).into(),
        ..MatchResult::new(setup.game(), &setup.start(), Ending::Played)
    }
}

fn played(fixture: Fixture, ranks: [u8; 4]) -> PlayedMatch {
    let mut setup = Setup::new(fixture.game, 0);
    setup.choose("board", fixture.board()).unwrap();
    setup.choose("length", "short").unwrap();
    let party = family(Playlist::single(setup));
    let start = party.setup().unwrap().start();
    PlayedMatch::new(&party, &result(&party, ranks), &start)
}

fn meadow(ranks: [u8; 4]) -> PlayedMatch {
    played(Fixture::all()[0], ranks)
}

fn rivals(people: &People, name: &str) -> Vec<(String, u32, u32)> {
    let rivals = people.named(name).unwrap().records.rivals.iter();
    Vec::from_iter(rivals.map(|it| (it.name.clone(), it.ahead, it.behind)))
}

fn feats(people: &People, name: &str) -> Vec<Feat> {
    people.named(name).unwrap().records.feats().collect()
}

#[test]
fn matches_count_for_the_named_people_here_with_their_bests_and_head_to_heads() {
    let mut people = People::default();
    for ranks in [[2, 1, 3, 4], [1, 2, 4, 3], [3, 3, 2, 1], [1, 1, 1, 1]] {
        people.note_match(&meadow(ranks));
    }
    let pin = &people.named("PIN").unwrap().records;
    assert_eq!(
        (people.all().len(), pin.matches, pin.matches_won),
        (2, 4, 1)
    );
    let bests = pin.bests_on(GameId::MoleHole, "meadow");
    let bests = Vec::from_iter(bests.map(|it| (&*it.length, it.score)));
    assert_eq!(bests, [("short", 40)]);
    let expected = [("Hard bot".into(), 2, 1), ("Pom".into(), 1, 1)];
    assert_eq!(rivals(&people, "Pin"), expected);
}

#[test]
fn every_feat_can_be_achieved_and_six_of_them_without_a_win() {
    let mut people = People::default();
    for fixture in Fixture::all() {
        let mut played = played(fixture, [1, 4, 2, 3]);
        played.players[2].is_here = false;
        people.note_match(&played);
    }
    let mut party = family(Playlist::night(Terms::default(), |it| Setup::new(it, 0)));
    party.plan_night(|| 1);
    while party.last_night.is_none() {
        let mut result = result(&party, [1, 4, 2, 3]);
        (result.deeds[0][0], result.deeds[1][1], result.frames) = (1, 1, 6000);
        party.finish(result);
    }
    let mut without_pin = people.clone();
    without_pin.note_night(party.last_night.as_ref().unwrap(), &party.players[1..]);
    assert_eq!(without_pin.named("Pin"), people.named("Pin"));
    for _ in 0..2 {
        people.note_night(party.last_night.as_ref().unwrap(), &party.players);
    }
    let pin = people.named("Pin").unwrap();
    assert_eq!((pin.records.nights, pin.records.nights_won), (1, 1));
    assert_eq!(
        (pin.hats(), pin.looks.hat),
        (Hat::ALL.into(), Some(Hat::Crown))
    );
    use Feat::*;
    let unwon = [FirstMatch, EveryGame, EveryBoard, Night, Award, FarAway];
    assert_eq!(feats(&people, "Pom"), unwon);
}

#[test]
fn a_loss_ends_a_run_and_a_forfeit_wins_no_hat() {
    let mut people = People::default();
    let mut forfeited = meadow([1, 2, 2, 2]);
    forfeited.result.ending = Ending::Forfeit(Seat::Second);
    people.note_match(&forfeited);
    assert_eq!(feats(&people, "Pin"), []);
    for first in [1, 2, 1, 1] {
        people.note_match(&meadow([first, 3 - first, 3, 3]));
    }
    assert!(!feats(&people, "Pin").contains(&Feat::ThreeRunning));
}

#[test]
fn a_new_name_keeps_the_records_and_a_deleted_person_leaves_nothing() {
    let mut people = People::default();
    people.note_match(&meadow([1, 2, 3, 3]));
    let before = people.clone();
    ["", "pom"].iter().for_each(|to| people.rename("Pin", to));
    assert_eq!(people, before);
    people.rename("Pin", "Pam");
    assert_eq!(rivals(&people, "Pam"), rivals(&before, "Pin"));
    assert!(rivals(&people, "Pom").contains(&("Pam".into(), 0, 1)));
    people.forget("Pam");
    assert!(!serde_json::to_string(&people).unwrap().contains("Pam"));
}

fn win_one(file: &mut PeopleFile) -> Result<(), crate::platform::StorageError> {
    file.change(|people| people.note_match(&meadow([1, 2, 3, 4])))
}

fn matches_in(folder: Arc<dyn Folder>) -> u32 {
    let mut file = PeopleFile::in_folder(folder);
    file.refresh().unwrap();
    file.people().named("Pin").unwrap().records.matches
}

#[test]
fn two_games_at_once_lose_nothing_of_each_others() {
    let home = tempfile::tempdir().unwrap();
    let folder = || Arc::new(Directory::new(home.path()));
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut file = PeopleFile::in_folder(folder());
                (0..15).for_each(|_| win_one(&mut file).unwrap());
            });
        }
    });
    assert_eq!(matches_in(folder()), 30);
}

#[test]
fn a_damaged_file_is_kept_aside_and_a_later_versions_is_left_alone() {
    for damage in [&b"{\"version\": 1, \"peop"[..], b"", b"{\"version\": 1}"] {
        let folder = Arc::new(MemoryFolder::default());
        folder.write(FILE, damage).unwrap();
        let mut file = PeopleFile::in_folder(folder.clone());
        assert!(matches!(file.refresh(), Err(PeopleError::Damaged(_))));
        win_one(&mut file).unwrap();
        assert_eq!(folder.read("people.json.1.bak", 99).unwrap(), damage);
        assert_eq!(matches_in(folder), 1);
    }
    let (folder, later) = (Arc::new(MemoryFolder::default()), b"{\"version\": 2}");
    folder.write(FILE, later).unwrap();
    let mut file = PeopleFile::in_folder(folder.clone());
    assert_eq!(file.refresh(), Err(PeopleError::Newer(2)));
    assert!(win_one(&mut file).is_err());
    assert_eq!(folder.read(FILE, 99).unwrap(), later);

    // What couldn't be saved goes with the next change.
    folder.remove(FILE).unwrap();
    win_one(&mut file).unwrap();
    assert_eq!(matches_in(folder), 2);
}

#[test]
fn a_file_of_version_1_opens_whole() {
    let (folder, golden) = (
        Arc::new(MemoryFolder::default()),
        include_str!("../../tests/golden/people-1.json"),
    );
    folder.write(FILE, golden.as_bytes()).unwrap();
    let mut file = PeopleFile::in_folder(folder.clone());
    file.change(|_| {}).unwrap();
    let pin = file.people().recognise(person(0, "pin"));
    assert_eq!((pin.looks.colour, pin.help), (Some(Colour::Red), Help::Mid));
    let json = |bytes: &[u8]| serde_json::from_slice::<serde_json::Value>(bytes).unwrap();
    let rewritten = folder.read(FILE, usize::MAX).unwrap();
    assert_eq!(json(&rewritten), json(golden.as_bytes()));
}
