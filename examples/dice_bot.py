"""A bot that prints a campaign's checks, and rolls dice for whoever writes `!roll 3` in the room.

MUSTER_TOKEN=… python examples/dice_bot.py http://127.0.0.1:8000 CAMPAIGN_ID
"""

import json
import os
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

SITE, CAMPAIGN = sys.argv[1:]
TOKEN = {"Authorization": f"Token {os.environ['MUSTER_TOKEN']}"}


def call(address: str, body: dict[str, Any] | None = None, key: str = "") -> Any:
    headers = TOKEN | {"Content-Type": "application/json", "Idempotency-Key": key}
    data = json.dumps(body).encode() if body else None
    with urlopen(Request(f"{SITE}/api/v1/campaigns/{CAMPAIGN}/{address}", data, headers), timeout=30) as response:
        return json.load(response)


def react(event: dict[str, Any]) -> None:
    if roll := event.get("roll"):
        print(f"{event['title']}: {roll['total']}, {roll['band']}", flush=True)
    if event["kind"] == "message" and (asked := re.fullmatch(r"!roll ([0-9]{1,3})", event["parts"][0]["text"])):
        body = {"count": int(asked[1]), "label": event["by"], "secret": event["secret"]}
        try:
            # One key for each message: if the answer is lost and the message is read again, nothing is rolled twice.
            call("dice/", body, key=f"{CAMPAIGN}-{event['seq']}")
        except HTTPError as refusal:
            print(json.load(refusal)["detail"], flush=True)


def main() -> None:
    seq = call("")["seq"]
    print("Listening", flush=True)
    while True:
        try:
            address = f"{SITE.replace('http', 'ws', 1)}/ws/campaigns/{CAMPAIGN}/?format=json&after={seq}"
            with connect(address, additional_headers=TOKEN) as socket:
                for event in map(json.loads, socket):
                    if "seq" in event:
                        react(event)
                        seq = event["seq"]
        except (ConnectionClosed, OSError) as error:
            print(f"Reconnecting: {error}", file=sys.stderr)
        time.sleep(1)


if __name__ == "__main__":
    main()
