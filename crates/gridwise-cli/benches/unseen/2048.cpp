// 2048 with five moves: right when BUG is 0, and with one mistake for each BUG from 1 to 24.
// BUG 1: skips a board seen before, even if it now has more moves left
// BUG 2: memoises on which cells are occupied, not on what they hold
// BUG 3: memoises on the XOR of row hashes, which forgets the order of the rows and cancels equal ones
// BUG 4: memoises on the tiles in reading order, leaving out the empty cells
// BUG 5: memoises on one byte a cell, so tiles of 256 and more look empty
// BUG 6: memoises on four bits a cell in one 64-bit word, which keeps only the last 16 cells
// BUG 7: memoises on how often each direction was used and the last move, as if earlier moves commuted
// BUG 8: prunes a board whose largest tile is below the best seen at the same depth
// BUG 9: prunes after three moves running that do not raise the largest tile
// BUG 10: prunes a board with over two tiles more than the fewest seen at the same depth
// BUG 11: never makes three moves running along one axis
// BUG 12: never makes the same move three times running
// BUG 13: takes two moves repeated (A B A B) for a cycle and prunes it
// BUG 14: tries only left and up for the last two moves, which is safe only for the last one
// BUG 15: prunes when no row or column holds two equal tiles
// BUG 16: stops once the best tile is half the total, though two halves can still merge
// BUG 17: on a board with an empty cell, skips a move as idle when tiles merge but none crosses a gap
// BUG 18: skips the mirror-image move when only the occupied cells are symmetric, not their values
// BUG 19: stops searching at 2048, as if the game were won
// BUG 20: keeps tiles in a signed 16-bit integer, so 32768 overflows
// BUG 21: does not close the gaps that merges leave
// BUG 22: steps one tile too far after a merge, missing a pair that follows at once
// BUG 23: reuses the line buffer uncleared, so the last tile can merge with one left by an earlier line
// BUG 24: looks for the largest tile only after the last move, and only against the wall moved toward
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using Board = vector<int>;

struct Search {
    static constexpr int MOVES = 5;
    int n = 0, total = 0, best = 0;
    array<int, MOVES + 1> topAt{}, fewestAt{};
    vector<int> path;  // 0 left, 1 right, 2 up, 3 down
    set<vector<int>> seen;

    // The k-th cell of a line, counted from the wall that move d goes toward.
    int at(int d, int line, int k) const {
        if (d % 2) k = n - 1 - k;
        return d < 2 ? line * n + k : k * n + line;
    }

    Board play(const Board& b, int d, bool& slid) const {
        Board out(n * n);
        vector<int> tiles(n + 1);
        for (int line = 0; line < n; line++) {
            if (BUG != 23) tiles.assign(n + 1, 0);
            int count = 0;
            for (int k = 0; k < n; k++) {
                if (!b[at(d, line, k)]) continue;
                if (k != count) slid = true;
                tiles[count++] = b[at(d, line, k)];
            }
            bool pairs = false;
            for (int i = 0, k = 0; i < count; i++, k++) {
                int v = tiles[i];
                pairs = v == tiles[i + 1] && !(BUG == 22 && pairs);
                if (pairs) v *= 2, i++;
                if (BUG == 20) v = (int16_t)v;
                out[at(d, line, k)] = v;
                if (BUG == 21 && pairs) k++;
            }
        }
        return out;
    }

    vector<int> key(const Board& b) const {
        vector<int> k = b;
        if (BUG == 2) for (int& v : k) v = v != 0;
        if (BUG == 3) {
            uint64_t all = 0, row = 0;
            for (int i = 0; i < n * n; i++) {
                row = row * 1000003 + b[i];
                if (i % n == n - 1) all ^= row, row = 0;
            }
            k = {int(all >> 32), int(all)};
        }
        if (BUG == 4) k.erase(remove(k.begin(), k.end(), 0), k.end());
        if (BUG == 5) for (int& v : k) v = (uint8_t)v;
        if (BUG == 6) {
            uint64_t word = 0;
            for (int v : b)
                for (word <<= 4; v > 1; v /= 2) word++;
            k = {int(word >> 32), int(word)};
        }
        if (BUG == 7 && !path.empty()) {
            k = path;
            sort(k.begin(), k.end() - 1);
        }
        if (BUG != 1) k.push_back(path.size());
        return k;
    }

    bool pairInLine(const Board& b) const {
        for (int d : {0, 2})
            for (int line = 0; line < n; line++)
                for (int i = 0; i < n; i++)
                    for (int j = 0, v = b[at(d, line, i)]; v && j < i; j++)
                        if (v == b[at(d, line, j)]) return true;
        return false;
    }

    bool sameOutline(const Board& b, int d) const {
        for (int line = 0; line < n; line++)
            for (int k = 0; k < n; k++)
                if (!b[at(d, line, k)] != !b[at(d ^ 1, line, k)]) return false;
        return true;
    }

    bool skips(const Board& b, int d) const {
        int m = path.size();
        if (BUG == 11) return m >= 2 && path[m - 1] / 2 == d / 2 && path[m - 2] / 2 == d / 2;
        if (BUG == 12) return m >= 2 && path[m - 1] == d && path[m - 2] == d;
        if (BUG == 13) return m >= 3 && path[m - 1] != d && path[m - 2] == d && path[m - 3] == path[m - 1];
        if (BUG == 14) return m >= MOVES - 2 && d % 2;
        if (BUG == 18) return d % 2 && sameOutline(b, d);
        return false;
    }

    void go(const Board& b, int before, int stalled) {
        int depth = path.size(), top = *max_element(b.begin(), b.end());
        if (BUG != 24) best = max(best, top);
        if (depth == MOVES) {
            if (BUG == 24)
                for (int line = 0; line < n; line++) best = max(best, b[at(path.back(), line, 0)]);
            return;
        }
        if (!seen.insert(key(b)).second) return;
        int tiles = n * n - count(b.begin(), b.end(), 0);
        stalled = top > before ? 0 : stalled + 1;
        topAt[depth] = max(topAt[depth], top);
        if (!fewestAt[depth] || tiles < fewestAt[depth]) fewestAt[depth] = tiles;
        if (BUG == 8 && top < topAt[depth]) return;
        if (BUG == 9 && stalled == 3) return;
        if (BUG == 10 && tiles > fewestAt[depth] + 2) return;
        if (BUG == 15 && !pairInLine(b)) return;
        if (BUG == 16 && best * 2 >= total) return;
        if (BUG == 19 && best >= 2048) return;
        for (int d = 0; d < 4; d++) {
            if (skips(b, d)) continue;
            bool slid = false;
            Board next = play(b, d, slid);
            if (BUG == 17 && !slid && tiles < n * n) continue;
            path.push_back(d);
            go(next, top, stalled);
            path.pop_back();
        }
    }
};

int main() {
    Search s;
    cin >> s.n;
    Board b(s.n * s.n);
    for (int& v : b) cin >> v, s.total += v;
    s.go(b, 0, 0);
    cout << s.best << '\n';
    return 0;
}
