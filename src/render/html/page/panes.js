// Enlarging any pane to fill the stage.

import { make } from "./dom.js";

/**
 * Gives a pane its button. The stage gets a `resize` event when it is pressed.
 * @param {HTMLElement} pane
 * @param {HTMLElement} stage
 */
export function makeEnlargeable(pane, stage) {
  const button = make("button", "enlarge");
  /** @type {(isEnlarged: boolean) => void} */
  const set = (isEnlarged) => {
    pane.classList.toggle("enlarged", isEnlarged);
    button.ariaPressed = String(isEnlarged);
    stage.dispatchEvent(new Event("resize"));
  };
  button.title = `Enlarge ${pane.querySelector("h3")?.firstChild?.textContent?.trim()}`;
  button.ariaLabel = button.title;
  button.ariaPressed = "false";
  button.addEventListener("click", () => set(!pane.classList.contains("enlarged")));
  stage.closest(".stepper")?.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && event.key === "Escape" && pane.classList.contains("enlarged")) set(false);
  });
  pane.querySelector("h3")?.append(button);
}
