//! What patches and scores have in common: lines of words, numbers and the names of notes.

/// A mistake in a patch or score.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}, line {line}: {problem}")]
pub(crate) struct NotationError {
    pub(super) file: &'static str,
    pub(super) line: usize,
    pub(super) problem: String,
}

/// A text and what to call it in errors.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) file: &'static str,
    pub(super) text: &'a str,
}

impl<'a> Source<'a> {
    /// Hands `read` each line's first word and the rest, without blank lines and `//` comments.
    pub(super) fn each_line(
        self,
        mut read: impl FnMut(&'a str, &'a str) -> Result<(), String>,
    ) -> Result<(), NotationError> {
        for (index, line) in self.text.lines().enumerate() {
            let line = line.split("//").next().unwrap_or_default().trim();
            let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
            if !first.is_empty() {
                read(first, rest.trim()).map_err(|problem| self.error(index + 1, problem))?;
            }
        }
        Ok(())
    }

    /// A mistake that shows only once the whole text is read.
    pub(super) fn error_at_end(self, problem: String) -> NotationError {
        self.error(self.text.lines().count(), problem)
    }

    fn error(self, line: usize, problem: String) -> NotationError {
        NotationError {
            file: self.file,
            line,
            problem,
        }
    }
}

pub(super) fn number(word: &str) -> Result<f32, String> {
    let finite = word.parse().ok().filter(|number: &f32| number.is_finite());
    finite.ok_or_else(|| format!("`{word}` is not a number"))
}

pub(super) fn positive(word: &str) -> Result<f32, String> {
    let above_zero = Some(number(word)?).filter(|&number| number > 0.0);
    above_zero.ok_or_else(|| format!("`{word}` must be above zero"))
}

/// The halves of `key=value`.
pub(super) fn setting(word: &str) -> Result<(&str, &str), String> {
    word.split_once('=')
        .ok_or_else(|| format!("`{word}` should be key=value"))
}

/// The semitones above C of the letter and accidental that `word` starts with, and the rest.
pub(super) fn pitch_class(word: &str) -> Option<(i32, &str)> {
    let letter = word.chars().next()?.to_ascii_lowercase();
    let natural = "c d ef g a b".find(letter)? as i32;
    let rest = &word[1..];
    Some(match (rest.strip_prefix('#'), rest.strip_prefix('b')) {
        (Some(rest), _) => (natural + 1, rest),
        (_, Some(rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

/// The MIDI key of a note such as `f#4`. Middle C is `c4`, key 60.
pub(super) fn key(word: &str) -> Result<i32, String> {
    let key = pitch_class(word)
        .and_then(|(class, octave)| Some(class + 12 * (i32::from(octave.parse::<u8>().ok()?) + 1)));
    key.ok_or_else(|| format!("`{word}` is not a note"))
}

pub(super) fn key_hz(key: i32) -> f32 {
    440.0 * ratio((key - 69) as f32)
}

/// The ratio of two frequencies that are `semitones` apart.
pub(super) fn ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
