"""The caches' own counts are checked against what the allocator has handed out."""

import gc
import tracemalloc
import weakref
from statistics import median

from rules import caching
from rules.caching import CachePool, SizedCache, bytes_in
from rules.loading import load, shipped


def test_a_sized_cache_drops_what_was_used_longest_ago():
    cache = SizedCache(100)
    cache.put("a", 1, 40)
    cache.put("b", 2, 40)
    cache.put("b", 3, 40)
    cache.get("a")
    cache.put("c", 4, 40)
    assert [cache.get(key) for key in "abc"] == [1, None, 4]
    assert cache.held_bytes == 80


def test_an_entry_larger_than_the_cache_stays_alone():
    cache = SizedCache(100)
    cache.put("a", 1, 40)
    cache.put("b", 2, 400)
    assert [cache.get(key) for key in "ab"] == [None, 2]


def test_a_pool_counts_arguments_and_results_and_is_emptied_when_full():
    pool = CachePool(100_000)
    doubled = pool.memoise(lambda text: text * 2)
    first = doubled("a" * 10_000)
    doubled("b" * 10_000)
    doubled("c" * 10_000)
    assert doubled("a" * 10_000) is first
    doubled("d" * 10_000)
    assert 30_000 < pool.held_bytes < 32_000
    assert doubled("a" * 10_000) is not first


def allocated_by_loading(source):
    gc.collect()
    tracemalloc.start()
    _book = load(source)
    gc.collect()
    allocated, _peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return allocated


def test_a_rulebook_is_counted_as_no_less_than_it_takes():
    source = shipped()["burning-waters"]
    book = load(source)
    # Any one load may be charged for the growth of a table that the whole process shares.
    allocated = median(allocated_by_loading(f"{source}\n# measured {number}") for number in range(3))
    assert allocated <= bytes_in((source, book)) <= 2 * allocated


def test_nothing_derived_from_a_rulebook_keeps_it_once_it_has_left_the_cache(monkeypatch):
    source = shipped()["starter"]
    holding = caching.derived.memoise(lambda number: [load(f"{source}\n# {number}")])
    book = weakref.ref(holding(0)[0])
    monkeypatch.setattr(caching.rulebooks, "max_bytes", 3 * bytes_in((source, book())))
    for number in range(1, 5):
        holding(number)
    gc.collect()
    assert book() is None
