import { find } from "../../../site/dom.js";

const SHOWN_MS = 2000;

/**
 * Makes a button copy a field's text.
 * @param {HTMLElement} button
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copyOnClick(button, field) {
  const label = find(button, "span");
  label.ariaLive = "polite";
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      label.textContent = "Copied";
    } catch {
      // A site served over plain HTTP has no `clipboard`.
      field.select();
      label.textContent = document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
    }
    setTimeout(() => (label.textContent = "Copy"), SHOWN_MS);
  });
}
