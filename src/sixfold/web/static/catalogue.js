// Search while typing: live-form.js refreshes the results on each change.
const words = document.querySelector("form[data-live] input[type=search]");
let pause;
words.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(() => words.form.dispatchEvent(new Event("change")), 150);
});
