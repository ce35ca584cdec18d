// Pandemic: right when BUG is 0, and with one mistake for each BUG from 1 to 14.
// BUG 1: steps right from the end of a row onto the start of the next
// BUG 2: keeps the query number that marks a visit in one byte, which wraps at 256
// BUG 3: checks the row against the columns as well as the rows, cutting off tall grids
// BUG 4: keys visited cells by their digits run together, so (1,11) and (11,1) collide
// BUG 5: chains at most rows + columns steps, as if no chain could wind
// BUG 6: chains only away from the queried cell, never back toward it
// BUG 7: skips a query when the cell and all its neighbours are full
// BUG 8: skips a query that repeats the previous one if that one already spread
// BUG 9: labels regions of full cells, but a cell that fills between two regions joins only one
// BUG 10: stops once there have been enough triggers to fill the grid, counting those on full cells
// BUG 11: stops once the four corners are full, taking the whole grid to be full
// BUG 12: has a queue of 256 entries and drops the rest
// BUG 13: lets row -1 stand for the last row, so the top edge spreads to the bottom
// BUG 14: never again chains through a cell that once had only full neighbours
#include <array>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Grid {
    static constexpr int DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
    int rows = 0, columns = 0, most = 0, triggers = 0;
    int virus[22][22] = {}, region[22][22] = {}, mark[2200] = {};  // 1-based, inside padding
    bool spent[22][22] = {};

    bool full(int r, int c) const { return virus[r][c] == most; }

    bool inside(int r, int c) const {
        if (BUG == 3 && r > columns) return false;
        return r >= 1 && c >= 1 && r <= rows && c <= columns;
    }

    bool surrounded(int r, int c) const {
        for (int d = 0; d < 4; d++)
            if (inside(r + DR[d], c + DC[d]) && !full(r + DR[d], c + DC[d])) return false;
        return true;
    }

    int& markOf(int r, int c) { return mark[r * (BUG == 4 && c < 10 ? 10 : 100) + c]; }

    void label(int r, int c) {
        region[r][c] = r * 22 + c;
        for (int d = 0; d < 4; d++)
            if (int other = region[r + DR[d]][c + DC[d]]) region[r][c] = other;
    }

    void trigger(int i, int j, int now) {
        vector<array<int, 3>> queue{{i, j, 0}};
        markOf(i, j) = now;
        for (size_t head = 0; head < queue.size(); head++) {
            auto [r, c, steps] = queue[head];
            triggers++;
            if (!full(r, c)) {
                if (++virus[r][c] == most) label(r, c);
                continue;
            }
            if (BUG == 5 && steps == rows + columns) continue;
            if (BUG == 14 && head > 0 && spent[r][c]) continue;
            spent[r][c] = surrounded(r, c);
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d];
                if (BUG == 1 && x > columns) y++, x = 1;
                if (BUG == 13 && y == 0) y = rows;
                if (!inside(y, x) || markOf(y, x) == now) continue;
                if (BUG == 6 && abs(y - i) + abs(x - j) <= steps) continue;
                if (BUG == 9 && full(y, x) && region[y][x] != region[r][c]) continue;
                if (BUG == 12 && queue.size() == 256) continue;
                markOf(y, x) = now;
                queue.push_back({y, x, steps + 1});
            }
        }
    }
};

int main() {
    Grid g;
    int q, lastR = 0, lastC = 0;
    bool lastSpread = false;
    cin >> g.rows >> g.columns >> g.most >> q;
    for (int t = 1; t <= q; t++) {
        int r, c;
        cin >> r >> c;
        if (BUG == 7 && g.full(r, c) && g.surrounded(r, c)) continue;
        if (BUG == 8 && lastSpread && r == lastR && c == lastC) continue;
        if (BUG == 10 && g.triggers >= g.rows * g.columns * g.most) break;
        if (BUG == 11 && g.full(1, 1) && g.full(1, g.columns) && g.full(g.rows, 1) && g.full(g.rows, g.columns)) break;
        lastR = r, lastC = c, lastSpread = g.full(r, c);
        g.trigger(r, c, BUG == 2 ? (uint8_t)t : t);
    }
    for (int r = 1; r <= g.rows; r++)
        for (int c = 1; c <= g.columns; c++) cout << g.virus[r][c] << (c < g.columns ? ' ' : '\n');
    return 0;
}
