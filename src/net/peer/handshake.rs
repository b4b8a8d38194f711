//! One attempt at a connection: a matchbox socket whose signaling server is a pair of queues.

use std::sync::{Arc, Mutex};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerRequest, PeerSignal, RtcIceServerConfig, SignalingError, Signaller,
    SignallerBuilder, WebRtcSocket,
};

use super::candidate::Candidate;
use super::gathering::Gathering;
use super::pump::{Inbox, Outlet, Pump, hang_up_signal, the_peer};
use super::signal::shortened_description;
use super::webrtc_link::WebRtcLink;
use super::{Ice, Side, Signal};
use crate::net::system::{self};
use crate::net::{Link, NetError, Tried};
use crate::platform::Shared;

/// How an attempt stands.
pub enum Progress {
    Trying,
    Open(Box<dyn Link>),
    Failed,
}

/// An attempt at a connection. Tests of [`Negotiator`](super::Negotiator) stand in for the real one.
pub trait Handshake: Sized {
    fn start(ice: &Ice, side: Side) -> Result<Self, NetError>;
    /// Passes on a signal from the peer, which has been checked.
    fn hear(&mut self, signal: PeerSignal);
    /// The next signal for the peer.
    fn speak(&mut self) -> Option<Signal>;
    fn progress(&mut self) -> Progress;
    /// This side's ways through its router, so far.
    fn tried(&self) -> Tried;
}

pub struct WebRtcHandshake {
    heard: UnboundedSender<PeerEvent>,
    spoken: UnboundedReceiver<PeerSignal>,
    gathering: Gathering,
    /// Until it is open and handed out.
    link: Option<WebRtcLink>,
}

impl Handshake for WebRtcHandshake {
    fn start(ice: &Ice, side: Side) -> Result<Self, NetError> {
        system::check_webrtc()?;
        let (heard, events) = unbounded();
        let (requests, spoken) = unbounded();
        if side == Side::Caller {
            // matchbox makes an offer to each newcomer.
            let _ = heard.unbounded_send(PeerEvent::NewPeer(the_peer()));
        }
        let (mut socket, message_loop) = WebRtcSocket::builder("")
            // Always set, since the default names public STUN servers.
            .ice_server(RtcIceServerConfig {
                urls: ice.urls(),
                username: ice.username.clone(),
                credential: ice.credential.clone(),
            })
            .signaller_builder(Arc::new(Handover(Mutex::new(Some(Queues {
                events,
                requests,
            })))))
            .signaling_keep_alive_interval(None)
            .add_reliable_channel()
            .add_unreliable_channel()
            .build();
        let [(reliable, reliable_in), (unreliable, unreliable_in)] = [0, 1].map(|index| {
            let (sender, receiver) = socket.take_channel(index).expect("added above").split();
            (Outlet(sender), receiver)
        });
        let inbox = Shared::<Inbox>::default();
        let (hang_up, hung_up) = hang_up_signal();
        let pump = Pump {
            socket,
            reliable_out: reliable.clone(),
            reliable_in,
            unreliable_in,
            _unreliable_out: unreliable.clone(),
            inbox: inbox.clone(),
            hung_up,
        };
        system::spawn(pump.run(message_loop));
        let link = Some(WebRtcLink {
            reliable,
            unreliable,
            inbox,
            _hang_up: hang_up,
            mapping: None,
        });
        Ok(Self {
            heard,
            spoken,
            gathering: Gathering::start(ice),
            link,
        })
    }

    fn hear(&mut self, data: PeerSignal) {
        let _ = self.heard.unbounded_send(PeerEvent::Signal {
            sender: the_peer(),
            data,
        });
    }

    fn speak(&mut self) -> Option<Signal> {
        while self.gathering.is_ready()
            && let Ok(signal) = self.spoken.try_recv()
        {
            let chosen = match signal {
                PeerSignal::Offer(sdp) => return Some(Signal::Offer(shortened_description(&sdp))),
                PeerSignal::Answer(sdp) => {
                    return Some(Signal::Answer(shortened_description(&sdp)));
                }
                PeerSignal::IceCandidate(json) => {
                    Candidate::read(&json).and_then(|own| self.gathering.choose(own))
                }
            };
            if let Some(candidate) = chosen {
                return Some(Signal::Candidate(candidate.for_peer()));
            }
        }
        Some(Signal::Candidate(self.gathering.mapped()?.for_peer()))
    }

    fn tried(&self) -> Tried {
        self.gathering.tried
    }

    fn progress(&mut self) -> Progress {
        if let Some(mut link) = self.link.take_if(|link| link.inbox.lock().opened) {
            link.mapping = self.gathering.take_mapping();
            return Progress::Open(Box::new(link));
        }
        match &self.link {
            Some(link) if !link.inbox.lock().unread.ended => Progress::Trying,
            _ => Progress::Failed,
        }
    }
}

#[derive(Debug)]
struct Queues {
    events: UnboundedReceiver<PeerEvent>,
    requests: UnboundedSender<PeerSignal>,
}

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl Signaller for Queues {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            let _ = self.requests.unbounded_send(data);
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.events.next().await {
            Some(event) => Ok(event),
            // The link outlives its dial, and matchbox need never know that signaling is over.
            None => std::future::pending().await,
        }
    }
}

/// Gives matchbox the [`Queues`] when it asks for a signaller, which it does once.
#[derive(Debug)]
struct Handover(Mutex<Option<Queues>>);

#[cfg_attr(not(target_arch = "wasm32"), async_trait)]
#[cfg_attr(target_arch = "wasm32", async_trait(?Send))]
impl SignallerBuilder for Handover {
    async fn new_signaller(
        &self,
        _attempts: Option<u16>,
        _url: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        match self.0.lock().ok().and_then(|mut queues| queues.take()) {
            Some(queues) => Ok(Box::new(queues)),
            None => Err(SignalingError::UserImplementationError(
                "asked twice".into(),
            )),
        }
    }
}
