//! Something to say, in no language yet.

use std::borrow::Cow;
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

use crate::quoting::{path_text, visible};
use crate::{Locale, catalogue, keys};

/// A key of the catalogues, and its arguments. [`message!`](crate::message) makes one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    key: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a [`Message`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Argument {
    /// The same in every language. It may be someone else's, so it is made [`visible`].
    Text(String),
    /// Our own text, which may have a terminal's colours in it.
    Styled(String),
    /// Can choose between singular and plural.
    Number(u64),
    /// Is worded in the same language as the message around it.
    Phrase(Message),
}

impl Message {
    pub(crate) fn new(key: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self { key: key.into(), arguments }
    }

    /// The message with a key that is put together while the program runs, if there is one.
    pub fn find(key: String) -> Option<Self> {
        catalogue::has(&key).then(|| Self { key: key.into(), arguments: Vec::new() })
    }

    /// For a script: each message whose key is `prefix` and a hyphen, by the rest of its key. An
    /// argument stands as `{name}`, so no plural or particle can depend on one.
    pub fn templates(prefix: &str) -> impl Iterator<Item = (&'static str, Self)> {
        keys::HYPHENATED.iter().filter_map(move |&(key, names)| {
            let rest = key.strip_prefix(prefix)?.strip_prefix('-')?;
            let gaps = names.iter().map(|&name| (name, format!("{{{name}}}").into()));
            Some((rest, Self::new(key, gaps.collect())))
        })
    }

    /// Its words. The first call for a locale parses that catalogue.
    pub fn text(&self, locale: Locale) -> String {
        let values = self.arguments.iter().map(|(name, value)| (*name, value.worded(locale)));
        catalogue::format(locale, &self.key, &FluentArgs::from_iter(values))
    }
}

impl Argument {
    fn worded(&self, locale: Locale) -> FluentValue<'_> {
        // Fluent's numbers are floats, which would round a large seed.
        const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;
        match self {
            Self::Text(text) => visible(text).into(),
            Self::Styled(text) => text.into(),
            Self::Number(number @ ..=LARGEST_EXACT) => number.into(),
            Self::Number(number) => number.to_string().into(),
            Self::Phrase(phrase) => phrase.text(locale).into(),
        }
    }
}

macro_rules! arguments {
    ($($type:ty => |$value:ident| $argument:expr,)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    String => |text| Self::Text(text),
    &str => |text| Self::Text(text.to_owned()),
    &String => |text| Self::Text(text.clone()),
    &Path => |path| Self::Text(path_text(path)),
    u32 => |number| Self::Number(number.into()),
    u64 => |number| Self::Number(number),
    usize => |number| Self::Number(number as u64),
    Message => |phrase| Self::Phrase(phrase),
}
