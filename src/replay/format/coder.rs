//! Packs inputs with an adaptive binary arithmetic coder.
//!
//! A hand on a mouse changes a few low bits on every frame, which run lengths and varints store at
//! three or four bytes a frame. Learning the odds of each bit's flip costs about one, and needs no
//! knowledge of what a game keeps in which bits.
//!
//! Every context and rounding here is part of the file format. Each input is coded as its XOR with
//! that slot's last: whether any bit flips, and if so all 32, lowest first. The odds last for the
//! match, the range starts afresh in each chunk, and bytes past a chunk's end are read as zeroes.

use crate::sim::{Input, PerSlot};

/// The chance of a one, in 65,536ths. It never reaches either end.
type Odds = u16;
const EVEN: Odds = 1 << 15;
/// Each bit moves its odds a sixteenth of the way towards what happened.
const LEARNING_SHIFT: u32 = 4;

/// What has been learned of each slot's inputs. It lasts for a match, across its chunks.
pub struct InputCoder(Vec<Habits>);

impl InputCoder {
    /// For the start of a match with so many slots.
    pub fn new(players: usize) -> Self {
        Self((0..players).map(|_| Habits::default()).collect())
    }

    /// Adds the coded `frames` to `out`.
    pub fn encode(&mut self, frames: &[PerSlot<Input>], out: &mut Vec<u8>) {
        let mut encoder = Encoder {
            range: Range::WHOLE,
            out,
        };
        for inputs in frames {
            for (habits, input) in self.0.iter_mut().zip(inputs) {
                habits.code(&mut encoder, *input);
            }
        }
        // The top bytes of the two ends differ, so this one and then zeroes lie between them.
        encoder.out.push((encoder.range.low >> 24) as u8 + 1);
    }

    /// The frames that `bytes` holds, without end: the caller knows how many there are.
    pub fn decode(&mut self, bytes: &[u8]) -> impl Iterator<Item = PerSlot<Input>> {
        let mut decoder = Decoder {
            range: Range::WHOLE,
            point: 0,
            bytes: bytes.iter(),
        };
        (0..4).for_each(|_| decoder.pull());
        std::iter::repeat_with(move || {
            let slots = self.0.iter_mut();
            slots
                .map(|habits| habits.code(&mut decoder, Input::NEUTRAL))
                .collect()
        })
    }
}

/// One slot's last input, and the odds of each way it may change.
struct Habits {
    last: u32,
    changed_last: bool,
    /// Whether the input changes at all, by whether it just did.
    changes: [Odds; 2],
    /// Whether a bit flips, by its place and by what would carry into it if it were in a number.
    flips: [[Odds; 16]; 32],
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            last: 0,
            changed_last: false,
            changes: [EVEN; 2],
            flips: [[EVEN; 16]; 32],
        }
    }
}

impl Habits {
    /// Passes one input through `coder`. Both directions share this, so they can't drift apart.
    fn code(&mut self, coder: &mut impl BitCoder, input: Input) -> Input {
        let wanted = input.0 ^ self.last;
        let odds = &mut self.changes[usize::from(self.changed_last)];
        self.changed_last = coder.code(odds, wanted != 0);
        if self.changed_last {
            let mut flipped = 0_u64;
            for (place, odds) in self.flips.iter_mut().enumerate() {
                let two_flips_below = (flipped << 2 >> place) & 3;
                let old_bit_and_below = (u64::from(self.last) << 1 >> place) & 3;
                let odds = &mut odds[(two_flips_below << 2 | old_bit_and_below) as usize];
                flipped |= u64::from(coder.code(odds, wanted >> place & 1 == 1)) << place;
            }
            self.last ^= flipped as u32;
        }
        Input(self.last)
    }
}

trait BitCoder {
    /// An encoder writes `bit` and gives it back; a decoder ignores it and gives what it reads.
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool;
}

/// The numbers that still stand for the bits so far, both ends included.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// The last number that stands for a one.
    fn split(&self, odds: Odds) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(odds)) >> 16) as u32
    }

    fn narrow(&mut self, odds: &mut Odds, bit: bool) {
        let split = self.split(*odds);
        if bit {
            self.high = split;
            *odds += (Odds::MAX - *odds) >> LEARNING_SHIFT;
        } else {
            self.low = split + 1;
            *odds -= *odds >> LEARNING_SHIFT;
        }
    }

    /// Takes the top byte, once both ends agree on it.
    fn settled(&mut self) -> Option<u8> {
        let byte = self.low >> 24;
        (byte == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            byte as u8
        })
    }
}

struct Encoder<'a> {
    range: Range,
    out: &'a mut Vec<u8>,
}

impl BitCoder for Encoder<'_> {
    fn code(&mut self, odds: &mut Odds, bit: bool) -> bool {
        self.range.narrow(odds, bit);
        while let Some(byte) = self.range.settled() {
            self.out.push(byte);
        }
        bit
    }
}

struct Decoder<'a> {
    range: Range,
    point: u32,
    bytes: std::slice::Iter<'a, u8>,
}

impl Decoder<'_> {
    fn pull(&mut self) {
        self.point = self.point << 8 | u32::from(*self.bytes.next().unwrap_or(&0));
    }
}

impl BitCoder for Decoder<'_> {
    fn code(&mut self, odds: &mut Odds, _: bool) -> bool {
        let bit = self.point <= self.range.split(*odds);
        self.range.narrow(odds, bit);
        while self.range.settled().is_some() {
            self.pull();
        }
        bit
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]

        #[test]
        fn any_inputs_come_back(
            players in 2..=4_usize,
            runs in prop::collection::vec((any::<[u32; 4]>(), any::<u32>(), 1..40_usize), 0..40),
        ) {
            let frames: Vec<_> = runs
                .into_iter()
                .flat_map(|(bits, mask, held)| {
                    vec![PerSlot::from_fn(players, |slot| Input(bits[slot.index()] & mask)); held]
                })
                .collect();
            let (mut writer, mut reader) = (InputCoder::new(players), InputCoder::new(players));
            for chunk in frames.chunks(60) {
                let mut bytes = Vec::new();
                writer.encode(chunk, &mut bytes);
                let read: Vec<_> = reader.decode(&bytes).take(chunk.len()).collect();
                prop_assert_eq!(read, chunk);
            }
        }
    }
}
