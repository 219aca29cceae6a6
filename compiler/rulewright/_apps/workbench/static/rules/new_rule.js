// Starting a rule: from one of the game's own patterns, from nothing, or as a copy.
import { api, desk, setState } from "../api.js";
import { addressOf, dialog, el, field, select } from "../dom.js";
import { words } from "../words.js";
import { say } from "./words.js";

const nameInput = () => el("input", { required: true, autocomplete: "off" });

async function create(asked) {
  await desk.pending();
  const made = await api("rule/add", asked);
  location.hash = addressOf(made.kind, made.id);
  setState(made.state);
}

export function copyRule({ kind, id }, title) {
  const name = nameInput();
  const submit = () => create({ kind, id, name: name.value });
  return dialog({ title: words("rule.copy_title", { name: title }), body: field(words("key.name"), name), action: words("new.create"), submit });
}

export async function addRule(kinds) {
  const [name, patterns] = [nameInput(), await api("patterns")];
  const radio = (value, checked) => el("input", { type: "radio", name: "pattern", value, checked });
  const empty = radio("", !patterns.length);
  const fromNothing = (event) => ["Tab", "Shift"].includes(event?.key) || (empty.checked = true);
  const kind = select(Object.entries(kinds), "maneuver", fromNothing, { "aria-label": words("rule.kind"), onclick: fromNothing, onkeydown: fromNothing });
  const option = ({ title, sentences, like }, number) =>
    el("label.pattern", radio(number, !number), el("b", title), el("span", sentences), el("small", say("pattern.like", { names: like.join(", ") })));
  const choices = el(
    "fieldset.patterns",
    el("legend", say("pattern.start")),
    patterns.map(option),
    el(".pattern.empty-rule", el("label", empty, el("b", say("pattern.blank"))), kind),
  );
  function submit() {
    const chosen = choices.querySelector("input:checked").value;
    return create({ name: name.value, ...(chosen ? { pattern: Number(chosen) } : { kind: kind.value }) });
  }
  return dialog({ title: words("rule.new"), body: [field(words("key.name"), name), choices], action: words("new.create"), submit, wide: true });
}
