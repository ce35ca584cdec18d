//! Edits for a variable whose type is too small, that has no first value, or that is shared by
//! calls which each need their own.

use super::gap::Gap;
use super::{Change, Editor, Slip};
use crate::language::Language;
use crate::syntax::{Kind, Node, Sort, Variable};

pub fn propose(editor: &mut Editor) {
    let variables = editor.variables;
    for variable in variables.all.iter().filter(|it| !matches!(it.sort, Sort::Function(_))) {
        match editor.language() {
            Language::Python => shared_in_python(editor, variable),
            _ => declared(editor, variable),
        }
    }
    if editor.bounds.is_none() && !editor.language().is_script() {
        overflows(editor);
    }
    // A narrow type is usually used throughout, in casts too, so every use is widened.
    for narrow in ["char", "short", "byte", "Int8Array", "Uint8Array", "Int16Array", "Uint16Array"]
    {
        let wide = if narrow.ends_with("Array") { "Int32Array" } else { "int" };
        let uses: Vec<_> = editor.code.root().tokens().filter(|it| it.text() == narrow).collect();
        let widened = |it: &Node| Change::of(*it, wide).in_scope();
        uses.iter().take(4).for_each(|it| editor.add_for(Slip::NarrowType, 15, [widened(it)]));
        if uses.len() > 1 {
            editor.add_for(Slip::NarrowType, 15, uses.iter().map(widened));
        }
    }
}

/// Widens each `int` that sums or products go into, and in C++ all at once.
fn overflows(editor: &mut Editor) {
    let wide = if editor.language() == Language::Java { "long" } else { "long long" };
    let widened = |word: Node| Change::of(word, wide).in_scope();
    let grows = |name: &Node| {
        let assignment =
            name.enclosing(Kind::Assignment).or_else(|| name.enclosing(Kind::Declarator));
        assignment.is_some_and(|it| it.start() == name.start() && it.text().contains(['+', '*']))
    };
    let variables = editor.variables;
    let growing = variables.all.iter().filter(|it| !it.is_a_counter() && it.uses.iter().any(grows));
    for word in
        growing.filter_map(|it| it.declaration()?.field("type")).filter(|it| it.text() == "int")
    {
        editor.add_for(Slip::NarrowType, 24, [widened(word)]);
    }
    if editor.language() == Language::Cpp && !editor.code.source.text.contains("%d") {
        let is_mains =
            |word: &Node| editor.code.source.text[word.end()..].trim_start().starts_with("main");
        let words = editor.code.root().tokens().filter(|it| it.text() == "int" && !is_mains(it));
        editor.add_for(Slip::NarrowType, 30, Vec::from_iter(words.map(widened)));
    }
}

fn declared(editor: &mut Editor, variable: &Variable) {
    let Some(declaration) = variable.declaration() else { return };
    let name = variable.definition;
    let declarator = name.outwards().take_while(|&it| it != declaration).last().unwrap_or(name);
    let is_c_family = editor.language().is_c_family();
    for word in declaration.tokens().filter(|it| it.start() < name.start()) {
        match word.text() {
            "static" if !variable.is_global() => {
                editor.add_for(Slip::SharedByCalls, 15, [Change::of(word, "").in_scope()]);
            }
            "&" => editor.add_for(Slip::NotCopied, 20, [Change::of(word, " ").in_scope()]),
            "const"
                if editor.language() == Language::JavaScript
                    && variable.is_changed()
                    && variable.sort == Sort::Number =>
            {
                editor.replace(15, word, "let");
            }
            "var" => editor.replace(40, word, "let"),
            _ => {}
        }
    }
    let is_parameter = declaration.is_in(Kind::Parameters);
    let is_a_copy =
        editor.language() == Language::Cpp && declarator == name && variable.sort != Sort::Number;
    if is_a_copy && (is_parameter || declaration.is(Kind::ForEach)) {
        // A change to a copy is lost, unless the copy is returned.
        let is_lost = variable.is_changed() && !name.function().returns_a_value();
        editor.add_for(
            Slip::ChangesACopy,
            if is_lost { 0 } else { 25 },
            [Change::of(name, format!("&{}", name.text())).in_scope()],
        );
    }
    if !declaration.is(Kind::Declaration) {
        return;
    }
    // Without its type, this declaration assigns to the outer variable that it was hiding.
    if declarator.is(Kind::Declarator)
        && declaration.all(Kind::Declarator).next() == Some(declarator)
        && editor.variables.hidden_by(variable).is_some()
    {
        editor.add_for(
            Slip::Hides,
            15,
            [Change::at(declaration.start()..declarator.start(), "").in_scope()],
        );
    }
    if is_c_family && !variable.is_global() && !declarator.is(Kind::Declarator) {
        let zero = if declarator.label() == "array_declarator" { "{0}" } else { "0" };
        editor.add_for(
            Slip::Unset,
            25,
            [Change::of(declarator, format!("{} = {zero}", declarator.text())).in_scope()],
        );
    }
    // Make local a backup or a loop's counter that all the calls of a recursion share.
    for function in functions_that_write(variable).into_iter().filter(|_| variable.is_global()) {
        let Some(first) = function.body().and_then(|body| body.listed().first().copied()) else {
            continue;
        };
        let own = match editor.language() {
            Language::JavaScript => format!("let {};", declarator.text()),
            _ => format!("{} {};", variable.declared_type(), declarator.text()),
        };
        let is_its_own = |it: &Node| function.contains(*it) || *it == name;
        let is_alone = !declaration.parts().any(|it| it.text() == ",");
        let shared =
            (is_alone && variable.uses.iter().all(is_its_own)).then(|| Change::of(declaration, ""));
        let cost = match function.recurses() {
            true if shared.is_some() && variable.sort == Sort::Array(2) => -10,
            true => 25,
            false => 55,
        };
        let changes = shared.into_iter().chain([Gap::before(first).insert(&own)]);
        editor.add_for(Slip::SharedByCalls, cost, changes.map(Change::in_scope));
    }
}

fn functions_that_write<'c>(variable: &Variable<'c>) -> Vec<Node<'c>> {
    let writes = variable.uses.iter().filter(|name| {
        crate::syntax::is_written(**name)
            || name.is_in(Kind::Arguments) && variable.sort != Sort::Number
    });
    let mut functions: Vec<_> = writes.filter_map(|name| name.enclosing(Kind::Function)).collect();
    functions.dedup();
    functions
}

/// An assignment that makes a new variable, where the outer one was meant.
fn shared_in_python(editor: &mut Editor, own: &Variable) {
    if own.definition.enclosing(Kind::Parameters).is_some() && own.sort != Sort::Number {
        // Assigning to a parameter does not change the caller's list, but assigning to its items
        // does.
        for &name in own.uses.iter().filter(|it| it.has_role("left") && it.is_in(Kind::Assignment))
        {
            editor.replace_for(Slip::ChangesACopy, 20, name, format!("{}[:]", own.name));
        }
    }
    let is_assigned = own.definition.outwards().take(3).any(|it| it.is(Kind::Assignment));
    if let Some(outer) = editor.variables.hidden_by(own).filter(|_| is_assigned)
        && let Some(&first) = own.scope.body().map(Node::listed).unwrap_or_default().first()
    {
        let word = if outer.is_global() { "global" } else { "nonlocal" };
        editor.add_for(
            Slip::Hides,
            15,
            [Gap::before(first).insert(&format!("{word} {}", own.name))],
        );
    }
}
