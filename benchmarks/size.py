"""What a big campaign costs, against a usual one. The GM's table and one player's room are open."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from benchmarks.client import Table, tables_at
from benchmarks.figures import Figure, compare_sizes, compare_times, run_in_turns
from benchmarks.rooms import Member
from benchmarks.servers import Muster

BIG = 10
COLD_STARTS = 3
WARM_UP_RUNS = 3
RUNS = 20


class Scaled(Muster):
    seeder = "benchmarks.size_seed"


class Cost(NamedTuple):
    seconds: float
    size: int
    """In bytes."""


Action = Callable[[Table], Awaitable[float]]


async def _edit(table: Table, form: dict[str, str]) -> float:
    player = table.members[1]
    return await table.post(player, f"/c/{player.campaign}/sheets/{player.actor}/edit/", form)


async def _tap_box(table: Table) -> float:
    return await _edit(table, {"set": "wounds.head=1"})


async def _raise_bond(table: Table) -> float:
    return await _edit(table, {"adjust": f"bonds.{table.members[1].keys['comrade']}=1"})


async def _attack(table: Table) -> float:
    """The dice are typed in, so that both campaigns get the same hits and misses."""
    player = table.members[1]
    faces = " ".join(str(table.dice.randint(1, 6)) for _ in range(2))
    form = {"actor": player.actor, "target": player.keys["enemy"], "asked": "shot", "faces": faces}
    return await table.post(player, f"/c/{player.campaign}/moves/attack/make/", form)


async def _post(table: Table) -> float:
    player = table.members[1]
    form = {"actor": player.actor, "text": f"Идём вдоль реки, {table.seq} шагов."}
    return await table.post(player, f"/c/{player.campaign}/say/", form)


async def _step(table: Table) -> float:
    player = table.members[1]
    address = f"/c/{player.campaign}/sheets/{player.actor}/step/"
    return await table.post(player, address, {"zone": player.keys["next_zone"]})


async def _add_enemy(table: Table) -> float:
    return await table.post(table.gm, f"/c/{table.gm.campaign}/sheets/", {"line": f"Засада {table.seq}, 3d"})


ACTIONS: dict[str, Action] = {
    "A box tapped": _tap_box,
    "A bond": _raise_bond,
    "An attack": _attack,
    "A post": _post,
    "A step on the map": _step,
    "A new enemy": _add_enemy,
}


async def size(folder: Path) -> AsyncIterator[Figure]:
    server = Scaled(folder)
    [big_room] = server.seed(rooms=1, size=BIG)
    usual_room, warm_up_room = server.seed(rooms=2, size=1)

    big_costs = []
    usual_costs = []
    for _ in range(COLD_STARTS):
        with server:
            # The worker compiles its templates and parses the rulebook here, and has seen neither campaign.
            await _open_gms_table(server, warm_up_room)
            usual_costs.append(await _open_gms_table(server, usual_room))
            big_costs.append(await _open_gms_table(server, big_room))
    for figure in _compare("The GM's table, cold", big_costs, usual_costs, max_time=4, max_size=4):
        yield figure

    with server:
        async with tables_at(server.port, [big_room, usual_room]) as tables:
            for name, action in ACTIONS.items():
                trials = [partial(_do_and_undo, action, table) for table in tables]
                await run_in_turns(trials, turns=WARM_UP_RUNS, runs_in_a_turn=1)
                big_costs, usual_costs = await run_in_turns(trials, turns=RUNS, runs_in_a_turn=1)
                for figure in _compare(name, big_costs, usual_costs, max_time=2, max_size=1.5):
                    yield figure


async def _open_gms_table(server: Muster, members: list[Member]) -> Cost:
    table = Table(server.port, members)
    seconds = await table.get(table.gm, f"/c/{table.gm.campaign}/")
    await table.close()
    return Cost(seconds, len(table.last_page()))


async def _do_and_undo(action: Action, table: Table) -> Cost:
    """The undo keeps the campaign at its size. The new callsign gives the sheet contents that no cache has seen."""
    await _edit(table, {"set": f"callsign={table.seq}"})
    cost = Cost(await action(table), table.bytes_pushed)
    await table.post(table.gm, f"/c/{table.gm.campaign}/events/{table.seq}/undo/", {})
    return cost


def _compare(name: str, big: list[Cost], usual: list[Cost], max_time: float, max_size: float) -> list[Figure]:
    big_seconds, big_sizes = zip(*big, strict=True)
    usual_seconds, usual_sizes = zip(*usual, strict=True)
    return [
        compare_times(f"{name}, big campaign against usual", median(big_seconds), median(usual_seconds), max_time),
        compare_sizes("The same, in bytes", mean(big_sizes), mean(usual_sizes), max_size),
    ]
