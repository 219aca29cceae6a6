// One rule, open: its sentences or its YAML, and the panel that shows what comes of it.
import { api, desk, setState } from "../api.js";
import { button, diagnostic, dialog, el, fill, problems } from "../dom.js";
import { chooseSide } from "../saving.js";
import { syncing } from "../sync.js";
import { words } from "../words.js";
import { completing } from "./completion.js";
import { changeId, linksOf, removeRule } from "./links.js";
import { copyRule } from "./new_rule.js";
import { openPanel } from "./panel.js";
import { sentences } from "./sentences.js";
import { say } from "./words.js";

export async function openEditor(stage, { pack, kind, id, signal }) {
  const about = { kind, id, opening: desk.state.opening };
  const first = await api("rule", about);
  if (signal.aborted) return;
  const sync = syncing(about, first, { onsent: showOutcome, onrefused });
  const [title, sheet, trouble, refusal] = [el("h1", { tabindex: -1 }), el(".sheet"), el(".troubles"), el("div", { role: "alert" })];
  const [panel, links] = [openPanel({ kind, id, signal }), linksOf(about)];
  let [isYaml, queue, underWay] = [false, Promise.resolve(), 0];
  const ask = (name, asked) => api(name, { ...about, version: sync.rule.version, ...asked });

  /** One at a time, since each is made on the rule as the last one left it. */
  function edit(asked) {
    async function send() {
      try {
        sync.rule = await ask("rule/choose", asked);
        setState(sync.rule.state);
        return { line: sync.rule.line };
      } catch (error) {
        sync.rule = error.theirs ?? sync.rule;
        const [{ hint } = {}] = error.diagnostics ?? [];
        return { refusal: error.theirs ? say("refused.changed") : [error.message, hint].filter(Boolean).join(": ") };
      } finally {
        sheet.ariaBusy = --underWay ? "true" : "false";
        showOutcome(sync.rule);
      }
    }
    sheet.ariaBusy = String(++underWay > 0);
    return (queue = queue.then(send));
  }

  const lines = sentences({ ask, edit, showYaml: () => switchTo(true) });
  desk.pending = () => Promise.all([lines.flush(), sync.flush()]).then(() => queue);

  function draw(text = sync.rule.yaml) {
    sync.basis = sync.rule.yaml;
    isYaml ||= !sync.rule.blocks;
    const area = el("textarea.yaml.mono", { value: text, "aria-label": "YAML", spellcheck: "false", autocapitalize: "off", oninput: () => sync.send({ yaml: area.value }) });
    const yaml = () => [completing(area, (typed, cursor) => ask("rule/complete", { text: typed, cursor })), el("small", say("rule.complete"))];
    fill(sheet, isYaml ? yaml() : lines.node);
    modes.forEach((one, number) => (one.ariaPressed = String(number === Number(isYaml))));
  }

  function showOutcome(rule) {
    if (signal.aborted) return;
    fill(title, rule.title);
    fill(refusal);
    const own = rule.problems.filter((one) => one.kind === kind && one.id === id);
    fill(trouble, !rule.blocks && el("p.notice", say("rule.only_yaml")), own.map(({ severity, message, hint }) => diagnostic({ severity, message, hint: (isYaml || severity === "error") && hint })));
    modes[0].disabled = !rule.blocks;
    if (rule.blocks) lines.show(rule.blocks);
    else if (!isYaml) draw();
    panel.update(rule, links.update);
  }

  function adopt(rule) {
    sync.rule = rule;
    sync.forget();
    if (isYaml || !sheet.contains(lines.node)) draw();
    showOutcome(rule);
  }

  function onrefused(error, typed) {
    if (!error.theirs) return fill(refusal, problems(error));
    // The edit may have been taken just as the page was reloaded.
    if (error.theirs.yaml.trim() === typed.yaml.trim()) return adopt(error.theirs);
    if (document.querySelector("dialog")) return;
    const body = [el("p", error.message), el("pre.differences", { tabindex: 0 }, error.theirs.yaml)];
    chooseSide(words("rule.clash_title", { name: error.theirs.title }), body, (side) => {
      if (side === "theirs") return adopt(error.theirs);
      sync.rule = error.theirs;
      sync.send({ ...sync.unsent(), version: error.theirs.version });
    });
  }

  async function switchTo(wantsYaml) {
    await desk.pending();
    const question = { title: words("rule.unread_title"), body: el("p", words("rule.unread")), action: words("start.discard") };
    if (isYaml === wantsYaml || (sync.unsent() && !(await dialog(question)))) return;
    isYaml = wantsYaml;
    adopt(sync.rule);
  }

  /** Another tab, an editor or Undo has changed the draft. */
  async function catchUp() {
    const isStale = () => !signal.aborted && !underWay && !sync.unsent() && desk.state.revision > sync.rule.state.revision;
    if (!isStale()) return;
    const rule = await api("rule", about).catch(() => null);
    if (!isStale()) return;
    if (rule) adopt(rule);
    else if (location.hash.endsWith(`/${encodeURIComponent(id)}`)) location.hash = "#rules";
  }

  const modes = [button(say("rule.sentences"), () => switchTo(false)), button("YAML", () => switchTo(true))];
  const name = first.is_own ? button(id, () => changeId(about), "plain small mono", { title: say("rule.change_id") }) : el("code", { title: first.place }, id);
  const heading = el(
    "header",
    el("a.back", { href: "#rules" }, `‹ ${words("rule.back")}`),
    el(".naming", title, el("small", `${pack.kinds[kind]} · `, name)),
    el(
      ".row",
      el(".switch", modes),
      button(words("rule.copy"), () => copyRule(about, sync.rule.title), "plain"),
      button(words("rule.remove"), () => removeRule(about, sync.rule.title), "plain"),
    ),
  );
  fill(stage, el("section.editor", heading, sheet, trouble, links.node, refusal), panel.node);

  const unsent = sync.unsent();
  isYaml = unsent?.yaml !== undefined;
  draw(unsent?.yaml);
  showOutcome(first);
  if (unsent) sync.send(unsent);
  title.focus();
  desk.addEventListener("change", catchUp, { signal });
}
