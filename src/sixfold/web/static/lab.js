// The lab: the form follows the chosen scenario, and a run's page follows its progress.
import "./single-click.js";

const PAUSE = 600;
const MOST_FOUND = 60;
const form = document.getElementById("lab");

form?.addEventListener("change", ({ target }) => {
  if (target.name === "scenario") form.elements.text.value = "";
  if (target.matches("[data-reloads]")) form.querySelector("[value=look]").click();
  const setting = target.name.startsWith("setting-") && target.selectedOptions[0];
  if (setting) form.elements[target.name.replace("setting", "values")].value = setting.dataset.values;
});

const lists = [...form?.querySelectorAll("[name^=setting-]") ?? []];
const fullName = (option) => `${option.parentNode.label} › ${option.text}`;

// A closed list does not show whose setting is chosen.
for (const list of lists) {
  const line = document.getElementById(`${list.name}-in-full`);
  const show = () => {
    line.hidden = !list.value;
    line.querySelector("b").textContent = list.value && fullName(list.selectedOptions[0]);
    line.querySelector("code").textContent = list.value;
  };
  list.addEventListener("change", show);
  addEventListener("pageshow", show); // after Back, the browser fills the form in only now
  show();
  form.elements[list.name.replace("setting", "values")].value ||= list.selectedOptions[0].dataset.values;
}

// Back would leave the scenario that was chosen next, above the bots and settings of the one that the page was drawn for.
addEventListener("pageshow", () => {
  if (!form) return;
  const { scenario, text } = form.elements;
  const drawn = scenario.querySelector("[selected]") ?? scenario.options[0];
  if (drawn.selected) return;
  drawn.selected = true;
  text.value = text.defaultValue;
});

document.getElementById("balance")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault(); // elsewhere in the form, Enter starts a sweep
  form.querySelector("[value=balance]").click();
});

function pickButton(text, list, option) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: text });
  button.addEventListener("click", () => {
    list.value = option.value;
    list.dispatchEvent(new Event("change", { bubbles: true }));
    found.hidden = true;
    form.elements[list.name.replace("setting", "values")].focus();
  });
  return button;
}

function foundRow(option) {
  const row = document.createElement("li");
  row.append(pickButton(fullName(option), lists[0], option));
  if (lists[0].value) {
    row.append(pickButton("As second", lists[1], option));
    row.lastChild.setAttribute("aria-label", `As the second setting: ${fullName(option)}`);
  }
  return row;
}

// A large scenario has hundreds of settings, so those that fit the words are offered as they are typed.
const finder = document.getElementById("find-setting");
const found = document.getElementById("found-settings");
if (finder) {
  const options = [...lists[0].querySelectorAll("optgroup option")];
  const search = () => {
    const words = finder.value.toLowerCase().split(/\s+/).filter(Boolean);
    const fits = (text) => words.every((word) => text.toLowerCase().includes(word));
    const fitting = options.filter((option) => fits(`${fullName(option)} ${option.value}`));
    const cut = fitting.length > MOST_FOUND ? `; here are the first ${MOST_FOUND}` : "";
    found.hidden = !words.length;
    found.querySelector("p").textContent = `Found ${fitting.length} of ${options.length} settings${cut}.`;
    found.querySelector("ul").replaceChildren(...fitting.slice(0, MOST_FOUND).map(foundRow));
  };
  finder.closest("label").hidden = false;
  finder.addEventListener("input", search);
  finder.addEventListener("focus", search);
  finder.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!found.hidden) found.querySelector("button")?.click();
  });
}

const findings = document.getElementById("findings");
while (findings?.hasAttribute("data-going")) {
  await new Promise((resume) => setTimeout(resume, PAUSE));
  const html = await fetch(location.href).then((response) => response.text(), () => null);
  const fresh = html && new DOMParser().parseFromString(html, "text/html").getElementById("findings");
  if (!fresh) {
    document.getElementById("progress").textContent = "Sixfold has stopped, and this run with it.";
    break;
  }
  findings.replaceChildren(...fresh.childNodes);
  findings.toggleAttribute("data-going", fresh.hasAttribute("data-going"));
}
document.getElementById("stop")?.remove();
