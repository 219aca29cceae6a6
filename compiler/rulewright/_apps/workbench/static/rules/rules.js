// The Rules view: the list of rules, and beside it the one that is open.

import { api, desk } from "../api.js";
import { addressOf, button, diagnostic, el, fill, select } from "../dom.js";
import { staleWords } from "../stale.js";
import { words } from "../words.js";
import { openEditor } from "./editor.js";
import { addRule } from "./new_rule.js";
import { problemList } from "./panel.js";

const folded = (text) => text.normalize("NFD").replace(/[\p{M}]/gu, "").replace(/[-_]/g, " ").toLowerCase();

function moveInList(event, list, search) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.target.matches("select")) return;
  event.preventDefault();
  const stops = [search, ...list.querySelectorAll("summary, [open] a, .found a")];
  stops[stops.indexOf(event.target) + step]?.focus();
}

function ruleList(pack) {
  const [list, opened] = [el(".list"), new Set()];
  const search = el("input", { type: "search", placeholder: words("rule.search"), "aria-label": words("rule.search") });
  const kind = select([["", words("rule.all_kinds")], ...Object.entries(pack.kinds)], "", draw, { "aria-label": words("rule.kind") });

  function link(rule) {
    const href = addressOf(rule.kind, rule.id);
    const isFaulty = pack.problems.some((one) => one.severity === "error" && one.id === rule.id && one.kind === rule.kind);
    const mark = (isFaulty || rule.is_changed) && el("i.dot", { class: isFaulty && "error", title: words(isFaulty ? "rule.faulty" : "rule.changed") });
    // Arrow keys move through the list, so that Tab can leave it at once.
    const about = { href, tabindex: -1, "aria-current": href === location.hash ? "page" : null };
    return el("a", about, el("span", rule.title, mark), " ", el("small", pack.kinds[rule.kind]));
  }

  function chapter({ title, rules }, number) {
    const isOpen = opened.has(title) || rules.some((one) => addressOf(one.kind, one.id) === location.hash);
    const summary = el("summary", { tabindex: number ? -1 : 0 }, title);
    const ontoggle = ({ target }) => (target.open ? opened.add(title) : opened.delete(title));
    return el("details", { open: isOpen || kind.value !== "", ontoggle: kind.value ? null : ontoggle }, summary, rules.map(link));
  }

  function draw() {
    const wanted = folded(search.value).split(" ").filter(Boolean);
    const isOfKind = (rule) => !kind.value || rule.kind === kind.value;
    const chapters = pack.chapters.map((one) => ({ ...one, rules: one.rules.filter(isOfKind) }));
    if (!wanted.length) return fill(list, chapters.filter((one) => one.rules.length).map(chapter));
    const has = (text) => wanted.every((word) => folded(text).includes(word));
    const rank = (rule) => (has(`${rule.title} ${rule.id}`) ? rule.title.length : 1000);
    const found = chapters.flatMap((one) => one.rules).filter((rule) => has(`${rule.title} ${rule.id} ${rule.text}`));
    found.sort((one, other) => rank(one) - rank(other));
    fill(list, found.length ? el(".found", found.map(link)) : el("p.empty", words("rule.none_found")));
  }

  function showKind(name) {
    [search.value, kind.value] = ["", name];
    draw();
    list.querySelector("a").focus();
  }

  search.addEventListener("input", draw);
  search.addEventListener("keydown", (event) => event.key === "Enter" && list.querySelector(".found a")?.click());
  const adding = button(words("rule.new"), () => addRule(pack.kinds));
  const about = { "aria-label": words("tab.rules"), onkeydown: (event) => moveInList(event, list, search) };
  return { node: el("nav.browser", about, el(".finder", search, kind, adding), list), draw, search, showKind };
}

function overview(pack, browser) {
  const { name, folder, bases } = desk.state;
  const rules = pack.chapters.flatMap((one) => one.rules);
  const kinds = Object.entries(pack.kinds).map(([kind, label]) => {
    const count = rules.filter((one) => one.kind === kind).length;
    return count > 0 && button([el("b", label), el("span", count)], () => browser.showKind(kind), "tile");
  });
  return el(
    ".overview.stack",
    el("h1", name),
    el("p.quiet", folder ?? words("overview.bundled")),
    folder && bases.length > 0 && el("p", words("overview.bases", { names: bases.join(", ") })),
    pack.text && el("p.opening", pack.text),
    pack.problems.length > 0 && [el("h3", words("panel.problems")), el("div", problemList(pack.problems))],
    staleWords(pack.stale),
    el("h3", words("overview.kinds")),
    el(".tiles", kinds),
    el("p.quiet", words("overview.keys")),
  );
}

export async function show(container, firstPlace) {
  const leaving = new AbortController();
  const { signal } = leaving;
  container.addEventListener("leave", () => leaving.abort());
  const pack = {};
  try {
    Object.assign(pack, await api("outline"));
  } catch (error) {
    // Not even pack.yaml could be read. That is mended in an editor, and seen here at once.
    desk.addEventListener("change", () => location.reload(), { signal });
    throw error;
  }
  const [browser, stage] = [ruleList(pack), el(".stage")];
  let [closing, revision, isOverview] = [new AbortController(), desk.state.revision, true];

  async function go([, kind, id]) {
    closing.abort();
    const own = (closing = new AbortController());
    await desk.pending();
    isOverview = !Object.hasOwn(pack.kinds, kind ?? "");
    container.classList.toggle("has-rule", !isOverview);
    browser.draw();
    browser.node.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    if (isOverview) return fill(stage, overview(pack, browser));
    await openEditor(stage, { pack, kind, id, signal: AbortSignal.any([signal, own.signal]) }).catch((error) =>
      fill(stage, el(".overview.stack", diagnostic(error), el("a", { href: "#rules" }, words("rule.back")))),
    );
  }

  async function update() {
    if (revision === (revision = desk.state.revision)) return;
    Object.assign(pack, await api("outline"));
    if (!browser.node.querySelector(".list:focus-within")) browser.draw();
    if (isOverview) fill(stage, overview(pack, browser));
  }

  function onShortcut(event) {
    if (event.key !== "/" || event.target.closest("input, textarea, select, dialog")) return;
    event.preventDefault();
    if (browser.search.checkVisibility()) return browser.search.select();
    location.hash = "#rules";
    container.classList.remove("has-rule");
    browser.search.select();
  }

  desk.addEventListener("change", update, { signal });
  addEventListener("keydown", onShortcut, { signal });
  container.classList.add("rules");
  fill(container, browser.node, stage);
  await go(firstPlace);
  return go;
}
