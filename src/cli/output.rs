//! Says each thing once, as a sentence or as a line of JSON.

use std::fmt::Display;
use std::io::Write;

use serde_json::{Value, json};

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

/// Standard output, in the form that was asked for. A closed pipe is no error.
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
        let _ = if self.json {
            writeln!(out, "{object}")
        } else {
            writeln!(out, "{text}")
        };
        let _ = out.flush();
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
