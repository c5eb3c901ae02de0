// Breaks a centred SVG text into lines, which SVG does not do by itself. The lines keep the text's middle.
import { rect, svg } from "./page.js";

const LEADING = 1.08; // ems
const MOST_LINES = 3;

// The lines of a text whose box is wider than `room`, and their box. It is null if the text cannot be broken.
export function wrapped(text, box, room, em) {
  const words = text.textContent;
  const pixels = box.width / text.getComputedTextLength();
  const widthOf = ({ from, to }) => text.getSubStringLength(from, to - from) * pixels;
  const lines = [];
  for (const { index: from, 0: word } of words.matchAll(/\S+(?: ·)?/g)) {
    const [last, to] = [lines.at(-1), from + word.length];
    if (last && (lines.length === MOST_LINES || widthOf({ ...last, to }) <= room)) last.to = to;
    else lines.push({ from, to });
  }
  if (lines.length < 2) return null;
  const [width, height] = [Math.max(...lines.map(widthOf)), box.height + (lines.length - 1) * LEADING * em];
  return {
    lines: lines.map(({ from, to }) => words.slice(from, to)),
    box: rect(box.left + (box.width - width) / 2, box.top + (box.height - height) / 2, width, height),
  };
}

export function unwrap(text) {
  if (text.matches("text") && text.firstElementChild) text.textContent = [...text.children].map((line) => line.textContent).join(" ");
}

export function wrap(text, lines) {
  const x = text.getAttribute("x") ?? 0;
  const down = (index) => `${index ? LEADING : ((1 - lines.length) * LEADING) / 2}em`;
  text.replaceChildren(...lines.map((line, index) => svg("tspan", { x, dy: down(index) }, line)));
}
