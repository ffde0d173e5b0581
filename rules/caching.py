"""Caches that are bounded in bytes. What they hold comes from users, so a count of entries would bound nothing."""

import gc
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterator
from functools import cache, wraps
from sys import getsizeof
from threading import Lock
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any, Generic, TypeVar, cast

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Function = TypeVar("Function", bound=Callable[..., Any])

PROGRAM_PARTS = (type, ModuleType, FunctionType, BuiltinFunctionType)
OBJECT_OVERHEAD = 32
"""For what `getsizeof` and the collector leave out, such as a dictionary's keys."""
ENTRY_OVERHEAD = 200
LARGE_OBJECT = 512


def objects_in(root: object, skipped: Container[int] = ()) -> Iterator[object]:
    """Each object that `root` keeps alive, apart from code and from what lies behind the `skipped` ids."""
    seen: set[int] = set()
    layer = [root]
    while layer:
        fresh = []
        for each in layer:
            address = id(each)
            if address not in seen and address not in skipped and not issubclass(type(each), PROGRAM_PARTS):
                seen.add(address)
                fresh.append(each)
        yield from fresh
        layer = gc.get_referents(*fresh)


def bytes_in(root: object) -> int:
    return sum(getsizeof(each) + OBJECT_OVERHEAD for each in objects_in(root))


class SizedCache(Generic[Key, Value]):
    """When it is full, it drops what has gone unused for longest. The newest entry always stays."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self.held_bytes = 0
        self._entries: OrderedDict[Key, tuple[Value, int]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Key) -> Value | None:
        with self._lock:
            entry = self._entries.get(key)
            if entry is None:
                return None
            self._entries.move_to_end(key)
            return entry[0]

    def put(self, key: Key, value: Value, size: int) -> None:
        with self._lock:
            self._discard(key)
            self._entries[key] = (value, size)
            self.held_bytes += size
            while self.held_bytes > self.max_bytes and len(self._entries) > 1:
                self._discard(next(iter(self._entries)))

    def discard(self, key: Key) -> None:
        with self._lock:
            self._discard(key)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.held_bytes = 0

    def _discard(self, key: Key) -> None:
        if entry := self._entries.pop(key, None):
            self.held_bytes -= entry[1]


class CachePool:
    """Memoised functions with one budget. A miss measures what it adds, and a hit costs what `functools.cache` does.

    Their results refer to each other, so dropping one might free nothing: a pool that is full is emptied whole.
    A pool whose results refer to those of a `source` pool does not count them, and is emptied with it.
    """

    def __init__(self, max_bytes: int, source: "CachePool | None" = None) -> None:
        self.max_bytes = max_bytes
        self.held_bytes = 0
        self._source = source
        self._counted: set[int] = set()
        self._results: set[int] = set()
        self._clearers: list[Callable[[], None]] = []
        self._lock = Lock()
        if source:
            source._clearers.append(self.clear)

    def memoise(self, function: Function) -> Function:
        @wraps(function, updated=())
        def measured(*arguments: Any, **options: Any) -> Any:
            result = function(*arguments, **options)
            self._make_room_for((arguments, options, result), result)
            return result

        memoised = cache(measured)
        self._clearers.append(memoised.cache_clear)
        return cast(Function, memoised)

    def clear(self) -> None:
        with self._lock:
            self._clear()

    def _clear(self) -> None:
        for clear in self._clearers:
            clear()
        self.held_bytes = 0
        self._counted.clear()
        self._results.clear()

    def _make_room_for(self, entry: object, result: object) -> None:
        with self._lock:
            self._count(entry, result)
            if self.held_bytes > self.max_bytes:
                self._clear()
                self._count(entry, result)

    def _count(self, entry: object, result: object) -> None:
        """Results and large objects are remembered, so that a later entry which shares one does not count it again."""
        if self._source:
            self._counted |= self._source._results
        self.held_bytes += ENTRY_OVERHEAD
        for each in objects_in(entry, self._counted):
            size = getsizeof(each)
            self.held_bytes += size + OBJECT_OVERHEAD
            if size >= LARGE_OBJECT:
                self._counted.add(id(each))
        self._counted.add(id(result))
        self._results.add(id(result))


rulebooks = CachePool(36_000_000)
"""Parsed rulebooks."""
derived = CachePool(48_000_000, source=rulebooks)
"""What is worked out from rulebooks and sheets: fields, filtered sheets and view-models."""
summaries = CachePool(8_000_000)
"""Small facts about rulebooks, which spare parsing one again."""


@derived.memoise
def interned(value: Key) -> Key:
    """The one object that stands for all that equal it. It is kept once, and compared without looking inside."""
    return value
