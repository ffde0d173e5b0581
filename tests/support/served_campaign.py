"""A little play through the API, so that a server has something to lose."""


def new_campaign(api):
    made = api.post("campaigns/", json={"name": "Перевал", "rulebook": "burning-waters"})
    return made.raise_for_status().json()["id"]


def new_character(api, campaign):
    made = api.post(f"campaigns/{campaign}/sheets/", json={"kind": "character", "name": "Грач"})
    return made.raise_for_status().json()["id"]


def _rolls_among(events):
    return [(event["seq"], event["roll"]) for event in events if event.get("roll")]


def roll(api, campaign, sheet):
    outcome = api.post(f"campaigns/{campaign}/moves/", json={"move": "assess", "actor": sheet, "dice": [5, 6]})
    events = outcome.raise_for_status().json()["events"]
    return _rolls_among(events)[0]


def rolls(api, campaign):
    found = []
    address = f"campaigns/{campaign}/events/"
    while address:
        page = api.get(address).raise_for_status().json()
        found += _rolls_among(page["results"])
        address = page["next"]
    return found


def import_archive(api, content):
    answer = api.post("campaigns/import/", files={"file": ("archive.json", content)})
    assert answer.status_code == 201, answer.text
    return answer.json()["id"]
