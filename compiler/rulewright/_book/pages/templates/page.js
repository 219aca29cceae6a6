// The single page's tabs, its terms that open in place, and its ticks. It borrows from search.js.
document.body.classList.add("scripted");
const tabs = [...document.querySelectorAll(".tab")];
const targetOf = (address) => document.getElementById(decodeURIComponent(address.slice(1)));

function showTab() {
  const target = targetOf(location.hash);
  const shown = target?.closest(".tab") ?? tabs[0];
  for (const tab of tabs) {
    tab.hidden = tab !== shown;
    document.querySelector(`.tabs [href="#${tab.id}"]`).ariaCurrent = tab === shown ? "page" : null;
  }
  if (target === shown) scrollTo(0, 0);
  else target?.scrollIntoView();
}
addEventListener("hashchange", showTab);
showTab();

function copyOf(rule) {
  const copy = rule.cloneNode(true);
  for (const one of copy.querySelectorAll(".peek")) one.remove();
  for (const one of [copy, ...copy.querySelectorAll("[id], [aria-expanded]")]) {
    one.removeAttribute("id");
    one.removeAttribute("aria-expanded");
  }
  copy.hidden = false;
  if (rule.tagName !== "TBODY") return copy;
  const headings = [...rule.parentNode.tHead.rows[0].cells].map((one) => element("th", one.textContent));
  return element("table", element("thead", element("tr", ...headings)), copy);
}

const open = new WeakMap();

function togglePeek(link, rule) {
  link.ariaExpanded = String(!open.has(link));
  if (open.has(link)) {
    open.get(link).remove();
    return open.delete(link);
  }
  const close = element("button", document.body.dataset.close);
  close.addEventListener("click", () => togglePeek(link, rule));
  const there = Object.assign(element("a", document.body.dataset.go), { href: link.hash, className: "there" });
  const peek = Object.assign(element("div", copyOf(rule), element("footer", there, close)), { className: "peek" });
  const line = link.closest("p, li, dl, h2, .table");
  if (line.tagName === "LI") line.insertBefore(peek, line.querySelector(":scope > :is(ul, ol, .table)"));
  else line.after(peek);
  open.set(link, peek);
  peek.scrollIntoView({ block: "nearest" });
}

document.querySelector("main").addEventListener("click", (event) => {
  const link = event.target.closest("a:not(.there)");
  const rule = link && targetOf(link.hash);
  if (!rule?.matches("section, .rule, li, tbody")) return;
  event.preventDefault();
  togglePeek(link, rule);
});

// What is kept goes with the sheet as it was printed, so a page with other figures starts afresh.
const inputsOf = (field) => field.elements ? [...field.elements].filter((one) => one.tagName === "INPUT") : [field];
const stateOf = (one) => one.type === "checkbox" ? one.checked : one.value;
const keyOf = (field) => JSON.stringify(
  [document.title, field.name, inputsOf(field).map((one) => one.type === "checkbox" ? one.defaultChecked : one.defaultValue)],
);

function showCount(field) {
  const boxes = [...field.querySelectorAll("[type=checkbox]")];
  const ticked = boxes.filter((one) => one.checked).length;
  if (field.matches(".bar") && boxes.length) {
    field.querySelector("output").value = `${"countsDown" in field.dataset ? boxes.length - ticked : ticked}/${boxes.length}`;
  }
}

function keep(field) {
  try {
    localStorage.setItem(keyOf(field), JSON.stringify(inputsOf(field).map(stateOf)));
  } catch {
    if (!document.querySelector("[role=alert]")) field.after(Object.assign(element("p", document.body.dataset.notKept), { role: "alert" }));
  }
}

function kept(field) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(field))) ?? [];
  } catch {
    return [];
  }
}

for (const field of document.querySelectorAll(".tab [name]")) {
  const inputs = inputsOf(field);
  kept(field).forEach((state, at) => { inputs[at][typeof state === "boolean" ? "checked" : "value"] = state; });
  showCount(field);
  field.addEventListener("change", ({ target }) => {
    // A bar fills from its start, so one tap takes a whole blow.
    const last = inputs.indexOf(target) - !target.checked;
    const wasLast = inputs.slice(last + 2).every((one) => !one.checked);
    if (field.matches(".bar")) inputs.forEach((one, at) => { one.checked = at <= last + !(target.checked || wasLast); });
    showCount(field);
    keep(field);
  });
}
