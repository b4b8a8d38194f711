//! Enums whose values can be listed, named and kept in a state as plain bytes.

/// Declares an enum and the list of its variants. With `Variant = "name"` it also has `name()`.
///
/// A state keeps one as `value as u8`, read by `from_index`, or where there may be none as
/// `byte()`, read by `stored`. Both readers take any byte, so that even a damaged state can be
/// stepped and drawn.
macro_rules! listed {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$doc:meta])* $item:ident,)* }
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$meta])*
        $visibility enum $name {
            $($(#[$doc])* $item,)*
        }

        #[allow(dead_code, reason = "not every list needs every item")]
        impl $name {
            /// How many there are.
            pub const COUNT: usize = [$(Self::$item),*].len();
            /// All of them, in order.
            pub const ALL: [Self; Self::COUNT] = [$(Self::$item),*];

            /// The one at this place in `ALL`, wrapping round.
            pub(crate) const fn from_index(index: u8) -> Self {
                Self::ALL[index as usize % Self::COUNT]
            }

            /// Its place in `ALL` plus one, which leaves zero for none.
            pub(crate) const fn byte(self) -> u8 {
                self as u8 + 1
            }

            /// The one whose `byte` this is, if any.
            pub(crate) fn stored(byte: u8) -> Option<Self> {
                Self::ALL.get(usize::from(byte).wrapping_sub(1)).copied()
            }
        }
    };
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident { $($(#[$doc:meta])* $item:ident = $text:literal,)* }
    ) => {
        $crate::sim::listed! {
            $(#[$meta])*
            $visibility enum $name { $($(#[$doc])* $item,)* }
        }

        impl $name {
            /// Its name in texts, art and sound.
            pub const fn name(self) -> &'static str {
                [$($text),*][self as usize]
            }
        }
    };
}
pub(crate) use listed;

#[cfg(test)]
mod tests {
    use crate::sim::trial::Card;

    #[test]
    fn both_codes_come_back_and_any_byte_can_be_read() {
        for card in Card::ALL {
            assert_eq!(Card::from_index(card as u8), card);
            assert_eq!(Card::stored(card.byte()), Some(card));
        }
        assert_eq!(Card::from_index(u8::MAX), Card::Crouch);
        assert_eq!([0, 3, u8::MAX].map(Card::stored), [None; 3]);
    }
}
