// A spreadsheet or pasted cells, with a preview.

import { api, refresh } from "../api.js";
import { base64Of, button, diagnostic, el, field, fill, problems, select, toast } from "../dom.js";
import { badge, dropZone, say } from "./cards.js";

const PAUSE = 400;

export async function cellsPanel() {
  const [result, trouble] = [el(".stack"), el("div", { role: "alert" })];
  const targets = await api("cells.targets");
  const target = select(targets, targets[0][0], preview);
  const cells = el("textarea.mono", { rows: 4, wrap: "off", spellcheck: "false", oninput });
  const zone = dropZone(say("cells.drop"), say("cells.choose"), ".csv,.tsv,.txt,.xlsx", read);
  let [source, timer, drawn] = [null, 0, 0];

  function oninput() {
    source = cells.value.trim() ? { text: cells.value } : null;
    clearTimeout(timer);
    timer = setTimeout(preview, PAUSE);
  }

  async function read(file) {
    source = { name: file.name, content: await base64Of(file) };
    cells.value = "";
    await preview();
  }

  async function preview() {
    const [mine, asked] = [++drawn, { ...source, target: target.value }];
    fill(trouble);
    fill(result, source && el("progress", { "aria-label": say("cells.preview") }));
    const found = source && (await api("cells.preview", asked).catch((error) => error));
    if (mine !== drawn) return;
    if (found instanceof Error) fill(trouble, problems(found));
    fill(result, found?.rows && form(found, asked));
  }

  function clear() {
    [source, cells.value] = [null, ""];
    cells.focus();
    return preview();
  }

  function form({ headings, rows, problems: others, revision }, asked) {
    async function onsubmit(event) {
      event.preventDefault();
      const ticked = new FormData(event.target).getAll("row");
      try {
        toast(say("cells.taken", await api("cells.apply", { ...asked, rows: ticked, revision })));
        await refresh();
        location.hash = "changes";
      } catch (error) {
        await preview();
        fill(trouble, problems(error));
      }
    }
    const head = el("tr", [say("cells.row"), ...headings, say("cells.effect")].map((text) => el("th", text)));
    const isOpen = rows.some(({ status }) => status !== "same");
    return el(
      "form.stack",
      { onsubmit },
      el("h3", asked.name ?? say("cells.preview")),
      others.map(diagnostic),
      rows.length > 0 && el(".pasted", el("table", el("thead", head), el("tbody", rows.map(row)))),
      el(".row.end", button(say("dismiss"), clear), isOpen && el("button.primary", say("cells.take"))),
    );
  }

  return el(
    "section.card.stack",
    el("h2", say("cells.title")),
    el("p.quiet", say("cells.lead")),
    el(".row", field(say("cells.target"), target)),
    el(".sources", field(say("cells.paste"), cells), zone),
    trouble,
    result,
  );
}

function row({ id, name, status, ticked, cells, problems: own }) {
  const tick = el("input", { type: "checkbox", name: "row", value: id, checked: ticked, disabled: status === "same" });
  const cell = ([old, now]) => el("td", old !== null && [el("del", old), " "], now);
  return [
    el("tr", el("th", { scope: "row" }, el("label.row", tick, name)), cells.map(cell), el("td", badge(status))),
    own.length > 0 && el("tr", el("td", { colspan: cells.length + 2 }, own.map(diagnostic))),
  ];
}
