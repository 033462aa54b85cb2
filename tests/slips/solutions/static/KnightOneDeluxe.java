public class KnightOneDeluxe {
    static final int[] DI = {1, 2, 2, 1, -1, -2, -2, -1};
    static final int[] DJ = {2, 1, -1, -2, -2, -1, 1, 2};
    static int N;
    static int[][] b;
    static boolean free(int i, int j) { return i >= 0 && i < N && j >= 0 && j < N && b[i][j] == 0; }
    static int degree(int i, int j) {
        int d = 0;
        for (int m = 0; m < 8; m++) if (free(i + DI[m], j + DJ[m])) d++;
        return d;
    }
    static boolean go(int i, int j, int k) {
        b[i][j] = k;
        if (k == N * N) return true;
        IndexMinPQ<Integer> pq = new IndexMinPQ<>(8);
        for (int t = 0; t < 8; t++)
            if (free(i + DI[t], j + DJ[t])) pq.insert(t, degree(i + DI[t], j + DJ[t]));
        while (!pq.isEmpty()) {
            int t = pq.delMin();
            if (go(i + DI[t], j + DJ[t], k + 1)) return true;
        }
        b[i][j] = 0;
        return false;
    }
    public static void main(String[] args) {
        N = Integer.parseInt(args[0]);
        b = new int[N][N];
        if (!go(0, 0, 1)) { StdOut.println("Found no tour"); return; }
        if (args.length > 1) { StdOut.println("There is a Knight's tour on an " + N + "x" + N + " board"); return; }
        for (int i = 0; i < N; i++) {
            for (int j = 0; j < N; j++) StdOut.printf("%4d ", b[i][j]);
            StdOut.println();
        }
    }
}
