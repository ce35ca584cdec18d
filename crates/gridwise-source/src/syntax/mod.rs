//! One view of a program in five languages: their grammars' trees, with common names for the parts.

mod kind;
mod statements;
mod variables;

use std::iter;
use std::ops::Range;

pub use kind::Kind;
pub use variables::{Sort, Variable, Variables, is_written};

use crate::language::Language;
use crate::source::Source;

/// Trees are walked by recursion. No solution nests this deep, and any stack holds it.
const DEEPEST: usize = 200;
/// Several times the longest solution.
const MAX_NODES: usize = 30_000;

/// A parsed source.
pub struct Code {
    /// The text that was parsed.
    pub source: Source,
    /// In the order of the text, each before its children. Comments are left out.
    parts: Vec<Part>,
    /// Whether the grammar found a syntax error.
    pub has_errors: bool,
}

struct Part {
    kind: Kind,
    /// The grammar's own name for it.
    label: &'static str,
    /// The grammar's name for its place in its parent.
    role: Option<&'static str>,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    children: Vec<usize>,
    /// One past its last descendant.
    end: usize,
}

fn grammar(language: Language) -> Option<tree_sitter::Language> {
    let grammar = match language {
        Language::Python => tree_sitter_python::LANGUAGE,
        Language::JavaScript => tree_sitter_javascript::LANGUAGE,
        #[cfg(any(not(target_family = "wasm"), feature = "c-family"))]
        Language::C => tree_sitter_c::LANGUAGE,
        #[cfg(any(not(target_family = "wasm"), feature = "c-family"))]
        Language::Cpp => tree_sitter_cpp::LANGUAGE,
        #[cfg(not(target_family = "wasm"))]
        Language::Java => tree_sitter_java::LANGUAGE,
        _ => return None,
    };
    Some(grammar.into())
}

impl Code {
    /// Whether there is a grammar for `language` here.
    pub fn knows(language: Language) -> bool {
        grammar(language).is_some()
    }

    /// `None` for a language without a grammar here, and for what is too large to be a solution.
    pub fn parse(source: Source) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar(source.language)?).ok()?;
        let tree = parser.parse(&source.text, None)?;
        let mut code = Self { source, parts: Vec::new(), has_errors: tree.root_node().has_error() };
        code.add(&mut tree.walk(), None, 0)?;
        Some(code)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, index) = (cursor.node(), self.parts.len());
        if node.is_extra() && !node.is_error() || node.is_missing() {
            return Some(());
        } else if depth > DEEPEST || index > MAX_NODES {
            return None;
        }
        let (label, role) = (kind::label(node.kind()), cursor.field_name().map(kind::role));
        let is_after_a_dot =
            self.parts.last().is_some_and(|it| &self.source.text[it.range.clone()] == ".");
        let is_keyword = role == Some("name")
            && parent.is_some_and(|it| self.parts[it].label == "keyword_argument");
        let kind = match Kind::of(label, self.source.language) {
            _ if !node.is_named() => Kind::Token,
            Kind::Name if is_after_a_dot || is_keyword => Kind::Field,
            kind => kind,
        };
        let (range, line) = (node.byte_range(), node.start_position().row + 1);
        self.parts.push(Part {
            kind,
            label,
            role,
            range,
            line,
            parent,
            children: Vec::new(),
            end: 0,
        });
        parent.inspect(|&parent| self.parts[parent].children.push(index));
        if kind != Kind::String && cursor.goto_first_child() {
            self.add(cursor, Some(index), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(index), depth + 1)?;
            }
            cursor.goto_parent();
        }
        // A Python block would else end with the comments under it.
        if let Some(&last) = self.parts[index].children.last().filter(|_| parent.is_some()) {
            self.parts[index].range.end = self.parts[last].range.end;
        }
        self.parts[index].end = self.parts.len();
        Some(())
    }

    /// What it is written in.
    pub fn language(&self) -> Language {
        self.source.language
    }

    pub(crate) fn is_python(&self) -> bool {
        self.language() == Language::Python
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node { code: self, index: 0 }
    }

    pub(crate) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().all(kind)
    }

    /// The smallest node that holds all of `range`.
    pub(crate) fn covering(&self, range: &Range<usize>) -> Node<'_> {
        let within = |node: &Node<'_>| node.holds(range);
        let chain = iter::successors(Some(self.root()), |node| node.parts().find(within));
        chain.last().expect("it begins with the root")
    }
}

/// A part of a program.
#[derive(Clone, Copy)]
pub struct Node<'c> {
    pub code: &'c Code,
    pub index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'c> Node<'c> {
    fn part(self) -> &'c Part {
        &self.code.parts[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.part().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    /// The grammar's own name for it, if that is one which gridwise asks for.
    pub fn label(self) -> &'static str {
        self.part().label
    }

    /// Whether the grammar gives its place in its parent this name.
    pub fn has_role(self, role: &str) -> bool {
        self.part().role == Some(role)
    }

    pub fn range(self) -> Range<usize> {
        self.part().range.clone()
    }

    /// Where it is in the text of `outer`.
    pub fn range_in(self, outer: Self) -> Range<usize> {
        self.start() - outer.start()..self.end() - outer.start()
    }

    pub fn start(self) -> usize {
        self.part().range.start
    }

    pub fn end(self) -> usize {
        self.part().range.end
    }

    /// Its first line, from 1.
    pub fn line(self) -> usize {
        self.part().line
    }

    pub fn last_line(self) -> usize {
        self.at(self.part().end - 1).line()
    }

    pub fn text(self) -> &'c str {
        &self.code.source.text[self.range()]
    }

    pub fn parent(self) -> Option<Self> {
        self.part().parent.map(|index| self.at(index))
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// This node, and then each of its ancestors.
    pub fn outwards(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// Its nearest ancestor of this kind.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.outwards().skip(1).find(|node| node.is(kind))
    }

    pub fn contains(self, other: Self) -> bool {
        (self.index..self.part().end).contains(&other.index)
    }

    /// Its children, keywords and punctuation too.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.part().children.iter().map(move |&index| self.at(index))
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.parts().filter(|part| !part.is(Kind::Token))
    }

    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    pub fn field(self, role: &str) -> Option<Self> {
        self.parts().find(|part| part.has_role(role))
    }

    /// Itself and all inside it, in the order of the text.
    pub fn inside(self) -> impl Iterator<Item = Self> + Clone {
        (self.index..self.part().end).map(move |index| self.at(index))
    }

    pub fn all(self, kind: Kind) -> impl Iterator<Item = Self> + Clone {
        self.inside().filter(move |node| node.is(kind))
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> + Clone {
        self.inside().filter(|node| node.part().children.is_empty())
    }

    /// Whether their tokens are the same, but for names and numbers.
    pub fn is_like(self, other: Self) -> bool {
        let blurred = |token: Self| match token.kind() {
            Kind::Name | Kind::Number => "",
            _ => token.text(),
        };
        self.tokens().map(blurred).eq(other.tokens().map(blurred))
    }

    /// This node without any parentheses around it.
    pub fn bare(self) -> Self {
        self.first().filter(|_| self.is(Kind::Parentheses)).map_or(self, Self::bare)
    }

    /// The left side, the operator and the right side of a binary operation or an assignment.
    pub fn operation(self) -> Option<(Self, Self, Self)> {
        let parts: [Self; 3] = self.parts().collect::<Vec<_>>().try_into().ok()?;
        matches!(self.kind(), Kind::Binary | Kind::Assignment).then_some(parts.into())
    }

    /// Of `a[i][j]`: `a`, and then `i` and `j`. Of anything else, itself alone.
    pub fn indexed(self) -> (Self, Vec<Self>) {
        let halves = self.first().zip(self.children().next_back());
        let Some((inner, index)) = halves.filter(|_| self.is(Kind::Index)) else {
            return (self, Vec::new());
        };
        let is_list = index.label() == "subscript_argument_list";
        let (base, mut indices) = inner.indexed();
        indices.push(index.first().filter(|_| is_list).unwrap_or(index));
        (base, indices)
    }

    /// Of a call: the name of the function or the method.
    pub fn callee(self) -> Option<Self> {
        let callee = self.field("function").or_else(|| self.field("name"))?;
        if callee.is(Kind::Member) { callee.children().next_back() } else { Some(callee) }
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").into_iter().flat_map(Self::children).collect()
    }
}

#[cfg(test)]
pub fn parsed(name: &str, text: &str) -> Code {
    Code::parse(Source::new(name, Language::of(name).unwrap(), text.as_bytes())).unwrap()
}
