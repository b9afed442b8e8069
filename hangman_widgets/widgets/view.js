// Runs once for each view of a board, as an inline handler: `this` is a node inside the board.
// It sends gestures to the kernel and applies the markup that comes back. It knows no rules.

const page = Math.random().toString(36).slice(2, 8);
const sent = [];
let impatience; // a timer that runs from a gesture until its answer

// Each value repeats the latest gestures, because ipywidgets skips values while the kernel is busy.
function send(board, gesture, value = "") {
  const wire = board.querySelector(".hm-wire input");
  sent.push([page, sent.length + 1, gesture, value]);
  wire.value = JSON.stringify(sent.slice(-100));
  wire.dispatchEvent(new Event("input", { bubbles: true }));
  if (gesture === "appeared" || gesture === "list_files") return;
  impatience ??= setTimeout(() => (board.dataset.waiting = ""), 4000);
}

// Change only what differs, so that the focus, an open menu and a half-made click all survive.
function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) return old.replaceWith(fresh);
  if (old.open) fresh.open = true; // notes that the reader has unfolded
  for (const { name } of [...old.attributes]) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  patchChildren(old, fresh);
}

function patchChildren(old, fresh) {
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  news.forEach((node, place) => (olds[place] ? patch(olds[place], node) : old.append(node)));
  olds.slice(news.length).forEach((node) => node.remove());
}

function show(board, content, markup) {
  const template = document.createElement("template");
  template.innerHTML = markup;
  patchChildren(content, template.content);
  // A menu whose choice was refused goes back to describing the game.
  for (const menu of content.querySelectorAll("select")) {
    const chosen = menu.querySelector("[selected]");
    if (chosen && !chosen.selected) chosen.selected = true;
  }
  clearTimeout(impatience);
  impatience = undefined;
  delete board.dataset.waiting;
  project(board);
}

const stopped = (board) => board.matches(".jupyter-widgets-disconnected");

// Only a popover can cover the window: Jupyter's panels contain anything that is merely fixed.
function project(board, on = !stopped(board) && !!board.querySelector(".hm-projector")) {
  if (!board.showPopover || !board.isConnected || on === projecting(board)) return;
  board.parentElement.style.minHeight = on ? `${board.offsetHeight}px` : ""; // The page stays put.
  board.popover = on ? "manual" : null;
  if (on) board.showPopover();
}

function endProjection(board, event) {
  if (!projecting(board) || !(event.key === "Escape" || (event.key === "Enter" && event.shiftKey))) return;
  project(board, false);
  send(board, "projector");
  if (event.key === "Escape") event.stopImmediatePropagation(); // The board keeps the keys.
}

function connect(board) {
  const content = board.querySelector(".hm-markup .widget-html-content");
  // The HTML widget assigns to innerHTML at each update.
  Object.defineProperty(content, "innerHTML", { set: (markup) => show(board, content, markup) });
  new MutationObserver(() => project(board)).observe(board, { attributeFilter: ["class"] });

  window.addEventListener("keydown", (event) => endProjection(board, event), true);
  board.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-gesture]");
    if (button) send(board, button.dataset.gesture, button.dataset.value);
  });
  board.addEventListener("change", ({ target }) => {
    if (target.dataset.menu) send(board, target.dataset.menu, target.value);
  });
  // The list of files is asked for on the way to the menu, and again as it opens.
  for (const type of ["pointerover", "pointerdown", "focusin"]) {
    board.addEventListener(type, ({ target }) => target.dataset.menu === "source" && send(board, "list_files"));
  }
  send(board, "appeared");
  project(board);
}

whenBuilt(this, [".hm-wire input", ".hm-typing input"], (board) => {
  connect(board);
  takeKeys(board, (letter) => send(board, "guess", letter));
});
