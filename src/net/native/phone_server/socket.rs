//! Carries messages between a phone's websocket and its link, within limits.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures::{SinkExt, StreamExt};
use tokio::time::{Instant, sleep_until, timeout};

use crate::net::PhoneLink;

/// A name in any script is the longest thing that a page says.
pub const MAX_MESSAGE_BYTES: usize = 1024;
/// A stick is read at most 120 times a second. More than this is read late, and not dropped.
pub const MESSAGES_A_SECOND: u32 = 400;
const SENDING_TIME: Duration = Duration::from_secs(5);

pub fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .read_buffer_size(4 * MAX_MESSAGE_BYTES)
}

/// Ends when either side hangs up, or the phone sends what no page does.
pub async fn carry(websocket: WebSocket, link: PhoneLink) {
    let PhoneLink {
        mut incoming,
        mut outgoing,
    } = link;
    let (mut to_phone, mut from_phone) = websocket.split();
    let hear = async {
        'hearing: loop {
            let next_second = Instant::now() + Duration::from_secs(1);
            for _ in 0..MESSAGES_A_SECOND {
                let Some(Ok(Message::Text(text))) = from_phone.next().await else {
                    break 'hearing;
                };
                // If the game has hung up, its last words are still to be sent.
                let _ = outgoing.send(text.to_string()).await;
            }
            sleep_until(next_second).await;
        }
    };
    let tell = async {
        let messages = incoming.by_ref().map(Message::text);
        let mut messages = messages.chain(futures::stream::iter([Message::Close(None)]));
        while let Some(message) = messages.next().await {
            if !matches!(
                timeout(SENDING_TIME, to_phone.send(message)).await,
                Ok(Ok(()))
            ) {
                return;
            }
        }
        // Closing with bytes unread would reset the connection, and could lose those words.
        tokio::time::sleep(Duration::from_secs(1)).await;
    };
    tokio::select! {
        () = hear => {}
        () = tell => {}
    }
}
