// A friend's homebrew, as changes to tick.

import { api, desk, job, refresh } from "../api.js";
import { printedRule } from "../book/page.js";
import { base64Of, button, dialog, el, fill, problems, toast } from "../dom.js";
import { card, dropZone, keptChoices, lines, say } from "./cards.js";

export async function friendPanel() {
  const [result, trouble] = [el(".stack"), el("div", { role: "alert" })];
  const zone = dropZone(say("friend.drop"), say("friend.choose"), null, read);
  const chosen = keptChoices("friend");
  let shownRevision;

  async function read(file) {
    fill(trouble);
    fill(result);
    chosen.clear();
    try {
      const asked = { name: file.name, content: await base64Of(file) };
      if (await job("friend.read", asked, say("friend.reading"), { place: result })) {
        await draw();
        result.querySelector("h3")?.focus();
      }
    } catch (error) {
      fill(trouble, problems(error));
    }
  }

  async function draw() {
    const offers = await api("friend.offers").catch((error) => void fill(trouble, problems(error)));
    [zone.hidden, shownRevision] = [Boolean(offers), offers?.revision];
    fill(result, offers && form(offers));
  }

  async function forget() {
    await api("friend.forget");
    fill(trouble);
    await draw();
    zone.querySelector("button").focus();
  }

  function offer({ id, state, ways, lines: theirs, mine, is_a_rule, entry, my_entry }) {
    if (state === "clash") {
      const told = {
        mine: [!(entry && my_entry) && lines(mine), my_entry && printedRule(my_entry)],
        theirs: entry ? printedRule(entry) : lines(theirs),
        both: lines([say(is_a_rule ? "friend.both_rules" : "friend.both_steps")]),
      };
      const side = (value) =>
        el(
          "label.side",
          { class: value },
          el("input", { type: "radio", name: id, value, required: true, checked: chosen.get(id) === value, onchange: () => chosen.set(id, value) }),
          el("b", say(`friend.${value}`)),
          told[value],
        );
      return el("li", el("fieldset.clash", el("legend", el("span.badge.error", say("friend.clash"))), ways.map(side)));
    }
    const [isNew, onchange] = [state === "new", () => chosen.set(id, tick.checked ? "theirs" : "")];
    const tick = el("input", { type: "checkbox", name: id, value: "theirs", checked: isNew && chosen.get(id) !== "", disabled: !isNew, onchange });
    const label = el("label.row", tick, lines(theirs), !isNew && el("span.badge", say(`friend.${state}`)));
    return el("li.stack", label, entry && printedRule(entry));
  }

  function form({ name, cards, revision }) {
    const refusal = el("div", { role: "alert" });

    /** Resolves to what was taken, or to nothing if a warning has put its reader off. */
    async function take(choices, anyway) {
      try {
        return await api("friend.take", { choices, revision, anyway });
      } catch (error) {
        if (!error.breaks) throw error;
        const way = await warn(error);
        const needed = Object.fromEntries(error.needed.map(({ id }) => [id, "theirs"]));
        return way && (way === "anyway" ? take(choices, true) : take({ ...choices, ...needed }));
      }
    }

    async function onsubmit(event) {
      event.preventDefault();
      if (result.ariaBusy) return;
      result.ariaBusy = "true";
      const taken = await take(Object.fromEntries(new FormData(event.target))).catch((error) => void fill(refusal, problems(error)));
      if (!taken) {
        result.ariaBusy = null;
        return refresh();
      }
      toast(Object.entries(taken).flatMap(([key, count]) => (count ? say(`taken.${key}`, { count }) : [])).join(" "));
      shownRevision = undefined;
      await refresh();
      location.hash = "changes";
    }

    const isOpen = cards.some((one) => one.parts.some(({ ways }) => ways.length > 0));
    return el(
      "form.stack",
      { onsubmit },
      el("h3", { tabindex: -1 }, say("friend.from", { name })),
      cards.map((one) => card(one, offer, false)),
      !isOpen && el("p.notice", say("friend.nothing")),
      refusal,
      el(".row.end", button(say("dismiss"), forget), isOpen && el("button.primary", say("friend.take"))),
    );
  }

  await draw();
  const heading = [el("h2", say("friend.title")), el("p.quiet", say("friend.lead"))];
  return { node: el("section.card.stack", heading, zone, trouble, result), catchUp: () => shownRevision < desk.state.revision && draw() };
}

/** Resolves to "needed", to "anyway" or to nothing. */
function warn({ message, breaks, needed }) {
  let way;
  const choice = (one, kind) => el("button", { class: kind, onclick: () => (way = one) }, say(`friend.take_${one}`));
  const fault = (one) => el(".notice.error", one.title && el("b", `${one.title}: `), one.message);
  const names = needed.map(({ title }) => title).join(", ");
  const body = [names && el("p", say("friend.needs", { names })), el("div", breaks.map(fault))];
  return dialog({ title: message, body, actions: [choice("anyway"), names && choice("needed", "primary")], submit: () => way });
}
