"""In the middle of every scenario, on a desk and on a phone, the board can be read and its counters can be hit."""

from sixfold.api.matches import viewpoint
from sixfold.files.documents import stock_ids
from sixfold.files.home import new_save_path
from sixfold.files.saves import SaveFile
from tests.playing import begin

SCREENS = [{"width": 1440, "height": 900}, {"width": 390, "height": 844}]
FAULTS = """() => {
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
}"""


def mid_game(scenario, answers=24):
    """The name of a save that is so many answers in, or half way through a shorter game."""
    match, given = begin(scenario, 3), []
    while match.result is None and len(given) <= answers:
        given.append((seat := viewpoint(match), match.hint(seat)))
        match.answer(*given[-1])
    with SaveFile(new_save_path("game")) as save:
        match = begin(scenario, 3, store=save)
        for answer in given[: answers if len(given) > answers else len(given) // 2]:
            match.answer(*answer)
    return save.path.stem


def test_labels_are_legible_and_apart_and_the_counters_that_matter_are_large_and_in_view(page, server):
    faults, labels = [], 0
    for scenario in stock_ids():
        page.goto(f"{server.url}/play/{mid_game(scenario)}")
        for screen in SCREENS:
            page.set_viewport_size(screen)
            page.evaluate("new Promise(requestAnimationFrame)")
            found, count = page.evaluate(FAULTS)
            faults += [f"{scenario} at {screen['width']}: {fault}" for fault in found]
            labels += count
    assert faults == []
    assert labels > 20 * len(stock_ids())
