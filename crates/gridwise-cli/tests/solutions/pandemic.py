# 프로그래머스 판데믹
def solution(rows, columns, max_virus, queries):
    grid = [[0] * columns for _ in range(rows)]
    for r, c in queries:
        seen = set()
        queue = [(r - 1, c - 1)]
        while queue:
            y, x = queue.pop(0)
            if not (0 <= y < rows and 0 <= x < columns) or (y, x) in seen:
                continue
            seen.add((y, x))
            if grid[y][x] < max_virus:
                grid[y][x] += 1
                continue
            queue += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]
        print("after a query:", grid[0])
    return grid


result = solution(3, 4, 2, [[3, 2], [3, 2], [2, 2], [3, 2], [1, 4], [3, 2], [2, 3], [3, 1]])
print(result)
