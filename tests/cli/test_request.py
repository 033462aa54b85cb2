import pytest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--print 0", "at least 1"),
        ("--print -3", "at least 1"),
        ("--print abc", "not a size"),
        ("--print 5x", "not a size"),
        ("--print 99999999", "100,000,000"),
        ("--print 2001 --algorithm deluxe", "4,000,000"),
        ("--exists 1000000000000000001", "10^18"),
        ("--print 5 --start 5,5", "off the 5x5 board"),
        ("--print 5 --timeout nan", "--timeout"),
        ("--print 5 --max-backtracks -1", "--max-backtracks"),
        ("--print 5 --algorithm best", "plain"),
        ("--print 5 --alg plain", "unrecognized"),
        ("--print 5 --ties first --algorithm plain", "--ties"),
        ("--print 5 --prune --algorithm blocks", "--prune"),
        ("--print 5 --all --algorithm blocks", "needs a search"),
        ("--print 5 --all --format svg", "--format"),
        ("--print 5 --seed 1", "--ties random"),
        ("--print 5 --jobs 2", "--scan"),
        ("--print 5 --by-start", "--count"),
        ("--print 5 a b", "did not expect"),
        ("--exists 5 --format csv", "json"),
        ("31 --animate", "limit of 30"),
        ("5 --animate --format csv", "use svg"),
        ("5 --animate --speed 0", "not a speed"),
        ("5 --animate --speed nan", "not a speed"),
        ("--print 5 --speed 2", "--animate"),
        ("--print 5 --paused", "--paused"),
        ("--race", "needs a terminal"),
        ("--lesson 0", "too small"),
        ("--count", "needs a size"),
        ("--count 8", "--estimate"),
        ("--count 5 --exists", "--exists"),
        ("--count 5 --by-start --start 0,0", "--start"),
        ("--count 2x1000000000 --by-start", "limit"),
        ("--scan 5 4", "above"),
        ("--scan 0 4", "start at 1"),
        ("--scan 1 2001", "4,000,000"),
        ("--scan 1 5 --closed", "--closed"),
        ("--scan 1 5 --jobs 0", "--jobs"),
        ("--verify nowhere.txt", "No such file"),
    ],
)
def test_bad_usage_gets_one_short_line(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err and len(err) < 140


def test_short_help_fits_one_screen_and_long_help_adds_the_options(run, capsys):
    def printed(option):
        with pytest.raises(SystemExit, match="0"):
            run(option)
        return capsys.readouterr().out

    short = printed("-h").splitlines()
    assert len(short) < 24 and max(map(len, short)) <= 80
    assert "--ties" not in "".join(short)
    long = printed("--help")
    assert long.splitlines()[: len(short) - 1] == short[:-1] and "--ties" in long


def test_asking_for_ties_selects_deluxe(run):
    assert '"algorithm": "deluxe"' in run("--exists 8 --ties center --format json").out
