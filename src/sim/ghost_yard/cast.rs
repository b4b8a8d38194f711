//! The short lists that players choose from, and how a state stores one of a list in a byte.

/// Declares an enum that the state keeps as a `u8`.
macro_rules! byte_enum {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident { $($(#[$item_doc:meta])* $item:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$item_doc])* $item,)*
        }

        impl $name {
            /// Every value, in the order of their bytes.
            $visibility const ALL: [Self; [$(Self::$item),*].len()] = [$(Self::$item),*];

            /// Any byte names a value, so that even a damaged state can be stepped and drawn.
            pub(crate) const fn from_byte(byte: u8) -> Self {
                Self::ALL[byte as usize % Self::ALL.len()]
            }
        }
    };
}
pub(super) use byte_enum;

byte_enum! {
    /// One of four directions. Every choice is made with one, so that keys, pads and pointers
    /// need no cursor. They are in the order of the platforms, from the top.
    pub enum Direction {
        /// The first hunter, ability or platform.
        Up,
        /// The second.
        Left,
        /// The third.
        Right,
        /// The fourth.
        Down,
    }
}

byte_enum! {
    /// Who a player plays as (G3).
    pub enum Hunter {
        /// Average in everything.
        AllRounder,
        /// Slow, and hard to move.
        Heavy,
        /// Fast and light.
        Quick,
        /// Has shorter cooldowns.
        Tinkerer,
    }
}

byte_enum! {
    /// What a hunter can use, beside the shove, for one round (G4).
    pub enum Ability {
        /// Throws the rival back, along a cone in front.
        Blast,
        /// A thrown trap that roots the rival.
        Snare,
        /// A barrier that only its owner passes.
        Wall,
    }
}
