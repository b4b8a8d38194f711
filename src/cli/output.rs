//! Says each thing once, as a sentence or as a line of JSON.

use std::borrow::Borrow;
use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::replay::Verdict;

/// A failure that the program explains, and exits with status 1 for.
#[derive(Debug)]
pub struct Failure {
    /// The `kind` in JSON output.
    pub kind: &'static str,
    pub message: String,
    /// Whether it was printed when it happened, and only the exit status is still owed.
    pub was_said: bool,
}

impl Failure {
    pub fn new(kind: &'static str, message: impl Display) -> Self {
        Self {
            kind,
            message: message.to_string(),
            was_said: false,
        }
    }
}

impl From<crate::net::NetError> for Failure {
    fn from(error: crate::net::NetError) -> Self {
        Self::new(error.kind(), error)
    }
}

/// Why standard output first refused a line.
static WRITE_ERROR: OnceLock<String> = OnceLock::new();

/// Text from outside, such as a file's name, with whatever could drive a terminal spelled out.
pub fn escaped(text: impl Display) -> String {
    let spell = |letter: char| match letter.is_control() {
        true => letter.escape_debug().to_string(),
        false => letter.to_string(),
    };
    text.to_string().chars().map(spell).collect()
}

/// Standard output, in the form that was asked for. A line that can't be written doesn't stop a
/// match, but fails the command at its end. A closed pipe is no error.
#[derive(Clone, Copy)]
pub struct Output {
    json: bool,
}

impl Output {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    /// Prints `object`, which has an `event` field, or else `text`.
    pub fn event(self, object: Value, text: impl Display) {
        let mut out = std::io::stdout().lock();
        let written = if self.json {
            writeln!(out, "{object}")
        } else {
            writeln!(out, "{text}")
        };
        if let Err(error) = written.and_then(|()| out.flush())
            && error.kind() != ErrorKind::BrokenPipe
        {
            WRITE_ERROR.get_or_init(|| error.to_string());
        }
    }

    /// Fails if anything that was printed has been lost.
    pub fn finish(self) -> Result<(), Failure> {
        WRITE_ERROR.get().map_or(Ok(()), |cause| {
            let message = format!("standard output can't be written: {cause}");
            Err(Failure::new("bad-file", message))
        })
    }

    /// Prints an event that only scripts care about.
    #[cfg(feature = "window")]
    pub fn json(self, object: Value) {
        if self.json {
            self.event(object, "");
        }
    }

    /// Prints a remark for a person, on standard error so that JSON output stays clean.
    pub fn remark(self, text: impl Display) {
        let _ = writeln!(std::io::stderr(), "{text}");
    }

    pub fn failure(self, failure: &Failure) {
        let Failure {
            kind,
            message,
            was_said: false,
        } = failure
        else {
            return;
        };
        if self.json {
            let object = json!({"event": "error", "kind": kind, "message": message});
            self.event(object, "");
        }
        self.remark(format_args!("error: {message}"));
    }
}

/// What to call whoever is at this place in a list, from 0.
pub fn named(name: &str, index: usize) -> String {
    match name {
        "" => format!("Player {}", index + 1),
        _ => name.to_owned(),
    }
}

/// Who won, among people with these names.
pub fn verdict_in_words(verdict: &Verdict, names: &[impl Borrow<str>]) -> String {
    match verdict {
        Verdict::Abandoned => "Abandoned".to_owned(),
        Verdict::Draw => "A draw".to_owned(),
        Verdict::Won(firsts) => {
            let name = |&index: &usize| {
                let name = names.get(index).map_or("", Borrow::borrow);
                // Two bots of one level have one name.
                match names.iter().filter(|&it| it.borrow() == name).count() {
                    2.. if !name.is_empty() => format!("{name} (player {})", index + 1),
                    _ => named(name, index),
                }
            };
            let verb = if firsts.len() == 1 { "wins" } else { "win" };
            format!(
                "{} {verb}",
                listed(&Vec::from_iter(firsts.iter().map(name)))
            )
        }
    }
}

/// Names as a sentence lists them: "A, B and C".
pub fn listed(names: &[impl Borrow<str>]) -> String {
    match names {
        [others @ .., last] if !others.is_empty() => {
            format!("{} and {}", others.join(", "), last.borrow())
        }
        _ => names.concat(),
    }
}
