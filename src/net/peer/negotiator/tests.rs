use super::*;
use crate::net::peer::signal::tests::{candidate, description};
use crate::net::{Channel, Path};

/// Speaks as matchbox does, and opens once it has heard a description and a candidate.
struct FakeHandshake {
    to_say: VecDeque<Signal>,
    heard: usize,
}

struct FakeLink;

impl Link for FakeLink {
    fn send(&mut self, _: Duration, _: Channel, _: &[u8]) {}
    fn receive(&mut self, _: Duration, _: Channel) -> Option<Vec<u8>> {
        None
    }
    fn is_closed(&mut self) -> bool {
        false
    }
    fn path(&self) -> Path {
        Path::Direct
    }
}

impl Handshake for FakeHandshake {
    fn start(_: &Ice, side: Side) -> Result<Self, NetError> {
        let offer = (side == Side::Caller).then(|| Signal::Offer(description("actpass")));
        Ok(Self {
            to_say: offer.into_iter().collect(),
            heard: 0,
        })
    }

    fn hear(&mut self, signal: PeerSignal) {
        self.heard += 1;
        if matches!(signal, PeerSignal::Offer(_)) {
            self.to_say.push_back(Signal::Answer(description("active")));
        }
        if self.heard == 1 {
            let line = "candidate:1 1 udp 1 10.0.0.1 5000 typ host";
            self.to_say.push_back(Signal::Candidate(candidate(line)));
        }
    }

    fn tried(&self) -> Tried {
        Tried::default()
    }

    fn speak(&mut self) -> Option<Signal> {
        self.to_say.pop_front()
    }

    fn progress(&mut self) -> Progress {
        match self.heard {
            0 | 1 => Progress::Trying,
            _ => Progress::Open(Box::new(FakeLink)),
        }
    }
}

/// A caller and an answerer, in that order, and what each has reported.
struct Pair {
    negotiators: [Negotiator<FakeHandshake>; 2],
    now: Duration,
    links: [u32; 2],
    misses: [u32; 2],
    offers: u32,
}

impl Pair {
    fn new() -> Self {
        let negotiators =
            [Side::Caller, Side::Answerer].map(|side| Negotiator::new(side, Ice::default()));
        Self {
            negotiators,
            now: Duration::ZERO,
            links: [0; 2],
            misses: [0; 2],
            offers: 0,
        }
    }

    /// Lets time pass, and delivers each signal as many times as `copies` says.
    fn run(&mut self, duration_ms: u64, copies: impl Fn(&NumberedSignal) -> usize) {
        for _ in 0..duration_ms / 10 {
            self.now += Duration::from_millis(10);
            for side in 0..2 {
                while let Some(event) = self.negotiators[side].poll(self.now, true) {
                    match event {
                        Negotiated::Linked(_) => self.links[side] += 1,
                        Negotiated::Missed(_) => self.misses[side] += 1,
                        Negotiated::Send(signal) => {
                            self.offers += u32::from(matches!(signal.step, Signal::Offer(_)));
                            for _ in 0..copies(&signal) {
                                self.negotiators[1 - side].hear(self.now, signal.clone());
                            }
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_wish_on_either_side_or_both_makes_one_link() {
    for wishes in [[true, false], [false, true], [true, true]] {
        let mut pair = Pair::new();
        pair.run(1000, |_| 2);
        assert_eq!(pair.offers, 0);
        for (negotiator, wanted) in pair.negotiators.iter_mut().zip(wishes) {
            negotiator.want(wanted);
        }
        pair.run(3000, |_| 2);
        pair.negotiators
            .iter_mut()
            .for_each(|negotiator| negotiator.want(false));
        pair.run(30_000, |_| 2);
        assert_eq!((pair.links, pair.misses, pair.offers), ([1, 1], [0, 0], 1));
    }
}

#[test]
fn a_peer_that_never_answers_or_connects_is_given_up_within_ten_seconds() {
    for answers in [false, true] {
        let mut pair = Pair::new();
        pair.negotiators[0].want(true);
        pair.run(9000, |signal| {
            usize::from(answers && !matches!(signal.step, Signal::Candidate(_)))
        });
        assert_eq!((pair.links, pair.misses[0]), ([0, 0], 1));
    }
}

#[test]
fn a_lost_answer_is_made_good_by_repeating() {
    let mut pair = Pair::new();
    pair.negotiators[0].want(true);
    pair.run(1000, |signal| {
        usize::from(!matches!(signal.step, Signal::Answer(_)))
    });
    assert_eq!(pair.links, [0, 0]);
    pair.negotiators[1].repeat();
    pair.run(100, |_| 1);
    assert_eq!((pair.links, pair.offers), ([1, 1], 1));
}

#[test]
fn a_candidate_that_overtakes_the_answer_is_kept() {
    let mut pair = Pair::new();
    let is_answer = |signal: &NumberedSignal| matches!(signal.step, Signal::Answer(_));
    pair.negotiators[0].want(true);
    pair.run(1000, |signal| usize::from(!is_answer(signal)));
    pair.negotiators[1].repeat();
    pair.run(100, |signal| usize::from(is_answer(signal)));
    assert_eq!(pair.links[0], 1);
}

#[test]
fn a_redial_succeeds_at_once_after_a_long_outage() {
    let mut pair = Pair::new();
    pair.negotiators[0].want(true);
    pair.run(45_000, |_| 0);
    pair.negotiators[0].reconnected();
    pair.run(600, |_| 1);
    assert_eq!(pair.links, [1, 1]);
}

#[test]
fn a_caller_that_was_restarted_is_answered() {
    let mut pair = Pair::new();
    for links in 1..=2 {
        pair.negotiators[0] = Negotiator::new(Side::Caller, Ice::default());
        pair.negotiators[0].want(true);
        pair.negotiators[1].reconnected();
        pair.run(1000, |_| 1);
        assert_eq!(pair.links, [links; 2]);
    }
}

#[test]
fn of_a_burst_of_offers_only_the_first_and_the_newest_are_dialled() {
    let mut negotiator = Negotiator::<FakeHandshake>::new(Side::Answerer, Ice::default());
    let mut answered = Vec::new();
    for step in 1..=100 {
        let now = Duration::from_millis(10 * u64::from(step));
        negotiator.hear(
            now,
            NumberedSignal {
                dial: step.min(20),
                step: Signal::Offer(description("actpass")),
            },
        );
        negotiator.hear(
            now,
            NumberedSignal {
                dial: 1000,
                step: Signal::Offer("junk".into()),
            },
        );
        while let Some(event) = negotiator.poll(now, true) {
            if let Negotiated::Send(NumberedSignal {
                dial,
                step: Signal::Answer(_),
            }) = event
            {
                answered.push(dial);
            }
        }
    }
    assert_eq!(answered, [1, 20]);
}

#[test]
fn a_crowd_of_local_addresses_leaves_room_for_a_public_one() {
    let mut negotiator = Negotiator::<FakeHandshake>::new(Side::Answerer, Ice::default());
    let mut hear = |step| negotiator.hear(Duration::ZERO, NumberedSignal { dial: 1, step });
    hear(Signal::Offer(description("actpass")));
    let local = (0..100).map(|n| format!("172.17.{n}.1 5000 typ host"));
    for address in local.chain(["203.0.113.1 5000 typ srflx".into()]) {
        hear(Signal::Candidate(candidate(&format!(
            "candidate:1 1 udp 1 {address}"
        ))));
    }
    let kept = negotiator.attempt.unwrap().candidates;
    assert_eq!(kept.len(), MAX_CANDIDATES + 1);
    assert_eq!(kept[MAX_CANDIDATES].kind, Kind::Public);
}
