// The search stops when one square is still free.
import edu.princeton.cs.algs4.*;

public class KnightOneSuperDeluxe {
    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] ACROSS = {1, 2, 2, 1, -1, -2, -2, -1};
    static int n;
    static int[][] board;
    static Stopwatch watch;

    static boolean isFree(int row, int col) {
        return row >= 0 && col >= 0 && row < n && col < n && board[row][col] == 0;
    }

    static int degree(int row, int col) {
        int count = 0;
        for (int m = 0; m < 8; m++)
            if (isFree(row + DOWN[m], col + ACROSS[m])) count++;
        return count;
    }

    static boolean visit(int row, int col, int step) {
        if (watch.elapsedTime() > 1) return false;
        board[row][col] = step;
        if (step == n * n - 1) return true; // FAULT
        IndexMinPQ<Integer> moves = new IndexMinPQ<>(8);
        for (int m = 0; m < 8; m++) {
            int r = row + DOWN[m], c = col + ACROSS[m];
            if (isFree(r, c)) moves.insert(m, degree(r, c));
        }
        while (!moves.isEmpty()) {
            int m = moves.delMin();
            if (visit(row + DOWN[m], col + ACROSS[m], step + 1)) return true;
        }
        board[row][col] = 0;
        return false;
    }

    public static void main(String[] args) {
        int first = Integer.parseInt(args[0]), last = Integer.parseInt(args[1]);
        for (n = first; n <= last; n++) {
            StdOut.print(n + ": ");
            boolean found = false;
            for (int row = 0; 2 * row < n && !found; row++)
                for (int col = row; 2 * col < n && !found; col++) {
                    StdOut.print("(" + row + ", " + col + ") : ");
                    board = new int[n][n];
                    watch = new Stopwatch();
                    found = visit(row, col, 1);
                }
            if (found) StdOut.println("There is a Knight's tour on a " + n + "x" + n + " board");
            else StdOut.println("Found no tours");
        }
    }
}
