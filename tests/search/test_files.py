import random

from wardenpress.web.search.files import runs


def test_runs_cover_a_list_in_order_and_keep_within_the_limit():
    chance = random.Random(1)
    for length in range(60):
        keys = [str(chance.random()) for _ in range(length)]
        sizes = chance.choices([0, 1, 5, 30, 500], k=length)
        cut = list(runs(keys, sizes, 100))
        assert [key for run in cut for key in keys[run]] == keys
        assert all(len(keys[run]) == 1 or (keys[run] and sum(sizes[run]) <= 100) for run in cut)


def test_a_new_item_leaves_nearly_all_runs_as_they_were():
    def cut(keys):
        return {tuple(keys[run]) for run in runs(keys, [10] * len(keys), 100)}

    keys = [f"page-{n:04}" for n in range(1000)]
    changed = [len(cut(sorted([*keys, f"{key}a"])) - cut(keys)) for key in keys[::20]]
    assert sum(changed) / len(changed) < 5
