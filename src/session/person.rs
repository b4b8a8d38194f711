//! Someone in a party, and the machine that they are at.

use serde::{Deserialize, Serialize};

use super::Looks;
use super::text::{is_same_name, tidy_name};
use crate::bots::Level;
use crate::sim::Help;

/// One machine in a party. The host never gives a number out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MemberId(pub u32);

impl MemberId {
    /// The host's machine.
    pub const HOST: Self = Self(0);
    /// Any spectator's.
    pub(super) const SPECTATOR: Self = Self(u32::MAX);
}

/// Tells apart the people at one machine, which chooses the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonId(pub u32);

/// What feeds a slot. The variants' order is the protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    /// A mouse, perhaps with the keyboard.
    Mouse,
    /// A keyboard.
    Keys,
    /// A gamepad.
    Pad,
    /// A touch screen.
    Touch,
    /// A bot, which the session runs: the [`Frontend`](super::Frontend) isn't asked for its inputs.
    Bot(Level),
    /// A phone that is its machine's controller.
    Phone,
    /// In a night, that of someone at the same machine who sits the match out.
    Shared,
}

/// Someone at a machine, or a bot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Which of that machine's people.
    pub id: PersonId,
    /// What the others see. It may be empty.
    pub name: String,
    /// What they play with.
    pub device: Device,
    /// Their helping hand, in games that have one.
    pub help: Help,
    /// Their colour, hat and hunter.
    pub looks: Looks,
}

impl Person {
    /// Someone with no name and no helping hand.
    pub fn new(id: u32, device: Device) -> Self {
        Self {
            id: PersonId(id),
            name: String::new(),
            device,
            help: Help::Off,
            looks: Looks::default(),
        }
    }

    /// The level, if this is a bot.
    pub fn level(&self) -> Option<Level> {
        match self.device {
            Device::Bot(level) => Some(level),
            _ => None,
        }
    }

    /// Whether a machine can remember them: they have a name, and are no bot.
    pub fn is_named_person(&self) -> bool {
        !self.name.is_empty() && self.level().is_none()
    }

    /// Whether they have this name. Nobody has the empty one.
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }

    /// What files call them: their name, which may be empty, or for a bot with none its level's.
    pub fn recorded_name(&self) -> String {
        match self.level().filter(|_| self.name.is_empty()) {
            Some(level) => level.bot_name().to_owned(),
            None => self.name.clone(),
        }
    }

    /// With a name that is safe to show.
    pub(super) fn tidied(self) -> Self {
        Self {
            name: tidy_name(&self.name),
            ..self
        }
    }
}

/// A person's place in a party.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Who.
    pub person: Person,
    /// At which machine.
    pub member: MemberId,
    /// Whether that is this machine.
    #[serde(skip)]
    pub is_here: bool,
    /// Whether their machine is ready for the next match.
    pub is_ready: bool,
    /// Whether their machine is silent or gone. In a match of three or more, a bot plays for them.
    pub is_away: bool,
    /// The round trip between a guest's machine and the host's.
    pub rtt_ms: Option<u32>,
}

impl Player {
    /// Someone who has just come, and isn't ready.
    pub fn new(member: MemberId, person: Person) -> Self {
        Self {
            person: person.tidied(),
            member,
            is_here: false,
            is_ready: false,
            is_away: false,
            rtt_ms: None,
        }
    }

    /// Whether this is the same person's place.
    pub fn is(&self, other: &Self) -> bool {
        (self.member, self.person.id) == (other.member, other.person.id)
    }
}
