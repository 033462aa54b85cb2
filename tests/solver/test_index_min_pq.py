import random

import pytest

from knight_tui.solver import IndexMinPQ


@pytest.mark.parametrize("seed", range(20))
def test_agrees_with_a_dictionary(seed):
    chance = random.Random(seed)
    queue, model = IndexMinPQ(20), {}
    for _ in range(400):
        index, key, action = chance.randrange(20), chance.randrange(8), chance.random()
        if index not in model:
            queue.insert(index, key)
            model[index] = key
        elif action < 0.4:
            queue.change_key(index, key)
            model[index] = key
        elif action < 0.7:
            queue.delete(index)
            del model[index]
        else:
            least = min(model.values())
            assert model[queue.min_index()] == least
            assert model.pop(queue.delete_min()) == least
        assert len(queue) == len(model)
        assert {i: queue.key_of(i) for i in range(-1, 21) if i in queue} == model


def test_equal_keys_leave_in_the_textbook_heaps_order():
    queue = IndexMinPQ(4)
    for index in range(4):
        queue.insert(index, 0)
    assert [queue.delete_min() for _ in range(4)] == [0, 3, 2, 1]


@pytest.mark.parametrize(
    ("misuse", "error"),
    [
        (lambda queue: queue.insert(0, 1), ValueError),
        (lambda queue: queue.insert(2, 1), IndexError),
        (lambda queue: queue.insert(-1, 1), IndexError),
        (lambda queue: queue.change_key(1, 1), KeyError),
        (lambda queue: queue.delete(1), KeyError),
        (lambda queue: (queue.delete_min(), queue.delete_min()), IndexError),
    ],
)
def test_misuse_is_an_error(misuse, error):
    queue = IndexMinPQ(2)
    queue.insert(0, 5)
    with pytest.raises(error):
        misuse(queue)


@pytest.mark.parametrize("size", range(12))
def test_filling_and_draining_break_ties_as_single_operations_do(size):
    chance = random.Random(size)
    for _ in range(200):
        keys = [chance.randrange(4) for _ in range(size)]
        single, whole = IndexMinPQ(size), IndexMinPQ.of(keys)
        for index, key in enumerate(keys):
            single.insert(index, key)
        assert [whole.key_of(index) for index in range(size)] == keys
        assert whole.drain() == [single.delete_min() for _ in keys]
        assert not whole and not any(index in whole for index in range(size))
