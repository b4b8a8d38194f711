//! Unpredictable numbers, for seeds, codes and keys.

/// Bytes from the system's secure generator.
///
/// # Panics
/// If the system has no generator, as the standard library's hash maps do.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a random number generator");
    bytes
}

/// A seed that nobody can guess.
pub fn random_seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}
