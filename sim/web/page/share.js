// The Share dialog.

import { byId } from "./elements.js";
import { addressOf, button, copyButton, downloadButton, linkField, row } from "./rows.js";

const THE_GAME = {
  kind: "game",
  title: "Ricochet itself",
  note: "From the title screen.",
  link: "",
};

export function openShare(ask) {
  const offers = ask("offers");
  byId("share-hint").hidden = offers.length > 0;
  byId("offers").replaceChildren(...[...offers, THE_GAME].map(offerRow));
  byId("share").showModal();
}

function offerRow({ kind, title, note, link, file }) {
  const hasLink = link !== undefined;
  const copy = hasLink && copyButton("Copy link", link);
  // A share sheet that is dismissed counts as an error.
  const send = () => navigator.share({ title: "Ricochet", url: addressOf(link) }).catch(() => {});
  const sendButton = hasLink && navigator.share && button("Send", send);
  const element = row(title, note, [copy, sendButton, downloadButton(file)]);
  element.dataset.kind = kind;
  if (hasLink) {
    copy.classList.add("gold");
    element.append(linkField(link));
  }
  return element;
}
