// The theme and the speed of play, which outlast a reload wherever the browser allows storage.

/** @type {(name: string) => string | null} */
export function setting(name) {
  try {
    return localStorage.getItem(`needful.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`needful.${name}`, value);
  } catch {
    // The choice still holds for as long as the page does.
  }
}

/** @type {() => void} */
export function switchTheme() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
  remember("theme", dataset.theme);
}

document.documentElement.dataset.theme = setting("theme") ?? "";
