//! Who is connected, and who would play whom. None of it is stored: after a restart, each client's
//! next heartbeat brings it back in.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Bound,
    time::Instant,
};

use tokio::sync::watch;

use super::unix_time;
use crate::{
    common::{
        Limit, Limits,
        http::{Answer, not_found},
        token::random,
    },
    protocol::{
        ApiError, ErrorKind, RoomCode,
        lobby::{Account, Challenge, ChallengeState, Pairing, QuickMatch, Updates, User, UserId},
    },
};

pub(super) struct Matchmaking {
    limits: Limits,
    connected: BTreeMap<UserId, ConnectedUser>,
    /// By number, with when each runs out. A user has sent at most one.
    challenges: BTreeMap<u64, (Challenge, Instant)>,
    /// Those who wait for a quick match, the longest first.
    queue: Vec<(UserId, QuickMatch)>,
    unsaved_last_seen: HashMap<UserId, i64>,
    /// Numbers every change and challenge. It starts from the time, so that a number from before
    /// a restart means nothing after it.
    clock: u64,
    /// The last change that concerns everyone.
    everyone: watch::Sender<u64>,
    users_revision: u64,
    users_changed: bool,
}

struct ConnectedUser {
    account: Account,
    beat_at: Instant,
    last_seen: i64,
    busy: bool,
    pairing: Option<Pairing>,
    /// The last change that concerns this user alone.
    own: watch::Sender<u64>,
}

impl ConnectedUser {
    fn listed(&self) -> User {
        User {
            id: self.account.id,
            name: self.account.name.clone(),
            last_seen: self.last_seen,
            busy: self.busy,
            muted: false,
        }
    }
}

impl Matchmaking {
    pub fn new(limits: &Limits) -> Self {
        let clock = unix_time().unsigned_abs() * 1_000_000;
        Self {
            limits: *limits,
            connected: BTreeMap::new(),
            challenges: BTreeMap::new(),
            queue: Vec::new(),
            unsaved_last_seen: HashMap::new(),
            clock,
            everyone: watch::Sender::new(clock),
            users_revision: clock,
            users_changed: false,
        }
    }

    pub fn has(&self, user: UserId) -> bool {
        self.connected.contains_key(&user)
    }

    pub fn count(&self) -> usize {
        self.connected.len()
    }

    pub fn users_after(&self, user: UserId) -> impl Iterator<Item = User> {
        let later = self
            .connected
            .range((Bound::Excluded(user), Bound::Unbounded));
        later.map(|(_, entry)| entry.listed())
    }

    /// A heartbeat, which connects the user if need be.
    pub fn beat(&mut self, now: Instant, account: &Account) -> User {
        let last_seen = unix_time();
        self.unsaved_last_seen.insert(account.id, last_seen);
        let entry = self.connected.entry(account.id).or_insert_with(|| {
            self.users_changed = true;
            self.clock += 1;
            ConnectedUser {
                account: account.clone(),
                beat_at: now,
                last_seen,
                busy: false,
                pairing: None,
                own: watch::Sender::new(self.clock),
            }
        });
        (entry.beat_at, entry.last_seen) = (now, last_seen);
        entry.listed()
    }

    pub fn leave(&mut self, user: UserId) {
        self.withdraw(user);
        self.connected.remove(&user);
        self.note_users_changed();
    }

    /// Ends the challenges and disconnects the users whose time is up. Says whether anyone left.
    pub fn expire(&mut self, now: Instant) -> bool {
        self.end_challenges(ChallengeState::Expired, |_, until| until <= now);
        let silence = self.limits.duration(Limit::PresenceSeconds);
        let silent = self
            .connected
            .values()
            .filter(|it| it.beat_at + silence <= now);
        let silent: Vec<_> = silent.map(|entry| entry.account.id).collect();
        silent.iter().for_each(|&user| self.leave(user));
        !silent.is_empty()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = (UserId, i64)> {
        self.unsaved_last_seen.iter().map(|(&user, &at)| (user, at))
    }

    pub fn mark_saved(&mut self) {
        self.unsaved_last_seen.clear();
    }

    /// Wakes the poll of `user`.
    pub fn tell(&mut self, user: UserId) {
        self.clock += 1;
        if let Some(entry) = self.connected.get(&user) {
            entry.own.send_replace(self.clock);
        }
    }

    /// Wakes every poll.
    pub fn tell_everyone(&mut self) {
        self.clock += 1;
        self.everyone.send_replace(self.clock);
    }

    pub fn note_users_changed(&mut self) {
        self.users_changed = true;
    }

    /// Tells of all changes to the list of users as one, since each makes every client fetch it.
    pub fn tell_presence(&mut self) {
        if std::mem::take(&mut self.users_changed) {
            self.tell_everyone();
            self.users_revision = self.clock;
        }
    }

    /// Ends at the next change that concerns `user`.
    pub fn news(&self, user: UserId) -> impl Future<Output = ()> + use<> {
        let mut everyone = self.everyone.subscribe();
        let own = self.connected.get(&user).map(|entry| &entry.own);
        let mut own = own.unwrap_or(&self.everyone).subscribe();
        async move {
            tokio::select! {
                _ = everyone.changed() => {}
                _ = own.changed() => {}
            }
        }
    }

    /// How things stand for `user`, but for the chat.
    pub fn updates(&self, user: UserId) -> Updates {
        let entry = self.connected.get(&user);
        let own_revision = entry.map_or(0, |entry| *entry.own.borrow());
        let challenges = || self.challenges.values().map(|(challenge, _)| challenge);
        let is_incoming = |c: &&Challenge| c.to.id == user && c.state == ChallengeState::Open;
        Updates {
            revision: own_revision.max(*self.everyone.borrow()),
            users_revision: self.users_revision,
            messages: Vec::new(),
            incoming: challenges().filter(is_incoming).cloned().collect(),
            outgoing: challenges().find(|c| c.from.id == user).cloned(),
            searching: self.queue.iter().any(|(waiting, _)| *waiting == user),
            pairing: entry.and_then(|entry| entry.pairing.clone()),
        }
    }

    pub fn set_busy(&mut self, user: UserId, busy: bool) {
        if busy {
            self.withdraw(user);
        }
        if let Some(entry) = self.connected.get_mut(&user).filter(|it| it.busy != busy) {
            (entry.busy, entry.pairing) = (busy, None);
            self.note_users_changed();
            self.tell(user);
        }
    }

    /// The account of `user`, if they could start a match now.
    fn available(&self, user: UserId) -> Answer<Account> {
        let why = match self.connected.get(&user) {
            Some(entry) if !entry.busy => return Ok(entry.account.clone()),
            Some(entry) => format!("{} is in a match", entry.account.name),
            None => "that player isn't connected".into(),
        };
        Err(ApiError::new(ErrorKind::Unavailable, why))
    }

    pub fn challenge(
        &mut self,
        now: Instant,
        from: UserId,
        to: UserId,
        game: String,
    ) -> Answer<Challenge> {
        let (sender, receiver) = (self.available(from)?, self.available(to)?);
        self.drop_challenge_from(from);
        self.tell(from);
        self.tell(to);
        let challenge = Challenge {
            id: self.clock,
            from: sender,
            to: receiver,
            game,
            state: ChallengeState::Open,
        };
        let until = now + self.limits.duration(Limit::ChallengeSeconds);
        self.challenges
            .insert(challenge.id, (challenge.clone(), until));
        Ok(challenge)
    }

    pub fn accept(&mut self, user: UserId, id: u64) -> Answer<Pairing> {
        match self.challenges.get(&id) {
            Some((c, _)) if c.to.id == user && c.state == ChallengeState::Open => {
                self.pair(c.from.id, user, c.game.clone())
            }
            _ => Err(not_found("open challenge")),
        }
    }

    /// Declines a challenge to `user`, or withdraws one from them.
    pub fn decline(&mut self, user: UserId, id: u64) -> Answer<()> {
        match self.challenges.get(&id) {
            Some((challenge, _)) if challenge.from.id == user => self.drop_challenge_from(user),
            Some((challenge, _)) if challenge.to.id == user => {
                self.end_challenges(ChallengeState::Declined, |other, _| other.id == id);
            }
            _ => return Err(not_found("challenge")),
        }
        Ok(())
    }

    /// Pairs `user` with the first in the queue who suits, or else queues them.
    pub fn search(
        &mut self,
        user: UserId,
        wish: QuickMatch,
        get_along: impl Fn(UserId) -> bool,
    ) -> Answer<()> {
        self.available(user)?;
        self.stop_searching(user);
        let found = self.queue.iter().find_map(|(other, theirs)| {
            let shared: Vec<_> = wish
                .games
                .iter()
                .filter(|g| theirs.games.contains(g))
                .collect();
            let pick = usize::from(u16::from_le_bytes(random())).checked_rem(shared.len())?;
            let suits = theirs.game_version == wish.game_version && get_along(*other);
            suits.then(|| (*other, shared[pick].clone()))
        });
        match found {
            Some((other, game)) => drop(self.pair(other, user, game)?),
            None => self.queue.push((user, wish)),
        }
        Ok(())
    }

    pub fn stop_searching(&mut self, user: UserId) {
        self.queue.retain(|(waiting, _)| *waiting != user);
        self.tell(user);
    }

    /// Sends two users to a room, and gives the host's half. The host is the one whose request this
    /// is: it hears first, so the room is usually there when the guest comes.
    fn pair(&mut self, guest: UserId, host: UserId, game: String) -> Answer<Pairing> {
        let (guest_account, host_account) = (self.available(guest)?, self.available(host)?);
        let code = RoomCode::from_random(random());
        let mut send = |user, rival| {
            self.set_busy(user, true);
            let (game, host) = (game.clone(), user == host);
            let pairing = Pairing {
                game,
                code,
                host,
                rival,
            };
            if let Some(entry) = self.connected.get_mut(&user) {
                entry.pairing = Some(pairing.clone());
            }
            pairing
        };
        send(guest, host_account);
        Ok(send(host, guest_account))
    }

    /// Takes `user` out of the queue and of every challenge.
    fn withdraw(&mut self, user: UserId) {
        self.stop_searching(user);
        self.drop_challenge_from(user);
        self.end_challenges(ChallengeState::Expired, |challenge, _| {
            challenge.to.id == user
        });
    }

    fn drop_challenge_from(&mut self, user: UserId) {
        let sent = self
            .challenges
            .extract_if(.., |_, (c, _)| c.from.id == user)
            .next();
        if let Some((_, (challenge, _))) = sent {
            self.tell(challenge.to.id);
            self.tell(user);
        }
    }

    /// Puts the open challenges that `ends` picks into `state`, where their senders can see it.
    fn end_challenges(
        &mut self,
        state: ChallengeState,
        ends: impl Fn(&Challenge, Instant) -> bool,
    ) {
        let mut concerned = Vec::new();
        for (challenge, until) in self.challenges.values_mut() {
            if challenge.state == ChallengeState::Open && ends(challenge, *until) {
                challenge.state = state;
                concerned.extend([challenge.from.id, challenge.to.id]);
            }
        }
        concerned.into_iter().for_each(|user| self.tell(user));
    }
}
