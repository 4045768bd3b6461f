// Chooses how the page is laid out, and sizes the screen so that its pixels are sharp.

import { byId } from "./elements.js";

const { body, documentElement } = document;
const touch = matchMedia("(pointer: coarse)");
const MIN_DESK_WIDTH = 700;
const MIN_DESK_HEIGHT = 500;

export function watchLayout() {
  chooseLayout();
  addEventListener("resize", chooseLayout);
  document.addEventListener("fullscreenchange", chooseLayout);
  new ResizeObserver(sizeScreen).observe(byId("room"));

  const button = byId("full-screen");
  button.hidden = !document.fullscreenEnabled;
  button.onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen();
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

// The styles make #room as large as the screen may be. Each of its pixels gets whole device pixels.
function sizeScreen() {
  const room = byId("room").getBoundingClientRect();
  const { width, height } = byId("screen");
  const scale = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  body.style.setProperty("--pixel", `${Math.max(1, Math.floor(scale)) / devicePixelRatio}px`);
}
