"""Whether today's answers still hold what the release answered."""

import json
import re

from tests.release.released import GAMES, recorded
from tests.release.reworded import in_todays_words, with_harm_counted

SITE = "https://muster.example"
"""Stands for the server's address in the recorded answers."""
PRIVATE_TO_GM = re.compile(r'\[private=""\](.*?)\[/private\]', re.DOTALL)
"""The release left a secret event unwrapped if it had no reader to name."""


def differences(old, new, place=""):
    """Each place where `new` does not hold `old`. An object may gain fields; nothing else may change."""
    if isinstance(old, dict) and isinstance(new, dict):
        for name, value in old.items():
            if name in new:
                yield from differences(value, new[name], f"{place}.{name}")
            else:
                yield f"{place}.{name} is gone"
    elif isinstance(old, list) and isinstance(new, list):
        if len(old) != len(new):
            yield f"{place} had {len(old)} items, and has {len(new)}"
        for index, (old_item, new_item) in enumerate(zip(old, new, strict=False)):
            yield from differences(old_item, new_item, f"{place}[{index}]")
    elif isinstance(old, str) and isinstance(new, str):
        if old != new and in_todays_words(old) != with_harm_counted(new):
            yield f"{place} was {old!r}, and is {new!r}"
    elif type(old) is not type(new) or old != new:
        yield f"{place} was {old!r}, and is {new!r}"


def assert_holds(old, new, place=""):
    found = list(differences(old, new, place))
    assert not found, "\n".join(found[:20])


def answer_to(client, path, language="en"):
    response = client.get(path, headers={"Accept-Language": language})
    assert response.status_code == 200, f"{path}: {response.text}"
    site = f"{response.url.scheme}://{response.url.netloc.decode()}"
    return json.loads(response.text.replace(site, SITE))


def assert_recorded_answers(server, game, reader):
    client = server.api_of(reader, GAMES[game]["id"])
    for line in recorded("answers.jsonl", game=game, reader=reader):
        answer = answer_to(client, line["path"], line["language"])
        if "markup=dm&secrets=true" in line["path"]:
            answer["parts"] = [PRIVATE_TO_GM.sub(r"\1", part) for part in answer["parts"]]
        if line["path"].endswith("digest/?after=0&markup=text"):
            # Reworded headings are of another length, so a long copy is cut into parts at another event.
            for each in (line["answer"], answer):
                each["part_count"] = len(each["parts"])
                each["parts"] = "\n\n".join(each["parts"])
        assert_holds(line["answer"], answer, f"{line['path']} ({line['language']})")


def take_step(client, step):
    """`{decision}` in a step's path is the oldest open decision, since a new one has a new id on every run."""
    path = step["path"]
    if "{decision}" in path:
        path = path.format(decision=answer_to(client, "decisions/")["results"][0]["id"])
    return client.request(step["method"], path, json=step["body"])


def assert_recorded_steps(client, steps):
    for number, step in enumerate(steps, 1):
        response = take_step(client, step)
        place = f"step {number}, {step['method']} {step['path']}"
        assert response.status_code == step["status"], f"{place}: {response.text}"
        assert_holds(step["answer"], response.json(), place)
