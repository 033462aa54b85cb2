// An object with a border round its board. The caller marks each square, and a flag ends the search.
public class KnightOneDeluxe {
    private final int[] dx = {2, 1, -1, -2, -2, -1, 1, 2};
    private final int[] dy = {1, 2, 2, 1, -1, -2, -2, -1};
    private final int n;
    private final int[][] casa;
    private int passos;
    private boolean achou;

    KnightOneDeluxe(int lado) {
        n = lado;
        casa = new int[n + 4][n + 4];
        for (int x = 0; x < n + 4; x++)
            for (int y = 0; y < n + 4; y++)
                if (x < 2 || y < 2 || x >= n + 2 || y >= n + 2) casa[x][y] = -1;
    }

    int grau(int x, int y) {
        int g = 0;
        for (int k = 0; k < 8; k++) if (casa[x + dx[k]][y + dy[k]] == 0) g++;
        return g;
    }

    void passeio(int x, int y) {
        if (passos == n * n) achou = true;
        IndexMinPQ<Integer> fila = new IndexMinPQ<>(8);
        for (int k = 0; k < 8; k++)
            if (casa[x + dx[k]][y + dy[k]] == 0) fila.insert(k, grau(x + dx[k], y + dy[k]));
        while (!fila.isEmpty()) {
            int k = fila.delMin();
            passos++;
            casa[x + dx[k]][y + dy[k]] = passos;
            passeio(x + dx[k], y + dy[k]);
            if (achou) return;
            casa[x + dx[k]][y + dy[k]] = 0;
            passos--;
        }
    }

    public static void main(String[] args) {
        KnightOneDeluxe cavalo = new KnightOneDeluxe(Integer.parseInt(args[0]));
        cavalo.passos = 1;
        cavalo.casa[2][2] = 1;
        cavalo.passeio(2, 2);
        int n = cavalo.n;
        if (!cavalo.achou) StdOut.println("Found no tour");
        else if (args.length > 1) StdOut.println("There is a Knight's tour on an " + n + "x" + n + " board");
        else for (int x = 2; x < n + 2; x++) {
            for (int y = 2; y < n + 2; y++) StdOut.print(" " + cavalo.casa[x][y]);
            StdOut.println();
        }
    }
}
