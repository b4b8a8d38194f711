//! Puts a session's notices into words or JSON, with or without a window.

use serde_json::json;

use crate::cli::output::{named, verdict_in_words};
use crate::cli::{Failure, Output};
use crate::net::{Awaited, Path, Transport};
use crate::replay::{Ending, Verdict};
use crate::session::{MatchResult, Night, Notice};
use crate::sim::Slot;

/// Prints a notice. One that ends the session badly is given back as the failure.
pub fn announce(notice: &Notice, output: Output) -> Result<(), Failure> {
    match notice {
        Notice::RoomOpened { code, url } => {
            let link = url
                .as_ref()
                .map_or(String::new(), |url| format!(" or open {url}"));
            let text = format!("Room {code}. Friends can run `verbena join {code}`{link}.");
            output.event(json!({"event": "room", "code": code, "url": url}), text);
        }
        Notice::Warning(error) => output.event(
            json!({"event": "warning", "kind": error.kind(), "message": error.to_string()}),
            format_args!("Still waiting, but {error}."),
        ),
        Notice::BrokersBack => output.event(
            json!({"event": "reachable"}),
            "A broker answers, so the code works from anywhere.",
        ),
        Notice::Invite(text) => output.event(
            json!({"event": "invite", "text": text}),
            format_args!(
                "Send this invite to your friend, then paste their reply here:\n\n{text}\n"
            ),
        ),
        Notice::Reply(text) => output.event(
            json!({"event": "reply", "text": text}),
            format_args!("Send this reply back to the host:\n\n{text}\n"),
        ),
        Notice::Waiting(awaited) => {
            let who = match awaited {
                Awaited::Host => "host",
                Awaited::Server => "server",
            };
            output.event(
                json!({"event": "waiting", "for": who}),
                format_args!("Waiting for the {who}."),
            );
        }
        Notice::Started { game, players, own } => {
            let seats = own.unwrap_or_else(|| Slot::up_to(*players).collect());
            let seat = own.and_then(|own| own.first().copied());
            let verb = if seats.is_empty() {
                "Watching"
            } else {
                "Playing"
            };
            output.event(
                json!({"event": "started", "game": game.name(), "seat": seat, "seats": seats, "players": players}),
                format_args!("{verb} {game}."),
            );
        }
        Notice::Arrived { name } => output.event(
            json!({"event": "arrived", "name": name}),
            format_args!("{} has joined.", someone(name)),
        ),
        Notice::Departed { name } => output.event(
            json!({"event": "departed", "name": name}),
            format_args!("{} has gone.", someone(name)),
        ),
        Notice::Left { slot, frame } => output.event(
            json!({"event": "left", "seat": slot, "frame": frame}),
            format_args!("A bot plays for player {}.", slot.index() + 1),
        ),
        Notice::Returned { slot, frame } => output.event(
            json!({"event": "returned", "seat": slot, "frame": frame}),
            format_args!("Player {} is back.", slot.index() + 1),
        ),
        Notice::Interrupted { frame } => output.event(
            json!({"event": "interrupted", "frame": frame}),
            "The connection is silent. Waiting for it to come back.",
        ),
        Notice::Resumed { frame } => output.event(
            json!({"event": "resumed", "frame": frame}),
            "The connection is back.",
        ),
        Notice::Finished(result) => finished(result, output),
        Notice::NightEnded(night) => night_ended(night, output),
        Notice::Chat {
            slot, name, text, ..
        } => {
            let speaker = slot.map_or(someone(name).into(), |it| {
                format!("Player {}", it.index() + 1)
            });
            output.event(
                json!({"event": "chat", "seat": slot, "text": text}),
                format_args!("{speaker}: {text}"),
            );
        }
        Notice::Desync {
            game,
            frame,
            fields,
            report,
        } => {
            output.event(
                json!({"event": "desync", "game": game.name(), "frame": frame, "fields": fields, "report": report.as_ref().ok()}),
                format_args!("Frame {frame} differs in: {}", fields.join(", ")),
            );
            let report = match report {
                Ok(path) => format!("the report is {path}"),
                Err(cause) => format!("no report could be saved: {cause}"),
            };
            return Err(Failure::new(
                "desync",
                format!("the two games fell out of step; {report}"),
            ));
        }
        Notice::BadReply(error) => {
            output.remark(format_args!("Still waiting for the reply: {error}"))
        }
        Notice::NotRecorded(cause) => output.remark(format_args!(
            "warning: the replay is not being saved: {cause}"
        )),
        Notice::NoTicket(cause) => output.remark(format_args!(
            "warning: after a crash there will be no way back into this party: {cause}"
        )),
        Notice::Failed(error) | Notice::RoomFailed(error) | Notice::Abandoned(error) => {
            return Err(error.clone().into());
        }
        Notice::Admitted | Notice::Proposed => {}
    }
    Ok(())
}

fn someone(name: &str) -> &str {
    if name.is_empty() { "Someone" } else { name }
}

fn night_ended(night: &Night, output: Output) {
    let (ranks, tickets) = (night.ranks(), night.tickets());
    let names = Vec::from_iter(night.entrants.iter().map(|it| it.person.recorded_name()));
    let awards = night.awards().into_iter();
    let awards =
        awards.map(|it| json!({"for": it.merit.name(), "person": it.entrant, "count": it.count}));
    let mut order = Vec::from_iter(0..names.len());
    order.sort_by_key(|&index| ranks[index]);
    let lines = order.into_iter().map(|index| {
        let name = named(&names[index], index);
        format!("\n{:>3}. {name}, {} tickets", ranks[index], tickets[index])
    });
    let (matches, lines) = (night.played.len(), String::from_iter(lines));
    output.event(
        json!({
            "event": "night", "tickets": tickets, "ranks": ranks, "names": names,
            "matches": matches, "awards": Vec::from_iter(awards),
        }),
        format_args!("The night is over, after {matches} matches.{lines}"),
    );
}

fn finished(result: &MatchResult, output: Output) {
    let MatchResult {
        game,
        frames,
        scores,
        checksum,
        ..
    } = result;
    let winner = result.winner().map(Slot::index);
    let mut object = json!({
        "event": "finished", "game": game.name(), "frames": frames, "scores": scores,
        "names": result.names, "ranks": result.ranks, "winner": winner, "checksum": checksum.to_string(),
    });
    if let Some(link) = result.link {
        object["path"] = json!(if link.path == Path::Relay {
            "relay"
        } else {
            "direct"
        });
        object["transport"] = json!(match link.transport {
            Transport::Udp => "udp",
            Transport::Tcp => "tcp",
        });
        object["rtt_ms"] = json!(link.rtt_ms);
        object["input_delay"] = json!(link.input_delay);
        object["rollbacks"] = json!(link.rollbacks);
        object["stalled_frames"] = json!(link.stalled_frames);
        object["reconnects"] = json!(link.reconnects);
    }
    let how = if matches!(result.ending, Ending::Forfeit(_)) {
        " by forfeit"
    } else {
        ""
    };
    let verdict = verdict_in_words(&Verdict::of(Some(&result.ranks)), &result.names) + how;
    let scores = Vec::from_iter(scores.iter().map(i32::to_string)).join(" to ");
    output.event(
        object,
        format_args!("{verdict}, {scores}, after {frames} frames of {game}. Checksum {checksum}."),
    );
}
