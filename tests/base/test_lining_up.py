"""Two lists are lined up in one way, for errata and for edits."""

from hypothesis import given
from hypothesis import strategies as st

from rulewright._base.lining_up import lined_up


def by_first_letter(old, new, **options):
    old, new = old.split(), new.split()
    pairs = lined_up(old, new, lambda was, now: old[was][0] == new[now][0], **options)
    return [old[pairs[at]] if at in pairs else None for at in range(len(new))]


def test_an_entry_is_followed_through_a_move_and_an_edit():
    assert by_first_letter("a1 b1 c1 d1 e1", "e2 b1 c1 a1 f1") == ["e1", "b1", "c1", "a1", None]


def test_in_order_what_has_moved_is_new_and_is_the_source_of_nothing():
    sources = by_first_letter("a1 b1 c1 d1", "a2 b1 c1 d2 a1", in_order=True)
    assert sources == [None, "b1", "c1", "d1", None]


digits = st.lists(st.integers(0, 9), max_size=12)


@given(digits, digits, st.booleans())
def test_no_entry_is_used_twice_and_order_is_kept_if_asked(old, new, in_order):
    pairs = lined_up(old, new, lambda was, now: (old[was] + new[now]) % 3, in_order)
    sources = [pairs[now] for now in sorted(pairs)]
    assert len(set(sources)) == len(sources)
    assert not in_order or sources == sorted(sources)
