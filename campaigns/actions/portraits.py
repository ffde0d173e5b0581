from campaigns.actions.desk import Desk, player_action
from campaigns.refusals import not_found
from sheets import portraits


@player_action
def set_portrait(desk: Desk, key: str, jpeg: bytes) -> None:
    """`jpeg` comes from `portraits.shrink`, or is empty to remove it. The old picture stays stored, for an undo."""
    if desk.viewer.own_sheet(key).kind != "character":
        raise not_found()
    desk.ledger.put(desk.ledger.world[key], "portrait", portraits.store(jpeg) if jpeg else None)
    desk.log("edit", key)
