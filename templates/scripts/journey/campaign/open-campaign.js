// The campaign that is open on a procedure's page. Every change to it is saved at once.

import { freshId } from "../../common/ids.js";
import { showNotice } from "../../core/dom.js";
import { say } from "../../core/strings.js";
import { fitState } from "../engine/state.js";
import { CampaignStore } from "../storage/store.js";
import { canRedo, lastDeedStart, stepsUndone, withRedo, withUndo } from "./history.js";

/** @import { Rules } from "../engine/rules.js" */
/** @import { State } from "../engine/state.js" */
/** @import { Campaign, Episode, WholeCampaign } from "../storage/format.js" */
/** @import { JourneyDraft } from "../views/form/drafts.js" */

const MANY_TURNS = 12;

export class OpenCampaign {
  /**
   * @param {Rules} rules
   * @param {() => void} draw
   */
  constructor(rules, draw) {
    this.rules = rules;
    this.draw = draw;
    this.store = new CampaignStore(rules.campaigns);
    /** @type {Campaign | undefined} */
    this.campaign = undefined;
    /** @type {JourneyDraft | undefined} A form that is open. */
    this.draft = undefined;
    /** @type {HTMLElement | undefined} It says that the last step was refused. */
    this.refusal = undefined;
    this.read();
    // An open form is left alone: saving it finds the conflict.
    this.store.stored.watch(() => {
      this.store.refresh();
      if (!this.draft || !this.campaign) this.reopen();
    });
  }

  /** The open episode, unless it is played under other rules. */
  get episode() {
    return this.campaign?.open.rules === this.rules.id ? this.campaign.open : undefined;
  }

  get current() {
    return /** @type {Episode} */ (this.episode);
  }

  read() {
    const campaign = (this.campaign = this.store.current);
    if (!campaign || !this.episode) return;
    const state = fitState(this.rules, campaign.open.state);
    this.campaign = { ...campaign, open: { ...campaign.open, state } };
  }

  reopen() {
    this.draft = undefined;
    this.read();
    this.draw();
  }

  /** @param {string} id */
  open(id) {
    this.store.open(id);
    this.reopen();
  }

  /** @param {Partial<Campaign>} changes */
  save(changes) {
    this.refusal?.remove();
    if (!this.store.save({ .../** @type {Campaign} */ (this.campaign), ...changes })) {
      this.refusal = showNotice(say("journey.changed_elsewhere"));
    }
    this.reopen();
  }

  /** @param {Partial<Episode>} changes */
  change(changes) {
    this.save({ open: { ...this.current, ...changes } });
  }

  /**
   * Going on another way ends Redo. If a day or more was undone, it is kept as its own campaign.
   * @param {Partial<Campaign>} changes
   */
  goOn(changes, keepsUndone = true) {
    const { rules, store } = this;
    let whole = /** @type {Campaign} */ (this.campaign);
    if (keepsUndone && stepsUndone(whole) >= Math.max(2, rules.watches.length || MANY_TURNS)) {
      while (canRedo(whole)) whole = withRedo(store, whole);
      store.save({ ...whole, id: freshId(), name: say("journey.undone_name", whole) });
    }
    this.save({ ...changes, ahead: [] });
  }

  /**
   * @param {string} name
   * @param {State} state
   */
  startCampaign(name, state) {
    const open = unplayed(this.rules, state);
    this.add({ name, typed: false, open, past: [], ahead: [], places: {} });
  }

  /** @param {State} state */
  startEpisode(state) {
    const { open, past } = /** @type {Campaign} */ (this.campaign);
    const next = { ...unplayed(this.rules, state), habits: this.episode?.habits ?? {} };
    this.goOn({ past: [...past, this.store.close(open)], open: next });
  }

  /** @param {Omit<WholeCampaign, "id" | "stamp">} campaign It is always kept beside the others. */
  add(campaign) {
    const past = campaign.past.map((episode) => this.store.close(episode));
    this.store.save({ ...campaign, past, id: freshId(), stamp: "" });
    this.reopen();
  }

  /** @returns {WholeCampaign} */
  whole() {
    const campaign = /** @type {Campaign} */ (this.campaign);
    return { ...campaign, past: [...this.store.episodes(campaign.past).values()] };
  }

  remove() {
    if (this.campaign) this.store.remove(this.campaign.id);
    this.reopen();
  }

  /** @param {number} index This entry of the log is undone, with all after it. */
  undo(index) {
    this.change(withUndo(this.current, index));
  }

  /** With nothing left in the log, it takes back the setting out. */
  undoLast() {
    const { open, past, ahead } = /** @type {Campaign} */ (this.campaign);
    if (open.log.length) return this.undo(lastDeedStart(open.log));
    const [earlier] = this.store.episodes(past.slice(-1)).values();
    if (earlier) this.save({ open: earlier, past: past.slice(0, -1), ahead: [...ahead, open] });
  }

  redo() {
    this.save(withRedo(this.store, /** @type {Campaign} */ (this.campaign)));
  }

  /**
   * @param {number} index Of an entry in the log.
   * @param {string} note
   * @param {string} [id] Of a closed episode, which is replaced by a copy with the note.
   */
  annotate(index, note, id) {
    const { store } = this;
    const { open, past } = /** @type {Campaign} */ (this.campaign);
    const episode = id ? store.episodes([id]).get(id) : open;
    if (!episode) return;
    const noted = { ...episode, log: episode.log.with(index, { ...episode.log[index], note }) };
    this.save(id ? { past: past.with(past.indexOf(id), store.close(noted)) } : { open: noted });
  }
}

/**
 * @param {Rules} rules
 * @param {State} state
 * @returns {Episode}
 */
function unplayed(rules, state) {
  return { rules: rules.id, state, log: [], undone: [], attempt: null, habits: {} };
}
