"""An edit changes its own lines of a file, and the file then reads as was meant."""

from pathlib import Path
from textwrap import dedent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brawl import brawl_files
from conftest import write
from rulewright._edit.data import ABSENT, data_of, part_at, read_data, with_part
from rulewright._edit.draft import Draft
from rulewright._edit.splicing import spliced

AWKWARD = """\
# On top
first:   # beside a key
  plain: one   # beside a value
  empty:
  'quoted key': "double"
  single: 'it''s 😀'
  curly: “no”

  # Above a text
  folded: >
    Some words that run
    over two lines.

    And a second paragraph.
  literal: |-
    kept
      as it is
  running: a plain text
    of two lines
  flow: {a: 1, b: [x, y], c: {d: +1}, é: ж}
  spread: [
    one,  # the first
    # Above the second
    two,
    three,
  ]
  pairs: [k: v, other]
second:
- flush: 1
  more: 2
# Between entries
-   - nested
    - twice
-
  late: entry
- &shared {x: 1, y: [2]}
- *shared
-
- &word text
third: &block
    wide: *word
    list:
        - *shared
last: *block"""
TEXTS = [AWKWARD, *brawl_files().values()]

odd = ["", "null", "~", "no", "+1", "*2", "a: b", "a #b", "- x", "[", "f(a", "b)", "“q”", "a\nb"]
words = st.text("aж😀 ,:#'\"-&*>{}\n", max_size=8) | st.sampled_from(
    [*odd, "long words " * 12 + "."]
)
keys = st.sampled_from(["a", "b", "1 to 3", "x: y", "имя", "null"])
values = st.recursive(
    words | st.none(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=5,
).map(data_of)


def paths_in(data, path=()):
    pairs = data.items() if isinstance(data, dict) else enumerate(data)
    for key, inner in pairs:
        yield (*path, key)
        if isinstance(inner, dict | list):
            yield from paths_in(inner, (*path, key))


def edited(text, path, value):
    return spliced(text, with_part(read_data(text), path, value))


@settings(max_examples=250)
@given(st.just(AWKWARD) | st.sampled_from(TEXTS), st.data())
@pytest.mark.slow
def test_a_spliced_text_reads_back_as_the_intended_data(text, choices):
    for _ in range(3):
        data = read_data(text)
        path = choices.draw(st.sampled_from(list(paths_in(data)) or [("a",)]))
        way = choices.draw(st.sampled_from(["set", "remove", "add", "reverse"]))
        new, old = ABSENT if way == "remove" else choices.draw(values), part_at(data, path)
        if way == "add" and isinstance(old, list):
            place = choices.draw(st.integers(0, len(old)))
            new = [*old[:place], new, *old[place:]]
        elif way == "add" and isinstance(old, dict):
            new = old | {choices.draw(keys): new}
        elif way == "reverse" and isinstance(old, list | dict):
            new = old[::-1] if isinstance(old, list) else dict(reversed(old.items()))
        wanted = with_part(data, path, new)
        text = spliced(text, wanted)
        assert repr(read_data(text)) == repr(wanted)


@pytest.mark.parametrize("text", TEXTS[1:], ids=list(brawl_files()))
def test_any_one_value_changes_one_line(text):
    data = read_data(text)
    for path in list(paths_in(data))[::3]:
        if isinstance(old := part_at(data, path), str) and len(old) < 50:
            pairs = zip(text.split("\n"), edited(text, path, "7").split("\n"), strict=True)
            assert sum(was != now for was, now in pairs) == 1, path


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        ("first plain", "two", "one   # beside a value", "two   # beside a value"),
        ("first empty", "+1", "empty:", "empty: +1"),
        ("first single", "o'", "'it''s 😀'", "'o'''"),
        ("first flow b", ["x", "n", "y"], "[x, y]", "[x, n, y]"),
        ("first flow é", "я", "é: ж", "é: я"),
        ("first flow a", ABSENT, "{a: 1, b", "{b"),
        ("first flow z", "a, b", "ж}", 'ж, z: "a, b"}'),
        ("first spread 2", ABSENT, "    three,\n", ""),
        ("first spread 3", "four", "three,\n", "three,\n    four,\n"),
        ("first running", "short", "a plain text\n    of two lines", "short"),
        ("first literal", "a\nb", "kept\n      as it is", "a\n    b"),
        (
            "first folded",
            "Some words that run over 2 lines.\nAnd a second paragraph.",
            "over two",
            "over 2",
        ),
        ("second 0 flush", ABSENT, "- flush: 1\n  more", "- more"),
        ("second 1", ABSENT, "-   - nested\n    - twice\n", ""),
        ("second 2 new", "1", "late: entry\n", "late: entry\n  new: 1\n"),
        ("second 4 x", "2", "\n- *shared", "\n- x: 2\n  y: [2]"),
        ("last", ABSENT, "\nlast: *block", ""),
    ],
)
def test_only_the_edited_part_changes(path, value, old, new):
    path = [int(key) if key.isdigit() else key for key in path.split()]
    assert AWKWARD.count(old) == 1
    assert edited(AWKWARD, path, value) == AWKWARD.replace(old, new)


def test_an_alias_keeps_its_value_when_its_anchor_is_edited():
    text = "a: &n {x: 1}\nb: {c: *n}\nd: &t word\ne: *t\n"
    assert edited(text, ["a", "x"], "2").startswith("a: &n {x: 2}\nb: {c: {x: 1}}\n")
    assert edited(text, ["e"], "other").endswith("d: word\ne: other\n")


def test_a_moved_step_takes_its_comments_along():
    text = dedent("""\
        steps:
          - {say: a}
          # Why b
          - say:   b  # loudly
          - {say: c}
        """)
    a, b, c = read_data(text)["steps"]
    expected = "steps:\n  - {say: a}\n  - {say: c}\n  # Why b\n  - say:   b  # loudly\n"
    assert spliced(text, {"steps": [a, c, b]}) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "windows-1251"])
def test_a_file_is_saved_as_utf_8_with_its_own_line_ends(encoding):
    old = "# Правила\xa0нашего стола\r\nid: it\r\nversion: 1\r\nname: удар"
    write("it", {"pack.yaml": old.encode(encoding)})
    draft = Draft(Path("it").resolve())
    draft.texts = {"pack.yaml": draft.texts["pack.yaml"].replace("1", "5") + " ação"}
    draft.save()
    assert Path("it/pack.yaml").read_bytes() == (old.replace("1", "5") + " ação").encode()
