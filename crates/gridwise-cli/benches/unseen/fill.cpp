// Flood fill: right when BUG is 0, and with one mistake for each BUG from 1 to 14.
// BUG 1: compares colours as floats, so large colours that are close look equal
// BUG 2: keeps the operation number that marks a visit in one byte, which wraps at 256
// BUG 3: remembers that a pixel was once a region by itself, and from then on repaints it alone
// BUG 4: checks the row against the width as well as the height, cutting off tall images
// BUG 5: leaves the loop of operations, instead of going on, when one repaints with the same colour
// BUG 6: skips an operation identical to any earlier one
// BUG 7: stops once one operation has painted the whole image
// BUG 8: frames the image with the colour 1000000000 in place of bounds checks
// BUG 9: keys visited pixels by row * 100 + column
// BUG 10: keeps 1-based neighbour coordinates in a signed byte, so never spreads to row or column 128
// BUG 11: has a queue of 10000 entries and drops the rest
// BUG 12: spreads at most height + width steps, as if no region could wind
// BUG 13: repaints just one pixel when its colour occurred once in the input, never updating the counts
// BUG 14: skips an operation whose colour is that of the last one and whose pixel touches what that one painted
#include <array>
#include <cstdint>
#include <iostream>
#include <map>
#include <set>
#include <vector>
using namespace std;

struct Image {
    static constexpr int FRAME = 1000000000, DR[4] = {-1, 1, 0, 0}, DC[4] = {0, 0, -1, 1};
    int h, w, now = 0;
    vector<vector<int>> colour;  // 1-based, inside a frame
    vector<int> mark;            // the last operation to visit each pixel

    Image(int h, int w) : h(h), w(w), colour(h + 2, vector<int>(w + 2, FRAME)), mark((h + 2) * 130) {}

    int& markOf(int r, int c) { return mark[r * (BUG == 9 ? 100 : 130) + c]; }

    bool joins(int r, int c, int old) {
        int edge = BUG == 8 ? 0 : 1;
        if (r < edge || c < edge || r > h + 1 - edge || c > w + 1 - edge) return false;
        if (BUG == 4 && r > w) return false;
        if (markOf(r, c) == now) return false;
        return BUG == 1 ? (float)colour[r][c] == (float)old : colour[r][c] == old;
    }

    void paint(int r, int c, int to) { colour[r][c] = to, markOf(r, c) = now; }

    // Returns how many pixels were painted.
    int flood(int i, int j, int old, int to) {
        vector<array<int, 3>> queue{{i, j, 0}};
        paint(i, j, to);
        for (size_t head = 0; head < queue.size(); head++) {
            auto [r, c, steps] = queue[head];
            if (BUG == 12 && steps == h + w) continue;
            for (int d = 0; d < 4; d++) {
                int y = r + DR[d], x = c + DC[d];
                if (BUG == 10) y = (int8_t)y, x = (int8_t)x;
                if (!joins(y, x, old) || (BUG == 11 && queue.size() == 10000)) continue;
                paint(y, x, to);
                queue.push_back({y, x, steps + 1});
            }
        }
        return queue.size();
    }

    bool touchesLast(int r, int c) {
        for (int d = 0; d < 4; d++)
            if (markOf(r + DR[d], c + DC[d]) == now) return true;
        return false;
    }
};

int main() {
    int h, w, q, last = 0;
    cin >> h >> w;
    Image image(h, w);
    map<int, int> uses;
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) cin >> image.colour[r][c], uses[image.colour[r][c]]++;
    cin >> q;
    set<array<int, 3>> done;
    set<array<int, 2>> lone;
    for (int t = 1; t <= q; t++) {
        int i, j, to;
        cin >> i >> j >> to;
        int old = image.colour[i][j];
        if (BUG == 5 && old == to) break;
        if (BUG == 6 && !done.insert({i, j, to}).second) continue;
        if (BUG == 14 && to == last && image.touchesLast(i, j)) continue;
        if (old == to) continue;
        image.now = BUG == 2 ? (uint8_t)t : t;
        last = to;
        if ((BUG == 3 && lone.count({i, j})) || (BUG == 13 && uses[old] == 1)) {
            image.paint(i, j, to);
            continue;
        }
        int painted = image.flood(i, j, old, to);
        if (painted == 1) lone.insert({i, j});
        if (BUG == 7 && painted == h * w) break;
    }
    for (int r = 1; r <= h; r++)
        for (int c = 1; c <= w; c++) cout << image.colour[r][c] << (c < w ? ' ' : '\n');
    return 0;
}
