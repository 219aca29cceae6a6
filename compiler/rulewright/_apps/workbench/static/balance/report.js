// The balance report, filling in as its fights are played.

import { job } from "../api.js";
import { button, el, fill, problems } from "../dom.js";
import { bar, say, timedJob } from "./parts.js";

function claim(line, { id, is_a_chart }) {
  if (!line.command) return el("p", line.text);
  const told = is_a_chart ? el(".figure", el("span", line.text), bar(line.figure, id === "encounters" ? 0 : -1, 1), el("small", line.figure_in_words)) : line.text;
  const file = el("a", { href: `data:text/yaml,${encodeURIComponent(line.scenario)}`, download: line.file }, line.file);
  return el("details", { class: is_a_chart && "charted" }, el("summary", told), el("p", say("report.repeat"), " ", file), el("pre", line.command));
}

export function reportPart(_, __, signal) {
  const result = el(".stack.report");
  const sections = (answers) => answers.map((one) => el("section", el("h2", one.title), one.lead && el("p.quiet", one.lead), one.lines.map((line) => claim(line, one))));
  const download = () => job("balance.page", {}, say("report.download")).catch((error) => result.prepend(...problems(error)));
  const ondone = ({ answers }) => fill(result, el(".row", button(say("report.download"), download)), sections(answers));
  const { controls, place } = timedJob("report", signal, { onpart: (answers) => fill(result, sections(answers)), ondone, result });
  return [el(".choices", controls), place, result];
}
