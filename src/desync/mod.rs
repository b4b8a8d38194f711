//! Proves determinism, and explains a desync when there is one.
