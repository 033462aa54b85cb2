// Each call tests its own square, all eight moves go into the queue, and a tour ends the program.
public class KnightOneDeluxe {
    static final int[][] MOVES = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    static int n;
    static int[][] board;
    static boolean isQuiet;

    static boolean isFree(int row, int col) {
        if (row < 0 || col < 0 || row >= n || col >= n) return false;
        return board[row][col] == 0;
    }

    static int degree(int row, int col) {
        int count = 0;
        for (int[] move : MOVES) {
            if (isFree(row + move[0], col + move[1])) count++;
        }
        return count;
    }

    static void show() {
        if (isQuiet) {
            StdOut.println("There is a Knight's tour on an " + n + "x" + n + " board");
            return;
        }
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) StdOut.printf("%4d", board[row][col]);
            StdOut.println();
        }
    }

    static void visit(int row, int col, int step) {
        if (!isFree(row, col)) return;
        board[row][col] = step;
        if (step == n * n) {
            show();
            System.exit(0);
        }
        IndexMinPQ<Integer> queue = new IndexMinPQ<>(8);
        for (int m = 0; m < 8; m++) queue.insert(m, degree(row + MOVES[m][0], col + MOVES[m][1]));
        while (queue.size() > 0) {
            int m = queue.delMin();
            visit(row + MOVES[m][0], col + MOVES[m][1], step + 1);
        }
        board[row][col] = 0;
    }

    public static void main(String[] args) {
        n = Integer.parseInt(args[0]);
        isQuiet = args.length > 1;
        board = new int[n][n];
        visit(0, 0, 1);
        StdOut.println("Found no tour");
    }
}
