//! Which of X and Y the header of a list of fills puts first.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Header {
    pub is_row_first: bool,
    pub weight: Weight,
}

/// Of several lines that may be the header, the last of the greatest weight is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It has a header's shape or a row-first one's words, but is not understood.
    Doubtful,
    Comment,
    Header,
}

/// The row's words, and the column's.
type Vocabulary = [&'static str; 2];
const NAMES: Vocabulary = ["y row rows 세로 행", "x col cols column columns 가로 열"];
/// These are everyday words too, and so say nothing in a comment.
const DIRECTIONS: Vocabulary =
    ["top down vertical height line 높이 줄", "left across horizontal width 너비 칸"];
/// These may stand beside an axis's word, or be joined to it.
const FILLERS: &str = "coordinate coords coord position pos pixels pixel px index idx number num no axis \
                       seed point start centre center 좌표 번호 위치 인덱스 픽셀 방향 시작 축 값";
/// Letters that mean an axis only as one of these pairs, of which the first is the row.
const LETTERS: [[&str; 2]; 5] = [["r", "c"], ["i", "j"], ["cy", "cx"], ["py", "px"], ["sr", "sc"]];

impl Header {
    /// What a title line says, if it may be a header.
    pub fn of(line: &str) -> Option<Self> {
        let is_comment = line.starts_with('#');
        let line = line.trim_start_matches('#').to_lowercase();
        // A label may come first, as in `format: y x colour`.
        let line = line.split_once(':').map_or(&*line, |(_, rest)| rest);
        let cells: Vec<_> = line
            .split([',', ';', '\t', '|', '/'])
            .map(|cell| cell.trim_matches([' ', '"']))
            .collect();
        let is_table = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let cells = if is_table { cells } else { line.split_whitespace().collect() };
        // Without separators, a filler that stands alone belongs to the cell before it.
        let stands = |cell: &&str| !cell.is_empty() && (is_table || words(cell).next().is_some());
        let named: Vec<_> = cells.iter().copied().filter(stands).collect();
        // `4 rows, 4 columns` is a size.
        let has_number = line
            .split(|character: char| !character.is_alphanumeric() && character != '_')
            .any(|word| word.trim_end_matches(['행', '열']).parse::<u64>().is_ok());

        let order = match (is_comment, named.len()) {
            _ if has_number => None,
            (true, 3) => is_row_first(&named, &[NAMES]),
            (true, _) => None,
            (false, _) => is_row_first(&named, &[NAMES, DIRECTIONS]),
        };
        if let Some(is_row_first) = order {
            let weight = if is_comment { Weight::Comment } else { Weight::Header };
            return Some(Self { is_row_first, weight });
        }
        let mut from_a_row = words(line).skip_while(|word| is_row(word, &[NAMES]) != Some(true));
        let hints = !has_number && from_a_row.any(|word| is_row(word, &[NAMES]) == Some(false));
        let has_the_shape = !is_comment && (is_table || cells.len() == 3);
        (hints || has_the_shape).then_some(Self { is_row_first: false, weight: Weight::Doubtful })
    }
}

/// The order, if the first two cells name the two axes, and the third names neither.
fn is_row_first(cells: &[&str], known: &[Vocabulary]) -> Option<bool> {
    let [first, second, rest @ ..] = cells else { return None };
    if let Some([row, _]) =
        LETTERS.iter().find(|&&pair| pair == [*first, *second] || pair == [*second, *first])
    {
        return Some(first == row);
    }
    let is_first = is_row(first, known)?;
    let is_colour = rest.first().is_none_or(|third| is_row(third, &[NAMES]).is_none());
    (is_first != is_row(second, known)? && is_colour).then_some(is_first)
}

/// A cell's words, without their fillers.
fn words(cell: &str) -> impl Iterator<Item = &str> {
    let bare = |mut word| {
        for filler in FILLERS.split_whitespace() {
            word = str::strip_suffix(word, filler)
                .or_else(|| str::strip_prefix(word, filler))
                .unwrap_or(word);
        }
        word
    };
    cell.split(|character: char| !character.is_alphabetic())
        .map(bare)
        .filter(|word| !word.is_empty())
}

/// Whether a cell names the row or the column, if it names just one.
fn is_row(cell: &str, known: &[Vocabulary]) -> Option<bool> {
    let [row, column] = [0, 1].map(|axis| {
        let mut own = known.iter().flat_map(|vocabulary| vocabulary[axis].split(' '));
        own.any(|own| words(cell).any(|word| own == word))
    });
    (row != column).then_some(row)
}
