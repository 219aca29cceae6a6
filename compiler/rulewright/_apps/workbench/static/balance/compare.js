// Two things, fought with the same dice until the difference between them is settled.

import { job } from "../api.js";
import { el, field, fill, problems, select } from "../dom.js";
import { decimal, percent } from "../words.js";
import { bar, fightFields, say } from "./parts.js";

export function comparePart({ fights, things, measures }, chosen, signal) {
  chosen.things ??= [{ kind: "before" in things ? "before" : "usual" }, { kind: "before" in things ? "usual" : "never" in things ? "never" : "usual" }];
  chosen.of ??= measures[0];
  const [place, result] = [el("div"), el(".stack.compared", { role: "status" })];
  let stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());

  const nameOf = ({ kind, value }) => [say(`thing.${kind}`), things[kind].find(([one]) => String(one) === String(value))?.[1]].filter(Boolean).join(": ");

  function thingFields(thing, number) {
    const [values, label] = [el("span"), say(number ? "compare.second" : "compare.first")];
    if (!(thing.kind in things)) thing.kind = "usual";
    function draw() {
      const options = things[thing.kind];
      if (!options.some(([one]) => String(one) === String(thing.value))) thing.value = options[0]?.[0];
      fill(values, options.length > 0 && select(options, thing.value, (value) => ((thing.value = value), start()), { "aria-label": `${label}: ${say("compare.which")}` }));
    }
    draw();
    const kinds = select(Object.keys(things).map((kind) => [kind, say(`thing.${kind}`)]), thing.kind, (kind) => ((thing.kind = kind), draw(), start()));
    return el(".choices", field(label, kinds), values);
  }

  function draw({ rows, difference, unused }, isSettled) {
    const isChance = chosen.of === "winner";
    const figure = (value) => (isChance ? percent(value, 1) : decimal(value, 2));
    const change = (value) => (value > 0 ? "+" : "") + decimal(isChance ? 100 * value : value, isChance ? 1 : 2).replace("-", "−");
    const most = isChance ? 1 : Math.max(...rows.map((one) => one?.high ?? 0)) * 1.1;
    const row = (one, number) => one && el(".figure", el("span", nameOf(chosen.things[number])), bar(one, 0, most), el("span", el("b", figure(one.value)), " ", el("small", say("compare.fights", one))));
    const verdict = difference && (difference.low > 0 ? "more" : difference.high < 0 ? "less" : isSettled ? "same" : "unsure");
    const details = difference && { value: change(difference.value), low: change(difference.low), high: change(difference.high) };
    fill(
      result,
      el("h3", say(`measure.${chosen.of}`, chosen)),
      rows.map(row),
      verdict && el("p.notice", { class: isSettled && "good" }, el("b", say(`compare.${verdict}`)), " ", say(isChance ? "compare.points" : "compare.difference", details)),
      isSettled && [...new Set(unused)].map((name) => el("p.notice.warning", say("compare.unused", { name, side: chosen.side }))),
    );
  }

  async function start() {
    stop.abort();
    const own = (stop = new AbortController());
    fill(result);
    const asked = { scenario: chosen.scenario, side: chosen.side, things: chosen.things, of: chosen.of };
    const found = await job("balance.compare", asked, say("compare.running"), { place, stop: own, onpart: (part) => draw(part, false) }).catch((error) => {
      if (stop === own) fill(result, problems(error));
    });
    if (found && stop === own) draw(found, true);
  }

  const measure = select(measures.map((one) => [one, say(`of.${one}`)]), chosen.of, (of) => ((chosen.of = of), start()));
  const controls = [el(".choices", fightFields(fights, chosen, start), field(say("compare.of"), measure)), chosen.things.map(thingFields)];
  start();
  return [controls, result, place];
}
