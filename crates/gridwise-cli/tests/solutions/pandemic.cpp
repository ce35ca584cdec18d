#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> grid, seen;

void trigger(int r, int c, int max_virus) {
    if (r < 0 || c < 0 || r >= (int)grid.size() || c >= (int)grid[0].size() || seen[r][c]++) return;
    if (grid[r][c] < max_virus) return (void)grid[r][c]++;
    for (int way = 0; way < 4; way++) trigger(r + (way - 1) % 2, c + (way - 2) % 2, max_virus);
}

vector<vector<int>> solution(int rows, int columns, int max_virus, vector<vector<int>> queries) {
    grid.assign(rows, vector<int>(columns));
    for (auto& query : queries) {
        seen.assign(rows, vector<int>(columns));
        trigger(query[0] - 1, query[1] - 1, max_virus);
    }
    cout << "done" << endl;
    return grid;
}

int main() { cout << solution(1, 1, 1, {{1, 1}})[0][0]; }
