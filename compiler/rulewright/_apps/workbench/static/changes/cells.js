// A spreadsheet or pasted cells, with a preview.

import { api, desk, refresh } from "../api.js";
import { base64Of, button, diagnostic, el, field, fill, problems, select, toast } from "../dom.js";
import { badge, dropZone, keptChoices, say } from "./cards.js";

const PAUSE = 400;

export async function cellsPanel() {
  const [result, trouble] = [el(".stack"), el("div", { role: "alert" })];
  const { targets, kept } = await api("cells.start");
  // What is pasted or dropped, and all that has been said of it.
  let asked = targets.some(([one]) => one === kept?.target) ? kept : { ...kept, target: targets[0][0] };
  let [timer, drawn, shownRevision] = [0, 0];
  const ticks = keptChoices("cells");
  const target = select(targets, asked.target, (one) => ask({ target: one, columns: {}, matches: [] }));
  const cells = el("textarea.mono", { value: asked.text ?? "", rows: 4, wrap: "off", spellcheck: "false", oninput });
  const zone = dropZone(say("cells.drop"), say("cells.choose"), ".csv,.tsv,.txt,.xlsx", read);

  function ask(more) {
    asked = { ...asked, ...more };
    return preview();
  }

  function oninput() {
    const headings = (text) => text?.trimStart().split("\n", 1)[0];
    const isSameSheet = headings(asked.text) === headings(cells.value);
    if (!isSameSheet) ticks.clear();
    asked = { ...(isSameSheet ? asked : { target: asked.target }), text: cells.value };
    clearTimeout(timer);
    timer = setTimeout(preview, PAUSE);
  }

  async function read(file) {
    asked = { target: asked.target, name: file.name, content: await base64Of(file) };
    cells.value = "";
    ticks.clear();
    await preview();
  }

  async function preview() {
    const [mine, shown, isEmpty] = [++drawn, asked, asked.content === undefined && !asked.text?.trim()];
    result.ariaBusy = "true";
    if (!isEmpty && !result.firstChild) fill(result, el("progress", { "aria-label": say("cells.preview") }));
    const found = await api(isEmpty ? "cells.forget" : "cells.preview", shown).catch((error) => error);
    if (mine !== drawn) return;
    const focused = result.contains(document.activeElement) && document.activeElement.name;
    [result.ariaBusy, shownRevision] = [null, found.revision];
    fill(trouble, found instanceof Error && problems(found));
    fill(result, found.rows && form(found, shown));
    if (focused) result.querySelector("form")?.elements[focused]?.focus?.();
  }

  function clear() {
    [asked, cells.value] = [{ target: asked.target }, ""];
    ticks.clear();
    cells.focus();
    return preview();
  }

  function columnChoice({ number, heading, sample, key, is_doubtful }, meanings) {
    function pick(one) {
      const others = Object.entries(asked.columns ?? {}).filter(([, other]) => other !== one || one === meanings[0][0]);
      ask({ columns: { ...Object.fromEntries(others), [number]: one } });
    }
    const menu = select(meanings, key, pick, { name: `column ${number}`, "aria-label": say("cells.meaning", { heading }) });
    return el("label.field", { class: is_doubtful && "doubtful" }, el("span", heading), menu, el("small", sample));
  }

  function columnChoices({ columns, meanings }) {
    const doubts = columns.filter((one) => one.is_doubtful).map((one) => one.heading);
    return [
      doubts.length > 0 && el("p.notice.warning", say("cells.doubtful", { headings: doubts.join(", ") })),
      el(".columns", { role: "group", "aria-label": say("cells.columns") }, columns.map((one) => columnChoice(one, meanings))),
    ];
  }

  function likeness({ id, typed, like, is_matched }) {
    const others = (asked.matches ?? []).filter((one) => one !== id);
    const toggle = () => ask({ matches: is_matched ? others : [...others, id] });
    const key = is_matched ? "matched" : "like";
    return el(".notice.row", { class: !is_matched && "warning" }, el("p.grow", say(`cells.${key}`, { typed, like })), button(say(`cells.${key}_do`, { like }), toggle, "small", { name: `match ${id}` }));
  }

  function remarks(one) {
    const repeated = one.repeats && { severity: "warning", message: say("cells.repeated", { name: one.typed, line: one.line, first: one.repeats }), hint: say("cells.first_kept") };
    return [repeated && diagnostic(repeated), one.like && likeness(one), one.problems.map(diagnostic)].flat().filter(Boolean);
  }

  function row(one) {
    const { id, name, status, ticked, cells: own } = one;
    const [disabled, onchange] = [status === "same" || status === "repeated", () => ticks.set(id, tick.checked)];
    const tick = el("input", { type: "checkbox", name: "row", value: id, checked: !disabled && (ticks.get(id) ?? ticked), disabled, onchange });
    const cell = ([old, now]) => el("td", old !== null && [el("del", old), " "], now);
    const said = remarks(one);
    return [
      el("tr", el("th", { scope: "row" }, el("label.row", tick, name)), el("td", badge(status)), own.map(cell)),
      said.length > 0 && el("tr", el("td", { colspan: own.length + 2 }, el(".remarks", said))),
    ];
  }

  function form(found, shown) {
    const { headings, rows, problems: others, revision, sheets, sheet } = found;
    const refusal = el("div", { role: "alert" });
    async function onsubmit(event) {
      event.preventDefault();
      if (result.ariaBusy) return;
      result.ariaBusy = "true";
      const ticked = new FormData(event.target).getAll("row");
      const taken = await api("cells.apply", { ...shown, rows: ticked, revision }).catch((error) => error);
      if (taken instanceof Error) {
        result.ariaBusy = null;
        fill(refusal, problems(taken));
        return refresh();
      }
      toast(say("cells.taken", taken));
      ticks.clear();
      shownRevision = undefined;
      await refresh();
      location.hash = "changes";
    }
    const head = el("tr", [say("cells.row"), say("cells.effect"), ...headings].map((text) => el("th", text)));
    const isOpen = rows.some(({ status }) => status !== "same");
    const pickSheet = (one) => ask({ sheet: one, columns: {}, matches: [] });
    return el(
      "form.stack",
      { onsubmit },
      el("h3", shown.name ?? say("cells.preview")),
      sheets.length > 1 && el(".row", field(say("cells.sheet"), select(sheets.map((one) => [one, one]), sheet, pickSheet, { name: "sheet" }))),
      found.columns.length > 0 && columnChoices(found),
      others.map(diagnostic),
      rows.length > 0 && el(".pasted", el("table", el("thead", head), el("tbody", rows.map(row)))),
      refusal,
      el(".row.end", button(say("dismiss"), clear), isOpen && el("button.primary", say("cells.take"))),
    );
  }

  if (kept) preview();
  const node = el(
    "section.card.stack",
    el("h2", say("cells.title")),
    el("p.quiet", say("cells.lead")),
    el(".row", field(say("cells.target"), target)),
    el(".sources", field(say("cells.paste"), cells), zone),
    trouble,
    result,
  );
  return { node, catchUp: () => shownRevision < desk.state.revision && preview() };
}
