// Many fights of the set-up, with the chances filling in as they are played.

import { job } from "../api.js";
import { dialog, el, fill, problems } from "../dom.js";
import { decimal, percent } from "../words.js";
import { say } from "./controls.js";

export async function simulate({ scenario, seed }) {
  const [stop, place, result] = [new AbortController(), el("div"), el(".stack.table-chances")];
  function draw({ endings, fights, rounds, seed: used }) {
    const row = ({ label, value, low, high }) =>
      el("tr", el("th", label), el("td", el("meter", { value })), el("td", el("b", percent(value, 1))), el("td.quiet", say("simulate.between", { low: percent(low), high: percent(high) })));
    const notes = [rounds !== null && say("simulate.rounds", { rounds: decimal(rounds) }), say("simulate.method", { fights, seed: used })];
    fill(result, el("table", endings.map(row)), notes.filter(Boolean).map((note) => el("small", note)));
  }
  job("table/simulate", { scenario, seed }, say("simulate.running"), { place, stop, onpart: draw }).then(
    (found) => found && draw(found),
    (error) => fill(result, problems(error)),
  );
  await dialog({ title: say("simulate.open"), body: [result, place] });
  stop.abort();
}
