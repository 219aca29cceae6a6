// A rule as its sentences, each part of which can be clicked.
import { button, el, fill, svg } from "../dom.js";
import { capitalized } from "./entry.js";
import { pick, stepped } from "./picker.js";
import { say } from "./words.js";

const ICONS = { remove: "M4 4l8 8M12 4l-8 8", up: "M4 10l4-4 4 4", down: "M4 6l4 4 4-4", more: "M3.5 8h.01M8 8h.01M12.5 8h.01" };
const PAUSE_MS = 600;
const FOLDED = ["params", "others"];

const icon = (name) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
const isTyped = ({ kind, has_offers }) => ["text", "prose", "flag"].includes(kind) || (kind === "number" && !has_offers);

/**
 * `ask(name, asked)` makes a call about the rule. `edit(asked)` changes it, and resolves to
 * `{ line }`, the line that it changed, or to `{ refusal }`. `showYaml()` leaves for the text.
 */
export function sentences({ ask, edit, showYaml }) {
  const root = el(".sentences");
  // What is unfolded; what has been typed and not yet taken; and why an edit was refused. All by id.
  const [unfolded, typed, refusals] = [new Set(), new Map(), new Map()];
  let [blocks, timer, isPressed, isDue] = [[], 0, false, false];
  const find = (id) => [...root.querySelectorAll("[data-id]")].find((one) => one.dataset.id === id);

  function focusOn(...ids) {
    const found = ids.map(find).find(Boolean);
    (found?.matches("li") ? found.querySelector("[data-id]") : found)?.focus();
  }

  async function send(part, asked, isQuiet = false) {
    const { line, refusal } = await edit({ part, ...asked });
    if (!refusal && typed.get(part) === asked.value) typed.delete(part);
    refusals.clear();
    if (refusal && !isQuiet) refusals.set(part, refusal);
    draw();
    return { line, refusal };
  }

  const sent = new Map();
  function commit(id) {
    if (!typed.has(id) || sent.get(id) === typed.get(id)) return;
    sent.set(id, typed.get(id));
    return send(id, { value: typed.get(id) }).finally(() => sent.delete(id));
  }

  async function open(part, anchor) {
    if (part.kind === "yaml") return showYaml();
    let changed;
    async function editing(asked) {
      const { line, refusal } = await send(part.id, asked, true);
      changed = line ?? changed;
      return refusal;
    }
    await pick(part, anchor, { ask: (name, asked) => ask(name, { part: part.id, ...asked }), edit: editing });
    const isNew = part.id.includes("+#") && changed;
    focusOn(...(isNew ? [changed] : []), part.id, changed);
  }

  function blank(part, text, isFirst = true) {
    function onkeydown(event) {
      const by = part.kind === "number" && { ArrowUp: 1, ArrowDown: -1 }[event.key];
      const value = by && stepped(typed.get(part.id) ?? part.value, by);
      if (!value && event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      if (!value) return open(part, node);
      typed.set(part.id, value);
      commit(part.id);
    }
    // A button would not break across lines as the words around it do.
    const about = { role: "button", tabindex: isFirst ? 0 : -1, "data-id": isFirst && part.id, title: capitalized(part.label) };
    const node = el("span.blank", { ...about, class: part.kind, onclick: () => open(part, node), onkeydown }, text);
    return node;
  }

  function input(part, label = part.label) {
    const about = { "data-id": part.id, "aria-label": capitalized(label), "aria-invalid": refusals.has(part.id) || null };
    if (part.kind === "flag") {
      const onchange = ({ target }) => send(part.id, { value: String(target.checked) });
      return el("input", { ...about, type: "checkbox", checked: part.value === "true", onchange });
    }
    function oninput({ target }) {
      typed.set(part.id, target.value);
      clearTimeout(timer);
      if (part.kind === "prose") timer = setTimeout(() => commit(part.id), PAUSE_MS);
    }
    const onkeydown = (event) => event.key === "Enter" && part.kind !== "prose" && commit(part.id);
    const onblur = ({ target }) => setTimeout(() => target.isConnected && !refusals.has(part.id) && commit(part.id));
    const shown = { value: typed.get(part.id) ?? part.value, placeholder: part.text || capitalized(part.label), class: part.kind, autocomplete: "off" };
    return el(part.kind === "prose" ? "textarea" : "input", { ...about, ...shown, rows: 1, onkeydown, onblur, oninput: (event) => (refusals.delete(part.id), oninput(event)) });
  }

  async function act(part, ...otherwise) {
    const { line } = await send(part.id, {});
    focusOn(`${line}#${part.role}`, ...(part.role === "remove" ? [] : [line]), part.id, ...otherwise);
  }

  function chip(part) {
    if (isTyped(part)) return el("label.chip", el("small", capitalized(part.label)), input(part));
    const onclick = ({ currentTarget }) => (part.kind === "action" ? act(part) : open(part, currentTarget));
    const inside = part.text ? [el("small", capitalized(part.label)), " ", part.text] : `${part.kind === "action" ? "" : "+ "}${capitalized(part.label)}`;
    return button(inside, onclick, "chip small", { "data-id": part.id });
  }

  const notices = (parts) => parts.filter((one) => refusals.has(one.id)).map((one) => el("p.notice.error", { role: "alert" }, refusals.get(one.id)));

  /** Its words, and the parts that are not among them. */
  function wordsOf(line, label) {
    const [text, seen] = [line.runs.map(([one]) => one).join(""), new Set()];
    const lone = line.parts.find((one) => isTyped(one) && one.text === text && (!text || line.runs[0][1] === one.id));
    if (lone && (line.label || label || text)) return [input(lone, line.label || label || lone.label), line.parts.filter((one) => one !== lone)];
    const pieces = line.runs.map(([piece, id]) => {
      const part = line.parts.find((one) => one.id === id);
      return part ? blank(part, piece, seen.size < seen.add(id).size) : piece;
    });
    return [pieces, line.parts.filter((one) => !seen.has(one.id))];
  }

  function tools(line, parts, block) {
    const name = line.label || line.runs.map(([one]) => one).join("");
    const tool = (role, label, onclick, more) => button(icon(role), onclick, `icon ${role}`, { title: label, "aria-label": `${label}: ${name}`, ...more });
    const actions = parts.filter((one) => Object.hasOwn(ICONS, one.role));
    const others = parts.filter((one) => !actions.includes(one));
    function toggle() {
      if (!unfolded.delete(line.id)) unfolded.add(line.id);
      draw();
    }
    const isOpen = unfolded.has(line.id) && others.length > 0;
    const more = others.length > 0 && tool("more", say("line.more"), toggle, { "aria-expanded": isOpen, "data-id": `${line.id}#more` });
    const buttons = actions.map((one) => tool(one.role, one.label, () => act(one, block.adders[0]?.id), { "data-id": one.id }));
    return [el(".tools", more, buttons), isOpen && el(".chips", others.map(chip))];
  }

  function lineOf(line, block) {
    const [said, rest] = wordsOf(line);
    const [buttons, chips] = block.style === "head" ? [] : tools(line, rest, block);
    const label = line.label && block.style !== "head" && el("b.label", `${line.label}: `);
    return el("li", { "data-id": line.id }, el(".line", el(".said", label, said), buttons), chips, notices(line.parts), line.blocks.map(blockOf));
  }

  function adder(part) {
    if (isTyped(part)) return input(part);
    const onclick = ({ currentTarget }) => (part.kind === "action" ? act(part) : open(part, currentTarget));
    return button(`+ ${part.label}`, onclick, "small plain adder", { "data-id": part.id });
  }

  function grid(block) {
    const [top, ...rows] = block.lines;
    const textOf = (line) => line.runs.map(([one]) => one).join("");
    const headings = [top, ...top.blocks[0].lines].map(textOf);
    function row(line) {
      const [[name, rest], [cells, ...under]] = [wordsOf(line, `${say("part.row")} ${textOf(line)}`), line.blocks];
      const filled = cells.lines.map((one, number) => el("td", wordsOf(one, `${textOf(line)}, ${headings[number + 1]}`)[0]));
      const below = [notices([line, ...cells.lines].flatMap((one) => one.parts)), under.map(blockOf)].flat();
      const first = el("tr", el("th", { scope: "row" }, name), filled, el("td", tools(line, rest, block)[0]));
      return [first, below.length > 0 && el("tr.under", el("td", { colspan: headings.length + 1 }, below))];
    }
    return el(".scrolls", el("table.grid", el("thead", el("tr", headings.map((one) => el("th", { scope: "col" }, one)))), el("tbody", rows.map(row))));
  }

  function blockOf(block) {
    const lines = block.style === "grid" ? grid(block) : el(block.style === "steps" ? "ol" : "ul", block.lines.map((one) => lineOf(one, block)));
    const inside = [block.lines.length > 0 && lines, el(".adders", block.adders.map(adder)), notices(block.adders)];
    const about = { class: `${block.style} ${block.lines.length ? "" : "bare"}`, "data-block": block.id };
    if (!FOLDED.includes(block.id) || blocks.every((one) => ["head", ...FOLDED].includes(one.id))) {
      return el(".block", about, block.label && block.lines.length > 0 && el("h3", block.label), inside);
    }
    const ontoggle = ({ target }) => (target.open ? unfolded.add(block.id) : unfolded.delete(block.id));
    return el("details.block", { ...about, open: unfolded.has(block.id), ontoggle }, el("summary", { "data-id": block.id }, el("h3", block.label)), inside);
  }

  function draw() {
    // What is being pressed must stay until it has been clicked.
    if ((isDue = isPressed)) return;
    const { dataset, selectionStart, selectionEnd } = root.contains(document.activeElement) ? document.activeElement : {};
    fill(root, blocks.map(blockOf));
    const again = dataset?.id && find(dataset.id);
    again?.focus({ preventScroll: true });
    if (typeof selectionStart === "number") again?.setSelectionRange?.(selectionStart, selectionEnd);
  }

  root.addEventListener("pointerdown", () => {
    isPressed = true;
    const over = new AbortController();
    function release() {
      over.abort();
      setTimeout(() => ((isPressed = false), isDue && draw()));
    }
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, { signal: over.signal });
  });

  return {
    node: root,
    show(found) {
      blocks = found;
      draw();
    },
    flush: () => Promise.all([...typed.keys()].filter((id) => !refusals.has(id)).map(commit)),
  };
}
