package 소프티어.level3;

import java.io.*;
import java.util.*;

public class 이미지프로세싱 {
    static class 칸 {
        int r, c;

        칸(int r, int c) {
            this.r = r;
            this.c = c;
        }
    }

    static StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int height = next(), width = next();
        int[][] image = new int[height + 2][width + 2];
        for (int r = 1; r <= height; r++) for (int c = 1; c <= width; c++) image[r][c] = next();
        for (int count = next(); count > 0; count--) {
            칸 start = new 칸(next(), next());
            int old = image[start.r][start.c], colour = next();
            Deque<칸> stack = new ArrayDeque<>(List.of(start));
            while (old != colour && !stack.isEmpty()) {
                칸 at = stack.pop();
                if (image[at.r][at.c] != old) continue;
                image[at.r][at.c] = colour;
                for (int way = 0; way < 4; way++) stack.push(new 칸(at.r + (way - 1) % 2, at.c + (way - 2) % 2));
            }
        }
        StringBuilder out = new StringBuilder();
        for (int r = 1; r <= height; r++, out.append('\n')) for (int c = 1; c <= width; c++) out.append(image[r][c]).append(' ');
        System.out.print(out);
    }
}
