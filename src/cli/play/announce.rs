//! Puts a session's notices into words or JSON, with or without a window.

use serde_json::json;

use crate::cli::{Failure, Output};
use crate::net::{Path, Transport};
use crate::replay::Ending;
use crate::session::{MatchResult, Notice};
use crate::sim::Seat;

/// Prints a notice. One that ends the session badly is given back as the failure.
pub fn announce(notice: &Notice, output: Output) -> Result<(), Failure> {
    match notice {
        Notice::RoomOpened { code, url } => {
            let link = url
                .as_ref()
                .map_or(String::new(), |url| format!(" or open {url}"));
            let text = format!("Room {code}. Your rival can run `verbena join {code}`{link}.");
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
        Notice::Started { game, seat } => output.event(
            json!({"event": "started", "game": game.name(), "seat": seat.map(Seat::index)}),
            format_args!("Playing {game}."),
        ),
        Notice::Interrupted { frame } => output.event(
            json!({"event": "interrupted", "frame": frame}),
            "The connection is silent. Waiting up to a minute for it.",
        ),
        Notice::Resumed { frame } => output.event(
            json!({"event": "resumed", "frame": frame}),
            "The connection is back.",
        ),
        Notice::Finished(result) => finished(result, output),
        Notice::Chat { seat, text } => output.event(
            json!({"event": "chat", "seat": seat.index(), "text": text}),
            format_args!("Player {}: {text}", seat.index() + 1),
        ),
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
        Notice::Failed(error) => return Err(error.clone().into()),
        Notice::Met | Notice::Proposed => {}
    }
    Ok(())
}

fn finished(result: &MatchResult, output: Output) {
    let MatchResult {
        game,
        frames,
        scores,
        checksum,
        ..
    } = result;
    let winner = result.outcome.winner().map(Seat::index);
    let mut object = json!({
        "event": "finished", "game": game.name(), "frames": frames, "scores": scores,
        "winner": winner, "checksum": checksum.to_string(),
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
    let verdict = winner.map_or("A draw".to_owned(), |seat| {
        format!("Player {} wins{how}", seat + 1)
    });
    let [first, second] = scores;
    output.event(
        object,
        format_args!(
            "{verdict}, {first} to {second}, after {frames} frames of {game}. Checksum {checksum}."
        ),
    );
}
