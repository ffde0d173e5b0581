"""A repeated form's claim, when the first request lets go of its own at the worst moment."""

from django.db.models import QuerySet

from accounts.models import Submission
from accounts.submissions import AnswerStore


def test_a_repeat_acts_if_the_first_lets_go_just_after_their_claims_collide(db, rf, monkeypatch):
    request = rf.post("/account/language/", {"language": "en", "request_key": "tap"})
    first = AnswerStore(request)
    second = AnswerStore(request)
    # The repeat finds no row, the first claims it, the repeat's insert fails, and the first lets go.
    after_each_lookup = [first.claim]
    before_each_lookup = [lambda: None, lambda: None, first.release]
    get = QuerySet.get

    def interleaved_get(queryset, **filters):
        if before_each_lookup:
            before_each_lookup.pop(0)()
        try:
            return get(queryset, **filters)
        finally:
            if after_each_lookup:
                after_each_lookup.pop(0)()

    monkeypatch.setattr(QuerySet, "get", interleaved_get)
    assert second.claim() is None
    assert not before_each_lookup
    assert Submission.objects.count() == 1
