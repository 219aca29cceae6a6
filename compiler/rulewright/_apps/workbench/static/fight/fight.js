// The Fight view: the set-up, or the fight that is on the table.

import { api } from "../api.js";
import { el, fill, useStyles } from "../dom.js";
import { say } from "./controls.js";
import { ignoreSecondClicks } from "./clicks.js";
import { showFight } from "./match.js";
import { showSetup } from "./setup.js";

useStyles("fight/fight.css");

export async function show(container, place) {
  ignoreSecondClicks(container);
  fill(container, el("p.empty", { role: "status" }, say("loading")));
  const opened = await api("table/open");
  if (!container.isConnected) return;
  if (opened.fight && place[1] !== "setup") return showFight(container, opened.fight_stock, opened.fight);
  showSetup(container, opened, (fight) => {
    history.replaceState(null, "", "#fight");
    showFight(container, opened.stock, fight);
  });
}
