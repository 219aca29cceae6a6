// One rule, open: its form or its YAML, and the panel that shows what comes of it.

import { api, desk, setState } from "../api.js";
import { button, diagnostic, dialog, el, fill, problems } from "../dom.js";
import { chooseSide } from "../saving.js";
import { syncing } from "../sync.js";
import { words } from "../words.js";
import { fromWire, toWire } from "./body.js";
import { mapping } from "./form.js";
import { openPanel } from "./panel.js";

const CONTROLS = "input, select, textarea";
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The field at this path, or else the nearest that holds it. */
function slotAt(root, path) {
  const slots = new Map([...root.querySelectorAll("[data-path]")].map((one) => [one.dataset.path, one]));
  const holders = path.map((_, end) => slots.get(JSON.stringify(path.slice(0, end + 1))));
  return holders.findLast(Boolean);
}

function markProblems(root, found) {
  for (const old of root.querySelectorAll(".trouble")) old.remove();
  for (const control of root.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  found.forEach(({ severity, message, hint, path }, number) => {
    const [slot, note] = [slotAt(root, path ?? []), diagnostic({ severity, message, hint })];
    note.classList.add("trouble");
    note.id = `trouble-${number}`;
    if (!slot) return root.append(note);
    if (slot.closest("table")) slot.closest(".scrolls").after(note);
    else slot.querySelector(":scope > .content").append(note);
    const control = severity === "error" && slot.querySelector(`:scope > .content > :is(${CONTROLS})`);
    if (!control) return;
    control.ariaInvalid = "true";
    control.setAttribute("aria-describedby", note.id);
  });
}

export async function openEditor(stage, { pack, kind, id, copy, signal }) {
  const about = { kind, id, opening: desk.state.opening };
  const first = await api("rule", about);
  if (signal.aborted) return;
  const sync = syncing(about, first, { onsent: showOutcome, onrefused });
  const [title, sheet, refusal] = [el("h1", { tabindex: -1 }), el(".sheet"), el("div", { role: "alert" })];
  const panel = openPanel({ kind, id, signal });
  let isYaml = false;
  const form = {
    kind,
    id,
    title: first.title,
    defs: pack.schema.$defs,
    get names() {
      return pack.names;
    },
    changed: () => sync.send({ body: toWire(form.body) }),
    reshaped(path, selector) {
      draw();
      const slot = slotAt(sheet, path) ?? sheet;
      const isList = slot.matches(".wide") || slot === sheet;
      const controls = [...slot.querySelectorAll(CONTROLS)];
      const next = selector && slot.querySelector(selector);
      (next ?? (isList ? controls.at(-1) : controls[0]) ?? slot.querySelector("button"))?.focus();
      form.changed();
    },
  };
  const ownProblems = () => sync.rule.problems.filter((one) => one.kind === kind && one.id === id);

  function draw(text = sync.rule.yaml) {
    sync.basis = sync.rule.yaml;
    const oninput = ({ target }) => sync.send({ yaml: target.value });
    const schema = pack.schema.properties[pack.sections[kind]].additionalProperties;
    const yaml = () => el("textarea.yaml.mono", { value: text, "aria-label": "YAML", spellcheck: "false", oninput });
    fill(sheet, isYaml ? yaml() : mapping(form, form.defs[schema.$ref.split("/").at(-1)], []));
    modes.forEach((one, number) => (one.ariaPressed = String(number === Number(isYaml))));
    markProblems(sheet, ownProblems());
  }

  function showOutcome(rule) {
    if (signal.aborted) return;
    fill(title, rule.title);
    fill(refusal);
    markProblems(sheet, ownProblems());
    panel.update(rule);
  }

  function adopt(rule) {
    sync.rule = rule;
    sync.forget();
    form.body = fromWire(rule.body);
    const focused = document.activeElement.closest("[data-path]")?.dataset.path;
    draw();
    if (focused) slotAt(sheet, JSON.parse(focused))?.querySelector(CONTROLS)?.focus();
    showOutcome(rule);
  }

  function onrefused(error, edit) {
    if (!error.theirs) return fill(refusal, problems(error));
    // The edit may have been taken just as the page was reloaded.
    if (isSame(error.theirs.body, edit.body) || error.theirs.yaml.trim() === edit.yaml?.trim()) return adopt(error.theirs);
    if (document.querySelector("dialog")) return;
    const body = [el("p", error.message), el("pre.differences", { tabindex: 0 }, error.theirs.yaml)];
    chooseSide(words("rule.clash_title", { name: error.theirs.title }), body, (side) => {
      if (side === "theirs") return adopt(error.theirs);
      sync.rule = error.theirs;
      sync.send({ ...sync.unsent(), was: error.theirs.body });
    });
  }

  async function switchTo(wantsYaml) {
    await sync.flush();
    const question = { title: words("rule.unread_title"), body: el("p", words("rule.unread")), action: words("start.discard") };
    if (isYaml === wantsYaml || (sync.unsent() && !(await dialog(question)))) return;
    isYaml = wantsYaml;
    adopt(sync.rule);
  }

  function remove() {
    async function submit() {
      await sync.flush();
      const state = await api("rule/remove", about);
      sync.forget();
      location.hash = "#rules";
      setState(state);
    }
    const name = sync.rule.title;
    return dialog({ title: words("rule.remove_title", { name }), body: el("p", words("rule.remove_text")), action: words("rule.remove"), submit });
  }

  /** Another tab, an editor or Undo has changed the draft. */
  async function catchUp() {
    const isStale = () => !signal.aborted && !sync.unsent() && desk.state.revision > sync.rule.state.revision;
    if (!isStale()) return;
    const rule = await api("rule", about).catch(() => null);
    if (!isStale()) return;
    if (!rule) location.hash = "#rules";
    else if (isSame(rule.body, sync.rule.body) && !isYaml) showOutcome((sync.rule = rule));
    else adopt(rule);
  }

  const modes = [button(words("rule.form"), () => switchTo(false)), button("YAML", () => switchTo(true))];
  const heading = el(
    "header",
    el("a.back", { href: "#rules" }, `‹ ${words("rule.back")}`),
    el(".naming", title, el("small", `${pack.kinds[kind]} · `, el("code", { title: first.place }, id))),
    el(".row", el(".switch", modes), button(words("rule.copy"), () => copy(sync.rule.title), "plain"), button(words("rule.remove"), remove, "plain")),
  );
  fill(stage, el("section.editor", heading, sheet, refusal), panel.node);
  const unsent = sync.unsent();
  isYaml = unsent?.yaml !== undefined;
  form.body = fromWire(unsent?.body ?? first.body);
  draw(unsent?.yaml);
  showOutcome(first);
  if (unsent) sync.send(unsent);
  title.focus();
  desk.addEventListener("change", catchUp, { signal });
}
