//! Four hunters in four processes, beside a duel of the same game on the worst of their lines.

use std::time::Instant;

use super::lab::{Lab, Line, Machine};
use super::{FRAMES, smoothness, start_ours};

/// Each guest's round trip to the host, the loss on every line, and the most that may stall.
const PARTIES: [([u32; 3], u32, &str); 2] = [([40, 100, 200], 5, "none"), ([200; 3], 10, "0.5%")];

fn line(rtt_ms: u32, loss_percent: u32) -> Line {
    Line {
        rtt_ms,
        jitter_ms: rtt_ms / 10,
        loss_percent,
    }
}

pub fn measure() {
    println!(
        "\n| round trips / loss | stalled | target | a duel | guest kB/s (target 16) | host (48) | a duel | speed |\n{}|",
        "| --- ".repeat(8)
    );
    for (rtts_ms, loss_percent, target) in PARTIES {
        let duel = smoothness(line(rtts_ms[2], loss_percent), "ghost-yard", start_ours);
        let lab = Lab::new();
        let guests = rtts_ms.map(|rtt_ms| lab.distant(line(rtt_ms, loss_percent)));
        let machines = Vec::from_iter([lab.machine()].into_iter().chain(guests));
        let mut players = vec![machines[0].player(&format!(
            "host --listen 9000 --game ghost-yard --players 4 --frames {FRAMES}"
        ))];
        let join = format!(
            "join {}:9000/{}",
            machines[0].ip(),
            players[0].text("room", "code")
        );
        players.extend(machines[1..].iter().map(|guest| guest.player(&join)));

        let meter = || {
            (
                Instant::now(),
                Vec::from_iter(machines.iter().map(Machine::bytes)),
            )
        };
        players
            .iter_mut()
            .for_each(|player| drop(player.event("started")));
        let (began, before) = meter();
        let results = Vec::from_iter(players.iter_mut().map(|player| player.event("finished")));
        let (ended, after) = meter();
        assert!(
            results
                .iter()
                .all(|it| it["checksum"] == results[0]["checksum"])
        );
        assert!(
            players[0].events_so_far("left").is_empty(),
            "a bot took over"
        );

        let seconds = (ended - began).as_secs_f64();
        let busier_way = |member: usize| {
            let bytes = [0, 1].map(|way| after[member][way] - before[member][way]);
            bytes[0].max(bytes[1]) as f64 / 1000.0 / seconds
        };
        let stalled = results
            .iter()
            .map(|it| it["stalled_frames"].as_f64().unwrap());
        let stalled = stalled.fold(0.0, f64::max);
        println!(
            "| {rtts_ms:?} ms / {loss_percent}% | {:.2}% | {target} | {:.2}% | {:.1} | {:.1} | {:.1} | {:.0}% |",
            100.0 * stalled / (stalled + f64::from(FRAMES)),
            duel.stalled_percent,
            (1..4).map(busier_way).fold(0.0, f64::max),
            busier_way(0),
            duel.kilobytes_per_second,
            100.0 * f64::from(FRAMES) / 60.0 / seconds,
        );
    }
}
