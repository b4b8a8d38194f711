//! The night's rules, on made-up results.

use super::*;
use crate::bots::Level;
use crate::session::{Device, Party, Playlist};
use crate::sim::{Deed, GameId, MAX_SLOTS, PerSlot, Rng, Setup, Slot};

fn named(id: u32, name: &str, device: Device) -> Person {
    Person {
        name: name.into(),
        ..Person::new(id, device)
    }
}

/// The first `devices` people have one each, and the others take turns with those.
fn party(people: u32, devices: u32, terms: Terms, seed: u64) -> Party {
    let device = |id| [Device::Shared, Device::Pad][usize::from(id < devices)];
    let people = (0..people).map(|id| named(id, &format!("Mole {id}"), device(id)));
    let playlist = Playlist::night(terms, |game| Setup::new(game, 0));
    let mut party = Party::new(playlist, people.collect(), MAX_SLOTS);
    party.plan_night(|| seed);
    party
}

fn four() -> Party {
    party(4, 4, Terms::default(), 1)
}

fn lasting(minutes: u8) -> Terms {
    Terms {
        minutes,
        ..Terms::default()
    }
}

fn result(party: &Party, ranks: &[u8], seconds: u32) -> MatchResult {
    let setup = party.setup().unwrap();
    MatchResult {
        ranks: ranks[..setup.players()].iter().copied().collect(),
        frames: seconds * FRAMES_PER_SECOND,
        ..MatchResult::new(setup.game(), &setup.start(), Ending::Played)
    }
}

fn play(party: &mut Party, ranks: &[u8]) {
    party.begin_match(Duration::from_secs(14));
    party.finish(result(party, ranks, 100));
}

fn night(party: &Party) -> &Night {
    party.last_night.as_ref().or(party.night.as_ref()).unwrap()
}

fn tickets(party: &Party) -> Vec<u16> {
    night(party).tickets()
}

#[test]
fn n1_a_night_lasts_within_a_fifth_of_its_minutes_however_long_the_trial_and_the_waits_take() {
    for (minutes, seed) in Terms::OFFERED_MINUTES.into_iter().cycle().zip(0..900) {
        let (mut party, mut rng) = (party(2, 2, lasting(minutes), seed), Rng::new(seed));
        let (mut seconds, longest_wait) = (0, rng.between(0, 40));
        while party.last_night.is_none() {
            let wait = rng.between(0, longest_wait) as u32;
            let length = match party.game() {
                GameId::Trial => rng.between(40, 360),
                _ => rng.between(75, 115),
            } as u32;
            party.begin_match(Duration::from_secs(wait.into()));
            party.finish(result(&party, &[1, 2], length));
            seconds += wait + length;
        }
        let asked = u32::from(minutes) * 60;
        assert!(seconds.abs_diff(asked) <= asked / 5, "{seconds} of {asked}");
    }
}

#[test]
fn n1_no_game_comes_twice_running_and_no_board_again_before_the_others() {
    let mut openers = Vec::new();
    for seed in 0..100 {
        let mut party = party(4, 4, lasting(30), seed);
        while party.last_night.is_none() {
            let (setup, next) = (party.setup().unwrap(), night(&party).next);
            let mut expected = setup.clone();
            expected.choose("board", next.board()).unwrap();
            expected.choose("length", "short").unwrap();
            assert_eq!((setup.game(), &setup), (next.game, &expected));
            play(&mut party, &[1, 2, 3, 4]);
        }
        let played = &night(&party).played;
        assert!(played.windows(2).all(|it| it[0].game != it[1].game));
        assert!(Fixture::all().iter().all(|it| played[..9].contains(it)));
        openers.push(played[0]);
    }
    assert!(Fixture::all().iter().all(|it| openers.contains(it)));
}

#[test]
fn n1_even_the_shortest_night_has_every_game() {
    for seed in 0..50 {
        let mut party = party(4, 4, lasting(10), seed);
        (0..3).for_each(|_| play(&mut party, &[1, 2, 3, 4]));
        let played = &night(&party).played;
        assert!(
            GameId::ALL
                .iter()
                .all(|&game| played.iter().any(|it| it.game == game))
        );
    }
}

#[test]
fn n2_nobody_plays_two_matches_fewer_than_another_or_sits_out_three_running() {
    let sofas = (5..=8).flat_map(|people| (3..=people).map(move |devices| (people, devices)));
    for ((people, devices), seed) in sofas.chain([(3, 2), (6, 2)]).cycle().zip(0..400) {
        let (mut party, mut rng) = (party(people, devices, lasting(30), seed), Rng::new(seed));
        let (mut turns, mut rests) = (vec![0; people as usize], vec![0; people as usize]);
        while party.last_night.is_none() {
            assert_eq!(party.players.len(), MAX_SLOTS.min(devices as usize));
            rests.iter_mut().for_each(|it| *it += 1);
            for id in party.players.iter().map(|it| it.person.id.0 as usize) {
                (turns[id], rests[id]) = (turns[id] + 1, 0);
            }
            let spread = turns.iter().max().unwrap() - turns.iter().min().unwrap();
            assert!(spread <= 1, "{people} on {devices}: {turns:?}");
            assert!(!rests.contains(&3), "{people} on {devices}: {rests:?}");
            play(&mut party, &[0; 4].map(|_| rng.between(1, 2) as u8));
        }
    }
}

#[test]
fn n2_eight_people_all_meet() {
    let (mut party, mut met) = (party(8, 4, lasting(60), 1), Vec::new());
    while party.last_night.is_none() {
        let ids = Vec::from_iter(party.players.iter().map(|it| it.person.id.0));
        met.extend(ids.iter().copied().filter(|_| ids.contains(&0)));
        play(&mut party, &[1, 2, 3, 4]);
    }
    assert!((0..8).all(|id| met.contains(&id)), "{met:?}");
}

#[test]
fn n3_places_earn_tickets_a_rest_earns_their_mean_and_the_finale_is_worth_double() {
    let mut party = party(5, 4, lasting(10), 1);
    play(&mut party, &[1, 2, 2, 4]);
    assert_eq!(tickets(&party), [7, 4, 4, 1, 4]);
    while party.last_night.is_none() {
        play(&mut party, &[1, 2, 3, 4]);
    }
    let mut gains = Vec::from_iter(night(&party).entrants.iter().map(|it| it.gained));
    gains.sort_unstable();
    assert_eq!(gains, [2, 6, 8, 10, 14]);
    assert_eq!((party.leg, party.is_complete()), (0, true));
    assert!(
        party
            .night
            .unwrap()
            .entrants
            .iter()
            .all(|it| it.tickets == 0)
    );
}

#[test]
fn n3_each_award_is_true_and_those_who_lost_are_thought_of_first() {
    let mut party = four();
    let mut first = result(&party, &[1, 2, 4, 3], 100);
    let treats_and_bumps = [(9, 1), (2, 3), (9, 0), (0, 5)];
    first.deeds = PerSlot::from_iter(treats_and_bumps.map(|(treats, bumps)| {
        Deed::ALL.map(|deed| match deed {
            Deed::Treats => treats,
            Deed::Bumps => bumps,
            _ => 0,
        })
    }));
    party.finish(first);
    let awards = |party: &Party| {
        let awards = night(party).awards().into_iter();
        Vec::from_iter(awards.map(|it| (it.merit.name(), it.entrant, it.count)))
    };
    assert_eq!(awards(&party), [("treats", 2, 9), ("bumps", 3, 5)]);
    (0..2).for_each(|_| play(&mut party, &[2, 3, 1, 4]));
    assert_eq!(awards(&party)[1..], [("comeback", 2, 2), ("treats", 0, 9)]);
}

#[test]
fn n4_help_rises_for_whoever_trails_and_falls_as_they_catch_up_unless_it_is_turned_off() {
    let helps = |party: &Party| Slot::ALL.map(|slot| party.setup().unwrap().help(slot));
    let mut party = four();
    party.players[1].person.help = Help::Low;
    party.line_up();
    play(&mut party, &[1, 2, 3, 4]);
    assert_eq!(helps(&party), [Help::Off, Help::Mid, Help::Mid, Help::High]);
    let mut unhelped = party.clone();
    unhelped.night.as_mut().unwrap().terms.helps_trailers = false;
    play(&mut party, &[4, 3, 2, 1]);
    for party in [party, unhelped] {
        assert_eq!(helps(&party), [Help::Off, Help::Low, Help::Off, Help::Off]);
    }
}

#[test]
fn the_trials_sides_are_even_and_change() {
    let (mut party, mut sides) = (party(4, 4, lasting(30), 1), Vec::new());
    while party.last_night.is_none() {
        let start = party.setup().unwrap().start();
        let state = start.state::<crate::sim::trial::Trial>();
        sides.extend(state.map(|it| Slot::ALL.map(|slot| it.side_of(slot) as u8)));
        play(&mut party, &[1, 2, 3, 4]);
    }
    assert!(sides.iter().all(|it| it.iter().sum::<u8>() == 2));
    assert!(sides.len() >= 4 && sides.windows(2).all(|it| it[0] != it[1]));
}

#[test]
fn a_latecomer_starts_level_with_the_last_and_someone_who_comes_back_has_their_tickets() {
    let mut party = party(3, 3, Terms::default(), 1);
    play(&mut party, &[1, 2, 3]);
    party.players.remove(0);
    party.line_up();
    play(&mut party, &[1, 2]);
    let arrive = |party: &mut Party, id, name| {
        party.players.retain(|it| it.person.id.0 != id);
        (party.players).push(Player::new(MemberId(1), named(id, name, Device::Keys)));
        party.line_up();
        tickets(party)
    };
    assert_eq!(arrive(&mut party, 7, ""), [5, 6, 2, 2]);
    assert_eq!(arrive(&mut party, 7, "MOLE 0"), [5, 6, 2]);
    assert_eq!(party.players[0].person.id.0, 7);
}

#[test]
fn whoever_takes_a_bots_place_takes_its_tickets() {
    let mut party = four();
    party.players[3].person = Person::new(3, Device::Bot(Level::Hard));
    party.line_up();
    play(&mut party, &[2, 3, 4, 1]);
    party.players[3] = Player::new(MemberId(1), named(0, "Pam", Device::Touch));
    party.line_up();
    assert_eq!(tickets(&party), [5, 3, 1, 7]);
    assert_eq!(night(&party).entrants[3].person.name, "Pam");
}

#[test]
fn someone_who_comes_back_into_a_bots_place_gets_their_own_line_once_they_are_named() {
    let mut party = four();
    play(&mut party, &[1, 2, 3, 4]);
    let mut come = |id, name, device| {
        party
            .players
            .retain(|it| it.person.id.0 != 0 && it.person.id.0 < 4);
        (party.players).push(Player::new(MemberId::HOST, named(id, name, device)));
        party.line_up();
        if id == 4 {
            play(&mut party, &[1, 2, 3, 4]);
        }
        let player = party.everyone().find(|it| it.person.id.0 == id).unwrap();
        night(&party).index_of(player).unwrap()
    };
    assert_eq!(come(4, "", Device::Bot(Level::Easy)), 4);
    assert_eq!(come(5, "", Device::Pad), 4);
    assert_eq!(come(5, "Mole 0", Device::Pad), 0);
}

#[test]
fn a_night_that_no_host_could_have_made_is_refused() {
    let mut party = four();
    play(&mut party, &[1, 2, 3, 4]);
    let sound = serde_json::to_value(&party).unwrap();
    let is_taken_with = |pointer: &str, value: u8| {
        let mut changed = sound.clone();
        *changed.pointer_mut(pointer).unwrap() = value.into();
        let party = serde_json::from_value::<Party>(changed).ok();
        party.and_then(|it| it.checked(MemberId::HOST)).is_some()
    };
    assert!(is_taken_with("/night/next/board", 2));
    for (pointer, value) in [
        ("/night/next/board", 3),
        ("/night/terms/minutes", 0),
        ("/playlist/terms/minutes", 61),
        ("/night/entrants/0/gained", 99),
        ("/leg", 2),
    ] {
        assert!(!is_taken_with(pointer, value), "{pointer}");
    }
}
