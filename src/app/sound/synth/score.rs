//! Scores: a tune's voices, sections and order, turned into one list of timed notes.
//!
//! The format is in `docs/sound-and-art.md`. Accompaniments name the tones of the bar's chord
//! instead of notes, which keeps a score short and its harmony in one place.

use super::notation::{NotationError, Source, key, key_hz, number, pitch_class, positive, setting};
use super::patch::Patch;

/// How loud `o` is beside `x`.
const SOFT_HIT: f32 = 0.5;

/// A tune, ready to play.
#[derive(Debug, Default)]
pub(super) struct Score {
    pub(super) beats_a_minute: f32,
    /// What a hurry multiplies the tempo by.
    pub(super) hurry: f32,
    pub(super) parts: Vec<Part>,
    /// In order of time.
    pub(super) notes: Vec<Note>,
    pub(super) length_beats: f32,
    /// Where it goes on from after its end, unless it is a sting.
    pub(super) loop_beat: Option<f32>,
}

/// An instrument and its place in the mix.
#[derive(Debug)]
pub(super) struct Part {
    name: String,
    pub(super) patch: Patch,
    pub(super) gain: f32,
    pub(super) pan: f32,
    pub(super) only_hurried: bool,
    /// Chords are voiced from this key upwards.
    lowest_key: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Note {
    pub(super) beat: f32,
    pub(super) length_beats: f32,
    pub(super) part: usize,
    pub(super) hz: f32,
    pub(super) gain: f32,
}

#[derive(Clone, Copy)]
struct Chord {
    root: i32,
    /// Semitones above the root.
    intervals: &'static [i32],
}

type Bar<'a> = Vec<&'a str>;

#[derive(Clone)]
struct Section<'a> {
    name: &'a str,
    chords: Vec<Vec<Chord>>,
    /// The bars of each part, which repeat to fill the section.
    bars: Vec<Vec<Bar<'a>>>,
}

struct Reader<'a> {
    instruments: &'a [(&'a str, Patch)],
    score: Score,
    beats_a_bar: usize,
    sections: Vec<Section<'a>>,
}

pub(super) fn parse(
    source: Source<'_>,
    instruments: &[(&str, Patch)],
) -> Result<Score, NotationError> {
    let score = Score {
        beats_a_minute: 120.0,
        hurry: 1.0,
        ..Score::default()
    };
    let mut reader = Reader {
        instruments,
        score,
        beats_a_bar: 4,
        sections: Vec::new(),
    };
    source.each_line(|first, rest| reader.line(first, rest))?;
    let mut score = reader.score;
    score.notes.sort_by(|a, b| a.beat.total_cmp(&b.beat));
    if score.length_beats <= score.loop_beat.unwrap_or(0.0) {
        return Err(source.error_at_end("`play` or `loop` must name a section".to_owned()));
    }
    Ok(score)
}

impl<'a> Reader<'a> {
    fn line(&mut self, first: &str, rest: &'a str) -> Result<(), String> {
        match first {
            "tempo" => self.score.beats_a_minute = positive(rest)?,
            "hurry" => self.score.hurry = positive(rest)?,
            "beats" => self.beats_a_bar = positive(rest)?.ceil() as usize,
            "part" => self.add_part(rest)?,
            "section" => self.add_section(rest)?,
            "chords" => {
                for bar in self.bars(rest)? {
                    let chords = bar
                        .into_iter()
                        .map(Chord::parse)
                        .collect::<Result<_, _>>()?;
                    self.section()?.chords.push(chords);
                }
            }
            "play" | "loop" => {
                if first == "loop" {
                    self.score.loop_beat = Some(self.score.length_beats);
                }
                rest.split_whitespace()
                    .try_for_each(|name| self.append(name))?;
            }
            names => names
                .split('+')
                .try_for_each(|name| self.add_bars(name, rest))?,
        }
        Ok(())
    }

    fn add_part(&mut self, rest: &str) -> Result<(), String> {
        let words: Vec<_> = rest.split_whitespace().collect();
        let [name, instrument, settings @ ..] = &words[..] else {
            return Err("a part needs a name and an instrument".to_owned());
        };
        let found = self
            .instruments
            .iter()
            .find(|(known, _)| known == instrument);
        let (_, patch) = found.ok_or_else(|| format!("there is no instrument `{instrument}`"))?;
        let (name, patch) = ((*name).to_owned(), patch.clone());
        let mut part = Part {
            name,
            patch,
            gain: 1.0,
            pan: 0.0,
            only_hurried: false,
            lowest_key: 60,
        };
        for word in settings {
            match setting(word)? {
                ("gain", value) => part.gain = positive(value)?,
                ("pan", value) => part.pan = number(value)?,
                ("low", value) => part.lowest_key = key(value)?,
                ("when", "hurried") => part.only_hurried = true,
                _ => return Err(format!("a part has no setting `{word}`")),
            }
        }
        self.score.parts.push(part);
        Ok(())
    }

    /// `section NAME`, or `section NAME from OTHER`, which starts as a copy.
    fn add_section(&mut self, rest: &'a str) -> Result<(), String> {
        let section = match rest.split_once(" from ") {
            Some((name, other)) => Section {
                name,
                ..self.find(other)?.clone()
            },
            None => Section {
                name: rest,
                chords: Vec::new(),
                bars: Vec::new(),
            },
        };
        self.sections.push(section);
        Ok(())
    }

    fn add_bars(&mut self, name: &str, rest: &'a str) -> Result<(), String> {
        let part = self.score.parts.iter().position(|part| part.name == name);
        let part = part.ok_or_else(|| format!("there is no part `{name}`"))?;
        let bars = self.bars(rest)?;
        // Any chord will do to find a misspelt step now, while its line is known.
        let chord = Chord::parse("C")?;
        for step in bars.iter().flatten() {
            keys(step, chord, 60)?;
        }
        let section = self.section()?;
        section
            .bars
            .resize(section.bars.len().max(part + 1), Vec::new());
        section.bars[part].extend(bars);
        Ok(())
    }

    /// A bar's steps share it evenly, so a count that doesn't fit the beats is a slip.
    fn bars(&self, text: &'a str) -> Result<Vec<Bar<'a>>, String> {
        let beats = self.beats_a_bar;
        let bar = |text: &'a str| {
            let steps: Bar = text.split_whitespace().collect();
            let count = steps.len();
            let fits = count > 0 && (count.is_multiple_of(beats) || beats.is_multiple_of(count));
            fits.then_some(steps)
                .ok_or_else(|| format!("{count} steps don't fit {beats} beats"))
        };
        text.split('|').map(bar).collect()
    }

    fn section(&mut self) -> Result<&mut Section<'a>, &'static str> {
        self.sections
            .last_mut()
            .ok_or("this needs a `section` above it")
    }

    fn find(&self, name: &str) -> Result<&Section<'a>, String> {
        let found = self.sections.iter().find(|section| section.name == name);
        found.ok_or_else(|| format!("there is no section `{name}`"))
    }

    /// Adds a section's notes to the end of the tune.
    fn append(&mut self, name: &str) -> Result<(), String> {
        let section = self.find(name)?.clone();
        for (part, bars) in section.bars.iter().enumerate() {
            if !bars.is_empty() && !section.chords.len().is_multiple_of(bars.len()) {
                let (part, count) = (&self.score.parts[part].name, bars.len());
                return Err(format!(
                    "the {count} bars of `{part}` don't fill section `{name}`"
                ));
            }
            self.append_part(part, bars, &section.chords)?;
        }
        self.score.length_beats += (section.chords.len() * self.beats_a_bar) as f32;
        Ok(())
    }

    fn append_part(
        &mut self,
        part: usize,
        bars: &[Bar<'_>],
        chords: &[Vec<Chord>],
    ) -> Result<(), String> {
        let Score {
            notes,
            parts,
            length_beats: start,
            ..
        } = &mut self.score;
        let mut first_held = notes.len();
        for (index, (steps, chords)) in bars.iter().cycle().zip(chords).enumerate() {
            let bar_beat = *start + (index * self.beats_a_bar) as f32;
            let length_beats = self.beats_a_bar as f32 / steps.len() as f32;
            for (place, &step) in steps.iter().enumerate() {
                if step == "-" {
                    let held = &mut notes[first_held..];
                    held.iter_mut()
                        .for_each(|note| note.length_beats += length_beats);
                    continue;
                }
                first_held = notes.len();
                let chord = chords[place * chords.len() / steps.len()];
                let beat = bar_beat + place as f32 * length_beats;
                let gain = if step == "o" { SOFT_HIT } else { 1.0 };
                for key in keys(step, chord, parts[part].lowest_key)? {
                    notes.push(Note {
                        beat,
                        length_beats,
                        part,
                        hz: key_hz(key),
                        gain,
                    });
                }
            }
        }
        Ok(())
    }
}

/// The keys that a step strikes.
fn keys(step: &str, chord: Chord, lowest_key: i32) -> Result<Vec<i32>, String> {
    let voiced = |class: i32| lowest_key + (class - lowest_key).rem_euclid(12);
    let degree = step.trim_end_matches(['\'', ',']);
    let octaves = step.matches('\'').count() as i32 - step.matches(',').count() as i32;
    let tone = |index: usize| {
        // A triad's `7` is the octave, so that one pattern suits every chord.
        let interval = chord.intervals.get(index).unwrap_or(&12);
        vec![voiced(chord.root) + interval + 12 * octaves]
    };
    Ok(match degree {
        "." | "-" => Vec::new(),
        "x" | "o" => vec![lowest_key],
        "*" => chord
            .intervals
            .iter()
            .map(|interval| voiced(chord.root + interval))
            .collect(),
        "1" => tone(0),
        "3" => tone(1),
        "5" => tone(2),
        "7" => tone(3),
        _ => vec![key(step)?],
    })
}

impl Chord {
    fn parse(word: &str) -> Result<Self, String> {
        let unknown = || format!("`{word}` is not a chord");
        let (root, quality) = pitch_class(word).ok_or_else(unknown)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "7" => &[0, 4, 7, 10],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            "dim" => &[0, 3, 6, 9],
            "sus" => &[0, 5, 7],
            _ => return Err(unknown()),
        };
        Ok(Self { root, intervals })
    }
}
