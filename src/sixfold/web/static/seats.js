// Copies a link.
document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  target.closest("li").querySelector("input").select();
  await navigator.clipboard.writeText(target.dataset.copy);
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = "Copy"), 2000);
});
