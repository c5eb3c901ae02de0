// Not a module: it must run before the first paint, or the page would flash in the other theme.
{
  const root = document.documentElement;
  const choose = (theme) => (root.style.colorScheme = root.dataset.theme = theme);
  choose(localStorage.getItem("theme") ?? "");
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    const dark = root.style.colorScheme ? root.style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    choose(dark ? "light" : "dark");
    localStorage.setItem("theme", root.style.colorScheme);
  });
}
