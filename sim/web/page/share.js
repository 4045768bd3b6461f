// The Share dialog.

import { byId } from "./elements.js";
import { addressOf, button, copyButton, downloadButton, row, textField } from "./rows.js";

export function openShare(ask) {
  const site = addressOf("");
  const offers = ask("offers", site);
  const game = {
    kind: "game",
    title: "Ricochet itself",
    note: "From the title screen.",
    link: site,
  };
  byId("share-hint").hidden = offers.length > 0;
  byId("offers").replaceChildren(...[...offers, game].map(offerRow));
  byId("share").showModal();
}

function offerRow({ kind, title, note, link, text, file }) {
  const copied = link ?? text;
  const copy = copied && copyButton(link ? "Copy link" : "Copy", copied);
  // A share sheet that is dismissed counts as an error.
  const send = () => navigator.share(link ? { url: link } : { text }).catch(() => {});
  const sendButton = copied && navigator.share && button("Send", send);
  const element = row(title, note, [copy, sendButton, downloadButton(file)]);
  element.dataset.kind = kind;
  element.querySelector("button").classList.add("gold");
  if (copied) element.append(textField(copied));
  return element;
}
