"""The calls of the workbench's Fight view, as the page makes them."""

from contextlib import contextmanager

from workbench import serving

DUEL = {
    "combatants": {
        "ana": {"from": "sailor", "side": "red", "wits": 3},
        "bruno": {"side": "blue", "at": [1, 0], "brawn": 4},
    }
}


class Table:
    def __init__(self, served):
        self.served, self.fight = served, None

    def start(self, players=("all",), scenario=DUEL, seed=1, **preferences):
        asked = {"scenario": scenario, "players": players, "seed": seed, **preferences}
        self.fight = self.served.call("table/start", **asked)
        return self

    def call(self, name, /, **asked):
        return self.served.call(f"table/{name}", version=self.fight["version"], **asked)

    def decide(self, order, **details):
        self.fight = self.call("decide", order=order, **details)
        return self

    def refusal(self, order, **details):
        return self.call("decide", status=409, order=order, **details)["error"]

    def punch(self):
        return self.decide("act", id="punch").decide("decline")

    def reopen(self):
        self.opened = self.served.call("table/open")
        self.fight = self.opened["fight"]
        return self

    def edit(self, path, value):
        self.served.desk.project.set(path.split("."), value)
        return self.reopen()

    def sheet(self, name):
        return next(one for one in self.fight["board"]["combatants"] if one["name"] == name)

    @property
    def told(self):
        return [line["text"] for line in self.fight["account"]]

    @property
    def reasons(self):
        return {one["id"]: one["reason"] for one in self.fight["decision"]["maneuvers"]}

    @property
    def waiting(self):
        return self.fight["decision"] and tuple(self.fight["decision"][x] for x in ("kind", "who"))

    def chances(self, **wanted):
        return [one for one in self.fight["chances"] if wanted.items() <= one.items()]

    def why(self, words):
        """The explanations of the numbers in the last line that has these words."""
        line = max(number for number, text in enumerate(self.told) if words in text)
        return self.call("explain", line=line)["numbers"]


@contextmanager
def at_the_table(pack="brawl"):
    with serving(pack) as served:
        yield Table(served)
