// The form for a scenario's terrain. It edits the scenario in place.

import { el, select } from "../dom.js";
import { labelled, mayDrop, numberInput, redraw, say } from "./controls.js";

const KINDS = ["usual", "none", "lines", "squares", "zones"];
const names = (text) => text.split(",").map((one) => one.trim()).filter(Boolean);

function zonesText(zones = {}) {
  const pairs = Array.isArray(zones) ? zones.map((name, number) => [name, zones[number + 1]]) : Object.entries(zones);
  const others = (one) => [one?.constructor === Object ? one.next_to : one].flat().filter(Boolean).join(", ");
  return pairs.map(([name, one]) => [name, others(one)].filter(Boolean).join(": ")).join("\n");
}

/** A zone keeps whatever else it had, and one that is only named as a neighbour is made. */
function zonesIn(text, former) {
  const zones = {};
  for (const [name, others = ""] of text.split("\n").map((line) => line.split(":")).filter(([one]) => one.trim())) {
    const kept = former?.[name.trim()];
    zones[name.trim()] = { ...(kept?.constructor === Object && kept), next_to: names(others) };
    for (const other of names(others)) zones[other] ??= {};
  }
  return zones;
}

/** `onchange(true)` says that places are now written otherwise. */
export function terrainForm(scenario, onchange) {
  const node = el(".table-fields");
  const own = () => (typeof scenario.terrain === "string" ? { kind: scenario.terrain } : scenario.terrain);
  const kindOf = (one) => (one ? (one.kind ?? (one.zones ? "zones" : "squares")) : "usual");

  function write(key, value) {
    scenario.terrain = { ...own(), [key]: value };
    onchange(key === "zones");
  }

  async function choose(kind) {
    const wasOfZones = kindOf(own()) === "zones";
    const losesDrawing = wasOfZones || (own()?.map && !["lines", "squares"].includes(kind));
    if (losesDrawing && !(await mayDrop("terrain"))) return draw();
    if (kind === "usual") delete scenario.terrain;
    else scenario.terrain = kind === "none" ? kind : kind === "zones" ? { kind, zones: zonesIn("a: b") } : { kind, map: own()?.map };
    onchange(wasOfZones || kind === "zones");
    draw();
  }

  function draw() {
    const kind = kindOf(own());
    const text = (key, value, read) =>
      labelled(say(`terrain.${key}`), el("textarea.table-drawing", { rows: 6, wrap: "off", spellcheck: false, onchange: ({ target }) => read(target.value) }, value));
    const fields = [
      labelled(say("terrain.kind"), select(KINDS.map((one) => [one, say(`terrain.${one}`)]), kind, choose, { "data-key": "terrain" })),
      ["lines", "squares"].includes(kind) && text("map", [own().map ?? []].flat().join("\n"), (typed) => write("map", typed.trim() ? `${typed.trim()}\n` : undefined)),
      kind === "zones" && [
        text("list", zonesText(own().zones), (typed) => write("zones", zonesIn(typed, own().zones))),
        labelled(say("terrain.zone"), numberInput(own().zone, (value) => write("zone", value), { least: 1, placeholder: say("terrain.usual") })),
      ],
    ];
    redraw(node, fields);
  }

  draw();
  return el("details", { open: Boolean(scenario.terrain) }, el("summary", say("terrain.title")), node);
}
