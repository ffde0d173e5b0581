"""Every kind of event, declared once. Other code asks a kind for its traits, and keeps no list of kinds."""

from django.utils.translation import gettext_lazy as _

from campaigns.event_kinds.declaration import EventKind, declare, kind_named, names_where
from campaigns.event_kinds.editions import AboutEdition
from campaigns.event_kinds.maps import SceneEnded
from campaigns.event_kinds.payloads import (
    About,
    Corrected,
    DiceSource,
    Named,
    NamedRole,
    Payload,
    Posted,
    Reassigned,
    Revealed,
    Revised,
    Undone,
)
from campaigns.event_kinds.turns import AboutTurn

__all__ = ["EventKind", "declare", "kind_named", "names_where"]

# Membership is changed on the members' page, which has its own checks, so these are never undone.

CREATED = declare(EventKind("created", Payload, _("The campaign begins"), undone_by="nobody"))
JOINED = declare(EventKind("joined", NamedRole, _("%(name)s joins as %(role)s"), undone_by="nobody"))
LEFT = declare(EventKind("left", Named, _("%(name)s leaves"), undone_by="nobody"))
REMOVED = declare(EventKind("removed", Named, _("%(name)s is removed from the campaign"), undone_by="nobody"))
ROLE = declare(EventKind("role", NamedRole, _("%(name)s is now %(role)s"), undone_by="nobody"))
RENAMED = declare(EventKind("renamed", Named, _("Now goes by %(name)s"), undone_by="nobody"))
HANDED_OVER = declare(EventKind("handed_over", Named, _("The seat of %(name)s is taken up again"), undone_by="nobody"))

# Sheets and the rulebook

SHEET = declare(EventKind("sheet", Payload, _("New sheet"), implied_paths=("removed",), needs_entries=True))
EDIT = declare(
    EventKind(
        "edit",
        Payload,
        implied_paths=(),
        done_for_actor=True,
        needs_entries=True,
        undone_by="author",
        forum_copy="merged",
    )
)
ENTRY_SHOWN = declare(EventKind("entry_shown", Payload, implied_paths=("hidden",), needs_entries=True, in_story=True))
DRAFT = declare(EventKind("draft", Payload, implied_paths=(), needs_entries=True, has_card=False))
PREPARATION = declare(EventKind("preparation", Payload, _("Preparation"), needs_entries=True, has_card=False))
RULEBOOK = declare(
    EventKind(
        "rulebook", AboutEdition, _("The rules change"), implied_paths=("rulebook",), uncopied_paths=("rulebook",)
    )
)
EDITION_DECLINED = declare(EventKind("edition_declined", AboutEdition, _("The rulebook's new edition is put off")))

# Moves, dice and decisions

MOVE = declare(EventKind("move", DiceSource, in_story=True, holds_post=True, done_for_actor=True, forum_copy="prelude"))
DICE = declare(EventKind("dice", DiceSource, _("Free dice"), in_story=True, done_for_actor=True))
HARM = declare(EventKind("harm", DiceSource, _("Harm"), in_story=True))
ANSWER = declare(
    EventKind("answer", DiceSource, in_story=True, done_for_actor=True, closes_decision=True, forum_copy="prelude")
)
GM_ANSWER = declare(EventKind("gm_answer", DiceSource, in_story=True, closes_decision=True, forum_copy="prelude"))
PLACED = declare(
    EventKind(
        "placed", DiceSource, _("Harm"), in_story=True, done_for_actor=True, closes_decision=True, forum_copy="prelude"
    )
)
ASKED = declare(EventKind("asked", Payload, _("The GM asks for a move"), in_story=True))
CANCELLED = declare(EventKind("cancelled", Payload, _("A choice is cancelled")))
REASSIGNED = declare(EventKind("reassigned", Reassigned, _("A choice is handed to %(name)s")))

# Words

MESSAGE = declare(
    EventKind("message", Posted, holds_post=True, done_for_actor=True, withdrawn_by_undo=True, search_group="talk")
)
POST = declare(EventKind("post", Posted, in_story=True, holds_post=True, withdrawn_by_undo=True, search_group="posts"))
REVEAL = declare(
    EventKind(
        "reveal",
        Revealed,
        _("Reveals %(about)s"),
        in_story=True,
        holds_post=True,
        repeats_entries=True,
        withdrawn_by_undo=True,
    )
)
POST_EDIT = declare(
    EventKind(
        "post_edit",
        Revised,
        _("Edits %(about)s"),
        needs_entries=True,
        has_card=False,
        holds_post=True,
        withdrawn_by_undo=True,
    )
)
WITHDRAWAL = declare(EventKind("withdrawal", Revised, _("Withdraws %(about)s"), has_card=False))

# Turns

REMINDED = declare(EventKind("reminded", AboutTurn, _("%(name)s is reminded to answer %(about)s")))
EXCUSED = declare(EventKind("excused", AboutTurn, _("%(name)s need not answer %(about)s")))

# Chapters

SCENE = declare(
    EventKind("scene", Named, _("Scene: %(name)s"), in_story=True, implied_paths=("scene",), chapter="scene")
)
PLACES = declare(EventKind("places", Payload, _("Starting positions"), needs_entries=True))
SCENE_END = declare(
    EventKind("scene_end", SceneEnded, _("The scene ends"), in_story=True, implied_paths=("scene", "mission"))
)
OPERATION = declare(
    EventKind(
        "operation",
        Named,
        _("Operation: %(name)s"),
        in_story=True,
        implied_paths=("operation", "missions"),
        chapter="operation",
    )
)
OPERATION_END = declare(
    EventKind(
        "operation_end",
        Payload,
        _("The operation ends"),
        in_story=True,
        implied_paths=("operation",),
        chapter="interlude",
    )
)

# The map

STEP = declare(
    EventKind("step", Payload, implied_paths=("zone",), done_for_actor=True, needs_entries=True, undone_by="author")
)
ZONES = declare(EventKind("zones", Payload, _("New on the map"), needs_entries=True))

# Amending the log

UNDO = declare(
    EventKind("undo", Undone, _("Undoes %(about)s"), implied_paths=(), search_group="amends", forum_copy="amendment")
)
CORRECTION = declare(
    EventKind(
        "correction", Corrected, _("Corrects %(about)s"), in_story=True, search_group="amends", forum_copy="amendment"
    )
)
NOTE = declare(
    EventKind(
        "note",
        About,
        _("%(about)s stands"),
        in_story=True,
        withdrawn_by_undo=True,
        search_group="amends",
        forum_copy="comment",
    )
)

# What a rehearsal would log. It is shown and never stored.

PREVIEW = declare(EventKind("preview", Payload))
