// The frame: the bar, and the view that the address names.

import { api, desk, refresh, setState } from "./api.js";
import { button, el, fill, problems, select, toast } from "./dom.js";
import { chosenLanguage, forGood } from "./memory.js";
import { save, showAlerts } from "./saving.js";
import { offerHomebrews } from "./start/opening.js";
import { unsentTitles } from "./sync.js";
import { language, setWords, words } from "./words.js";

// Each view's module exports `show(container, place)`, where `place` is the parts of the address,
// as in ["rules", "maneuver", "dodge"]. The container fires `leave` when another view replaces it.
// If `show` returns a function, that is given the later places of the same view.
const TABS = {
  rules: "./rules/rules.js",
  changes: "./changes/changes.js",
  import: "./changes/changes.js",
  book: "./book/book.js",
  fight: "./fight/fight.js",
  balance: "./balance/balance.js",
  download: "./download/download.js",
};
// These need no open pack.
const LOBBY = { start: "./start/start.js", link: "./share/link.js" };
const LANGUAGES = [["en", "English"], ["pt-BR", "Português"], ["ru", "Русский"]];
const POLL_MS = 2000;

let shown = {};
let showStatus = () => {};

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function currentPlace() {
  const place = location.hash.slice(1).split("/").map(decoded);
  if (Object.hasOwn(LOBBY, place[0])) return place;
  if (!desk.state.opening) return ["start"];
  return Object.hasOwn(TABS, place[0]) ? place : ["rules"];
}

async function route() {
  const [place, { opening }] = [currentPlace(), desk.state];
  const isSameView = shown.tab === place[0] && shown.opening === opening;
  if (isSameView && typeof shown.go === "function") return shown.go(place);
  const [view, container] = [document.getElementById("view"), el("div")];
  const own = (shown = { tab: place[0], opening });
  view.firstChild?.dispatchEvent(new Event("leave"));
  fill(view, container);
  showStatus();
  try {
    await desk.pending();
    const { show } = await import(TABS[place[0]] ?? LOBBY[place[0]]);
    if (container.isConnected) own.go = await show(container, place);
    if (own === shown && currentPlace().join() !== place.join()) await route();
  } catch (error) {
    fill(container, el(".page", problems(error)));
  }
}

async function changeLanguage(chosen) {
  await desk.pending();
  const address = new URL(location);
  address.searchParams.delete("lang");
  if (!forGood.set("language", chosen)) address.searchParams.set("lang", chosen);
  history.replaceState(null, "", address);
  location.reload();
}

async function undo() {
  await desk.pending();
  setState(await api("undo"));
}

function drawBar() {
  const [name, status] = [el("span"), el("span.badge", { role: "status" })];
  const logo = el("img", { src: new URL("icon.svg", import.meta.url), alt: "", width: 24 });
  const links = Object.keys(TABS).map((tab) => el("a", { href: `#${tab}` }, words(`tab.${tab}`)));
  const errors = el("a.badge.error");
  const undoing = button([el("i", "↶"), el("span", words("undo"))], undo, "plain undo", { "aria-label": words("undo"), title: words("undo") });
  const saving = button(words("save"), save, "primary", { title: "Ctrl+S" });
  const [tabs, tools] = [el("nav", links), el(".row.saving", errors, status, undoing, saving)];
  fill(
    document.getElementById("bar"),
    el("a.home", { href: "#start", title: words("start.title") }, logo, name),
    tabs,
    el(".grow"),
    tools,
    el(".language", el("i", { "aria-hidden": "true" }, language.slice(0, 2)), select(LANGUAGES, language, changeLanguage, { "aria-label": words("language") })),
  );
  showStatus = () => {
    const { opening, unsaved = [], folder, can_undo, errors: count } = desk.state;
    document.title = opening ? `${desk.state.name} · Rulewright` : "Rulewright";
    fill(name, (shown.tab !== "link" && desk.state.name) || "Rulewright");
    tabs.hidden = tools.hidden = !opening || shown.tab === "link";
    for (const link of links) link.ariaCurrent = link.hash === `#${shown.tab}` ? "page" : null;
    fill(errors, el("span", words("status.errors", { count }))).hidden = !count;
    errors.dataset.short = count;
    errors.href = desk.state.are_errors_in_chapters ? "#book" : "#rules";
    const isUnsaved = unsaved.length + unsentTitles().length > 0 || Boolean(desk.unkept);
    fill(status, el("span", words(isUnsaved ? "status.unsaved" : "status.saved"))).hidden = !isUnsaved && !folder;
    status.classList.toggle("warning", isUnsaved);
    status.dataset.short = isUnsaved ? "●" : "✓";
    status.title = folder ?? "";
    undoing.ariaDisabled = String(!can_undo);
  };
}

async function poll() {
  if (document.hidden && shown.tab) return;
  const trouble = await refresh().catch((error) => error);
  showAlerts(trouble?.offline && trouble.message);
}

function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.code !== "KeyS") return;
  event.preventDefault();
  if (desk.state.opening && !document.querySelector("dialog")) save();
}

addEventListener("unhandledrejection", (event) => toast(event.reason.message, "error"));
setWords(await api("words", { chosen: chosenLanguage(), preferred: navigator.languages }));
drawBar();
desk.addEventListener("change", () => {
  showStatus();
  showAlerts();
  offerHomebrews();
  if (shown.opening !== desk.state.opening) route();
});
desk.addEventListener("sent", () => showStatus());
desk.addEventListener("kept", () => (showStatus(), showAlerts()));
addEventListener("beforeunload", (event) => desk.unkept && (desk.state.folder || desk.state.unsaved?.length) && event.preventDefault());
addEventListener("hashchange", route);
addEventListener("keydown", onShortcut);
addEventListener("focus", poll);
for (;;) {
  await poll();
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
