//! The parts of a recursive search: its calls, its depth and its pruning.

use crate::edits::{Change, Edit, constant};
use crate::syntax::{Code, Kind, Node, Variables};

/// No program gives its depth in more places than this.
const MAX_DEPTH_PLACES: usize = 3;

impl Code {
    /// Each recursive call in a loop, and the statement before it, which usually makes the step.
    pub fn search_steps(&self) -> Vec<usize> {
        let calls = recursions(self).filter(|call| call.enclosing_loop().is_some());
        let with_previous = |call: Node<'_>| {
            call.neighbours().0.into_iter().chain([call]).map(Node::line).collect::<Vec<_>>()
        };
        calls.filter_map(Node::statement).flat_map(with_previous).collect()
    }

    /// The lines that say how deep a search goes, or at what depth it begins if that is not 0. For
    /// a depth in a variable, this is the line that gives the variable its value.
    pub fn search_depths(&self) -> Vec<usize> {
        let variables = Variables::of(self);
        let ends = branches(self).filter(|it| it.all(Kind::Return).next().is_some());
        let numbers = |branch: Node<'_>| {
            let parts = branch.condition().into_iter().flat_map(Node::inside);
            let said = parts.filter_map(|part| number_behind(part, &variables));
            said.map(|it| (constant(it), it.line()))
                .filter(|(depth, _)| matches!(depth, Some(1..=12)))
                .collect::<Vec<_>>()
        };
        let depths = ends.map(numbers).filter(|it| it.iter().any(|(depth, _)| *depth >= Some(4)));
        depths.flatten().map(|(_, line)| line).collect()
    }

    /// The tests that keep a search from a branch: one around the call, or a `continue` before it.
    pub fn search_prunings(&self) -> Vec<usize> {
        let skips = |branch: &Node| {
            let is_in_the_search = branch.enclosing_loop().is_some_and(Node::recurses);
            is_in_the_search
                && branch
                    .body()
                    .is_some_and(|it| it.listed().iter().all(|it| it.is(Kind::Continue)))
        };
        branches(self)
            .filter(skips)
            .chain(recursions(self).filter_map(Node::guard))
            .map(Node::line)
            .collect()
    }

    /// An edit that writes `new` for each literal `old`, if there are few enough of them to be a
    /// search's depth.
    pub fn with_depth(&self, old: usize, new: usize) -> Option<Edit> {
        // A 4 outside a comparison is the number of directions.
        let is_depth = |number: &Node| {
            number.text() == old.to_string()
                && number.parent().is_some_and(|parent| old != 4 || parent.is(Kind::Binary))
        };
        let places: Vec<_> = self.all(Kind::Number).filter(is_depth).collect();
        let changes = places.iter().map(|&place| Change::of(place, new.to_string()));
        (1..=MAX_DEPTH_PLACES).contains(&places.len()).then(|| Edit::new(0, changes))
    }
}

fn recursions(code: &Code) -> impl Iterator<Item = Node<'_>> {
    // A search branches. A function that calls itself once or twice may only be turning a grid.
    let calls =
        |function: Node| function.all(Kind::Call).filter(|call| call.is_recursive()).count();
    code.all(Kind::Call).filter(move |call| {
        call.is_recursive() && (call.enclosing_loop().is_some() || calls(call.function()) > 2)
    })
}

/// The `if`s of functions that call themselves.
fn branches(code: &Code) -> impl Iterator<Item = Node<'_>> {
    code.all(Kind::If).filter(|it| it.function().recurses())
}

/// The literal behind `node`: itself, a variable's first value, or a parameter's first argument.
fn number_behind<'c>(node: Node<'c>, variables: &Variables<'c>) -> Option<Node<'c>> {
    let Some(variable) = variables.named(node) else { return constant(node).map(|_| node) };
    let function = variable.definition.function();
    let Some(place) = function
        .parameters()
        .iter()
        .position(|it| it.contains(variable.definition) && function.is(Kind::Function))
    else {
        let value = variable.definition.parent()?.children().last()?;
        return constant(value).map(|_| value);
    };

    let name = function.function_name()?.text();
    let call = node.code.all(Kind::Call).find(|call| {
        !function.contains(*call) && call.callee().is_some_and(|it| it.text() == name)
    })?;
    let argument = *call.arguments().get(place)?;
    let is_a_parameter = variables
        .named(argument)
        .is_some_and(|it| it.definition.enclosing(Kind::Parameters).is_some());
    number_behind(Some(argument).filter(|_| !is_a_parameter)?, variables)
}

#[cfg(test)]
mod tests {
    use crate::syntax::parsed;

    #[test]
    fn the_parts_of_a_search_are_found() {
        let text = "DEPTH = 10\n\
            def go(b, done, last):\n    \
                if done == DEPTH: return\n    \
                for way in range(4):\n        \
                    if way == last: continue\n        \
                    push(b, way)\n        \
                    go(b, done + 1, way)";
        let code = parsed("a.py", text);
        assert_eq!(code.search_depths(), [1]);
        assert_eq!(code.search_prunings(), [5]);
        assert_eq!(code.search_steps(), [6, 7]);
        assert_eq!(code.with_depth(10, 3).unwrap().applied(&code.source).line(1), "DEPTH = 3");
        assert_eq!(code.with_depth(4, 2), None);
    }

    #[test]
    fn a_depth_is_followed_to_the_first_call() {
        let text = "def go(done, most):\n if done == most: return\n go(done + 1, most)\n\
                    most = 5\n\
                    go(1, most)";
        assert_eq!(parsed("a.py", text).search_depths(), [5, 4]);
    }
}
