// The rows of the Share and Files dialogs.

import { byId } from "./elements.js";
import { download } from "./transfer.js";

const ANSWER_MS = 2000;

export function row(title, note, buttons) {
  const element = byId("row").content.firstElementChild.cloneNode(true);
  element.querySelector("strong").textContent = title;
  element.querySelector("small").textContent = note;
  element.querySelector(".actions").append(...buttons.filter(Boolean));
  return element;
}

export function button(label, click) {
  const element = document.createElement("button");
  element.type = "button";
  element.textContent = label;
  // The second half of a double click may land on a button that the first has put there.
  element.onclick = ({ detail }) => detail < 2 && click(element);
  return element;
}

export const downloadButton = (file) => file && button("Download", () => download(file));

export function addressOf(link) {
  return location.href.split("#")[0] + (link ? `#${link}` : "");
}

// If the browser keeps the clipboard to itself, the text is shown, to be copied by hand.
export function copyButton(label, text) {
  return button(label, async (element) => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
      setTimeout(() => element.replaceChildren(label), ANSWER_MS);
    } catch {
      const place = element.closest(".row");
      (place.querySelector(".copied") ?? place.appendChild(textField(text))).select();
    }
  });
}

// It shows a link, or several lines.
export function textField(text) {
  const lines = text.split("\n").length;
  const field = document.createElement(lines > 1 ? "textarea" : "input");
  if (lines > 1) field.rows = lines;
  field.className = "copied";
  field.readOnly = true;
  field.value = text;
  field.ariaLabel = lines > 1 ? "Text to paste" : "Link";
  field.onfocus = () => field.select();
  return field;
}
