from collections import deque

height, width = map(int, input().split())
image = []
for _ in range(height):
    image.append(list(map(int, input().split())))
steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def fill(row, column, old, new):
    image[row][column] = new
    queue = deque([(row, column)])
    while queue:
        row, column = queue.popleft()
        for down, right in steps:
            r, c = row + down, column + right
            if 0 <= r < height and 0 <= c < width and image[r][c] == old:
                image[r][c] = new
                queue.append((r, c))


for _ in range(int(input())):
    i, j, colour = map(int, input().split())
    row, column = i - 1, j - 1
    if image[row][column] != colour:
        fill(row, column, image[row][column], colour)
for line in image:
    print(*line)
