"""The workbench's server: whom it lets in, what it writes, and what it never loses."""

import base64
import json
import re
import signal
import socket
import subprocess
import sys
from fractions import Fraction
from pathlib import Path
from threading import Event
from urllib.request import ProxyHandler, build_opener

import pytest

from brawl import DUEL, brawl
from conftest import ROOT, run, write
from designer import lines_in
from rulewright._apps.cli import serving as serve_command
from rulewright._base.data import LANGUAGES, catalog
from workbench import serving

PUNCH = {"kind": "maneuver", "id": "punch"}
BONUS = "params: {bonus: 1}"


@pytest.fixture
def served():
    brawl({BONUS: f"{BONUS}   # keep it small"})
    with serving("brawl") as served:
        yield served


def set_bonus(served, value, seen=None, status=200):
    seen = seen or served.call("rule", **PUNCH)
    (line,) = (one for one in lines_in(seen["blocks"]) if one["label"] == "Bonus")
    asked = {"version": seen["version"], "part": line["parts"][0]["id"], "value": str(value)}
    return served.call("rule/choose", status, **PUNCH, **asked)


def case_of(served, **rule):
    return served.finish("case", **rule)["result"]["matchup"]


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def edit_on_disk(old, new, name="brawl/actions.yaml"):
    Path(name).write_text(Path(name).read_text("utf-8").replace(old, new), "utf-8")


def test_the_command_prints_its_address_alone_and_stops_quietly():
    command = [sys.executable, "-m", "rulewright", "serve"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            line = process.stdout.readline().decode()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[0-9a-f]{32}\n", line)
            with build_opener(ProxyHandler({})).open(line.strip()) as page:
                assert b"<title>Rulewright" in page.read()
        finally:
            process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, out) == (0, b"")
    assert b"Traceback" not in err


def test_the_command_explains_why_it_cannot_start(monkeypatch):
    assert "did you mean `tronos`" in run("serve", "trono").err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("serve", "--port", taken.getsockname()[1])
    assert ran.status == 2
    assert "Leave out --port" in ran.err
    monkeypatch.setattr(serve_command, "find_spec", lambda _: None)
    assert "rulewright[workbench]" in run("serve").err


def test_every_request_needs_the_token(served):
    with serving() as other:
        wrong = other.token
    paths = ["/", "/?token=", f"/?token={wrong}", "/?token=%C3%A9", "/static/app.js", "/api/state"]
    paths += [f"/{wrong}/api/state", f"/{served.token[:-1]}/static/app.js", "/file/1"]
    for path in paths:
        assert [served.request(way, path).status for way in ("GET", "POST")] == [403, 403], path
    assert served.request("GET", f"/?token={served.token}").status == 200


def test_a_foreign_host_or_origin_is_refused_even_with_the_token(served):
    def status(**headers):
        return served.request("POST", f"/{served.token}/api/state", **headers).status

    assert status(Origin=f"http://127.0.0.1:{served.port}") == 200
    for host in (f"elsewhere.test:{served.port}", "127.0.0.1", f"127.0.0.1.test:{served.port}"):
        assert status(Host=host) == status(Host=host, Origin=f"http://{host}") == 403
    for origin in ("http://elsewhere.test", "null", f"http://127.0.0.1:{served.port + 1}"):
        assert status(Origin=origin) == 403


def test_it_listens_on_loopback_and_serves_only_its_own_files(served):
    assert served.server._socket.getsockname()[0] == "127.0.0.1"
    page = served.request("GET", f"/?token={served.token}")
    assert "default-src 'none'; script-src 'self';" in page.getheader("Content-Security-Policy")
    script = served.request("GET", f"/{served.token}/static/fight/map.js")
    assert (script.status, script.getheader("Content-Type")[:15]) == (200, "text/javascript")
    outside = ("../server.py", "..%2Fserver.py", "..%5Cserver.py", "fight/../../server.py")
    for name in (*outside, "../../../_book/pages/templates/search.js", "fight", "index.html"):
        assert served.request("GET", f"/{served.token}/static/{name}").status == 404


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"kind": 3}', b"\xff"])
def test_a_call_that_makes_no_sense_is_answered_in_words(served, body):
    response = served.request("POST", f"/{served.token}/api/rule", body)
    assert response.status == 400
    assert json.loads(response.content)["error"]


def test_saving_changes_only_the_edited_line_and_only_in_the_pack(served):
    expected = files_in(".")
    set_bonus(served, 3)
    assert files_in(".") == expected
    assert served.call("save", folder="elsewhere")["unsaved"] == []
    actions = Path("brawl/actions.yaml")
    expected[actions] = expected[actions].replace(b"{bonus: 1}", b"{bonus: 3}")
    assert files_in(".") == expected


def test_a_write_that_fails_leaves_the_old_file_and_the_draft(served, monkeypatch):
    def fill_the_disk(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(28, "No space left on device")

    before = files_in(".")
    set_bonus(served, 3)
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    assert "No space left" in served.call("save", 422)["error"]
    assert files_in(".") == before
    assert served.call("state")["unsaved"] == ["actions.yaml"]


def test_a_link_out_of_the_pack_is_not_written_through(served):
    set_bonus(served, 3)
    outside = Path("brawl/actions.yaml").rename("outside.yaml")
    Path("brawl/actions.yaml").symlink_to(outside.resolve())
    before = outside.read_bytes()
    served.call("save", 422)
    served.call("settle", file="actions.yaml", theirs=None, keep="mine")
    assert served.call("save", 422)["diagnostics"][0]["code"] == "outside-pack"
    assert outside.read_bytes() == before


def test_a_file_changed_under_an_edit_is_never_overwritten_unseen(served):
    set_bonus(served, 3)
    edit_on_disk("{bonus: 1}", "{bonus: 4}")
    served.call("save", 422)
    shown = served.call("conflict", file="actions.yaml")
    edit_on_disk("A straight punch", "A hook")
    served.call("settle", 409, file="actions.yaml", theirs=shown["theirs"], keep="mine")
    served.call("save", 422)
    assert "A hook" in Path("brawl/actions.yaml").read_text("utf-8")


def test_an_edit_from_a_stale_tab_is_refused(served):
    seen = served.call("rule", **PUNCH)
    set_bonus(served, 3)
    assert "bonus: 3" in set_bonus(served, 4, seen, 409)["theirs"]["yaml"]
    served.call("open", pack="brawl", discard=True)
    assert served.call("rule", 409, **PUNCH, opening=seen["state"]["opening"])["gone"]


def test_unsaved_work_is_not_dropped_for_another_pack(served):
    set_bonus(served, 3)
    assert served.call("open", 409, pack="preparo")["unsaved"]
    assert served.call("create", 409, kind="game", source="d20", folder="new")["unsaved"]
    assert "bonus: 3" in served.call("rule", **PUNCH)["yaml"]


def test_a_job_reports_its_progress_and_stops_when_cancelled(served):
    begun, may_go_on, ended, steps = Event(), Event(), Event(), []

    def work(job):
        try:
            for step in (1, 2):
                job.progress(step, 2)
                steps.append(step)
                begun.set()
                may_go_on.wait()
        finally:
            ended.set()

    started = served.desk.jobs.start(work)
    begun.wait()
    assert served.call("job", **started) == {"state": "running", "done": 1, "total": 2, "label": ""}
    assert set_bonus(served, 3)["entry"]
    served.call("cancel", **started)
    may_go_on.set()
    ended.wait()
    assert (served.call("job", **started), steps) == ({"state": "cancelled"}, [1])


def test_the_odds_are_those_of_the_odds_command(served):
    def mean_by_command():
        write(".", {"one.yaml": DUEL.replace("brawn: 4", "from: sailor").replace(", wits: 3", "")})
        with Path("one.yaml").open("a") as file:
            file.write("steps: [{turn: ana}, {do: punch, with: {target: bruno}}]\n")
        odds = run("odds", "one.yaml", "--of", "15 - bruno.grit", "--json").json["distribution"]
        return float(sum(int(harm) * Fraction(chance) for harm, chance in odds.items()))

    before = mean_by_command()
    set_bonus(served, 3)
    found = served.finish("odds", **case_of(served, **PUNCH))["result"]
    served.call("save")
    means = [found[when]["target"]["mean"] for when in ("before", "after")]
    assert means == [before, mean_by_command()]
    assert means[0] < means[1]


def test_a_condition_is_tried_on_either_side(served):
    edit_on_disk("    carries: {culprit: combatant}\n", "", "brawl/effects.yaml")
    edit_on_disk(", if: actor == culprit", "", "brawl/effects.yaml")
    edit_on_disk("              with: {culprit: actor}\n", "")
    served.call("state")
    matchup = case_of(served, kind="condition", id="dazed")
    assert ["target", "dazed", "true"] in matchup["given"]
    cases = [matchup | {"given": [[one, "dazed", "true"]]} for one in ("attacker", "target")]
    found = [served.finish("odds", **one) for one in cases]
    plain, dazed = (one["result"]["after"]["target"]["mean"] for one in found)
    assert plain < dazed


@pytest.mark.parametrize(
    ("kind", "source"), [("game", "d20"), ("copy", "brawl"), ("homebrew", "brawl"), ("bundle", "")]
)
def test_a_new_pack_passes_check_and_needs_a_folder_of_its_own(served, kind, source):
    asked = {"kind": kind, "source": source}
    if kind == "bundle":
        assert (
            "not a bundle" in served.call("create", 422, **asked, folder="x", content="")["error"]
        )
        served.call("create", kind="homebrew", source="brawl", folder="friend")
        started = served.call("download", kind="bundle")
        while served.call("job", **started)["state"] == "running":
            pass
        file = served.request("GET", f"/{served.token}/file/{started['job']}")
        asked["content"] = base64.b64encode(file.content).decode()
    before = files_in(".")
    for taken in ("brawl", "duel.yaml", "", str(ROOT / "content/new")):
        served.call("create", 422, **asked, folder=taken)
    assert files_in(".") == before
    state = served.call("create", **asked, folder="far/Nossa Mesa")
    assert run("check", "far/Nossa Mesa").status == state["errors"] == 0
    assert served.call("start")["recent"][0]["pack"] == state["folder"]


def test_a_new_rule_of_any_kind_starts_without_errors(served):
    for kind in served.call("outline")["kinds"]:
        made = served.call("rule/add", kind=kind, name=f"Ação {kind}")
        assert (made["id"], made["state"]["errors"]) == (f"ação_{kind}", 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_of_the_schema_has_a_label(language):
    definitions = json.loads((ROOT / "schemas/rules.schema.json").read_bytes())["$defs"]
    shown = [
        one for name, one in definitions.items() if name not in ("change", "translation", "word")
    ]
    wanted = {f"key.{key}" for one in shown for key in one.get("properties", ())}
    assert [key for key in wanted if key not in catalog("workbench", language)] == []


def test_edits_to_different_rules_of_one_file_are_both_kept(served):
    set_bonus(served, 3)
    edit_on_disk("A straight punch", "A jab")
    edit_on_disk("{bonus: 1}", "{bonus: 1}  # theirs")
    served.call("save")
    text = Path("brawl/actions.yaml").read_text("utf-8")
    assert "{bonus: 3}  # theirs" in text and "A jab" in text


@pytest.mark.parametrize(("side", "bonus"), [("mine", 3), ("theirs", 4)])
def test_settling_one_value_keeps_the_rest_of_both(served, side, bonus):
    set_bonus(served, 3)
    served.desk.project.set(("maneuvers", "step", "text"), "My step.")
    edit_on_disk("{bonus: 1}", "{bonus: 4}")
    edit_on_disk("A straight punch", "A jab")
    served.call("save", 422)
    shown = served.call("conflict", file="actions.yaml")
    served.call("settle", file="actions.yaml", theirs=shown["theirs"], keep=side)
    served.call("save")
    text = Path("brawl/actions.yaml").read_text("utf-8")
    assert all(part in text for part in (f"{{bonus: {bonus}}}", "A jab", "My step."))


def test_a_comment_written_meanwhile_outlasts_typing_in_the_yaml(served):
    seen = served.call("rule", **PUNCH)
    edit_on_disk("  punch:\n", "  punch:\n    # theirs\n")
    basis = seen["yaml"]
    for bonus in (2, 3):
        typed = seen["yaml"].replace("bonus: 1", f"bonus: {bonus}")
        version = served.call("rule", **PUNCH)["version"]
        now = served.call("rule/edit", **PUNCH, version=version, basis=basis, yaml=typed)["yaml"]
        assert "# theirs" in now and f"bonus: {bonus}" in now
        basis = typed


@pytest.mark.parametrize("pack", ["brawl", "brawl.zip"])
def test_a_draft_survives_a_restart_until_it_is_saved_or_dropped(pack):
    brawl()
    run("bundle", "brawl", "-o", "brawl.zip")
    with serving(pack) as served:
        set_bonus(served, 3)
    edit_on_disk("A straight punch", "A jab")
    with serving(pack) as served:
        assert served.call("state")["is_restored"]
        text = served.call("rule", **PUNCH)["yaml"]
        assert ("bonus: 3" in text, "A jab" in text) == (True, pack == "brawl")
        served.call("open", pack=pack, discard=True)
    with serving(pack) as served:
        assert served.call("state")["unsaved"] == []
        set_bonus(served, 4)
        served.call("save", folder="mine")
    with serving(pack) as served:
        assert served.call("state")["unsaved"] == []


def test_an_upload_that_is_dropped_leaves_no_traceback(served, caplog):
    with socket.create_connection(("127.0.0.1", served.port)) as upload:
        start = f"POST /{served.token}/api/state HTTP/1.1\r\nHost: 127.0.0.1:{served.port}\r\n"
        upload.sendall(f"{start}Content-Length: 999\r\n\r\n{{".encode())
        served.call("state")
    served.call("state"), served.call("state")
    assert not [record for record in caplog.records if record.exc_info]
