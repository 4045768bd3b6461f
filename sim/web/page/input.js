// Hands keys, fingers and the pointer to runtime/controls.py.

import { byId, isDialogOpen } from "./elements.js";
import { notify } from "./notices.js";

// Clockwise from the right, an eighth of a turn each.
const DIRECTIONS = "RIGHT DOWN+RIGHT DOWN DOWN+LEFT LEFT UP+LEFT UP UP+RIGHT".split(" ");
// These three are shares of a control's radius. A thumb may land well outside it.
const PAD_DEAD_ZONE = 0.2;
const PAD_REACH = 1.4;
const BUTTON_REACH = 1.6;
const RIGHT_MOUSE_BUTTON = 2;
const A_KEY_HINT = "The game's A button is the X key, or Space. Esc pauses.";

export function listen(controls) {
  listenToKeys(controls);
  listenToFingers(controls);
  listenToScreen(controls.screen);
}

// Keeps a phone from scrolling, zooming or selecting under a thumb. Safari ignores touch-action.
export function holdStill() {
  const stop = (event) => {
    if (event.cancelable && !event.target.closest("button")) event.preventDefault();
  };
  for (const type of ["touchstart", "touchmove", "touchend", "contextmenu"]) {
    byId("handheld").addEventListener(type, stop, { passive: false });
  }
}

function listenToKeys(controls) {
  // A phone has no keyboard, until one of its keys is pressed.
  controls.seating.has_keyboard = !matchMedia("(pointer: coarse)").matches;
  // The key A steers to the left, which surprises whoever has just been told that A fires.
  let needsHint = true;
  addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    const isShortcut = hasModifier && !event.getModifierState("AltGraph");
    const worksButton = event.target.closest?.("button") && [" ", "Enter"].includes(event.key);
    if (isDialogOpen() || isShortcut || worksButton) return;
    const text = [...event.key].length === 1 ? event.key : "";
    if (!controls.key_down(event.code, text, event.repeat)) return;
    event.preventDefault();
    // Or the next Space, which is meant to fire, would work a button that Tab has strayed to.
    document.activeElement.blur();
    const isA = text.toUpperCase() === "A" && !controls.screen.takes_text;
    if (needsHint && isA && !document.body.classList.contains("shared")) notify(A_KEY_HINT);
    if (isA || ["KeyW", "KeyS", "KeyD"].includes(event.code)) needsHint = false;
  });
  addEventListener("keyup", (event) => controls.key_up(event.code));
}

function listenToFingers(controls) {
  const handheld = byId("handheld");
  const pad = byId("pad");
  const faces = [...byId("faces").children];
  const pills = [...document.querySelectorAll(".pill")];
  // For each finger that is down, a function from where it is to the buttons that it holds.
  const fingers = new Map();

  function follow(event) {
    const buttonsAt = fingers.get(event.pointerId);
    if (buttonsAt) controls.touch(event.pointerId, buttonsAt(event));
  }

  function lift(event) {
    if (fingers.delete(event.pointerId)) controls.touch(event.pointerId, "");
  }

  // A thumb that starts on the pad steers wherever it goes. Any other can slide between A and B.
  function readerFor(event) {
    const pill = nearest(pills, event);
    if (pill) return () => pill;
    if (offset(pad, event).distance < PAD_REACH) return (at) => direction(offset(pad, at));
    return (at) => nearest(faces, at);
  }

  handheld.addEventListener("pointerdown", (event) => {
    if (event.target.closest("#glass, #mode")) return;
    fingers.set(event.pointerId, readerFor(event));
    follow(event);
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
}

function offset(element, { clientX, clientY }) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const x = (2 * (clientX - left)) / width - 1;
  const y = (2 * (clientY - top)) / height - 1;
  return { x, y, distance: Math.hypot(x, y) };
}

function direction({ x, y, distance }) {
  const turns = Math.atan2(y, x) / (2 * Math.PI);
  return distance < PAD_DEAD_ZONE ? "" : DIRECTIONS.at(Math.round(turns * DIRECTIONS.length));
}

function nearest(buttons, at) {
  const distance = (button) => offset(button, at).distance;
  const [button] = [...buttons].sort((one, other) => distance(one) - distance(other));
  return distance(button) < BUTTON_REACH ? button.dataset.button : "";
}

function listenToScreen(screen) {
  const canvas = byId("screen");
  let drawing = null;

  function pixel({ clientX, clientY }) {
    const { left, top, width } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((one) => Math.floor((one * canvas.width) / width));
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_MOUSE_BUTTON) {
      screen.open_brushes();
    } else if (drawing === null) {
      drawing = event.pointerId;
      canvas.setPointerCapture(drawing);
      screen.press(...pixel(event));
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    const hovers = drawing === null && event.pointerType === "mouse";
    if (hovers || drawing === event.pointerId) screen.move(...pixel(event));
  });
  for (const type of ["pointerup", "pointercancel"]) {
    canvas.addEventListener(type, (event) => {
      if (drawing !== event.pointerId) return;
      drawing = null;
      screen.release();
    });
  }
}
