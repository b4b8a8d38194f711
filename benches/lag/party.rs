//! One gavel and three moles: how often each slot is hit as a mole, and how often it wins.

use std::array;

use verbena::bots::Level;
use verbena::internals::desync::SimulatedParty;
use verbena::internals::games::molehole::State;
use verbena::internals::in_parallel;
use verbena::internals::session::{Device, NoFrontend, Party, Person, Playlist, Session};
use verbena::sim::{GameId, MAX_SLOTS, Setup, Slot};

use super::{MAX_HIT_RATE_SHIFT, line, play_out, uncompensated, verdict};

const MAX_WINS_SHIFT: f64 = 10.0;

/// A table's row: its name, and each guest's round trip to the host. The host has the other slots,
/// which come first.
type Row = (&'static str, &'static [u32]);

/// The target is for these.
const NEAR: [Row; 4] = [
    ("sofa of three, 100 ms", &[100]),
    ("sofa of three, 200 ms", &[200]),
    ("40, 100, 200 ms", &[40, 100, 200]),
    ("100 ms each", &[100; 3]),
];
const FAR: [Row; 2] = [
    ("sofa of three, 300 ms", &[300]),
    ("200 ms each", &[200; 3]),
];

fn play(setup: &Setup, rtts_ms: &[u32], seed: u64) -> State {
    let bots =
        |count| Vec::from_iter((0..count).map(|id| Person::new(id, Device::Bot(Level::Normal))));
    let at_home = bots((MAX_SLOTS - rtts_ms.len()) as u32);
    let party = Party::new(Playlist::single(setup.clone()), at_home, MAX_SLOTS);
    let mut machines = SimulatedParty::new(seed);
    machines.add(NoFrontend, None, false, |room, it| {
        Session::host(room, party, it)
    });
    for (guest, &rtt_ms) in (1..).zip(rtts_ms) {
        machines.add(NoFrontend, Some(line(rtt_ms)), false, |room, it| {
            Session::join(room, bots(1), it)
        });
        // One at a time, so that the slots are in the row's order.
        let seated = MAX_SLOTS - rtts_ms.len() + guest;
        let players = |host: &Session| host.party().map_or(0, |party| party.players.len());
        while machines.members[0].session.as_ref().map(players) < Some(seated) {
            machines.tick();
        }
    }
    play_out(&mut machines)
}

/// By slot, in per cent.
struct Figures {
    hit: [f64; MAX_SLOTS],
    points: [f64; MAX_SLOTS],
    wins: [f64; MAX_SLOTS],
}

impl Figures {
    fn measure(setup: &Setup, (name, rtts_ms): Row, matches: u32) -> Self {
        let ends = in_parallel(matches, |seed| play(setup, rtts_ms, seed.into()));
        let total = |figure: &dyn Fn(&State, Slot) -> f64| {
            Slot::ALL.map(|slot| ends.iter().map(|end| figure(end, slot)).sum::<f64>())
        };
        let shares =
            |totals: [f64; MAX_SLOTS]| totals.map(|it| 100.0 * it / totals.iter().sum::<f64>());
        let hits = total(&|end, slot| end.record(slot).times_hit.into());
        let appearances = total(&|end, slot| end.player(slot).tally.appearances.into());
        let figures = Self {
            hit: array::from_fn(|slot| 100.0 * hits[slot] / appearances[slot]),
            points: shares(total(&|end, slot| end.player(slot).score.into())),
            wins: shares(total(&share_of_win)),
        };
        let columns = [figures.hit, figures.points, figures.wins]
            .map(|values| values.map(|it| format!("{it:>5.1}")).concat());
        println!("{name:<26}{}", columns.join("  "));
        figures
    }

    fn is_near(&self, base: &Self) -> bool {
        let usual_hit = base.hit.iter().sum::<f64>() / MAX_SLOTS as f64;
        let even = 100.0 / MAX_SLOTS as f64;
        (self.hit.iter()).all(|hit| (hit - usual_hit).abs() <= MAX_HIT_RATE_SHIFT)
            && (self.wins.iter()).all(|wins| (wins - even).abs() <= MAX_WINS_SHIFT)
    }
}

/// Those who tie share the win.
fn share_of_win(end: &State, slot: Slot) -> f64 {
    let scores = Slot::ALL.map(|slot| end.player(slot).score);
    let is_best = |score: &&i32| Some(*score) == scores.iter().max();
    f64::from(is_best(&&scores[slot.index()])) / scores.iter().filter(is_best).count() as f64
}

/// Prints the table, and says whether the near rows meet the target.
pub fn compare(matches: u32) -> bool {
    let mut setup = Setup::new(GameId::MoleHole, 0);
    setup.set_players(MAX_SLOTS).expect("it is for four");
    for (option, choice) in [("length", "short"), ("board", "random")] {
        setup.choose(option, choice).expect("it has this option");
    }
    let columns = ["hit as a mole", "share of points", "wins"].map(|it| format!("{it:>20}"));
    println!("{:<26}{}", "party, in % by slot", columns.join("  "));
    let base = Figures::measure(&setup, ("0 ms", &[0; 3]), matches);
    let held = NEAR.map(|row| Figures::measure(&setup, row, matches).is_near(&base));
    for row in FAR {
        Figures::measure(&setup, row, matches);
    }
    let row = ("sofa, 200, not made up for", &[200][..]);
    Figures::measure(&uncompensated(&setup), row, matches);
    let holds = !held.contains(&false);
    println!(
        "the first {} rows with lag, within {MAX_HIT_RATE_SHIFT} points of hits and {MAX_WINS_SHIFT} of wins: {}",
        NEAR.len(),
        verdict(holds)
    );
    holds
}
