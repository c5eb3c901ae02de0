// The lab: the form follows the chosen scenario, and a run's page follows its progress.
const PAUSE = 600;
const form = document.getElementById("lab");

form?.addEventListener("change", ({ target }) => {
  if (target.name === "scenario") form.elements.text.value = "";
  if (target.matches("[data-reloads]")) form.querySelector("[value=look]").click();
  const setting = target.name.startsWith("setting-") && target.selectedOptions[0];
  if (setting) form.elements[target.name.replace("setting", "values")].value = setting.dataset.values;
});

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
