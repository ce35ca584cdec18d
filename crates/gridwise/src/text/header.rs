//! Which of X and Y the header of a list of fills puts first.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Header {
    ColumnFirst,
    RowFirst,
    /// It has a header's shape, but not its words.
    Unknown,
}

const COLUMN_WORDS: &str = "x col cols column columns left across horizontal width 가로 열 너비 칸";
const ROW_WORDS: &str = "y row rows top down vertical height line 세로 행 높이 줄";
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
        let cells: Vec<_> =
            line.split([',', ';', '\t']).map(|cell| cell.trim_matches([' ', '"'])).collect();
        let is_table = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let cells = if is_table { cells } else { line.split_whitespace().collect() };
        if let Some(pair) = LETTERS
            .iter()
            .find(|pair| cells.len() > 1 && pair.iter().all(|letter| cells[..2].contains(letter)))
        {
            return Some(if cells[0] == pair[0] { Self::RowFirst } else { Self::ColumnFirst });
        }
        // Without separators, a filler that stands alone belongs to the cell before it.
        let mut axes = cells
            .iter()
            .filter(|cell| is_table || words(cell).next().is_some())
            .map(|cell| is_row(cell));
        match (axes.next().flatten(), axes.next().flatten()) {
            (Some(true), Some(false)) => Some(Self::RowFirst),
            (Some(false), Some(true)) => Some(Self::ColumnFirst),
            _ => (!is_comment && (is_table || cells.len() == 3)).then_some(Self::Unknown),
        }
    }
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
fn is_row(cell: &str) -> Option<bool> {
    let [row, column] = [ROW_WORDS, COLUMN_WORDS]
        .map(|known| words(cell).any(|word| known.split(' ').any(|own| own == word)));
    (row != column).then_some(row)
}
