//! All that a person sees, hears and touches.

pub(crate) mod sound;
