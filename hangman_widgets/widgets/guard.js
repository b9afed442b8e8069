// Runs once for each view of a board, from an inline handler: `this` is a node inside the board.
const board = this.closest(".hm-board");
if (board && !board.dataset.guarded) {
  board.dataset.guarded = "true";
  const box = () => board.querySelector(".hm-typing input");

  // An HTML widget replaces its content at each update, so its outer node is the live region.
  const label = () => {
    board.querySelector(".hm-status")?.setAttribute("role", "status");
    board.querySelector(".hm-status")?.setAttribute("aria-live", "polite");
    for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) box()?.setAttribute(name, "off");
    box()?.setAttribute("spellcheck", "false");
  };
  label();

  // In Jupyter, X cuts the cell and D, D deletes it, unless the focused element has this attribute.
  // The tabIndex makes a click on any other part of the board focus the board itself.
  board.tabIndex = -1;
  board.addEventListener("focusin", (event) => {
    event.target.setAttribute("data-lm-suppress-shortcuts", "true");
    label();
  });

  // A letter pressed anywhere on the board goes into the box.
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key !== "Tab") event.stopPropagation(); // Notebook 6 listens on the document.
    if (/^\p{L}$/u.test(event.key) && !event.target.matches("select") && event.target !== box()) {
      box().focus({ preventScroll: true });
      box().setSelectionRange(box().value.length, box().value.length);
    }
  });

  // Empty the box before a new game is asked for. If the kernel did it, it would race with typing.
  const empty = () => {
    box().value = "";
    box().dispatchEvent(new Event("input", { bubbles: true }));
  };
  board.addEventListener("click", (event) => event.target.closest(".hm-new") && empty(), true);
  board.addEventListener("change", (event) => event.target.matches("select") && empty(), true);
}
