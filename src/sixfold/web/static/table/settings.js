// How this browser plays events back. A player who asks for reduced motion gets them all at once, until they choose a speed.
import { all, on } from "./page.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const usual = { speed: () => (calm.matches ? "0" : "1000"), sound: () => "off" };

export const setting = (name) => localStorage.getItem(`table-${name}`) ?? usual[name]();

on("swapped", () => all("[data-setting]").forEach((field) => (field.value = setting(field.dataset.setting))));
on("change", ({ target }) => target.dataset.setting && localStorage.setItem(`table-${target.dataset.setting}`, target.value));
