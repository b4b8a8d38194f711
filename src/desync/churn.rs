//! What befalls the members of one test match: they leave, crash, freeze, lose their links and come
//! back.
//!
//! Guests' mishaps overlap freely. The host crashes only while all guests are in play, since a party
//! promises to survive any one machine's crash, not two that alone held the same input.

use std::ops::Range;
use std::time::Duration;

use super::plan::pick;
use super::{Activity, SimulatedParty, SimulatedPath};
use crate::session::{Frontend, Phase, Profile, Request, Session};
use crate::sim::Rng;

/// Mishaps are drawn for this long, which outlasts nearly every match.
const HORIZON: Duration = Duration::from_secs(600);
/// Time for a host that has restarted to hear from all its guests.
const RECOVERY: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// Its game is killed, and started again.
    Crash,
    /// It leaves on purpose, and joins again.
    Leave,
    Freeze,
    Hide,
    CutBothWays,
    /// It hears the host, but isn't heard.
    CutUp,
    CutDown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mishap {
    pub member: usize,
    pub trouble: Trouble,
    pub time: Range<Duration>,
}

fn millis(rng: &mut Rng, least: i32, most: i32) -> Duration {
    Duration::from_millis(rng.between(least, most) as u64)
}

/// Some end before a bot takes over, some just as it does, and some long after.
fn length(rng: &mut Rng) -> Duration {
    match rng.below(3) {
        0 => millis(rng, 50, 2_500),
        1 => millis(rng, 2_500, 3_600),
        _ => millis(rng, 3_600, 12_000),
    }
}

/// The mishaps of a party of `members`, in order. A duel ends if anyone leaves.
pub fn draw(rng: &mut Rng, members: usize, is_duel: bool) -> Vec<Mishap> {
    use Trouble::*;
    let troubles = [
        Crash,
        Crash,
        Freeze,
        Hide,
        CutBothWays,
        CutUp,
        CutDown,
        Leave,
    ];
    let troubles = &troubles[..troubles.len() - usize::from(is_duel)];
    let (mut mishaps, mut calm_from) = (Vec::new(), Duration::ZERO);
    while calm_from < HORIZON {
        let start = calm_from + millis(rng, 500, 9_000);
        let is_hosts = rng.chance(25);
        for member in if is_hosts { 0..1 } else { 1..members } {
            let trouble = pick(rng, if is_hosts { &troubles[..4] } else { troubles });
            let from = start + millis(rng, 0, 4_000) * rng.below(2);
            let time = from..from + length(rng);
            if is_hosts || rng.chance(60) {
                calm_from =
                    calm_from.max(time.end + RECOVERY * u32::from(is_hosts && trouble == Crash));
                mishaps.push(Mishap {
                    member,
                    trouble,
                    time,
                });
            }
        }
        calm_from = calm_from.max(start);
    }
    mishaps.sort_by_key(|mishap| mishap.time.start);
    mishaps
}

/// Makes the cuts among `mishaps` part of a `member`'s line, in the place of any others.
pub fn cut(line: &mut SimulatedPath, member: usize, mishaps: &[Mishap]) {
    let cuts = |one_way: Trouble| {
        let theirs = mishaps.iter().filter(|mishap| mishap.member == member);
        let cuts = theirs.filter(|it| [Trouble::CutBothWays, one_way].contains(&it.trouble));
        cuts.map(|mishap| mishap.time.clone()).collect()
    };
    (line.up.cuts, line.down.cuts) = (cuts(Trouble::CutUp), cuts(Trouble::CutDown));
}

/// Brings the other mishaps about, each at its time.
pub struct Churn<'a> {
    ahead: &'a [Mishap],
    lasting: Vec<&'a Mishap>,
}

impl<'a> Churn<'a> {
    pub fn new(mishaps: &'a [Mishap]) -> Self {
        Self {
            ahead: mishaps,
            lasting: Vec::new(),
        }
    }

    /// Begins and ends what is due. Gives any mishap that has begun, or a member with no way back.
    pub fn act<S: Frontend>(
        &mut self,
        party: &mut SimulatedParty<S>,
        adjust: impl Fn(usize, Profile) -> Profile,
    ) -> Result<Option<&'a Mishap>, usize> {
        let now = party.now();
        for &Mishap {
            member, trouble, ..
        } in self.lasting.extract_if(.., |it| now >= it.time.end)
        {
            party.members[member].activity = Activity::Drawing;
            if matches!(trouble, Trouble::Crash | Trouble::Leave)
                && !party.rejoin(member, |profile| adjust(member, profile))
            {
                return Err(member);
            }
        }
        let Some((mishap, later)) = self
            .ahead
            .split_first()
            .filter(|(it, _)| now >= it.time.start)
        else {
            return Ok(None);
        };
        self.ahead = later;
        if !can_happen(mishap, party) {
            return Ok(None);
        }
        let member = &mut party.members[mishap.member];
        match mishap.trouble {
            Trouble::Crash => party.kill(mishap.member),
            Trouble::Leave => member
                .session
                .iter_mut()
                .for_each(|it| it.request(Request::Leave)),
            Trouble::Freeze => member.activity = Activity::Frozen,
            Trouble::Hide => member.activity = Activity::Hidden,
            Trouble::CutBothWays | Trouble::CutUp | Trouble::CutDown => {}
        }
        self.lasting.push(mishap);
        Ok(Some(mishap))
    }
}

/// Whether the host and the mishap's member are both in the match, and for the host's own crash
/// everyone else too.
fn can_happen<S>(mishap: &Mishap, party: &SimulatedParty<S>) -> bool {
    let session = |member: usize| party.members[member].session.as_ref();
    let is_in_match = |member| {
        let log = session(member).and_then(Session::log);
        log.is_some_and(|log| log.ending().is_none())
    };
    let is_in_play =
        |member| session(member).is_some_and(|it| matches!(it.phase(), Phase::Playing { .. }));
    let is_calm = || {
        let party_at_host = session(0).and_then(Session::party);
        party_at_host.is_some_and(|it| it.players.iter().all(|player| !player.is_away))
            && (0..party.members.len()).all(is_in_play)
    };
    is_in_match(0)
        && is_in_match(mishap.member)
        && ((mishap.member, mishap.trouble) != (0, Trouble::Crash) || is_calm())
}
