"""A program written against the release at commit 6fa5915: --watch and --grade exercise.

It must run, unedited, on every later release. It needs a JDK. It leaves out what may change between
releases: the words of a reason, and the mark of a wrong hand-in. A record may gain further keys.
"""

import csv
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from zipfile import ZipFile

SEARCH = """
import edu.princeton.cs.algs4.*;

public class NAME {
    static final int[] DOWN = {1, 2, 2, 1, -1, -2, -2, -1}, ACROSS = {2, 1, -1, -2, -2, -1, 1, 2};
    static int n;
    static int[][] board;
    static Stopwatch clock;

    static boolean isFree(int i, int j) {
        return i >= 0 && j >= 0 && i < n && j < n && board[i][j] == 0;
    }

    static int degree(int i, int j) {
        int count = 0;
        for (int m = 0; m < 8; m++) if (isFree(i + DOWN[m], j + ACROSS[m])) count++;
        return count;
    }

    static boolean visit(int i, int j, int step) {
        if (clock != null && clock.elapsedTime() > 1) return false;
        board[i][j] = step;
        if (step == n * n) return true;
        IndexMinPQ<Integer> moves = new IndexMinPQ<>(8);
        for (int m = 0; m < 8; m++) {
            int row = i + DOWN[m], col = j + ACROSS[m];
            if (isFree(row, col)) moves.insert(m, degree(row, col));
        }
        while (!moves.isEmpty()) {
            int m = moves.delMin();
            if (visit(i + DOWN[m], j + ACROSS[m], step + 1)) return true;
        }
        board[i][j] = 0;
        return false;
    }

    public static void main(String[] args) {MAIN}
}
"""
DELUXE = SEARCH.replace("NAME", "KnightOneDeluxe").replace(
    "MAIN",
    """
        n = Integer.parseInt(args[0]);
        board = new int[n][n];
        if (!visit(0, 0, 1)) StdOut.println("Found no tour");
        else if (args.length > 1)
            StdOut.println("There is a Knight's tour on an " + n + "x" + n + " board");
        else for (int[] row : board) {
            for (int step : row) StdOut.printf("%4d ", step);
            StdOut.println();
        }
    """,
)
SCAN = SEARCH.replace("NAME", "KnightOneSuperDeluxe").replace(
    "MAIN",
    """
        for (n = Integer.parseInt(args[0]); n <= Integer.parseInt(args[1]); n++) {
            StdOut.print(n + ": ");
            boolean won = false;
            for (int i = 0; 2 * i < n && !won; i++)
                for (int j = i; 2 * j < n && !won; j++) {
                    StdOut.print("(" + i + ", " + j + ") : ");
                    board = new int[n][n];
                    clock = new Stopwatch();
                    won = visit(i, j, 1);
                }
            if (won) StdOut.println("There is a Knight's tour on a " + n + "x" + n + " board");
            else StdOut.println("Found no tours");
        }
    """,
)
LEAVES_MARKS = DELUXE.replace("board[i][j] = 0;\n", "\n")
SHEET = """\
Identifier,Full name,Grade,Maximum grade,Feedback comments
Participant 1,Student One,,100.00,
Participant 2,Student Two,,100.00,
Participant 3,Student Three,55.00,100.00,
"""
WATCH_KEYS = {"version", "verdict", "reason", "notes", "symptom", "cause", "board", "start", "step"}
MARK_KEYS = {"version", "program", "name", "id", "verdict", "mark", "needs_a_person", "remarks"}
CHECK_KEYS = {"name", "status", "weight", "reason", "cause", "file", "line", "command"}


def knight_tui(folder, line, *more):
    command = [sys.executable, "-m", "knight_tui", *line.split(), *more]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def save(folder, name, text):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


def watching(folder):
    ran = knight_tui(folder, "--print --watch right/KnightOneDeluxe.java 5 --trace")
    assert ran.returncode == 0 and ran.stdout.startswith("move 1 (0, 0)\nmove 2 ")

    ran = knight_tui(folder, "--print --watch wrong/KnightOneDeluxe.java --format json")
    record = json.loads(ran.stdout)
    assert ran.returncode == 1 and record.keys() >= WATCH_KEYS
    assert (record["verdict"], record["cause"]) == ("wrong", "left_marked")
    assert (record["board"], record["file"]) == ([4, 4], "KnightOneDeluxe.java")
    assert record["line"] > 0

    save(folder, "broken.py", "def (")
    ran = knight_tui(folder, "--print --watch broken.py --format json")
    assert (ran.returncode, json.loads(ran.stdout)["verdict"]) == (2, "unbuilt")

    trace = [sys.executable, "-m", "knight_tui", "--print", "--trace", "--algorithm"]
    assert knight_tui(folder, "--print --watch --", *trace, "deluxe").returncode == 0
    ran = knight_tui(folder, "--print --watch --algorithm deluxe --", *trace, "plain")
    assert ran.returncode == 1


def marking_one(folder):
    save(folder, "weights.toml", "[deluxe]\nbacktracking = 2\n\n[scan]\nspeed = 0\n")
    ran = knight_tui(folder, "--grade exercise right --weights weights.toml --format json --jobs 2")
    record = json.loads(ran.stdout)
    assert ran.returncode == 0 and record.keys() >= MARK_KEYS
    assert (record["verdict"], record["mark"], record["needs_a_person"]) == ("right", 10, False)
    checks = {check["name"]: check for check in record["checks"]}
    assert checks["deluxe.order"].keys() >= CHECK_KEYS
    assert (checks["scan.speed"]["weight"], checks["scan.afresh"]["status"]) == (0, "passed")

    ran = knight_tui(folder, "--grade exercise wrong/KnightOneDeluxe.java --format csv")
    (row,) = csv.DictReader(ran.stdout.splitlines())
    assert (ran.returncode, row["verdict"]) == (1, "wrong")
    assert row["deluxe.backtracking"] == row["scan.file"] == "failed"


def marking_a_class(folder):
    with ZipFile(folder / "class.zip", "w") as archive:
        archive.writestr("Student One_1_assignsubmission_file_/KnightOneDeluxe.java", DELUXE)
        archive.writestr("Student One_1_assignsubmission_file_/KnightOneSuperDeluxe.java", SCAN)
        archive.writestr("Student Two_2_assignsubmission_file_/work.rar", "")
        archive.writestr("Student Three_3_assignsubmission_file_/KnightOneDeluxe.java", "class {")
    save(folder, "grades.csv", SHEET)
    ran = knight_tui(folder, "--grade exercise class.zip --report feedback --worksheet grades.csv")
    grades = [row["Grade"] for row in csv.DictReader(ran.stdout.splitlines())]
    assert (ran.returncode, grades) == (1, ["100.00", "", "55.00"])
    assert len(list((folder / "feedback").glob("*.html"))) == 3


with tempfile.TemporaryDirectory() as name:
    top = Path(name)
    save(top, "right/KnightOneDeluxe.java", DELUXE)
    save(top, "right/KnightOneSuperDeluxe.java", SCAN)
    save(top, "wrong/KnightOneDeluxe.java", LEAVES_MARKS)
    watching(top)
    marking_one(top)
    marking_a_class(top)
print("Every promise is kept.")
