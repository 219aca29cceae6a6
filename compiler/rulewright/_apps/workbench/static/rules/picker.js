// What a part of a sentence could be instead: a number to step, a list to search, or a formula.
import { button, el, fill } from "../dom.js";
import { words } from "../words.js";
import { completing } from "./completion.js";
import { capitalized } from "./entry.js";
import { say } from "./words.js";

const [PAGE, MARGIN] = [40, 8];

export const stepped = (value, step) => (/^[-+−]?\d+$/.test(value.trim()) ? String(Number(value.replace("−", "-")) + step) : null);

function stepper(part, choose, close) {
  const input = el("input", { value: part.value, "aria-label": part.label, autocomplete: "off", autofocus: true, onfocus: () => input.select() });
  function step(by) {
    const value = stepped(input.value, by);
    if (value !== null) choose({ value: (input.value = value) });
  }
  input.addEventListener("keydown", async (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by && event.key !== "Enter") return;
    event.preventDefault();
    if (by) step(by);
    else if (await choose({ value: input.value })) close();
  });
  const arrow = (sign, by, label) => button(sign, () => step(by), "", { "aria-label": say(label) });
  const done = button(say("menu.apply"), async () => (await choose({ value: input.value })) && close(), "primary");
  return el(".stepper", arrow("−", -1, "menu.less"), input, arrow("+", 1, "menu.plus"), done);
}

function formulaBox(part, ask, choose, close) {
  const area = el("textarea.mono", { value: part.formula, rows: 3, "aria-label": say("menu.formula"), spellcheck: "false", autocapitalize: "off" });
  const apply = async () => (await choose({ formula: area.value })) && close();
  const box = completing(area, (text, cursor) => ask("rule/complete", { text, cursor }));
  area.addEventListener("keydown", (event) => event.key === "Enter" && (event.preventDefault(), apply()));
  return el(".stack", box, el("small", say("rule.complete")), el(".row.end", button(say("menu.apply"), apply, "primary")));
}

function menu(ask, choose, close) {
  const search = el("input", {
    type: "text",
    role: "combobox",
    "aria-expanded": true,
    "aria-controls": "offers",
    "aria-label": say("menu.search"),
    placeholder: say("menu.search"),
    autocomplete: "off",
  });
  const [list, tabs, way, note] = [el("ul.offers", { role: "listbox", id: "offers", tabindex: -1 }), el(".groups"), el(".row"), el("div", { role: "status" })];
  // Each offer that led on to this list, with what had been typed to find it.
  const trail = [];
  let [group, most, offers, active, asking] = ["", PAGE, [], 0, Promise.resolve()];
  const where = () => ({ query: search.value, trail: trail.map((one) => one.place), queries: trail.map((one) => one.query) });

  function mark(number) {
    active = Math.max(0, Math.min(number, offers.length - 1));
    [...list.children].forEach((one, at) => (one.ariaSelected = String(at === active)));
    search.setAttribute("aria-activedescendant", `offer-${active}`);
  }

  function draw(found) {
    offers = found.offers;
    const option = (one, number) => el("li", { role: "option", id: `offer-${number}`, class: one.leads_on && "leads", onclick: () => take(one) }, capitalized(one.label));
    fill(list, offers.map(option));
    mark(active);
    const tab = (name) => button(name || say("menu.all"), () => restart(name), "small", { "aria-pressed": name === group, tabindex: -1 });
    const names = found.groups.length > 1 ? ["", ...found.groups] : [];
    if (tabs.dataset.shown !== (tabs.dataset.shown = JSON.stringify([group, names]))) fill(tabs, names.map(tab));
    const more = found.has_more && button(say("menu.more"), () => load((most *= 3)), "small plain");
    fill(note, more, !offers.length && el("p.quiet", found.trouble ?? say(found.pending ? "menu.looking" : "menu.nothing")));
  }

  /** The server words a batch at a time, so the first offers show before the last are known. */
  function load() {
    const asked = { ...where(), group, most };
    list.ariaBusy = "true";
    const own = (asking = asking.then(async () => {
      for (let found = { pending: true }; found.pending && asking === own && list.isConnected; ) {
        found = await ask("rule/offers", asked).catch(({ message }) => ({ offers: [], groups: [], trouble: message }));
        if (asking === own) draw(found);
      }
      if (asking === own) list.ariaBusy = "false";
    }));
  }

  function restart(name = "", query = search.value) {
    [group, most, active, search.value] = [name, PAGE, 0, query];
    const back = () => restart("", trail.pop().query);
    fill(way, trail.length > 0 && [button(`‹ ${say("menu.back")}`, back, "small plain"), el("b", trail.at(-1).label)]);
    search.focus();
    load();
  }

  async function take({ place, label, leads_on, left_over }) {
    if (!leads_on) return (await choose({ ...where(), place })) && close();
    trail.push({ place, label, query: search.value });
    restart("", left_over);
  }

  search.addEventListener("input", () => restart(group));
  search.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    if (step) {
      mark(active + step);
      return list.children[active]?.scrollIntoView({ block: "nearest" });
    }
    // What was typed a moment ago has yet to be answered.
    if (search.value) await asking;
    if (offers[active]) take(offers[active]);
  });
  return { node: el(".menu", way, search, tabs, el(".found", list, note)), start: restart };
}

function placeBeside(box, anchor) {
  const [{ left, top, bottom }, { innerWidth, innerHeight }] = [anchor.getBoundingClientRect(), window];
  const isBelow = innerHeight - bottom >= Math.min(top, innerHeight * 0.45);
  box.style.setProperty("--left", `${Math.max(MARGIN, Math.min(left, innerWidth - box.offsetWidth - MARGIN))}px`);
  box.style.setProperty("--top", isBelow ? `${bottom + 4}px` : "auto");
  box.style.setProperty("--bottom", isBelow ? "auto" : `${innerHeight - top + 4}px`);
  box.style.setProperty("--room", `${(isBelow ? innerHeight - bottom : top) - 2 * MARGIN}px`);
}

/** `ask` makes a call about the part, and `edit` an edit. Resolves when it is closed. */
export function pick(part, anchor, { ask, edit }) {
  return new Promise((resolve) => {
    const [trouble, body] = [el("div", { role: "alert" }), el(".choosing")];
    const close = () => box.close();
    let isChoosing = false;
    async function choose(asked) {
      // A second click on an offer would add its sentence again.
      if (isChoosing && !("value" in asked)) return false;
      [isChoosing, box.ariaBusy] = [true, "true"];
      const refusal = await edit(asked);
      [isChoosing, box.ariaBusy] = [false, null];
      fill(trouble, refusal && el("p.notice.error", refusal));
      return !refusal;
    }
    function showMenu() {
      const { node, start } = menu(ask, choose, close);
      fill(body, node);
      start();
    }
    function showFormula() {
      fill(body, formulaBox(part, ask, choose, close)).querySelector("textarea").focus();
    }
    const isANumber = part.kind === "number";
    const others = isANumber && part.has_offers && button(`${say("menu.instead")}…`, showMenu, "small plain");
    const formula = part.formula && button(say("menu.formula"), showFormula, "small plain");
    const dismiss = button("×", close, "plain dismiss", { "aria-label": words("close") });
    const onclose = () => (box.remove(), resolve());
    const box = el(
      "dialog.picker",
      { "aria-label": part.label, onclose, onclick: ({ target }) => target === box && close() },
      el(".inside", body, trouble, el("header", el("h3", capitalized(part.label)), others, formula, dismiss)),
    );
    if (isANumber) fill(body, stepper(part, choose, close));
    document.body.append(box);
    box.showModal();
    placeBeside(box, anchor);
    if (!isANumber) showMenu();
  });
}
