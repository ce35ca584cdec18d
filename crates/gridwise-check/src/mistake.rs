//! The name of a mistake.

/// A family of ways to get a problem wrong.
///
/// Each is defined once, with what it does: in its problem's `mistakes.rs`, or beside the test for
/// it if any problem can have it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mistake(pub(crate) &'static str);

impl Mistake {
    /// The name in reports, which never changes.
    pub fn id(self) -> &'static str {
        self.0
    }
}
