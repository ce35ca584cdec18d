//! Probes: a call at the start of each function, loop and branch.
//!
//! Each call uses one unit of *fuel*, and the run ends when there is none left. So a mutant that
//! hangs is stopped at the same point on any machine. Probes can also record coverage.

use std::ops::Range;

use super::hooks::Hooks;
use super::weaving::{Insertion, Weaver};
use crate::edits::Edit;
use crate::language::Language;
use crate::source::Source;
use crate::syntax::{Code, Kind, Node};

/// What the probes do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// They only use fuel.
    Fuel,
    /// They also write a [`ProbeLog`](super::ProbeLog).
    Coverage,
}

/// The code that one probe stands at the start of.
#[derive(Debug, Clone)]
pub struct Block {
    /// Its bytes.
    pub range: Range<usize>,
    /// What it is the body of.
    pub owner: Owner,
    /// The line on which that begins.
    pub owner_line: usize,
    /// Whether it prints anything.
    pub prints: bool,
}

impl Block {
    /// Whether all of `range` is in it.
    pub fn holds(&self, range: &Range<usize>) -> bool {
        crate::holds(&self.range, range)
    }
}

/// What a [`Block`] is the body of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Owner {
    /// A function, with its name unless it is a lambda.
    Function(Option<String>),
    /// A `while` loop.
    While,
    /// Any other loop.
    Loop,
    /// An `if` or an `else`.
    Branch,
}

/// The probes of one program.
pub struct Probes<'c> {
    pub(super) code: &'c Code,
    /// A probe's number is its body's index here.
    bodies: Vec<Node<'c>>,
    /// The hooks that go in with them.
    pub hooks: Option<Hooks>,
}

impl<'c> Probes<'c> {
    /// Chooses the places for probes in `code`.
    pub fn of(code: &'c Code) -> Self {
        let is_probed = |node: &Node| {
            let is_a_functions =
                node.is(Kind::Block) && node.has_role("body") && node.is_in(Kind::Function);
            let is_constant =
                || node.function().tokens().take(3).any(|it| it.text().starts_with("conste"));
            (is_a_functions
                || node.is_body() && !node.is(Kind::If)
                || node.is_body() && node.has_role("body"))
                && node.label() != "constructor_body"
                && !is_constant()
        };
        Self { code, bodies: code.root().inside().filter(is_probed).collect(), hooks: None }
    }

    /// The block of each probe, by the probe's number.
    pub fn blocks(&self) -> Vec<Block> {
        let prints = Source::pattern(r"print|cout|console\.log|puts");
        let block = |&body: &Node| {
            let parent = body.parent().unwrap_or(body);
            let owner = match parent.kind() {
                Kind::Function => {
                    Owner::Function(parent.function_name().map(|it| it.text().into()))
                }
                Kind::While => Owner::While,
                kind if kind.is_loop() => Owner::Loop,
                _ => Owner::Branch,
            };
            Block {
                range: body.range(),
                owner,
                owner_line: parent.line(),
                prints: prints.is_match(body.text()),
            }
        };
        self.bodies.iter().map(block).collect()
    }

    /// The C code to link with, for C and C++.
    pub fn support(&self) -> &'static str {
        match self.hooks {
            _ if !self.code.language().is_c_family() => "",
            None => include_str!("runtimes/probes.c"),
            Some(_) => concat!(include_str!("runtimes/probes.c"), include_str!("runtimes/hooks.c")),
        }
    }

    fn insertions(&self, mode: Mode) -> Vec<Insertion> {
        let mut insertions = Vec::new();
        for (number, &body) in self.bodies.iter().enumerate() {
            let call = match self.code.language() {
                Language::Python if mode == Mode::Fuel => "gridwise_hit()".to_owned(),
                Language::Python => format!("gridwise_hit({number})"),
                Language::Java => format!("GridwiseProbes.hit({number});"),
                _ => format!("gridwise_hit({number});"),
            };
            let parent = body.parent().unwrap_or(body);
            let has_braces = body.is(Kind::Block) && !self.code.is_python();
            let owner = if has_braces { body.range() } else { parent.range() };
            let mut put = |offset, text: String| {
                insertions.push(Insertion::new(offset, text, owner.clone()));
            };
            let must_return = self.code.language() == Language::Java
                && parent.is(Kind::Function)
                && !parent.is_void()
                && parent.field("type").is_some();
            match body.first() {
                Some(first) if self.code.is_python() && first.begins_its_line() => {
                    put(first.start(), format!("{call}\n{}", first.indent()));
                }
                Some(first) if self.code.is_python() => put(first.start(), call + "; "),
                // An edit may leave a way to the end of the method, which Java would refuse.
                _ if must_return => {
                    put(body.start() + 1, call + " if (true) {");
                    let end = Insertion::new(body.end() - 1, "} throw new Error();", owner);
                    insertions.push(end.last());
                }
                _ if body.is(Kind::Block) => put(body.start() + 1, call),
                _ => {
                    put(body.start(), format!("{{ {call} "));
                    put(body.end(), " }".to_owned());
                }
            }
        }
        insertions.extend(first_values(self.code));
        insertions.extend(self.hooks.iter().flat_map(Hooks::insertions));
        insertions
    }

    /// A Python or JavaScript program with `edit` made, ready to run.
    pub fn script(&self, edit: &Edit, mode: Mode, fuel: u64, orders: &str) -> String {
        let text = self.edited(edit, mode);
        let runtime = match (self.code.is_python(), mode) {
            (true, Mode::Fuel) => format!("gridwise_hit = iter(range({fuel})).__next__\n"),
            (true, Mode::Coverage) => {
                format!(
                    "{}gridwise_hit = gridwise_probes({fuel})\n",
                    include_str!("runtimes/probes.py")
                )
            }
            (false, _) => {
                let start = format!("gridwiseProbes({fuel}, {})", mode == Mode::Coverage);
                format!("{}const gridwise_hit = {start};\n", include_str!("runtimes/probes.js"))
            }
        };
        with_prelude(self.code, &text, &(runtime + &self.hooks_runtime(orders)))
    }

    /// A compiled program with `edit` made. It reads its fuel, its mode and its orders at run time.
    pub fn program_with(&self, edit: &Edit) -> Source {
        self.with_runtime(&self.edited(edit, Mode::Fuel))
    }

    /// The edited text, with probes in the new code too.
    fn edited(&self, edit: &Edit, mode: Mode) -> String {
        // Parsing takes as long as a run, and only a loop that is new needs it.
        let adds_a_loop = |text: &str| text.contains("while") || text.contains("for ");
        if !edit.changes.iter().any(|change| adds_a_loop(&change.text)) {
            return self.weaver(mode).whole(&edit.changes);
        }
        let source = &self.code.source;
        let insertions = self.hooks.iter().flat_map(Hooks::insertions).collect();
        let text = Weaver { source, insertions }.whole(&edit.changes);
        let parsed = Code::parse(source.with_text(text.clone()));
        parsed.map_or(text, |code| Probes::of(&code).weaver(mode).whole(&[]))
    }

    pub(super) fn weaver(&self, mode: Mode) -> Weaver<'c> {
        Weaver { source: &self.code.source, insertions: self.insertions(mode) }
    }

    fn hooks_runtime(&self, orders: &str) -> String {
        self.hooks.as_ref().map(|hooks| hooks.runtime(orders)).unwrap_or_default()
    }

    /// Adds the probes' and the hooks' own functions to a compiled program.
    pub(super) fn with_runtime(&self, text: &str) -> Source {
        let hooks = self.hooks_runtime("");
        self.code.source.with_text(match self.code.language() {
            Language::Java => format!("{text}\n{}{hooks}", include_str!("runtimes/Probes.java")),
            _ => format!("{hooks}void gridwise_hit(int); int gridwise_at(int); int gridwise_edit(void);\n#line 1\n{text}"),
        })
    }
}

/// A script's `text` with `prelude` as early as its language allows.
fn with_prelude(code: &Code, text: &str, prelude: &str) -> String {
    let futures = code.root().children().filter(|it| it.label() == "future_import_statement");
    let first = if text.starts_with("#!") { 1 } else { 0 };
    let before = futures.map(Node::last_line).fold(first, usize::max);
    let offset = text.split_inclusive('\n').take(before).map(str::len).sum();
    [&text[..offset], prelude, &text[offset..]].concat()
}

/// Values for Java's locals, so that an edit may leave one unset and still compile.
fn first_values(code: &Code) -> impl Iterator<Item = Insertion> {
    let locals = code.all(Kind::Declarator).filter(|it| it.field("value").is_none());
    locals.filter_map(|local| {
        let declaration = local.parent().filter(|it| it.label() == "local_variable_declaration")?;
        let value = match declaration.field("type")?.text() {
            _ if declaration.text().starts_with("final") => return None,
            _ if local.text().ends_with(']') => "null",
            "int" | "long" | "short" | "byte" | "char" | "double" | "float" => "0",
            "boolean" => "false",
            _ => "null",
        };
        Some(Insertion::new(local.end(), format!(" = {value}"), local.range()))
    })
}
