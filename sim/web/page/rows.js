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
  element.onclick = () => click(element);
  return element;
}

export const downloadButton = (file) => file && button("Download", () => download(file));

// It acts only at a second click.
export function cautiousButton(label, question, act) {
  return button(label, (element) => {
    if (element.textContent === question) act();
    element.textContent = question;
    element.classList.add("danger");
  });
}

export function addressOf(link) {
  return location.href.split("#")[0] + (link ? `#${link}` : "");
}

// If the browser keeps the clipboard to itself, the link is shown, to be copied by hand.
export function copyButton(label, link) {
  return button(label, async (element) => {
    try {
      await navigator.clipboard.writeText(addressOf(link));
      element.textContent = "Copied";
      setTimeout(() => element.replaceChildren(label), ANSWER_MS);
    } catch {
      const place = element.closest(".row");
      (place.querySelector("input") ?? place.appendChild(linkField(link))).select();
    }
  });
}

export function linkField(link) {
  const field = document.createElement("input");
  field.readOnly = true;
  field.value = addressOf(link);
  field.ariaLabel = "Link";
  field.onfocus = () => field.select();
  return field;
}
