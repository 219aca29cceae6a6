// The Fight view: the set-up, or the fight that is on the table.

import { api } from "./api.js";
import { el, fill, useStyles } from "./dom.js";
import { say } from "./table_controls.js";
import { showFight } from "./table_fight.js";
import { showSetup } from "./table_setup.js";

useStyles("table.css");

export async function show(container, place) {
  fill(container, el("p.empty", { role: "status" }, say("loading")));
  const opened = await api("table/open");
  if (!container.isConnected) return;
  if (opened.fight && place[1] !== "setup") return showFight(container, opened.fight_stock, opened.fight);
  showSetup(container, opened, (fight) => {
    history.replaceState(null, "", "#fight");
    showFight(container, opened.stock, fight);
  });
}
