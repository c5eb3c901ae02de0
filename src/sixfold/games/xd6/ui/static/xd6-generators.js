// The sector map is one stop for Tab, and the arrow keys move between its hexes.
const STEPS = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -100, ArrowRight: 100 };

function oneTabStop(stop = document.querySelector("#map a:focus") ?? document.querySelector("#map [aria-current]")) {
  const hexes = [...document.querySelectorAll("#map a")];
  for (const hex of hexes) hex.tabIndex = hex === (stop ?? hexes[0]) ? 0 : -1;
}

document.addEventListener("keydown", (event) => {
  if (!(event.key in STEPS) || !event.target.matches("#map a")) return;
  event.preventDefault();
  const label = String(Number(event.target.id.slice(-4)) + STEPS[event.key]).padStart(4, "0");
  const next = document.getElementById(`hex-${label}`);
  next?.focus();
  oneTabStop();
});

document.addEventListener("swapped", ({ detail: source }) => {
  oneTabStop();
  if (source?.id === "pick") {
    document.querySelector("#map [aria-current]").focus();
  } else if (/^(hex|listed)-/.test(source?.id)) {
    const shown = document.querySelector(".legs, #travel .fault") ? "travel" : "world";
    const narrow = matchMedia("(max-width: 900px)").matches;
    if (narrow || shown === "travel" || source.id.startsWith("listed")) {
      document.getElementById(shown)?.scrollIntoView({ block: narrow ? "start" : "nearest" });
    }
  }
  // A fair reroll may give the same result, so the line always shows that it was rolled.
  if (source?.id.startsWith("reroll:")) document.getElementById(source.id)?.closest(".entry").classList.add("fresh");
});

document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());
oneTabStop();

// The map is downloaded in the colours that the screen shows.
function matchColours() {
  const link = document.getElementById("download-svg");
  if (!link) return;
  const chosen = document.documentElement.style.colorScheme;
  const url = new URL(link.href);
  url.searchParams.set("colours", chosen || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"));
  link.href = url;
}
for (const type of ["click", "swapped"]) document.addEventListener(type, matchColours);

// Following a fragment would add to the history, which reloads the page and loses what was typed.
document.addEventListener("click", (event) => {
  const link = event.target.closest(".below a");
  if (!link) return;
  event.preventDefault();
  const panel = document.querySelector(link.hash);
  panel.scrollIntoView({ block: "center" });
  panel.querySelector("select, button").focus({ preventScroll: true });
});
