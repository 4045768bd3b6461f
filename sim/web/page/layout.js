// Chooses how the page is laid out, and sizes the screen to its room.

import { byId } from "./elements.js";
import { notify } from "./notices.js";

const { body, documentElement } = document;
const touch = matchMedia("(pointer: coarse)");
const MIN_DESK_WIDTH = 700;
const MIN_DESK_HEIGHT = 500;
// The picture may be this much smaller than its room, so that all its pixels are of one size.
const MAX_SHRINK = 0.85;

export function watchLayout() {
  chooseLayout();
  body.toggleAttribute("data-has-keys", !touch.matches);
  addEventListener("keydown", () => body.toggleAttribute("data-has-keys", true), { once: true });
  addEventListener("resize", chooseLayout);
  document.addEventListener("fullscreenchange", chooseLayout);
  new ResizeObserver(sizeScreen).observe(byId("room"));

  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else
      documentElement.requestFullscreen().catch(() => notify("The browser refused full screen."));
  };
}

// On a `desk` the handheld lies on the page. If `tall` or `wide`, the page is the handheld.
function chooseLayout() {
  const isSmall = innerWidth < MIN_DESK_WIDTH || innerHeight < MIN_DESK_HEIGHT;
  if (touch.matches || isSmall) {
    body.dataset.layout = innerWidth > innerHeight ? "wide" : "tall";
  } else {
    body.dataset.layout = document.fullscreenElement ? "cinema" : "desk";
  }
  sizeScreen();
}

// The styles make #room as large as the screen may be.
function sizeScreen() {
  const room = byId("room").getBoundingClientRect();
  const { width, height } = byId("screen");
  const scale = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  const whole = Math.floor(scale);
  const chosen = whole >= MAX_SHRINK * scale ? whole : Math.floor(scale * width) / width;
  body.style.setProperty("--pixel", `${chosen / devicePixelRatio}px`);
}
