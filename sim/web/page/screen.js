// Paints the handheld: its screen, its lights and its buttons.

import { byId } from "./elements.js";

const canvas = byId("screen");
const context = canvas.getContext("2d", { alpha: false });
const image = context.createImageData(canvas.width, canvas.height);
const imagePixels = new Uint32Array(image.data.buffer);
const buttons = document.querySelectorAll("[data-button]");
const lights = byId("lights").children;
// A NeoPixel at this level, a sixth of its power, already dazzles.
const DAZZLING = 40;
// The game starts with its backlight a little down, for the battery. That shows the true colours.
const USUAL_BACKLIGHT = 0.867;

const RGBA_BY_RGB565 = Uint32Array.from({ length: 1 << 16 }, (_, colour) => {
  const red = ((colour >> 11) * 255) / 31;
  const green = (((colour >> 5) & 63) * 255) / 63;
  const blue = ((colour & 31) * 255) / 31;
  return (255 << 24) | (blue << 16) | (green << 8) | red;
});

let shown = {};

export function showPixels(rgb565) {
  for (let index = 0; index < rgb565.length; index++) {
    imagePixels[index] = RGBA_BY_RGB565[rgb565[index]];
  }
  context.putImageData(image, 0, 0);
}

function showBacklight(level) {
  const percent = Math.round((100 * level) / USUAL_BACKLIGHT);
  // Any filter takes time in every frame, even one that changes nothing.
  canvas.style.filter = percent === 100 ? "" : `brightness(${percent}%)`;
}

// Touches only what has changed, since each change makes the browser paint again.
export function showParts(state) {
  if (state.backlight !== shown.backlight) showBacklight(state.backlight);
  if (state.held !== shown.held) {
    const held = state.held.split("+");
    for (const button of buttons) {
      button.classList.toggle("held", held.includes(button.dataset.button));
    }
  }
  state.lights.forEach((colour, index) => {
    if (`${colour}` !== `${shown.lights?.[index]}`) showLight(lights[index], colour);
  });
  shown = state;
}

function showLight(light, colour) {
  const level = Math.max(...colour);
  const hue = colour.map((channel) => Math.round((channel * 255) / (level || 1)));
  light.style.color = `rgb(${hue.join(" ")} / ${Math.min(1, (level / DAZZLING) ** 0.4)})`;
}
