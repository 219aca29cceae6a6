// What a rule uses and what uses it; and what is done to it as a whole, which those would feel.
import { api, desk, setState } from "../api.js";
import { addressOf, dialog, el, field, fill } from "../dom.js";
import { words } from "../words.js";
import { say } from "./words.js";

const linked = (rules) => rules.map((one, number) => [number > 0 && ", ", el("a", { href: addressOf(one.kind, one.id) }, one.title)]);

export function linksOf(about) {
  const node = el("section.links", { "aria-label": say("rule.links") });
  async function update() {
    const found = await api("rule/uses", about).catch(() => ({}));
    const sides = ["used_by", "uses"].filter((side) => found[side]?.length);
    fill(node, sides.map((side) => el("p", el("b", `${say(`rule.${side}`)}: `), linked(found[side]))));
  }
  return { node, update };
}

export async function removeRule(about, name) {
  await desk.pending();
  const { used_by } = await api("rule/uses", about);
  async function submit() {
    const state = await api("rule/remove", about);
    location.hash = "#rules";
    setState(state);
  }
  const onclick = ({ target }) => target.matches("a") && target.closest("dialog").close();
  const body = used_by.length ? [el("p", say("rule.dependents")), el("p", { onclick }, linked(used_by))] : el("p", say("rule.no_dependents"));
  return dialog({ title: words("rule.remove_title", { name }), body, action: words("rule.remove"), submit });
}

export function changeId(about) {
  const input = el("input.mono", { value: about.id, required: true, autocomplete: "off", onfocus: () => input.select() });
  async function submit() {
    await desk.pending();
    const now = await api("rule/rename", { ...about, to: input.value });
    location.replace(addressOf(now.kind, now.id));
    setState(now.state);
  }
  return dialog({ title: say("rule.change_id"), body: field(say("line.rename"), input, say("rule.id_text")), action: say("menu.apply"), submit });
}
