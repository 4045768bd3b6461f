// Hands the gamepads to runtime/controls.py.

const MAX_BUTTONS = 16;
const MAX_AXES = 10;
// These are the numbers of the gamepads that were there at the last look.
const knownPads = new Set();

// Gamepads send no events, so call this in each frame. `pressed` is called while one is held.
export function pollGamepads(controls, pressed) {
  const pads = connectedPads();
  for (const number of knownPads) {
    if (!pads.some((pad) => pad.index === number)) {
      knownPads.delete(number);
      controls.lose_gamepad(number);
    }
  }
  for (const { index, mapping, buttons, axes } of pads) {
    const held = buttons
      .slice(0, MAX_BUTTONS)
      .reduce((bits, button, number) => bits | (button.pressed << number), 0);
    if (held) pressed();
    knownPads.add(index);
    controls.gamepad(index, mapping === "standard", held, ...axes.slice(0, MAX_AXES));
  }
}

function connectedPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad?.connected);
  } catch {
    // The browser has no gamepads, or the host's Permissions-Policy forbids them.
    return [];
  }
}
