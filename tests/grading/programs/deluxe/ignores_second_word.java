// The tour is printed even when there is a second word.
import edu.princeton.cs.algs4.*;

public class KnightOneDeluxe {
    static final int[] DOWN = {2, 1, -1, -2, -2, -1, 1, 2};
    static final int[] ACROSS = {1, 2, 2, 1, -1, -2, -2, -1};
    static int n;
    static int[][] board;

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
        board[row][col] = step;
        if (step == n * n) return true;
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
        n = Integer.parseInt(args[0]);
        board = new int[n][n];
        boolean found = visit(0, 0, 1);
        if (!found) StdOut.println("Found no tour");
        else if (args.length > 2) // FAULT
            StdOut.println("There is a Knight's tour on an " + n + "x" + n + " board");
        else
            for (int[] row : board) {
                for (int step : row) StdOut.printf(" %3d", step);
                StdOut.println();
            }
    }
}
