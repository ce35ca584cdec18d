//! A replay as one web page that needs nothing else.

mod data;
mod interner;

use gridwise_messages::{Locale, Message};

use crate::comparison::Comparison;
use crate::replay::Replay;

/// The page. `subject` says what is being replayed, and may be any text.
pub fn render(
    replay: &Replay,
    subject: &str,
    comparison: Option<&Comparison>,
    locale: Locale,
) -> String {
    let data = data::of(replay, subject, comparison, locale);
    fill_in(include_str!("page.html"), |gap| match gap {
        "language" => locale.code().to_owned(),
        "style" => include_str!("page.css").to_owned(),
        "script" => include_str!("page.js").to_owned(),
        // Without `<`, nothing in the data can close its element.
        "data" => data.to_string().replace('<', "\\u003c"),
        key => {
            let words = Message::find(key.to_owned()).expect("any other gap names a message");
            escaped(&words.text(locale))
        }
    })
}

/// Replaces each `{{gap}}` in one pass, so that nothing put in is taken for a gap.
fn fill_in(template: &str, filling: impl Fn(&str) -> String) -> String {
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, opened)) = rest.split_once("{{") {
        let (gap, after) = opened.split_once("}}").expect("every gap is closed");
        page += before;
        page += &filling(gap);
        rest = after;
    }
    page + rest
}

/// For an element's text, or an attribute in double quotes.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::samples;

    fn data_in(page: &str) -> Value {
        let (_, rest) = page.split_once(r#"id="data">"#).unwrap();
        let (data, _) = rest.split_once("</script>").unwrap();
        serde_json::from_str(data).unwrap()
    }

    #[test]
    fn the_heaviest_page_is_small() {
        let replay = samples::heaviest();
        for locale in Locale::ALL {
            assert!(render(&replay, "", None, locale).len() < 2_000_000);
        }
    }

    #[test]
    fn the_subject_stays_text() {
        let subject = "</script><!--{{style}} { $title } {row} \"입력\".txt";
        let page = render(&samples::slide(), subject, None, Locale::Korean);
        assert_eq!(data_in(&page)["words"]["subject"], subject);
    }

    #[test]
    fn the_markup_and_the_data_are_in_one_language() {
        let page = render(&samples::pandemic(), "", None, Locale::Korean);
        assert!(page.contains(r#"<html lang="ko">"#));
        assert!(page.contains(r#"aria-label="첫 장면""#));
        assert_eq!(data_in(&page)["words"]["title"], "판데믹");
    }
}
