//! Curves for animation. Each takes a time from 0 to 1, and holds still outside that.

use std::f32::consts::{PI, TAU};

/// Fast, then settling.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Gentle at both ends.
pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Overshoots by a tenth, and comes back.
pub fn back(t: f32) -> f32 {
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Lands, and hops twice.
pub fn bounce(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    1.0 - ((t * 2.5 * PI).cos() * (1.0 - t).powf(1.5)).abs()
}

/// Springs past the end, and wobbles to rest.
pub fn elastic(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    1.0 - (t * 2.5 * TAU).cos() * (1.0 - t).powi(4)
}

/// Up to 1 and back to 0.
pub fn pulse(t: f32) -> f32 {
    (t.clamp(0.0, 1.0) * PI).sin().max(0.0)
}

/// The number `t` of the way from one to another.
pub fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

/// Closes the gap to `target` exponentially, alike at any frame rate.
pub fn approach(value: f32, target: f32, per_second: f32, dt: f32) -> f32 {
    lerp(target, value, (-per_second * dt).exp())
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_curve_starts_at_zero_and_rests_at_one() {
        use super::*;
        for curve in [out, smooth, back, bounce, elastic] {
            assert!(curve(-1.0).abs() < 1e-5 && (curve(2.0) - 1.0).abs() < 1e-5);
        }
    }
}
