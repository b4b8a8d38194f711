//! Enums as plain words. A state may hold any bytes, so each is checked as it is read, and a word
//! that names nothing is serialized as its number, for a desync report to show.

use bytemuck::{Pod, Zeroable};
use serde::{Serialize, Serializer};

use super::{Board, Hole, Phase, Power, Treat};

macro_rules! stored {
    ($(#[$doc:meta])* $name:ident holds $kind:ident by $index:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
        #[repr(transparent)]
        pub struct $name(u32);

        #[allow(dead_code, reason = "not every kind needs every method")]
        impl $name {
            /// What the word names, if anything.
            pub fn get(self) -> Option<$kind> {
                $kind::ALL.get(self.0.checked_sub(1)? as usize).copied()
            }

            /// Empties the word, and gives what it named.
            pub fn take(&mut self) -> Option<$kind> {
                std::mem::take(self).get()
            }
        }

        impl From<$kind> for $name {
            fn from(value: $kind) -> Self {
                Self($index(value) as u32 + 1)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match (self.get(), self.0) {
                    (Some(value), _) => value.serialize(serializer),
                    (None, 0) => serializer.serialize_none(),
                    (None, word) => serializer.serialize_u32(word),
                }
            }
        }
    };
}

stored! {
    /// A [`Hole`] or none.
    StoredHole holds Hole by Hole::index
}
stored! {
    /// A [`Power`] or none.
    StoredPower holds Power by std::convert::identity
}
stored! {
    /// A [`Phase`].
    StoredPhase holds Phase by std::convert::identity
}
stored! {
    /// A [`Board`] or none.
    StoredBoard holds Board by std::convert::identity
}
stored! {
    /// A [`Treat`] or none.
    StoredTreat holds Treat by std::convert::identity
}

/// A `bool` as a plain word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
pub struct Flag(u32);

impl Flag {
    /// Whether the flag is set.
    pub fn get(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for Flag {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}
