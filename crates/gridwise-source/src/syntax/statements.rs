//! Functions, statements and their bodies.

use super::{Code, Kind, Node};

impl Code {
    pub(crate) fn statements(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.root().inside().filter(|node| node.is_statement())
    }
}

impl<'c> Node<'c> {
    /// Whether it stands in a list of statements, or as a body without braces. A directive is none,
    /// since nothing may share its line.
    pub fn is_statement(self) -> bool {
        let is_listed = self.is_in(Kind::Block)
            && !matches!(self.kind(), Kind::Token | Kind::Number)
            && !self.has_role("value")
            && !self.text().starts_with('#')
            && self.label() != "switch_label";
        is_listed && !self.label().contains("case") || self.is_body() && !self.is(Kind::Block)
    }

    /// Whether it is what a branch or a loop runs.
    pub fn is_body(self) -> bool {
        let Some(parent) = self.parent().filter(|_| !self.is(Kind::Token)) else { return false };
        match parent.kind() {
            Kind::If if self.code.is_python() => self.has_role("consequence"),
            Kind::If => {
                self.has_role("consequence") || self.has_role("alternative") && !self.is(Kind::Else)
            }
            Kind::Else => true,
            kind => kind.is_loop() && self.has_role("body"),
        }
    }

    /// The statement that it is, or is a part of.
    pub fn statement(self) -> Option<Self> {
        self.outwards().find(|node| node.is_statement())
    }

    /// Of a statement: the branch, the loop or the function whose body it is in.
    pub fn owner(self) -> Option<Self> {
        self.outwards().skip(1).find(|node| !node.is(Kind::Block))
    }

    /// Of a statement, whether it stands directly under a `case`.
    pub fn is_in_a_case(self) -> bool {
        let is_a_case = |it: Self| it.label().contains("case") || it.label().starts_with("switch");
        self.parent().is_some_and(is_a_case)
    }

    /// Of a block, its statements. Of a body without braces, itself.
    pub fn listed(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block => self.children().filter(|child| child.is_statement()).collect(),
            _ => vec![self],
        }
    }

    /// The statements before and after it in its list.
    pub fn neighbours(self) -> (Option<Self>, Option<Self>) {
        let list = self.parent().filter(|parent| parent.is(Kind::Block)).map(Self::listed);
        let list = list.unwrap_or_default();
        let Some(place) = list.iter().position(|&other| other == self) else { return (None, None) };
        (place.checked_sub(1).map(|before| list[before]), list.get(place + 1).copied())
    }

    /// What a branch or a loop runs first.
    pub fn body(self) -> Option<Self> {
        self.field("consequence").or_else(|| self.field("body"))
    }

    /// The condition of a branch or a loop, without parentheses or a semicolon.
    pub fn condition(self) -> Option<Self> {
        let condition = self.field("condition")?;
        let condition = if condition.is(Kind::Simple) { condition.first()? } else { condition };
        Some(condition.bare()).filter(|condition| condition.text() != ";")
    }

    /// The function that it is in, or else the whole file.
    pub fn function(self) -> Self {
        self.enclosing(Kind::Function).unwrap_or(self.code.root())
    }

    /// Of a function, the node that names it.
    pub fn function_name(self) -> Option<Self> {
        let mut declarators = std::iter::successors(Some(self), |node| node.field("declarator"));
        let declared = declarators.find(|node| matches!(node.kind(), Kind::Name | Kind::Field));
        let holder = self.parent().filter(|parent| parent.is(Kind::Declarator));
        self.field("name").or(declared).or_else(|| holder?.first())
    }

    /// Of a function, its parameters.
    pub fn parameters(self) -> Vec<Self> {
        let is_before_body = |node: &Self| self.body().is_none_or(|body| node.index < body.index);
        let list = self.all(Kind::Parameters).next().filter(is_before_body);
        let listed = list.into_iter().flat_map(Self::children).filter(|it| it.text() != "void");
        listed.chain(self.field("parameter")).collect()
    }

    /// Of a function, whether any `return` of its own has a value.
    pub fn returns_a_value(self) -> bool {
        self.all(Kind::Return).any(|node| node.function() == self && node.first().is_some())
    }

    /// Of a function, whether it is declared to return nothing.
    pub fn is_void(self) -> bool {
        self.field("type").is_some_and(|it| it.text() == "void")
    }

    /// Of a call, whether it is to the function that it is in.
    pub fn is_recursive(self) -> bool {
        let own = self.enclosing(Kind::Function).and_then(Self::function_name);
        own.zip(self.callee()).is_some_and(|(own, callee)| own.text() == callee.text())
    }

    /// Whether it has a [recursive](Self::is_recursive) call in it.
    pub fn recurses(self) -> bool {
        self.all(Kind::Call).any(Self::is_recursive)
    }

    /// Whether all of `range` is in it.
    pub fn holds(self, range: &std::ops::Range<usize>) -> bool {
        crate::holds(&(self.start()..self.end()), range)
    }

    /// The nearest `if` in its own function whose first branch it is in.
    pub fn guard(self) -> Option<Self> {
        let mut own = self.outwards().take_while(|node| !node.is(Kind::Function));
        own.find(|node| node.is(Kind::If) && node.body().is_some_and(|body| body.contains(self)))
    }

    /// The loop around it in its own function.
    pub fn enclosing_loop(self) -> Option<Self> {
        let own = self.outwards().skip(1).take_while(|node| !node.is(Kind::Function));
        own.into_iter().find(|node| node.kind().is_loop())
    }

    /// The blanks that its line begins with.
    pub fn indent(self) -> &'c str {
        let text = &self.code.source.text;
        let line = &text[text[..self.start()].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub fn begins_its_line(self) -> bool {
        let before = self.code.source.text[..self.start()].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with('\n')
    }
}
