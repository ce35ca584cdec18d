import java.util.Scanner;

public class Main {
    static int n;

    static int best(int[][] board, int moves) {
        int answer = 0;
        for (int[] row : board) for (int tile : row) answer = Math.max(answer, tile);
        for (int way = 0; moves > 0 && way < 4; way++) {
            int[][] next = new int[n][n];
            for (int line = 0; line < n; line++) {
                int length = 0, held = 0;
                for (int k = 0; k < n; k++) {
                    int along = way % 2 == 0 ? k : n - 1 - k;
                    int tile = way < 2 ? board[line][along] : board[along][line];
                    if (tile == 0) continue;
                    next[line][tile == held ? length - 1 : length++] += tile;
                    held = tile == held ? 0 : tile;
                }
            }
            answer = Math.max(answer, best(next, moves - 1));
        }
        return answer;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int[] row : board) for (int k = 0; k < n; k++) row[k] = in.nextInt();
        System.out.println(best(board, 5));
    }
}
