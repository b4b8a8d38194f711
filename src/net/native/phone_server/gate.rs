//! Lets in only those who know the code, and stops anyone from guessing it.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use serde::Serialize;

use crate::net::Code;

/// A wrong guess counts for this long.
const MEMORY: Duration = Duration::from_secs(60);
/// Enough for someone who types the address badly.
const MAX_GUESSES_EACH: usize = 10;
/// On a local network one machine can have many addresses.
const MAX_GUESSES: usize = 200;

/// Why a phone isn't let in. The page knows these by name.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    WrongAddress,
    TooManyTries,
}

pub struct Gate {
    code: Code,
    /// The oldest first.
    wrong_guesses: VecDeque<(Duration, IpAddr)>,
    /// Whoever has given the code can always come back, whatever others try.
    admitted: VecDeque<IpAddr>,
}

impl Gate {
    pub fn new(code: Code) -> Self {
        Self {
            code,
            wrong_guesses: VecDeque::new(),
            admitted: VecDeque::new(),
        }
    }

    pub fn admit(&mut self, guess: &str, from: IpAddr, now: Duration) -> Result<(), Refusal> {
        self.wrong_guesses.retain(|&(at, _)| now < at + MEMORY);
        let own = self.wrong_guesses.iter().filter(|&&(_, by)| by == from);
        let is_spent = own.count() >= MAX_GUESSES_EACH || self.wrong_guesses.len() >= MAX_GUESSES;
        let (is_known, is_right) = (
            self.admitted.contains(&from),
            guess.parse().is_ok_and(|guess: Code| guess == self.code),
        );
        if is_spent && !(is_known && is_right) {
            return Err(Refusal::TooManyTries);
        }
        if !is_right {
            self.wrong_guesses.push_back((now, from));
            return Err(Refusal::WrongAddress);
        }
        if !is_known {
            self.admitted.push_front(from);
            self.admitted.truncate(MAX_GUESSES);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn guessing_shuts_out_the_guesser_for_a_minute_and_never_a_phone_that_has_been_in() {
        let mut gate = Gate::new("K7MQ2X".parse().unwrap());
        let mut admit = |guess, host: u8, seconds| {
            gate.admit(guess, [10, 0, 0, host].into(), Duration::from_secs(seconds))
        };
        assert_eq!(admit("k7mq2x", 1, 0), Ok(()));
        for _ in 0..MAX_GUESSES_EACH {
            assert_eq!(admit("K7MQ2Z", 2, 0), Err(Refusal::WrongAddress));
        }
        assert_eq!(admit("K7MQ2X", 2, 59), Err(Refusal::TooManyTries));
        assert_eq!(admit("K7MQ2X", 3, 59), Ok(()));
        assert_eq!(admit("K7MQ2X", 2, 60), Ok(()));

        (10..=255).for_each(|host| drop(admit("", host, 100)));
        assert_eq!(admit("K7MQ2X", 4, 100), Err(Refusal::TooManyTries));
        assert_eq!(admit("K7MQ2X", 1, 100), Ok(()));
    }
}
