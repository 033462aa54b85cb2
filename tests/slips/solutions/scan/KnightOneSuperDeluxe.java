public class KnightOneSuperDeluxe {
    static final int[] DI = {1, 2, 2, 1, -1, -2, -2, -1};
    static final int[] DJ = {2, 1, -1, -2, -2, -1, 1, 2};
    static int N;
    static int[][] b;
    static Stopwatch sw;
    static boolean free(int i, int j) { return i >= 0 && i < N && j >= 0 && j < N && b[i][j] == 0; }
    static int degree(int i, int j) {
        int d = 0;
        for (int m = 0; m < 8; m++) if (free(i + DI[m], j + DJ[m])) d++;
        return d;
    }
    static boolean go(int i, int j, int k) {
        if (sw.elapsedTime() > 1.0) return false;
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
        int A = Integer.parseInt(args[0]), B = Integer.parseInt(args[1]);
        for (N = A; N <= B; N++) {
            StdOut.print(N + ": ");
            boolean found = false;
            for (int i = 0; i < (N + 1) / 2 && !found; i++)
                for (int j = i; j < (N + 1) / 2 && !found; j++) {
                    StdOut.print("(" + i + ", " + j + ") : ");
                    b = new int[N][N];
                    sw = new Stopwatch();
                    found = go(i, j, 1);
                }
            if (found) StdOut.println("There is a Knight's tour on a " + N + "x" + N + " board");
            else StdOut.println("Found no tours");
        }
    }
}
