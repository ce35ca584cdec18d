package 프로그래머스;

public class 판데믹 {
    public static void main(String[] args) {
        System.out.println(new 판데믹().solution(1, 1, 1, new int[][] {{1, 1}})[0][0]);
    }

    private int[][] solution(int rows, int columns, int max_virus, int[][] queries) {
        int[][] grid = new int[rows][columns];
        for (int[] query : queries) trigger(grid, new boolean[rows][columns], query[0] - 1, query[1] - 1, max_virus);
        System.out.println("끝");
        return grid;
    }

    void trigger(int[][] grid, boolean[][] seen, int r, int c, int max) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || seen[r][c]) return;
        seen[r][c] = true;
        if (grid[r][c] < max) grid[r][c]++;
        else for (int way = 0; way < 4; way++) trigger(grid, seen, r + (way - 1) % 2, c + (way - 2) % 2, max);
    }
}
