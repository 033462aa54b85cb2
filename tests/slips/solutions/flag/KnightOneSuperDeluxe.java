// A scan that raises a flag when its second is over, and keeps one board for all starts of a size.
public class KnightOneSuperDeluxe {
    static final int[] DI = {2, 1, -1, -2, -2, -1, 1, 2}, DJ = {1, 2, 2, 1, -1, -2, -2, -1};
    static int n;
    static boolean[][] taken;
    static boolean aborted;
    static Stopwatch clock = new Stopwatch();

    static boolean isFree(int i, int j) { return 0 <= i && i < n && 0 <= j && j < n && !taken[i][j]; }

    static int degree(int i, int j) {
        int count = 0;
        for (int m = 0; m < DI.length; m++) if (isFree(i + DI[m], j + DJ[m])) count++;
        return count;
    }

    static boolean search(int i, int j, int left) {
        if (left == 0) return true;
        if (clock.elapsedTime() >= 1) aborted = true;
        taken[i][j] = true;
        IndexMinPQ<Integer> queue = new IndexMinPQ<>(DI.length);
        for (int m = 0; m < DI.length; m++)
            if (isFree(i + DI[m], j + DJ[m])) queue.insert(m, degree(i + DI[m], j + DJ[m]));
        while (!queue.isEmpty() && !aborted) {
            int m = queue.delMin();
            if (search(i + DI[m], j + DJ[m], left - 1)) return true;
        }
        taken[i][j] = false;
        return false;
    }

    static boolean scan() {
        taken = new boolean[n][n];
        for (int i = 0; 2 * i < n; i++) {
            for (int j = i; 2 * j < n; j++) {
                StdOut.print("(" + i + ", " + j + ") : ");
                aborted = false;
                clock = new Stopwatch();
                if (search(i, j, n * n - 1)) return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        for (n = Integer.parseInt(args[0]); n <= Integer.parseInt(args[1]); n++) {
            StdOut.print(n + ": ");
            if (scan()) StdOut.println("There is a Knight's tour on a " + n + "x" + n + " board");
            else StdOut.println("Found no tours");
        }
    }
}
