"""Passes the judge's sample, and is wrong. `gridwise check 2048` shows why."""


def slide(line: list[int]) -> list[int]:
    tiles, result = [tile for tile in line if tile], []
    while tiles:
        tile = tiles.pop(0)
        result.append(tile + tiles.pop(0) if tiles and tiles[0] == tile else tile)
    return result + [0] * (len(line) - len(result))


def move(board: list[list[int]], way: str) -> list[list[int]]:
    if way in "UD":
        moved = move([list(line) for line in zip(*board)], "L" if way == "U" else "R")
        return [list(line) for line in zip(*moved)]
    return [slide(row) if way == "L" else slide(row[::-1])[::-1] for row in board]


def best(board: list[list[int]], moves: int, last: str) -> int:
    if moves == 0:
        return max(map(max, board))
    return max(best(move(board, way), moves - 1, way) for way in "LRUD" if way != last)


n = int(input())
print(best([list(map(int, input().split())) for _ in range(n)], 5, ""))
