"""The sentence editor's calls, made without a server or a browser."""

from rulewright._apps.workbench.desk import Desk
from rulewright._apps.workbench.rules import calls, editing
from rulewright._apps.workbench.rules.opened import key_of, shown


def lines_in(blocks):
    for block in blocks:
        for line in block["lines"]:
            yield line
            yield from lines_in(line["blocks"])


def adders_in(blocks):
    inner = [block for line in lines_in(blocks) for block in line["blocks"]]
    return [one for block in (*blocks, *inner) for one in block["adders"]]


def said(line):
    return "".join(text for text, _ in line["runs"])


class Designer:
    def __init__(self, pack):
        self.desk = Desk()
        self.desk.open(str(pack))

    def open(self, kind, name):
        self.about = {"kind": kind, "id": name}
        self.rule = shown(self.desk, key_of(self.desk, self.about))
        return self

    def new(self, name, kind="maneuver", **more):
        made = calls._add(self.desk, {"kind": kind, "name": name, **more})
        return self.open(made["kind"], made["id"])

    @property
    def body(self):
        return self.desk.project.get(key_of(self.desk, self.about))

    @property
    def sentences(self):
        return [said(one) for one in lines_in(self.rule["blocks"])]

    @property
    def parts(self):
        blocks = self.rule["blocks"]
        return [*(x for line in lines_in(blocks) for x in line["parts"]), *adders_in(blocks)]

    def part(self, name, within=""):
        """By its words or its label, in the last line that has these words."""
        blocks = self.rule["blocks"]
        lines = [x for x in lines_in(blocks) if within in f"{x['label']}: {said(x)}"][::-1]
        inner = [adders_in(x["blocks"])[::-1] for x in lines if within]
        found = [
            x for parts in (*(x["parts"] for x in lines), *inner, adders_in(blocks)) for x in parts
        ]
        return next(x for key in ("text", "label") for x in found if x[key] == name)

    def _asked(self, part, **more):
        return {**self.about, "version": self.rule["version"], "part": part["id"], **more}

    def offers(self, part, is_patient=True, **where):
        while (found := editing._offers(self.desk, self._asked(part, **where)))["pending"]:
            if not is_patient:
                break
        return found["offers"]

    def send(self, part, **asked):
        self.rule = editing._choose(self.desk, self._asked(part, **asked))
        return self

    def pick(self, name, *queries, within=""):
        """Types each query in turn, and takes the first offer."""
        part, trail = self.part(name, within), []
        for number, query in enumerate(queries):
            where = {"query": query, "trail": trail[:], "queries": list(queries[:number])}
            trail.append(self.offers(part, **where)[0]["place"])
        return self.send(part, place=trail[-1], **where)

    def type(self, name, value="", within=""):
        return self.send(self.part(name, within), value=value)

    def complete(self, text, **more):
        asked = {**self.about, "version": self.rule["version"], **more}
        asked |= {"text": text.replace("|", ""), "cursor": text.index("|")}
        return [one["text"] for one in editing._complete(self.desk, asked)]
