//! What the deepest usual rollback costs, and what a seek in a replay costs.
//!
//! Run it with `cargo bench --no-default-features --bench rollback`.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use verbena::internals::Game;
use verbena::internals::games::ghost_yard::{self, GhostYard};
use verbena::internals::games::molehole::MoleHole;
use verbena::internals::games::trial::Trial;
use verbena::internals::replay::Playback;
use verbena::internals::session::bot_match;
use verbena::replay::{CHUNK_FRAMES, Replay, state_at};
use verbena::sim::{GameId, Input, MAX_FRAMES, PerSlot, Simulation};

const ROLLBACK_FRAMES: usize = 20;

/// Deeper, since one guest's inputs reach another by way of the host.
const PARTY_ROLLBACK_FRAMES: usize = 30;

/// The stretch of a bot match in which the most happens: its first state and its inputs.
fn busiest<G: Game>(game: GameId) -> (Simulation, Vec<PerSlot<Input>>) {
    let log = bot_match(game, 1, MAX_FRAMES);
    let mut now = log.setup().start();
    let events = Vec::from_iter(log.inputs().iter().map(|&inputs| {
        now.step(inputs);
        now.events::<G>().len()
    }));
    let stretches = events.windows(ROLLBACK_FRAMES).enumerate();
    let busiest = stretches.max_by_key(|(_, events)| events.iter().sum::<usize>());
    let (first, _) = busiest.unwrap();
    let inputs = log.inputs()[first..][..ROLLBACK_FRAMES].iter();
    let inputs = inputs.map(|&inputs| inputs.into()).collect();
    (state_at(&log, first as u32).unwrap(), inputs)
}

/// The baseline: serialize the state, then take a Fletcher-16 sum, as ggrs's example game does.
fn bincode_and_fletcher<G: Game>(simulation: &Simulation) -> u64 {
    let bytes = bincode::serialize(simulation.state::<G>().unwrap()).unwrap();
    let (low, high) = bytes.iter().fold((0_u16, 0_u16), |(low, high), &byte| {
        let low = (low + u16::from(byte)) % 255;
        (low, (high + low) % 255)
    });
    u64::from(high << 8 | low)
}

/// Loads a snapshot and plays the inputs, saving and checksumming each. Only the checksum differs
/// between the two measurements.
fn rollback<G: Game>(
    criterion: &mut Criterion,
    variant: &str,
    snapshot: &Simulation,
    inputs: &[PerSlot<Input>],
) {
    let (mut now, mut saves) = (snapshot.clone(), vec![snapshot.clone(); inputs.len()]);
    let mut replay = |checksum: fn(&Simulation) -> u64| {
        now.clone_from(black_box(snapshot));
        for (save, inputs) in saves.iter_mut().zip(inputs) {
            now.step_slots(inputs);
            save.clone_from(&now);
            black_box(checksum(black_box(save)));
        }
    };
    let mut group = criterion.benchmark_group(format!("rollback/{}{variant}", G::NAME));
    group.bench_function("verbena", |bencher| {
        bencher.iter(|| replay(|simulation| simulation.checksum().0));
    });
    group.bench_function("bincode-fletcher", |bencher| {
        bencher.iter(|| replay(bincode_and_fletcher::<G>));
    });
}

fn rollbacks(criterion: &mut Criterion) {
    let (snapshot, inputs) = busiest::<MoleHole>(GameId::MoleHole);
    rollback::<MoleHole>(criterion, "", &snapshot, &inputs);
    let (in_contact, pushing) = ghost_yard::scrum(2);
    rollback::<GhostYard>(criterion, "", &in_contact, &[pushing; ROLLBACK_FRAMES]);
    let (in_contact, pushing) = ghost_yard::scrum(4);
    rollback::<GhostYard>(
        criterion,
        "-four",
        &in_contact,
        &[pushing; PARTY_ROLLBACK_FRAMES],
    );
    let (snapshot, inputs) = busiest::<Trial>(GameId::Trial);
    rollback::<Trial>(criterion, "", &snapshot, &inputs);
}

/// The slowest seek, a whole second past a snapshot, beside playing there from the start.
fn seeks(criterion: &mut Criterion) {
    for &game in GameId::ALL {
        let log = bot_match(game, 1, MAX_FRAMES);
        let file = Replay::encode(std::slice::from_ref(&log), 0);
        let open = || {
            let replay = Replay::from_bytes(black_box(&file)).unwrap();
            Playback::new(replay.logs()[0].clone()).unwrap()
        };
        let (mut playback, target) = (open(), log.frames() / CHUNK_FRAMES * CHUNK_FRAMES);
        let mut group = criterion.benchmark_group(format!("replay/{game}"));
        group.bench_function("open", |bencher| bencher.iter(open));
        group.bench_function("seek", |bencher| {
            bencher.iter(|| playback.seek(black_box(target)));
        });
        group.bench_function("seek-from-the-start", |bencher| {
            bencher.iter(|| state_at(&log, black_box(target)));
        });
    }
}

criterion_group!(benches, rollbacks, seeks);
criterion_main!(benches);
