// What is wrong with the board as it is laid out, and how many labels it shows.
() => {
  const faults = [];
  const frame = document.querySelector(".frame:not([hidden])");
  const room = frame.querySelector(".canvas .board").getBoundingClientRect();
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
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
  for (const counter of [...frame.querySelectorAll(".canvas .counter:is(.subject, .pickable)"), ...targets]) {
    const { left, top, right, bottom, width } = counter.querySelector(".face").getBoundingClientRect();
    const inside = left >= room.left && right <= room.right && top >= room.top && bottom <= Math.min(room.bottom, innerHeight);
    if (width < 44 || !inside) faults.push(`${counter.dataset.id} is ${width} px, at ${left}, ${top}`);
  }
  const card = document.querySelector(".unit-card")?.getBoundingClientRect();
  if (frame.querySelector(".counter.subject") && !(card?.bottom <= innerHeight)) faults.push("the card is out of view");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page is too wide");
  return [faults, labels.length];
}
