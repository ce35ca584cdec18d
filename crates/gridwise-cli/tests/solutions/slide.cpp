// 백준 12100: 보드를 돌려 가며 왼쪽으로만 민다
#include <bits/stdc++.h>
using namespace std;
using Board = vector<vector<int>>;

Board turned(const Board& board) {
    Board result = board;
    for (size_t r = 0; r < board.size(); r++)
        for (size_t c = 0; c < board.size(); c++) result[c][board.size() - 1 - r] = board[r][c];
    return result;
}

int best(Board board, int moves) {
    int answer = 0;
    for (auto& row : board) answer = max(answer, *max_element(row.begin(), row.end()));
    for (int turn = 0; moves > 0 && turn < 4; turn++, board = turned(board)) {
        Board next = board;
        for (auto& row : next) {
            size_t end = remove(row.begin(), row.end(), 0) - row.begin(), length = 0;
            for (size_t k = 0; k < end; k++) row[length++] = k + 1 < end && row[k] == row[k + 1] ? 2 * row[k++] : row[k];
            fill(row.begin() + length, row.end(), 0);
        }
        answer = max(answer, best(next, moves - 1));
    }
    return answer;
}

int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    cin >> n;
    Board board(n, vector<int>(n));
    for (auto& row : board)
        for (int& tile : row) cin >> tile;
    cerr << "읽기 끝" << endl;
    cout << best(board, 5) << " \r\n";
}
