//! What can be asked about a parade (G7), and one question as the state keeps it.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::{Direction, Feature, MAX_GHOSTS};
use crate::sim::listed;

listed! {
    /// A kind of question. "The" ghost of a kind, colour or prop is always the only one.
    pub(crate) enum Topic {
        /// How many were of this kind?
        CountKind,
        /// How many were of this colour?
        CountColour,
        /// How many had this prop?
        CountProp,
        /// Which kind came first?
        First,
        /// Which kind came last?
        Last,
        /// Which kind came right after the ghost of this kind?
        After,
        /// Which kind came right before the ghost of this colour?
        Before,
        /// What did the ghost of this kind wear or carry?
        Wore,
        /// Which kind never appeared?
        Missing,
        /// Which colour was commonest?
        Commonest,
        /// Which way did the ghost with this prop go?
        Went,
        /// What colour was the ghost with this prop?
        ColourOf,
    }
}

impl Topic {
    /// The feature that the question's subject is a value of, if it has a subject.
    pub fn subject_feature(self) -> Option<Feature> {
        match self {
            Self::CountKind | Self::After | Self::Wore => Some(Feature::Kind),
            Self::CountColour | Self::Before => Some(Feature::Colour),
            Self::CountProp | Self::Went | Self::ColourOf => Some(Feature::Prop),
            Self::First | Self::Last | Self::Missing | Self::Commonest => None,
        }
    }

    /// The feature that the answers are values of, or `None` if they are numerals.
    pub fn answer_feature(self) -> Option<Feature> {
        match self {
            Self::CountKind | Self::CountColour | Self::CountProp => None,
            Self::First | Self::Last | Self::After | Self::Before | Self::Missing => {
                Some(Feature::Kind)
            }
            Self::Commonest | Self::ColourOf => Some(Feature::Colour),
            Self::Wore => Some(Feature::Prop),
            Self::Went => Some(Feature::Way),
        }
    }
}

/// A question with its four answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub(crate) struct Question {
    /// One bit for each ghost that is shown to prove the truth (G16).
    pub(super) proof: u32,
    /// By platform.
    pub answers: [u8; 4],
    pub(super) topic: u8,
    /// A value of the topic's [`Topic::subject_feature`].
    pub subject: u8,
    /// The platform of the true answer.
    pub(super) truth: u16,
}

impl Question {
    pub fn topic(&self) -> Topic {
        Topic::from_index(self.topic)
    }

    /// The true platform, if the viewer may know it.
    pub fn truth(&self) -> Option<Direction> {
        Direction::ALL.get(usize::from(self.truth)).copied()
    }

    /// The ghosts that prove the truth, by their place in the parade.
    pub fn proof(&self) -> impl Iterator<Item = usize> + use<> {
        let proof = self.proof;
        (0..MAX_GHOSTS).filter(move |index| proof >> index & 1 == 1)
    }
}
