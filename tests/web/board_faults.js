// What is wrong with the board as it is laid out, how many labels it shows, and how many counters must be large.
() => {
  const faults = [];
  const frame = document.querySelector(".frame:not([hidden])");
  const room = frame.querySelector(".canvas .board").getBoundingClientRect();
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const inView = ({ left, top, right, bottom }) => left >= room.left && right <= room.right && top >= room.top && bottom <= Math.min(room.bottom, innerHeight);
  const texts = [...frame.querySelectorAll(".canvas text")].filter((text) => getComputedStyle(text).visibility === "visible");
  const labels = texts.map((text) => [text, text.getBoundingClientRect()]).filter(([, box]) => box.width);
  labels.forEach(([text, box], index) => {
    const { a, b } = text.getScreenCTM();
    const pixels = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
    if (pixels < 11) faults.push(`"${text.textContent}" is ${pixels} px`);
    for (const [other, its] of labels.slice(0, index)) {
      if (meet(box, its)) faults.push(`"${text.textContent}" covers "${other.textContent}"`);
    }
  });
  const shot = [...frame.querySelectorAll(".standing .shot")];
  for (const figure of shot) if (!texts.includes(figure.querySelector("text"))) faults.push("a chance is hidden");
  const targets = shot.map((figure) => frame.querySelector(`.canvas .counter[data-id="${figure.dataset.for}"]`));
  const keys = [...frame.querySelectorAll(".canvas .counter:is(.subject, .pickable)"), ...targets];
  for (const counter of keys) {
    const face = counter.querySelector(".face").getBoundingClientRect();
    if (face.width < 44 || !inView(face)) faults.push(`${counter.dataset.id} is ${face.width} px, at ${face.left}, ${face.top}`);
  }
  // Hiding a label keeps it off the others, so those that a player needs must be seen to show.
  const needed = "[data-tile] .label, [data-tile].wanted .marks, .scenic .label, .board:not(.gridded) .counter.key .name, .subject .name";
  for (const label of frame.querySelectorAll(`.canvas :is(${needed})`)) {
    if (!texts.includes(label) && inView(label.getBoundingClientRect())) faults.push(`"${label.textContent}" is hidden`);
  }
  const faces = [...frame.querySelectorAll(".canvas .counter .face")].map((face) => face.getBoundingClientRect());
  for (const [text, box] of labels.filter(([each]) => each.closest(".status, .event"))) {
    const covers = ({ x, y, width, height }) => meet(box, new DOMRect(x + width * 0.3, y + height * 0.3, width * 0.4, height * 0.2));
    if (faces.some(covers)) faults.push(`"${text.textContent}" covers a face`);
  }
  for (const ghost of frame.querySelectorAll(".board:not(.gridded) .ghost .face")) {
    if (faces.some((face) => meet(face, ghost.getBoundingClientRect()))) faults.push("a ghost stands on a counter");
  }
  const card = document.querySelector(".unit-card");
  if (frame.querySelector(".counter.subject") && !(card?.getBoundingClientRect().bottom <= innerHeight)) faults.push("the card is out of view");
  if (card && (card.scrollHeight > card.clientHeight + 1 || !card.querySelector("h3").textContent)) faults.push("the card is cut short");
  for (const button of document.querySelectorAll("[data-zoom], [data-frame]")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    if (document.elementFromPoint(x + width / 2, y + height / 2) !== button) faults.push(`"${button.ariaLabel}" cannot be pressed`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return [faults, labels.length, keys.length];
}
