// The odds of harm, before and after, as pairs of bars.

import { el, svg } from "../dom.js";
import { decimal, language, percent, words } from "../words.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [360, 116, 34, 8, 18];
const MOST_BARS = 16;

/** Each harm has a bar of its own while they fit, and then shares one with its neighbours. */
function binsOf(series) {
  const harms = [...new Set(series.flatMap((one) => one.chances.map(([harm]) => harm)))];
  harms.sort((one, other) => one - other);
  const size = Math.ceil(harms.length / MOST_BARS);
  return Array.from({ length: Math.ceil(harms.length / size) }, (_, number) => {
    const own = harms.slice(number * size, (number + 1) * size);
    const ends = [...new Set([own[0], own.at(-1)])].map((harm) => harm.toLocaleString(language));
    const chanceIn = ({ chances }) =>
      chances.reduce((sum, [harm, chance]) => sum + (own.includes(harm) ? chance : 0), 0);
    return { label: ends.join("–"), chances: series.map(chanceIn) };
  });
}

function bars(title, series) {
  const bins = binsOf(series);
  const most = Math.ceil(Math.max(...bins.flatMap((bin) => bin.chances)) * 10) / 10;
  const y = (chance) => HEIGHT - BOTTOM - (chance / most) * (HEIGHT - BOTTOM - TOP);
  const step = (WIDTH - LEFT) / bins.length;
  const width = Math.min(22, (step * 0.8) / series.length);
  const labelsEvery = Math.ceil((Math.max(...bins.map((bin) => bin.label.length)) * 7) / step);
  const levels = [0, most / 2, most].map((level) => [
    svg("path", { d: `M${LEFT} ${y(level)}H${WIDTH}` }),
    svg("text", { x: LEFT - 4, y: y(level) + 3, "text-anchor": "end" }, percent(level)),
  ]);
  const columns = bins.map(({ label, chances }, number) => {
    const middle = LEFT + step * (number + 0.5);
    const boxes = chances.map((chance, which) => {
      const x = middle + (which - series.length / 2) * width;
      const box = { class: series[which].when, x, y: y(chance), width: width - 1, height: y(0) - y(chance) };
      return svg("rect", box, svg("title", `${label}: ${percent(chance, 1)}`));
    });
    const place = { x: middle, y: HEIGHT - 4, "text-anchor": "middle" };
    return [boxes, number % labelsEvery === 0 && svg("text", place, label)];
  });
  return svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title }, levels, columns);
}

/** Each series has `when` ("before" or "after"), a `label`, its `chances`, `mean` and `any`. */
export function chart(title, series) {
  const headings = [title, words("odds.mean"), words("odds.any")].map((one) => el("th", { scope: "col" }, one));
  const rows = series.map((one) =>
    el(
      "tr",
      el("th", { scope: "row" }, el("i.swatch", { class: one.when }), one.label),
      el("td", decimal(one.mean, 2)),
      el("td", percent(one.any, 1)),
    ),
  );
  const figures = el("table", el("thead", el("tr", headings)), el("tbody", rows));
  return el("figure.chart", { "aria-label": title }, figures, bars(title, series));
}
