// The answer that ends a game brings only the result. The rest of the debrief is fetched while its events play.
import { on, table } from "./page.js";

on("swapped", async () => {
  const brief = table.querySelector("#result[data-load]");
  const response = brief && (await fetch(brief.dataset.load, { headers: { "X-Fragment": "1" } }).catch(() => null));
  if (!response?.ok) return;
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  const whole = content.querySelector("#result");
  // The buttons stay, since one may have the focus or be half pressed.
  const [buttons, parts] = [brief.querySelector(".row"), [...whole.children]];
  const place = parts.indexOf(whole.querySelector(".row"));
  while (buttons.previousSibling) buttons.previousSibling.remove();
  buttons.before(...parts.slice(0, place));
  buttons.after(...parts.slice(place + 1));
  brief.className = whole.className;
  delete brief.dataset.load;
});
