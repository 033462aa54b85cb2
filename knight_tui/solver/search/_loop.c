/* The optional twin of loop.py: the same steps, many times faster.
 *
 * The Python is the definition, and the tests hold this file to it. Read loop.py first. Each part
 * below names the Python that it mirrors, and c_loop.py is the only caller.
 *
 * Invariant: every cell that was ever free has all eight of its targets inside the arrays, and
 * only a free cell is ever visited. So the search itself needs no bounds check.
 *
 * One build must run on every Python from 3.11, whichever one built it. So it avoids two things
 * that newer headers compile for newer Pythons only: the macro that returns None, which there takes
 * no reference, and the formats that pass a string together with its length.
 */

#define Py_LIMITED_API 0x030B0000
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* The small functions of a step must all become part of one loop. explore() says why. */
#ifdef _MSC_VER
#include <intrin.h>
#define INLINE static __forceinline
#else
#define INLINE static inline __attribute__((always_inline))
#endif

enum { MOVES = 8, OFF_BOARD = 9, BORDER_DEGREE = 32, MOST_CELLS = 1 << 30 };
enum { CACHE_BITS = 12 };

typedef enum { PLAIN, COURSE, FIRST, CENTRE, LOOKAHEAD, RANDOM, ORDERINGS } Ordering;
static const char *const ORDERING_NAMES[] = {"plain",  "course",    "first",
                                             "centre", "lookahead", "random"};

typedef enum { NOT_CUT, AGAINST_CLUE, STRANDED, NO_WAY_TO_END } Cut;

/* A square of the path. It offers `count` moves, of which the first `tried` have been used.
 * Bit i of `candidates` says whether the i-th leads to a free cell. That cannot change, since
 * every later move has been taken back by the time that the knight stands here again. */
typedef struct {
    int cell;
    uint8_t moves[MOVES], count, tried, candidates;
} Level;

typedef struct {
    uint8_t keys[MOVES], moves[MOVES];
    bool is_filled;
} CachedOrder;

typedef struct {
    PyObject_HEAD
    int size, width, area, jumps[MOVES], downs[MOVES], acrosses[MOVES];
    Ordering ordering;
    bool prunes, has_ending, has_clues, keeps_degrees;
    uint64_t seed;

    Level *path;
    int depth;
    uint8_t *is_free, *degree; /* for each cell */
    int free_with[256];        /* how many free cells have each degree, when pruning */
    bool *may_be_last;         /* for each cell */
    int last_cells_free;
    int *step_of;   /* for each cell: the step that a clue puts there, or 0 */
    bool *has_clue; /* for each step */
    CachedOrder *cache;

    /* What the present run has done. `tallied` lists the cells whose `times` is above 0. */
    int lowest, highest, *tallied, tallied_count;
    int64_t *times;
    bool is_busy;
} Loop;

/* ---- The queue: index_min_pq.py ---- */

static void drain_queue(const uint8_t keys[MOVES], uint8_t moves[MOVES]) {
    uint8_t heap[MOVES + 1];
    for (int move = 0; move < MOVES; move++) { /* insert, and swim */
        int at = move + 1;
        for (; at > 1 && keys[heap[at / 2]] > keys[move]; at /= 2) heap[at] = heap[at / 2];
        heap[at] = (uint8_t)move;
    }
    for (int left = MOVES - 1; left >= 0; left--) { /* delete the minimum, and sink */
        *moves++ = heap[1];
        int at = 1, sinking = heap[left + 1];
        for (int below; (below = 2 * at) <= left; at = below) {
            if (below < left && keys[heap[below]] > keys[heap[below + 1]]) below++;
            if (keys[sinking] <= keys[heap[below]]) break;
            heap[at] = heap[below];
        }
        heap[at] = (uint8_t)sinking;
    }
}

/* The same keys come up again and again, so their order is remembered. */
static const uint8_t *queue_order(Loop *self, const uint8_t keys[MOVES]) {
    uint64_t word;
    memcpy(&word, keys, MOVES);
    CachedOrder *entry = &self->cache[word * 0x9E3779B97F4A7C15u >> (64 - CACHE_BITS)];
    if (!entry->is_filled || memcmp(entry->keys, keys, MOVES) != 0) {
        memcpy(entry->keys, keys, MOVES);
        drain_queue(keys, entry->moves);
        entry->is_filled = true;
    }
    return entry->moves;
}

/* ---- The tie rules: ties.py ---- */

INLINE uint64_t scrambled(uint64_t word) {
    word += 0x9E3779B97F4A7C15u;
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9u;
    word = (word ^ word >> 27) * 0x94D049BB133111EBu;
    return word ^ word >> 31;
}

static uint64_t hash_of_position(const Loop *self, int cell) {
    uint64_t degrees = 0;
    for (int move = 0; move < MOVES; move++)
        degrees |= (uint64_t)self->degree[cell + self->jumps[move]] << 8 * move;
    return scrambled(scrambled(scrambled(self->seed) + (uint64_t)cell) + degrees);
}

/* Among moves of equal degree, the least score goes first. All scores begin as 0. */
static void score_moves(const Loop *self, int cell, int64_t scores[MOVES]) {
    if (self->ordering == CENTRE) {
        int64_t down = 2 * (cell / self->width) - self->size / self->width + 1;
        int64_t across = 2 * (cell % self->width) - self->width + 1;
        for (int move = 0; move < MOVES; move++)
            scores[move] = -(down * self->downs[move] + across * self->acrosses[move]);
    } else if (self->ordering == LOOKAHEAD) {
        for (int move = 0; move < MOVES; move++) {
            int target = cell + self->jumps[move];
            if (!self->is_free[target]) continue;
            for (int next = 0; next < MOVES; next++) {
                int beyond = target + self->jumps[next];
                scores[move] += self->is_free[beyond] * self->degree[beyond];
            }
        }
    } else if (self->ordering == RANDOM) {
        uint64_t hash = hash_of_position(self, cell);
        for (int move = 0; move < MOVES; move++) scores[move] = hash >> 8 * move & 255;
    }
}

static void find_keys(const Loop *self, int cell, uint8_t keys[MOVES]) {
    for (int move = 0; move < MOVES; move++) {
        uint8_t degree = self->degree[cell + self->jumps[move]];
        keys[move] = degree < OFF_BOARD ? degree : OFF_BOARD;
    }
    if (self->ordering == COURSE) return;
    int64_t scores[MOVES] = {0};
    score_moves(self, cell, scores);
    for (int move = 0; move < MOVES; move++) {
        int rank = 0;
        for (int other = 0; other < MOVES; other++)
            rank += scores[other] < scores[move] + (other < move);
        keys[move] = (uint8_t)(10 * keys[move] + rank);
    }
}

/* ---- Degrees and cuts: orderings.py and pruning.py ---- */

/* `change` is -1 as the cell is visited, and 1 as it is freed again. */
INLINE void count_cell(Loop *self, int cell, int change) {
    if (self->has_ending) self->last_cells_free += change * self->may_be_last[cell];
    if (!self->keeps_degrees) return;
    if (self->prunes) self->free_with[self->degree[cell]] += change;
    for (int move = 0; move < MOVES; move++) {
        int target = cell + self->jumps[move];
        uint8_t before = self->degree[target], after = (uint8_t)(before + change);
        self->degree[target] = after;
        if (self->prunes && self->is_free[target])
            self->free_with[before]--, self->free_with[after]++;
    }
}

static bool is_hopeless(const Loop *self, int cell) {
    bool one_may_be_next = false;
    for (int move = 0; move < MOVES; move++) {
        int target = cell + self->jumps[move];
        one_may_be_next |= self->is_free[target] && self->degree[target] == 1;
    }
    bool is_stranded = self->free_with[0] > 0 && self->area - self->depth > 1;
    return is_stranded || self->free_with[1] - one_may_be_next > 1;
}

INLINE Cut find_cut(const Loop *self, int cell) {
    if (self->has_clues) {
        int step = self->step_of[cell];
        if (step ? step != self->depth : self->has_clue[self->depth]) return AGAINST_CLUE;
    }
    if (self->prunes && is_hopeless(self, cell)) return STRANDED;
    return self->has_ending && self->last_cells_free == 0 ? NO_WAY_TO_END : NOT_CUT;
}

/* ---- The search: loop.py ---- */

INLINE unsigned candidates_of(const Loop *self, int cell, const uint8_t moves[MOVES]) {
    const uint8_t *is_free_after = self->is_free + cell; /* Its index is a jump, not a cell. */
    unsigned bits = 0;
    for (int at = MOVES - 1; at >= 0; at--) bits = 2 * bits + is_free_after[self->jumps[moves[at]]];
    return bits;
}

/* Puts the knight on a free cell, and returns the new level of the path. */
INLINE Level *visit(Loop *self, int cell) {
    static const uint8_t MOVE_ORDER[MOVES] = {0, 1, 2, 3, 4, 5, 6, 7};
    Level *level = &self->path[self->depth++];
    if (self->depth > self->highest) self->highest = self->depth;
    self->is_free[cell] = false;
    count_cell(self, cell, -1);
    *level = (Level){.cell = cell};
    if (find_cut(self, cell) != NOT_CUT) return level;
    if (self->ordering == PLAIN) {
        memcpy(level->moves, MOVE_ORDER, MOVES);
        level->candidates = (uint8_t)candidates_of(self, cell, MOVE_ORDER);
    } else {
        uint8_t keys[MOVES];
        find_keys(self, cell, keys);
        memcpy(level->moves, queue_order(self, keys), MOVES);
        level->candidates = (uint8_t)candidates_of(self, cell, level->moves);
    }
    level->count = MOVES;
    return level;
}

INLINE int take_back(Loop *self) {
    int cell = self->path[--self->depth].cell;
    count_cell(self, cell, 1);
    self->is_free[cell] = true;
    if (self->depth < self->lowest) self->lowest = self->depth;
    return cell;
}

INLINE int target_of(const Loop *self, const Level *level, int choice) {
    int move = self->ordering == PLAIN ? choice : level->moves[choice];
    return level->cell + self->jumps[move];
}

INLINE void tally(Loop *self, int cell) {
    if (self->times[cell]++ == 0) self->tallied[self->tallied_count++] = cell;
}

static void carry_on_from(Loop *self, int target, bool already_tried) {
    Level *level = &self->path[self->depth - 1];
    int choice = 0;
    while (choice < level->count && target_of(self, level, choice) != target) choice++;
    level->tried = (uint8_t)(choice + (already_tried && choice < level->count));
}

/* The bits of `candidates` whose moves have not been tried yet. */
INLINE unsigned untried_at(const Level *level) { return level->candidates & ~0u << level->tried; }

/* The index of the lowest bit that is set. A loop would cost more than the rest of a step. */
INLINE int lowest_bit(unsigned bits) {
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward(&index, bits);
    return (int)index;
#else
    return __builtin_ctz(bits);
#endif
}

/* Moves and backtracks. The path must not be empty. Returns whether everything has been tried. */
INLINE bool take_steps(Loop *self, long long steps, long long backtracks, int given) {
    Level *level = &self->path[self->depth - 1];
    unsigned untried = untried_at(level);
    for (; steps > 0; steps--) {
        if (untried) {
            int choice = lowest_bit(untried);
            level->tried = (uint8_t)(choice + 1);
            level = visit(self, target_of(self, level, choice));
            if (self->depth == self->area) break;
            untried = level->candidates;
        } else {
            level->tried = level->count;
            if (self->depth == given) return true;
            if (backtracks <= 0) break;
            backtracks--;
            tally(self, take_back(self));
            if (self->depth == 0) return true;
            untried = untried_at(--level);
        }
    }
    return false;
}

/* Takes steps, with the quickest version of take_steps() that suits the search.
 *
 * Plain search with no cuts runs on a local copy of the loop whose options are constants. The
 * compiler then leaves out every test of an option, and keeps the copy's fields in registers. */
static bool explore(Loop *self, long long steps, long long backtracks, int given) {
    if (self->keeps_degrees || self->has_ending || self->has_clues)
        return take_steps(self, steps, backtracks, given);
    Loop plain = *self;
    plain.ordering = PLAIN;
    plain.prunes = plain.keeps_degrees = plain.has_ending = plain.has_clues = false;
    bool exhausted = take_steps(&plain, steps, backtracks, given);
    /* The arrays are shared with the copy, and a step changes no other field but these. */
    self->depth = plain.depth, self->lowest = plain.lowest, self->highest = plain.highest;
    self->tallied_count = plain.tallied_count;
    return exhausted;
}

/* The cell last taken back from where the knight stands, or -1. */
static int last_tried(const Loop *self) {
    const Level *level = &self->path[self->depth - 1];
    for (int choice = level->tried - 1; choice >= 0; choice--)
        if (level->candidates >> choice & 1) return target_of(self, level, choice);
    return -1;
}

static void run_backwards(Loop *self, long long steps, int to_depth, int start, int opening) {
    for (; steps > 0 && self->depth > to_depth; steps--) {
        int cell = self->depth == 0 ? start : self->depth < opening ? -1 : last_tried(self);
        if (cell >= 0) {
            Level *level = visit(self, cell);
            level->tried = level->count;
            tally(self, cell);
        } else {
            cell = take_back(self);
            if (self->depth > 0 && self->depth >= opening) carry_on_from(self, cell, false);
        }
    }
}

/* ---- What Python sees. Every argument is checked here. ---- */

static bool require(bool holds, const char *complaint) {
    if (!holds) PyErr_SetString(PyExc_ValueError, complaint);
    return holds;
}

/* Ask this after reading the arguments, since reading them can let another thread in. */
static bool is_ready(const Loop *self, int least_depth) {
    if (self->is_busy) PyErr_SetString(PyExc_RuntimeError, "the search is already running");
    return !self->is_busy && require(self->depth >= least_depth, "the path is too short");
}

static bool require_free(const Loop *self, long cell) {
    return require(0 <= cell && cell < self->size && self->is_free[cell], "that cell is not free");
}

static void begin_run(Loop *self) {
    self->is_busy = true;
    self->lowest = self->highest = self->depth;
}

/* Gives (lowest, highest, {cell: times}, exhausted), and empties the tally. */
static PyObject *end_run(Loop *self, bool exhausted) {
    PyObject *dict = PyDict_New();
    for (int at = 0; at < self->tallied_count; at++) {
        int cell = self->tallied[at];
        PyObject *key = PyLong_FromLong(cell), *times = PyLong_FromLongLong(self->times[cell]);
        if (dict && (!key || !times || PyDict_SetItem(dict, key, times) < 0)) Py_CLEAR(dict);
        Py_XDECREF(key);
        Py_XDECREF(times);
        self->times[cell] = 0;
    }
    self->tallied_count = 0;
    self->is_busy = false;
    return Py_BuildValue("iiNO", self->lowest, self->highest, dict, exhausted ? Py_True : Py_False);
}

static PyObject *Loop_explore(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    long long steps, backtracks;
    int given;
    bool exhausted;
    if (!PyArg_ParseTuple(args, "LLi", &steps, &backtracks, &given) || !is_ready(self, 1))
        return NULL;
    begin_run(self);
    Py_BEGIN_ALLOW_THREADS
    exhausted = explore(self, steps, backtracks, given);
    Py_END_ALLOW_THREADS
    return end_run(self, exhausted);
}

static PyObject *Loop_rewind(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    long long steps;
    int to_depth, start, opening;
    if (!PyArg_ParseTuple(args, "Liii", &steps, &to_depth, &start, &opening) || !is_ready(self, 0))
        return NULL;
    if (self->depth ? !require(start == self->path[0].cell, "the path does not start there")
                    : !require_free(self, start))
        return NULL;
    begin_run(self);
    Py_BEGIN_ALLOW_THREADS
    run_backwards(self, steps, to_depth, start, opening);
    Py_END_ALLOW_THREADS
    return end_run(self, false);
}

static PyObject *Loop_visit(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    int cell;
    if (!PyArg_ParseTuple(args, "i", &cell) || !is_ready(self, 0) || !require_free(self, cell))
        return NULL;
    visit(self, cell);
    return Py_NewRef(Py_None);
}

static PyObject *Loop_cut_back_to(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    int depth;
    if (!PyArg_ParseTuple(args, "i", &depth) || !is_ready(self, depth) ||
        !require(depth >= 0, "a depth cannot be negative"))
        return NULL;
    while (self->depth > depth) take_back(self);
    if (depth > 0) self->path[depth - 1].tried = 0;
    return Py_NewRef(Py_None);
}

static PyObject *Loop_carry_on_after(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    int target;
    if (!PyArg_ParseTuple(args, "i", &target) || !is_ready(self, 1)) return NULL;
    carry_on_from(self, target, true);
    return Py_NewRef(Py_None);
}

static PyObject *Loop_path_after(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    int depth;
    if (!PyArg_ParseTuple(args, "i", &depth) || !is_ready(self, depth) ||
        !require(depth >= 0, "a depth cannot be negative"))
        return NULL;
    self->is_busy = true; /* making a list can collect garbage, and so run any Python code */
    PyObject *list = PyList_New(self->depth - depth);
    for (int at = depth; list && at < self->depth; at++) {
        PyObject *cell = PyLong_FromLong(self->path[at].cell);
        if (!cell || PyList_SetItem(list, at - depth, cell) < 0) Py_CLEAR(list);
    }
    self->is_busy = false;
    return list;
}

static PyObject *Loop_moves_from(PyObject *object, PyObject *args) {
    Loop *self = (Loop *)object;
    int depth;
    if (!PyArg_ParseTuple(args, "i", &depth) || !is_ready(self, depth) ||
        !require(depth >= 1, "squares are numbered from 1"))
        return NULL;
    Level level = self->path[depth - 1];
    PyObject *moves = PyBytes_FromStringAndSize((const char *)level.moves, level.count);
    return Py_BuildValue("Ni", moves, level.tried);
}

static PyObject *Loop_keys(PyObject *object, PyObject *Py_UNUSED(args)) {
    Loop *self = (Loop *)object;
    uint8_t keys[MOVES];
    if (!is_ready(self, 1)) return NULL;
    if (self->ordering == PLAIN) return Py_NewRef(Py_None);
    find_keys(self, self->path[self->depth - 1].cell, keys);
    return PyBytes_FromStringAndSize((const char *)keys, MOVES);
}

static PyObject *Loop_cut(PyObject *object, PyObject *Py_UNUSED(args)) {
    Loop *self = (Loop *)object;
    if (!is_ready(self, 1)) return NULL;
    return PyLong_FromLong(find_cut(self, self->path[self->depth - 1].cell));
}

/* memoryview(loop) shows which cells are free, and cannot change them. */
static int Loop_getbuffer(PyObject *object, Py_buffer *view, int flags) {
    Loop *self = (Loop *)object;
    return PyBuffer_FillInfo(view, object, self->is_free, self->size, 1, flags);
}

static bool set_up_board(Loop *self, const char *squares, Py_ssize_t size) {
    if (!require(0 < self->width && self->width <= size && size < MOST_CELLS, "bad board size"))
        return false;
    self->size = (int)size;
    for (int cell = 0; cell < size; cell++) self->area += squares[cell] != 0;
    size_t cells = (size_t)size, steps = (size_t)self->area + 1;
    if (!(self->path = PyMem_Calloc(steps, sizeof *self->path)) ||
        !(self->is_free = PyMem_Calloc(cells, sizeof *self->is_free)) ||
        !(self->degree = PyMem_Calloc(cells, sizeof *self->degree)) ||
        !(self->may_be_last = PyMem_Calloc(cells, sizeof *self->may_be_last)) ||
        !(self->step_of = PyMem_Calloc(cells, sizeof *self->step_of)) ||
        !(self->has_clue = PyMem_Calloc(steps, sizeof *self->has_clue)) ||
        !(self->cache = PyMem_Calloc(1 << CACHE_BITS, sizeof *self->cache)) ||
        !(self->tallied = PyMem_Calloc(steps, sizeof *self->tallied)) ||
        !(self->times = PyMem_Calloc(cells, sizeof *self->times))) {
        PyErr_NoMemory();
        return false;
    }
    memset(self->degree, BORDER_DEGREE, cells);
    for (int cell = 0; cell < size; cell++) {
        if (!squares[cell]) continue;
        int degree = 0;
        for (int move = 0; move < MOVES; move++) {
            int64_t target = (int64_t)cell + self->jumps[move];
            if (!require(0 <= target && target < size, "the border is too thin")) return false;
            degree += squares[target] != 0;
        }
        self->is_free[cell] = true, self->degree[cell] = (uint8_t)degree;
        self->free_with[degree]++;
    }
    return true;
}

static bool set_up_moves(Loop *self, PyObject *moves) {
    if (!require(PyTuple_Size(moves) == MOVES, "there must be eight moves")) return false;
    for (int move = 0; move < MOVES; move++)
        if (!PyArg_Parse(PyTuple_GetItem(moves, move), "(iii)", &self->jumps[move],
                         &self->downs[move], &self->acrosses[move]))
            return false;
    return true;
}

static bool set_up_ordering(Loop *self, const char *name) {
    while (self->ordering < ORDERINGS && strcmp(name, ORDERING_NAMES[self->ordering]) != 0)
        self->ordering++;
    if (!require(self->ordering < ORDERINGS, "no such ordering")) return false;
    self->keeps_degrees = self->prunes || self->ordering != PLAIN;
    return true;
}

static bool set_up_goal(Loop *self, PyObject *last_cells, PyObject *clues) {
    int cell, step;
    for (Py_ssize_t at = 0; at < PyTuple_Size(last_cells); at++) {
        if (!PyArg_Parse(PyTuple_GetItem(last_cells, at), "i", &cell) ||
            !require(0 <= cell && cell < self->size, "there is no such cell"))
            return false;
        self->last_cells_free += !self->may_be_last[cell];
        self->may_be_last[cell] = true;
    }
    for (Py_ssize_t at = 0; at < PyTuple_Size(clues); at++) {
        if (!PyArg_Parse(PyTuple_GetItem(clues, at), "(ii)", &step, &cell) ||
            !require_free(self, cell) ||
            !require(1 <= step && step <= self->area, "there is no such step"))
            return false;
        self->step_of[cell] = step;
        self->has_clues = self->has_clue[step] = true;
    }
    return true;
}

static PyObject *Loop_new(PyTypeObject *type, PyObject *args, PyObject *keywords) {
    static char *names[] = {"squares", "width",      "moves",      "ordering", "seed",
                            "prune",   "has_ending", "last_cells", "clues",    NULL};
    PyObject *squares, *moves, *last_cells, *clues;
    const char *ordering;
    unsigned long long seed; /* the format K keeps the lowest 64 bits of any int */
    int width, prune, has_ending;
    if (!PyArg_ParseTupleAndKeywords(args, keywords, "SiO!sKppO!O!", names, &squares, &width,
                                     &PyTuple_Type, &moves, &ordering, &seed, &prune, &has_ending,
                                     &PyTuple_Type, &last_cells, &PyTuple_Type, &clues))
        return NULL;
    Loop *self = (Loop *)PyType_GenericAlloc(type, 0); /* every field begins as 0 */
    if (!self) return NULL;
    self->width = width, self->seed = seed, self->prunes = prune, self->has_ending = has_ending;
    if (set_up_ordering(self, ordering) && set_up_moves(self, moves) &&
        set_up_board(self, PyBytes_AsString(squares), PyBytes_Size(squares)) &&
        set_up_goal(self, last_cells, clues))
        return (PyObject *)self;
    Py_DECREF((PyObject *)self);
    return NULL;
}

static void Loop_dealloc(PyObject *object) {
    Loop *self = (Loop *)object;
    PyObject *type = (PyObject *)Py_TYPE(object);
    PyMem_Free(self->path), PyMem_Free(self->is_free), PyMem_Free(self->degree);
    PyMem_Free(self->may_be_last), PyMem_Free(self->step_of), PyMem_Free(self->has_clue);
    PyMem_Free(self->cache), PyMem_Free(self->tallied), PyMem_Free(self->times);
    PyObject_Free(object);
    Py_DECREF(type);
}

static PyMethodDef methods[] = {
    {"explore", Loop_explore, METH_VARARGS, NULL},
    {"rewind", Loop_rewind, METH_VARARGS, NULL},
    {"visit", Loop_visit, METH_VARARGS, NULL},
    {"cut_back_to", Loop_cut_back_to, METH_VARARGS, NULL},
    {"carry_on_after", Loop_carry_on_after, METH_VARARGS, NULL},
    {"path_after", Loop_path_after, METH_VARARGS, NULL},
    {"moves_from", Loop_moves_from, METH_VARARGS, NULL},
    {"keys", Loop_keys, METH_NOARGS, NULL},
    {"cut", Loop_cut, METH_NOARGS, NULL},
    {NULL, NULL, 0, NULL},
};

static PyType_Slot slots[] = {
    {Py_tp_new, Loop_new},
    {Py_tp_dealloc, Loop_dealloc},
    {Py_tp_methods, methods},
    {Py_bf_getbuffer, Loop_getbuffer},
    {0, NULL},
};

static PyType_Spec spec = {"knight_tui.solver.search._loop.Loop", sizeof(Loop), 0,
                           Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE, slots};

/* SOURCE_CHECKSUM comes from setup.py. It shows whether this file has changed since the build. */
static int fill_module(PyObject *module) {
    PyObject *type = PyType_FromSpec(&spec);
    int status = PyModule_AddObjectRef(module, "Loop", type);
    Py_XDECREF(type);
    return status < 0 ? status : PyModule_AddIntMacro(module, SOURCE_CHECKSUM);
}

static PyModuleDef_Slot module_slots[] = {{Py_mod_exec, fill_module}, {0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "_loop", .m_slots = module_slots};

PyMODINIT_FUNC PyInit__loop(void) { return PyModuleDef_Init(&definition); }
