//! Something to say, before it is put into a language.

use std::borrow::Cow;

/// Words that are translated when they are drawn, so that a change of language shows at once.
#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The same in every language, such as a name.
    Literal(String),
    /// A number, to two decimals at most.
    Number(f64),
    /// A Fluent message.
    Message {
        /// Its name.
        key: Cow<'static, str>,
        /// Its variables.
        arguments: Vec<(&'static str, Phrase)>,
    },
}

impl Phrase {
    /// The message of this name.
    pub fn key(key: impl Into<Cow<'static, str>>) -> Self {
        Self::Message {
            key: key.into(),
            arguments: Vec::new(),
        }
    }

    /// The same message with a variable set.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Phrase>) -> Self {
        if let Self::Message { arguments, .. } = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }
}

/// The [`Phrase`] of a message's key, followed by `name = value` for each of its variables.
macro_rules! tr {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::app::text::Phrase::key($key)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use tr;

impl From<&Phrase> for Phrase {
    fn from(phrase: &Phrase) -> Self {
        phrase.clone()
    }
}

macro_rules! conversions {
    ($variant:ident, $value:ident => $converted:expr, $($source:ty),*) => {$(
        impl From<$source> for Phrase {
            fn from($value: $source) -> Self {
                Self::$variant($converted)
            }
        }
    )*};
}

conversions!(Literal, text => text, String);
conversions!(Literal, text => text.into(), &str, &String, char);
conversions!(Number, number => number, f64);
conversions!(Number, number => number.into(), u8, i8, u16, i16, u32, i32, f32);
conversions!(Number, number => number as f64, usize, u64, i64);
