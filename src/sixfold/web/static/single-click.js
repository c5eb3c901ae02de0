// The second click of a double click would press whatever the first one has put under the pointer.
// Only a control marked data-repeats, such as a die, takes every click.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("main :is(button, a):not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
