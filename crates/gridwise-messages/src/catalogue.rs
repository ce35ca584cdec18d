//! The words themselves. A catalogue is parsed when it is first needed, so a run that has nothing
//! to say pays nothing.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use crate::{Locale, josa};

type Bundle = FluentBundle<FluentResource>;

pub fn source(locale: Locale) -> &'static str {
    match locale {
        Locale::English => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        Locale::Korean => include_str!(concat!(env!("OUT_DIR"), "/ko.ftl")),
    }
}

fn parse(locale: Locale) -> Bundle {
    const TESTED: &str = "the tests parse every catalogue";
    let mut bundle = Bundle::new_concurrent(vec![locale.code().parse().expect(TESTED)]);
    // The marks that isolate right-to-left text would show in some terminals.
    bundle.set_use_isolating(false);
    bundle.add_function("JOSA", josa::function).expect(TESTED);
    let resource = FluentResource::try_new(source(locale).to_owned()).expect(TESTED);
    bundle.add_resource(resource).expect(TESTED);
    bundle
}

fn bundle(locale: Locale) -> &'static Bundle {
    static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| parse(Locale::English));
    static KOREAN: LazyLock<Bundle> = LazyLock::new(|| parse(Locale::Korean));
    match locale {
        Locale::English => &ENGLISH,
        Locale::Korean => &KOREAN,
    }
}

pub fn has(key: &str) -> bool {
    bundle(Locale::English).has_message(key)
}

pub fn format(locale: Locale, key: &str, arguments: &FluentArgs) -> String {
    let bundle = bundle(locale);
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let pattern = pattern.expect("every catalogue has the keys of the English one");
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{key}: {errors:?}");
    text.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline;

    #[test]
    fn every_language_has_the_same_keys_and_arguments() {
        let english = outline::of(source(Locale::English));
        let korean = outline::of(source(Locale::Korean));
        for key in english.keys().chain(korean.keys()) {
            assert_eq!(english.get(key), korean.get(key), "`{key}`, in English and in Korean");
        }
    }

    #[test]
    fn every_message_can_be_worded() {
        for locale in Locale::ALL {
            for (key, names) in outline::of(source(locale)) {
                for number in 0..3 {
                    let arguments = names.iter().map(|&name| (name, number)).collect();
                    assert_ne!(format(locale, key, &arguments), "", "{key}");
                }
            }
        }
    }

    #[test]
    fn no_english_sentence_is_left_untranslated() {
        for (key, names) in outline::of(source(Locale::English)) {
            let arguments = names.iter().map(|&name| (name, 2)).collect();
            let [english, korean] = Locale::ALL.map(|locale| format(locale, key, &arguments));
            let has_words = english.contains(|letter: char| letter.is_ascii_lowercase());
            let has_hangul = korean.contains(|letter| ('가'..='힣').contains(&letter));
            assert!(has_hangul || !has_words, "`{key}` is not in Korean: {korean}");
        }
    }
}
