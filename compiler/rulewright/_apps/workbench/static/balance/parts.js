// What the three parts of the Balance view share.

import { api, job } from "../api.js";
import { button, el, field, fill, problems, select } from "../dom.js";
import { wordsOf } from "../words.js";

export const say = wordsOf("workbench_balance");
const SECONDS = [20, 60, 300];

/** A figure and its interval, on a scale from `least` to `most`. */
export function bar({ value, low, high }, least, most) {
  const at = (figure) => (100 * (Math.min(Math.max(figure, least), most) - least)) / (most - least || 1);
  const span = (tag, from, to) => {
    const node = el(tag);
    Object.assign(node.style, { left: `${at(Math.min(from, to))}%`, width: `${Math.abs(at(to) - at(from))}%` });
    return node;
  };
  return el("span.meter", { "aria-hidden": "true", class: value < 0 && "loss" }, span("i", 0, value), span("u", low, high), least < 0 && span("b", 0, 0));
}

/** Which fight, and whose side. `chosen` outlasts the part that shows it. */
export function fightFields(fights, chosen, onchange) {
  const sides = el("span");
  function draw() {
    const { scenario, sides: own } = fights[(chosen.fight = fights[chosen.fight] ? chosen.fight : 0)];
    Object.assign(chosen, { scenario, side: own.includes(chosen.side) ? chosen.side : own[0] });
    fill(sides, field(say("side"), select(own.map((one) => [one, one]), chosen.side, (side) => ((chosen.side = side), onchange?.()))));
  }
  draw();
  const menu = select(fights.map((one, number) => [number, one.label]), chosen.fight, (number) => ((chosen.fight = number), draw(), onchange?.()));
  return [field(say("fight.label"), menu), sides];
}

/** The controls of a job that takes as long as it is given, and can be stopped with what it has. */
export function timedJob(name, signal, { asked = () => ({}), onpart, ondone, result }) {
  const [seconds, place] = [select(SECONDS.map((one) => [one, say(`seconds.${one}`)]), 60), el("div")];
  const stopping = button(say("stop"), () => api("balance.stop"), "", { hidden: true });
  const starting = button(say(`${name}.start`), start, "primary");
  async function start() {
    const stop = new AbortController();
    signal.addEventListener("abort", () => stop.abort());
    [starting.hidden, stopping.hidden] = [true, false];
    fill(result);
    try {
      const found = await job(`balance.${name}`, { ...asked(), seconds: seconds.value }, say(`${name}.running`), { place, stop, onpart });
      if (found) ondone(found);
    } catch (error) {
      fill(result, problems(error));
    }
    [starting.hidden, stopping.hidden] = [false, true];
  }
  return { controls: [field(say("seconds.label"), seconds), starting, stopping], place };
}
