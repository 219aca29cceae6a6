// Carries the YAML that is typed to the server's draft, one edit at a time.

import { api, desk, setState } from "./api.js";
import { forThisTab } from "./memory.js";

const PAUSE_MS = 250;
const PREFIX = "unsent ";

/** The titles of the open pack's rules that have an edit which the server has not taken. */
export function unsentTitles() {
  const keys = forThisTab.keys().filter((key) => key.startsWith(PREFIX));
  const own = keys.filter((key) => JSON.parse(key.slice(PREFIX.length)).opening === desk.state.opening);
  return own.map((key) => JSON.parse(forThisTab.get(key)).title);
}

/**
 * `rule` is the server's last word on the rule. `onsent` gets each newer one, and `onrefused` each
 * failure. An edit waits in the tab's storage until it is taken, so that a reload cannot lose it.
 */
export function syncing(about, rule, { onsent, onrefused }) {
  const storageKey = PREFIX + JSON.stringify(about);
  let [waiting, timer, queue] = [null, 0, Promise.resolve()];
  const whole = (edit) => ({ version: sync.rule.version, basis: sync.basis, title: sync.rule.title, ...edit });
  const store = (edit) => forThisTab.set(storageKey, JSON.stringify(whole(edit)));

  async function sendWaiting() {
    const edit = waiting;
    if (!edit) return;
    waiting = null;
    try {
      sync.rule = await api("rule/edit", { ...about, ...whole(edit) });
      sync.basis = edit.yaml;
      if (waiting) store(waiting);
      else sync.forget();
      onsent(sync.rule);
      setState(sync.rule.state);
    } catch (error) {
      // What the server never judged goes again with the next flush.
      if (error.gone) sync.forget();
      else if (!error.theirs && !error.diagnostics) waiting ??= edit;
      onrefused(error, edit);
    }
    desk.dispatchEvent(new Event("sent"));
  }

  const sync = {
    rule,
    /** The YAML that the text being typed was made from. */
    basis: undefined,
    /** What was typed here and never taken, if anything. */
    unsent: () => JSON.parse(forThisTab.get(storageKey)),
    forget() {
      waiting = null;
      forThisTab.remove(storageKey);
    },
    send(edit) {
      store((waiting = edit));
      clearTimeout(timer);
      timer = setTimeout(sync.flush, PAUSE_MS);
    },
    flush: () => (queue = queue.then(sendWaiting)),
  };
  desk.pending = sync.flush;
  return sync;
}
