// What this browser remembers of each shared table: its title, the last line read and the last ping seen.
const PREFIX = "visit ";

export const visitTo = (here) => JSON.parse(localStorage.getItem(PREFIX + here)) ?? {};
export const remember = (here, facts) => localStorage.setItem(PREFIX + here, JSON.stringify({ ...visitTo(here), ...facts }));
export const forget = (here) => localStorage.removeItem(PREFIX + here);

export function linksOpened() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}/seat/`));
  return keys.map((key) => key.slice(PREFIX.length)).sort((one, other) => visitTo(other).when - visitTo(one).when);
}
