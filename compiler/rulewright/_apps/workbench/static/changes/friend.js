// A friend's homebrew, as changes to tick.

import { api, job, refresh } from "../api.js";
import { base64Of, button, el, fill, problems, toast } from "../dom.js";
import { card, dropZone, lines, say } from "./cards.js";

export async function friendPanel() {
  const [result, trouble] = [el(".stack"), el("div", { role: "alert" })];
  const zone = dropZone(say("friend.drop"), say("friend.choose"), null, read);

  async function read(file) {
    fill(trouble);
    fill(result);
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
    const offers = await api("friend.offers");
    zone.hidden = Boolean(offers);
    fill(result, offers && form(offers));
  }

  async function forget() {
    await api("friend.forget");
    fill(trouble);
    await draw();
    zone.querySelector("button").focus();
  }

  function form({ name, cards, revision }) {
    async function onsubmit(event) {
      event.preventDefault();
      const choices = Object.fromEntries(new FormData(event.target));
      try {
        toast(say("friend.taken", await api("friend.take", { choices, revision })));
        await refresh();
        location.hash = "changes";
      } catch (error) {
        fill(trouble, problems(error));
        await draw();
      }
    }
    const isOpen = cards.some((one) => one.parts.some(({ state }) => state === "new" || state === "clash"));
    return el(
      "form.stack",
      { onsubmit },
      el("h3", { tabindex: -1 }, say("friend.from", { name })),
      cards.map((one) => card(one, offer, false)),
      !isOpen && el("p.notice", say("friend.nothing")),
      el(".row.end", button(say("dismiss"), forget), isOpen && el("button.primary", say("friend.take"))),
    );
  }

  await draw().catch((error) => fill(trouble, problems(error)));
  const heading = [el("h2", say("friend.title")), el("p.quiet", say("friend.lead"))];
  return el("section.card.stack", heading, zone, trouble, result);
}

function offer({ id, state, lines: theirs, mine }) {
  if (state === "clash") {
    const side = (value, texts) =>
      el(
        "label.side",
        el("input", { type: "radio", name: id, value, required: true }),
        el("b", say(`friend.${value}`)),
        lines(texts),
      );
    const legend = el("legend", el("span.badge.error", say("friend.clash")));
    return el("li", el("fieldset.clash", legend, side("mine", mine), side("theirs", theirs)));
  }
  const isNew = state === "new";
  const tick = el("input", { type: "checkbox", name: id, value: "theirs", checked: isNew, disabled: !isNew });
  return el("li", el("label.row", tick, lines(theirs), !isNew && el("span.badge", say(`friend.${state}`))));
}
