// Lists the unsaved work that other tabs and earlier visits left, each with buttons to take it up or throw it away.
const MOST_SHOWN = 3;

export function offerDrafts(list, draft, takeUp) {
  const again = () => offerDrafts(list, draft, takeUp);
  const lines = draft.leftElsewhere().slice(0, MOST_SHOWN).map((other) => {
    const when = new Date(other.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const line = document.createElement("li");
    line.append(
      Object.assign(document.createElement("span"), { textContent: `Not saved: ${other.title}, ${when}` }),
      button("Carry on with it", () => takeUp(other).then(again)),
      button("Discard", () => {
        if (confirm(`Discard the unsaved work on ${other.title}?`)) draft.discard(other);
        again();
      }),
    );
    return line;
  });
  list.replaceChildren(...lines);
}

function button(textContent, onclick) {
  return Object.assign(document.createElement("button"), { type: "button", textContent, onclick });
}
