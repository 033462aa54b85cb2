import pytest

from knight_tui.running.crashes import CodeLine, crash_in

IN_THE_QUEUE = """Exception in thread "main" java.lang.IllegalArgumentException: index is in use
\tat {queue}.insert(IndexMinPQ.java:140)
\tat Knight.go(Knight.java:17)
\tat Knight.main(Knight.java:30)
"""
CAUGHT_IN_JAVA = """java.lang.StackOverflowError
\tat Knight.probe(Knight.java:5)
"""
WITH_A_CAUSE = """Exception in thread "main" java.lang.ExceptionInInitializerError
\tat Scan.main(Scan.java:9)
Caused by: java.lang.NegativeArraySizeException: -1
\tat Knight.<clinit>(Knight.java:3)
\t... 1 more
"""
IN_PYTHON = """Traceback (most recent call last):
  File "<frozen runpy>", line 88, in _run_code
  File "/home/ana/knight_tui_homework/tour.py", line 21, in go
    heappush(queue, item)
  File "{library}", line 132, in heappush
    raise NoRoom
NoRoom
"""
CAUGHT_IN_PYTHON = """Traceback (most recent call last):
  File "tour.py", line 4, in probe
RecursionError: maximum recursion depth exceeded

During handling of the above exception, another exception occurred:

"""


@pytest.mark.parametrize(
    "queue", ["IndexMinPQ", "e13.IndexMinPQ", "edu.princeton.cs.algs4.IndexMinPQ", "app//MinPQ"]
)
def test_java_names_the_line_that_called_the_library(queue):
    assert str(crash_in(IN_THE_QUEUE.format(queue=queue))) == (
        "It crashed on line 17 of Knight.java: 'IllegalArgumentException: index is in use'"
    )


@pytest.mark.parametrize(
    "library",
    [
        "/usr/lib/python3.11/heapq.py",
        "/usr/lib64/python3.13t/heapq.py",
        "C:\\Python311\\Lib\\heapq.py",
        "/src/knight_tui/solver/index_min_pq.py",
    ],
)
def test_python_names_the_line_that_called_the_library(library):
    crash = crash_in(IN_PYTHON.format(library=library))
    assert (crash.error, crash.line) == ("NoRoom", CodeLine("tour.py", 21))


def test_an_error_that_was_caught_is_not_the_crash():
    java = IN_THE_QUEUE.format(queue="IndexMinPQ")
    python = IN_PYTHON.format(library="<string>")
    assert crash_in(CAUGHT_IN_JAVA + java) == crash_in(java)
    assert crash_in(CAUGHT_IN_PYTHON + python) == crash_in(python)


def test_the_cause_is_the_crash():
    crash = crash_in(WITH_A_CAUSE)
    assert crash.error == "NegativeArraySizeException: -1"
    assert crash.line == CodeLine("Knight.java", 3)


def test_a_common_crash_gets_advice():
    assert "-Xss" in crash_in(CAUGHT_IN_JAVA).advice
    assert crash_in("java.lang.OutOfMemoryError: Java heap space").is_out_of_memory


def test_its_words_stay_text():
    assert "\x1b" not in str(crash_in("ValueError: \x1b[2J"))


@pytest.mark.parametrize("text", ["", "Found no tour", "Errors: 0", "Picked up JAVA_TOOL_OPTIONS"])
def test_other_talk_is_no_crash(text):
    assert crash_in(text) is None


def test_the_innermost_of_the_students_python_calls_is_blamed():
    trace = (
        "Traceback (most recent call last):\n"
        '  File "/home/ana/tour.py", line 30, in <module>\n    go(0, 0)\n'
        '  File "/home/ana/tour.py", line 12, in go\n    path.pop(99)\n'
        "IndexError: pop index out of range\n"
    )
    assert crash_in(trace).line == ("tour.py", 12)


def test_javas_refusal_to_start_a_class_is_quoted():
    refusal = (
        "Error: Main method is not static in class Tour, please define the main method as:\n"
        "   public static void main(String[] args)\n"
    )
    assert crash_in(refusal).error == " ".join(refusal.split())
