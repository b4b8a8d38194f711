//! One seat's websocket, from its upgrade to its end.

use std::{
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        WebSocketUpgrade,
        ws::{Message, WebSocket},
    },
    response::Response,
};
use tokio::time::{sleep, timeout};

use super::{
    RoomService, SeatKey,
    room::{Outbox, Outgoing, SocketNumber},
};
use crate::{
    common::{
        Limit,
        client::Client,
        http::bad_request,
        quota::{Bucket, MINUTE, Pace},
    },
    protocol::{CloseReason, ErrorKind, Seat, SeatEvent, SeatId},
};

/// The default of 128 KiB would be nearly all that a waiting room costs. This grows when needed.
const READ_BUFFER_BYTES: usize = 1024;

/// How long a client gets to answer our close, so that a reset doesn't cost it the last event.
const FAREWELL: Duration = Duration::from_secs(1);

/// A socket is pinged at each check, and dropped once this many in a row found it silent.
const CHECKS_PER_SILENCE: u32 = 3;

pub(super) fn accept(
    upgrade: WebSocketUpgrade,
    service: Arc<RoomService>,
    client: Client,
    key: SeatKey,
    description: Option<Seat>,
) -> Response {
    let most = service.limits.count(Limit::MessageBytes);
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(0)
        .max_message_size(most)
        .max_frame_size(most)
        .on_upgrade(move |socket| async move {
            let attached = service
                .rooms
                .with_seat(key, |room| room.attach(key.seat, description));
            if let Some((number, outbox)) = attached.flatten() {
                let allowance = Bucket::full(Instant::now());
                let mut seat = SeatSocket {
                    service,
                    key,
                    number,
                    socket,
                    outbox,
                    allowance,
                };
                seat.run().await;
            }
            drop(client);
        })
}

struct SeatSocket {
    service: Arc<RoomService>,
    key: SeatKey,
    number: SocketNumber,
    socket: WebSocket,
    outbox: Outbox,
    allowance: Bucket,
}

/// How a socket ends.
enum End {
    /// It is broken, and can be told nothing.
    Dead,
    /// It answers no ping, as when its machine sleeps.
    Silent,
    /// It is closed in good order, after any last event.
    Close(Option<SeatEvent>),
    /// The server is stopping, and waits for no answer.
    Stopping,
}

impl SeatSocket {
    async fn run(&mut self) {
        let Err(end) = self.converse().await;
        if !matches!(end, End::Stopping) {
            let fell_silent = matches!(end, End::Silent);
            self.service
                .rooms
                .detach(self.key, self.number, fell_silent);
        }
        // Boxed so that a waiting socket doesn't carry the room for it.
        let _ = Box::pin(timeout(FAREWELL, self.close(end))).await;
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let check_every = self.service.limits.duration(Limit::SilenceSeconds) / CHECKS_PER_SILENCE;
        let mut check = pin!(sleep(check_every));
        let mut stopping = pin!(self.service.stop.requested());
        let mut silent_checks = 0;
        loop {
            let outgoing = tokio::select! {
                            biased;
                            outgoing = self.outbox.recv() => Some(match *outgoing.ok_or(End::Close(None))? {
                                Outgoing::Event(event) => encode(&event),
                                Outgoing::Frame(frame) => Message::binary(frame),
                            }),
                            () = &mut stopping => return Err(End::Stopping),
                            incoming = self.socket.recv() => {
                                silent_checks = 0;
                                check.set(sleep(check_every));
                                self.receive(incoming)?.as_ref().map(encode)
                            }
                            () = &mut check => {
                                silent_checks += 1;
                                if silent_checks == CHECKS_PER_SILENCE {
            return Err(End::Silent);
                                }
                                check.set(sleep(check_every));
                                Some(Message::Ping(Default::default()))
                            }
                        };
            if let Some(message) = outgoing {
                let sent = timeout(check_every, self.socket.send(message)).await;
                sent.map_err(|_| End::Silent)?.map_err(|_| End::Dead)?;
            }
        }
    }

    /// Acts on what the socket gave, and gives any answer.
    fn receive(
        &mut self,
        incoming: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<SeatEvent>, End> {
        let limits = &self.service.limits;
        let over = |kind, limit| End::Close(Some(SeatEvent::Error(limits.refusal(kind, limit))));
        let message = incoming.ok_or(End::Dead)?.map_err(|cause| {
            // axum hides the type of this error.
            if cause.to_string().contains("Message too long") {
                over(ErrorKind::TooLarge, Limit::MessageBytes)
            } else {
                End::Dead
            }
        })?;
        let (rooms, key) = (&self.service.rooms, self.key);
        if let Message::Binary(frame) = &message
            && let Some(frame) = SeatId::split_frame(frame)
            && self.service.forwarding
        {
            let limits = &rooms.0.forwarding;
            rooms.with_seat(key, |room| {
                room.forward(key.seat, self.number, frame, limits)
            });
            return Ok(None);
        }
        let amount = limits.get(Limit::SignalsPerMinute);
        let pace = Pace {
            amount,
            period: MINUTE,
        };
        if self.allowance.take(Instant::now(), pace, 1).is_err() {
            return Err(over(ErrorKind::RateLimited, Limit::SignalsPerMinute));
        }
        let parsed = match message {
            Message::Text(text) => serde_json::from_str(&text).map_err(bad_request),
            Message::Binary(_) if self.service.forwarding => {
                Err(bad_request("a frame starts with a seat's number"))
            }
            Message::Binary(_) => Err(bad_request("this server forwards no frames")),
            Message::Ping(_) | Message::Pong(_) => return Ok(None),
            Message::Close(_) => return Err(End::Close(None)),
        };
        rooms.0.messages.add(1);
        Ok(match parsed {
            Ok(message) => rooms
                .with_seat(key, |room| room.receive(key.seat, self.number, message))
                .flatten(),
            Err(refusal) => Some(SeatEvent::Error(refusal)),
        })
    }

    async fn close(&mut self, end: End) {
        let reason = CloseReason::ServerStopping;
        let (last, linger) = match end {
            End::Dead | End::Silent => return,
            End::Close(last) => (last, true),
            End::Stopping => (Some(SeatEvent::Closed { reason }), false),
        };
        for message in last.iter().map(encode).chain([Message::Close(None)]) {
            let _ = self.socket.send(message).await;
        }
        while linger && matches!(self.socket.recv().await, Some(Ok(_))) {}
    }
}

fn encode(event: &SeatEvent) -> Message {
    Message::text(serde_json::to_string(event).expect("an event is plain data"))
}
