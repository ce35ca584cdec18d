//! The keys of a catalogue and their arguments. The build script and the tests both use this.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Names<'a> = BTreeSet<&'a str>;

/// # Panics
/// If the catalogue is not valid Fluent, or has a key twice.
pub fn of(catalogue: &str) -> BTreeMap<&str, Names<'_>> {
    let resource = fluent_syntax::parser::parse(catalogue).unwrap_or_else(|(_, errors)| {
        let entry = errors[0].slice.clone().map(|entry| &catalogue[entry]);
        panic!("{} in:\n{}", errors[0], entry.unwrap_or_default())
    });
    let mut outline = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let arguments = message.value.iter().flat_map(in_pattern).collect();
        let earlier = outline.insert(message.id.name, arguments);
        assert!(earlier.is_none(), "`{}` is given twice", message.id.name);
    }
    outline
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>) -> Names<'a> {
    let in_element = |element: &PatternElement<&'a str>| match element {
        PatternElement::Placeable { expression } => in_expression(expression),
        PatternElement::TextElement { .. } => Names::new(),
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn in_expression<'a>(expression: &Expression<&'a str>) -> Names<'a> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let inside = variants.iter().flat_map(|variant| in_pattern(&variant.value));
            inside.chain(in_inline(selector)).collect()
        }
    }
}

fn in_inline<'a>(inline: &InlineExpression<&'a str>) -> Names<'a> {
    match inline {
        InlineExpression::VariableReference { id } => Names::from([id.name]),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(in_inline).collect()
        }
        InlineExpression::Placeable { expression } => in_expression(expression),
        _ => Names::new(),
    }
}
