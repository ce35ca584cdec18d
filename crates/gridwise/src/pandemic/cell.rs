//! Everything the engine knows about a cell, in 32 bits.

use crate::limits;

/// A 5-bit kind above a 27-bit number.
///
/// ```text
///   kind           number
///   00000          nnnn…nnnn    plain: the whole word is its count, so `+ 1` and `< max` just work
///   00001          nnnn…nnnn    seen
///   00010…00101    nnnn…nnnn    sole: one kind for each of the four sides
///   00110…11110    nnnn…nnnn    shared: one kind for each of the 25 levels
///   11111          nnnn…nnnn    member
///   11111          1111…1110    JOINING
///   11111          1111…1111    WALL
/// ```
///
/// | Kind | The cell | Its number |
/// |---|---|---|
/// | plain | touches no tracked cluster | its count |
/// | seen | is plain, and in the search under way | its count |
/// | sole | gains from one cluster only, on a known side | its count less that cluster's clock |
/// | shared | gains from several sources, and has a level | its count less all their clocks |
/// | member | is in a tracked cluster | the cluster |
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cell(pub u32);

const NUMBER_BITS: u32 = 27;
const NUMBER: u32 = (1 << NUMBER_BITS) - 1;
// No count, clock or cluster number exceeds the number of queries.
const _: () = assert!(limits::OPERATIONS < NUMBER as usize - 2);

const SIDES: u32 = 4;

const PLAIN: u32 = 0;
const SEEN: u32 = 1;
const SOLE: u32 = 2;
const SHARED: u32 = SOLE + SIDES;
const MEMBER: u32 = 31;
const _: () = assert!(SHARED + (Level::of(NUMBER).0 as u32) < MEMBER, "every level has a kind");

impl Cell {
    /// The largest `max_virus` that fits. No count reaches it, so it stands for any larger one.
    pub const MAX_COUNT: u32 = NUMBER;
    /// The frame around the grid.
    pub const WALL: Self = Self::new(MEMBER, NUMBER);
    /// Full, and about to become a member.
    pub const JOINING: Self = Self::new(MEMBER, NUMBER - 1);

    const fn new(kind: u32, number: u32) -> Self {
        Self(kind << NUMBER_BITS | number & NUMBER)
    }

    pub fn seen(count: u32) -> Self {
        Self::new(SEEN, count)
    }

    pub fn sole(side: usize, offset: u32) -> Self {
        debug_assert!(side < SIDES as usize);
        Self::new(SOLE + side as u32, offset)
    }

    pub fn shared(level: Level, offset: u32) -> Self {
        Self::new(SHARED + u32::from(level.0), offset)
    }

    pub fn member(cluster: u32) -> Self {
        debug_assert!(cluster < Self::JOINING.number());
        Self::new(MEMBER, cluster)
    }

    fn kind(self) -> u32 {
        self.0 >> NUMBER_BITS
    }

    pub fn number(self) -> u32 {
        self.0 & NUMBER
    }

    /// The same kind, with `amount` added to the number, wrapping.
    pub fn plus(self, amount: u32) -> Self {
        Self::new(self.kind(), self.0.wrapping_add(amount))
    }

    pub fn is_plain(self) -> bool {
        self.kind() == PLAIN
    }

    /// Whether the cell is on the rim of a tracked cluster.
    pub fn is_watched(self) -> bool {
        (SOLE..MEMBER).contains(&self.kind())
    }

    pub fn is_sole(self) -> bool {
        (SOLE..SHARED).contains(&self.kind())
    }

    pub fn is_shared(self) -> bool {
        (SHARED..MEMBER).contains(&self.kind())
    }

    pub fn is_member(self) -> bool {
        (Self::member(0).0..Self::JOINING.0).contains(&self.0)
    }

    /// For a sole cell, the side that its cluster is on.
    pub fn side(self) -> Option<usize> {
        self.is_sole().then(|| self.side_bits())
    }

    /// As [`side`](Self::side), but any side for another kind of cell.
    pub fn side_bits(self) -> usize {
        (self.kind().wrapping_sub(SOLE) % SIDES) as usize
    }

    /// For a shared cell, its level.
    pub fn level(self) -> Option<Level> {
        self.is_shared().then(|| Level((self.kind() - SHARED) as u8))
    }

    /// For a member, its cluster, which may since have merged into another.
    pub fn cluster(self) -> Option<u32> {
        self.is_member().then(|| self.number())
    }
}

/// How far a shared cell is from full, as a power of two. It only ever falls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Level(u8);

impl Level {
    pub const fn of(remaining: u32) -> Self {
        Self(remaining.ilog2().saturating_sub(SIDES.ilog2()) as u8)
    }

    /// The hits that one cluster may take between two looks at the cell. At a quarter of what
    /// remains, four clusters together cannot fill the cell unseen.
    pub fn hits_between_looks(self) -> u32 {
        1 << self.0
    }
}
