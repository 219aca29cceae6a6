// The Balance view.

import { desk, job } from "../api.js";
import { el, fill, useStyles } from "../dom.js";
import { comparePart } from "./compare.js";
import { say } from "./parts.js";
import { reportPart } from "./report.js";
import { searchPart } from "./search.js";

useStyles("balance/balance.css");

const PARTS = { compare: comparePart, search: searchPart, report: reportPart };
// What was picked, for coming back after a change to a rule.
let chosen = {};

export async function show(container, firstPlace) {
  if (chosen.opening !== desk.state.opening) chosen = { opening: desk.state.opening, fight: 0 };
  const [links, body] = [Object.keys(PARTS).map((part) => el("a", { href: `#balance/${part}` }, say(`${part}.title`))), el(".stack")];
  let closing = new AbortController();
  container.addEventListener("leave", () => closing.abort());
  fill(container, el(".page.stack.balance", el("nav.parts", links), body));
  const stock = await job("balance.open", {}, say("opening"), { place: body, stop: closing });
  if (!stock) return;

  function go([, wanted]) {
    const part = Object.hasOwn(PARTS, wanted ?? "") ? wanted : "compare";
    closing.abort();
    closing = new AbortController();
    for (const link of links) link.ariaCurrent = link.hash === `#balance/${part}` ? "page" : null;
    fill(body, el("p.quiet", say(`${part}.lead`)), PARTS[part](stock, chosen, closing.signal));
  }
  go(firstPlace);
  return go;
}
