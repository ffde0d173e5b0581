"""Rulebooks: the shipped ones, the caller's own, and those of the caller's campaigns."""

from collections.abc import Mapping

from django.http import HttpResponse
from django.utils.translation import get_language
from pydantic import Field
from rest_framework import serializers

from accounts import lanes
from campaigns.actions.idempotency import once
from campaigns.actions.rulebook import change_rulebook
from campaigns.api.calculator import Shot, Solution, solve_shot
from campaigns.api.inputs import RequestSerializer, Upload
from campaigns.api.operations import CAMPAIGN, Call, operation, route
from campaigns.api.outcomes import Outcome, serialize_outcome
from campaigns.api.responses import Created, Listing
from campaigns.errors import Denied, not_found
from campaigns.models import Campaign
from campaigns.rendering.event_json import Shape
from campaigns.visibility import Viewer, viewer_for
from library import store
from rules.authoring.faults import sentence
from rules.loading import MAX_BYTES, BadBook, warnings_of
from rules.schema import base, fire, moves
from rules.schema.sheet import Trait

RULEBOOK = "rulebooks/<slug:rulebook_id>/"


class Item(Shape):
    id: str
    name: str
    text: str


class MoveItem(Item):
    actors: list[str] = Field(description="The kinds of sheet that make it; none for a move of the whole table.")
    cost: dict[str, int]
    options: list[Item]


class WeaponItem(Item):
    damage: int | None
    tags: list[str]
    ranges: list[str]


class TraitItem(Item):
    choices: dict[str, str] = Field(description="Each value's name, by id. With none, it holds a line of text.")


class Rulebook(Shape):
    version: str = Field(description="The SHA-256 of its source.")
    name: str
    text: str
    stats: list[Item]
    counters: list[Item]
    counter_owners: dict[str, list[str]] = Field(description="Kinds of sheet, by counter. The party is `table`.")
    traits: list[TraitItem]
    wounds: list[Item]
    stress: list[Item]
    conditions: list[Item]
    moves: list[MoveItem]
    procedures: list[MoveItem] = Field(description="Whatever else is made like a move: buying, advancing, perks.")
    weapons: list[WeaponItem]
    innate_weapons: list[WeaponItem] = Field(description="Those that every character has.")
    tags: list[Item]
    rows: list[Item]
    factors: list[Item]
    sizes: list[Item]
    ranges: list[Item]
    playbooks: list[Item]
    perks: list[Item]
    presets: list[Item]


class RulebookList(Listing):
    results: list[Item]


def _item(key: str, named: base.Named) -> Item:
    language = get_language()
    return Item(id=key, name=named.name.in_language(language), text=named.text.in_language(language))


def _items(by_id: Mapping[str, base.Named]) -> list[Item]:
    return [_item(key, named) for key, named in by_id.items()]


def _moves(by_id: Mapping[str, moves.Move]) -> list[MoveItem]:
    return [
        MoveItem(**dict(_item(key, move)), actors=list(move.actors), cost=move.cost, options=_items(move.options))
        for key, move in by_id.items()
    ]


def _weapons(by_id: Mapping[str, fire.Weapon], innate: bool) -> list[WeaponItem]:
    return [
        WeaponItem(**dict(_item(key, weapon)), damage=weapon.damage, tags=list(weapon.tags), ranges=list(weapon.ranges))
        for key, weapon in by_id.items()
        if weapon.innate == innate
    ]


def _trait(key: str, trait: Trait) -> TraitItem:
    choices = {choice_id: name.in_language(get_language()) for choice_id, name in trait.choices.items()}
    return TraitItem(**dict(_item(key, trait)), choices=choices)


def _version(call: Call, rulebook_id: str) -> str:
    """A member gets the version that their campaign runs on, and never the owner's later drafts."""
    if version := store.find(call.user, rulebook_id):
        return version
    return _member_playing(call, rulebook_id).version


def _member_playing(call: Call, rulebook_id: str) -> Viewer:
    """The caller in their newest campaign that began with this rulebook."""
    joined = Campaign.objects.filter(published=True, seats__user=call.user, seats__left=False)
    campaign = joined.filter(rulebook=rulebook_id).order_by("-created").first()
    if campaign is None:
        raise not_found()
    return viewer_for(call.user.pk, campaign.id)


@operation(RulebookList)
def list_rulebooks(call: Call) -> RulebookList:
    """The rulebooks that the caller can start a campaign with."""
    language = get_language()
    books = [
        Item(id=key, name=book.name.in_language(language), text=book.text.in_language(language))
        for key, book in store.choices(call.user)
    ]
    return RulebookList(results=books, next=None)


@operation(Created, Upload, status=201)
@lanes.editing
def add_rulebook(call: Call) -> Created:
    """Upload a rulebook's TOML. A faulty one gets 400, with a sentence for each fault in `faults`."""
    # Taken first, because it hashes the upload from its start.
    write_request = call.write_request
    try:
        source = store.read_upload(call.data["file"].read(MAX_BYTES + 1))
        rulebook_id = once(write_request, lambda: store.add(call.user, source).id)
    except BadBook as error:
        faults = store.sentences(error)
        raise Denied("bad_rulebook", "malformed", " ".join(faults), faults=faults) from None
    return Created(id=rulebook_id, warnings=[sentence(each, get_language()) for each in warnings_of(source)])


class ShelvedRulebook(Rulebook):
    id: str


def _contents(version: str) -> Rulebook:
    book = store.book_of(version)
    language = get_language()
    stress_boxes = {box: book.harm.stress[kind] for box, kind in book.stress_boxes.items()}
    return Rulebook(
        version=version,
        name=book.name.in_language(language),
        text=book.text.in_language(language),
        stats=_items(book.stats),
        counters=_items(book.counters),
        counter_owners={key: list(counter.sheet_kinds) for key, counter in book.counters.items()},
        traits=[_trait(key, trait) for key, trait in book.traits.items()],
        wounds=_items(book.harm.wounds),
        stress=_items(stress_boxes),
        conditions=_items(book.conditions),
        moves=_moves(book.moves),
        procedures=_moves(book.procedures),
        weapons=_weapons(book.weapons, innate=False),
        innate_weapons=_weapons(book.weapons, innate=True),
        tags=_items(book.tags),
        rows=_items(book.fire.rows) if book.fire else [],
        factors=_items(book.fire.factors) if book.fire else [],
        sizes=_items(book.fire.sizes) if book.fire else [],
        ranges=_items(book.fire.ranges) if book.fire else [],
        playbooks=_items(book.playbooks),
        perks=_items(book.perks),
        presets=_items(book.presets),
    )


def _contents_for(viewer: Viewer) -> Rulebook:
    """Without the personal moves, options and perks that the reader may not know of."""
    contents = _contents(viewer.version)
    known_moves = viewer.known_moves()
    contents.moves = [move for move in contents.moves if move.id in known_moves]
    contents.procedures = [move for move in contents.procedures if move.id in known_moves]
    for item in (*contents.moves, *contents.procedures):
        options = viewer.book.all_moves[item.id].options
        item.options = [each for each in item.options if viewer.knows_perk(viewer.book, options[each.id].perk)]
    contents.perks = [perk for perk in contents.perks if viewer.knows_perk(viewer.book, perk.id)]
    return contents


@operation(ShelvedRulebook)
def get_rulebook(call: Call, rulebook_id: str) -> ShelvedRulebook:
    """A rulebook's ids and names."""
    version = store.find(call.user, rulebook_id)
    contents = _contents(version) if version else _contents_for(_member_playing(call, rulebook_id))
    return ShelvedRulebook(id=rulebook_id, **dict(contents))


@operation(Rulebook)
def get_campaign_rulebook(call: Call) -> Rulebook:
    """The same for the version that a campaign runs on, with its house rules."""
    return _contents_for(call.viewer)


class RulebookChange(RequestSerializer):
    rulebook = serializers.CharField(help_text="A shipped rulebook or one of the caller's own.")
    expect = serializers.CharField(required=False, help_text="The `version` that it replaces. If not so, 409.")


@operation(Outcome, RulebookChange)
def change_campaign_rulebook(call: Call) -> Outcome:
    """Go on under a rulebook's present text, in place of any house rules. It can be undone. GM only."""
    version = _version(call, call.data["rulebook"])
    expect = call.data.get("expect", call.viewer.version)
    return serialize_outcome(change_rulebook(call.write_request, call.campaign_id, version, expect))


def _source(version: str) -> HttpResponse:
    return HttpResponse(store.source_of(version), content_type="application/toml; charset=utf-8")


@operation(str, media_type="application/toml")
def get_rulebook_source(call: Call, rulebook_id: str) -> HttpResponse:
    """A rulebook's TOML, whatever `Accept` says."""
    return _source(_version(call, rulebook_id))


@operation(str, media_type="application/toml")
def get_campaign_rulebook_source(call: Call) -> HttpResponse:
    """The TOML that a campaign runs on."""
    return _source(call.viewer.version)


@operation(Solution, Shot)
def reckon_shot(call: Call, rulebook_id: str) -> Solution:
    """The row, pool and odds of a shot, before defences and with no bonus from a check."""
    return solve_shot(store.book_of(_version(call, rulebook_id)), call.data)


@operation(Solution, Shot)
def reckon_campaign_shot(call: Call) -> Solution:
    """The same under a campaign's house rules."""
    return solve_shot(call.viewer.book, call.data)


urlpatterns = [
    route("rulebooks/", "api_rulebooks", get=list_rulebooks, post=add_rulebook),
    route(RULEBOOK, "api_rulebook", get=get_rulebook),
    route(RULEBOOK + "source/", "api_rulebook_source", get=get_rulebook_source),
    route(RULEBOOK + "fire/", "api_fire", post=reckon_shot),
    route(CAMPAIGN + "rulebook/", "api_campaign_rulebook", get=get_campaign_rulebook, put=change_campaign_rulebook),
    route(CAMPAIGN + "rulebook/source/", "api_campaign_source", get=get_campaign_rulebook_source),
    route(CAMPAIGN + "rulebook/fire/", "api_campaign_fire", post=reckon_campaign_shot),
]
