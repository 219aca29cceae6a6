// The case that a rule is tried in: who attacks whom, with what, and in which circumstances.
import { button, el, field, select } from "../dom.js";
import { words } from "../words.js";
import { say } from "./words.js";

const PARTS = ["attacker", "target", "attack", "answer", "weapon"];
const OWNERS = { attacker: "combatant", target: "combatant", weapon: "item", scene: "scene" };

const whoseName = (whose) => (whose === "scene" ? say("case.scene") : words(`odds.${whose}`));
const nameIn = (options, id) => options.find(([one]) => one === id)?.[1];

/** In a line, for while its controls are folded away. */
export function summary({ matchup, choices, circumstances }) {
  const named = ["opening", "attack", "weapon", "answer"].map((part) => nameIn(choices[part], matchup[part]));
  function said([whose, path, value]) {
    const { label, members } = circumstances.find((one) => one.path === path);
    return `${whoseName(whose)}: ${label} ${members ? nameIn(members, value) : value === "true" ? "" : value}`.trim();
  }
  return [...named, ...matchup.given.map(said)].filter(Boolean).join(" · ");
}

/** `change` gets the parts of the matchup that the user has changed. */
export function controls({ matchup, choices, circumstances, names }, change) {
  function menu(part) {
    const blank = part === "attack" ? [] : [["", words(`odds.no_${part}`)]];
    const more = part === "answer" ? [["*", words("odds.by_tactics")]] : [];
    const who = { attacker: names[0], target: names[1] }[part];
    const control = select([...blank, ...more, ...choices[part]], matchup[part], (value) => change({ [part]: value }), { "aria-label": words(`odds.${part}`) });
    return field(words(`odds.${part}`) + (who ? ` (${who})` : ""), control);
  }
  const others = (whose, path) => matchup.given.filter((one) => one[0] !== whose || one[1] !== path);
  const give = (whose, path, value) => change({ given: [...others(whose, path), [whose, path, value]] });

  function circumstance([whose, path, value]) {
    const { label, members } = circumstances.find((one) => one.path === path);
    const [name, set] = [`${whoseName(whose)}: ${label}`, (now) => give(whose, path, now)];
    const typed = () => el("input", { value, "aria-label": name, onchange: ({ target }) => set(target.value) });
    const control = members ? select(members, value, set, { "aria-label": name }) : !["true", "false"].includes(value) && typed();
    const remove = button("×", () => change({ given: others(whose, path) }), "small plain", { "aria-label": say("case.remove", { name }) });
    return el(".given", el("span", name), control, remove);
  }

  function adder([whose, owner]) {
    const own = circumstances.filter((one) => one.owner === owner);
    const label = say("case.add", { whose: whoseName(whose) });
    const add = (path) => path && give(whose, path, own.find((one) => one.path === path).value);
    return own.length > 0 && select([["", label], ...own.map((one) => [one.path, one.label])], "", add, { "aria-label": label });
  }

  const onchange = ({ target }) => change({ distance: target.value === "" ? null : Math.max(0, Math.min(40, Math.round(target.value))) });
  const sides = ["attacker", "target"].map((one) => [one, whoseName(one)]);
  const tick = (part, label) =>
    el("label.row", el("input", { type: "checkbox", checked: matchup[part], onchange: ({ target }) => change({ [part]: target.checked }) }), say(label));
  return [
    el(
      ".matchup",
      PARTS.map(menu),
      field(say("case.opening"), select([["", say("case.no_opening")], ...choices.opening], matchup.opening, (opening) => change({ opening }))),
      field(say("case.opener"), select(sides, matchup.opener, (opener) => change({ opener }), { disabled: !matchup.opening })),
      field(say("case.distance"), el("input", { type: "number", min: 0, value: matchup.distance ?? "", onchange })),
    ),
    matchup.given.map(circumstance),
    el(".givens", Object.entries(OWNERS).map(adder)),
    el(".row", tick("is_target_armed", "case.armed"), tick("is_played_out", "case.played_out")),
  ];
}
