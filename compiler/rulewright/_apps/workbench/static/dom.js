// Builds the page. A string is always a text node, so nothing from a pack can become markup.

import { words } from "./words.js";

const PROPERTIES = new Set(["value", "checked", "selected"]);

function build(create, selector, parts) {
  const [tag, ...classes] = selector.split(".");
  const node = create(tag || "div");
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  fill(node, parts);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (PROPERTIES.has(name)) node[name] = value;
    else if (name.startsWith("aria-")) node.setAttribute(name, value);
    else if (value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  if (classes.length) node.classList.add(...classes);
  return node;
}

/** `el("button.primary", {onclick}, "Save")`. The attributes may be left out. */
export const el = (selector, ...parts) =>
  build((tag) => document.createElement(tag), selector, parts);

export const svg = (selector, ...parts) =>
  build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, parts);

/** Replaces a node's children. Lists are flattened; false, null and undefined are skipped. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((one) => one || one === 0));
  return node;
}

export const button = (label, onclick, kind = "", more = {}) =>
  el("button", { type: "button", class: kind, onclick, ...more }, label);

export const tile = (title, text, onclick) => button([el("b", title), el("span", text)], onclick, "tile");

export const field = (label, control, hint) =>
  el("label.field", el("span", label), control, hint && el("small", hint));

/** Options are `[value, label]` pairs. */
export const select = (options, value, onchange, more = {}) =>
  el(
    "select",
    { value, onchange: (event) => onchange?.(event.target.value), ...more },
    options.map(([one, label]) => el("option", { value: one }, label)),
  );

export const addressOf = (kind, id) => `#rules/${kind}/${encodeURIComponent(id)}`;

export function useStyles(name) {
  document.head.append(el("link", { rel: "stylesheet", href: new URL(name, import.meta.url) }));
}

export function toast(text, kind = "") {
  const note = el("p.toast", { class: kind }, text);
  fill(document.getElementById("toasts"), note);
  setTimeout(() => note.remove(), kind === "error" ? 10000 : 4000);
}

export const diagnostic = ({ severity = "error", message, hint, file, line }) =>
  el(
    ".notice",
    { class: severity },
    el("p", message),
    hint && el("p.hint", hint),
    file && el("small", line > 1 ? `${file}:${line}` : file),
  );

/** What a failed call has to say. */
export const problems = (error) =>
  (error.diagnostics?.length ? error.diagnostics : [{ message: error.message }]).map(diagnostic);

/**
 * A modal form. It resolves to what `submit` returns, or to undefined if it is dismissed.
 * If `submit` throws, the dialog shows why and stays open. `action` is the label of its main
 * button; `actions` are buttons to take that one's place.
 */
export function dialog({ title, body, action, actions, submit = () => true, extra, wide = false }) {
  return new Promise((resolve) => {
    const trouble = el("div", { role: "alert" });
    const go = actions ?? (action && el("button.primary", action));
    let result;
    async function onsubmit(event) {
      event.preventDefault();
      if (!go || box.ariaBusy) return;
      box.ariaBusy = "true";
      try {
        result = (await submit()) ?? true;
        box.close();
      } catch (error) {
        fill(trouble, problems(error));
      }
      box.ariaBusy = null;
    }
    function onclose() {
      box.remove();
      resolve(result);
    }
    const dismiss = button(words(go ? "cancel" : "close"), () => box.close());
    const footer = el(".row.end", extra, dismiss, go);
    const form = el("form.stack", { onsubmit }, el("h2", title), body, trouble, footer);
    const box = el("dialog", { "aria-label": title, class: wide && "wide", onclose }, form);
    document.body.append(box);
    box.showModal();
  });
}

/** A chosen file's bytes as base64, to send in a call. */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
