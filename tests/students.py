"""Writes the exercise's programs as many different students would, with or without a fault."""

import random
from dataclasses import dataclass, replace

from knight_tui.solver.problem.board import MOVES

# How a call gets its square: its parameters, how it unpacks them, and how it passes on (r, c).
SQUARES = {
    "pair": ("int i, int j", "", "r, c"),
    "column first": ("int col, int row", "int i = row, j = col;", "c, r"),
    "from one": ("int x, int y", "int i = x - 1, j = y - 1;", "r + 1, c + 1"),
    "border": ("int x, int y", "int i = x - 2, j = y - 2;", "r + 2, c + 2"),
    "object": ("Casa casa", "int i = casa.lin, j = casa.col;", "new Casa(r, c)"),
    "point": ("java.awt.Point p", "int i = p.x, j = p.y;", "new java.awt.Point(r, c)"),
    "array": ("int[] at", "int i = at[0], j = at[1];", "new int[] {r, c}"),
    "number": ("int at", "int i = at / n, j = at % n;", "r * n + c"),
    "fields": ("boolean go", "int i = nowI, j = nowJ;", "standOn(r, c)"),
    "both ends": ("int a, int z, int i, int j", "", "i, j, r, c"),
}

# How a tour ends the search: what the last call does, and how each call tries a move.
ENDINGS = {
    "returns true": ("return true;", "if (CALL) return true;"),
    "exits": ("answer(true); System.exit(0);", "CALL;"),
    "throws": ("throw new Done();", "CALL;"),
    "sets a flag": ("found = true; return false;", "CALL; if (found) return false;"),
    "lambda": (
        "return true;",
        "if (java.util.stream.IntStream.of(0).anyMatch(once -> CALL)) return true;",
    ),
}

KEYS = {
    "Integer": "KEY",
    "Character": "(char) ('0' + KEY)",
    "String": 'String.format("%03d", KEY)',
    "Double": "KEY + 0.0",
}

TIES = {
    "heap": "DEGREE",
    "far from the centre": "DEGREE * 10 + 9 - Math.min(9, (int) Math.hypot(r - n / 2, c - n / 2))",
    "random": "DEGREE * 10 + dice.nextInt(10)",
    "last move": "DEGREE * 10 + 8 - m",
}

LOOPS = {
    "delMin": "while (!pq.isEmpty()) { int m = pq.delMin();",
    "minIndex": "while (pq.size() > 0) { int m = pq.minIndex(); pq.delete(m);",
    "iterator": "for (int m : pq) {",
    "list": "java.util.List<Integer> ms = new java.util.ArrayList<>();\n"
    "        while (!pq.isEmpty()) ms.add(pq.delMin());\n        for (int m : ms) {",
}

SHAPES = ["one method", "tests on entry", "two methods", "takes turns", "sees the last square"]
PRUNINGS = {
    "none": "",
    "dead ends": "if (degree(r, c) == 0 && count < n * n - 1) continue;",
    "flood fill": "if (reach(r, c, new boolean[n][n]) < n * n - count) continue;",
}
IMPORTS = [
    "import edu.princeton.cs.algs4.*;",
    "",
    "import edu.princeton.cs.algs4.IndexMinPQ;",
    "package br.usp.ep13;\nimport edu.princeton.cs.algs4.StdOut;",
]

# Each clock: its field, how it is started, and whether the second is up.
CLOCKS = {
    "stopwatch": ("Stopwatch t0;", "t0 = new Stopwatch();", "t0.elapsedTime() > 1.0"),
    "nanos": ("long t0;", "t0 = System.nanoTime();", "System.nanoTime() - t0 >= 1e9"),
    "millis": (
        "long t0;",
        "t0 = System.currentTimeMillis() + 1000;",
        "System.currentTimeMillis() > t0",
    ),
    "instant": (
        "java.time.Instant t0;",
        "t0 = java.time.Instant.now().plusSeconds(1);",
        "java.time.Instant.now().isAfter(t0)",
    ),
    "timer": (
        "volatile boolean t0; static java.util.Timer timer = new java.util.Timer(true);"
        " static java.util.TimerTask alarm;",
        "if (alarm != null) alarm.cancel(); t0 = false;"
        " alarm = new java.util.TimerTask() { public void run() { t0 = true; } };"
        " timer.schedule(alarm, 1000);",
        "t0",
    ),
}
ABORTS = {
    "returns": "if (LATE) return false;",
    "throws": "if (LATE) throw new Late();",
    "every 64 calls": "if (late || (++calls % 64 == 0 && (late = LATE))) return false;",
    "every 50,000 calls": "if (late || (++calls % 50000 == 0 && (late = LATE))) return false;",
}

# Each fault is a change to the text of a right program in the default style.
FAULTS = {
    "left_marked": ("b[i][j] = 0; count--;", "count--;"),
    "start_not_marked": ("b[i][j] = ++count;", "b[i][j] = count++;"),
    "one_move_only": ("} // next move", "break; }"),
    "loop_ends_early": ("} // next move", "if (++tries > pq.size()) break; }"),
    "shared_queue": ("IndexMinPQ<Integer> pq = new", "pq = new"),
    "highest_first": ("pq.insert(m, degree(r, c))", "pq.insert(m, 8 - degree(r, c))"),
    "not_ordered": ("pq.insert(m, degree(r, c))", "pq.insert(m, m)"),
    "same_key_for_all": ("pq.insert(m, degree(r, c))", "pq.insert(m, degree(i, j))"),
    "wrong_key": ("pq.insert(m, degree(r, c))", "pq.insert(m, (degree(r, c) + r) % 3)"),
    "degree_counts_visited": (
        "if (free(i + DI[m], j + DJ[m])) d++",
        "if (on(i + DI[m], j + DJ[m])) d++",
    ),
    "degree_leaves_out_a_move": ("int d = 0; for (int m = 0;", "int d = 0; for (int m = 1;"),
    "table_of_moves": ("for (int m = 0; m < 8; m++) {", "for (int m = 0; m < 7; m++) {"),
    "skips_degree_zero": (
        "if (!free(r, c)) continue;",
        "if (!free(r, c) || degree(r, c) == 0) continue;",
    ),
    "stops_short": ("count == n * n)", "count == n * n - 1)"),
    "count_not_lowered": ("b[i][j] = 0; count--;", "b[i][j] = 0;"),
}
SCAN_FAULTS = {
    "never_gives_up": ("if (t0.elapsedTime() > 1.0) return false;", ""),
    "wrong_limit": ("elapsedTime() > 1.0", "elapsedTime() > 1000"),
    "does_not_unwind": (
        "if (t0.elapsedTime() > 1.0)",
        "if (degree(i, j) == 0 && t0.elapsedTime() > 1.0)",
    ),
    "clock_not_reset": ("t0 = new Stopwatch();", "if (t0 == null) t0 = new Stopwatch();"),
    "board_not_cleared": (
        "> 1.0) return false;",
        "> 1.0) throw new Late();",
        "b = new int[n][n];",
        "if (b == null || b.length != n) b = new int[n][n];",
    ),
    "giving_up_is_a_tour": ("> 1.0) return false;", "> 1.0) return true;"),
}

_CLASS = """\
IMPORTS
public class NAME {
    static final int[] DI = {DOWN}, DJ = {ACROSS};
    static int n, count, nowI, nowJ, calls;
    static int[][] b;
    static boolean found, late, quiet;
    static java.util.Random dice = new java.util.Random(1);
    static IndexMinPQ<Integer> pq;
    static CLOCK_FIELD
    static class Casa { int lin, col; Casa(int l, int c) { lin = l; col = c; } }
    static class Done extends RuntimeException {}
    static class Late extends RuntimeException {}

    static boolean standOn(int r, int c) { nowI = r; nowJ = c; return true; }
    static boolean on(int i, int j) { return i >= 0 && j >= 0 && i < n && j < n; }
    static boolean free(int i, int j) { return on(i, j) && b[i][j] == 0; }
    static int digits(int x) { return x < 10 ? 1 : 1 + digits(x / 10); }
    static int degree(int i, int j) {
        int d = 0; for (int m = 0; m < 8; m++) if (free(i + DI[m], j + DJ[m])) d++;
        return d;
    }
    static int reach(int i, int j, boolean[][] seen) {
        seen[i][j] = true;
        int total = 1;
        for (int k = 0; k < 8; k++)
            if (free(i + DI[k], j + DJ[k]) && !seen[i + DI[k]][j + DJ[k]])
                total += reach(i + DI[k], j + DJ[k], seen);
        return total;
    }

SEARCH
    static boolean from(int i, int j) {
        int r = i, c = j;
        b = new int[n][n];
        count = 0; found = late = false;
        START_CLOCK
        try { return go(PASS) || found; }
        catch (Done e) { return true; }
        catch (Late e) { return false; }
    }
    static void answer(boolean has) {
        if (!has) StdOut.println("Found no tour");
        else if (quiet) StdOut.println("There is a Knight's tour on an " + n + "x" + n + " board");
        else for (int[] row : b) {
            for (int step : row) StdOut.printf(" %" + digits(n * n) + "d", step);
            StdOut.println();
        }
    }
    public static void main(String[] args) {
        RUN
    }
}
"""
_SEARCH = """\
    static boolean METHOD(PARAMETERS) {
        UNPACK
        ENTRY
        b[i][j] = ++count;
        if (count == n * n) { ENDING }
        HAND_OVER
        int tries = 0;
        IndexMinPQ<KEY_TYPE> pq = new IndexMinPQ<>(8);
        for (int m = 0; m < 8; m++) {
            int r = i + DI[m], c = j + DJ[m];
            OFFER
        }
        LOOP
            int r = i + DI[m], c = j + DJ[m];
            CHECK
            TRY
        } // next move
        b[i][j] = 0; count--;
        return false;
    }
"""
_DELUXE = "n = Integer.parseInt(args[0]); quiet = args.length > 1; answer(from(0, 0));"
_SCAN = """for (int size = Integer.parseInt(args[0]); size <= Integer.parseInt(args[1]); size++) {
            OWNER.n = size; OWNER.quiet = true;
            StdOut.print(size + ": ");
            boolean won = false;
            for (int i = 0; 2 * i < size && !won; i++)
                for (int j = i; 2 * j < size && !won; j++) {
                    StdOut.print("(" + i + ", " + j + ") : ");
                    won = OWNER.from(i, j);
                }
            OWNER.answer(won);
        }"""


@dataclass(frozen=True)
class Style:
    square: str = "pair"
    ending: str = "returns true"
    key: str = "Integer"
    ties: str = "heap"
    loop: str = "delMin"
    shape: str = "one method"
    pruning: str = "none"
    imports: str = IMPORTS[0]
    moves: tuple = MOVES
    queues_all_eight: bool = False
    has_a_thread: bool = False
    clock: str = "stopwatch"
    abort: str = "returns"


def random_moves(seed):
    return tuple(random.Random(seed).sample(MOVES, len(MOVES)))


def random_style(seed):
    """Within a dozen seeds, each choice comes up."""
    dice = random.Random(seed)

    def one_of(choices):
        return list(choices)[(seed + dice.randrange(seed // 10 + 1) * 3) % len(choices)]

    style = Style(
        square=one_of(SQUARES),
        ending=dice.choice(list(ENDINGS)),
        key=one_of(KEYS),
        ties=dice.choice(list(TIES)),
        loop=dice.choice(list(LOOPS)),
        shape=SHAPES[(seed + seed // len(SHAPES)) % len(SHAPES)],
        pruning=one_of(PRUNINGS),
        imports=dice.choice(IMPORTS),
        moves=random_moves(seed),
        queues_all_eight=dice.random() < 0.3,
        has_a_thread=dice.random() < 0.3,
        clock=dice.choice(["stopwatch", "nanos", "millis", "instant"]),
        abort=dice.choice(["returns", "throws", "every 64 calls"]),
    )
    if style.shape == "tests on entry":
        # One number cannot stand for a square off the board.
        square = "pair" if style.square == "number" else style.square
        return replace(style, square=square, pruning="none")
    return style


def deluxe(style=None):
    return _program("KnightOneDeluxe", style or Style(), _DELUXE, has_a_clock=False)


def scan(style=None):
    style = style or Style()
    if style.ending == "exits":  # a scan must go on to its next size
        style = replace(style, ending="throws")
    run = _SCAN.replace("OWNER.", "")
    return _program("KnightOneSuperDeluxe", style, run, has_a_clock=True)


def scan_that_calls_deluxe():
    """The texts of the two files. The search, with its clock, is in the first."""
    first = _program("KnightOneDeluxe", Style(), _DELUXE, has_a_clock=True)
    run = _SCAN.replace("OWNER", "KnightOneDeluxe")
    main = f"public static void main(String[] args) {{\n{run}\n}}"
    return first, f"public class KnightOneSuperDeluxe {{\n{main}\n}}\n"


def changed(text, *changes):
    """Each old text, which must be there, is followed by its new one."""
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new)
    return text


def line_with(text, words):
    return next(number for number, line in enumerate(text.split("\n"), 1) if words in line)


def _program(name, style, run, has_a_clock):
    field, start_clock, is_late = CLOCKS[style.clock]
    abort = ABORTS[style.abort].replace("LATE", is_late) if has_a_clock else ""
    if style.has_a_thread:
        run = f'new Thread(null, () -> {{ {run} }}, "big", 1 << 26).start();'
    return _filled(
        _CLASS,
        SEARCH=_search(style, abort),
        IMPORTS=style.imports,
        NAME=name,
        DOWN=", ".join(str(down) for down, _ in style.moves),
        ACROSS=", ".join(str(across) for _, across in style.moves),
        CLOCK_FIELD=field,
        START_CLOCK=start_clock if has_a_clock else "",
        PASS=SQUARES[style.square][2],
        RUN=run,
    )


def _search(style, abort):
    if style.shape == "takes turns":
        return _method(style, abort, "go", "goOn") + _method(style, abort, "goOn", "go")
    return _method(style, abort, "go", "go")


def _method(style, abort, name, callee):
    parameters, unpack, passing = SQUARES[style.square]
    ending, attempt = ENDINGS[style.ending]
    tests_on_entry = style.shape == "tests on entry"
    degree = TIES[style.ties].replace("DEGREE", "degree(r, c)")
    key = KEYS[style.key].replace("KEY", f"({degree})" if " * " in degree else degree)
    offer, check = f"if (!free(r, c)) continue;\n            pq.insert(m, {key});", ""
    if style.queues_all_eight or tests_on_entry:
        far = KEYS[style.key].replace("KEY", "99" if style.ties != "heap" else "9")
        offer = f"pq.insert(m, on(r, c) ? {key} : {far});"
        check = "" if tests_on_entry else "if (!free(r, c)) continue;"
    check += PRUNINGS[style.pruning]
    if style.shape == "sees the last square":
        check += f" if (count == n * n - 1) {{ b[r][c] = ++count; {ending} }}"
    hand_over = ""
    if style.shape == "two methods":
        hand_over = "return tryEach(i, j);\n    }\n    static boolean tryEach(int i, int j) {"
    return _filled(
        _SEARCH,
        METHOD=name,
        PARAMETERS=parameters,
        UNPACK=unpack,
        ENTRY=f"if (!free(i, j)) return false; {abort}" if tests_on_entry else abort,
        ENDING=ending,
        HAND_OVER=hand_over,
        KEY_TYPE=style.key,
        OFFER=offer,
        LOOP=LOOPS[style.loop],
        CHECK=check,
        TRY=attempt.replace("CALL", f"{callee}({passing})"),
    )


def _filled(text, **parts):
    for name, part in parts.items():
        text = text.replace(name, part)
    return text


PYTHON = """\
import sys

n = int(sys.argv[1])
MOVES = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
path = []


def candidates(row, col):
    targets = [(row + down, col + across) for down, across in MOVES]
    return [(r, c) for r, c in targets if 0 <= r < n and 0 <= c < n and (r, c) not in path]


def go(row, col):
    path.append((row, col))
    if len(path) == n * n:
        return True
    for target in sorted(candidates(row, col), key=lambda square: len(candidates(*square))):
        if go(*target):
            return True
    path.pop()
    return False


print("There is a tour" if go(0, 0) else "Found no tour")
"""
PYTHON_GREEDY = changed(PYTHON, "*square))):", "*square)))[:1]:")
