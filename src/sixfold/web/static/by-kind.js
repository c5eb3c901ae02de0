// Shows only the fields that apply to the kind chosen in a form.
for (const form of document.querySelectorAll("form.by-kind")) {
  const show = () => {
    for (const part of form.querySelectorAll("[data-kinds]")) {
      part.hidden = !part.dataset.kinds.split(" ").includes(form.elements.kind.value);
    }
  };
  form.elements.kind.addEventListener("change", show);
  show();
}
