// A GET form with data-live="ID" refreshes that element whenever a field changes.
for (const form of document.querySelectorAll("form[data-live]")) {
  let latest = 0;
  form.addEventListener("change", async () => {
    const url = `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;
    const turn = ++latest;
    const page = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html");
    const fresh = page.getElementById(form.dataset.live);
    if (turn !== latest) return;
    if (!fresh) return location.assign(url);
    document.getElementById(form.dataset.live).replaceChildren(...fresh.childNodes);
    history.replaceState(null, "", url);
  });
}
