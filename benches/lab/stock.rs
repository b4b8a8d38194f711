//! The baseline: the same game and bots on matchbox's own ggrs adapter, with the pacing of
//! ggrs's example game.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use ggrs::{GgrsError, GgrsRequest, P2PSession, PlayerType, SessionBuilder, SessionState};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, RtcIceServerConfig, SignalingError, Signaller,
    SignallerBuilder, WebRtcSocket,
};
use serde_json::json;
use verbena::bots::{Bot, Level};
use verbena::sim::{GameId, Input, Seat, Setup, Simulation};

use super::FRAMES;

/// The `place` of the peer that waits for the other.
pub const HOST: &str = "host";
const PORT: u16 = 9000;
const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const POLL_GAP: Duration = Duration::from_millis(4);

struct Config;

impl ggrs::Config for Config {
    type Input = Input;
    type InputPredictor = ggrs::PredictRepeatLast;
    type State = Simulation;
    type Address = PeerId;
}

fn rival() -> PeerId {
    PeerId(Default::default())
}

/// Plays until it is killed, as the host or against the one at `place`.
pub fn play(game: &str, [window_frames, delay_frames]: [usize; 2], place: &str) {
    let seat = if place == HOST {
        Seat::First
    } else {
        Seat::Second
    };
    let mut socket = connect(place);
    let never = Duration::from_secs(3600);
    let session = SessionBuilder::<Config>::new()
        .with_max_prediction_window(window_frames)
        .with_input_delay(delay_frames)
        .with_disconnect_timeout(never)
        .add_player(PlayerType::Local, seat.index())
        .and_then(|builder| builder.add_player(PlayerType::Remote(rival()), seat.rival().index()))
        .and_then(|builder| builder.start_p2p_session(socket.take_channel(1).unwrap()));
    run(session.unwrap(), GameId::named(game).unwrap(), seat);
}

fn run(mut session: P2PSession<Config>, game: GameId, seat: Seat) {
    while session.current_state() != SessionState::Running {
        session.poll_remote_clients();
        std::thread::sleep(POLL_GAP);
    }
    println!("{}", json!({"event": "started"}));
    let mut simulation = Setup::new(game, 1).start();
    let mut bot = Bot::new(game, Level::Normal, seat, seat.index() as u64);
    let (mut due, mut stalled_frames, mut input) = (Instant::now(), 0, None);
    loop {
        std::thread::sleep(POLL_GAP);
        session.poll_remote_clients();
        while Instant::now() >= due {
            due += if session.frames_ahead() > 0 {
                FRAME * 11 / 10
            } else {
                FRAME
            };
            let before = simulation.frame();
            let held = *input.get_or_insert_with(|| bot.input(&simulation, &simulation));
            session.add_local_input(seat.index(), held).unwrap();
            let requests = match session.advance_frame() {
                Err(GgrsError::PredictionThreshold) => Vec::new(),
                requests => requests.unwrap(),
            };
            for request in requests {
                handle(request, &mut simulation);
            }
            match simulation.frame() == before {
                true => stalled_frames += 1,
                false => input = None,
            }
            // By time, since on a bad line it could take many minutes to play as many frames.
            let frames = simulation.frame();
            if frames + stalled_frames == FRAMES {
                println!(
                    "{}",
                    json!({"event": "finished", "stalled_frames": stalled_frames, "frames": frames})
                );
            }
        }
    }
}

fn handle(request: GgrsRequest<Config>, simulation: &mut Simulation) {
    match request {
        GgrsRequest::SaveGameState { cell, frame } => {
            cell.save(frame, Some(simulation.clone()), None)
        }
        GgrsRequest::LoadGameState { cell, .. } => *simulation = cell.load().unwrap(),
        GgrsRequest::AdvanceFrame { inputs } => simulation.step([inputs[0].0, inputs[1].0]),
    }
}

fn connect(place: &str) -> WebRtcSocket {
    let (mut socket, message_loop) = WebRtcSocket::builder(place)
        .ice_server(RtcIceServerConfig {
            urls: Vec::new(),
            username: None,
            credential: None,
        })
        .signaller_builder(Arc::new(OverTcp))
        .add_reliable_channel()
        .add_unreliable_channel()
        .build();
    std::thread::spawn(|| futures::executor::block_on(message_loop));
    futures::executor::block_on(async {
        socket.next().await;
        // Without this greeting the unreliable channel often turns reliable, which would flatter us.
        socket.channel_mut(0).send(vec![0].into(), rival());
        socket.channel_mut(0).next().await;
    });
    socket
}

/// Passes the handshake straight between the two peers, a line of JSON for each signal.
#[derive(Debug)]
struct OverTcp;

struct Connection {
    stream: TcpStream,
    events: UnboundedReceiver<PeerEvent>,
}

#[async_trait]
impl SignallerBuilder for OverTcp {
    async fn new_signaller(
        &self,
        _: Option<u16>,
        place: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let (sender, events) = unbounded();
        let stream = if place == HOST {
            let listener = TcpListener::bind(("0.0.0.0", PORT)).unwrap();
            println!("{}", json!({"event": "room"}));
            sender.unbounded_send(PeerEvent::NewPeer(rival())).unwrap();
            listener.accept().unwrap().0
        } else {
            TcpStream::connect((place, PORT)).unwrap()
        };
        stream.set_nodelay(true).unwrap();
        let lines = BufReader::new(stream.try_clone().unwrap()).lines();
        std::thread::spawn(move || {
            for data in lines.map_while(|line| serde_json::from_str(&line.ok()?).ok()) {
                let _ = sender.unbounded_send(PeerEvent::Signal {
                    sender: rival(),
                    data,
                });
            }
        });
        Ok(Box::new(Connection { stream, events }))
    }
}

#[async_trait]
impl Signaller for Connection {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = request {
            self.stream
                .write_all(format!("{}\n", json!(data)).as_bytes())
                .unwrap();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        self.events
            .next()
            .await
            .ok_or(SignalingError::StreamExhausted)
    }
}
