#include <stdio.h>
#include <string.h>

#define MOVES 5
int n, board[20][20], best;

int *cell(int direction, int line, int k) {
    int along = direction % 2 ? n - 1 - k : k;
    return direction < 2 ? &board[line][along] : &board[along][line];
}

void move(int direction) {
    for (int line = 0; line < n; line++) {
        int out[20] = {0}, length = 0, may_merge = 0;
        for (int k = 0; k < n; k++) {
            int tile = *cell(direction, line, k);
            if (!tile) continue;
            if (may_merge && out[length - 1] == tile) {
                out[length - 1] *= 2;
                if (out[length - 1] > best) best = out[length - 1];
                may_merge = 0;
            } else {
                out[length++] = tile;
                may_merge = 1;
            }
        }
        for (int k = 0; k < n; k++) *cell(direction, line, k) = out[k];
    }
}

void search(int depth, int last, int before_last) {
    if (depth == MOVES) return;
    int saved[20][20];
    memcpy(saved, board, sizeof board);
    for (int direction = 0; direction < 4; direction++) {
        /* prune */
        move(direction);
        if (memcmp(saved, board, sizeof board)) search(depth + 1, direction, last);
        memcpy(board, saved, sizeof board);
    }
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n * n; i++) {
        scanf("%d", &board[i / n][i % n]);
        if (board[i / n][i % n] > best) best = board[i / n][i % n];
    }
    search(0, -1, -1);
    printf("%d\n", best);
}
