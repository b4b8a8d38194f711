//! A game's numbers as named data, so that a replay or a peer can carry and check them.

use bytemuck::Pod;

/// All the numbers that a game's rules read: a struct of `i32` fields.
pub trait Tuning: Pod + Default + Send + Sync {
    /// The struct's fields, in order.
    const FIELDS: &'static [TuningField];
}

/// One of the numbers that a game's rules read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TuningField {
    /// The field's name in the struct.
    pub name: &'static str,
    /// The value that the game ships with.
    pub default: i32,
    /// The least value that the rules are safe with.
    pub min: i32,
    /// The greatest value that the rules are safe with.
    pub max: i32,
}

impl TuningField {
    pub(super) fn allows(&self, value: i32) -> bool {
        (self.min..=self.max).contains(&value)
    }
}

/// The fields of `T` that lie before this offset.
pub(super) const fn fields_before<T: Tuning>(offset: usize) -> &'static [TuningField] {
    T::FIELDS.split_at(offset / size_of::<i32>()).0
}

/// A tuning field that players choose by name, in the menus or on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOption {
    /// The tuning field that holds the choice.
    pub field: &'static str,
    /// The names of the values 0, 1, 2 and so on.
    pub choices: &'static [&'static str],
}

/// Declares a [`Tuning`] struct from lines of `name: default, min..=max;`.
macro_rules! tuning {
    (
        $(#[$doc:meta])*
        pub struct $name:ident {
            $($(#[$field_doc:meta])* $field:ident: $default:expr, $min:literal..=$max:literal;)*
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: i32,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $default,)* }
            }
        }

        impl $crate::sim::Tuning for $name {
            const FIELDS: &'static [$crate::sim::TuningField] = &[$(
                $crate::sim::TuningField {
                    name: stringify!($field),
                    default: $default,
                    min: $min,
                    max: $max,
                },
            )*];
        }
    };
}
pub(crate) use tuning;
