// Beside the rule: the printed entry, what is wrong, the odds, and the examples that now fail.

import { api, desk, job } from "../api.js";
import { addressOf, button, diagnostic, el, fill, problems } from "../dom.js";
import { staleWords } from "../stale.js";
import { words } from "../words.js";
import { controls, summary } from "./case.js";
import { chart } from "./chart.js";
import { printed } from "./entry.js";
import { say } from "./words.js";

const PAUSE_MS = 300;

export const problemList = (found) =>
  found.map((one) => {
    const note = diagnostic(one);
    if (one.id) note.prepend(el("a", { href: addressOf(one.kind, one.id) }, one.title));
    return note;
  });

/** A part of the panel that a job fills. Starting it again cancels the job under way. */
function worker(title, signal, work) {
  const [progress, result] = [el("div"), el(".outcome", "…")];
  let stop = new AbortController();
  signal.addEventListener("abort", () => stop.abort());
  function pause() {
    stop.abort();
    result.classList.add("stale");
  }
  async function start() {
    pause();
    const own = (stop = new AbortController());
    fill(progress);
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    if (own.signal.aborted) return;
    const run = (name, asked) => job(name, asked, words("panel.working"), { place: progress, stop: own });
    const shown = await work(run).catch(problems);
    if (stop !== own) return;
    if (shown) fill(result, shown).classList.remove("stale");
    else if (!desk.state.errors) fill(progress, button(words("panel.again"), start, "small"));
  }
  return { start, pause, section: (...parts) => el("section", { "aria-label": title }, el("h3", title), parts, progress, result) };
}

function oddsShown(found) {
  const editions = ["before", "after"].filter((when) => !found[when].error);
  const charts = ["attacker", "target"].map((side) => {
    const series = editions.map((when) => ({ when, label: words(`odds.${when}`), ...found[when][side] }));
    const isWorthShowing = series.length && (side === "target" || series.some((one) => one.any > 0));
    return isWorthShowing && chart(words(`odds.to_${side}`), series);
  });
  const failed = ["before", "after"].filter((when) => found[when].error);
  const notes = failed.map((when) => `${words(`odds.${when}`)}: ${found[when].error}`);
  if (found.is_new && !failed.length) notes.push(say("case.instead"));
  if (found.is_answer_idle && !failed.length) notes.push(words("odds.idle"));
  return [charts.filter(Boolean), notes.map((note) => el("p.notice", note))];
}

function examplesShown({ count, failed, failures }) {
  if (!failed) return el("p.notice", { class: count > 0 && "good" }, words(count ? "examples.pass" : "examples.none", { count }));
  const failure = ({ name, errors }) => el("details", el("summary", name), errors.map((one) => diagnostic({ ...one, hint: "", severity: "" })));
  return [el("p.notice.warning", words("examples.fail", { failed, count })), failures.map(failure)];
}

export function openPanel({ kind, id, signal }) {
  const [entry, others, lapses, told] = [el("div"), el("section"), el("div"), el("div")];
  const [heading, choosing] = [el("summary"), el(".stack")];
  const adjusting = el("details.case", { hidden: true }, heading, choosing);
  // Until the user changes the case, one is looked for after each edit.
  let [chosen, drawn] = [];

  function drawCase(found) {
    function change(parts) {
      chosen = parts && { ...found.matchup, ...parts };
      drawCase({ ...found, matchup: chosen ?? found.matchup });
      odds.start();
    }
    adjusting.hidden = false;
    if (drawn === (drawn = JSON.stringify([found.matchup, found.choices, Boolean(chosen)]))) return;
    const focused = choosing.contains(document.activeElement) && document.activeElement.ariaLabel;
    fill(heading, summary(found), " ", el("span.change", say("case.adjust")));
    fill(choosing, controls(found, change), chosen && button(say("case.again"), () => change(), "small"));
    if (focused) [...choosing.querySelectorAll("[aria-label]")].find((one) => one.ariaLabel === focused)?.focus();
  }

  const odds = worker(say("case.title"), signal, async (run) => {
    const found = await run("case", { kind, id, matchup: chosen });
    if (!found?.matchup) return found && el("p.notice", words("odds.no_attacks"));
    drawCase(found);
    const account = found.account.length > 0 && [el("h3", say("case.exchange")), el("pre.account", found.account.join("\n").trim())];
    fill(told, account);
    const chances = await run("odds", found.matchup);
    return chances && [found.is_idle && el("p.notice.warning", say("case.idle")), oddsShown(chances), told];
  });
  const examples = worker(words("panel.examples"), signal, async (run) => {
    const found = await run("examples");
    return found && examplesShown(found);
  });

  let revision;
  async function update(rule, alsoUpdate) {
    if (rule.entry) fill(entry, printed(rule.entry));
    entry.classList.toggle("stale", !rule.entry);
    fill(lapses, staleWords(rule.stale)).hidden = !rule.stale.length;
    const elsewhere = rule.problems.filter((one) => one.severity === "error" && !(one.kind === kind && one.id === id));
    fill(others, !rule.entry && [el("p.notice.error", words("panel.waiting")), problemList(elsewhere)]).hidden = Boolean(rule.entry);
    if (revision === (revision = rule.state.revision)) return;
    for (const part of [odds, examples]) part.pause();
    await alsoUpdate();
    // The odds are the quicker of the two, so they go first.
    if (rule.entry) await odds.start();
    if (rule.entry && revision === rule.state.revision && !signal.aborted) await examples.start();
  }

  const book = el("section", { "aria-label": words("panel.printed") }, el("h3", words("panel.printed")), entry);
  return { update, node: el("aside.panel", others, lapses, odds.section(adjusting), book, examples.section()) };
}
