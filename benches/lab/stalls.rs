//! Duels on bad lines, beside the stock adapter both as it comes and with our window and delay.

use super::lab::{Line, Machine, Program};
use super::{Smoothness, smoothness, start_ours, stock};

/// Round trip, jitter and loss, the delay that the game chooses there, and the most that may stall.
const LINES: [(u32, u32, u32, usize, &str); 5] = [
    (100, 10, 5, 1, "none"),
    (250, 30, 10, 3, "0.5%"),
    (200, 50, 15, 2, "1%"),
    (300, 40, 15, 3, "none"),
    (400, 60, 20, 3, "none"),
];
const OUR_WINDOW_FRAMES: usize = 30;
/// The window and the delay of ggrs's example.
const USUAL: [usize; 2] = [8, 2];

pub fn measure() {
    println!(
        "\n| game | round trip / jitter / loss | stalled | stock | stock, our window | target \
         | kB/s (target 16) | stock | stock, our window | our delay | our speed |\n{}|",
        "| --- ".repeat(11)
    );
    for (rtt_ms, jitter_ms, loss_percent, delay_frames, target) in LINES {
        let line = Line {
            rtt_ms,
            jitter_ms,
            loss_percent,
        };
        let row = |game: &str| {
            let [ours, usual, widened] = side_by_side(line, game, delay_frames);
            println!(
                "| {game} | {rtt_ms} ms / {jitter_ms} / {loss_percent}% | {:.2}% | {:.2}% | {:.2}% | {target} \
                 | {:.1} | {:.1} | {:.1} | {} | {:.0}% |",
                ours.stalled_percent,
                usual.stalled_percent,
                widened.stalled_percent,
                ours.kilobytes_per_second,
                usual.kilobytes_per_second,
                widened.kilobytes_per_second,
                ours.input_delay,
                ours.speed_percent,
            );
        };
        std::thread::scope(|scope| {
            scope.spawn(|| row("molehole"));
            row("ghost-yard");
        });
    }
}

/// Ours, the stock adapter as it comes, and the stock adapter with our window and delay.
fn side_by_side(line: Line, game: &str, delay_frames: usize) -> [Smoothness; 3] {
    std::thread::scope(|scope| {
        let [usual, widened] = [USUAL, [OUR_WINDOW_FRAMES, delay_frames]].map(|frames| {
            let start =
                move |machines: &[Machine; 2], game: &str| start_stock(machines, game, frames);
            scope.spawn(move || smoothness(line, game, start))
        });
        let ours = smoothness(line, game, start_ours);
        [ours, usual.join().unwrap(), widened.join().unwrap()]
    })
}

fn start_stock([here, there]: &[Machine; 2], game: &str, frames: [usize; 2]) -> [Program; 2] {
    let start = |machine: &Machine, place: &str| {
        let mut command = machine.command(std::env::current_exe().unwrap());
        command.args(["stock-peer", game]);
        command.args(frames.map(|it| it.to_string())).arg(place);
        Program::start(command)
    };
    let mut host = start(here, stock::HOST);
    host.event("room");
    [host, start(there, &here.ip())]
}
