#include <stdio.h>

int height, width, image[130][130];

void fill(int row, int column, int old, int colour) {
    if (image[row][column] != old) return;
    image[row][column] = colour;
    for (int way = 0; way < 4; way++) fill(row + (way - 1) % 2, column + (way - 2) % 2, old, colour);
}

int main(void) {
    int count, i, j, colour;
    scanf("%d %d", &height, &width);
    for (i = 1; i <= height; i++)
        for (j = 1; j <= width; j++) scanf("%d", &image[i][j]);
    for (scanf("%d", &count); count--;) {
        scanf("%d %d %d", &i, &j, &colour);
        if (image[i][j] != colour) fill(i, j, image[i][j], colour);
    }
    for (i = 1; i <= height; i++, puts(""))
        for (j = 1; j <= width; j++) printf("%d ", image[i][j]);
}
