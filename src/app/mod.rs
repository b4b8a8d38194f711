//! All that a person sees, hears and touches.
