// All the ways in which a player can be taken from the game, other than a dialog or a lost gamepad.

// A phone is turned, or the browser's own full screen comes or goes.
const UPHEAVALS = ["(orientation: portrait)", "(display-mode: fullscreen)"];

export function watchForAbsence(stepAway) {
  addEventListener("blur", stepAway);
  document.addEventListener("visibilitychange", stepAway);
  document.addEventListener("fullscreenchange", stepAway);
  for (const query of UPHEAVALS) matchMedia(query).addEventListener("change", stepAway);
  if (!document.hasFocus()) stepAway();
}
