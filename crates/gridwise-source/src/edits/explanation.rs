//! Says what an edit mends, from its family and from the code around each change.

use super::conditions::{clauses, condition_of};
use super::edit::{Change, Edit};
use super::slip::Slip;
use super::spans::{Bound, Span};
use super::statements::PRINTS;
use crate::source::Source;
use crate::syntax::{Code, Kind, Node};

/// What was wrong where one change is made. [`Slip`] says what the three texts are.
#[derive(Debug, Clone, PartialEq, Eq)]
#[allow(missing_docs, reason = "each slip gives them their meaning")]
pub struct Explanation {
    pub slip: Slip,
    pub old: String,
    pub new: String,
    pub name: String,
}

fn explanation(slip: Slip, old: &str, new: &str, name: &str) -> Explanation {
    let [old, new, name] =
        [old, new, name].map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
    Explanation { slip, old, new, name }
}

impl Edit {
    /// An explanation for each change. `code` is the program without the edit.
    pub fn explained(&self, code: &Code) -> Vec<Explanation> {
        let edited = Code::parse(self.applied(&code.source));
        let explain = |change: &Change| {
            let mut place =
                Place { edit: self, change: change.clone(), node: code.covering(&change.range) };
            if self.slip.is_none() {
                place.widen();
            }
            let as_a_loop = || place.in_a_header(edited.as_ref()?);
            match self.slip {
                None | Some(Slip::WrongNumber | Slip::WrongName) => {
                    as_a_loop().or_else(|| place.in_a_test()).unwrap_or_else(|| place.in_a_value())
                }
                Some(slip) => place.known(slip),
            }
        };
        self.changes.iter().map(explain).collect()
    }
}

/// One change, and the smallest part of the program that holds it.
struct Place<'p> {
    edit: &'p Edit,
    change: Change,
    node: Node<'p>,
}

impl<'p> Place<'p> {
    fn old(&self) -> &'p str {
        &self.node.code.source.text[self.change.range.clone()]
    }

    /// Takes in the edit's other changes of the same expression, such as a cell's other index.
    fn widen(&mut self) {
        let outwards = self.node.outwards().skip(1).take(3).take_while(|it| !it.is_statement());
        let changes =
            |outer: &Node| self.edit.changes.iter().filter(|it| outer.holds(&it.range)).count();
        if let Some(outer) = outwards.into_iter().find(|it| changes(it) > 1) {
            (self.change, self.node) = (Change::of(outer, self.rewritten(outer)), outer);
        }
    }

    /// The text of `outer` once the edit is made.
    fn rewritten(&self, outer: Node) -> String {
        let mut text = outer.text().to_owned();
        for Change { range, text: new, .. } in self.edit.changes.iter().rev() {
            if outer.holds(range) {
                text.replace_range(range.start - outer.start()..range.end - outer.start(), new);
            }
        }
        text
    }

    fn known(&self, slip: Slip) -> Explanation {
        let (old, new) = (self.old(), &*self.change.text);
        // A statement that is added to a body without braces comes with that body.
        let added = match new.strip_prefix("{ ").filter(|_| !old.is_empty()) {
            Some(both) => both.strip_suffix('}').unwrap_or(both).replacen(old, "", 1),
            None => new.to_owned(),
        };
        let is_gone = ["", "pass", "{}"].contains(&new) && !old.is_empty();
        let first = first_name(&added);
        match slip {
            Slip::Missing
                if JUMPS.iter().any(|&it| first == it || first == "if" && added.contains(it)) =>
            {
                explanation(Slip::MissingJump, "", &added, "")
            }
            Slip::Missing => {
                let calls = added.trim_start().starts_with(&format!("{first}("))
                    && !first.starts_with("mem");
                let slip = if calls { Slip::MissingCall } else { Slip::Missing };
                explanation(slip, "", &added, if calls { first } else { self.own_name(&added) })
            }
            Slip::Extra if Source::pattern(PRINTS).is_match(old) => {
                explanation(Slip::StrayPrint, old, "", "")
            }
            Slip::Misplaced if !is_gone => {
                explanation(Slip::BelongsHere, first_line(&added), "", "")
            }
            Slip::Misplaced | Slip::Extra => explanation(slip, first_line(old), "", ""),
            Slip::Swapped if self.edit.changes.len() == 2 => {
                let [a, b] = [1, 0].map(|it| &*self.edit.changes[it].text);
                explanation(slip, a, b, "")
            }
            Slip::Conditional => {
                explanation(slip, self.node.condition().map_or("", Node::text), "", "")
            }
            Slip::DefinedTwice => {
                let name = self.node.function_name().map_or("", Node::text);
                let mut all = self.node.code.all(Kind::Function);
                let earlier = all.find(|it| it.function_name().is_some_and(|it| it.text() == name));
                explanation(slip, &earlier.map_or(0, Node::line).to_string(), "", name)
            }
            _ if slip == Slip::SharedByCalls && old == "static"
                || slip == Slip::Hides && is_gone =>
            {
                let name = self.own_name(self.node.statement().map_or("", Node::text));
                explanation(slip, old, new, name)
            }
            _ => explanation(slip, old, &added, self.own_name(&format!("{old} {added}"))),
        }
    }

    /// The first variable of the program that `text` changes, or else that it names.
    fn own_name(&self, text: &str) -> &'p str {
        let variables = crate::syntax::Variables::of(self.node.code);
        let own = |word: &str| variables.all.iter().find(|it| it.name == word).map(|it| it.name);
        let (target, word) = (
            Source::pattern(r"(\w+)(?:\[[^=;]*\])? *(?:[-+*|]?=[^=]|\.\w+\()"),
            Source::pattern(r"\w+"),
        );
        let last_line = text.trim().lines().rfind(|line| target.is_match(line)).unwrap_or_default();
        let changed = target.captures_iter(last_line).filter_map(|it| own(&it[1])).last();
        let simple = word.find_iter(text).find_map(|it| own(it.as_str()));
        let is_compound = text.trim_start().starts_with("for");
        if is_compound { changed.or(simple) } else { simple }.unwrap_or_default()
    }

    fn in_a_header(&self, edited: &Code) -> Option<Explanation> {
        let counts = |it: &Node| matches!(it.kind(), Kind::For | Kind::ForEach);
        let own = self.node.outwards().take_while(|it| !it.is_body()).find(counts)?;
        let place = own.code.root().inside().filter(counts).position(|it| it == own)?;
        let (was, is) =
            (Span::of(own)?, Span::of(edited.root().inside().filter(counts).nth(place)?)?);
        let further = |new: &Bound, old: &Bound| new.above(old).map(|by| by.signum() * was.step);
        let (slip, old, new) = match (further(&is.first, &was.first), further(&is.last, &was.last))
        {
            _ if is.counter != was.counter => return None,
            _ if is.step != was.step => (Slip::WrongWay, &was.first, &is.first),
            (Some(0), Some(1)) => (Slip::StopsEarly, &was.last, &is.last),
            (Some(0), Some(-1)) => (Slip::StopsLate, &was.last, &is.last),
            (Some(1), Some(0)) => (Slip::StartsEarly, &was.first, &is.first),
            (Some(-1), Some(0)) => (Slip::StartsLate, &was.first, &is.first),
            _ => {
                let [old, new] = [&was, &is].map(|it| format!("{} … {}", it.first, it.last));
                return Some(explanation(Slip::WrongRange, &old, &new, was.counter));
            }
        };
        Some(explanation(slip, &old.to_string(), &new.to_string(), was.counter))
    }

    fn in_a_test(&self) -> Option<Explanation> {
        let tests = self.node.outwards().filter_map(condition_of);
        let is_around = |test: &Node| {
            test.contains(self.node) || self.node.contains(*test) && self.change.text.is_empty()
        };
        let test = tests.chain(self.node.children().filter_map(condition_of)).find(is_around)?;
        let own = clauses(test);
        let new = self.rewritten(test);
        let joints = Source::pattern(r"^\W*?(?:&&|\|\||and\b|or\b)|(?:&&|\|\||\band|\bor)\W*$");
        if self.node == test
            && new.contains(test.text())
            && joints.is_match(&new.replacen(test.text(), "", 1))
        {
            let clause = new.replacen(test.text(), "", 1);
            return Some(explanation(
                Slip::LacksClause,
                test.text(),
                &joints.replace(&clause, ""),
                "",
            ));
        }
        let is_dropped = ["", "true", "True", "1"].contains(&&*self.change.text)
            && !test.contains(self.node.parent()?);
        let lost = own.iter().find(|it| !new.contains(it.text())).filter(|_| {
            own.iter().any(|it| self.node.contains(*it) && *it != self.node)
                && test.text().contains(&self.change.text)
        });
        if let Some(clause) = lost.copied().or(is_dropped.then_some(test)) {
            return Some(explanation(Slip::ExtraClause, clause.text(), "", ""));
        }
        let clause = own.into_iter().find(|it| it.contains(self.node)).unwrap_or(test);
        let is_a_boundary = ["<", ">"].contains(&self.old().trim_end_matches('='))
            && self.old().get(..1) == self.change.text.get(..1);
        let slip = match self.node.kind() {
            Kind::Token if is_a_boundary => Slip::Boundary,
            Kind::Token if self.old().starts_with("is") => Slip::Identity,
            Kind::Token => Slip::WrongTest,
            _ if self.node == clause => Slip::WrongTest,
            _ => return None,
        };
        Some(explanation(slip, clause.text(), &self.rewritten(clause), ""))
    }

    fn in_a_value(&self) -> Explanation {
        let (node, old, new) = (self.node, self.old(), &*self.change.text);
        let is_a_name = |text: &str| text.chars().all(|it| it.is_alphanumeric() || it == '_');
        let (was, plus, minus) = (Bound::of(node), format!("{old} + 1"), format!("{old} - 1"));
        let bare = new.trim_start_matches('(').trim_end_matches(')');
        let slip = match self.edit.slip {
            Some(Slip::WrongNumber) if node.code.search_depths().contains(&node.line()) => {
                Slip::WrongDepth
            }
            Some(slip) => slip,
            None if node.is(Kind::Token) => {
                let whole = node.parent().unwrap_or(node);
                let slip = if old.starts_with("is") { Slip::Identity } else { Slip::WrongOperator };
                return explanation(slip, whole.text(), &self.rewritten(whole), "");
            }
            None if [new, bare].contains(&&*plus) || was.clone().plus(1).to_string() == new => {
                Slip::TooSmall
            }
            None if [new, bare].contains(&&*minus) || was.plus(-1).to_string() == new => {
                Slip::TooLarge
            }
            None if node.is(Kind::Name) && is_a_name(new) && new.parse::<i64>().is_err() => {
                Slip::WrongName
            }
            None => Slip::WrongValue,
        };
        explanation(slip, old, new, "")
    }
}

const JUMPS: [&str; 3] = ["break", "continue", "return"];

fn first_name(text: &str) -> &str {
    text.trim_start()
        .split(|it: char| !it.is_alphanumeric() && it != '_')
        .next()
        .unwrap_or_default()
}

fn first_line(text: &str) -> &str {
    text.trim().lines().next().unwrap_or_default()
}
