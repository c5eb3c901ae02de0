// Not a module: it must run before the first paint, or the page would flash in the other theme.
{
  const root = document.documentElement;
  root.style.colorScheme = localStorage.getItem("theme") ?? "";
  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-theme-switch]")) return;
    const dark = root.style.colorScheme ? root.style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.style.colorScheme = dark ? "light" : "dark";
    localStorage.setItem("theme", root.style.colorScheme);
  });
}
