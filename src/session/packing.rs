//! One slot's inputs in few bytes, for packets.
//!
//! Each number is an input's difference (XOR) from the one before, which is small while a pointer
//! glides. A zero is followed by how many more frames nothing changed. The numbers go on the wire
//! as variable-length integers.

use serde::{Deserialize, Serialize};

use crate::sim::Input;

/// A run of inputs, packed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PackedInputs(Vec<u32>);

impl PackedInputs {
    pub fn new(inputs: impl IntoIterator<Item = Input>) -> Self {
        let (mut numbers, mut previous, mut in_run) = (Vec::new(), 0, false);
        for Input(bits) in inputs {
            let change = bits ^ previous;
            match numbers.last_mut() {
                Some(repeats) if in_run && change == 0 => *repeats += 1,
                _ if change == 0 => numbers.extend([0, 0]),
                _ => numbers.push(change),
            }
            (previous, in_run) = (bits, change == 0);
        }
        Self(numbers)
    }

    /// The inputs, or `None` if they are malformed or more than `limit`.
    pub fn unpack(&self, limit: usize) -> Option<Vec<Input>> {
        let (mut inputs, mut bits) = (Vec::new(), 0);
        let mut numbers = self.0.iter();
        while let Some(&change) = numbers.next() {
            let repeats = if change == 0 { *numbers.next()? } else { 0 } as usize;
            if repeats >= limit - inputs.len() {
                return None;
            }
            bits ^= change;
            inputs.extend(std::iter::repeat_n(Input(bits), repeats + 1));
        }
        Some(inputs)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn inputs_come_back_as_they_were(bits in prop::collection::vec(prop_oneof![0..2u32, any::<u32>()], 0..200)) {
            let inputs: Vec<_> = bits.into_iter().map(Input).collect();
            let packed = PackedInputs::new(inputs.iter().copied());
            prop_assert_eq!(packed.unpack(inputs.len()), Some(inputs));
        }
    }

    #[test]
    fn a_huge_or_cut_off_run_is_refused_before_it_is_allocated() {
        assert_eq!(PackedInputs(vec![0, u32::MAX]).unpack(100), None);
        assert_eq!(PackedInputs(vec![5, 0]).unpack(100), None);
        assert_eq!(PackedInputs(vec![1, 2, 3]).unpack(2), None);
    }
}
