/** Takes files that are dropped anywhere on the page, since a near miss would open them instead. */

/**
 * @param {HTMLElement} zone Lit while files are held over the page.
 * @param {(files: FileList) => void} take
 */
export function acceptDrops(zone, take) {
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("over");
  });
  document.addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) zone.classList.remove("over");
  });
  document.addEventListener("drop", (event) => {
    zone.classList.remove("over");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}
