//! Keeps two peers level in time by nudging the step rate, which nobody sees. Skipping frames, as
//! ggrs suggests, stutters.

/// Positions and leads travel in this many parts of a frame.
const PARTS_PER_FRAME: f64 = 8.0;
/// Each packet moves the average lead by this share, which evens out jitter in about half a second.
const SMOOTHING: f64 = 0.04;
/// A lead of one frame slows a peer by 1%, up to 2%.
const NUDGE_PER_FRAME: f64 = 0.01;
const MAX_NUDGE: f64 = 0.02;
/// A hitch can put a peer far ahead, where it rolls back deeply. Beyond this it brakes harder.
const FAR_FRAMES: f64 = 4.0;
const MAX_BRAKE: f64 = 0.1;

/// Each peer seems ahead of the other by the one-way trip. Half the difference between the two
/// leads is how far one really is ahead, with no need to know that trip.
#[derive(Default)]
pub(super) struct Pacer {
    lead_frames: Option<f64>,
    peer_lead_frames: Option<f64>,
}

impl Pacer {
    /// A position in frames, as it travels.
    pub fn encode(frames: f64) -> i32 {
        (frames * PARTS_PER_FRAME).round() as i32
    }

    pub fn decode(parts: i32) -> f64 {
        f64::from(parts) / PARTS_PER_FRAME
    }

    /// Our lead as it travels, once known.
    pub fn lead(&self) -> Option<i32> {
        self.lead_frames.map(Self::encode)
    }

    /// Takes how far we have `seen` ourselves to be ahead of the peer's newest packet, and its lead.
    pub fn observe(&mut self, seen: f64, peer_lead: Option<i32>) {
        let lead = self.lead_frames.get_or_insert(seen);
        *lead += (seen - *lead) * SMOOTHING;
        self.peer_lead_frames = peer_lead.map(Self::decode);
    }

    /// The step rate, where 1 is the usual speed.
    pub fn rate(&self) -> f64 {
        let leads = self.lead_frames.zip(self.peer_lead_frames);
        let ahead = leads.map_or(0.0, |(ours, theirs)| (ours - theirs) / 2.0);
        let nudge = (ahead * NUDGE_PER_FRAME).clamp(-MAX_NUDGE, MAX_NUDGE);
        let brake = ((ahead.abs() - FAR_FRAMES) * NUDGE_PER_FRAME).clamp(0.0, MAX_BRAKE);
        1.0 - nudge - brake.copysign(ahead)
    }
}
