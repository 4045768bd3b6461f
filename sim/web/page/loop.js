// Runs the game at sixty ticks a second, whatever the display's own rate.

import { watchForAbsence } from "./away.js";
import { byId, isDialogOpen } from "./elements.js";
import { pollGamepads } from "./gamepads.js";
import { listen } from "./input.js";
import { Keys } from "./keys.js";
import { notify, showFailure, showStorageTrouble } from "./notices.js";
import { withBuffer } from "./python.js";
import { showParts, showPixels } from "./screen.js";
import { Sound } from "./sound.js";
import { showSaveTaken } from "./tabs.js";

const TICK_MS = 1000 / 60;
// The time lost in a longer frame is written off, as on the handheld.
const MAX_TICKS_PER_FRAME = 4;
// Frames come a little early and late. With this much in hand, each still gets exactly one tick.
const SLACK_MS = TICK_MS / 2;

export class Loop {
  // How many frames have shown a new tick, which the benchmark reads.
  frames = 0;
  #page;
  #game;
  #controls;
  #keys;
  #showMode;
  #owedMs = SLACK_MS;
  #lastFrameAt = 0;
  #isBehindDialog = false;
  #hasSave = true;

  // `showMode` is told in each frame what is being played.
  constructor({ page, ask }, showMode) {
    this.#showMode = showMode;
    this.#page = page;
    this.#game = page.game;
    this.#controls = this.#game.controls;
    this.sound = new Sound(page.sample_rate);
    listen(this.#controls);
    this.#keys = new Keys(ask);
    // A finger allows sound only as it lifts.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend", "click"]) {
      addEventListener(type, this.#wakeSound);
    }
    document.addEventListener("visibilitychange", () => document.hidden && this.#hide());
    addEventListener("pagehide", () => this.#game.stop());
    // The browser has brought back a page whose game had been stopped.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  run() {
    watchForAbsence(() => this.#controls.step_away());
    this.#tick();
    this.#show();
    requestAnimationFrame(this.#frame);
  }

  // Saves, and stops for good, since another tab has the save from now on.
  giveUpSave() {
    this.#hasSave = false;
    showSaveTaken(JSON.parse(this.#page.give_up_save()));
  }

  #hide() {
    this.#game.save_now();
    this.sound.pause();
  }

  #wakeSound = () => this.sound.wake();

  #frame = (now) => {
    if (!this.#hasSave) return;
    try {
      this.#advance(now);
      requestAnimationFrame(this.#frame);
    } catch (error) {
      showFailure("Ricochet has stopped", "Reload the page. Your last save is safe.", error);
    }
  };

  #advance(now) {
    this.#owedMs += now - this.#lastFrameAt;
    this.#lastFrameAt = now;
    if (isDialogOpen() && !this.#isBehindDialog) this.#controls.step_away();
    this.#isBehindDialog = isDialogOpen();
    if (!this.#isBehindDialog) pollGamepads(this.#controls, this.#wakeSound);
    let ticks = Math.floor(this.#owedMs / TICK_MS);
    this.#owedMs -= ticks * TICK_MS;
    if (ticks > MAX_TICKS_PER_FRAME) [ticks, this.#owedMs] = [1, SLACK_MS];
    if (this.#isBehindDialog || document.hidden) {
      this.sound.pause();
    } else if (ticks) {
      while (ticks--) this.#tick();
      this.#show();
    }
  }

  #tick() {
    const samples = this.#game.tick(this.sound.samplesWanted());
    withBuffer(samples, "i16", (data) => this.sound.play(data));
  }

  #show() {
    this.frames++;
    withBuffer(this.#game.pixels(), "u16", showPixels);
    const state = JSON.parse(this.#game.state());
    showParts(state);
    this.#keys.follow(state.seats);
    state.notes.forEach(notify);
    if (state.superseded) this.giveUpSave();
    const isSkipping = state.skipped !== null;
    if (isSkipping) {
      byId("progress").value = state.skipped;
      byId("loading-text").textContent = "Winding forward";
    }
    reveal("loading", isSkipping);
    reveal("ended", state.over);
    showStorageTrouble(state.unstored);
    this.#showMode(state.mode);
    if (document.body.dataset.screen !== state.screen) document.body.dataset.screen = state.screen;
  }
}

function reveal(id, isShown) {
  if (byId(id).hidden === isShown) byId(id).hidden = !isShown;
}
