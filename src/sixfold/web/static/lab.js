// The lab: the form follows the chosen scenario, and a run's page follows its progress.
const PAUSE = 600;
const form = document.getElementById("lab");

form?.addEventListener("change", ({ target }) => {
  if (target.name === "scenario") form.elements.text.value = "";
  if (target.matches("[data-reloads]")) form.querySelector("[value=look]").click();
  const setting = target.name.startsWith("setting-") && target.selectedOptions[0];
  if (setting) form.elements[target.name.replace("setting", "values")].value = setting.dataset.values;
});

// A closed list cuts off the end of a long path, which is the part that names the setting.
for (const list of form?.querySelectorAll("[name^=setting-]") ?? []) {
  const line = document.getElementById(`${list.name}-in-full`);
  const show = () => Object.assign(line, { textContent: list.selectedOptions[0].text, hidden: !list.value });
  list.addEventListener("change", show);
  show();
}

document.getElementById("balance")?.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault(); // elsewhere in the form, Enter starts a sweep
  form.querySelector("[value=balance]").click();
});

// A large scenario has hundreds of settings. Safari shows hidden options, so each list is built again.
const finder = document.getElementById("find-setting");
if (finder) {
  const lists = [...form.querySelectorAll("[name^=setting-]")].map((list) => [list, [...list.options]]);
  finder.closest("label").hidden = false;
  finder.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  finder.addEventListener("input", () => {
    const words = finder.value.toLowerCase().split(/[\s._]+/);
    const fits = (option) => words.every((word) => option.text.toLowerCase().includes(word));
    for (const [list, options] of lists) {
      const chosen = list.value;
      list.replaceChildren(...options.filter((option) => !option.value || option.value === chosen || fits(option)));
      list.value = chosen;
    }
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
