//! The way back into a party after a crash or a reload: a small private file that a session keeps
//! up to date, and holds locked so that no second game takes its place. A night's outlasts its room.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::host::SavedHost;
use super::message::MemberKey;
use super::recording::ReplayFile;
use super::{MemberId, Party, Person};
use crate::net::RoomKey;
use crate::platform::{self, Folder, Lock, Shared, StorageError, Worker};

/// A ticket of another version is left alone.
const VERSION: u16 = 1;
const PREFIX: &str = "party-";
const MAX_BYTES: usize = 256 * 1024;
/// Longer than anyone waits for a member, so an older ticket leads to no room.
const EXPIRES_AFTER_SECONDS: u64 = 15 * 60;
/// How often an unchanged ticket is dated anew.
const REFRESH: Duration = Duration::from_secs(60);

#[derive(Serialize, Deserialize)]
struct File {
    version: u16,
    saved_unix_seconds: u64,
    #[serde(flatten)]
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Contents {
    /// `None` only with [`Place::Night`].
    pub room: Option<RoomKey>,
    pub people: Vec<Person>,
    pub place: Place,
    pub replay: Option<ReplayFile>,
    /// Whether the player left on purpose, and so comes back only by typing the code.
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Place {
    Host(Box<SavedHost>),
    Guest {
        key: MemberKey,
        /// That of the running match.
        seed: Option<u64>,
    },
    /// A night at this machine, as it was before the match in hand (N5).
    Night(Box<Party>),
}

impl Contents {
    /// What takes up the host's `party` with no room, if it plays a night.
    pub fn of_night(party: &Party, replay: Option<ReplayFile>) -> Option<Self> {
        Some(Self {
            room: None,
            people: party.people_here(),
            place: Place::Night(Box::new(party.night_at_home()?)),
            replay,
            has_left: false,
        })
    }

    /// One from a file, or `None` if no session could have saved it.
    fn checked(self) -> Option<Self> {
        let place = match (self.place, &self.room) {
            (Place::Host(saved), Some(_)) => Place::Host(Box::new(saved.checked()?)),
            (guest @ Place::Guest { .. }, Some(_)) => guest,
            (Place::Night(party), None) => {
                Place::Night(Box::new(party.checked(MemberId::HOST)?.night_at_home()?))
            }
            _ => return None,
        };
        Some(Self { place, ..self })
    }

    /// What is still of use once the room has gone.
    fn expired(self) -> Option<Self> {
        match &self.place {
            Place::Host(saved) if saved.party().leg > 0 => {
                Self::of_night(saved.party(), self.replay)
            }
            _ => None,
        }
    }

    /// How many matches its host's party had played, if it leads back to their room.
    fn leg_in_room(&self) -> Option<usize> {
        match &self.place {
            Place::Host(saved) => Some(saved.party().leg),
            _ => None,
        }
    }

    fn into_bytes(self, saved_unix_seconds: u64) -> Vec<u8> {
        let file = File {
            version: VERSION,
            saved_unix_seconds,
            contents: self,
        };
        serde_json::to_vec(&file).expect("our own types always serialize")
    }
}

/// A party that this home can go back to. No other game can, while this exists.
pub struct RejoinTicket {
    name: String,
    lock: Lock,
    pub(super) contents: Contents,
}

impl RejoinTicket {
    /// The newest that no running game holds, unless its player left on purpose.
    pub fn latest(folder: &dyn Folder) -> Option<Self> {
        Self::newest(folder, |contents| !contents.has_left)
    }

    /// The same for someone who names the room, even after leaving on purpose. In a home that had
    /// both a guest and the host, it is the guest's first.
    pub fn for_room(folder: &dyn Folder, is_wanted: impl Fn(&RoomKey) -> bool) -> Option<Self> {
        let is_guests = |contents: &Contents| matches!(contents.place, Place::Guest { .. });
        let is_for_room = |contents: &Contents| contents.room.as_ref().is_some_and(&is_wanted);
        Self::newest(folder, |it| is_guests(it) && is_for_room(it))
            .or_else(|| Self::newest(folder, is_for_room))
    }

    fn newest(folder: &dyn Folder, is_wanted: impl Fn(&Contents) -> bool) -> Option<Self> {
        let wanted = Self::free(folder).filter(|(_, ticket)| is_wanted(&ticket.contents));
        Some(wanted.max_by_key(|&(saved, _)| saved)?.1)
    }

    /// Those that no running game holds, with their dates.
    fn free(folder: &dyn Folder) -> impl Iterator<Item = (u64, Self)> {
        let names = folder.list().into_iter().flatten();
        let names = names.filter(|name| name.starts_with(PREFIX));
        names.filter_map(|name| Self::read(folder, name))
    }

    /// Gives the person called `from` another name, or none, in every night that is kept.
    pub fn rename(folder: &dyn Folder, from: &str, to: &str) -> Result<(), StorageError> {
        for (saved, mut ticket) in Self::free(folder) {
            let Place::Night(party) = &mut ticket.contents.place else {
                continue;
            };
            party.rename_here(from, to);
            ticket.contents.people = party.people_here();
            folder.write_private(&ticket.name, &ticket.contents.into_bytes(saved))?;
        }
        Ok(())
    }

    /// The ticket and its date. One that has expired loses its room, whose keys are secrets.
    fn read(folder: &dyn Folder, name: String) -> Option<(u64, Self)> {
        let file: File = serde_json::from_slice(&folder.read(&name, MAX_BYTES).ok()?).ok()?;
        let lock = folder.lock(&name).filter(|_| file.version == VERSION)?;
        let age_seconds = platform::unix_seconds().abs_diff(file.saved_unix_seconds);
        let has_expired = age_seconds > EXPIRES_AFTER_SECONDS && file.contents.room.is_some();
        let mut contents = file.contents.checked();
        if has_expired {
            contents = contents.and_then(Contents::expired);
            // What can't be changed now is tried again by the next to look.
            let _ = match contents.clone() {
                Some(night) => {
                    folder.write_private(&name, &night.into_bytes(file.saved_unix_seconds))
                }
                None => folder.remove(&name),
            };
        }
        let ticket = Self {
            name,
            lock,
            contents: contents?,
        };
        Some((file.saved_unix_seconds, ticket))
    }

    /// What gets its holder back into the room, unless it is a night's with none.
    pub fn room_key(&self) -> Option<&RoomKey> {
        self.contents.room.as_ref()
    }

    /// Whether it is the host's.
    pub fn is_host(&self) -> bool {
        !matches!(self.contents.place, Place::Guest { .. })
    }

    /// Who was at this machine.
    pub fn people(&self) -> &[Person] {
        &self.contents.people
    }

    /// The same, to give them other devices.
    pub fn people_mut(&mut self) -> &mut [Person] {
        &mut self.contents.people
    }
}

/// The worker's side.
struct Writer {
    folder: Arc<dyn Folder>,
    name: String,
    lock: Option<Lock>,
    error: Shared<Option<String>>,
    has_failed: bool,
}

impl Writer {
    fn write(&mut self, contents: Contents) {
        let bytes = contents.into_bytes(platform::unix_seconds());
        if self.lock.is_none() {
            // A lock needs the folder, which comes into being with its first file.
            let _ = self.folder.write_private(&self.name, &[]);
            self.lock = self.folder.lock(&self.name);
        }
        if let Err(error) = self.folder.write_private(&self.name, &bytes)
            && !std::mem::replace(&mut self.has_failed, true)
        {
            *self.error.lock() = Some(error.to_string());
        }
    }
}

/// Keeps a session's ticket up to date, off the thread that plays.
pub(super) struct TicketKeeper {
    worker: Worker<Writer>,
    error: Shared<Option<String>>,
    /// What was last saved, and when.
    saved: Option<(Contents, Duration)>,
    /// That of the file, which may be an earlier game's.
    leg_in_room: Option<usize>,
}

impl TicketKeeper {
    /// Goes on with `ticket`'s file, or starts another.
    pub fn new(folder: Arc<dyn Folder>, ticket: Option<RejoinTicket>) -> Self {
        let error = Shared::<Option<String>>::default();
        let leg_in_room = ticket.as_ref().and_then(|it| it.contents.leg_in_room());
        let (name, lock) = match ticket {
            Some(ticket) => (ticket.name, Some(ticket.lock)),
            None => (
                format!("{PREFIX}{:016x}.json", platform::random_seed()),
                None,
            ),
        };
        let writer = Writer {
            folder,
            name,
            lock,
            error: error.clone(),
            has_failed: false,
        };
        Self {
            worker: Worker::new(writer),
            error,
            saved: None,
            leg_in_room,
        }
    }

    pub fn save(&mut self, now: Duration, contents: Contents) {
        let is_current =
            |(saved, at): &(Contents, Duration)| *saved == contents && now < *at + REFRESH;
        if !self.saved.as_ref().is_some_and(is_current) {
            self.leg_in_room = contents.leg_in_room();
            self.saved = Some((contents.clone(), now));
            self.worker.run(move |writer| writer.write(contents));
        }
    }

    /// Whether what was last saved is a night with no room.
    pub fn holds_night(&self) -> bool {
        (self.saved.as_ref()).is_some_and(|(contents, _)| contents.room.is_none())
    }

    /// Whether the file leads its host back to a room in which `party` is as far on as it is now.
    pub fn holds_room_of(&self, party: &Party) -> bool {
        self.leg_in_room == Some(party.leg)
    }

    /// Waits until all is written.
    pub fn flush(&self) {
        self.worker.wait(|_| ());
    }

    pub fn discard(&mut self) {
        (self.saved, self.leg_in_room) = (None, None);
        self.worker.run(|writer| {
            // One that stays behind is only offered again.
            let _ = writer.folder.remove(&writer.name);
        });
    }

    /// Why the ticket can't be written, once.
    pub fn take_error(&self) -> Option<String> {
        self.error.lock().take()
    }
}
